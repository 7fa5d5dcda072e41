//! A game's result. Standings, ratings, crosstables and titles are all derived from these.

use serde::{Deserialize, Serialize};

use super::{RatingChange, Time};
use crate::rules::{ByColor, Color};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Outcome {
    pub at: Time,
    pub ending: Ending,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    Won(Win, Tally),
    Void(Void),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Win {
    pub winner: Color,
    /// How the game ended on the board.
    pub by: Victory,
    /// Whether an organiser has given it to the side that lost on the board.
    pub overruled: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Victory {
    LastJump,
    Resignation,
    Time,
    /// The loser could not be reached for the whole of their grace.
    Abandonment,
    /// The loser never came to a tournament's game.
    NoShow,
    /// On a real board, by the organiser's word. The bot has none of its moves.
    OverTheBoard,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Void {
    EarlyResignation,
    EarlyTimeout,
    Aborted,
    Moderator,
    Unreachable,
    /// Its tournament was cancelled, or has decided the pairing another way.
    Tournament,
    NoShow,
}

/// Whether a win is on the leaderboard, and if not, why.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tally {
    /// Without `ratings` once the pair has had its rated games for the day.
    Counted {
        ratings: Option<ByColor<RatingChange>>,
    },
    /// A game against the computer, from a position, or friendly.
    Practice,
    TooManyForfeits,
    /// A tournament's game that was forfeited before both had jumped. It scores in the tournament alone.
    Walkover,
    /// Struck from the standings by a moderator.
    Annulled,
}

impl Victory {
    pub const fn is_forfeit(self) -> bool {
        !matches!(self, Self::LastJump | Self::OverTheBoard)
    }
}

impl Win {
    pub const fn new(winner: Color, by: Victory) -> Self {
        Self {
            winner,
            by,
            overruled: false,
        }
    }

    /// How it was won, in one word for lists and spreadsheets.
    pub const fn manner(self) -> &'static str {
        match self.by {
            _ if self.overruled => "organiser",
            Victory::LastJump => "jump",
            Victory::Resignation => "resignation",
            Victory::Time => "time",
            Victory::Abandonment => "abandonment",
            Victory::NoShow => "no-show",
            Victory::OverTheBoard => "over-the-board",
        }
    }

    pub fn winner_on_the_board(self) -> Color {
        if self.overruled {
            !self.winner
        } else {
            self.winner
        }
    }
}

impl Void {
    /// For the log.
    pub const fn name(self) -> &'static str {
        match self {
            Self::EarlyResignation => "early resignation",
            Self::EarlyTimeout => "early timeout",
            Self::Aborted => "agreement",
            Self::Moderator => "moderator",
            Self::Unreachable => "unreachable",
            Self::Tournament => "tournament",
            Self::NoShow => "no-show",
        }
    }
}

impl Tally {
    pub const fn ratings(self) -> Option<ByColor<RatingChange>> {
        match self {
            Self::Counted { ratings } => ratings,
            _ => None,
        }
    }
}
