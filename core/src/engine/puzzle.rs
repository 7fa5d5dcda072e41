//! Positions with exactly one winning move.

use std::iter::successors;
use std::ops::RangeInclusive;

use fastrand::Rng;

use super::bits::with_bits;
use super::board::{Board, Layout};
use super::eval::evaluate;
use super::length::moves_to_win;
use super::level::Level;
use super::motif::Motif;
use super::proofs::Provable;
use super::prover::{Prover, Shared};
use crate::rules::{Move, Opening, Position, Size};

/// In nodes. A position that takes more is too open for a puzzle.
const LARGEST_PROOF: u64 = 5_000;

/// Games that are begun in search of one puzzle, and how often each is played on from its middle.
const MOST_GAMES: usize = 10_000;
const ENDINGS_A_GAME: usize = 4;
/// Scores: the most by which a casual player misjudges a move, and an estimate that is seldom wrong.
const MISJUDGEMENT: i32 = 400;
const CLEAR: i32 = 150;

/// Graded by length: how many moves the win takes against the most stubborn defence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub const fn name(self) -> &'static str {
        ["easy", "medium", "hard"][self as usize]
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|difficulty| difficulty.name() == name)
    }

    /// So that guessing is a poor plan.
    const fn fewest_choices(self) -> u32 {
        match self {
            Self::Easy => 3,
            Self::Medium | Self::Hard => 5,
        }
    }

    pub const fn lengths(self) -> RangeInclusive<u8> {
        match self {
            Self::Easy => 2..=2,
            Self::Medium => 3..=4,
            Self::Hard => 5..=6,
        }
    }
}

/// A position in which the solver proved that one move wins and all others lose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Puzzle {
    pub position: Position,
    pub answer: Move,
    /// The winner's moves until the end, with best play by both.
    pub length: u8,
}

impl Puzzle {
    /// Plays casual 6×6 games until one passes through a puzzle. The same seed gives the same puzzle.
    pub fn generate(difficulty: Difficulty, seed: u64) -> Self {
        let size = Size::new(6, 6).unwrap_or_default();
        let mut seeds = (0..).map(|round| seed.wrapping_add(round));
        seeds
            .find_map(|seed| Self::generate_on(size, difficulty, None, seed))
            .expect("the seeds never run out")
    }

    /// The same on any size, with an answer that shows `motif`. `None` if thousands of games hold no such puzzle.
    pub fn generate_on(
        size: Size,
        difficulty: Difficulty,
        motif: Option<Motif>,
        seed: u64,
    ) -> Option<Self> {
        with_bits!(
            size,
            generate(Position::new(size, Opening::Free), difficulty, motif, seed)
        )
    }
}

fn generate<B: Provable>(
    start: Position,
    difficulty: Difficulty,
    motif: Option<Motif>,
    seed: u64,
) -> Option<Puzzle> {
    let shared = Shared::new(Layout::<B>::of(&start), 1 << 20);
    let layout = &shared.layout;
    let mut setter = Setter {
        layout,
        prover: Prover::new(&shared, 1 << 16),
        difficulty,
        motif,
    };
    let mut rng = Rng::with_seed(seed);

    // A casual game lasts longer than the quickest win would have.
    let lengths = difficulty.lengths();
    let fewest = 2 * usize::from(*lengths.start()) - 2;
    let most = 2 * usize::from(*lengths.end()) + 2;
    let first = layout.board(&start);
    (0..MOST_GAMES).find_map(|_| {
        let game = setter.casual_game(first, &mut rng);
        let middle_game = game[game.len().saturating_sub(most + 3).max(2)];
        (0..ENDINGS_A_GAME).find_map(|_| {
            let ending = setter.casual_game(middle_game, &mut rng);
            ending
                .into_iter()
                .rev()
                .take(most + 1)
                .skip(fewest)
                .find_map(|board| setter.puzzle(board))
        })
    })
}

struct Setter<'a, B: Provable> {
    layout: &'a Layout<B>,
    prover: Prover<'a, B>,
    difficulty: Difficulty,
    motif: Option<Motif>,
}

impl<B: Provable> Setter<'_, B> {
    fn casual_game(&mut self, from: Board<B>, rng: &mut Rng) -> Vec<Board<B>> {
        successors(Some(from), |&board| self.casual_move(board, rng)).collect()
    }

    /// One move ahead, and often misjudged.
    fn casual_move(&mut self, board: Board<B>, rng: &mut Rng) -> Option<Board<B>> {
        let evaluator = &mut self.prover.search.evaluator;
        let children = self.layout.children(board).into_iter();
        children
            .min_by_key(|&child| evaluate(evaluator, child) + rng.i32(-MISJUDGEMENT..=MISJUDGEMENT))
    }

    /// The cheapest tests come first.
    fn puzzle(&mut self, board: Board<B>) -> Option<Puzzle> {
        if self.layout.count_jumps(board) < self.difficulty.fewest_choices() {
            return None;
        }
        let mut children = self.layout.children(board);
        let is_long = |child: &Board<B>| child.stones.count() + 1 < board.stones.count();
        if matches!(self.motif, Some(Motif::StopEarly | Motif::LongJump))
            && !children.iter().any(is_long)
        {
            return None;
        }

        // Most positions have two wins or none, and the estimates of the two best moves often show that.
        let evaluator = &mut self.prover.search.evaluator;
        children.sort_by_cached_key(|&child| evaluate(evaluator, child));
        let [best, second] = [0, 1].map(|index| evaluate(evaluator, children[index]));
        let lifted = |child: &Board<B>| board.stones & !child.stones;
        let could_go_on = |child: &Board<B>| {
            children
                .iter()
                .any(|other| other != child && lifted(other) & lifted(child) == lifted(child))
        };
        let is_promising = match self.motif {
            Some(Motif::LongJump) => children[..2].iter().any(is_long),
            Some(Motif::StopEarly) => children[..2].iter().any(could_go_on),
            _ => true,
        };
        if best > CLEAR || second < -CLEAR || !is_promising {
            return None;
        }

        let after = self.only_win(children)?;
        let position = self.layout.position(board);
        let answer = self.layout.move_between(board, after)?;
        if self.motif.is_some() && Motif::of(&position, answer) != self.motif {
            return None;
        }
        if self.difficulty != Difficulty::Easy && is_obvious(&position, answer) {
            return None;
        }

        let lengths = self.difficulty.lengths();
        let length =
            moves_to_win(&position, *lengths.end()).filter(|length| lengths.contains(length))?;
        Some(Puzzle {
            position,
            answer,
            length,
        })
    }

    fn only_win(&mut self, children: Vec<Board<B>>) -> Option<Board<B>> {
        let meter = &mut self.prover.search.meter;
        meter.node_limit = meter.nodes + LARGEST_PROOF;
        let mut winning = None;
        for child in children {
            if !self.prover.wins(child).ok()? && winning.replace(child).is_some() {
                return None;
            }
        }
        winning
    }
}

/// Whether level 2 would play it, on either of two tries.
fn is_obvious(position: &Position, answer: Move) -> bool {
    (0..2).any(|seed| Level::ALL[1].choose(position, Level::FULL_TIME, seed) == Some(answer))
}
