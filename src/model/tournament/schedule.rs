//! When a tournament starts, and when it comes round again.

use std::time::Duration;

use jiff::Span;
use serde::{Deserialize, Serialize};

use super::{Plan, Stage, Tournament};
use crate::model::{Time, Zone};

/// A tournament that nobody starts does so by itself after this long.
const LONGEST_OPEN: Duration = Duration::from_hours(30 * 24);
/// An edition's card is up for at least this long.
const SHORTEST_NOTICE: Duration = Duration::from_hours(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Schedule {
    pub starts_at: Time,
    /// The time from which its editions are counted, unless it waits to be started.
    pub first: Option<Time>,
    pub repeat: Option<Repeat>,
    pub edition: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Repeat {
    Weekly,
    Monthly,
}

/// One reading of when a tournament is to start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Start {
    pub at: Time,
    /// Monthly editions then keep to that weekday, and not to the day's number.
    pub names_weekday: bool,
}

impl Start {
    pub const fn at(at: Time) -> Self {
        Self {
            at,
            names_weekday: false,
        }
    }
}

impl Schedule {
    pub fn new(starts: Option<Time>, repeat: Option<Repeat>, now: Time) -> Self {
        Self {
            starts_at: starts.unwrap_or(now + LONGEST_OPEN),
            first: starts,
            repeat,
            edition: 1,
        }
    }
}

impl Tournament {
    /// The edition after this one. There is none if this was cancelled, or if nobody joined it.
    pub fn next_edition(&self, zone: &Zone, now: Time) -> Option<Plan> {
        if self.stage() == Stage::Cancelled || self.players.is_empty() {
            return None;
        }
        let schedule = self.plan.schedule;
        let repeat = schedule.repeat?;
        let first = schedule
            .first
            .or(self.progress.started_at)
            .unwrap_or(schedule.starts_at);
        let spans = (1..).map_while(|count: i64| match repeat {
            Repeat::Weekly => Span::new().try_weeks(count).ok(),
            Repeat::Monthly => Span::new().try_months(count).ok(),
        });
        // One that was started early has used up its date.
        let earliest =
            (now + SHORTEST_NOTICE).max(schedule.first.map_or(now, |_| schedule.starts_at));
        let starts_at = spans
            .map_while(|span| {
                Some(Time::from(
                    zone.local(first).checked_add(span).ok()?.timestamp(),
                ))
            })
            .find(|&at| at > earliest)?;
        let schedule = Schedule {
            starts_at,
            first: Some(first),
            edition: schedule.edition + 1,
            ..schedule
        };
        Some(Plan {
            schedule,
            ..self.plan.clone()
        })
    }
}
