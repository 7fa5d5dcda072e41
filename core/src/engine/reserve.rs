//! Proving a loss without search: the opponent has more safe jumps in reserve than the side to move can ever make.

use multiversion::multiversion;

use super::bits::{Bits, with_bits};
use super::board::{Board, Layout, each_direction};
use crate::rules::{Color, Move, Position};

/// Every position that a number of turns can lead to, when the mover plays as it likes and the waiter plays safe jumps.
///
/// The sets may hold too much, since they mix the mover's lines of play, but never too little.
#[derive(Clone, Copy, PartialEq)]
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
    let mover = layout.pits_of(board.turn);
    let waiter = layout.pits_of(!board.turn);
    let mut possible = Possibilities {
        held: board.stones,
        open: layout.all ^ board.stones,
    };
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

/// How many jumps `color` can make, one after another, whatever its opponent does meanwhile. It may have more.
pub fn jumps_in_reserve(position: &Position, color: Color) -> usize {
    fn run<B: Bits>(position: &Position, color: Color) -> usize {
        let layout = Layout::<B>::of(position);
        let mut possible = Possibilities::after_any_play(&layout, position, !color);
        let play = || {
            let played = possible.play_safe_jump(&layout, layout.pits_of(color));
            possible.add_all_play(&layout, !color);
            played.then_some(())
        };
        std::iter::from_fn(play).count()
    }
    if position.is_removal() {
        0
    } else {
        with_bits!(position.size(), run(position, color))
    }
}

/// Whether a jump is legal, and stays so whatever the opponent does, for as long as its own side waits.
pub fn is_in_reserve(position: &Position, play: Move) -> bool {
    fn run<B: Bits>(position: &Position, play: Move) -> bool {
        let layout = Layout::<B>::of(position);
        let possible = Possibilities::after_any_play(&layout, position, !play.origin().color());
        play.path()
            .all(|pit| !(possible.held & possible.open & B::single(layout.index(pit))).any())
    }
    let is_legal_jump = position.jumps_from(play.origin()).any(|jump| jump == play);
    is_legal_jump && with_bits!(position.size(), run(position, play))
}

/// Each side's single hops that are [in reserve](is_in_reserve), dark's first.
pub fn safe_jumps(position: &Position) -> Vec<Move> {
    let stones = Color::BOTH
        .into_iter()
        .flat_map(|color| position.stones(color));
    let hops = stones
        .flat_map(|pit| position.jumps_from(pit))
        .filter(|play| play.captures().count() == 1);
    hops.filter(|&play| !position.is_removal() && is_in_reserve(position, play))
        .collect()
}

impl<B: Bits> Possibilities<B> {
    fn after_any_play(layout: &Layout<B>, position: &Position, color: Color) -> Self {
        let stones = layout.board(position).stones;
        let mut possible = Self {
            held: stones,
            open: layout.all ^ stones,
        };
        possible.add_all_play(layout, color);
        possible
    }

    /// Any number of turns of `color`.
    fn add_all_play(&mut self, layout: &Layout<B>, color: Color) {
        let mut before = None;
        while before.replace(*self) != Some(*self) {
            self.add_jumps(layout, layout.pits_of(color));
        }
    }

    /// One turn of the side on `pits`, of any number of hops.
    #[inline(always)]
    fn add_jumps(&mut self, layout: &Layout<B>, pits: B) {
        let hops = each_direction!(|way| {
            let back = way.opposite();
            layout.room[way as usize]
                & layout.shift(self.held, back, 1)
                & layout.shift(self.open, back, 2)
        });
        let mut from = each_direction!(|way| self.held & pits & hops[way as usize]);
        while (from[0] | from[1] | from[2] | from[3]).any() {
            from = each_direction!(|way| {
                let landings = layout.shift(from[way as usize], way, 2);
                self.open =
                    self.open | from[way as usize] | layout.shift(from[way as usize], way, 1);
                self.held = self.held | landings;
                landings & hops[way as usize]
            });
        }
    }

    /// Plays a hop for the side on `pits` that is legal in every possible position, if there is one.
    #[inline(always)]
    fn play_safe_jump(&mut self, layout: &Layout<B>, pits: B) -> bool {
        let held = self.held & !self.open;
        let open = self.open & !self.held;
        let safe = each_direction!(|way| {
            let back = way.opposite();
            pits & held
                & layout.room[way as usize]
                & layout.shift(held, back, 1)
                & layout.shift(open, back, 2)
        });
        let mut best = (u32::MAX, *self);
        each_direction!(|way| {
            let mut jumpers = safe[way as usize];
            while jumpers.any() {
                let from = jumpers.lowest();
                jumpers = jumpers ^ from;
                let hop = from | layout.shift(from, way, 1) | layout.shift(from, way, 2);
                let after = Self {
                    held: self.held ^ hop,
                    open: self.open ^ hop,
                };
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
