//! Tunes the evaluation by self-play and writes `core/src/engine/weights.bin`.
//!
//! `cargo bench --bench tune -- [--fresh] [--rounds N] [--depth N] [--rate X]`

mod fit;
mod games;

use std::thread;

use clap::Parser;
use fastrand::Rng;
use konane::engine::tuning::{Weights, Wide};
use konane::rules::Position;

use fit::Model;
use games::play;

/// Each round plays on this many boards: a small one, the default, one of two words and a large one.
const SMALL: [&str; 8] = ["5", "6", "6", "7x6", "7", "7", "7", "8x6"];
const MEDIUM: [&str; 6] = ["9x8", "11x8", "9", "10", "10", "11"];
const LARGE: [&str; 8] = ["12", "15x12", "14x17", "14x17", "13x20", "18", "20", "4x20"];

#[derive(Parser)]
struct Options {
    /// Start from nothing instead of the current weights
    #[arg(long)]
    fresh: bool,
    #[arg(long, default_value_t = 1_200)]
    rounds: u32,
    /// How far the players look ahead in the last round. They begin at `--first-depth`
    #[arg(long, default_value_t = 3)]
    depth: u8,
    #[arg(long, default_value_t = 1)]
    first_depth: u8,
    /// The first round's learning rate, which falls to nothing
    #[arg(long, default_value_t = 0.07)]
    rate: f32,
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> anyhow::Result<()> {
    let options = Options::parse();
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/core/src/engine/weights.bin");
    let mut model = Model::new(&if options.fresh {
        Vec::new()
    } else {
        std::fs::read(path)?
    });
    let mut rng = Rng::with_seed(u64::from(options.rounds));
    let mut batches = Vec::new();
    for round in 0..options.rounds {
        let done = round as f32 / options.rounds as f32;
        let depth =
            options.first_depth + (done * f32::from(options.depth + 1 - options.first_depth)) as u8;
        let weights = Weights::from_bytes(&model.to_bytes());
        let mut start = |sizes: &[&str]| {
            sizes[rng.usize(..sizes.len())]
                .parse::<Position>()
                .map(|at| (at, rng.fork()))
        };
        let small = start(&SMALL)?;
        let default = start(&["8"])?;
        let medium = start(&MEDIUM)?;
        let large = start(&LARGE)?;
        // The last round's games are learnt from while this round's are played.
        let report = thread::scope(|scope| {
            let weights = &weights;
            let players = [
                scope.spawn(move || play::<u64>(weights, small, depth, 20_000)),
                scope.spawn(move || play::<u64>(weights, default, depth, 60_000)),
                scope.spawn(move || play::<Wide<2>>(weights, medium, depth.min(3), 12_000)),
                scope.spawn(move || play::<Wide<7>>(weights, large, depth.min(2), 3_000)),
            ];
            let report = model.fit(&batches, options.rate * (1.0 - done), &mut rng);
            batches = players
                .map(|player| player.join().expect("self-play does not panic"))
                .into();
            report
        });
        if round % 50 == 49 || round + 1 == options.rounds {
            println!("round {}, depth {depth}: {report}", round + 1);
            std::fs::write(path, model.to_bytes())?;
        }
    }
    Ok(())
}
