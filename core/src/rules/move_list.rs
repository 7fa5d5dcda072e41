//! Cutting a list of moves apart. `c3 d3` is two removals and `a3 c3` one jump, so this has to know whose turn it is.

use std::ops::Range;

use super::typed::{CAPTURES, JOINERS, VERBS, plain};
use super::{Game, Illegal, Move, Position, RecordError, Typed};

const RESULTS: [&str; 2] = ["1-0", "0-1"];
/// An unreadable word is quoted up to this many characters.
const LONGEST_QUOTE: usize = 24;

pub struct Written {
    pub text: String,
    pub play: Result<Move, Illegal>,
}

/// The moves of a game that begins at `start`.
pub fn split(text: &str, start: &Position) -> Result<Vec<Written>, RecordError> {
    let lines: Vec<String> = text
        .lines()
        .map(|line| line.chars().filter_map(plain).collect())
        .collect();
    let text = RESULTS.iter().fold(lines.join("\n") + " ", |text, result| {
        [' ', '\n'].iter().fold(text, |text, space| {
            text.replace(&format!("{space}{result}"), " ")
        })
    });
    let pits = pits(&text);
    let removals = 2_usize.saturating_sub(start.gaps().count());
    let mut moves = Vec::new();
    let mut next = 0;
    let mut read_to = 0;
    loop {
        let first = pits.get(next).cloned();
        let unreadable = |word: &str| RecordError::Unreadable {
            number: Game::starting_from(*start).move_number(moves.len()),
            word: word.chars().take(LONGEST_QUOTE).collect(),
        };
        if let Some(word) =
            stray_word(&text[read_to..first.as_ref().map_or(text.len(), |pit| pit.start)])
        {
            return Err(unreadable(word));
        }
        let Some(mut span) = first else {
            return Ok(moves);
        };
        let read = |span: Range<usize>| Typed::read(&text[span]).map(|typed| typed.to_move());
        for pit in &pits[next + 1..] {
            let gap = &text[span.end..pit.start];
            let longer = span.start..pit.end;
            let goes_on = match gap.trim_matches(' ') {
                "" | "," => {
                    moves.len() >= removals
                        && (span == pits[next]
                            || read(longer.clone()).is_some_and(|play| play.is_ok()))
                }
                link => JOINERS.contains(&link) || CAPTURES.contains(&link),
            };
            if !goes_on {
                break;
            }
            span = longer;
        }
        let play = read(span.clone()).ok_or_else(|| unreadable(&text[span.clone()]))?;
        next += pits[next..]
            .iter()
            .take_while(|pit| pit.end <= span.end)
            .count();
        read_to = span.end;
        moves.push(Written {
            text: text[span].to_owned(),
            play,
        });
    }
}

/// Where a letter is followed by digits.
fn pits(text: &str) -> Vec<Range<usize>> {
    let bytes = text.as_bytes();
    let digits = |from: usize| {
        bytes[from..]
            .iter()
            .take_while(|byte| byte.is_ascii_digit())
            .count()
    };
    let letters = (0..bytes.len()).filter(|&at| bytes[at].is_ascii_lowercase());
    letters
        .map(|at| at..at + 1 + digits(at + 1))
        .filter(|pit| pit.len() > 1)
        .collect()
}

/// Between moves there may be numbers, punctuation and the verbs of a typed move.
fn stray_word(gap: &str) -> Option<&str> {
    gap.split(|character: char| !character.is_alphabetic())
        .find(|word| !word.is_empty() && !VERBS.contains(word))
}
