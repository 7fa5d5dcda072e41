//! The time that each player has left, under a clock with a bank.

use std::time::Duration;

use super::{Match, State, Timer};
use crate::model::{MessageId, Time, TimeControl};
use crate::rules::Color;

/// A takeback never costs the game on the spot.
const LEAST_AFTER_TAKEBACK: Duration = Duration::from_secs(5);

impl Match {
    /// What `color` had left when this turn began. `None` unless the clock has a bank.
    pub fn bank(&self, color: Color) -> Option<Duration> {
        let control = self.header.time_control;
        let left = self.status.turn.banks[color as usize].map_or(control.time(), Duration::from_millis);
        control.increment().map(|_| left)
    }

    /// Charges the side to move for the turn, which the request `sent` ends.
    ///
    /// The ids hold the front end's own times, without our delays. Our own count has had its downtime given back.
    /// The lesser is charged.
    pub(super) fn charge_turn(&mut self, sent: MessageId, now: Time) {
        let (State::Running(Timer::Ticking { deadline, .. }), Some(bank)) = (self.state(), self.bank(self.to_move()))
        else {
            return;
        };
        if !self.awaits_check_in() {
            let by_ids = bank.saturating_sub(sent.time().since(self.status.turn.clock_board.time()));
            self.set_bank(self.to_move(), by_ids.max(deadline.since(now)).min(bank));
        }
    }

    pub(super) fn add_increment(&mut self, color: Color) {
        if let Some((bank, increment)) = self.bank(color).zip(self.header.time_control.increment()) {
            self.set_bank(color, (bank + increment).min(TimeControl::CEILING));
        }
    }

    /// For the moves from `ply` on, which are being taken back. The time that they took stays spent.
    pub(super) fn take_back_increments(&mut self, ply: usize) {
        for ply in ply..self.moves().len() {
            let color = self.game.mover(ply);
            if let Some((bank, increment)) = self.bank(color).zip(self.header.time_control.increment()) {
                self.set_bank(color, bank.saturating_sub(increment).max(bank.min(LEAST_AFTER_TAKEBACK)));
            }
        }
    }

    fn set_bank(&mut self, color: Color, left: Duration) {
        self.status.turn.banks[color as usize] = Some(left.as_millis() as u64);
    }
}
