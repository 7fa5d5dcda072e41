use super::view::theme;
use super::{Render, View, names};
use crate::model::{Pov, Preferences};
use crate::render;
use crate::wording::{Language, fl};

pub struct Replay {
    game: Pov,
    gif: Vec<u8>,
}

impl Replay {
    /// Slow: this draws the animation.
    pub fn animate(game: Pov, preferences: Preferences) -> Self {
        Self {
            gif: render::replay(game.record(), theme(preferences)),
            game,
        }
    }
}

impl Render for Replay {
    fn render(&self, language: Language) -> View {
        let number = self.game.number();
        let count = self
            .game
            .record()
            .move_number(self.game.moves().len().saturating_sub(1));
        let alt = fl!(language, "replay-alt", number = number, count = count);
        View::card(
            fl!(language, "replay-title", number = number, count = count),
            names::sides(&self.game, language),
        )
        .picture("replay.gif", self.gif.clone(), &alt)
    }
}
