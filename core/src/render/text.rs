//! Positions in words and letters, for terminals and screen readers.

use std::collections::HashMap;

use super::picture::Picture;
use super::tile::{ArrowKind, Content, Tile, Verdict};
use crate::rules::{Color, Pit, Position, Size};

/// What a picture marks on a pit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mark {
    Movable,
    /// On the path of the last move.
    Moved,
    Captured,
    Proposed(Verdict),
}

/// The board in monospaced text with its coordinates: `x` dark, `o` light, `.` empty.
pub fn text_board(position: &Position) -> String {
    grid(
        position.size(),
        |pit| format!(" {}", position.symbol(pit)),
        |letter| format!(" {letter}"),
    )
}

/// The same with a picture's marks. `cell` draws a pit, three columns wide, from its stone and its mark.
pub fn marked_text_board(
    picture: &Picture,
    cell: impl Fn(Option<Color>, Option<Mark>) -> String,
) -> String {
    let marks: HashMap<_, _> = picture
        .tiles()
        .map(|(pit, tile)| (pit, mark(tile)))
        .collect();
    let position = picture.position();
    grid(
        position.size(),
        |pit| cell(position.stone(pit), marks[&pit]),
        |letter| format!(" {letter} "),
    )
}

fn mark(tile: Tile) -> Option<Mark> {
    let arrows = tile
        .arrows
        .iter()
        .rev()
        .flatten()
        .find_map(|part| match part.kind {
            ArrowKind::Proposed(verdict) => Some(Mark::Proposed(verdict)),
            ArrowKind::LastMove => Some(Mark::Moved),
            ArrowKind::EarlierMove | ArrowKind::Alternative => None,
        });
    let captured = matches!(tile.content, Content::Captured(_)).then_some(Mark::Captured);
    captured.or(tile.movable.map(|_| Mark::Movable)).or(arrows)
}

fn grid(size: Size, cell: impl Fn(Pit) -> String, label: impl Fn(char) -> String) -> String {
    let row = |rank: u8| (0..size.files()).filter_map(move |file| Pit::new(file, rank));
    let ranks = (0..size.ranks()).rev().map(|rank| {
        format!(
            "{:>2}{}",
            rank + 1,
            row(rank).map(&cell).collect::<String>()
        )
    });
    let letters: String = row(0)
        .map(|pit| label(char::from(b'a' + pit.file())))
        .collect();
    ranks
        .chain([format!("  {}", letters.trim_end())])
        .collect::<Vec<_>>()
        .join("\n")
}

/// The whole position in a few sentences. It lists the empty pits or the stones, whichever are fewer.
pub fn description(position: &Position) -> String {
    let list = |pits: &mut dyn Iterator<Item = Pit>| {
        pits.map(|pit| pit.to_string())
            .collect::<Vec<_>>()
            .join(" ")
    };
    let state = match position.winner() {
        Some(winner) => format!("{} has no jump", !winner),
        None => format!("{} to move", position.turn()),
    };
    let stones = match position.gaps().count() {
        0 => "Every pit is full; a1 is dark and colours alternate.".to_owned(),
        gaps if gaps <= position.size().area() / 2 => {
            format!(
                "Empty: {}. The rest are full; a1 is dark's pit and colours alternate.",
                list(&mut position.gaps())
            )
        }
        _ => format!(
            "Dark: {}. Light: {}.",
            list(&mut position.stones(Color::Dark)),
            list(&mut position.stones(Color::Light))
        ),
    };
    format!("Kōnane board, {}, {state}. {stones}", position.size())
}
