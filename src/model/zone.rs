//! Time zones, and the names that people give them.

use jiff::ZonedDateTime;
use jiff::civil::{Date, DateTime};
use jiff::tz::{self, Offset, TimeZone};

use super::{Time, fold};

/// What people mean by these is a place, with its summer time. The IANA database has few of them, and those without.
const NICKNAMES: [(&str, &[&str]); 22] = [
    ("hawaii hst", &["Pacific/Honolulu"]),
    ("alaska akst akdt", &["America/Anchorage"]),
    ("pacific pt pst pdt", &["America/Los_Angeles"]),
    ("mountain mt mst mdt", &["America/Denver"]),
    ("central ct cdt", &["America/Chicago"]),
    ("cst", &["America/Chicago", "Asia/Shanghai"]),
    ("eastern et est edt", &["America/New_York"]),
    (
        "ast",
        &["America/Halifax", "America/Puerto_Rico", "Asia/Riyadh"],
    ),
    ("brt brasilia", &["America/Sao_Paulo"]),
    ("bst uk", &["Europe/London"]),
    ("wet", &["Europe/Lisbon"]),
    ("cet cest mez mesz germany deutschland", &["Europe/Berlin"]),
    ("france", &["Europe/Paris"]),
    ("spain espana", &["Europe/Madrid"]),
    ("eet eest", &["Europe/Athens"]),
    ("msk", &["Europe/Moscow"]),
    ("ist", &["Asia/Kolkata", "Europe/Dublin", "Asia/Jerusalem"]),
    ("india", &["Asia/Kolkata"]),
    ("jst japan 日本 東京", &["Asia/Tokyo"]),
    ("kst", &["Asia/Seoul"]),
    ("aest aedt", &["Australia/Sydney", "Australia/Brisbane"]),
    ("nzst nzdt", &["Pacific/Auckland"]),
];
const FURTHEST_HOURS: i32 = 14;

/// An IANA time zone, or a fixed distance from UTC.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Zone(TimeZone);

/// A date, as whole days since 1970, and the moment at which it ends.
#[derive(Clone, Copy, Debug)]
pub struct Day {
    pub number: i64,
    pub ends: Time,
}

impl Default for Zone {
    fn default() -> Self {
        Self(TimeZone::UTC)
    }
}

impl Zone {
    /// By exactly its [`name`](Self::name).
    pub fn named(name: &str) -> Option<Self> {
        let listed = TimeZone::get(name)
            .ok()
            .filter(|zone| zone.iana_name().is_some());
        listed.map(Self).or_else(|| Self::at_offset(&fold(name)))
    }

    /// Every zone that `text` may mean: by an offset, an abbreviation, a name or a city.
    pub fn readings(text: &str) -> Vec<Self> {
        let text = fold(text).replace('−', "-");
        // IANA's own `GMT+2` has the opposite sign of everyone else's.
        if let Some(zone) = Self::at_offset(&text) {
            return vec![zone];
        }
        if let Some((_, zones)) = NICKNAMES
            .iter()
            .find(|(names, _)| names.split(' ').any(|name| name == text))
        {
            return zones.iter().copied().filter_map(Self::named).collect();
        }
        let name = text.replace(' ', "_");
        let is_its_city = |zone: &String| {
            zone.rsplit('/')
                .next()
                .is_some_and(|city| city.eq_ignore_ascii_case(&name))
        };
        let by_city = || Self::named(&Self::names().find(is_its_city)?);
        Self::named(&name).or_else(by_city).into_iter().collect()
    }

    /// Such as `utc+2`, `gmt -10` or `+5:30`.
    fn at_offset(text: &str) -> Option<Self> {
        let text = text.replace(' ', "");
        let text = text.trim_start_matches("utc").trim_start_matches("gmt");
        let (sign, digits) = match text.split_at_checked(1)? {
            ("+", digits) => (1, digits),
            ("-", digits) => (-1, digits),
            _ => return None,
        };
        let (hours, minutes) = match digits.split_once(':') {
            Some(parts) => parts,
            None if digits.len() == 4 => digits.split_at_checked(2)?,
            None => (digits, "0"),
        };
        let hours = i32::from(hours.parse::<u8>().ok()?);
        let minutes = i32::from(minutes.parse::<u8>().ok()?);
        if hours > FURTHEST_HOURS || minutes >= 60 {
            return None;
        }
        let offset = Offset::from_seconds(sign * (hours * 3_600 + minutes * 60)).ok()?;
        Some(Self(TimeZone::fixed(offset)))
    }

