//! Tunes the evaluation by self-play and writes `src/engine/network.txt`.
//!
//! `cargo bench --bench tune -- [--fresh] [--rounds N] [--games N] [--nodes N]`

use std::thread;

use clap::Parser;
use fastrand::Rng;
use konane::engine::Budget;
use konane::engine::tuning::{Features, HIDDEN, Network, features, search_with};
use konane::rules::Position;

/// Mostly the default board, with enough of the others that the weights suit them too.
const SIZES: [&str; 20] =
    ["8", "8", "8", "8", "8", "8", "8", "8", "8", "8", "6", "6", "7x6", "7x6", "8x6", "8x6", "7", "7", "9x8", "10"];
const LARGE_SIZES: [&str; 3] = ["12", "15x12", "18"];
/// How much of a position's label is the next position's, the rest being its own search.
const HINDSIGHT: f32 = 0.7;
/// One move in this many is random, so that the tuner also sees what good play avoids.
const STRAY: u32 = 8;
const EPOCHS: usize = 6;
const BATCH: usize = 256;

#[derive(Parser)]
struct Options {
    /// Start from random weights instead of the current ones
    #[arg(long)]
    fresh: bool,
    #[arg(long, default_value_t = 4)]
    rounds: u64,
    #[arg(long, default_value_t = 8_000)]
    games: u64,
    #[arg(long, default_value_t = 2_000)]
    nodes: u64,
    #[arg(long, hide = true)]
    bench: bool,
}

/// A position and the chance that its side to move wins.
type Sample = (Features, f32);

fn main() -> std::io::Result<()> {
    let options = Options::parse();
    let mut rng = Rng::with_seed(options.nodes);
    let mut network =
        if options.fresh { Network::from_fn(|| (rng.f32() - 0.5) / 5.0) } else { Network::tuned().clone() };
    let threads = thread::available_parallelism()?.get() as u64;
    for round in 1..=options.rounds {
        let (player, first_seed) = (&network, rng.u64(..1 << 60));
        let mut samples: Vec<Sample> = thread::scope(|scope| {
            let share = |thread: u64| {
                let games = (thread..options.games).step_by(threads as usize);
                scope.spawn(move || {
                    games.flat_map(|game| play(player, options.nodes, first_seed + game)).collect::<Vec<_>>()
                })
            };
            let workers: Vec<_> = (0..threads).map(share).collect();
            workers.into_iter().flat_map(|worker| worker.join().expect("self-play does not panic")).collect()
        });
        let unseen = loss(&network, &samples);
        fit(&mut network, &mut samples, &mut rng);
        println!(
            "round {round}: {} positions, loss {unseen:.4} before and {:.4} after",
            samples.len(),
            loss(&network, &samples)
        );
        std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/src/engine/network.txt"), network.to_string())?;
    }
    Ok(())
}

fn play(network: &Network, nodes: u64, seed: u64) -> Vec<Sample> {
    let mut rng = Rng::with_seed(seed);
    let size = if rng.u32(..100) == 0 { rng.choice(LARGE_SIZES) } else { rng.choice(SIZES) };
    let mut position: Position = size.and_then(|size| size.parse().ok()).expect("the sizes are valid");
    let mut seen = Vec::new();
    while let Some(random) = rng.choice(position.legal_moves()) {
        let mut chosen = random;
        if !position.is_removal() {
            let advice = search_with(network, &position, Budget::Nodes(nodes), rng.u64(..)).expect("a move exists");
            let strays = rng.u32(..STRAY) == 0;
            seen.push((features(&position), advice.outlook, strays));
            chosen = if strays { random } else { advice.best };
        }
        position = position.play(chosen).expect("the move is legal");
    }
    let mut next = 0.0;
    let label = |(features, outlook, strays): (Features, konane::engine::Outlook, bool)| {
        let hindsight = if strays || outlook.is_proved() { 0.0 } else { HINDSIGHT };
        next = (1.0 - hindsight) * outlook.chance() + hindsight * (1.0 - next);
        (features, next)
    };
    seen.into_iter().rev().map(label).collect()
}

fn predict(network: &Network, hidden: &[f32; HIDDEN]) -> f32 {
    1.0 / (1.0 + (-network.log_odds(hidden)).exp())
}

/// Mean cross-entropy.
fn loss(network: &Network, samples: &[Sample]) -> f64 {
    let one = |(features, label): &Sample| {
        let chance = predict(network, &network.hidden(features)).clamp(1e-6, 1.0 - 1e-6);
        f64::from(-label * chance.ln() - (1.0 - label) * (1.0 - chance).ln())
    };
    samples.iter().map(one).sum::<f64>() / samples.len() as f64
}

fn weights(network: &mut Network) -> impl Iterator<Item = &mut f32> {
    network.input.iter_mut().flatten().chain(&mut network.bias).chain(&mut network.output)
}

/// Adam, with a rate that falls to zero.
fn fit(network: &mut Network, samples: &mut [Sample], rng: &mut Rng) {
    let mut moments = vec![(0.0_f32, 1.0_f32); weights(network).count()];
    let steps = EPOCHS * samples.len().div_ceil(BATCH);
    let mut step = 0;
    for _ in 0..EPOCHS {
        rng.shuffle(samples);
        for batch in samples.chunks(BATCH) {
            let rate = 0.004 * (1.0 - step as f32 / steps as f32);
            step += 1;
            let mut slopes = gradient(network, batch);
            for ((weight, slope), (mean, square)) in weights(network).zip(weights(&mut slopes)).zip(&mut moments) {
                *mean = 0.9 * *mean + 0.1 * *slope;
                *square = 0.99 * *square + 0.01 * *slope * *slope + 1e-9;
                *weight -= rate * *mean / square.sqrt();
            }
        }
    }
}

fn gradient(network: &Network, batch: &[Sample]) -> Network {
    let mut slopes = Network::from_fn(|| 0.0);
    for (features, label) in batch {
        let hidden = network.hidden(features);
        let error = predict(network, &hidden) - label;
        let back: [f32; HIDDEN] =
            std::array::from_fn(|unit| if hidden[unit] > 0.0 { error * network.output[unit] } else { 0.0 });
        for unit in 0..HIDDEN {
            slopes.output[unit] += error * hidden[unit];
            slopes.bias[unit] += back[unit];
        }
        for (row, feature) in slopes.input.iter_mut().zip(features) {
            row.iter_mut().zip(back).for_each(|(slope, back)| *slope += back * feature);
        }
    }
    slopes
}
