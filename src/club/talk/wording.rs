//! Phrases that many replies share, and the escaping that keeps members' names as text.

use std::time::Duration;

use crate::rules::{Color, Illegal, Move, Pit, Position};
use crate::store::{Match, Player, Seat, Terms, Time};

pub const NOT_SAVED: &str =
    "I couldn't save that, so it was **not played** and nothing has changed. Try again in a moment.";
const FORGOTTEN: &str = "Former member";
/// Discord's own limit, kept here so that the size of a message is known.
const LONGEST_NAME: usize = 32;

/// Someone's text without what could break a line or turn its neighbours around.
pub fn tame(text: &str) -> String {
    let harmless = |character: &char| {
        !character.is_control()
            && !matches!(character, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}' | '\u{200E}' | '\u{200F}')
    };
    let tamed: String = text.chars().filter(harmless).take(LONGEST_NAME).collect();
    if tamed.trim().is_empty() { "?".to_owned() } else { tamed.trim().to_owned() }
}

/// Someone's text, to be shown in Markdown exactly as written: no formatting, link or mention.
pub fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for character in tame(text).chars() {
        match character {
            '@' => escaped.push_str("@\u{200B}"),
            '\\' | '*' | '_' | '~' | '`' | '|' | '<' | '>' | '[' | ']' | '#' | '-' | ':' | '.' => {
                escaped.extend(['\\', character])
            }
            _ => escaped.push(character),
        }
    }
    escaped
}

/// For places that are not Markdown: labels, file contents and thread names.
pub fn bare_name(seat: &Seat) -> String {
    match seat {
        Seat::Member(player) => tame(player.name.as_deref().unwrap_or(FORGOTTEN)),
        Seat::Computer(level) => level.to_string(),
    }
}

pub fn name(seat: &Seat) -> String {
    bold(&bare_name(seat))
}

pub fn player_name(player: &Player) -> String {
    bold(player.name.as_deref().unwrap_or(FORGOTTEN))
}

pub fn bold(name: &str) -> String {
    format!("**{}**", escape(name))
}

pub fn mention(player: &Player) -> String {
    player.user.map_or_else(|| player_name(player), |user| format!("<@{user}>"))
}

pub const fn stone(color: Color) -> char {
    match color {
        Color::Dark => '⚫',
        Color::Light => '⚪',
    }
}

/// `⚫ **name** (dark)`.
pub fn side(game: &Match, color: Color) -> String {
    format!("{} {} ({color})", stone(color), name(&game.seats[color]))
}

/// Shown to each reader as "in 3 hours" or "2 days ago".
pub fn relative(time: Time) -> String {
    format!("<t:{}:R>", time.0.div_euclid(1_000))
}

pub fn count(number: impl TryInto<u64>, noun: &str) -> String {
    match number.try_into().unwrap_or(0) {
        1 => format!("1 {noun}"),
        number => format!("{number} {noun}s"),
    }
}

/// In the largest unit that fits exactly.
pub fn span(span: Duration) -> String {
    let seconds = span.as_secs();
    let units = [(86_400, "day"), (3_600, "hour"), (60, "minute")];
    let (length, unit) = units.into_iter().find(|&(length, _)| seconds.is_multiple_of(length)).unwrap_or((1, "second"));
    count(seconds / length, unit)
}

pub fn terms(terms: Terms) -> String {
    format!("{} board, {} opening, {} a move", terms.size, terms.opening, span(terms.clock))
}

pub fn link(game: &Match) -> String {
    let board = game.board.map(|board| format!("/{board}")).unwrap_or_default();
    format!("[game {}](https://discord.com/channels/{}/{}{board})", game.number, game.server, game.channel)
}

pub fn move_label(play: Move) -> String {
    match play {
        Move::Remove(pit) => format!("Remove {pit}"),
        Move::Jump { from, to } => format!("{from} → {to}, takes {}", play.captures().count()),
    }
}

/// At most `most` of the moves, and how many were left out.
pub fn move_list(moves: &[Move], most: usize) -> String {
    let shown: Vec<_> = moves.iter().take(most).map(|play| format!("`{play}`")).collect();
    let more = moves.len() - shown.len();
    shown.join(", ") + &if more > 0 { format!(" and {more} more") } else { String::new() }
}

pub fn sentence(text: impl ToString) -> String {
    let text = text.to_string();
    let mut characters = text.chars();
    characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).chain(['.']).collect()
}

/// Which rule was broken, and what that stone, or else some other, can do instead.
pub fn teach(position: &Position, origin: Option<Pit>, illegal: &Illegal) -> String {
    let legal = position.legal_moves();
    let own: Vec<_> = legal.iter().copied().filter(|play| Some(play.origin()) == origin).collect();
    let instead = match origin.filter(|&pit| position.stone(pit) == Some(position.turn())) {
        _ if position.is_removal() => format!("You can remove {}.", move_list(&legal, 6)),
        Some(pit) if own.is_empty() => {
            format!("The stone on {pit} has no jump now. You can play {}.", move_list(&legal, 6))
        }
        Some(pit) => format!("The stone on {pit} can play {}.", move_list(&own, 6)),
        None => format!("You are {}, and can play {}.", position.turn(), move_list(&legal, 6)),
    };
    format!("Not played: {illegal}. {instead}")
}
