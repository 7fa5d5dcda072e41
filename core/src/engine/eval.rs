//! Who stands better, and how hard that is to prove: sums over every 4×4 window of the board.
//!
//! A move changes only the windows around it, and the same weights suit every size.

use multiversion::multiversion;

use super::bits::Bits;
use super::board::{Board, Layout};
use super::patterns::{BIAS, ENTRIES, Entry, SIDE, Weights, place};

/// Scores are hundredths of the log-odds that the side to move wins. Only a proof reaches `WIN`.
pub const WIN: i32 = 10_000;
const SUREST_ESTIMATE: f32 = 3_000.0;
/// The weight that counts as one in a [`Tally`].
pub const UNIT: f32 = 64.0;

/// The sums of the windows' weights, as the side to move sees them.
#[derive(Clone, Copy)]
pub struct Tally {
    /// How much more the board holds for it than for its opponent.
    pub lead: f32,
    /// What it gains by moving first.
    pub tempo: f32,
    /// How much is still open. A lead decides less where there is more.
    pub spread: f32,
    /// How long it can resist: see [`effort`](Self::effort).
    pub resistance: f32,
}

impl Tally {
    /// The regions of a board are nearly independent, so their leads add up, and so do their variances.
    #[inline(always)]
    pub fn variance(self) -> f32 {
        0.25 + self.spread.abs()
    }

    #[inline(always)]
    pub fn log_odds(self) -> f32 {
        let scale = 1.0 / self.variance().sqrt();
        (self.lead + self.tempo * scale) * scale
    }

    /// The logarithm of the number of positions in a proof that the side to move, which has `jumps`, loses.
    #[inline(always)]
    pub fn effort(self, jumps: u32) -> f32 {
        self.resistance + (jumps as f32).sqrt()
    }
}

/// Each of a [`Tally`]'s sums in 16 bits, as two words that take plain additions.
#[derive(Clone, Copy, Default)]
struct Sums {
    whole: u64,
    even_bytes: u64,
}

impl Sums {
    #[inline(always)]
    fn replace(&mut self, old: Entry, new: Entry) {
        const EVEN_BYTES: Entry = 0x00FF_00FF;
        self.whole = self.whole + u64::from(new) - u64::from(old);
        self.even_bytes =
            self.even_bytes + u64::from(new & EVEN_BYTES) - u64::from(old & EVEN_BYTES);
    }

    #[inline(always)]
    fn tally(self, windows: usize) -> Tally {
        let even = self.even_bytes;
        let odd = (self.whole - self.even_bytes) >> 8;
        let sum = |word: u64| {
            (i32::from(word as u16) - i32::from(BIAS) * windows as i32) as f32 * (1.0 / UNIT)
        };
        Tally {
            lead: sum(even),
            tempo: sum(odd),
            spread: sum(even >> 16),
            resistance: sum(odd >> 16),
        }
    }
}

/// The most windows on a board of one word, rounded up to whole vectors.
const FEW: usize = 28;

/// Adds up the windows' entries.
///
/// On a board of one word, a move changes so many of them that it looks them all up. On a larger one, it keeps those
/// of the last board that it saw, and looks up only those that differ.
pub struct Evaluator<'a, B> {
    pub layout: &'a Layout<B>,
    weights: &'a Weights,
    /// Each window's lowest pit, and the index of dark's entry when the window is empty.
    windows: Vec<(usize, usize)>,
    /// The first of them again, laid out for vector instructions.
    few: [[u64; FEW]; 2],
    origins: B,
    stones: B,
    /// By lowest pit: the same index, and each side's entry for `stones`.
    kept: Vec<(usize, [Entry; 2])>,
    sums: [Sums; 2],
}

