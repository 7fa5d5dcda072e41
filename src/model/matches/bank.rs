//! The time that each player has left, under a clock with a bank.

use std::time::Duration;

use super::Match;
use crate::model::{MessageId, Time, TimeControl};
use crate::rules::Color;

/// Neither a takeback nor a stopped clock costs the game on the spot.
const LEAST_LEFT: Duration = Duration::from_secs(1);

impl Match {
    /// What `color` had left when this turn began. `None` unless the clock has a bank.
    pub fn bank(&self, color: Color) -> Option<Duration> {
        self.header.time_control.increment().map(|_| self.credit(color).min(TimeControl::CEILING))
    }

    /// The bank, with any part of the last increment that is over the ceiling, so that a takeback can undo it exactly.
    fn credit(&self, color: Color) -> Duration {
        self.status.turn.banks[color as usize].map_or(self.header.time_control.time(), Duration::from_millis)
    }

    /// How much of its bank the side to move has used, if its turn ends with the request `sent`.
    ///
    /// The ids hold the front end's own times, without our delays. Our own count has had its downtime given back.
    /// The lesser is charged.
    fn spent(&self, sent: Option<MessageId>, now: Time) -> Duration {
        let Some((deadline, bank)) = self.deadline().zip(self.bank(self.to_move())).filter(|_| !self.awaits_check_in())
        else {
            return Duration::ZERO;
        };
        let by_ids = sent.map_or(bank, |sent| sent.time().since(self.status.turn.clock_board.time()));
        by_ids.min(bank.saturating_sub(deadline.since(now)))
    }

    /// A move that came too late stands, since the clock may not have been watched. But it leaves nothing for another.
    pub(super) fn charge_move(&mut self, sent: MessageId, now: Time) {
        if let Some((bank, increment)) = self.bank(self.to_move()).zip(self.header.time_control.increment()) {
            let left = bank.saturating_sub(self.spent(Some(sent), now));
            self.set_credit(self.to_move(), if left.is_zero() { left } else { left + increment });
        }
    }

    /// For a turn that is broken off.
    pub(super) fn charge_so_far(&mut self, sent: Option<MessageId>, now: Time) {
        self.deduct(self.to_move(), self.spent(sent, now));
    }

    /// For the moves from `ply` on, which are being taken back. The time that they took stays spent.
    pub(super) fn take_back_increments(&mut self, ply: usize) {
        for ply in ply..self.moves().len() {
            self.deduct(self.game.mover(ply), self.header.time_control.increment().unwrap_or_default());
        }
    }

    fn deduct(&mut self, color: Color, time: Duration) {
        if !time.is_zero() {
            self.set_credit(color, self.credit(color).saturating_sub(time).max(LEAST_LEFT));
        }
    }

    fn set_credit(&mut self, color: Color, credit: Duration) {
        self.status.turn.banks[color as usize] = Some(credit.as_millis() as u64);
    }
}
