//! What a result does to two standings: wins, streaks and Glicko-2 ratings.

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, decay_deviation, glicko2};

use crate::rules::{ByColor, Color};
pub use crate::store::Standing;
use crate::store::{self, MemberId, Period, RatingChange, ServerId, Time, Writer};

/// Games in one day between one pair that are rated. More would pay for farming a second account.
pub const MOST_RATED_GAMES: u32 = 3;
/// Glickman's τ, at the value of his worked example.
pub const CONFIG: Glicko2Config = Glicko2Config { tau: 0.5, convergence_tolerance: 0.000_001 };

/// Applies a result to the all-time standings. Each game is a rating period, and so is each idle week.
pub fn settle(
    standings: &mut ByColor<Standing>,
    winner: Color,
    at: Time,
    earlier_games_today: u32,
) -> Option<ByColor<RatingChange>> {
    let before = ByColor::from_fn(|color| {
        let Standing { rating, played_at, wins, losses, .. } = standings[color];
        let idle_weeks = if wins + losses == 0 { 0 } else { (at.day() - played_at.day()) / 7 };
        (0..idle_weeks).fold(rating, |rating, _| decay_deviation(&rating))
    });
    let rated = earlier_games_today < MOST_RATED_GAMES;
    let (won, lost) = (before[winner], before[!winner]);
    let (won, lost) = if rated { glicko2(&won, &lost, &Outcomes::WIN, &CONFIG) } else { (won, lost) };
    for (color, rating) in [(winner, won), (!winner, lost)] {
        let old = standings[color];
        let streak = if color == winner { old.streak.max(0) + 1 } else { old.streak.min(0) - 1 };
        standings[color] = counted(Standing { rating, streak, played_at: at, ..old }, old, color == winner);
    }
    rated.then(|| {
        ByColor::from_fn(|color| RatingChange { before: before[color].rating, after: standings[color].rating.rating })
    })
}

/// A period's standing after one more game: its own count, and the rest as in `latest`.
pub(super) fn counted(latest: Standing, so_far: Standing, won: bool) -> Standing {
    Standing { wins: so_far.wins + u32::from(won), losses: so_far.losses + u32::from(!won), ..latest }
}

/// Writes a result into the standings, in the transaction that ends its game.
pub(in crate::club) async fn record(
    tx: &mut Writer,
    server: ServerId,
    members: ByColor<MemberId>,
    winner: Color,
    at: Time,
    earlier_games_today: u32,
) -> store::Result<Option<ByColor<RatingChange>>> {
    let all = Period::All.key(at);
    let mut standings = ByColor::default();
    for color in Color::BOTH {
        standings[color] = tx.standing(server, &all, members[color]).await?.unwrap_or_default();
    }
    let ratings = settle(&mut standings, winner, at, earlier_games_today);
    for color in Color::BOTH {
        tx.set_standing(server, &all, members[color], Some(standings[color])).await?;
        for period in [Period::Month.key(at), Period::Week.key(at)] {
            let so_far = tx.standing(server, &period, members[color]).await?.unwrap_or_default();
            tx.set_standing(server, &period, members[color], Some(counted(standings[color], so_far, color == winner)))
                .await?;
        }
    }
    tx.touch_results(server, false).await?;
    Ok(ratings)
}

/// A provisional rating carries a question mark.
pub(super) fn shown(standing: &Standing) -> String {
    format!("{:.0}{}", standing.rating.rating, if standing.is_provisional() { "?" } else { "" })
}

pub(super) fn tally(standing: &Standing) -> String {
    let Standing { wins, losses, .. } = *standing;
    format!("{wins} won, {losses} lost ({:.0}%)", 100.0 * f64::from(wins) / f64::from((wins + losses).max(1)))
}
