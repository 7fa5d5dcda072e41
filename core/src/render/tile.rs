//! What one pit's square of the picture shows.

use crate::rules::{Color, Direction};

pub const MOST_ARROWS: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Tile {
    pub content: Content,
    /// Present on a stone that can move now: the ways it can jump, in the order of [`Direction::ALL`].
    pub movable: Option<[bool; 4]>,
    /// Each is painted over those before it.
    pub arrows: [Option<ArrowPart>; MOST_ARROWS],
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
    pub kind: ArrowKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ArrowKind {
    LastMove,
    /// The move before the last.
    EarlierMove,
    Proposed(Verdict),
    /// A good move, though not the best.
    Alternative,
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
