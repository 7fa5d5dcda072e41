//! Who is paying attention. A fast game that the players did not start themselves waits for both to check in.

use serde::{Deserialize, Serialize};

use super::{Match, NewMatch, Next, Origin};
use crate::model::{Jobs, MessageId, Time, Victory, Void, Win};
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
}

impl Attendance {
    pub(super) fn at_start(new: &NewMatch) -> Self {
        let needs_no_ping = |color| match new.origin {
            Origin::Challenge | Origin::Computer => new.asker == Some(color),
            // The tournament has only just pinged both.
            Origin::Tournament(_) => true,
            Origin::Seek => false,
        };
        // A slow game waits for nobody, but its tournament wants to know who has come.
        let checks_in = match new.origin {
            Origin::Seek => new.terms.time_control.is_fast(),
            Origin::Tournament(_) => true,
            Origin::Challenge | Origin::Computer => false,
        };
        Self {
            acted_at: ByColor::from_fn(|color| {
                if needs_no_ping(color) {
                    new.at
                } else {
                    Time::default()
                }
            }),
            check_in: checks_in.then(CheckIn::default),
        }
    }

    pub fn acted_at(&self, color: Color) -> Time {
        self.acted_at[color]
    }
}

impl Match {
    pub fn awaits_check_in(&self) -> bool {
        let are_both_here = Color::BOTH.into_iter().all(|color| self.is_here(color));
        self.is_running() && self.clock.control().is_fast() && !are_both_here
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

    pub fn is_here(&self, color: Color) -> bool {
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

    /// In a tournament, whoever came wins. Any other game is called off.
    pub(super) fn stop_waiting(&self) -> Next {
        match Color::BOTH.into_iter().find(|&color| self.is_here(color)) {
            Some(winner) if self.tournament().is_some() => {
                Next::Win(Win::new(winner, Victory::NoShow))
            }
            _ => Next::Void(Void::NoShow),
        }
    }

    fn begin_play(&mut self) -> Jobs {
        self.begin_turn(MessageId::default());
        self.turn_jobs()
    }
}
