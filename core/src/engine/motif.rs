//! The ideas that a puzzle's answer can show.

use super::reserve::is_in_reserve;
use crate::rules::{Move, Position};

/// An idea that is proved to decide a position, because its move is the only one that wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Motif {
    /// The stone could jump on, and that loses.
    StopEarly,
    /// It takes two stones or more, and stopping sooner loses.
    LongJump,
    /// A jump that the opponent cannot spoil has to wait, while one that they can is played first.
    SaveForLater,
}

impl Motif {
    pub const ALL: [Self; 3] = [Self::StopEarly, Self::LongJump, Self::SaveForLater];

    pub const fn name(self) -> &'static str {
        ["stop-early", "long-jump", "save-for-later"][self as usize]
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|motif| motif.name() == name)
    }

    /// The one that `answer` shows most plainly. Saving a move for later is part of most wins, so it comes last.
    pub fn of(position: &Position, answer: Move) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|motif| motif.is_shown_by(position, answer))
    }

    /// Whether `answer`, the only winning move of `position`, shows this idea.
    pub fn is_shown_by(self, position: &Position, answer: Move) -> bool {
        let others = position
            .legal_moves()
            .into_iter()
            .filter(|&other| other != answer);
        let goes_further = |other: Move| {
            other.origin() == answer.origin()
                && answer.path().all(|pit| other.path().any(|on| on == pit))
        };
        match self {
            Self::StopEarly => others.into_iter().any(goes_further),
            Self::LongJump => answer.captures().count() >= 2,
            Self::SaveForLater => {
                let waits = |other: Move| {
                    other.origin() != answer.origin() && is_in_reserve(position, other)
                };
                !is_in_reserve(position, answer) && others.into_iter().any(waits)
            }
        }
    }
}
