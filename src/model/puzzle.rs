//! Puzzles, solved against the best defence.

use serde::{Deserialize, Serialize};

use crate::engine::{Difficulty, Solver, moves_to_win, stubbornest};
use crate::rules::{Move, Position};

/// Beyond the length of any puzzle, even one that is won the slow way.
const HORIZON: u8 = 12;

/// The puzzle that a member has open.
#[derive(Clone, Copy, Debug)]
pub struct Attempt {
    pub difficulty: Difficulty,
    /// Set for a puzzle of the day.
    pub day: Option<i64>,
    /// Where the member has got to; always their move.
    pub position: Position,
}

/// What becomes of a move in a puzzle.
#[derive(Clone, Copy, Debug)]
pub enum Verdict {
    Loses { refutation: Move },
    KeepsTheWin { defence: Move, position: Position },
    Solves,
}

impl Attempt {
    pub fn solution(&self) -> Option<Move> {
        winning_move(&self.position)
    }

    pub fn moves_to_win(&self) -> u8 {
        moves_to_win(&self.position, HORIZON).unwrap_or(HORIZON)
    }
}

impl Verdict {
    /// Judges a move by the position `after` it.
    pub fn on(after: &Position) -> Self {
        if let Some(refutation) = winning_move(after) {
            return Self::Loses { refutation };
        }
        match stubbornest(after, HORIZON).and_then(|defence| Some((defence, after.play(defence).ok()?))) {
            Some((defence, position)) => Self::KeepsTheWin { defence, position },
            None => Self::Solves,
        }
    }
}

fn winning_move(position: &Position) -> Option<Move> {
    Solver::new().memory(256 << 10).solve(position)?.winning_move
}

/// What a member has solved.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct PuzzleRecord {
    solved: u32,
    /// The last day whose puzzle was solved, and how many days in a row ended there.
    last_day: i64,
    streak: u32,
}

impl PuzzleRecord {
    pub const fn solved(self) -> u32 {
        self.solved
    }

    pub const fn has_solved_daily(self, day: i64) -> bool {
        self.last_day == day
    }

    /// A streak lives on until a whole day's puzzle is missed.
    pub const fn streak_on(self, day: i64) -> u32 {
        if day - self.last_day <= 1 { self.streak } else { 0 }
    }

    /// Returns the streak, if this solve lengthened it.
    pub fn add(&mut self, attempt: &Attempt) -> Option<u32> {
        self.solved += 1;
        let day = attempt.day.filter(|&day| day > self.last_day)?;
        (self.streak, self.last_day) = (self.streak_on(day) + 1, day);
        Some(self.streak)
    }
}
