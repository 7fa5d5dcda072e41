//! What a player can do for their opponent: greet them, and give them time.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Match;
use crate::model::{Greeting, Jobs, Notated, Notice, Time, To};
use crate::rules::Color;

/// For this many moves, it is not too late to wish good luck.
const OPENING_MOVES: usize = 8;

/// A greeting that one side has sent. It is stored as JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Greeted(Notated<Color>, Greeting);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GiftError {
    /// Against the computer, in a tournament, or before the clocks run.
    NotInThisGame,
    OwnTurn,
    NoMore,
}

impl Match {
    /// In one turn.
    pub const MOST_GIFTS: u32 = 14;

    /// The one that suits this moment, unless `by` has sent it.
    pub fn greeting(&self, by: Color) -> Option<Greeting> {
        let greeting = match self.outcome() {
            Some(_) => Greeting::GoodGame,
            None if self.moves().len() < OPENING_MOVES => Greeting::GoodLuck,
            None => return None,
        };
        (!self.has_greeted(by, greeting)).then_some(greeting)
    }

    pub fn has_greeted(&self, by: Color, greeting: Greeting) -> bool {
        self.status
            .greetings
            .contains(&Greeted(Notated(by), greeting))
    }

    pub fn greet(&mut self, by: Color, greeting: Greeting) -> Jobs {
        self.status.greetings.push(Greeted(Notated(by), greeting));
        Notice::Greeted {
            by: Notated(by),
            greeting,
        }
        .to(To::Apart(!by))
    }

    /// In a tournament, everyone else would have to wait.
    pub fn allows_gifts(&self) -> bool {
        self.is_running()
            && self.level().is_none()
            && self.tournament().is_none()
            && !self.awaits_check_in()
    }

    /// What the side to move has been given in this turn.
    pub const fn time_given(&self) -> Duration {
        self.status.turn.given
    }

    pub(in crate::model) fn add_gift(
        &mut self,
        by: Color,
        now: Time,
    ) -> Result<Duration, GiftError> {
        if !self.allows_gifts() {
            return Err(GiftError::NotInThisGame);
        }
        if by == self.to_move() {
            return Err(GiftError::OwnTurn);
        }

        let gift = self.clock.control().gift();
        if self.time_given() >= gift * Self::MOST_GIFTS || !self.clock.add(!by, gift, now) {
            return Err(GiftError::NoMore);
        }
        self.status.turn.given += gift;
        Ok(gift)
    }
}
