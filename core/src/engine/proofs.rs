//! The solver's tables of won and lost positions, shared by its threads.
//!
//! Neither table can mistake one position for another: an entry may be evicted, but is never wrong.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard};

use super::bits::{Bits, Wide};
use super::board::Board;
use super::pages::Words;

pub trait Proofs<B>: Sync {
    fn new(bytes: usize) -> Self;
    /// Whether the side to move wins, if that is remembered.
    fn get(&self, board: Board<B>) -> Option<bool>;
    /// `work` is the proof's size in nodes: the cheapest proofs are forgotten first.
    fn put(&self, board: Board<B>, wins: bool, work: u64);
}

/// Chooses the table for boards of each width.
pub trait Provable: Bits {
    type Proofs: Proofs<Self>;
}

impl Provable for u64 {
    type Proofs = PackedProofs;
}

impl<const WORDS: usize> Provable for Wide<WORDS> {
    type Proofs = LockedProofs<Self>;
}

/// For boards of one word: a proof in eight bytes, without locks.
///
/// A board's digest is unique. Its low byte picks the bucket, which leaves that byte of the entry
/// free for the work (six bits), the result and the turn.
pub struct PackedProofs(Words);

const SLOTS: usize = 4;
type Bucket = [AtomicU64; SLOTS];

const TURN: u64 = 1;
const WINS: u64 = 2;
const WORK: u64 = 0xFC;

impl PackedProofs {
    #[inline(always)]
    fn locate(&self, board: Board<u64>) -> (&Bucket, u64) {
        let digest = board.stones.digest();
        let (buckets, _) = self.0.as_chunks();
        let group = ((digest >> 32) * (buckets.len() as u64 >> 8)) >> 32;
        (
            &buckets[(group << 8 | digest & 0xFF) as usize],
            digest & !0xFF | (board.turn as u64 * TURN),
        )
    }
}

impl Proofs<u64> for PackedProofs {
    fn new(bytes: usize) -> Self {
        let buckets = (bytes / size_of::<Bucket>()).max(256) & !0xFF;
        Self(Words::zeroed(buckets * SLOTS))
    }

    #[inline(always)]
    fn get(&self, board: Board<u64>) -> Option<bool> {
        let (bucket, key) = self.locate(board);
        // No branches, so that the look-ups for a node's children wait for memory together.
        let found = bucket
            .iter()
            .map(|slot| slot.load(Relaxed))
            .fold(0, |found, entry| {
                found | entry & u64::from(entry & !(WORK | WINS) == key).wrapping_neg()
            });
        (found & WORK != 0).then_some(found & WINS != 0)
    }

    #[inline(always)]
    fn put(&self, board: Board<u64>, wins: bool, work: u64) {
        let (bucket, key) = self.locate(board);
        if let Some(cheapest) = bucket.iter().min_by_key(|slot| slot.load(Relaxed) & WORK) {
            let work = u64::from(work.max(2).ilog2());
            cheapest.store(key | work << 2 | (u64::from(wins) * WINS), Relaxed);
        }
    }
}

/// For wider boards: whole boards, in pairs behind a lock. The first of a pair is the costlier proof.
pub struct LockedProofs<B>(Vec<Mutex<Pair<B>>>);

type Pair<B> = [Option<(Board<B>, bool, u64)>; 2];

impl<B: Bits> LockedProofs<B> {
    fn pair(&self, board: Board<B>) -> MutexGuard<'_, Pair<B>> {
        crate::lock(&self.0[board.stones.digest() as usize % self.0.len()])
    }
}

impl<B: Bits> Proofs<B> for LockedProofs<B> {
    fn new(bytes: usize) -> Self {
        Self(
            (0..(bytes / size_of::<Mutex<Pair<B>>>()).max(1))
                .map(|_| Mutex::new([None; 2]))
                .collect(),
        )
    }

    fn get(&self, board: Board<B>) -> Option<bool> {
        self.pair(board)
            .iter()
            .flatten()
            .find(|(known, ..)| *known == board)
            .map(|&(_, wins, _)| wins)
    }

    fn put(&self, board: Board<B>, wins: bool, work: u64) {
        let mut pair = self.pair(board);
        let keep_first = pair[0].is_some_and(|(.., other)| other > work);
        pair[usize::from(keep_first)] = Some((board, wins, work));
    }
}
