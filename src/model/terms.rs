//! What a game is played on, and how fast.

use std::time::Duration;

use crate::rules::{Opening, Position, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    /// With its size and its opening. A game counts only if this is the full board.
    pub start: Position,
    pub time_control: TimeControl,
}

/// The terms that someone has chosen. The rest are left to a default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TermsChoice {
    pub size: Option<Size>,
    pub opening: Option<Opening>,
    pub time_control: Option<TimeControl>,
}

impl TermsChoice {
    pub fn or(self, defaults: Self) -> Self {
        Self {
            size: self.size.or(defaults.size),
            opening: self.opening.or(defaults.opening),
            time_control: self.time_control.or(defaults.time_control),
        }
    }

    /// A position has its own size.
    pub fn complete_from(self, start: Option<Position>) -> Terms {
        let terms = self.complete();
        Terms { start: start.map_or(terms.start, |start| start.with_opening(terms.start.opening())), ..terms }
    }

    pub fn complete(self) -> Terms {
        Terms {
            start: Position::new(self.size.unwrap_or_default(), self.opening.unwrap_or_default()),
            time_control: self.time_control.unwrap_or(TimeControl::DEFAULT),
        }
    }
}

/// The time for each move, in whole seconds. Members know it as the `clock` option.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeControl(Duration);

impl TimeControl {
    const SHORTEST: Self = Self(Duration::from_secs(15));
    const DEFAULT: Self = Self(Duration::from_hours(24));
    pub const LONGEST: Self = Self(Duration::from_hours(14 * 24));

    pub fn new(per_move: Duration) -> Option<Self> {
        (Self::SHORTEST.0..=Self::LONGEST.0).contains(&per_move).then(|| Self(Duration::from_secs(per_move.as_secs())))
    }

    /// Reads `15s`, `1h 30m` or `2 days`.
    pub fn read(text: &str) -> Option<Self> {
        // humantime panics on a sum near the largest number of seconds, which so short a text cannot reach.
        let long_number = text
            .split(|character: char| !character.is_ascii_digit() && character != ' ')
            .any(|number| number.trim().len() > 10);
        if text.len() > 60 || long_number {
            return None;
        }
        Self::new(humantime::parse_duration(&text.trim().to_lowercase()).ok()?)
    }

    pub const fn per_move(self) -> Duration {
        self.0
    }
}
