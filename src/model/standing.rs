//! A member's place on a server's leaderboard.

use serde::{Deserialize, Serialize};
use skillratings::glicko2::{Glicko2Rating, decay_deviation};

use super::{MemberId, Time, TournamentId};
use crate::rules::ByColor;

/// One member's record over one period. The rating and streak are as of their last game in it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Standing {
    pub wins: u32,
    pub losses: u32,
    pub rating: Glicko2Rating,
    /// Wins in a row, or losses in a row if negative.
    pub streak: i32,
    pub played_at: Time,
}

impl Standing {
    /// Until the rating's deviation falls to this, too little is known to rank by it.
    const SETTLED_DEVIATION: f64 = 110.0;

    /// Each week without a game makes the rating less certain.
    pub fn rating_at(&self, now: Time) -> Glicko2Rating {
        let idle_weeks = if self.games() == 0 {
            0
        } else {
            (now.day() - self.played_at.day()) / 7
        };
        (0..idle_weeks).fold(self.rating, |rating, _| decay_deviation(&rating))
    }

    pub fn is_provisional(&self, now: Time) -> bool {
        self.rating_at(now).deviation > Self::SETTLED_DEVIATION
    }

    pub fn shown_rating(&self, now: Time) -> Rating {
        Rating {
            points: self.rating.rating,
            is_provisional: self.is_provisional(now),
        }
    }

    /// Whether the two share a place, because the leaderboard shows the same for both.
    pub fn ties_with(&self, other: &Self, by: Ranking, now: Time) -> bool {
        let shown =
            |standing: &Self| (standing.is_provisional(now), standing.rating.rating.round());
        match by {
            Ranking::Wins => (self.wins, self.losses) == (other.wins, other.losses),
            Ranking::Rating => shown(self) == shown(other),
        }
    }

    pub const fn games(&self) -> u32 {
        self.wins + self.losses
    }

    /// A period's standing after one more game: its own count, and the rest as in `all_time`.
    pub fn after_game(self, won: bool, all_time: Self) -> Self {
        Self {
            wins: self.wins + u32::from(won),
            losses: self.losses + u32::from(!won),
            ..all_time
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ranking {
    #[default]
    Wins,
    Rating,
}

/// A row of the leaderboard.
#[derive(Clone, Debug)]
pub struct Ranked {
    /// Counting from 1.
    pub place: u32,
    pub member: MemberId,
    pub name: String,
    pub standing: Standing,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct RatingChange {
    pub before: f64,
    pub after: f64,
}

/// Counted games between two members, from the first one's side.
#[derive(Clone, Copy, Debug, Default)]
pub struct HeadToHead {
    pub wins: u32,
    pub losses: u32,
}

impl HeadToHead {
    pub const fn games(self) -> u32 {
        self.wins + self.losses
    }
}

/// Where the players of a counted game stand now.
#[derive(Clone, Copy, Debug)]
pub struct Aftermath {
    /// From the winner's side.
    pub score: HeadToHead,
    /// The winner's place by wins, and their wins, unless they are hidden.
    pub place: Option<(u32, u32)>,
    pub is_provisional: ByColor<bool>,
}

/// What a title is won in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contest {
    Tournament(TournamentId),
    /// By its number.
    Season(usize),
}

/// A rating as it is shown beside a name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    pub points: f64,
    pub is_provisional: bool,
}

/// What a board shows of the world outside its game.
#[derive(Clone, Copy, Debug, Default)]
pub struct BoardSetting {
    /// Of a running game. A newcomer has none, and a hidden member's is not shown.
    pub ratings: ByColor<Option<Rating>>,
    pub aftermath: Option<Aftermath>,
    /// Whether the player who has just moved here has other games running.
    pub has_other_games: bool,
}
