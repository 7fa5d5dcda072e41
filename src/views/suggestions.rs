//! What autocomplete offers.

use jiff::civil::Date;

use super::names;
use crate::commands::GameNumber;
use crate::model::{Match, TimeControl};
use crate::rules::{Color, Move, Size};
use crate::wording::{Language, Text, fl};

const LONGEST_LABEL: usize = 100;

pub enum Suggestion {
    Size(Size),
    /// With the text that gives it.
    Clock(TimeControl, String),
    Move(Move),
    Game {
        number: GameNumber,
        game: Box<Match>,
        date: Date,
    },
    Tournament(i64, String),
    /// Of a zone or a season.
    Name(String),
}

impl Suggestion {
    pub fn label(&self, language: Language) -> String {
        match self {
            Self::Size(size) => size.to_string(),
            Self::Tournament(number, name) => format!("{number}: {}", Text::title(name)),
            Self::Name(name) => name.clone(),
            Self::Clock(control, text) => format!("{text} · {}", language.time_control(*control))
                .chars()
                .take(LONGEST_LABEL)
                .collect(),
            Self::Move(play) => language.move_label(*play).to_string(),
            Self::Game { number, game, date } => {
                let [dark, light] = Color::BOTH.map(|color| names::seat(game, color, language));
                let date = Text::words(date);
                fl!(
                    language,
                    "label-game",
                    number = Text::words(number),
                    dark = dark,
                    light = light,
                    date = date
                )
                .to_string()
            }
        }
    }

    pub fn value(&self) -> String {
        match self {
            Self::Size(size) => format!("{size:#}"),
            Self::Clock(_, text) | Self::Name(text) => text.clone(),
            Self::Tournament(number, _) => number.to_string(),
            Self::Move(play) => play.to_string(),
            Self::Game { number, .. } => number.to_string(),
        }
    }
}
