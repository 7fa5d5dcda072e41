//! Deflate's prefix codes (RFC 1951, 3.2.2), and the bits they are written in.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// Up to 56 bits, the first one lowest.
#[derive(Clone, Copy, Default)]
pub struct Bits {
    value: u64,
    pub count: u32,
}

impl Bits {
    pub const fn new(value: u64, count: u32) -> Self {
        Self { value, count }
    }

    pub const fn then(self, next: Self) -> Self {
        Self { value: self.value | next.value << self.count, count: self.count + next.count }
    }
}

/// A code for each symbol that occurs, if two or more do.
pub fn codes(counts: &[u32]) -> Vec<Bits> {
    // A code longer than deflate's 15 bits takes a symbol rarer than 1 in 2,584. This leaves none so rare.
    let floor = counts.iter().sum::<u32>() / 2_048 + 1;
    let used = (0..counts.len()).filter(|&symbol| counts[symbol] > 0);
    let mut trees: BinaryHeap<_> = used.map(|symbol| Reverse((counts[symbol] + floor, symbol))).collect();
    let mut parents = vec![None; counts.len()];
    while let (Some(Reverse(one)), Some(Reverse(other))) = (trees.pop(), trees.pop()) {
        let parent = parents.len();
        (parents[one.1], parents[other.1]) = (Some(parent), Some(parent));
        parents.push(None);
        trees.push(Reverse((one.0 + other.0, parent)));
    }
    let depth = |symbol: usize| std::iter::successors(parents[symbol], |&node| parents[node]).count() as u32;
    canonical(&(0..counts.len()).map(depth).collect::<Vec<_>>())
}

/// The codes that a decoder derives from their lengths.
pub fn canonical(lengths: &[u32]) -> Vec<Bits> {
    let mut symbols: Vec<_> = (0..lengths.len()).filter(|&symbol| lengths[symbol] > 0).collect();
    symbols.sort_by_key(|&symbol| lengths[symbol]);
    let (mut codes, mut next) = (vec![Bits::default(); lengths.len()], 0_u32);
    for symbol in symbols {
        codes[symbol] = Bits::new(next.reverse_bits().into(), lengths[symbol]);
        next = next.wrapping_add(1 << (32 - lengths[symbol]));
    }
    codes
}

/// Fills the last byte with zeros.
pub fn pack(all: impl Iterator<Item = Bits>) -> Vec<u8> {
    let append = |(mut bytes, pending): (Vec<u8>, Bits), bits| {
        let Bits { value, count } = pending.then(bits);
        // Writing eight bytes and taking some back needs no branch.
        let length = bytes.len() + count as usize / 8;
        bytes.extend_from_slice(&value.to_le_bytes());
        bytes.truncate(length);
        (bytes, Bits::new(value >> (count / 8 * 8), count % 8))
    };
    all.chain([Bits::new(0, 7)]).fold((Vec::new(), Bits::default()), append).0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_most_lopsided_counts_get_a_complete_code_of_15_bits_at_most() {
        let fibonacci = std::iter::successors(Some((1, 1)), |&(a, b)| Some((b, a + b))).map(|(a, _)| a);
        for symbols in 2..40 {
            let codes = codes(&fibonacci.clone().take(symbols).collect::<Vec<_>>());
            assert!(codes.iter().all(|code| (1..=15).contains(&code.count)));
            assert_eq!(codes.iter().map(|code| 1 << (15 - code.count)).sum::<u32>(), 1 << 15);
        }
    }
}
