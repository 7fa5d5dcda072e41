//! How a match ends.

use serde::{Deserialize, Serialize};

use super::{Match, Next, State};
use crate::engine::Level;
use crate::model::{Job, Jobs, MessageId, RatingChange, Time};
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
    pub by: Victory,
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
    /// Struck from the standings by a moderator.
    Annulled,
}

impl Victory {
    pub const fn name(self) -> &'static str {
        ["jump", "resignation", "time"][self as usize]
    }
}

impl Match {
    pub const fn outcome(&self) -> Option<Outcome> {
        match self.status.state {
            State::Over(outcome) => Some(outcome),
            State::Running(_) | State::SetAside => None,
        }
    }

    pub fn ending(&self) -> Option<Ending> {
        self.outcome().map(|outcome| outcome.ending)
    }

    /// The level after the one that has just been beaten.
    pub fn next_level(&self) -> Option<Level> {
        let Some(Ending::Won(win, _)) = self.ending() else { return None };
        Level::new(self.seat(!win.winner).level()?.number() + 1)
    }

    pub fn resign(&mut self, loser: Color, now: Time) -> Next {
        self.note_action(loser, now);
        self.status.turn.resigned[loser as usize] = true;
        self.forfeit(Win { winner: !loser, by: Victory::Resignation }, Void::EarlyResignation, now)
    }

    /// Nobody wins a game in which both have not yet jumped.
    pub(super) fn forfeit(&mut self, win: Win, too_early: Void, now: Time) -> Next {
        if self.game.both_have_jumped() { Next::Win(win) } else { Next::Jobs(self.void(too_early, now)) }
    }

    pub fn finish(&mut self, win: Win, tally: Tally, now: Time) -> Jobs {
        self.end(Ending::Won(win, tally), now)
    }

    pub fn void(&mut self, why: Void, now: Time) -> Jobs {
        self.end(Ending::Void(why), now)
    }

    /// Strikes the result from the standings. `None` if it is not in them.
    pub fn annul(&mut self) -> Option<Jobs> {
        let State::Over(Outcome { ending: Ending::Won(_, tally @ Tally::Counted { .. }), .. }) = &mut self.status.state
        else {
            return None;
        };
        *tally = Tally::Annulled;
        Some(Jobs::NONE)
    }

    fn end(&mut self, ending: Ending, at: Time) -> Jobs {
        self.change_state(State::Over(Outcome { at, ending }), MessageId::default());
        Job::PostBoard.into()
    }
}
