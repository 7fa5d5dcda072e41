use multiversion::multiversion;

use super::bits::{Bits, with_bits};
use super::board::{Board, Layout};
use crate::rules::Position;

/// The number of move sequences of exactly `depth` moves. One thread, no hashing.
pub fn perft(position: &Position, depth: u32) -> u64 {
    fn run<B: Bits>(position: &Position, depth: u32) -> u64 {
        let layout = Layout::<B>::of(position);
        leaves(&layout, layout.board(position), depth)
    }
    with_bits!(position.size(), run(position, depth))
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt", "x86_64+popcnt"))]
fn leaves<B: Bits>(layout: &Layout<B>, board: Board<B>, depth: u32) -> u64 {
    let mut total = 0;
    match depth {
        0 => total = 1,
        2 if !layout.is_removal(board) => layout.each_child(
            board,
            #[inline(always)]
            |child| total += u64::from(layout.count_jumps(child)),
        ),
        _ => layout.each_child(board, |child| total += leaves(layout, child, depth - 1)),
    }
    total
}