    /// Of places. The rest are offsets, with signs that mislead.
    pub fn names() -> impl Iterator<Item = String> {
        let names = tz::db().available().map(|name| name.to_string());
        names.filter(|name| name.contains('/') && !name.starts_with("Etc/"))
    }

    pub fn name(&self) -> String {
        match self.0.iana_name() {
            Some(name) => name.to_owned(),
            None => format!("UTC{}", self.local(Time(0)).offset()),
        }
    }

    pub fn local(&self, time: Time) -> ZonedDateTime {
        time.timestamp().to_zoned_datetime(self.0.clone())
    }

    /// When the clocks here show `local`.
    pub fn moment(&self, local: DateTime) -> Option<Time> {
        Some(self.0.to_timestamp(local).ok()?.into())
    }

    pub fn day(&self, time: Time) -> Day {
        let date = self.local(time).date();
        let midnight = date
            .tomorrow()
            .ok()
            .and_then(|date| self.moment(date.into()));
        Day {
            number: day_number(date),
            ends: midnight.unwrap_or(time),
        }
    }
}

pub(super) fn day_number(date: Date) -> i64 {
    date.duration_since(Time(0).date()).as_hours() / 24
}

#[cfg(test)]
mod tests {
    use jiff::Timestamp;

    use super::*;

    #[test]
    fn zones_are_read_as_people_mean_them() {
        for (typed, meant) in [
            ("GMT+2", "UTC+02"),
            ("UTC +2", "UTC+02"),
            ("GMT-10", "UTC-10"),
            ("ｕｔｃ＋５：３０", "UTC+05:30"),
            ("-0300", "UTC-03"),
            ("utc", "UTC"),
            ("EST", "America/New_York"),
            ("PST", "America/Los_Angeles"),
            ("JST", "Asia/Tokyo"),
            ("IST", "Asia/Kolkata Europe/Dublin Asia/Jerusalem"),
            ("Hawaiʻi", "Pacific/Honolulu"),
            ("São Paulo", "America/Sao_Paulo"),
            ("america/new york", "America/New_York"),
            ("Etc/GMT+2", "Etc/GMT+2"),
            ("GMT+15", ""),
            ("Mars/Olympus", ""),
            ("", ""),
            ("../../etc/passwd", ""),
            ("Etc/Unknown", ""),
        ] {
            let zones = Zone::readings(typed);
            assert_eq!(
                zones.iter().map(Zone::name).collect::<Vec<_>>().join(" "),
                meant,
                "{typed}"
            );
            assert!(
                zones
                    .iter()
                    .all(|zone| Zone::named(&zone.name()).as_ref() == Some(zone))
            );
        }
        assert_eq!(Zone::readings("GMT+2")[0].local(Time(0)).hour(), 2);
        assert!(
            NICKNAMES
                .iter()
                .flat_map(|(_, zones)| *zones)
                .all(|zone| Zone::named(zone).is_some())
        );
    }

    #[test]
    fn days_turn_at_local_midnight_through_summer_time() {
        let at = |text: &str| Time::from(text.parse::<Timestamp>().unwrap());
        for (zone, now, ends) in [
            ("Pacific/Honolulu", "2027-01-01T05:00Z", "2027-01-01T10:00Z"),
            ("Europe/Berlin", "2027-03-27T23:30Z", "2027-03-28T22:00Z"),
            ("America/New_York", "2027-11-07T04:30Z", "2027-11-08T05:00Z"),
            // Here summer time skipped midnight itself.
            (
                "America/Sao_Paulo",
                "2017-10-14T12:00Z",
                "2017-10-15T03:00Z",
            ),
        ] {
            let zone = Zone::named(zone).unwrap();
            let day = zone.day(at(now));
            assert_eq!(day.ends, at(ends));
            assert_eq!(
                [day.ends.0 - 1, day.ends.0].map(|ms| zone.day(Time(ms)).number),
                [day.number, day.number + 1]
            );
        }
    }
}
