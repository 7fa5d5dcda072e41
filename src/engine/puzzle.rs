//! Endgames with exactly one winning move.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use fastrand::Rng;

use super::bits::{Bits, with_bits};
use super::board::{Board, Layout};
use super::level::Level;
use super::solver::Solver;
use crate::rules::{Move, Opening, Position, Size};

/// A puzzle offers at least this many moves, so that guessing is a poor plan.
const FEWEST_CHOICES: usize = 3;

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
        Self::ALL.into_iter().find(|difficulty| difficulty.name() == name)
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
        let mut rng = Rng::with_seed(seed);
        let lengths = difficulty.lengths();
        loop {
            let start = Position::new(Size::new(6, 6).unwrap_or_default(), Opening::Free);
            let game: Vec<_> = std::iter::successors(Some(start), |position| {
                position.play(Level::ALL[1].choose(position, Level::FULL_TIME, rng.u64(..))?).ok()
            })
            .collect();
            let mut endgame = game.into_iter().rev().take(2 * usize::from(*lengths.end()) + 2);
            if let Some(puzzle) = endgame.find_map(|position| Self::find(position, &lengths)) {
                return puzzle;
            }
        }
    }

    fn find(position: Position, lengths: &RangeInclusive<u8>) -> Option<Self> {
        if position.legal_moves().len() < FEWEST_CHOICES {
            return None;
        }
        let length = moves_to_win(&position, *lengths.end()).filter(|length| lengths.contains(length))?;
        let [answer] = Solver::new().memory(64 << 10).winning_moves(&position)?[..] else { return None };
        Some(Self { position, answer, length })
    }
}

/// In how few of its own moves the side to move can force the win, if it can within `most`.
pub fn moves_to_win(position: &Position, most: u8) -> Option<u8> {
    fn run<B: Bits>(position: &Position, most: u8) -> Option<u8> {
        let layout = Layout::<B>::of(position);
        let mut known = HashMap::new();
        (1..=most).find(|&moves| wins_within(&layout, layout.board(position), moves, &mut known))
    }
    with_bits!(position.size(), run(position, most))
}

/// The move that puts off defeat the longest, looking `most` of the opponent's moves ahead.
pub fn stubbornest(position: &Position, most: u8) -> Option<Move> {
    position.successors().max_by_key(|(_, next)| moves_to_win(next, most).unwrap_or(u8::MAX)).map(|(play, _)| play)
}

fn wins_within<B: Bits>(layout: &Layout<B>, board: Board<B>, moves: u8, known: &mut HashMap<(B, u8), bool>) -> bool {
    if moves == 0 {
        return false;
    }
    if let Some(&wins) = known.get(&(board.stones, moves)) {
        return wins;
    }
    let mut wins = false;
    layout.each_child(board, |attack| {
        let mut holds = wins;
        layout.each_child(attack, |defence| holds = holds || !wins_within(layout, defence, moves - 1, known));
        wins |= !holds;
    });
    known.insert((board.stones, moves), wins);
    wins
}
