//! The controls that play a move: a button for each where they fit, and otherwise menus.

use std::cmp::Reverse;

use super::Style::{Main, Plain};
use super::{Menu, Row};
use crate::commands::Control;
use crate::model::{Preference, Preferences};
use crate::rules::{Move, Pit};
use crate::wording::{Language, Text, fl};

/// More menus than this would push the board off a phone's screen.
const MOST_MENUS: usize = 2;
/// Two rows of buttons.
const MOST_PARTS: usize = 2 * Row::MOST_BUTTONS;
/// A message has five rows, and keeps one for its other buttons.
pub(super) const MOST_ROWS: usize = 4;

pub(super) struct MoveControls<'a> {
    pub moves: &'a [Move],
    /// Plays the move that is chosen.
    pub play: Control,
    /// Opens the part that is chosen.
    pub browse: Control,
    pub preferences: Preferences,
}

impl MoveControls<'_> {
    /// Every move within three taps, in at most `room` rows. There must be room for two.
    pub fn rows(&self, room: usize, language: Language) -> Vec<Row> {
        if by_columns(self.moves, Menu::MOST_CHOICES).len() <= MOST_MENUS {
            all(self.play, self.moves, self.preferences, room, language)
        } else {
            self.part_buttons()
        }
    }

    pub fn part_buttons(&self) -> Vec<Row> {
        Row::of_buttons(
            parts(self.moves)
                .into_iter()
                .enumerate()
                .map(|(index, part)| {
                    let label = match columns(part) {
                        [only, last] if only == last => Text::words(only),
                        [first, last] => Text::words(format_args!("{first}–{last}")),
                    };
                    Plain
                        .button(self.browse, label)
                        .choosing(format_args!("#{index}"))
                }),
        )
    }
}

/// Moves that are too many to show, in parts that are opened one at a time.
fn parts(moves: &[Move]) -> Vec<&[Move]> {
    let mut most = Menu::MOST_CHOICES;
    while by_columns(moves, most).len() > MOST_PARTS {
        most += Menu::MOST_CHOICES;
    }
    by_columns(moves, most)
}

/// The part that `choice` opens. A posted menu of menus gives a bare number, and its parts are full menus.
pub fn part<'a>(moves: &'a [Move], choice: &str) -> Option<&'a [Move]> {
    match choice.strip_prefix('#') {
        Some(index) => parts(moves).get(index.parse::<usize>().ok()?).copied(),
        None => moves.chunks(Menu::MOST_CHOICES).nth(choice.parse().ok()?),
    }
}

/// Runs of at most `most` moves. Each holds whole columns of the board, unless one column has more.
fn by_columns(mut moves: &[Move], most: usize) -> Vec<&[Move]> {
    let mut runs = Vec::new();
    while moves.len() > most {
        let begins_a_column =
            |&index: &usize| moves[index].origin().file() != moves[index - 1].origin().file();
        let (run, rest) = moves.split_at((1..=most).rfind(begins_a_column).unwrap_or(most));
        runs.push(run);
        moves = rest;
    }
    if !moves.is_empty() {
        runs.push(moves);
    }
    runs
}

/// The letters of a run's first and last column.
fn columns(run: &[Move]) -> [char; 2] {
    [run[0], run[run.len() - 1]].map(|play| char::from(b'a' + play.origin().file()))
}

/// As the board reads: from the top, and then from the left.
pub(super) fn in_reading_order(moves: &[Move]) -> Vec<Move> {
    let place = |pit: Pit| (Reverse(pit.rank()), pit.file());
    let mut moves = moves.to_vec();
    moves.sort_by_key(|play| {
        let way = play.captures().next().map(place);
        (place(play.origin()), way, play.captures().count())
    });
    moves
}

/// Buttons if they fit in `room` rows and are welcome, and otherwise menus.
pub(super) fn all(
    control: Control,
    moves: &[Move],
    preferences: Preferences,
    room: usize,
    language: Language,
) -> Vec<Row> {
    if moves.len() <= room * Row::MOST_BUTTONS && !preferences.is_on(Preference::MoveMenu) {
        buttons(control, moves)
    } else {
        menus(control, moves, language)
    }
}

fn buttons(control: Control, moves: &[Move]) -> Vec<Row> {
    Row::of_buttons(in_reading_order(moves).into_iter().map(|play| {
        let label = match play {
            Move::Remove(pit) => label(&[pit]),
            Move::Jump { from, to } => label(&[from, to]),
        };
        Main.button(control, label).choosing(play)
    }))
}

