//! What falls due in a place: a deadline, another try at the board, or a reminder.
//!
//! Each `moment` is the latest at which the bot is known to have been connected.

use std::time::Duration;

use super::Pov;
use super::boards::Obstacle;
use crate::model::retry::FIRST_RETRY;
use crate::model::{GiftError, Job, Jobs, Next, Time};
use crate::rules::Color;

impl Pov {
    /// When [`wake`](Self::wake) next has something to do.
    pub fn wake_at(&self) -> Option<Time> {
        [self.deadline_here(), self.retry_at(), self.next_reminder()]
            .into_iter()
            .flatten()
            .min()
    }

    /// Whether the channel has to be read first, since a move may be sitting in it, or it may be locked.
    pub fn needs_a_read(&self, moment: Time) -> bool {
        if self.is_overdue_here(moment) {
            // A check-in between places ends on time, whichever of them cannot be reached.
            return !(self.awaits_check_in() && self.place.is_apart());
        }
        self.is_running() && self.is_retry_due(moment)
    }

    pub fn wake(&mut self, moment: Time) -> Next {
        if self.is_overdue_here(moment) && self.clock().is_ticking() {
            return self.time_out();
        }
        // A grace ends with one last try.
        if self.is_overdue_here(moment) || self.is_retry_due(moment) {
            self.set_retry(None);
            return self.here(Job::PostBoard).into();
        }
        self.remind(moment).into()
    }

    /// For the place of the side to move, whose warning is due again. Every board shows the new deadline.
    pub fn give_time(&mut self, by: Color, now: Time) -> Result<(Duration, Jobs), GiftError> {
        let gift = self.add_gift(by, now)?;
        self.delivery_mut().warned = false;
        Ok((gift, Job::PostBoard.into()))
    }

    /// The read failed for now, which says nothing about the player.
    pub fn put_off(&mut self, moment: Time, now: Time) {
        if self.is_retry_due(moment) {
            self.set_retry(Some(now + FIRST_RETRY));
        }
        if self.is_overdue_here(moment) {
            self.clock_mut().extend(now);
        }
    }

    /// The read was refused. That saves nobody who is playing by private looks.
    pub fn read_refused(&mut self, obstacle: Obstacle, moment: Time, now: Time) -> Next {
        let next = self.cut_off(obstacle, now);
        if next == Next::NOTHING && self.is_overdue_here(moment) && self.clock().is_ticking() {
            return self.time_out();
        }
        next
    }

    fn deadline_here(&self) -> Option<Time> {
        let asks_to_check_in = self.awaits_check_in() && !self.place.is_vacated;
        if self.is_turn_here() || asks_to_check_in {
            self.clock().deadline()
        } else {
            None
        }
    }

    fn is_overdue_here(&self, moment: Time) -> bool {
        self.deadline_here()
            .is_some_and(|deadline| deadline <= moment)
    }

    fn retry_at(&self) -> Option<Time> {
        self.delivery().cut_off?.retry_at
    }

    fn is_retry_due(&self, moment: Time) -> bool {
        self.retry_at().is_some_and(|at| at <= moment)
    }

    fn set_retry(&mut self, at: Option<Time>) {
        if let Some(cut_off) = &mut self.delivery_mut().cut_off {
            cut_off.retry_at = at;
        }
    }
}
