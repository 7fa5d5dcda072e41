//! What a game is played on, and how fast.

use super::TimeControl;
use crate::rules::{Opening, Position, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    /// With its size and its opening. A game counts only if this is the full board.
    pub start: Position,
    pub time_control: TimeControl,
    /// Off the standings, at the players' wish.
    pub friendly: bool,
}

/// The terms that someone has chosen. The rest are left to a default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TermsChoice {
    pub size: Option<Size>,
    pub opening: Option<Opening>,
    pub time_control: Option<TimeControl>,
}

impl TermsChoice {
    /// The size, the opening and the clock, as each is stored.
    pub fn to_words(self) -> [Option<String>; 3] {
        [
            self.size.map(|size| format!("{size:#}")),
            self.opening.map(|opening| opening.to_string()),
            self.time_control.map(|control| control.to_string()),
        ]
    }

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
        Terms {
            start: start.map_or(terms.start, |start| {
                start.with_opening(terms.start.opening())
            }),
            ..terms
        }
    }

    pub fn complete(self) -> Terms {
        Terms {
            start: Position::new(
                self.size.unwrap_or_default(),
                self.opening.unwrap_or_default(),
            ),
            time_control: self.time_control.unwrap_or(TimeControl::DEFAULT),
            friendly: false,
        }
    }
}
