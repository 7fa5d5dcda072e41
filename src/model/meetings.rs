//! The daily limits on what counts between one pair of members.

use std::collections::HashMap;

use super::{GameId, MemberId, Tally, Time, Victory, Win};
use crate::rules::{ByColor, Color};

/// Games in one day between one pair that are rated. More would pay for farming a second account.
pub const MOST_RATED_GAMES: u32 = 3;
/// Resignations and timeouts in one day between one pair that count.
pub const MOST_FORFEITS: u32 = 3;

/// A win between two members, unless a moderator has struck it.
pub struct GameResult {
    pub id: GameId,
    pub members: ByColor<MemberId>,
    /// For a member who has been forgotten: the lowest id under which the same person could have come back.
    pub returns_from: ByColor<Option<MemberId>>,
    pub win: Win,
    pub at: Time,
    /// Until then it counts towards the limits, whatever becomes of the server's zone.
    pub day_ends: Time,
    pub tally: Tally,
}

/// Recent counted games, by member.
#[derive(Default)]
pub struct Meetings(HashMap<MemberId, Vec<Meeting>>);

struct Meeting {
    opponent: MemberId,
    opponent_returns_from: Option<MemberId>,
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
        for color in Color::BOTH {
            let opponent = game.members[!color];
            let opponent_returns_from = game.returns_from[!color];
            self.0
                .entry(game.members[color])
                .or_default()
                .push(Meeting {
                    opponent,
                    opponent_returns_from,
                    by: game.win.by,
                    day_ends: game.day_ends,
                });
        }
    }

    pub fn drop_ended(&mut self, now: Time) {
        self.0.retain(|_, meetings| {
            meetings.retain(|meeting| meeting.day_ends > now);
            !meetings.is_empty()
        });
    }

    /// What one more win between `members` is worth.
    ///
    /// Nothing links a forgotten member to their return, so any member who came later is taken for them.
    pub fn worth(
        &self,
        ByColor { dark, light }: ByColor<MemberId>,
        by: Victory,
        at: Time,
    ) -> Worth {
        let of = |member| {
            self.0
                .get(&member)
                .into_iter()
                .flatten()
                .filter(|meeting| meeting.day_ends > at)
        };
        let may_be = |meeting: &Meeting, member| {
            meeting
                .opponent_returns_from
                .is_some_and(|first| member >= first)
        };
        let darks = of(dark).filter(|meeting| meeting.opponent == light || may_be(meeting, light));
        let earlier: Vec<_> = darks
            .chain(of(light).filter(|meeting| may_be(meeting, dark)))
            .collect();
        let forfeits = earlier
            .iter()
            .filter(|meeting| meeting.by != Victory::LastJump)
            .count();
        if by != Victory::LastJump && forfeits >= MOST_FORFEITS as usize {
            Worth::Nothing
        } else if earlier.len() >= MOST_RATED_GAMES as usize {
            Worth::Unrated
        } else {
            Worth::Rated
        }
    }
}
