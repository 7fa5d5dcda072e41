//! The clock and its reminders. It runs only while the player to move can see the board.

use std::time::Duration;

use super::{Ending, Match, Next, State, Victory, Void, Win};
use crate::model::{Jobs, Loudness, Notice, Preference, Time};
use crate::rules::{ByColor, Color};

/// Someone who acted this recently is watching; after this long, they may not be.
const ATTENTION_SPAN: Duration = Duration::from_mins(2);
/// Clocks this long get a warning, when a quarter is left.
const SHORTEST_WARNED: Duration = Duration::from_mins(10);
const LONGEST_EXTENSION: Duration = Duration::from_mins(10);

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

impl Match {
    pub const fn deadline(&self) -> Option<Time> {
        match self.status.state {
            State::Running(Timer::Ticking { deadline, .. }) => Some(deadline),
            _ => None,
        }
    }

    pub fn is_stuck(&self) -> bool {
        self.is_turn_here() && matches!(self.status.state, State::Running(Timer::Stuck { .. }))
    }

    /// The time for this turn.
    pub fn allowance(&self) -> Duration {
        if self.awaits_check_in() {
            return Self::CHECK_IN_WAIT;
        }
        self.bank(self.to_move()).unwrap_or(self.header.time_control.time())
    }

    pub fn is_overdue(&self, moment: Time) -> bool {
        self.deadline().is_some_and(|deadline| deadline <= moment)
    }

    /// When [`check_clock`](Self::check_clock) next has something to do.
    pub fn wake_at(&self) -> Option<Time> {
        match self.status.state {
            State::Running(Timer::Stuck { since }) => Some(self.status.turn.retry_at.unwrap_or(since)),
            State::Running(Timer::Ticking { deadline, .. }) => {
                [self.status.turn.nudge_at, self.warn_at(), Some(deadline)].into_iter().flatten().min()
            }
            _ => None,
        }
    }

    /// How loudly a turn's first board addresses each side: the one to move, or after a win both.
    pub fn loudness(&self, now: Time) -> ByColor<Loudness> {
        ByColor::from_fn(|color| {
            let addressed = match self.status.state {
                State::Running(_) => color == self.to_move() || self.awaits_check_in() || self.is_news_to(color),
                State::Over(outcome) => matches!(outcome.ending, Ending::Won(..)),
                State::SetAside => false,
            };
            match addressed && self.wants_pings(color) {
                true if now < self.status.turn.acted_at[color as usize] + ATTENTION_SPAN => Loudness::Silent,
                true => Loudness::Ping,
                false => Loudness::Mute,
            }
        })
    }

    /// Whether `color` has to be told that the game has begun, having seen no challenge and no first move.
    pub fn is_news_to(&self, color: Color) -> bool {
        self.revision() == 0 && self.place_of(color).is_some_and(|place| place.side.is_some())
    }

    /// Whether the next board here is the turn's first.
    pub fn awaits_first_board(&self) -> bool {
        if self.is_turn_here() { self.deadline().is_none() } else { self.here().shown < Some(self.revision()) }
    }

    /// The turn's first board is up, as loudly as `loudness`.
    pub fn start_clock(&mut self, loudness: ByColor<Loudness>, now: Time) -> Jobs {
        if !self.is_turn_here() {
            return Jobs::NONE;
        }
        self.set_timer(Timer::Waiting);
        if self.seat(self.to_move()).player().is_some() {
            self.set_timer(Timer::Ticking { start: now, deadline: now + self.allowance() });
            self.status.turn.clock_board = self.board().unwrap_or_default();
            self.status.turn.nudge_at = (loudness[self.to_move()] == Loudness::Silent).then(|| now + ATTENTION_SPAN);
        }
        Jobs::NONE
    }

    /// Gives back the time since `since`, during which a post that the player needed could not be made.
    pub fn refund(&mut self, since: Time, now: Time) -> Jobs {
        if let State::Running(Timer::Ticking { start, deadline }) = &mut self.status.state {
            let from = since.max(*start).max(std::mem::replace(&mut self.status.turn.refunded_until, now));
            deadline.0 += (now.0 - from.0).max(0);
        }
        Jobs::NONE
    }

    /// The channel could not be read at the deadline, so the player may be cut off too.
    pub fn extend_deadline(&mut self, now: Time) -> Jobs {
        let extension = self.header.time_control.time().min(LONGEST_EXTENSION);
        if let State::Running(Timer::Ticking { deadline, .. }) = &mut self.status.state {
            *deadline = (*deadline).max(now + extension);
        }
        Jobs::NONE
    }

    /// Acts on what fell due up to `moment`, the latest at which the bot is known to have been connected.
    pub fn check_clock(&mut self, moment: Time, now: Time) -> Next {
        match self.status.state {
            State::Running(Timer::Stuck { .. }) => Next::Jobs(self.retry_board(now)),
            _ if self.is_overdue(moment) && self.awaits_check_in() => Next::Jobs(self.stop_waiting(now)),
            _ if self.is_overdue(moment) => self.lose_on_time(now),
            _ => Next::Jobs(self.remind(moment)),
        }
    }

    pub(super) fn lose_on_time(&mut self, now: Time) -> Next {
        self.forfeit(Win { winner: !self.to_move(), by: Victory::Time }, Void::EarlyTimeout, now)
    }

    fn remind(&mut self, moment: Time) -> Jobs {
        let nudge = self.status.turn.nudge_at.take_if(|at| *at <= moment).map(|_| Notice::YourTurn);
        let warning = self.warn_at().filter(|&at| at <= moment).map(|_| Notice::TimeRunningOut);
        self.status.turn.warned |= warning.is_some();
        warning.or(nudge).filter(|_| self.wants_pings(self.to_move())).map(Jobs::from).unwrap_or_default()
    }

    fn warn_at(&self) -> Option<Time> {
        let allowance = self.allowance();
        let deadline = self.deadline().filter(|_| allowance >= SHORTEST_WARNED && !self.status.turn.warned)?;
        Some(deadline - allowance / 4)
    }

    fn wants_pings(&self, color: Color) -> bool {
        self.seat(color).player().is_some_and(|player| player.preferences.is_on(Preference::Pings))
    }

    /// Only a running game has a timer.
    pub(super) fn set_timer(&mut self, timer: Timer) {
        if let State::Running(current) = &mut self.status.state {
            *current = timer;
        }
    }
}
