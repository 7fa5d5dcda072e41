//! What results do to the standings: wins, streaks and Glicko-2 ratings.

use std::collections::HashMap;

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period};

use super::meetings::{GameResult, Meetings, Worth};
use super::{GameId, MemberId, Period, RatingChange, Standing, StandingKey, Tally, Time, Win};
use crate::rules::{ByColor, Color};

/// Glickman's τ, at the value of his worked example.
const CONFIG: Glicko2Config = Glicko2Config { tau: 0.5, convergence_tolerance: 0.000_001 };

/// A rating after one rating period, given each opponent's rating and whether they were beaten.
pub fn rate(rating: Glicko2Rating, games: &[(Glicko2Rating, bool)]) -> Glicko2Rating {
    let outcome = |&(opponent, won): &(_, bool)| (opponent, if won { Outcomes::WIN } else { Outcomes::LOSS });
    glicko2_rating_period(&rating, &games.iter().map(outcome).collect::<Vec<_>>(), &CONFIG)
}

/// Applies a result to two all-time standings. Each game is a rating period, and so is each idle week.
pub fn settle(
    standings: &mut ByColor<Standing>,
    winner: Color,
    at: Time,
    rated: bool,
) -> Option<ByColor<RatingChange>> {
    let before = ByColor::from_fn(|color| standings[color].rating_at(at));
    for color in Color::BOTH {
        let (old, won) = (standings[color], color == winner);
        let rating = if rated { rate(before[color], &[(before[!color], won)]) } else { before[color] };
        let streak = if won { old.streak.max(0) + 1 } else { old.streak.min(0) - 1 };
        standings[color] = old.after_game(won, Standing { rating, streak, played_at: at, ..old });
    }
    rated.then(|| {
        ByColor::from_fn(|color| RatingChange { before: before[color].rating, after: standings[color].rating.rating })
    })
}

/// Some of a server's standings. One that is missing is a newcomer's.
#[derive(Default)]
pub struct Standings(pub HashMap<StandingKey, Standing>);

impl Standings {
    /// Those that a game between `members` changes.
    pub fn keys(members: ByColor<MemberId>, at: Time) -> impl Iterator<Item = StandingKey> {
        Period::ALL.into_iter().flat_map(move |period| Color::BOTH.map(|color| (period.key(at), members[color])))
    }

    /// Adds a win to every period that holds it, if it counts after the day's `earlier` games.
    pub fn add(&mut self, members: ByColor<MemberId>, Win { winner, by }: Win, at: Time, earlier: &Meetings) -> Tally {
        let worth = earlier.worth(members, by);
        if worth == Worth::Nothing {
            return Tally::TooManyForfeits;
        }
        let key = |period: Period, color: Color| (period.key(at), members[color]);
        let mut all_time = ByColor::from_fn(|color| self.0.get(&key(Period::All, color)).copied().unwrap_or_default());
        let ratings = settle(&mut all_time, winner, at, worth == Worth::Rated);
        for color in Color::BOTH {
            for period in Period::ALL {
                let standing = self.0.entry(key(period, color)).or_default();
                *standing = standing.after_game(color == winner, all_time[color]);
            }
        }
        Tally::Counted { ratings }
    }
}

pub enum Correction {
    /// `None` removes the standing.
    Standing(StandingKey, Option<Standing>),
    Tally(GameId, Tally),
}

/// Where the `stored` standings differ from adding up `games` again. Standings come first, being the most seen.
pub fn recount(games: &[GameResult], stored: Standings) -> Vec<Correction> {
    let (mut right, mut tallies) = (Standings::default(), Vec::new());
    for day in games.chunk_by(|one, next| one.at.day() == next.at.day()) {
        let mut meetings = Meetings::default();
        for game in day {
            let tally = right.add(game.members, game.win, game.at, &meetings);
            if tally != Tally::TooManyForfeits {
                meetings.add(game);
            }
            if tally != game.tally {
                tallies.push(Correction::Tally(game.id, tally));
            }
        }
    }
    let mut corrections = Vec::new();
    for (key, standing) in stored.0 {
        let recounted = right.0.remove(&key);
        if recounted != Some(standing) {
            corrections.push(Correction::Standing(key, recounted));
        }
    }
    corrections.extend(right.0.into_iter().map(|(key, standing)| Correction::Standing(key, Some(standing))));
    corrections.extend(tallies);
    corrections
}
