//! What results do to the standings: wins, streaks and Glicko-2 ratings.

use std::collections::HashMap;

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period};

use super::meetings::{Earlier, GameResult, Meetings, Worth};
use super::{Calendar, GameId, MemberId, RatingChange, Standing, Tally, Time, Win};
use crate::rules::{ByColor, Color};

/// Glickman's τ, at the value of his worked example.
const CONFIG: Glicko2Config = Glicko2Config {
    tau: 0.5,
    convergence_tolerance: 0.000_001,
};

/// A rating after one rating period, given each opponent's rating and whether they were beaten.
pub fn rate(rating: Glicko2Rating, games: &[(Glicko2Rating, bool)]) -> Glicko2Rating {
    let outcome =
        |&(opponent, won): &(_, bool)| (opponent, if won { Outcomes::WIN } else { Outcomes::LOSS });
    glicko2_rating_period(
        &rating,
        &games.iter().map(outcome).collect::<Vec<_>>(),
        &CONFIG,
    )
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
        let old = standings[color];
        let won = color == winner;
        let rating = if rated {
            rate(before[color], &[(before[!color], won)])
        } else {
            before[color]
        };
        let streak = if won {
            old.streak.max(0) + 1
        } else {
            old.streak.min(0) - 1
        };
        standings[color] = old.after_game(
            won,
            Standing {
                rating,
                streak,
                played_at: at,
                ..old
            },
        );
    }
    rated.then(|| {
        ByColor::from_fn(|color| RatingChange {
            before: before[color].rating,
            after: standings[color].rating.rating,
        })
    })
}

/// Some of a server's standings, by period. One that is missing is a newcomer's.
#[derive(Default)]
pub struct Standings(pub HashMap<String, HashMap<MemberId, Standing>>);

impl Standings {
    /// Adds a win to the periods with these `keys`, if it counts after the day's `earlier` games.
    pub fn add(
        &mut self,
        members: ByColor<MemberId>,
        Win { winner, by, .. }: Win,
        at: Time,
        keys: &[String],
        earlier: Earlier,
    ) -> Tally {
        let worth = earlier.worth(by);
        if worth == Worth::Nothing {
            return Tally::TooManyForfeits;
        }
        let known = |color| {
            self.0
                .get(Calendar::ALL_TIME)?
                .get(&members[color])
                .copied()
        };
        let mut all_time = ByColor::from_fn(|color| known(color).unwrap_or_default());
        let ratings = settle(&mut all_time, winner, at, worth == Worth::Rated);
        for key in keys {
            let period = self.0.entry(key.clone()).or_default();
            for color in Color::BOTH {
                let standing = period.entry(members[color]).or_default();
                *standing = standing.after_game(color == winner, all_time[color]);
            }
        }
        Tally::Counted { ratings }
    }
}

/// Adds a server's results up again, in order. It holds only the periods and the meetings that are under way.
pub struct Recount {
    calendar: Calendar,
    standings: Standings,
    meetings: Meetings,
}

impl Recount {
    pub fn new(calendar: Calendar) -> Self {
        Self {
            calendar,
            standings: Standings::default(),
            meetings: Meetings::default(),
        }
    }

    /// Returns the periods that ended among `games`, and the games whose tally was wrong.
    pub fn add(&mut self, games: &[GameResult]) -> (Standings, Vec<(GameId, Tally)>) {
        let mut wrong = Vec::new();
        let mut keys = Vec::new();
        for game in games {
            keys = self.calendar.keys(game.at);
            let earlier = self.meetings.earlier(game.members, game.at, game.carried);
            let tally = self
                .standings
                .add(game.members, game.win, game.at, &keys, earlier);
            if tally != Tally::TooManyForfeits {
                self.meetings.add(game);
            }
            wrong.extend((tally != game.tally).then_some((game.id, tally)));
        }
        self.meetings
            .drop_ended(games.last().map_or(Time(i64::MAX), |game| game.at));
        (
            Standings(
                self.standings
                    .0
                    .extract_if(|key, _| !keys.contains(key))
                    .collect(),
            ),
            wrong,
        )
    }
}
