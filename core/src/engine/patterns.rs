//! The evaluation's weights: one entry for every way of filling a window of 4×4 pits, at an edge, a corner or neither.

use std::sync::LazyLock;

use crate::rules::{Pit, Size};

/// A window's side, in pits.
pub const SIDE: u8 = 4;
/// Across and up, a window touches the near edge, no edge or the far edge.
const PLACES: usize = 3 * 3;
pub const PATTERNS: usize = PLACES << 16;

/// What a window adds to one side's [`Tally`](super::eval::Tally): four bytes, each raised by [`BIAS`] so that whole
/// words can be added.
pub type Entry = u32;
pub const BIAS: u8 = 128;
/// A power of two, so that a mask can stand in for a bounds check. Entries past the last pattern are never touched.
pub const ENTRIES: usize = (2 * PATTERNS).next_power_of_two();

/// For each pattern, an entry for the colour of its lowest pit and then one for the other.
///
/// A pattern is a window's place, in the high bits, and its stones, a nibble for each rank.
pub struct Weights(pub Box<[Entry; ENTRIES]>);

impl Weights {
    /// The weights that `cargo bench --bench tune` wrote.
    pub fn tuned() -> &'static Self {
        static TUNED: LazyLock<Weights> =
            LazyLock::new(|| Weights::from_bytes(include_bytes!("weights.bin")));
        &TUNED
    }

    /// The format of `weights.bin`: two entries of signed bytes for each of [`each_shape`]'s shapes, in its order.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let mut table = vec![0; ENTRIES];
        let mut shapes = bytes.as_chunks().0.iter();
        each_shape(|images| {
            let entries = shapes.next().map_or(0, |&bytes| u64::from_le_bytes(bytes))
                ^ u64::from_le_bytes([BIAS; 8]);
            for image in images {
                let first = 2 * image.pattern + usize::from(image.swaps_colors);
                table[first] = entries as Entry;
                table[first ^ 1] = (entries >> 32) as Entry;
            }
        });
        Self(table.try_into().expect("the table was made this long"))
    }
}

/// The empty pattern of the window whose lowest pit is `origin`.
pub fn place(origin: Pit, size: Size) -> usize {
    let along = |at: u8, length: u8| {
        if at == 0 {
            0
        } else {
            1 + usize::from(at + SIDE == length)
        }
    };
    (3 * along(origin.rank(), size.ranks()) + along(origin.file(), size.files())) << 16
}

/// A pattern, as one of the square's symmetries shows it.
#[derive(Clone, Copy)]
pub struct Image {
    pub pattern: usize,
    pub swaps_colors: bool,
}

/// Visits every shape: a pattern with its mirror images and rotations, which all share one entry.
#[inline(always)]
pub fn each_shape(mut visit: impl FnMut(&[Image; 8])) {
    // Every other place is an image of the lower left corner, the lower edge or the inside.
    for place in [0, 1, 4] {
        for pattern in place << 16..(place + 1) << 16 {
            let mut images = [Image {
                pattern,
                swaps_colors: false,
            }; 8];
            let mut is_first = true;
            for index in 1..8 {
                let previous = images[index - 1];
                images[index] = if index % 2 == 1 {
                    previous.transposed()
                } else {
                    previous.flipped()
                };
                is_first &= images[index].pattern >= pattern;
            }
            if is_first {
                visit(&images);
            }
        }
    }
}

impl Image {
    /// Top to bottom. With an even side, the lowest pit changes colour.
    #[inline(always)]
    fn flipped(self) -> Self {
        let place = self.pattern >> 16;
        let stones = (self.pattern as u16).swap_bytes();
        let stones = stones >> 4 & 0x0F0F | stones << 4 & 0xF0F0;
        Self {
            pattern: [6, 7, 8, 3, 4, 5, 0, 1, 2][place] << 16 | usize::from(stones),
            swaps_colors: !self.swaps_colors,
        }
    }

    /// Files for ranks: first within each square of four pits, then the squares themselves.
    #[inline(always)]
    fn transposed(self) -> Self {
        let place = self.pattern >> 16;
        let stones = self.pattern as u16;
        let stones = stones & 0xA5A5 | stones << 3 & 0x5050 | stones >> 3 & 0x0A0A;
        let stones = stones & 0xCC33 | stones << 6 & 0x3300 | stones >> 6 & 0x00CC;
        Self {
            pattern: [0, 3, 6, 1, 4, 7, 2, 5, 8][place] << 16 | usize::from(stones),
            ..self
        }
    }
}
