//! Menus that put every legal move within reach of a tap, and the answer to a move made privately.

use super::{Menu, Render, Row, View, names};
use crate::commands::{Action, Control};
use crate::model::Pov;
use crate::rules::Move;
use crate::wording::{Language, Permission, Text, fl};

pub const MENU_LENGTH: usize = 25;
/// More menus than this would push the board off a phone's screen.
const MOST_MENUS: usize = 2;

/// One part of a list of moves that is too long for the board.
pub struct MenuPart {
    pub control: Control,
    pub moves: Vec<Move>,
}

pub struct Played {
    pub play: Move,
    /// What keeps the bot from posting the board.
    pub lacking: Option<Permission>,
}

pub struct CheckedIn(pub Pov);

impl Render for CheckedIn {
    fn render(&self, language: Language) -> View {
        let wait_ends = if self.0.awaits_check_in() {
            self.0.clock().deadline()
        } else {
            None
        };
        View::say(match wait_ends {
            Some(deadline) if self.0.tournament().is_none() => {
                fl!(
                    language,
                    "board-check-in-or-void",
                    when = names::relative(deadline)
                )
            }
            Some(deadline) => fl!(
                language,
                "checked-in-first",
                when = names::relative(deadline)
            ),
            None => fl!(
                language,
                "checked-in",
                game = names::link(&self.0, language)
            ),
        })
    }
}

impl Render for MenuPart {
    fn render(&self, language: Language) -> View {
        let rows = vec![menu(
            self.control,
            &fl!(language, "pick-move"),
            &self.moves,
            language,
        )];
        View {
            rows,
            ..View::say(range(&self.moves, language))
        }
    }
}

impl Render for Played {
    fn render(&self, language: Language) -> View {
        View::say(match self.lacking {
            None => fl!(language, "played", play = self.play),
            Some(lacking) => {
                fl!(
                    language,
                    "played-unseen",
                    play = self.play,
                    permission = language.permission(lacking)
                )
            }
        })
    }
}

pub(super) fn menu(control: Control, prompt: &Text, moves: &[Move], language: Language) -> Row {
    let choice = |&play: &Move| (language.move_label(play).to_string(), play.to_string());
    Row::Menu(Menu {
        control,
        prompt: prompt.to_string(),
        choices: moves.iter().take(MENU_LENGTH).map(choice).collect(),
    })
}

pub(super) fn menus(game: &Pov, language: Language) -> Vec<Row> {
    let moves = game.position().legal_moves();
    let control = |action| Control::on(game, action);
    let prompt = if game.position().is_removal() {
        fl!(language, "pick-removal")
    } else {
        fl!(language, "pick-jump")
    };
    let parts = moves.chunks(MENU_LENGTH).enumerate();
    match parts.len() {
        1 => vec![menu(control(Action::Move(0)), &prompt, &moves, language)],
        ..=MOST_MENUS => parts
            .map(|(index, part)| {
                menu(
                    control(Action::Move(index)),
                    &range(part, language),
                    part,
                    language,
                )
            })
            .collect(),
        _ => vec![self::parts(
            control(Action::Browse),
            &prompt,
            &moves,
            language,
        )],
    }
}

/// A menu of menus.
pub(super) fn parts(control: Control, prompt: &Text, moves: &[Move], language: Language) -> Row {
    let choice = |(index, part): (usize, _)| (range(part, language).to_string(), index.to_string());
    Row::Menu(Menu {
        control,
        prompt: prompt.to_string(),
        choices: moves.chunks(MENU_LENGTH).enumerate().map(choice).collect(),
    })
}

pub(super) fn range(moves: &[Move], language: Language) -> Text {
    match moves {
        [first, .., last] if first.origin() != last.origin() => {
            fl!(
                language,
                "stones-from-to",
                first = first.origin(),
                last = last.origin()
            )
        }
        [only, ..] => fl!(language, "one-stone", pit = only.origin()),
        [] => Text::default(),
    }
}
