use std::fmt;

use super::judge::judge_shape;
use super::{Direction, Illegal, Move, Pit};

/// Words that may come before a move.
pub(super) const VERBS: [&str; 7] = ["/move", "move:", "move", "remove", "play", "jump", "take"];
/// What may stand between two pits. Longer signs come before their prefixes.
pub(super) const JOINERS: [&str; 12] = [
    "-->", "->", "=>", "--", "-", ">", "→", "➡", ",", ":", "to", "から",
];
/// After one of these comes either the landing or the stone that is taken.
pub(super) const CAPTURES: [&str; 6] = ["x", "×", "takes", "captures", "jumps", "over"];
/// No message this long is wholly a move.
const LONGEST: usize = 200;

/// A message that is wholly a move, however it was typed: `D2 to d4!`, `d2xd4xd6`, `3. d2 takes d3`, `d2 ↑`, `remove d4`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Typed {
    first: Mention,
    /// Each with whether a word of capture came before it.
    landings: Vec<(Mention, bool)>,
    /// Instead of landings, an arrow for each hop.
    hops: Vec<Direction>,
}

/// A letter and a number, which may lie on no board at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Mention {
    letter: u8,
    number: u16,
}

impl Typed {
    /// `None` when the text is chat.
    pub fn read(text: &str) -> Option<Self> {
        if text.len() > LONGEST {
            return None;
        }
        let plain: String = text.chars().filter_map(plain).collect();
        let mut rest = plain.trim().trim_end_matches(['.', '!', '。', ' ']);
        rest = without_move_number(rest);
        while let Some(after) = VERBS.iter().find_map(|verb| rest.strip_prefix(verb)) {
            rest = after.trim_start();
        }
        let first = Mention::take(&mut rest)?;
        let mut landings = Vec::new();
        let arrows = rest.chars().filter(|&character| character != ' ');
        if let Some(hops) = arrows.map(arrow).collect() {
            return Some(Self {
                first,
                landings,
                hops,
            });
        }
        while !rest.is_empty() {
            rest = rest.trim_start();
            let after = |words: &[&str]| words.iter().find_map(|word| rest.strip_prefix(word));
            let capture = after(&CAPTURES);
            rest = capture
                .or_else(|| after(&JOINERS))
                .unwrap_or(rest)
                .trim_start();
            landings.push((Mention::take(&mut rest)?, capture.is_some()));
        }
        Some(Self {
            first,
            landings,
            hops: Vec::new(),
        })
    }

    /// Whether this is one pit alone, which is a move only on a removal turn.
    pub fn is_lone_pit(&self) -> bool {
        self.landings.is_empty() && self.hops.is_empty()
    }

    /// The pit of the stone that is meant to move.
    pub fn origin(&self) -> Option<Pit> {
        self.first.pit().ok()
    }

    /// The move that is meant, unless no board would allow it.
    pub fn to_move(&self) -> Result<Move, Illegal> {
        let from = self.first.pit()?;
        let mut to = from;
        for &way in &self.hops {
            if way != self.hops[0] {
                return Err(Illegal::Turns);
            }
            let over = to
                .step(way)
                .ok_or_else(|| Illegal::OffBoard(self.to_string()))?;
            to = over.step(way).ok_or(Illegal::NoPitBehind(over))?;
        }
        let mut inferred = None;
        for &(landing, capture) in &self.landings {
            let mut next = landing.pit()?;
            // `a1 over a2 to a3` names the landing as well.
            if inferred.take() == Some(next) {
                continue;
            }
            let names_the_captured = capture && next.color() != to.color();
            if names_the_captured && let Some(direction) = to.direction_to(next) {
                next = next.step(direction).ok_or(Illegal::NoPitBehind(next))?;
                inferred = Some(next);
            }
            judge_shape(to, next)?;
            if to != from && from.direction_to(to) != to.direction_to(next) {
                return Err(Illegal::Turns);
            }
            to = next;
        }
        Ok(if self.is_lone_pit() {
            Move::Remove(from)
        } else {
            Move::Jump { from, to }
        })
    }
}

/// The pits that were named, with dashes between them.
impl fmt::Display for Typed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.first)?;
        for way in &self.hops {
            f.write_str(match way {
                Direction::Up => "↑",
                Direction::Down => "↓",
                Direction::Left => "←",
                Direction::Right => "→",
            })?;
        }
        self.landings
            .iter()
            .try_for_each(|(landing, _)| write!(f, "-{landing}"))
    }
}

impl fmt::Display for Mention {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(self.letter), self.number)
    }
}

impl Mention {
    fn take(rest: &mut &str) -> Option<Self> {
        let letter = rest.bytes().next().filter(u8::is_ascii_lowercase)?;
        let digits = rest[1..].bytes().take_while(u8::is_ascii_digit).count();
        if digits > 3 {
            return None;
        }
        let number = rest[1..=digits].parse().ok()?;
        *rest = &rest[1 + digits..];
        Some(Self { letter, number })
    }

    fn pit(self) -> Result<Pit, Illegal> {
        let rank = self
            .number
            .checked_sub(1)
            .and_then(|rank| u8::try_from(rank).ok());
        rank.and_then(|rank| Pit::new(self.letter - b'a', rank))
            .ok_or_else(|| Illegal::OffBoard(self.to_string()))
    }
}

/// As a button shows it, or as an emoji.
const fn arrow(character: char) -> Option<Direction> {
    match character {
        '↑' | '⬆' => Some(Direction::Up),
        '↓' | '⬇' => Some(Direction::Down),
        '←' | '⬅' => Some(Direction::Left),
        '→' | '➡' => Some(Direction::Right),
        _ => None,
    }
}

/// Drops the `3.`, `3...` or `3)` of a move that is written as in a record.
fn without_move_number(text: &str) -> &str {
    let rest = text.trim_start_matches(|character: char| character.is_ascii_digit());
    let marks = ['.', ')', '…'];
    if rest.len() < text.len() && rest.starts_with(marks) {
        rest.trim_start_matches(marks).trim_start()
    } else {
        text
    }
}

/// Undoes what keyboards and Markdown do to a character.
pub(super) fn plain(character: char) -> Option<char> {
    const FULL_WIDTH_OFFSET: u32 = 0xFEE0;
    match character {
        '*' | '_' | '`' | '\u{200B}'..='\u{200F}' | '\u{FE0F}' | '\u{FEFF}' => None,
        '\u{2010}'..='\u{2015}' | '−' | 'ー' | 'ｰ' | '~' | '〜' => Some('-'),
        '、' | '､' => Some(','),
        // A Japanese keyboard turns these letters into kana as they are typed.
        'あ' | 'ア' | 'ｱ' => Some('a'),
        'え' | 'エ' | 'ｴ' => Some('e'),
        'い' | 'イ' | 'ｲ' => Some('i'),
        'ん' | 'ン' | 'ﾝ' => Some('n'),
        'お' | 'オ' | 'ｵ' => Some('o'),
        '！'..='～' => char::from_u32(u32::from(character) - FULL_WIDTH_OFFSET).and_then(plain),
        _ if character.is_whitespace() => Some(' '),
        _ => Some(character.to_ascii_lowercase()),
    }
}
