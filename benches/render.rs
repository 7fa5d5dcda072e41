//! Drawing and encoding: `cargo bench --bench render`.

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
        let chance = rng.choice(game.position().legal_moves()).filter(|_| game.moves().len() < random_moves);
        game.play(chance.unwrap_or(advice.best)).expect("a legal move");
    }
    game
}

fn midgame(mut game: Game) -> Picture {
    game.rewind(game.moves().len() / 2);
    Picture::new(*game.position()).last_move(game.last_move())
}

fn pictures(criterion: &mut Criterion) {
    for (size, games) in [("8x8", 2_000), ("20x20", 100)] {
        // Each board is drawn once, since one drawn again would find all its patches ready.
        let boards: Vec<_> = (0..games).map(|seed| midgame(played(size, 6, seed))).collect();
        let draw = |board: &Picture| {
            let started = Instant::now();
            (board.png().len(), started.elapsed())
        };
        let (mut bytes, times): (Vec<_>, Vec<_>) = boards.iter().map(draw).unzip();
        let later = &times[times.len() / 2..];
        let mean = later.iter().sum::<std::time::Duration>() / later.len() as u32;
        bytes.sort_unstable();
        let [median, late, most] = [50, 99, 100].map(|percent| bytes[(bytes.len() - 1) * percent / 100]);
        println!("{games} {size} midgames: the first takes {:.1?}, the later half {mean:.2?} each", times[0]);
        println!("  bytes: median {median}, 99th percentile {late}, most {most}");

        let whole = played(size, 0, 0);
        println!("{size} replay of {} moves: {} bytes", whole.moves().len(), replay(&whole, Theme::Koa).len());
        criterion.bench_function(&format!("replay {size}"), |bencher| bencher.iter(|| replay(&whole, Theme::Koa)));
    }
}

criterion_group! { name = benches; config = Criterion::default().sample_size(20); targets = pictures }
criterion_main!(benches);
