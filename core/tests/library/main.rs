//! The rules, the engine and the pictures, through their public API.

mod engine;
mod pictures;
mod plain;
mod records;
mod rules;

use konane_core::rules::{Game, Opening, Size};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// The tab-separated cells of each line that is not a comment.
fn rows(table: &str) -> impl Iterator<Item = Vec<&str>> {
    table
        .lines()
        .filter(|line| !line.starts_with('#'))
        .map(|line| line.split('\t').collect())
}

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

fn random_game(size: Size, opening: Opening, seed: u64) -> Game {
    let mut game = Game::new(size, opening);
    let mut rng = fastrand::Rng::with_seed(seed);
    while let Some(play) = rng.choice(game.position().legal_moves()) {
        game.play(play).unwrap();
    }
    game
}

/// Whole games of random moves, on boards up to `longest` a side.
fn games(longest: usize) -> impl Strategy<Value = Game> {
    (4..=longest, 4..=longest, 0..2_usize, any::<u64>()).prop_map(
        |(files, ranks, opening, seed)| {
            random_game(
                Size::new(files, ranks).unwrap(),
                Opening::ALL[opening],
                seed,
            )
        },
    )
}
