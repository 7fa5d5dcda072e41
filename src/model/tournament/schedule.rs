//! When a tournament starts, and when it comes round again.

use std::time::Duration;

use jiff::Span;
use serde::{Deserialize, Serialize};

use super::{Announcements, Plan, Stage, Tournament};
use crate::model::{Announcement, Time, Zone};

/// How long before a set start its entrants are reminded.
const REMINDER: Duration = Duration::from_mins(15);

/// A tournament that nobody starts does so by itself after this long.
const LONGEST_OPEN: Duration = Duration::from_hours(30 * 24);
const LONGEST_NIGHT: Duration = Duration::from_hours(3 * 24);
/// An edition's card is up for at least this long.
const SHORTEST_NOTICE: Duration = Duration::from_hours(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Schedule {
    pub starts_at: Time,
    /// The time from which its editions are counted, unless it waits to be started.
    pub first: Option<Time>,
    pub repeat: Option<Repeat>,
    pub edition: u32,
    /// Whether monthly editions keep to a weekday, such as the second Saturday.
    pub by_weekday: bool,
    /// How many editions before this one, in a row, nobody joined.
    pub empty_editions: u32,
    /// Until its entrants have been reminded.
    pub remind_at: Option<Time>,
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
    pub fn new(start: Option<Start>, repeat: Option<Repeat>, now: Time) -> Self {
        let mut schedule = Self {
            starts_at: now + LONGEST_OPEN,
            first: None,
            repeat,
            edition: 1,
            by_weekday: false,
            empty_editions: 0,
            remind_at: None,
        };
        if let Some(start) = start {
            schedule.set_start(start, now);
        }
        schedule
    }

    /// Later editions are counted from it.
    pub(super) fn set_start(&mut self, start: Start, now: Time) {
        self.starts_at = start.at;
        self.first = Some(start.at);
        self.by_weekday = start.names_weekday;
        self.remind_at = Some(reminder(start.at, now));
    }

    /// The start of the edition that is `count` after the one at `first`.
    fn later(&self, first: Time, count: i64, zone: &Zone) -> Option<Time> {
        let first = zone.local(first).datetime();
        let date = match self.repeat? {
            Repeat::Weekly => first
                .date()
                .checked_add(Span::new().try_weeks(count).ok()?)
                .ok()?,
            Repeat::Monthly => {
                let date = first
                    .date()
                    .checked_add(Span::new().try_months(count).ok()?)
                    .ok()?;
                // Not every month has a fifth Saturday, so that means the last.
                let nth = if first.day() > 28 {
                    -1
                } else {
                    (first.day() + 6) / 7
                };
                if self.by_weekday {
                    date.nth_weekday_of_month(nth, first.weekday()).ok()?
                } else {
                    date
                }
            }
        };
        zone.moment(date.to_datetime(first.time()))
    }
}

/// At short notice it comes halfway.
fn reminder(starts_at: Time, now: Time) -> Time {
    starts_at - REMINDER.min(starts_at.since(now) / 2)
}

impl Tournament {
    /// In a row, that end a series.
    pub const MOST_EMPTY_EDITIONS: u32 = 3;

    pub fn remind(&mut self, now: Time) -> Announcements {
        let is_due = self
            .plan
            .schedule
            .remind_at
            .take_if(|at| *at <= now)
            .is_some();
        if is_due && self.stage() == Stage::Open && !self.is_due_to_start(now) {
            vec![Announcement::Reminder(self.id)]
        } else {
            Vec::new()
        }
    }

    /// When it next has something to do unasked.
    pub fn wake_at(&self) -> Option<Time> {
        let schedule = self.plan.schedule;
        match self.stage() {
            Stage::Open => Some(schedule.remind_at.unwrap_or(schedule.starts_at)),
            Stage::Running => self.progress.next_round_at.or(self.series_goes_on_at()),
            _ => None,
        }
    }

    /// A night on real boards ends only with its last result, which may be forgotten.
    fn series_goes_on_at(&self) -> Option<Time> {
        let waits = self.plan.over_the_board
            && self.plan.schedule.repeat.is_some()
            && !self.progress.is_continued;
        Some(self.progress.started_at.filter(|_| waits)? + LONGEST_NIGHT)
    }

    pub fn is_holding_up_its_series(&self, now: Time) -> bool {
        self.stage() == Stage::Running && self.series_goes_on_at().is_some_and(|at| at <= now)
    }

    fn empty_editions(&self) -> u32 {
        if self.players.is_empty() {
            self.plan.schedule.empty_editions + 1
        } else {
            0
        }
    }

    pub fn ends_its_series(&self) -> bool {
        self.plan.schedule.repeat.is_some() && self.empty_editions() >= Self::MOST_EMPTY_EDITIONS
    }

    /// The edition after this one, which has just ended. A correction can make it end again, but that gives no other.
    pub fn next_edition(&mut self, zone: &Zone, now: Time) -> Option<Plan> {
        let was_continued = std::mem::replace(&mut self.progress.is_continued, true);
        if was_continued || self.stage() == Stage::Cancelled || self.ends_its_series() {
            return None;
        }
        let schedule = self.plan.schedule;
        let first = schedule
            .first
            .or(self.progress.started_at)
            .unwrap_or(schedule.starts_at);
        // One that was started early has used up its date.
        let earliest =
            (now + SHORTEST_NOTICE).max(schedule.first.map_or(now, |_| schedule.starts_at));
        let starts_at = (1..)
            .map_while(|count| schedule.later(first, count, zone))
            .find(|&at| at > earliest)?;
        let schedule = Schedule {
            starts_at,
            first: Some(first),
            edition: schedule.edition + 1,
            empty_editions: self.empty_editions(),
            remind_at: Some(reminder(starts_at, now)),
            ..schedule
        };
        Some(Plan {
            schedule,
            ..self.plan.clone()
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_monthly_edition_keeps_to_the_weekday_that_was_named() {
        let zone = Zone::named("Europe/Berlin").unwrap();
        for (first, names_weekday, later) in [
            ("2027-01-09T19:00", true, "02-13 19, 03-13 19, 04-10 19"),
            ("2027-01-30T19:00", true, "02-27 19, 03-27 19, 04-24 19"),
            ("2027-01-30T19:00", false, "02-28 19, 03-30 19, 04-30 19"),
        ] {
            let at = zone.moment(first.parse().unwrap()).unwrap();
            let schedule = Schedule::new(
                Some(Start { at, names_weekday }),
                Some(Repeat::Monthly),
                Time(0),
            );
            let edition = |count| {
                zone.local(schedule.later(at, count, &zone).unwrap())
                    .strftime("%m-%d %H")
                    .to_string()
            };
            assert_eq!([1, 2, 3].map(edition).join(", "), later);
        }
    }
}
