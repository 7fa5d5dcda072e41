//! Compares the engine's estimates with how its games against itself end.
//!
//! `cargo bench --bench calibration -- --size 14x17`

use clap::Parser;
use fastrand::Rng;
use konane::engine::{Budget, Outlook, search};
use konane::rules::{Color, Opening, Position, Size};

const BANDS: usize = 5;

#[derive(Parser)]
struct Options {
    #[arg(long, default_value = "10x10")]
    size: Size,
    #[arg(long, default_value_t = 200)]
    games: u64,
    #[arg(long, default_value_t = 2_000)]
    nodes: u64,
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() {
    let options = Options::parse();
    let mut bands = [const { Vec::new() }; BANDS];
    for seed in 0..options.games {
        let (estimates, winner) = play(&options, &mut Rng::with_seed(seed));
        for (color, chance) in estimates {
            let (favourite, chance) = if chance < 0.5 {
                (!color, 1.0 - chance)
            } else {
                (color, chance)
            };
            let band = ((chance - 0.5) * 2.0 * BANDS as f32) as usize;
            bands[band.min(BANDS - 1)].push((chance, favourite == winner));
        }
    }
    for band in bands.iter().filter(|band| !band.is_empty()) {
        let percent = |sum: f32| 100.0 * sum / band.len() as f32;
        let predicted = percent(band.iter().map(|&(chance, _)| chance).sum());
        let actual = percent(band.iter().filter(|&&(_, won)| won).count() as f32);
        println!(
            "predicted {predicted:.0}%, won {actual:.0}%, of {} positions",
            band.len()
        );
    }
}

/// Each estimate, with the side that it is for, and the winner. One move in twenty is random, as a person's might be.
fn play(options: &Options, rng: &mut Rng) -> (Vec<(Color, f32)>, Color) {
    let mut position = Position::new(options.size, Opening::Free);
    let mut estimates = Vec::new();
    while let Some(advice) = search(&position, Budget::Nodes(options.nodes), rng.u64(..)) {
        if let Outlook::Chance(chance) = advice.outlook {
            estimates.push((position.turn(), chance));
        }
        let random = rng.choice(position.legal_moves()).unwrap_or(advice.best);
        let strays = position.is_removal() || rng.u32(..20) == 0;
        position = position
            .play(if strays { random } else { advice.best })
            .expect("both moves are legal");
    }
    (estimates, !position.turn())
}
