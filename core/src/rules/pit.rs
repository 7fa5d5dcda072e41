use std::fmt;

use super::Color;

/// Of the largest board.
pub(super) const LONGEST_SIDE: u8 = 20;

/// A lua, one pit of the board. Files and ranks count from 0 at `a1`, bottom left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pit {
    file: u8,
    rank: u8,
}

impl Pit {
    /// `None` beyond the largest board.
    pub const fn new(file: u8, rank: u8) -> Option<Self> {
        if file < LONGEST_SIDE && rank < LONGEST_SIDE {
            Some(Self { file, rank })
        } else {
            None
        }
    }

    pub const fn file(self) -> u8 {
        self.file
    }

    pub const fn rank(self) -> u8 {
        self.rank
    }

    /// Jumps span two pits, so only stones of this colour ever stand here.
    pub const fn color(self) -> Color {
        Color::after((self.file + self.rank) as usize)
    }

    /// The neighbouring pit, if the largest board has one.
    pub fn step(self, direction: Direction) -> Option<Self> {
        let (files, ranks) = direction.offset();
        Self::new(
            self.file.checked_add_signed(files)?,
            self.rank.checked_add_signed(ranks)?,
        )
    }

    /// The way to `other`, if it is another pit of the same file or rank.
    pub fn direction_to(self, other: Self) -> Option<Direction> {
        use std::cmp::Ordering::{Equal, Greater, Less};
        match (other.file.cmp(&self.file), other.rank.cmp(&self.rank)) {
            (Equal, Greater) => Some(Direction::Up),
            (Equal, Less) => Some(Direction::Down),
            (Less, Equal) => Some(Direction::Left),
            (Greater, Equal) => Some(Direction::Right),
            _ => None,
        }
    }

    /// Steps along files and ranks to `other`.
    pub const fn distance(self, other: Self) -> u8 {
        self.file.abs_diff(other.file) + self.rank.abs_diff(other.rank)
    }
}

impl fmt::Display for Pit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.file), self.rank + 1)
    }
}

/// A way to jump, as the board is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The change of file and of rank in one step.
    pub const fn offset(self) -> (i8, i8) {
        match self {
            Self::Up => (0, 1),
            Self::Down => (0, -1),
            Self::Left => (-1, 0),
            Self::Right => (1, 0),
        }
    }

    pub const fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }
}
