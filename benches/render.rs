//! Drawing and encoding: `cargo bench --bench render`.

use criterion::{Criterion, criterion_group, criterion_main};
use konane::engine::{Budget, search};
use konane::render::{Picture, Theme, replay};
use konane::rules::{Game, Opening};

fn played(size: &str) -> Game {
    let mut game = Game::new(size.parse().expect("a valid size"), Opening::Free);
    while let Some(advice) = search(game.position(), Budget::Nodes(2_000), 1) {
        game.play(advice.best).expect("a legal move");
    }
    game
}

fn pictures(criterion: &mut Criterion) {
    for size in ["8x8", "20x20"] {
        let whole = played(size);
        let mut half = whole.clone();
        half.rewind(whole.moves().len() / 2);
        let picture = Picture::new(*half.position()).last_move(half.last_move());
        println!("{size} midgame: {} bytes", picture.png().len());
        criterion.bench_function(&format!("board {size}"), |bencher| bencher.iter(|| picture.png()));
        println!("{size} replay of {} moves: {} bytes", whole.moves().len(), replay(&whole, Theme::Koa).len());
        criterion.bench_function(&format!("replay {size}"), |bencher| bencher.iter(|| replay(&whole, Theme::Koa)));
    }
}

criterion_group! { name = benches; config = Criterion::default().sample_size(20); targets = pictures }
criterion_main!(benches);
