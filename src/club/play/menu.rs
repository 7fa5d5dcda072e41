//! Menus that put every legal move within reach of a tap.

use crate::club::talk::control::{Action, Control};
use crate::club::talk::wording;
use crate::club::{Menu, Row};
use crate::rules::Move;
use crate::store::Match;

pub const LENGTH: usize = 25;
/// More menus than this would push the board off a phone's screen.
const MOST_MENUS: usize = 2;

pub fn of_moves(control: Control, prompt: &str, moves: &[Move]) -> Row {
    let choices = moves.iter().map(|&play| (wording::move_label(play), play.to_string())).collect();
    Row::Menu(Menu { id: control.id(), prompt: prompt.to_owned(), choices })
}

pub(super) fn range(moves: &[Move]) -> String {
    match moves {
        [first, .., last] if first.origin() != last.origin() => {
            format!("Stones {} to {}", first.origin(), last.origin())
        }
        [only, ..] => format!("Stone {}", only.origin()),
        [] => String::new(),
    }
}

pub(super) fn for_board(game: &Match, moves: &[Move]) -> Vec<Row> {
    let control = |action| Control::on(game, action);
    let prompt = if game.game.position().is_removal() { "Pick a stone to remove" } else { "Pick your jump" };
    let parts = moves.chunks(LENGTH).enumerate();
    match parts.len() {
        1 => vec![of_moves(control(Action::Move(0)), prompt, moves)],
        ..=MOST_MENUS => {
            parts.map(|(index, part)| of_moves(control(Action::Move(index)), &range(part), part)).collect()
        }
        _ => {
            let choices = parts.map(|(index, part)| (range(part), index.to_string())).collect();
            vec![Row::Menu(Menu { id: control(Action::Browse).id(), prompt: prompt.to_owned(), choices })]
        }
    }
}
