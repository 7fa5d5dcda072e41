//! What autocomplete offers.

use jiff::civil::Date;

use super::names;
use crate::commands::GameNumber;
use crate::model::tournament::Start;
use crate::model::{Match, Time, TimeControl, Zone};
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
    /// With the time now.
    Zone(Zone, Time),
    Start(Start, Zone),
    Season(String),
}

impl Suggestion {
    pub fn label(&self, language: Language) -> String {
        match self {
            Self::Size(size) => size.to_string(),
            Self::Tournament(number, name) => format!("{number}: {}", Text::title(name)),
            Self::Season(name) => name.clone(),
            Self::Zone(zone, now) => {
                format!("{} · {}", zone.name(), zone.local(*now).strftime("%H:%M"))
            }
            Self::Start(reading, zone) => {
                let weekday = zone.local(reading.at).weekday().to_monday_zero_offset() as usize;
                let weekdays = fl!(language, "words-weekdays").to_string();
                let names = weekdays.split(';').nth(weekday).unwrap_or_default();
                let name = names.split(',').next().unwrap_or_default().trim();
                format!("{} · {name} · {}", start(*reading, zone), zone.name())
            }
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
            Self::Clock(_, text) | Self::Season(text) => text.clone(),
            Self::Zone(zone, _) => zone.name(),
            Self::Start(reading, zone) => start(*reading, zone),
            Self::Tournament(number, _) => number.to_string(),
            Self::Move(play) => play.to_string(),
            Self::Game { number, .. } => number.to_string(),
        }
    }
}

/// A way to type `start` that has no other reading.
pub(super) fn start(start: Start, zone: &Zone) -> String {
    let form = if start.names_weekday {
        "%a %Y-%m-%d %H:%M"
    } else {
        "%Y-%m-%d %H:%M"
    };
    zone.local(start.at).strftime(form).to_string()
}
