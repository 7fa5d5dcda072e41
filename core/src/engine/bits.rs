//! Sets of pits as bits, in one machine word or several.

use std::hash::Hash;
use std::ops::{BitAnd, BitOr, BitXor, Not};

/// What the engine needs of a bitboard. The search is written once, against this.
pub trait Bits:
    Copy
    + Ord
    + Hash
    + Send
    + Sync
    + 'static
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
{
    const NONE: Self;

    fn single(index: usize) -> Self;
    /// Shifts towards higher bits, by 1 to 63.
    fn raise(self, by: u32) -> Self;
    /// Shifts towards lower bits, by 1 to 63.
    fn lower(self, by: u32) -> Self;
    fn count(self) -> u32;
    fn lowest(self) -> Self;
    /// The 64 bits from `index` up.
    fn word_at(self, index: usize) -> u64;
    fn each_index(self, visit: impl FnMut(usize));
    /// A well-mixed word for indexing tables.
    fn digest(self) -> u64;

    #[inline(always)]
    fn any(self) -> bool {
        self != Self::NONE
    }

    #[inline(always)]
    fn each(mut self, mut visit: impl FnMut(Self)) {
        while self.any() {
            let bit = self.lowest();
            self = self ^ bit;
            visit(bit);
        }
    }
}

impl Bits for u64 {
    const NONE: Self = 0;

    fn single(index: usize) -> Self {
        1 << index
    }

    #[inline(always)]
    fn raise(self, by: u32) -> Self {
        self.wrapping_shl(by)
    }

    #[inline(always)]
    fn lower(self, by: u32) -> Self {
        self.wrapping_shr(by)
    }

    #[inline(always)]
    fn count(self) -> u32 {
        self.count_ones()
    }

    #[inline(always)]
    fn lowest(self) -> Self {
        self & self.wrapping_neg()
    }

    #[inline(always)]
    fn word_at(self, index: usize) -> u64 {
        self.lower(index as u32)
    }

    #[inline(always)]
    fn each_index(mut self, mut visit: impl FnMut(usize)) {
        while self != 0 {
            visit(self.trailing_zeros() as usize);
            self &= self - 1;
        }
    }

    /// Every step can be undone, so no two boards share a digest. The solver's `PackedProofs` relies on that.
    #[inline(always)]
    fn digest(self) -> u64 {
        let once = self.wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let twice = (once ^ once >> 32).wrapping_mul(0xD6E8_FEB8_6659_FD93);
        twice ^ twice >> 32
    }
}

/// `WORDS` machine words, lowest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Wide<const WORDS: usize>([u64; WORDS]);

/// `std::array::from_fn`, which the release profile does not inline.
#[inline(always)]
fn from_fn<const WORDS: usize>(word: impl Fn(usize) -> u64) -> [u64; WORDS] {
    let mut words = [0; WORDS];
    for (index, slot) in words.iter_mut().enumerate() {
        *slot = word(index);
    }
    words
}

macro_rules! wordwise {
    ($($operator:ident $method:ident),*) => {$(
        impl<const WORDS: usize> $operator for Wide<WORDS> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(from_fn(|i| self.0[i].$method(other.0[i])))
            }
        }
    )*};
}
wordwise!(BitAnd bitand, BitOr bitor, BitXor bitxor);

impl<const WORDS: usize> Not for Wide<WORDS> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(from_fn(|i| !self.0[i]))
    }
}

impl<const WORDS: usize> Bits for Wide<WORDS> {
    const NONE: Self = Self([0; WORDS]);

    fn single(index: usize) -> Self {
        Self(from_fn(|i| u64::from(i == index / 64) << (index % 64)))
    }

    #[inline(always)]
    fn raise(self, by: u32) -> Self {
        Self(from_fn(|i| {
            self.0[i].raise(by)
                | if i > 0 {
                    self.0[i - 1].lower(64 - by)
                } else {
                    0
                }
        }))
    }

    #[inline(always)]
    fn lower(self, by: u32) -> Self {
        Self(from_fn(|i| {
            self.0[i].lower(by)
                | if i + 1 < WORDS {
                    self.0[i + 1].raise(64 - by)
                } else {
                    0
                }
        }))
    }

    #[inline(always)]
    fn count(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    #[inline(always)]
    fn lowest(self) -> Self {
        let first = self.0.iter().position(|&word| word != 0);
        Self(from_fn(|i| {
            if Some(i) == first {
                self.0[i].lowest()
            } else {
                0
            }
        }))
    }

    #[inline(always)]
    fn word_at(self, index: usize) -> u64 {
        let above = self
            .0
            .get(index / 64 + 1)
            .map_or(0, |&word| u128::from(word));
        ((above << 64 | u128::from(self.0[index / 64])) >> (index % 64)) as u64
    }

    #[inline(always)]
    fn each_index(self, mut visit: impl FnMut(usize)) {
        for word in 0..WORDS {
            self.0[word].each_index(
                #[inline(always)]
                |index| visit(64 * word + index),
            );
        }
    }

    #[inline(always)]
    fn digest(self) -> u64 {
        self.0
            .iter()
            .fold(0, |digest, word| (digest ^ word).digest())
    }
}

/// Calls a generic function with the narrowest [`Bits`] that holds a board of `$size`.
macro_rules! with_bits {
    ($size:expr, $function:ident($($argument:expr),*)) => {
        match $size.area() {
            ..=64 => $function::<u64>($($argument),*),
            65..=128 => $function::<$crate::engine::bits::Wide<2>>($($argument),*),
            129..=256 => $function::<$crate::engine::bits::Wide<4>>($($argument),*),
            _ => $function::<$crate::engine::bits::Wide<7>>($($argument),*),
        }
    };
}
pub(super) use with_bits;
