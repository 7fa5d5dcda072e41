//! Private answers to what a player does on their turn.

use super::Style::Main;
use super::{Render, View, move_controls, names};
use crate::commands::Control;
use crate::model::Pov;
use crate::rules::Move;
use crate::wording::{Language, Permission, fl};

/// One part of a list of moves that is too long for the board.
pub struct MovesPart {
    pub control: Control,
    pub moves: Vec<Move>,
}

pub struct Played {
    pub play: Move,
    /// What keeps the bot from posting the board.
    pub lacking: Option<Permission>,
    /// Present if the player has other games.
    pub next: Option<Control>,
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

impl Render for MovesPart {
    fn render(&self, language: Language) -> View {
        View {
            rows: move_controls::menus(self.control, &self.moves, language),
            ..View::say(move_controls::range(&self.moves, language))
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
        .buttons(
            self.next
                .map(|next| Main.button(next, fl!(language, "button-next-game"))),
        )
    }
}
