//! Who stands better: a small network over counted features, tuned by self-play.

use std::fmt;
use std::sync::LazyLock;

use multiversion::multiversion;

use super::bits::Bits;
use super::board::{Board, Layout};
use super::features::{FEATURES, Features, count_kinds};

pub const HIDDEN: usize = 32;

/// Scores are hundredths of the log-odds that the side to move wins. Only a proof reaches `WIN`.
pub const WIN: i32 = 10_000;
const SUREST_ESTIMATE: f32 = 3_000.0;

/// One hidden layer of rectified units.
#[derive(Clone)]
#[repr(align(32))]
pub struct Network {
    pub input: [[f32; HIDDEN]; FEATURES],
    pub bias: [f32; HIDDEN],
    pub output: [f32; HIDDEN],
}

impl Network {
    /// The weights that `cargo bench --bench tune` wrote.
    pub fn tuned() -> &'static Self {
        static TUNED: LazyLock<Network> = LazyLock::new(|| {
            let mut weights = include_str!("network.txt").split_whitespace().map(str::parse);
            Network::from_fn(|| weights.next().and_then(Result::ok).expect("network.txt holds every weight"))
        });
        &TUNED
    }

    pub fn from_fn(mut weight: impl FnMut() -> f32) -> Self {
        let mut row = || std::array::from_fn(|_| weight());
        Self { input: std::array::from_fn(|_| row()), bias: row(), output: row() }
    }

    #[inline(always)]
    pub fn hidden(&self, features: &Features) -> [f32; HIDDEN] {
        let mut sums = self.bias;
        // Indices here and below, because the release profile does not inline `zip`.
        for (feature, weights) in self.input.iter().enumerate() {
            for (unit, sum) in sums.iter_mut().enumerate() {
                *sum += weights[unit] * features[feature];
            }
        }
        for sum in &mut sums {
            *sum = if *sum > 0.0 { *sum } else { 0.0 };
        }
        sums
    }

    /// Sums in eight fixed lanes, which vectorises and gives the same bits on every processor.
    #[inline(always)]
    pub fn log_odds(&self, hidden: &[f32; HIDDEN]) -> f32 {
        let mut lanes = [0.0; 8];
        for (index, unit) in hidden.iter().enumerate() {
            lanes[index % 8] += unit * self.output[index];
        }
        ((lanes[0] + lanes[4]) + (lanes[2] + lanes[6])) + ((lanes[1] + lanes[5]) + (lanes[3] + lanes[7]))
    }
}

/// The format of `network.txt`: a line for each feature, then the biases, then the output weights.
impl fmt::Display for Network {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in self.input.iter().chain([&self.bias, &self.output]) {
            writeln!(f, "{}", row.map(|weight| format!("{weight:.4}")).join(" "))?;
        }
        Ok(())
    }
}

/// The score for the side to move: `-WIN` if it cannot, else an estimate.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt", "x86_64+popcnt"))]
pub fn evaluate<B: Bits>(network: &Network, layout: &Layout<B>, board: Board<B>) -> i32 {
    if layout.is_removal(board) {
        return 0;
    }
    if !layout.can_move(board) {
        return -WIN;
    }
    let log_odds = network.log_odds(&network.hidden(&count_kinds(layout, board)));
    (100.0 * log_odds).clamp(-SUREST_ESTIMATE, SUREST_ESTIMATE) as i32
}
