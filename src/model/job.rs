//! What has to happen after a game changes. Jobs are stored as JSON, so a change of form needs a migration.

use serde::{Deserialize, Serialize};

use super::notated::Notated;
use super::{MessageId, Time};
use crate::rules::{Color, Illegal, Move, Opening, Pit, Position};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Job {
    /// Move the game into a thread of its own.
    #[serde(rename = "thread")]
    OpenThread,
    #[serde(rename = "board")]
    PostBoard,
    #[serde(rename = "think")]
    ComputerMove,
    #[serde(untagged)]
    PostNotice(Notice),
}

/// A short message about a game, which is deleted when a later turn's board is up.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Notice {
    /// Pings the player to move, whose board came silently.
    #[serde(rename = "nudge")]
    YourTurn,
    #[serde(rename = "warn")]
    TimeRunningOut,
    /// The answer to a typed move that was not played. After the `last` of a turn, there are no more.
    Rejected {
        reply_to: MessageId,
        why: Rejection,
        last: bool,
    },
    NoThread,
    /// Why the computer has set its game aside.
    FollowsOwnGame,
    /// Two seeks in one channel have become this game, at nobody's request.
    Paired,
    BoardsKeepVanishing,
    // These tell one place of a game what has happened in the other.
    Offered {
        by: Notated<Color>,
        kind: OfferKind,
    },
    Declined {
        by: Notated<Color>,
    },
    TakenBack {
        by: Notated<Color>,
        play: Notated<Move>,
    },
    RematchOffered {
        by: Notated<Color>,
        until: Time,
    },
    OpponentCutOff,
    /// Unlike the others, it is for no one turn, and stays.
    Greeted {
        by: Notated<Color>,
        greeting: Greeting,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Greeting {
    GoodLuck,
    GoodGame,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum OfferKind {
    Takeback,
    Abort,
}

impl Notice {
    pub const fn rematch_offered(by: Color, until: Time) -> Self {
        Self::RematchOffered {
            by: Notated(by),
            until,
        }
    }

    pub const fn is_reminder(&self) -> bool {
        matches!(self, Self::YourTurn | Self::TimeRunningOut)
    }

    /// Whether it tells of the opponent in another place, which no board would.
    pub const fn is_from_opponent(&self) -> bool {
        matches!(
            self,
            Self::Offered { .. }
                | Self::Declined { .. }
                | Self::TakenBack { .. }
                | Self::RematchOffered { .. }
                | Self::Greeted { .. }
        )
    }

    pub fn to(self, to: To) -> Jobs {
        Job::from(self).to(to)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Rejection {
    NotYourTurn {
        to_move: Notated<Color>,
    },
    /// It was typed before the position had been shown.
    TooEarly,
    Illegal(IllegalMove),
    /// It is half a jump, and is answered with the jumps from or to that pit.
    LonePit(Notated<Pit>),
}

/// A broken rule, with what it takes to say which moves are legal instead.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct IllegalMove {
    #[serde(with = "StoredIllegal")]
    pub rule: Illegal,
    origin: Option<Notated<Pit>>,
    position: Box<Notated<Position>>,
    opening: Notated<Opening>,
}

impl IllegalMove {
    pub fn new(rule: Illegal, origin: Option<Pit>, position: &Position) -> Self {
        let opening = Notated(position.opening());
        Self {
            rule,
            origin: origin.map(Notated),
            position: Box::new(Notated(*position)),
            opening,
        }
    }

    /// The pit of the stone that was meant to move.
    pub fn origin(&self) -> Option<Pit> {
        self.origin.map(|pit| pit.0)
    }

    pub fn position(&self) -> Position {
        self.position.0.with_opening(self.opening.0)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Illegal", rename_all = "snake_case")]
enum StoredIllegal {
    OffBoard(String),
    Turns,
    Diagonal,
    Slides,
    Uneven,
    StandsStill,
    RemovalFirst,
    RemovalsOver,
    NoStone(#[serde(with = "super::notated")] Pit),
    NotYours(#[serde(with = "super::notated")] Pit),
    NotCornerOrCentre,
    NotBesideGap,
    NothingToJump(#[serde(with = "super::notated")] Pit),
    Blocked(#[serde(with = "super::notated")] Pit),
    NoPitBehind(#[serde(with = "super::notated")] Pit),
}

/// What a transition calls for, in order.
#[derive(Debug, Default, PartialEq, Eq)]
#[must_use = "a game is saved together with its jobs"]
pub struct Jobs(pub Vec<(Job, To)>);

/// Which of a game's places a job is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum To {
    Everywhere,
    /// Where that side plays.
    Side(Color),
    /// The same, but only if its opponent plays somewhere else.
    Apart(Color),
}

impl Job {
    pub fn to(self, to: To) -> Jobs {
        Jobs(vec![(self, to)])
    }
}

impl Jobs {
    pub const NONE: Self = Self(Vec::new());

    pub fn and(mut self, more: Self) -> Self {
        self.0.extend(more.0);
        self
    }
}

impl From<Job> for Jobs {
    fn from(job: Job) -> Self {
        job.to(To::Everywhere)
    }
}

impl From<Notice> for Job {
    fn from(notice: Notice) -> Self {
        Self::PostNotice(notice)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_stored_job_is_read_and_written_the_same() {
        for stored in include_str!("../../tests/data/jobs.txt").lines() {
            let job: Job = serde_json::from_str(stored).unwrap();
            assert_eq!(serde_json::to_string(&job).unwrap(), stored);
        }
    }
}
