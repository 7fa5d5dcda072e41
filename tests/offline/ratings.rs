use std::time::Duration;

use fastrand::Rng;
use konane::model::meetings::MOST_RATED_GAMES;
use konane::model::rating::{rate, settle};
use konane::model::{Standing, Time};
use konane::rules::{ByColor, Color};
use skillratings::glicko2::Glicko2Rating;

/// From "Example of the Glicko-2 system", by Mark Glickman, who rounds as he goes.
#[test]
fn glickmans_worked_example() {
    let player = |rating, deviation| Glicko2Rating {
        rating,
        deviation,
        volatility: 0.06,
    };
    let games = [
        (player(1400.0, 30.0), true),
        (player(1550.0, 100.0), false),
        (player(1700.0, 300.0), false),
    ];
    let after = rate(player(1500.0, 200.0), &games);
    assert!(
        (after.rating - 1464.06).abs() < 0.01 && (after.deviation - 151.52).abs() < 0.01,
        "{after:?}"
    );
    assert!((after.volatility - 0.05999).abs() < 0.00001, "{after:?}");
}

fn beat(
    standings: &mut [Standing],
    winner: usize,
    loser: usize,
    at: Time,
    earlier_games_today: u32,
) {
    let mut pair = ByColor {
        dark: standings[winner],
        light: standings[loser],
    };
    settle(
        &mut pair,
        Color::Dark,
        at,
        earlier_games_today < MOST_RATED_GAMES,
    );
    standings[winner] = pair.dark;
    standings[loser] = pair.light;
}

/// Twenty members, 300 points either side of the average, who play 600 games in 60 days.
fn active_server(seed: u64) -> Vec<Standing> {
    let mut rng = Rng::with_seed(seed);
    let mut standings = vec![Standing::default(); 20];
    for game in 0..600 {
        let one = rng.usize(..20);
        let other = (one + rng.usize(1..20)) % 20;
        let lead = (one as f64 - other as f64) * 600.0 / 19.0;
        let (winner, loser) = if rng.f64() < 1.0 / (1.0 + 10_f64.powf(-lead / 400.0)) {
            (one, other)
        } else {
            (other, one)
        };
        beat(
            &mut standings,
            winner,
            loser,
            Time(0) + Duration::from_mins(144) * game,
            0,
        );
    }
    standings
}

#[test]
fn twenty_quick_wins_over_a_fresh_account_top_no_active_server() {
    let mut gains = [0.0; 2];
    let mut best_place = usize::MAX;
    for seed in 0..100 {
        // A newcomer, and a member of average strength.
        for (gain, farmer) in gains.iter_mut().zip([20, 10]) {
            let mut standings = active_server(seed);
            standings.extend([Standing::default(); 2]);
            let before = standings[farmer].rating.rating;
            let now = Time(0) + Duration::from_hours(60 * 24);
            (0..20).for_each(|wins| beat(&mut standings, farmer, 21, now, wins));
            *gain += (standings[farmer].rating.rating - before) / 100.0;
            let merit =
                |standing: &Standing| (!standing.is_provisional(now), standing.rating.rating);
            best_place = best_place.min(
                1 + standings
                    .iter()
                    .filter(|other| merit(other) > merit(&standings[farmer]))
                    .count(),
            );
        }
    }
    println!(
        "A newcomer gains {:.0} and a regular {:.0}; the best place reached is {best_place}.",
        gains[0], gains[1]
    );
    assert!(gains[1] < 40.0 && best_place > 1);
}

#[test]
fn a_long_absence_makes_a_rating_less_certain() {
    let deviation_after = |days: u64| {
        let mut standings = active_server(1);
        beat(
            &mut standings,
            0,
            1,
            Time(0) + Duration::from_hours(24 * days),
            0,
        );
        standings[0].rating.deviation
    };
    assert!(deviation_after(425) > deviation_after(60) + 20.0);
}
