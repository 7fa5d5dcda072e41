//! A server's days, weeks, months and seasons.

use jiff::civil::Date;
use jiff::tz::{self, TimeZone};
use jiff::{Span, Timestamp, ZonedDateTime};
use serde::{Deserialize, Serialize};

use super::Time;

/// An IANA time zone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Zone(TimeZone);

#[derive(Clone, Debug, Default)]
pub struct Calendar {
    pub zone: Zone,
    /// Oldest first. A season's number is its place here, from 1.
    pub seasons: Vec<Season>,
}

#[derive(Clone, Debug)]
pub struct Season {
    pub name: String,
    pub started_at: Time,
}

/// A date, as whole days since 1970, and the moment at which it ends.
#[derive(Clone, Copy, Debug)]
pub struct Day {
    pub number: i64,
    pub ends: Time,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Period {
    #[default]
    All,
    Month,
    Week,
    Season(usize),
}

impl Default for Zone {
    fn default() -> Self {
        Self(TimeZone::UTC)
    }
}

impl Zone {
    /// By its name, or by that of its city alone.
    pub fn read(text: &str) -> Option<Self> {
        let name = text.trim().replace(' ', "_");
        let by_city = || {
            Self::names().find(|zone| {
                zone.rsplit('/')
                    .next()
                    .is_some_and(|city| city.eq_ignore_ascii_case(&name))
            })
        };
        let zone = TimeZone::get(&name)
            .ok()
            .or_else(|| TimeZone::get(&by_city()?).ok())?;
        zone.iana_name().is_some().then_some(Self(zone))
    }

    pub fn names() -> impl Iterator<Item = String> {
        tz::db().available().map(|name| name.to_string())
    }

    pub fn name(&self) -> &str {
        self.0.iana_name().unwrap_or("UTC")
    }

    pub fn local(&self, time: Time) -> ZonedDateTime {
        Timestamp::from_millisecond(time.0)
            .unwrap_or_default()
            .to_zoned_datetime(self.0.clone())
    }

    pub fn day(&self, time: Time) -> Day {
        let date = self.local(time).date();
        let midnight = date
            .tomorrow()
            .and_then(|date| date.to_zoned_datetime(self.0.clone()));
        Day {
            number: day_number(date),
            ends: midnight.map_or(time, |midnight| midnight.timestamp().into()),
        }
    }

    /// The same time of day, `span` later.
    pub(super) fn later(&self, time: Time, span: Span) -> Option<Time> {
        Some(self.local(time).checked_add(span).ok()?.timestamp().into())
    }
}

fn day_number(date: Date) -> i64 {
    date.duration_since(Time(0).date()).as_hours() / 24
}

impl Calendar {
    pub const MOST_SEASONS: usize = 500;
    /// The key of [`Period::All`].
    pub const ALL_TIME: &str = "all";

    /// The stored name of the period that holds `time`.
    pub fn key(&self, period: Period, time: Time) -> String {
        let date = || self.zone.local(time).date();
        match period {
            Period::All => Self::ALL_TIME.to_owned(),
            Period::Month => date().strftime("%Y-%m").to_string(),
            // Weeks are counted from the Monday three days before 1970 began.
            Period::Week => format!("w{}", (day_number(date()) + 3).div_euclid(7)),
            Period::Season(number) => format!("s{number}"),
        }
    }

    /// Of every period that holds `time`.
    pub fn keys(&self, time: Time) -> Vec<String> {
        let season = self.season_at(time).map(Period::Season);
        [Period::All, Period::Month, Period::Week]
            .into_iter()
            .chain(season)
            .map(|period| self.key(period, time))
            .collect()
    }

    /// The number of the season that holds `time`.
    pub fn season_at(&self, time: Time) -> Option<usize> {
        self.seasons
            .iter()
            .rposition(|season| season.started_at < time)
            .map(|index| index + 1)
    }

    pub fn season(&self, number: usize) -> Option<&Season> {
        self.seasons.get(number.checked_sub(1)?)
    }

    /// Its number, in whatever case the name is written.
    pub fn season_named(&self, name: &str) -> Option<usize> {
        self.seasons
            .iter()
            .position(|season| season.name.to_lowercase() == name.to_lowercase())
            .map(|index| index + 1)
    }

    /// By its name, or else by its number.
    pub fn season_called(&self, text: &str) -> Option<usize> {
        self.season_named(text).or_else(|| {
            text.parse()
                .ok()
                .filter(|&number| self.season(number).is_some())
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn days_turn_at_local_midnight_through_summer_time() {
        let at = |text: &str| Time::from(text.parse::<Timestamp>().unwrap());
        for (zone, now, ends) in [
            ("honolulu", "2027-01-01T05:00Z", "2027-01-01T10:00Z"),
            ("Europe/Berlin", "2027-03-27T23:30Z", "2027-03-28T22:00Z"),
            ("america/new york", "2027-11-07T04:30Z", "2027-11-08T05:00Z"),
            // Here summer time skipped midnight itself.
            (
                "America/Sao_Paulo",
                "2017-10-14T12:00Z",
                "2017-10-15T03:00Z",
            ),
        ] {
            let zone = Zone::read(zone).unwrap();
            let day = zone.day(at(now));
            assert_eq!(day.ends, at(ends));
            assert_eq!(
                [day.ends.0 - 1, day.ends.0].map(|ms| zone.day(Time(ms)).number),
                [day.number, day.number + 1]
            );
        }
        assert_eq!(
            ["Mars/Olympus", "", "../../etc/passwd", "Etc/Unknown"].map(Zone::read),
            [const { None }; 4]
        );
    }
}
