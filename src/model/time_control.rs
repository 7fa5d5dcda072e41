//! How much time the players have. Members know it as the `clock` option.

use std::fmt;
use std::time::Duration;

const SHORTEST_MOVE: Duration = Duration::from_secs(15);
const SMALLEST_BANK: Duration = Duration::from_secs(30);
/// With less than this for a move, both players have to be present.
const SLOW_MOVE: Duration = Duration::from_hours(1);
const TYPICAL_MOVES: u32 = 20;

/// In whole seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeControl {
    time: Duration,
    increment: Option<Duration>,
}

impl TimeControl {
    /// For a move, for a bank and for an increment. No bank grows beyond it.
    pub const CEILING: Duration = Duration::from_hours(14 * 24);
    pub const LONGEST: Self = Self {
        time: Self::CEILING,
        increment: None,
    };
    pub(super) const DEFAULT: Self = Self {
        time: Duration::from_hours(24),
        increment: None,
    };

    /// `time` is for each move, or with an `increment` for the whole game.
    pub fn new(time: Duration, increment: Option<Duration>) -> Option<Self> {
        let whole = |span: Duration| Duration::from_secs(span.as_secs());
        let least = if increment.is_some() {
            SMALLEST_BANK
        } else {
            SHORTEST_MOVE
        };
        ((least..=Self::CEILING).contains(&time) && increment <= Some(Self::CEILING)).then(|| {
            Self {
                time: whole(time),
                increment: increment.map(whole),
            }
        })
    }

    /// Reads `15s`, `2 days`, `1h30`, `1,5h`, `5+3`, `10m+5s` or `none`.
    pub fn read(text: &str) -> Option<Self> {
        let text = text.trim().to_lowercase();
        let part = |text: &str, unit: &str| {
            read_span(text).or_else(|| read_span(&format!("{text}{unit}")))
        };
        match text.split_once(['+', '|']) {
            _ if text == "none" => Some(Self::LONGEST),
            Some((bank, increment)) => Self::new(part(bank, "m")?, Some(part(increment, "s")?)),
            None => Self::new(read_span(&text)?, None),
        }
    }

    pub const fn time(self) -> Duration {
        self.time
    }

    /// Present if [`time`](Self::time) is a bank.
    pub const fn increment(self) -> Option<Duration> {
        self.increment
    }

    pub fn is_fast(self) -> bool {
        self.increment.map_or(self.time, |increment| {
            self.time.min(self.time / TYPICAL_MOVES + increment)
        }) < SLOW_MOVE
    }

    /// What one tap gives the opponent.
    pub fn gift(self) -> Duration {
        if self.is_fast() {
            Duration::from_mins(1)
        } else {
            Duration::from_hours(24)
        }
    }

    /// How long an offer to play stays open. With a fast clock, its author has to be there when it is taken up.
    pub fn offer_lasts(self) -> Duration {
        if self.is_fast() {
            Duration::from_mins(15)
        } else {
            Duration::from_hours(24)
        }
    }
}

/// What [`TimeControl::read`] reads back.
impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}s", self.time.as_secs())?;
        self.increment
            .map_or(Ok(()), |increment| write!(f, "+{}s", increment.as_secs()))
    }
}

/// A length of time in lower case. A last number without a unit has the next smaller one, as in `1h30`.
pub fn read_span(text: &str) -> Option<Duration> {
    // humantime panics on a sum near the largest number of seconds, which so short a text cannot reach.
    let mut numbers = text.split(|character: char| !character.is_ascii_digit() && character != ' ');
    if text.len() > 60 || numbers.any(|number| number.trim().len() > 10) {
        return None;
    }
    let decimal = |(at, character): (usize, char)| match character {
        ',' if text[at + 1..].starts_with(|next: char| next.is_ascii_digit()) => '.',
        ',' => ' ',
        other => other,
    };
    let text: String = text.char_indices().map(decimal).collect();
    let before_number = text
        .trim_end()
        .strip_suffix(|last: char| last.is_ascii_digit());
    let last_unit = before_number.and_then(|text| {
        text.rsplit(|character: char| !character.is_alphabetic())
            .find(|word| !word.is_empty())
    });
    let unit = match last_unit.and_then(|unit| unit.chars().next()) {
        Some('d') => "h",
        Some('h') => "m",
        Some('m') => "s",
        _ => "",
    };
    humantime::parse_duration(&format!("{}{unit}", text.trim())).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clocks_are_read_as_people_mean_them() {
        for (typed, meant) in [
            ("5m", "300s"),
            ("5+3", "300s+3s"),
            ("5 + 0", "300s+0s"),
            ("5|3", "300s+3s"),
            ("0.5+1", "30s+1s"),
            ("10M+5S", "600s+5s"),
            ("3d+1d", "259200s+86400s"),
            ("1h30", "5400s"),
            ("1h 30", "5400s"),
            ("1,5h", "5400s"),
            ("1h30+30", "5400s+30s"),
            ("2m30", "150s"),
            ("None", "1209600s"),
        ] {
            assert_eq!(
                TimeControl::read(typed)
                    .map(|control| control.to_string())
                    .as_deref(),
                Some(meant),
                "{typed}"
            );
        }
        for typed in [
            "", "5", "+", "5+", "+3", "14s", "29s+5", "15d+0", "5+15d", "5+3+1", "-5+3", "soon",
        ] {
            assert_eq!(TimeControl::read(typed), None, "{typed}");
        }
    }

    #[test]
    fn whatever_is_read_is_written_back_the_same() {
        let mut rng = fastrand::Rng::with_seed(1);
        let pieces = [
            "1",
            "30",
            "999999999",
            "0",
            "+",
            ",",
            ".",
            " ",
            "h",
            "m",
            "s",
            "d",
            "y",
            "é",
        ];
        for _ in 0..20_000 {
            let typed: String = (0..rng.usize(..8))
                .filter_map(|_| rng.choice(pieces))
                .collect();
            let control = TimeControl::read(&typed);
            assert_eq!(
                control.and_then(|control| TimeControl::read(&control.to_string())),
                control,
                "{typed}"
            );
        }
    }
}
