//! The board with which an operator tries a channel.

use super::move_controls::{MOST_ROWS, MoveControls};
use super::{Render, View};
use crate::commands::{Action, Control};
use crate::model::{GameId, Preferences};
use crate::render::Picture;
use crate::rules::{Opening, Position, Size};
use crate::wording::{Language, fl};

/// A game's board after this many moves. Its buttons belong to no game.
pub struct Rehearsal(pub usize);

impl Render for Rehearsal {
    fn render(&self, language: Language) -> View {
        let mut position = Position::new(Size::default(), Opening::Traditional);
        for _ in 0..self.0 {
            let next = position
                .legal_moves()
                .first()
                .and_then(|&play| position.play(play).ok());
            position = next.unwrap_or(position);
        }
        let control = |action| Control::Game(GameId::default(), 0, action);
        let preferences = Preferences::default();
        let controls = MoveControls {
            moves: &position.legal_moves(),
            play: control(Action::Move(0)),
            browse: control(Action::Browse),
            preferences,
        };
        let view = View::say(fl!(language, "rehearsal")).board(
            Picture::new(position),
            preferences,
            language,
        );
        View {
            rows: controls.rows(MOST_ROWS, language),
            ..view
        }
    }
}
