use std::fmt;
use std::iter::successors;

use super::Pit;

/// One turn. Whether it is legal is for a [`Position`](super::Position) to say.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Move {
    /// One of the two opening turns.
    Remove(Pit),
    /// A single or multiple jump, by its start and last landing.
    Jump { from: Pit, to: Pit },
}

impl Move {
    /// Where the moving stone stands beforehand.
    pub const fn origin(self) -> Pit {
        match self {
            Self::Remove(pit) | Self::Jump { from: pit, .. } => pit,
        }
    }

    /// Every pit from the origin to the last landing.
    pub fn path(self) -> impl Iterator<Item = Pit> {
        let end = match self {
            Self::Remove(pit) | Self::Jump { to: pit, .. } => pit,
        };
        successors(Some(self.origin()), move |pit| {
            pit.step(pit.direction_to(end)?)
        })
    }

    /// The pits that are jumped over.
    pub fn captures(self) -> impl Iterator<Item = Pit> {
        self.path().skip(1).step_by(2)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Remove(pit) => write!(f, "{pit}"),
            Self::Jump { from, to } => write!(f, "{from}-{to}"),
        }
    }
}
