use std::fmt;
use std::str::FromStr;

use super::{Color, NotationError, Pit, Size};

/// Which two stones may leave the board before the first jump.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Opening {
    /// Each side takes any one of its stones.
    #[default]
    Free,
    /// Dark takes from a corner or the centre, and light from beside the gap.
    Traditional,
}

impl Opening {
    pub const ALL: [Self; 2] = [Self::Free, Self::Traditional];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Free => "free",
            Self::Traditional => "traditional",
        }
    }

    /// Whether the stone at `pit` may go, given the gap that dark has left, if any.
    pub(crate) fn allows(self, size: Size, gap: Option<Pit>, pit: Pit) -> bool {
        match (self, gap) {
            (Self::Free, _) => true,
            (Self::Traditional, Some(gap)) => gap.distance(pit) == 1,
            (Self::Traditional, None) => {
                let mut dark_pits = size.pits().filter(|other| other.color() == Color::Dark);
                size.is_corner(pit)
                    || dark_pits.all(|other| size.off_centre(other) >= size.off_centre(pit))
            }
        }
    }
}

impl fmt::Display for Opening {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Opening {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::ALL
            .into_iter()
            .find(|opening| opening.name().eq_ignore_ascii_case(text.trim()))
            .ok_or(NotationError::Opening)
    }
}
