//! What one pit's square of the picture shows.

use crate::rules::{Color, Direction};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Tile {
    pub filling: Filling,
    /// Present on a stone that can move now: the ways it can jump, in the order of [`Direction::ALL`].
    pub movable: Option<[bool; 4]>,
    pub trail: Option<Trail>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Filling {
    Empty,
    /// `shape` picks one of two pebbles.
    Stone {
        color: Color,
        shape: bool,
    },
    /// A stone has just left the board from here.
    Taken(Color),
}

/// The stretch of a move's arrow that crosses a tile.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Trail {
    pub stretch: Stretch,
    /// `None` for the move just played.
    pub verdict: Option<Verdict>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Stretch {
    Start(Direction),
    Middle(Direction),
    End(Direction),
    /// A removal has no direction.
    Spot,
}

/// What is said of a move that is drawn before it is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    Good,
    Bad,
}
