//! Drawing and encoding: `cargo bench --bench render`. Guard rails for an 8×8 board: 2 ms, and a median 50 KB.

use std::time::Instant;

use criterion::{Criterion, criterion_group, criterion_main};
use konane::engine::{Budget, search};
use konane::render::{Picture, Theme, replay};
use konane::rules::{Game, Opening};

/// The engine against itself, after some random moves.
fn played(size: &str, random_moves: usize, seed: u64) -> Game {
    let mut game = Game::new(size.parse().expect("a valid size"), Opening::Free);
    let mut rng = fastrand::Rng::with_seed(seed);
    while let Some(advice) = search(game.position(), Budget::Nodes(2_000), 1) {
        let chance = if game.moves().len() < random_moves {
            rng.choice(game.position().legal_moves())
        } else {
            None
        };
        game.play(chance.unwrap_or(advice.best))
            .expect("a legal move");
    }
    game
}

fn midgame(mut game: Game) -> Picture {
    game.rewind(game.moves().len() / 2);
    Picture::new(*game.position()).last_move(game.last_move())
}

fn pictures(criterion: &mut Criterion) {
    for (size, games) in [("8x8", 2_000), ("20x20", 100)] {
        let boards: Vec<_> = (0..games)
            .map(|seed| midgame(played(size, 6, seed)))
            .collect();
        let started = Instant::now();
        boards[0].png();
        println!(
            "the first {size} board, which fills the caches: {:.1?}",
            started.elapsed()
        );
        let mut bytes: Vec<_> = boards.iter().map(|board| board.png().len()).collect();
        bytes.sort_unstable();
        let [median, p99, most] =
            [50, 99, 100].map(|percent| bytes[(bytes.len() - 1) * percent / 100]);
        println!(
            "bytes of {games} {size} midgames: median {median}, 99th percentile {p99}, most {most}"
        );
        let mut cycle = boards.iter().cycle();
        criterion.bench_function(&format!("board {size}"), |bencher| {
            bencher.iter(|| cycle.next().map(Picture::png))
        });

        let whole = played(size, 0, 0);
        println!(
            "{size} replay of {} moves: {} bytes",
            whole.moves().len(),
            replay(&whole, Theme::Koa).len()
        );
        criterion.bench_function(&format!("replay {size}"), |bencher| {
            bencher.iter(|| replay(&whole, Theme::Koa))
        });
    }
}

criterion_group! { name = benches; config = Criterion::default().sample_size(20); targets = pictures }
criterion_main!(benches);
