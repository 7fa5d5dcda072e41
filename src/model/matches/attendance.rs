//! Who is paying attention. A fast game that the players did not start themselves waits for both to check in.

use serde::{Deserialize, Serialize};

use super::{Match, NewMatch, Next, Origin};
use crate::model::{Jobs, MessageId, Time, Void};
use crate::rules::{ByColor, Color};

/// It is stored as JSON.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Attendance {
    #[serde(with = "crate::model::pair")]
    acted_at: ByColor<Time>,
    check_in: Option<CheckIn>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct CheckIn {
    #[serde(with = "crate::model::pair")]
    here: ByColor<bool>,
    waited_out: bool,
}

impl Attendance {
    pub(super) fn at_start(new: &NewMatch) -> Self {
        let needs_no_ping = |color| match new.origin {
            Origin::Challenge | Origin::Computer => new.asker == Some(color),
            // The tournament has only just pinged both.
            Origin::Tournament(_) => true,
            Origin::Seek => false,
        };
        let was_paired = matches!(new.origin, Origin::Seek | Origin::Tournament(_));
        Self {
            acted_at: ByColor::from_fn(|color| {
                if needs_no_ping(color) {
                    new.at
                } else {
                    Time::default()
                }
            }),
            check_in: (was_paired && new.terms.time_control.is_fast()).then(CheckIn::default),
        }
    }

    pub fn acted_at(&self, color: Color) -> Time {
        self.acted_at[color]
    }
}

impl Match {
    pub fn awaits_check_in(&self) -> bool {
        let is_open = |check_in: CheckIn| {
            !(check_in.waited_out || (check_in.here.dark && check_in.here.light))
        };
        self.is_running() && self.status.attendance.check_in.is_some_and(is_open)
    }

    /// `None` if nobody is waiting to hear it.
    pub fn check_in(&mut self, color: Color, now: Time) -> Option<Jobs> {
        if self.is_here(color) || !self.is_running() {
            return None;
        }
        let was_waiting = self.awaits_check_in();
        self.note_action(color, now);
        Some(if was_waiting && !self.awaits_check_in() {
            self.begin_play()
        } else {
            Jobs::NONE
        })
    }

    pub(super) fn is_here(&self, color: Color) -> bool {
        self.status
            .attendance
            .check_in
            .is_none_or(|check_in| check_in.here[color])
    }

    /// Whoever acts is here.
    pub(super) fn note_action(&mut self, color: Color, now: Time) {
        self.status.attendance.acted_at[color] = now;
        if let Some(check_in) = &mut self.status.attendance.check_in {
            check_in.here[color] = true;
        }
    }

    /// A tournament cannot wait for ever, so its clock starts. Any other game is called off.
    pub(super) fn stop_waiting(&mut self) -> Next {
        if self.tournament().is_none() {
            return Next::Void(Void::NoShow);
        }
        if let Some(check_in) = &mut self.status.attendance.check_in {
            check_in.waited_out = true;
        }
        self.begin_play().into()
    }

    fn begin_play(&mut self) -> Jobs {
        self.begin_turn(MessageId::default());
        self.turn_jobs()
    }
}
