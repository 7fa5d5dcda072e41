//! What one pit's square of the picture shows.

use crate::rules::{Color, Direction};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Tile {
    pub content: Content,
    /// Present on a stone that can move now: the ways it can jump, in the order of [`Direction::ALL`].
    pub movable: Option<[bool; 4]>,
    pub arrow: Option<ArrowPart>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Content {
    Empty,
    /// `variant` picks one of two stone outlines.
    Stone {
        color: Color,
        variant: bool,
    },
    /// A stone has just left the board from here.
    Captured(Color),
}

/// The part of a move's arrow that crosses a tile.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct ArrowPart {
    pub segment: Segment,
    /// `None` for the move just played.
    pub verdict: Option<Verdict>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Segment {
    Start(Direction),
    Middle(Direction),
    End(Direction),
    /// A removal has no direction, and is drawn as a ring.
    Removal,
}

/// Whether a proposed move is drawn as a good or a bad one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    Good,
    Bad,
}
