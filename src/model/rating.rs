//! Which results count, and what they do to the standings: wins, streaks and Glicko-2 ratings.

use std::collections::HashMap;

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2_rating_period};

use super::{CountedGame, GameId, HeadToHead, MemberId, Period, RatingChange, Standing, StandingKey, Time, Victory};
use crate::rules::{ByColor, Color};

/// Games in one day between one pair that are rated. More would pay for farming a second account.
pub const MOST_RATED_GAMES: u32 = 3;
/// Resignations and timeouts in one day between one pair that count.
pub const MOST_FORFEITS: u32 = 3;
/// Glickman's τ, at the value of his worked example.
const CONFIG: Glicko2Config = Glicko2Config { tau: 0.5, convergence_tolerance: 0.000_001 };

/// Whether a win goes on the leaderboard, given the pair's earlier games `today`.
pub fn counts(by: Victory, today: HeadToHead) -> bool {
    by == Victory::LastJump || today.forfeits < MOST_FORFEITS
}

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
    earlier_games_today: u32,
) -> Option<ByColor<RatingChange>> {
    let before = ByColor::from_fn(|color| {
        let standing = standings[color];
        let idle_weeks = if standing.games() == 0 { 0 } else { (at.day() - standing.played_at.day()) / 7 };
        (0..idle_weeks).fold(standing.rating, |rating, _| decay_deviation(&rating))
    });
    let rated = earlier_games_today < MOST_RATED_GAMES;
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

    /// Adds a result to every period that holds it.
    pub fn add(
        &mut self,
        members: ByColor<MemberId>,
        winner: Color,
        at: Time,
        earlier_games_today: u32,
    ) -> Option<ByColor<RatingChange>> {
        let key = |period: Period, color: Color| (period.key(at), members[color]);
        let mut all_time = ByColor::from_fn(|color| self.0.get(&key(Period::All, color)).copied().unwrap_or_default());
        let ratings = settle(&mut all_time, winner, at, earlier_games_today);
        for color in Color::BOTH {
            for period in Period::ALL {
                let standing = self.0.entry(key(period, color)).or_default();
                *standing = standing.after_game(color == winner, all_time[color]);
            }
        }
        ratings
    }
}

pub enum Correction {
    /// `None` removes the standing.
    Standing(StandingKey, Option<Standing>),
    Ratings(GameId, Option<ByColor<RatingChange>>),
}

/// Where the `stored` standings differ from adding up `games` again. Standings come first, being the most seen.
pub fn recount(games: &[CountedGame], stored: Standings) -> Vec<Correction> {
    let (mut right, mut ratings) = (Standings::default(), Vec::new());
    for day in games.chunk_by(|one, next| one.at.day() == next.at.day()) {
        let mut meetings = HashMap::new();
        for game in day {
            let ByColor { dark, light } = game.members;
            let met = meetings.entry((dark.min(light), dark.max(light))).or_insert(0);
            let rated = right.add(game.members, game.winner, game.at, *met);
            *met += 1;
            if rated != game.ratings {
                ratings.push(Correction::Ratings(game.id, rated));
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
    corrections.extend(ratings);
    corrections
}
