//! The daily limits on what counts between one pair of members.

use std::collections::HashMap;
use std::time::Duration;

use super::{GameId, MemberId, Tally, Time, Victory, Win};
use crate::rules::ByColor;

/// Games in one day between one pair that are rated. More would pay for farming a second account.
pub const MOST_RATED_GAMES: u32 = 3;
/// Resignations and timeouts in one day between one pair that count.
pub const MOST_FORFEITS: u32 = 3;

/// With the end of summer time.
pub const LONGEST_DAY: Duration = Duration::from_hours(26);

/// A win between two members, unless a moderator has struck it.
pub struct GameResult {
    pub id: GameId,
    pub members: ByColor<MemberId>,
    /// The games that the pair had played that day before one of them was forgotten.
    pub carried: Earlier,
    pub win: Win,
    pub at: Time,
    /// Until then it counts towards the limits, whatever becomes of the server's zone.
    pub day_ends: Time,
    pub tally: Tally,
}

/// A pair's counted games so far on one day.
#[derive(Clone, Copy, Debug, Default)]
pub struct Earlier {
    pub games: u32,
    pub forfeits: u32,
}

/// Recent counted games, by pair.
#[derive(Default)]
pub struct Meetings(HashMap<[MemberId; 2], Vec<Meeting>>);

struct Meeting {
    by: Victory,
    day_ends: Time,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Worth {
    Rated,
    Unrated,
    Nothing,
}

impl Meetings {
    pub fn add(&mut self, game: &GameResult) {
        let meeting = Meeting {
            by: game.win.by,
            day_ends: game.day_ends,
        };
        self.0.entry(pair(game.members)).or_default().push(meeting);
    }

    pub fn drop_ended(&mut self, now: Time) {
        self.0.retain(|_, meetings| {
            meetings.retain(|meeting| meeting.day_ends > now);
            !meetings.is_empty()
        });
    }

    /// The games of `members` whose day has not ended `at` that time, on top of those `carried`.
    pub fn earlier(&self, members: ByColor<MemberId>, at: Time, carried: Earlier) -> Earlier {
        let mut earlier = carried;
        for meeting in self.0.get(&pair(members)).into_iter().flatten() {
            if meeting.day_ends > at {
                earlier.games += 1;
                earlier.forfeits += u32::from(meeting.by.is_forfeit());
            }
        }
        earlier
    }
}

impl Earlier {
    /// What one more win is worth.
    pub fn worth(self, by: Victory) -> Worth {
        if by.is_forfeit() && self.forfeits >= MOST_FORFEITS {
            Worth::Nothing
        } else if self.games >= MOST_RATED_GAMES {
            Worth::Unrated
        } else {
            Worth::Rated
        }
    }
}

fn pair(ByColor { dark, light }: ByColor<MemberId>) -> [MemberId; 2] {
    [dark.min(light), dark.max(light)]
}
