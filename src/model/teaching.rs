//! Why a move is good or bad, in terms that a player can check on the board.

use crate::engine::{is_in_reserve, jumps_in_reserve};
use crate::rules::{Move, Position};

/// What a good move does. The first that is true is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Merit {
    LastJump,
    /// The opponent's jumps in reserve, before and after.
    Spoils(usize, usize),
    /// The mover's, before and after.
    Gains(usize, usize),
    /// It could be spoilt if it waited, and so many that cannot are kept.
    Keeps(usize),
    /// It leaves the opponent so many answers.
    Leaves(usize),
}

/// How a move falls short of a better one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The mover's jumps in reserve after the move, and after the better one.
    Spends(usize, usize),
    /// The opponent's.
    GivesAway(usize, usize),
}

impl Merit {
    pub fn of(position: &Position, play: Move) -> Option<Self> {
        if position.is_removal() {
            return None;
        }
        let after = position.play(play).ok()?;
        let mover = position.turn();
        let [own, theirs] = [mover, !mover].map(|color| {
            (
                jumps_in_reserve(position, color),
                jumps_in_reserve(&after, color),
            )
        });
        Some(match after.legal_moves().len() {
            0 => Self::LastJump,
            _ if theirs.1 < theirs.0 => Self::Spoils(theirs.0, theirs.1),
            _ if own.1 > own.0 => Self::Gains(own.0, own.1),
            _ if own.1 > 0 && !is_in_reserve(position, play) => Self::Keeps(own.1),
            answers => Self::Leaves(answers),
        })
    }
}

impl Fault {
    pub fn of(position: &Position, played: Move, better: Move) -> Option<Self> {
        let played = position.play(played).ok()?;
        let better = position.play(better).ok()?;
        let mover = position.turn();
        let [own, theirs] = [mover, !mover].map(|color| {
            (
                jumps_in_reserve(&played, color),
                jumps_in_reserve(&better, color),
            )
        });
        match (
            own.1.saturating_sub(own.0),
            theirs.0.saturating_sub(theirs.1),
        ) {
            (0, 0) => None,
            (spent, given) if spent >= given => Some(Self::Spends(own.0, own.1)),
            _ => Some(Self::GivesAway(theirs.0, theirs.1)),
        }
    }
}
