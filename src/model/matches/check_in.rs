//! A fast game that the players did not start themselves waits for both to say that they are here.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Ending, Match, Void};
use crate::model::{Jobs, MessageId, Time};
use crate::rules::Color;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct CheckIn {
    here: [bool; 2],
    waited_out: bool,
}

impl Match {
    pub const CHECK_IN_WAIT: Duration = Duration::from_mins(5);

    /// While it does, its timer is that of the wait.
    pub fn awaits_check_in(&self) -> bool {
        self.is_running() && self.status.turn.check_in.is_some_and(|it| !it.waited_out && it.here != [true; 2])
    }

    pub fn is_here(&self, color: Color) -> bool {
        self.status.turn.check_in.is_none_or(|check_in| check_in.here[color as usize])
    }

    /// `None` if nobody is waiting to hear it.
    pub fn check_in(&mut self, color: Color, now: Time) -> Option<Jobs> {
        if self.is_here(color) || !self.is_running() {
            return None;
        }
        let was_waiting = self.awaits_check_in();
        self.note_action(color, now);
        Some(if was_waiting && !self.awaits_check_in() { self.begin_play() } else { Jobs::NONE })
    }

    /// Whoever acts is here.
    pub(super) fn note_action(&mut self, color: Color, now: Time) {
        self.status.turn.acted_at[color as usize] = now;
        if let Some(check_in) = &mut self.status.turn.check_in {
            check_in.here[color as usize] = true;
        }
    }

    /// A tournament cannot wait for ever, so its clock starts. Any other game is called off.
    pub(super) fn stop_waiting(&mut self, now: Time) -> Jobs {
        if self.tournament().is_none() {
            return self.void(Void::NoShow, now);
        }
        if let Some(check_in) = &mut self.status.turn.check_in {
            check_in.waited_out = true;
        }
        self.begin_play()
    }

    fn begin_play(&mut self) -> Jobs {
        self.begin_turn(MessageId::default());
        self.turn_job().into()
    }

    /// Whether the game came to nothing because `color` gave it up or never came.
    pub fn was_left_by(&self, color: Color) -> bool {
        match self.ending() {
            Some(Ending::Void(Void::EarlyTimeout)) => color == self.to_move() || !self.is_here(color),
            Some(Ending::Void(Void::EarlyResignation)) => self.status.turn.resigned[color as usize],
            _ => false,
        }
    }
}
