//! A game as the club keeps it: the rules' game, who plays it, and where it stands.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{ChannelId, GameId, MessageId, Player, ServerId, Time, UserId};
use crate::engine::Level;
use crate::rules::{ByColor, Color, Game, Opening, Size};

#[derive(Clone, Debug)]
pub struct Match {
    pub id: GameId,
    /// What people call it: games are numbered from 1 in each server.
    pub number: i64,
    pub server: ServerId,
    pub channel: ChannelId,
    pub seats: ByColor<Seat>,
    pub game: Game,
    pub clock: Duration,
    pub started_at: Time,
    /// Grows with every change that makes a control stale.
    pub revision: i64,
    pub state: State,
    pub turn: Turn,
    pub timer: Timer,
    /// The live board.
    pub board: Option<MessageId>,
    /// Whether a hint or a takeback helped against the computer.
    pub assisted: bool,
    pub rematched: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    pub size: Size,
    pub opening: Opening,
    /// The time for each move.
    pub clock: Duration,
}

#[derive(Clone, Debug)]
pub enum Seat {
    Member(Player),
    Computer(Level),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum State {
    Running,
    /// A game against the computer that made way for one between members.
    Aside,
    Over(Outcome),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timer {
    /// The turn's board has not been delivered yet.
    Waiting,
    Ticking {
        start: Time,
        deadline: Time,
    },
    /// The board cannot be delivered.
    Stuck {
        since: Time,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Outcome {
    pub at: Time,
    pub ending: Ending,
    pub ratings: Option<ByColor<RatingChange>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won { winner: Color, by: Victory, tally: Tally },
    Void(Void),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Victory {
    LastJump,
    Resignation,
    Time,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Void {
    EarlyResignation,
    EarlyTimeout,
    Aborted,
    Moderator,
    Unreachable,
}

/// Whether a win is on the leaderboard, and if not, why.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tally {
    Counted,
    Practice,
    TooManyForfeits,
    Annulled,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct RatingChange {
    pub before: f64,
    pub after: f64,
}

/// What the current turn has seen so far. Pairs are dark's, then light's.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Turn {
    /// The request that began the turn. Only later messages belong to it.
    pub after: MessageId,
    /// The latest message that was refused, so that none is refused twice.
    pub answered: MessageId,
    /// A move by the waiting player, in case it overtook the move that it answers.
    pub early: Option<(MessageId, String)>,
    pub refusals: [u8; 2],
    pub acted_at: [Time; 2],
    /// When a silenced ping is to be followed by a real one.
    pub nudge_at: Option<Time>,
    pub warned: bool,
    pub offers: Vec<Offer>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    pub plea: Plea,
    pub by: super::MemberId,
    pub declined: bool,
}

/// What needs the opponent's consent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Plea {
    Takeback,
    Abort,
}

impl Seat {
    pub fn player(&self) -> Option<&Player> {
        match self {
            Self::Member(player) => Some(player),
            Self::Computer(_) => None,
        }
    }
}

impl Match {
    pub fn terms(&self) -> Terms {
        Terms { size: self.game.position().size(), opening: self.game.position().opening(), clock: self.clock }
    }

    pub fn to_move(&self) -> Color {
        self.game.position().turn()
    }

    pub fn is_running(&self) -> bool {
        self.state == State::Running
    }

    pub fn outcome(&self) -> Option<Outcome> {
        match self.state {
            State::Over(outcome) => Some(outcome),
            State::Running | State::Aside => None,
        }
    }

    pub fn color_of(&self, user: UserId) -> Option<Color> {
        self.seats.find(|seat| seat.player().is_some_and(|player| player.user == Some(user)))
    }

    pub fn players(&self) -> impl Iterator<Item = &Player> {
        Color::BOTH.into_iter().filter_map(|color| self.seats[color].player())
    }

    /// The computer's level, if it plays.
    pub fn level(&self) -> Option<Level> {
        Color::BOTH.into_iter().find_map(|color| match self.seats[color] {
            Seat::Computer(level) => Some(level),
            Seat::Member(_) => None,
        })
    }
}
