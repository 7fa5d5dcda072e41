//! Proving a loss without search: the opponent has more safe jumps in reserve than the side to move can ever make.

use multiversion::multiversion;

use super::bits::Bits;
use super::board::{Board, Layout, each_direction};

/// Every position that a number of turns can lead to, when the mover plays as it likes and the waiter plays safe jumps.
///
/// The sets may hold too much, since they mix the mover's lines of play, but never too little.
#[derive(Clone, Copy)]
struct Possibilities<B> {
    /// Pits that may hold a stone.
    held: B,
    /// Pits that may be empty.
    open: B,
}

/// Whether the side to move is sure to run out of jumps first. `false` proves nothing.
///
/// Sound, because the waiter's jumps are legal in every possible position, so it never runs out, and each of the
/// mover's turns takes another of its stones: there cannot be more turns than stones that may have been taken.
/// Stones that travel, and jumps that the waiter's own play gives away, are among the possibilities.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
pub fn is_outlasted<B: Bits>(layout: &Layout<B>, board: Board<B>) -> bool {
    if layout.is_removal(board) {
        return false;
    }
    let (mover, waiter) = (layout.pits_of(board.turn), layout.pits_of(!board.turn));
    let mut possible = Possibilities { held: board.stones, open: layout.all ^ board.stones };
    let mut turns = 0;
    loop {
        turns += 1;
        possible.add_jumps(layout, mover);
        if (possible.held & possible.open & waiter).count() < turns {
            return true;
        }
        if !possible.play_safe_jump(layout, waiter) {
            return false;
        }
    }
}

impl<B: Bits> Possibilities<B> {
    /// One turn of the side on `pits`, of any number of hops.
    #[inline(always)]
    fn add_jumps(&mut self, layout: &Layout<B>, pits: B) {
        let hops = each_direction!(|way| {
            let back = way.opposite();
            layout.room[way as usize] & layout.shift(self.held, back, 1) & layout.shift(self.open, back, 2)
        });
        let mut from = each_direction!(|way| self.held & pits & hops[way as usize]);
        while (from[0] | from[1] | from[2] | from[3]).any() {
            from = each_direction!(|way| {
                let landings = layout.shift(from[way as usize], way, 2);
                self.open = self.open | from[way as usize] | layout.shift(from[way as usize], way, 1);
                self.held = self.held | landings;
                landings & hops[way as usize]
            });
        }
    }

    /// Plays a hop for the side on `pits` that is legal in every possible position, if there is one.
    #[inline(always)]
    fn play_safe_jump(&mut self, layout: &Layout<B>, pits: B) -> bool {
        let (held, open) = (self.held & !self.open, self.open & !self.held);
        let safe = each_direction!(|way| {
            let back = way.opposite();
            pits & held & layout.room[way as usize] & layout.shift(held, back, 1) & layout.shift(open, back, 2)
        });
        let mut best = (u32::MAX, *self);
        each_direction!(|way| {
            let mut jumpers = safe[way as usize];
            while jumpers.any() {
                let from = jumpers.lowest();
                jumpers = jumpers ^ from;
                let hop = from | layout.shift(from, way, 1) | layout.shift(from, way, 2);
                let after = Self { held: self.held ^ hop, open: self.open ^ hop };
                let mut next = after;
                next.add_jumps(layout, layout.all ^ pits);
                let cost = (next.held & next.open & pits).count();
                if cost < best.0 {
                    best = (cost, after);
                }
            }
        });
        *self = best.1;
        best.0 < u32::MAX
    }
}