impl<'a, B: Bits> Evaluator<'a, B> {
    pub fn new(layout: &'a Layout<B>, weights: &'a Weights) -> Self {
        let size = layout.size;
        let windows: Vec<_> = (size.pits())
            .filter(|pit| pit.file() + SIDE <= size.files() && pit.rank() + SIDE <= size.ranks())
            .map(|pit| {
                (
                    layout.index(pit),
                    2 * place(pit, size) + pit.color() as usize,
                )
            })
            .collect();
        let mut few = [[0; FEW]; 2];
        let mut origins = B::NONE;
        let mut kept = vec![(0, [0; 2]); size.area()];
        for (number, &(origin, empty)) in windows.iter().enumerate() {
            origins = origins | B::single(origin);
            kept[origin].0 = empty;
            if number < FEW {
                few[0][number] = origin as u64;
                few[1][number] = empty as u64;
            }
        }
        let stones = layout.all;
        let sums = Default::default();
        let mut evaluator = Self {
            layout,
            weights,
            windows,
            few,
            origins,
            stones,
            kept,
            sums,
        };
        evaluator.update(B::NONE);
        evaluator
    }

    /// The index of each window's entry for the side to move.
    pub fn entries(&self, board: Board<B>) -> impl Iterator<Item = usize> {
        self.windows.iter().map(move |&(origin, empty)| {
            (empty ^ board.turn as usize)
                + 2 * nibbles(board.stones.word_at(origin), self.layout.files) as usize
        })
    }

    #[inline(always)]
    pub fn tally(&mut self, board: Board<B>) -> Tally {
        let sums = match size_of::<B>() {
            8 => self.add_up(board),
            _ => self.update(board.stones)[board.turn as usize],
        };
        sums.tally(self.windows.len())
    }

    #[inline(always)]
    fn add_up(&self, board: Board<B>) -> Sums {
        let stones = board.stones.word_at(0);
        let [origins, empty] = &self.few;
        let mut indices = [0; FEW];
        for (window, index) in indices.iter_mut().enumerate() {
            let stones = nibbles(stones.lower(origins[window] as u32), self.layout.files);
            *index = (empty[window] ^ board.turn as u64) + 2 * stones;
        }
        let mut sums = Sums::default();
        for &index in &indices[..self.windows.len()] {
            sums.replace(0, self.weights.0[index as usize % ENTRIES]);
        }
        sums
    }

    #[inline(always)]
    fn update(&mut self, stones: B) -> [Sums; 2] {
        let files = self.layout.files;
        let weights = &self.weights.0;
        let mut near = stones ^ self.stones;
        for step in [1, 2, files, 2 * files] {
            near = near | near.lower(step);
        }
        let [mut dark, mut light] = self.sums;
        let kept = &mut self.kept[..];
        (near & self.origins).each_index(
            #[inline(always)]
            |origin| {
                let (empty, old) = kept[origin];
                let index = (empty + 2 * nibbles(stones.word_at(origin), files) as usize) % ENTRIES;
                let new = [weights[index], weights[index ^ 1]];
                dark.replace(old[0], new[0]);
                light.replace(old[1], new[1]);
                kept[origin].1 = new;
            },
        );
        self.stones = stones;
        self.sums = [dark, light];
        self.sums
    }
}

/// The window at the low end of `word`, a nibble for each rank. Four ranks of the widest board just fit one word.
#[inline(always)]
fn nibbles(word: u64, files: u32) -> u64 {
    let even_ranks = 0xF | 0xF << (2 * files);
    let pairs = word & even_ranks | word >> (files - 4) & even_ranks << 4;
    pairs & 0xFF | pairs >> (2 * files - 8) & 0xFF00
}

/// The score for the side to move: `-WIN` if it cannot, else an estimate.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
pub fn evaluate<B: Bits>(evaluator: &mut Evaluator<B>, board: Board<B>) -> i32 {
    if !evaluator.layout.can_move(board) {
        return -WIN;
    }
    (100.0 * evaluator.tally(board).log_odds()).clamp(-SUREST_ESTIMATE, SUREST_ESTIMATE) as i32
}
