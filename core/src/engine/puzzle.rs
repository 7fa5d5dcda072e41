//! Endgames with exactly one winning move.

use std::collections::HashMap;
use std::iter::successors;
use std::ops::RangeInclusive;

use fastrand::Rng;

use super::bits::{Bits, with_bits};
use super::board::{Board, Layout};
use super::level::Level;
use super::motif::Motif;
use super::proofs::Provable;
use super::prover::{Prover, Shared};
use crate::rules::{Move, Opening, Position, Size};

/// A puzzle offers at least this many moves, so that guessing is a poor plan.
const FEWEST_CHOICES: usize = 3;

/// Games that are played in search of one puzzle, and the random endings that are tried for each.
const MOST_GAMES: usize = 2_000;
const ENDINGS_A_GAME: usize = 40;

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
            generate(
                Position::new(size, Opening::Free),
                difficulty.lengths(),
                motif,
                seed
            )
        )
    }
}

fn generate<B: Provable>(
    start: Position,
    lengths: RangeInclusive<u8>,
    motif: Option<Motif>,
    seed: u64,
) -> Option<Puzzle> {
    let shared = Shared::new(Layout::<B>::of(&start), 1 << 20);
    let mut rng = Rng::with_seed(seed);
    let layout = &shared.layout;
    let mut prover = Prover::new(&shared, 1 << 16);
    let mut puzzle = |board: Board<B>| {
        let children =
            Some(layout.children(board)).filter(|children| children.len() >= FEWEST_CHOICES)?;
        let mut winning = children
            .into_iter()
            .filter(|&child| prover.wins(child).is_ok_and(|wins| !wins));
        let after = winning.next()?;
        if winning.next().is_some() {
            return None;
        }
        let position = layout.position(board);
        let answer = layout.move_between(board, after)?;
        motif
            .is_none_or(|motif| motif.is_shown_by(&position, answer))
            .then_some(())?;
        let length =
            moves_to_win(&position, *lengths.end()).filter(|length| lengths.contains(length))?;
        Some(Puzzle {
            position,
            answer,
            length,
        })
    };
    let fewest = 2 * usize::from(*lengths.start()) - 2;
    let most = 2 * usize::from(*lengths.end());
    (0..MOST_GAMES).find_map(|_| {
        let casual = |position: &Position| {
            position
                .play(Level::ALL[1].choose(position, Level::FULL_TIME, rng.u64(..))?)
                .ok()
        };
        let game: Vec<_> = successors(Some(start), casual).collect();
        let from = layout.board(&game[game.len().saturating_sub(most + 4).max(2)]);
        (0..ENDINGS_A_GAME).find_map(|_| {
            let ending: Vec<_> =
                successors(Some(from), |&board| rng.choice(layout.children(board))).collect();
            ending
                .into_iter()
                .rev()
                .take(most + 1)
                .skip(fewest)
                .find_map(&mut puzzle)
        })
    })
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
    position
        .successors()
        .max_by_key(|(_, next)| moves_to_win(next, most).unwrap_or(u8::MAX))
        .map(|(play, _)| play)
}

fn wins_within<B: Bits>(
    layout: &Layout<B>,
    board: Board<B>,
    moves: u8,
    known: &mut HashMap<(B, u8), bool>,
) -> bool {
    if moves == 0 {
        return false;
    }
    if let Some(&wins) = known.get(&(board.stones, moves)) {
        return wins;
    }
    let mut wins = false;
    layout.each_child(board, |attack| {
        let mut holds = wins;
        layout.each_child(attack, |defence| {
            holds = holds || !wins_within(layout, defence, moves - 1, known)
        });
        wins |= !holds;
    });
    known.insert((board.stones, moves), wins);
    wins
}
