use std::fmt;
use std::str::FromStr;

use super::pit::LONGEST_SIDE;
use super::{NotationError, Pit};

/// The shape of a papamū: 4 to 20 files by 4 to 20 ranks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    files: u8,
    ranks: u8,
}

impl Size {
    pub const SHORTEST: u8 = 4;
    pub const LONGEST: u8 = LONGEST_SIDE;

    pub fn new(files: usize, ranks: usize) -> Result<Self, NotationError> {
        let side = |length: usize| {
            u8::try_from(length)
                .ok()
                .filter(|n| (Self::SHORTEST..=Self::LONGEST).contains(n))
        };
        match (side(files), side(ranks)) {
            (Some(files), Some(ranks)) => Ok(Self { files, ranks }),
            _ => Err(NotationError::SizeRange { files, ranks }),
        }
    }

    pub const fn files(self) -> u8 {
        self.files
    }

    pub const fn ranks(self) -> u8 {
        self.ranks
    }

    pub const fn area(self) -> usize {
        self.files as usize * self.ranks as usize
    }

    pub const fn contains(self, pit: Pit) -> bool {
        pit.file() < self.files && pit.rank() < self.ranks
    }

    /// Every pit, file by file: `a1`, `a2`, …
    pub fn pits(self) -> impl Iterator<Item = Pit> {
        (0..self.files)
            .flat_map(move |file| (0..self.ranks).filter_map(move |rank| Pit::new(file, rank)))
    }

    pub const fn is_corner(self, pit: Pit) -> bool {
        (pit.file() == 0 || pit.file() == self.files - 1)
            && (pit.rank() == 0 || pit.rank() == self.ranks - 1)
    }

    /// Half-steps from the piko, the board's centre, which may lie between pits.
    pub(super) const fn off_centre(self, pit: Pit) -> u8 {
        (2 * pit.file()).abs_diff(self.files - 1) + (2 * pit.rank()).abs_diff(self.ranks - 1)
    }
}

impl Default for Size {
    fn default() -> Self {
        Self { files: 8, ranks: 8 }
    }
}

/// Writes `8×8`, or `8x8` with `{:#}`.
impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{}{}{}",
            self.files,
            if f.alternate() { 'x' } else { '×' },
            self.ranks
        )
    }
}

/// Reads `8`, `8x8`, `14 × 17` or `9 by 8`.
impl FromStr for Size {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.to_lowercase().replace("by", "x");
        let (files, ranks) = text.split_once(['x', '×', '*']).unwrap_or((&text, &text));
        let side = |text: &str| text.trim().parse().map_err(|_| NotationError::Size);
        Self::new(side(files)?, side(ranks)?)
    }
}
