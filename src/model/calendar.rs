//! A server's days, weeks, months and seasons.

use serde::{Deserialize, Serialize};

use super::zone::day_number;
use super::{Time, Zone, fold};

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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Period {
    #[default]
    All,
    Month,
    Week,
    Season(usize),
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
            .position(|season| fold(&season.name) == fold(name))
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