/// `c4 ↑↑`: the first pit, and an arrow for each hop on the way through the others. A lesson's may break the rules.
pub(super) fn label(pits: &[Pit]) -> Text {
    const ARROWS: [[&str; 3]; 3] = [["↙", "↓", "↘"], ["←", "", "→"], ["↖", "↑", "↗"]];
    let side = |from: u8, to: u8| (to.cmp(&from) as isize + 1).unsigned_abs();
    let arrows = pits.iter().zip(&pits[1..]).map(|(from, to)| {
        let files = from.file().abs_diff(to.file());
        let ranks = from.rank().abs_diff(to.rank());
        let hops = files.max(ranks).div_ceil(2);
        ARROWS[side(from.rank(), to.rank())][side(from.file(), to.file())].repeat(hops.into())
    });
    Text::words(format!("{} {}", pits[0], arrows.collect::<String>()).trim_end())
}

pub(super) fn menus(control: Control, moves: &[Move], language: Language) -> Vec<Row> {
    let choice = |&play: &Move| (language.move_label(play).to_string(), play.to_string());
    let menu = |part: &[Move]| {
        let prompt = match part[0] {
            _ if part.len() < moves.len() => range(part, language),
            Move::Remove(_) => fl!(language, "pick-removal"),
            Move::Jump { .. } => fl!(language, "pick-jump"),
        };
        Row::Menu(Menu {
            control,
            prompt: prompt.to_string(),
            choices: part.iter().map(choice).collect(),
        })
    };
    by_columns(moves, Menu::MOST_CHOICES)
        .into_iter()
        .map(menu)
        .collect()
}

pub(super) fn range(run: &[Move], language: Language) -> Text {
    match columns(run).map(Text::words) {
        [only, last] if only == last => fl!(language, "one-column", letter = only),
        [first, last] => fl!(language, "columns-from-to", first = first, last = last),
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::rules::{Game, Opening, Size};

    #[test]
    fn a_label_is_the_pit_and_an_arrow_for_each_hop() {
        for (written, shown) in [
            ("c4", "c4"),
            ("c4 c6", "c4 ↑"),
            ("c4 c8", "c4 ↑↑"),
            ("c4 a4", "c4 ←"),
            ("j12 j6", "j12 ↓↓↓"),
            ("a1 c1 c3", "a1 →↑"),
            ("a1 b2", "a1 ↗"),
        ] {
            let pits: Vec<Pit> = written.split(' ').map(|pit| pit.parse().unwrap()).collect();
            assert_eq!(label(&pits).to_string(), shown);
        }
    }

    #[test]
    fn every_move_is_offered_once_within_the_room_and_three_taps() {
        let mut rng = fastrand::Rng::with_seed(18);
        for (files, ranks) in [(4, 4), (6, 6), (8, 8), (10, 10), (14, 17), (20, 20)] {
            let mut game = Game::new(Size::new(files, ranks).unwrap(), Opening::Free);
            while let Some(play) = rng.choice(game.position().legal_moves()) {
                let moves = game.position().legal_moves();
                let controls = MoveControls {
                    moves: &moves,
                    play: Control::FirstGame,
                    browse: Control::Dismiss,
                    preferences: Preferences::default().with(Preference::MoveMenu, rng.bool()),
                };
                let room = rng.usize(2..=MOST_ROWS);
                let rows = controls.rows(room, Language::ENGLISH);
                assert!(rows.len() <= room);
                let offered = offered(&rows, &moves);
                assert_eq!(offered.len(), moves.len());
                assert_eq!(BTreeSet::from_iter(offered), BTreeSet::from_iter(moves));
                game.play(play).unwrap();
            }
        }
    }

    /// A button is one tap, a menu two, and a part's button and its menu three.
    fn offered(rows: &[Row], moves: &[Move]) -> Vec<Move> {
        let mut found = Vec::new();
        for row in rows {
            match row {
                Row::Menu(menu) => {
                    assert!(menu.choices.len() <= Menu::MOST_CHOICES);
                    found.extend(
                        menu.choices
                            .iter()
                            .map(|(_, play)| play.parse::<Move>().unwrap()),
                    );
                }
                Row::Buttons(buttons) => {
                    assert!(buttons.len() <= Row::MOST_BUTTONS);
                    for button in buttons {
                        let choice = button.choice.as_ref().unwrap();
                        if button.control == Control::Dismiss {
                            let part = part(moves, choice).unwrap();
                            found.extend(offered(
                                &menus(Control::FirstGame, part, Language::ENGLISH),
                                moves,
                            ));
                        } else {
                            found.push(choice.parse().unwrap());
                        }
                    }
                }
            }
        }
        found
    }
}
