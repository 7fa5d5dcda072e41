//! The question which of a direct message's games was meant.

use super::Style::Plain;
use super::{Render, View, names};
use crate::commands::{Action, Control};
use crate::model::{MessageId, Pov};
use crate::rules::Move;
use crate::wording::{Language, fl};

/// A message has 25 buttons, and one may be for a lesson or a puzzle.
const MOST_GAMES: usize = 24;

#[derive(Debug, Default)]
pub struct WhichGame {
    /// Each with what its button does.
    pub games: Vec<(Pov, Action)>,
    pub play: Option<Move>,
    /// Whether `play` would also answer the open lesson or puzzle.
    pub fits_study: bool,
    pub reply_to: Option<MessageId>,
}

impl WhichGame {
    pub fn to(action: Action, games: Vec<Pov>) -> Self {
        Self {
            games: games.into_iter().map(|game| (game, action)).collect(),
            ..Self::default()
        }
    }

    /// Without any game, it says that the move was not played.
    pub fn for_move(games: Vec<Pov>, play: Option<Move>, fits_study: bool) -> Self {
        Self {
            play,
            fits_study,
            ..Self::to(Action::Pick, games)
        }
    }
}

impl Render for WhichGame {
    fn render(&self, language: Language) -> View {
        let line = match self.play {
            _ if self.games.is_empty() => fl!(language, "fits-no-game"),
            Some(play) => fl!(language, "which-game-for-move", play = play),
            None => fl!(language, "which-game"),
        };
        let games = self.games.iter().take(MOST_GAMES).map(|(game, action)| {
            let name = names::seat(game, !game.own_side(), language);
            Plain.button(
                Control::on(game, *action),
                fl!(language, "button-game", number = game.number(), name = name),
            )
        });
        let study = self
            .fits_study
            .then(|| Plain.button(Control::Study, fl!(language, "button-study")));
        let buttons = games.chain(study).map(|button| match self.play {
            Some(play) => button.choosing(play),
            None => button,
        });
        View {
            reply_to: self.reply_to,
            ..View::say(line)
        }
        .buttons(buttons)
    }
}
