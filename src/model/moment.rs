//! A moment to come, as people type one: `in 2h`, `friday 7pm`, `8 jan 19:30` or `2027-01-08 19:30`.

use jiff::civil::{self, Date};

use super::time_control::read_span;
use super::{Time, Zone};

const WEEKDAYS: [&str; 7] = [
    "monday",
    "tuesday",
    "wednesday",
    "thursday",
    "friday",
    "saturday",
    "sunday",
];
const MONTHS: [&str; 12] = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];
const FILLERS: [&str; 5] = ["at", "on", "this", "the", "of"];
const DAYS_AHEAD: usize = 366;

/// The first such moment after `now`, within a year.
pub fn read_moment(text: &str, now: Time, zone: &Zone) -> Option<Time> {
    let text = text.trim().to_lowercase();
    let moment = if let Some(stamp) = text.strip_prefix("<t:") {
        Time(
            stamp
                .split([':', '>'])
                .next()?
                .parse::<i64>()
                .ok()?
                .checked_mul(1_000)?,
        )
    } else if let Some(span) = text.strip_prefix("in ") {
        Time(
            now.0.checked_add(
                read_span(&span.replace("an ", "1").replace("a ", "1"))?
                    .as_millis()
                    .try_into()
                    .ok()?,
            )?,
        )
    } else {
        day_and_time(&text, now, zone)?
    };
    (now < moment && moment < Time::of_day(now.day() + DAYS_AHEAD as i64)).then_some(moment)
}

fn day_and_time(text: &str, now: Time, zone: &Zone) -> Option<Time> {
    let text = text
        .replace(".m.", "m")
        .replace(',', " ")
        .replace(" am", "am")
        .replace(" pm", "pm");
    let words = text
        .split_whitespace()
        .filter(|word| !FILLERS.contains(word));
    let (times, days): (Vec<_>, Vec<_>) = words.partition(|word| time_of_day(word).is_some());
    let [time] = times[..] else { return None };
    let time = time_of_day(time)?;
    let local = zone.local(now);
    let dates =
        std::iter::successors(Some(local.date()), |date| date.tomorrow().ok()).take(DAYS_AHEAD);
    let fitting = dates
        .enumerate()
        .filter(|&(ahead, date)| days.iter().all(|word| describes(word, date, ahead)));
    let moments = fitting.filter_map(|(_, date)| {
        date.to_datetime(time)
            .to_zoned_datetime(local.time_zone().clone())
            .ok()
    });
    moments
        .map(|moment| moment.timestamp().into())
        .find(|&moment| moment > now)
}

/// A bare number is no time: nobody can tell whether 7 is in the morning.
fn time_of_day(word: &str) -> Option<civil::Time> {
    let (clock, offset) = match word {
        "noon" => ("12:00", None),
        "midnight" => ("23:59", None),
        _ => [("am", 0), ("pm", 12)]
            .into_iter()
            .find_map(|(half, offset)| Some((word.strip_suffix(half)?, Some(offset))))
            .unwrap_or((word, None)),
    };
    let (hour, minute) = clock
        .split_once([':', '.', 'h'])
        .or(offset.map(|_| (clock, "")))?;
    let hour: i8 = hour.parse().ok()?;
    let minute: i8 = if minute.is_empty() {
        0
    } else {
        minute.parse().ok()?
    };
    let hour = offset.map_or(Some(hour), |offset| {
        (1..=12).contains(&hour).then_some(hour % 12 + offset)
    })?;
    civil::Time::new(hour, minute, 0, 0).ok()
}

/// Whether `word` is true of `date`, which is so many days `ahead`.
fn describes(word: &str, date: Date, ahead: usize) -> bool {
    let abbreviates = |name: &str| word.len() >= 3 && name.starts_with(word.trim_end_matches('.'));
    let number = word
        .trim_end_matches(|letter: char| "stndrh".contains(letter))
        .parse::<i16>();
    match word {
        "today" | "tonight" => ahead == 0,
        "tomorrow" => ahead == 1,
        "next" => ahead > 0,
        _ => {
            abbreviates(WEEKDAYS[date.weekday().to_monday_zero_offset() as usize])
                || abbreviates(MONTHS[date.month() as usize - 1])
                || number
                    .is_ok_and(|number| number == i16::from(date.day()) || number == date.year())
                || word == date.to_string()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A Friday, at noon in Berlin, two days before summer time begins.
    fn read(text: &str) -> Option<String> {
        let now = "2027-03-26T11:00Z".parse::<jiff::Timestamp>().unwrap();
        let zone = Zone::read("Berlin").unwrap();
        Some(
            zone.local(read_moment(text, now.into(), &zone)?)
                .strftime("%m-%d %H:%M")
                .to_string(),
        )
    }

    #[test]
    fn moments_are_read_as_people_mean_them() {
        for (typed, meant) in [
            ("in 2h", "03-26 14:00"),
            ("in an hour", "03-26 13:00"),
            ("in 1h30", "03-26 13:30"),
            ("Friday 7pm", "03-26 19:00"),
            ("friday 9am", "04-02 09:00"),
            ("next fri at 7:30 p.m.", "04-02 19:30"),
            ("sunday 19:00", "03-28 19:00"),
            ("tomorrow noon", "03-27 12:00"),
            ("12am", "03-27 00:00"),
            ("tonight 20h", "03-26 20:00"),
            ("April 3rd, 6.15pm", "04-03 18:15"),
            ("2027-12-24 18:00", "12-24 18:00"),
            ("<t:1806080400:F>", "03-26 18:00"),
        ] {
            assert_eq!(read(typed).as_deref(), Some(meant), "{typed}");
        }
        for typed in [
            "",
            "friday",
            "friday 7",
            "today 9am",
            "13pm",
            "25:00",
            "30 feb 7pm",
            "in 2 years",
            "3/4 7pm",
        ] {
            assert_eq!(read(typed), None, "{typed}");
        }
    }

    #[test]
    fn no_text_panics() {
        let mut rng = fastrand::Rng::with_seed(1);
        let pieces = [
            "in ",
            "<t:",
            "9999999999",
            "-",
            "7",
            "127",
            "pm",
            ":",
            " ",
            "fri",
            "y",
            "...",
            "é",
        ];
        let typed = |_| {
            (0..rng.usize(..6))
                .filter_map(|_| rng.choice(pieces))
                .collect::<String>()
        };
        assert!(
            (0..3_000)
                .map(typed)
                .filter_map(|typed| read(&typed))
                .count()
                > 0
        );
    }
}
