//! Positions in words and letters, for terminals and screen readers.

use crate::rules::{Color, Pit, Position};

/// The board in monospaced text with its coordinates: `x` dark, `o` light, `.` empty.
pub fn text_board(position: &Position) -> String {
    let size = position.size();
    let row = |rank: u8| (0..size.files()).filter_map(move |file| Pit::new(file, rank));
    let mut lines: Vec<String> = (0..size.ranks())
        .rev()
        .map(|rank| row(rank).fold(format!("{:>2}", rank + 1), |line, pit| format!("{line} {}", position.symbol(pit))))
        .collect();
    lines.push(row(0).fold("  ".to_owned(), |line, pit| format!("{line} {}", char::from(b'a' + pit.file()))));
    lines.join("\n")
}

/// The whole position in a few sentences. It lists the empty pits or the stones, whichever are fewer.
pub fn description(position: &Position) -> String {
    let list = |pits: &mut dyn Iterator<Item = Pit>| pits.map(|pit| pit.to_string()).collect::<Vec<_>>().join(" ");
    let state = match position.winner() {
        Some(winner) => format!("{} has no jump", !winner),
        None => format!("{} to move", position.turn()),
    };
    let stones = match position.gaps().count() {
        0 => "Every pit is full; a1 is dark and colours alternate.".to_owned(),
        gaps if gaps <= position.size().area() / 2 => {
            format!("Empty: {}. The rest are full; a1 is dark's pit and colours alternate.", list(&mut position.gaps()))
        }
        _ => format!(
            "Dark: {}. Light: {}.",
            list(&mut position.stones(Color::Dark)),
            list(&mut position.stones(Color::Light))
        ),
    };
    format!("Kōnane board, {}, {state}. {stones}", position.size())
}
