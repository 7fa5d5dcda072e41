//! The search's transposition table. It keeps whole boards, so a hash collision cannot give a false proof.

use super::bits::Bits;
use super::board::Board;
use crate::rules::Color;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bound {
    AtLeast,
    AtMost,
    Exact,
}

#[derive(Clone, Copy)]
pub struct Entry<B> {
    pub stones: B,
    pub turn: Color,
    pub bound: Bound,
    pub depth: u8,
    pub score: i16,
    /// The best child's index in the order of generation.
    pub best: u16,
}

pub struct Table<B> {
    /// The first slot of a pair keeps the deepest entry, the second the latest.
    pairs: Vec<[Option<Entry<B>>; 2]>,
}

impl<B: Bits> Table<B> {
    pub fn new(bytes: usize) -> Self {
        let pairs = (bytes / size_of::<[Option<Entry<B>>; 2]>()).max(1);
        Self {
            pairs: vec![[None; 2]; 1 << pairs.ilog2()],
        }
    }

    #[inline(always)]
    fn index(&self, stones: B) -> usize {
        stones.digest() as usize & (self.pairs.len() - 1)
    }

    #[inline(always)]
    pub fn get(&self, board: Board<B>) -> Option<Entry<B>> {
        let pair = &self.pairs[self.index(board.stones)];
        pair.iter()
            .flatten()
            .find(|entry| entry.stones == board.stones && entry.turn == board.turn)
            .copied()
    }

    #[inline(always)]
    pub fn put(&mut self, entry: Entry<B>) {
        let index = self.index(entry.stones);
        let [deepest, latest] = &mut self.pairs[index];
        match *deepest {
            Some(old) if old.stones == entry.stones => *deepest = Some(entry),
            Some(old) if old.depth > entry.depth => *latest = Some(entry),
            old => (*deepest, *latest) = (Some(entry), old),
        }
    }
}
