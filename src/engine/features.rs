//! What the evaluation looks at: kinds of stones, counted for each side.

use super::bits::{Bits, with_bits};
use super::board::{Board, Layout, each_direction};
use crate::rules::Position;

const KINDS: usize = 16;
pub const FEATURES: usize = 2 * KINDS;

/// The count of each kind for the side to move, then for its opponent.
pub type Features = [f32; FEATURES];

/// The evaluation's view of a position.
pub fn features(position: &Position) -> Features {
    fn run<B: Bits>(position: &Position) -> Features {
        let layout = Layout::<B>::of(position);
        count_kinds(&layout, layout.board(position))
    }
    with_bits!(position.size(), run(position))
}

#[inline(always)]
fn union<B: Bits>([up, down, left, right]: [B; 4]) -> B {
    up | down | left | right
}

/// Neighbours are always enemies, so each set below is found for both sides at once.
#[inline(always)]
pub fn count_kinds<B: Bits>(layout: &Layout<B>, board: Board<B>) -> Features {
    let stones = board.stones;
    let hops = each_direction!(|way| layout.hops(stones, way));
    let jumps = each_direction!(|way| stones & hops[way as usize]);
    let landings = each_direction!(|way| layout.shift(jumps[way as usize], way, 2));
    let movable = union(jumps);
    let threatened = union(each_direction!(|way| layout.shift(jumps[way as usize], way, 1)));
    let touched = layout.neighbours(stones);
    let beside = each_direction!(|way| layout.inside[way as usize] & layout.shift(stones, way.opposite(), 1));

    // The opponent can neither take this jumper nor move its target away.
    let steady = each_direction!(|way| jumps[way as usize] & !layout.shift(movable, way.opposite(), 1));
    let safe = union(steady) & !threatened;
    // A stone is only ever taken by a neighbour, along a line that has a pit on its far side.
    let [up, down, left, right] = beside;
    let exposed =
        (up | down) & layout.inside[0] & layout.inside[1] | (left | right) & layout.inside[2] & layout.inside[3];
    // The target has no neighbour but this jumper.
    let crowded = up & down | left & right | (up | down) & (left | right);
    let lone_target = union(each_direction!(|way| jumps[way as usize] & !layout.shift(crowded, way.opposite(), 1)));
    let blocked = union(each_direction!(|way| {
        stones & beside[way as usize] & layout.room[way as usize] & !hops[way as usize]
    }));
    let [up, down, left, right] = jumps;
    let forked = up & down | left & right | (up | down) & (left | right);

    let kinds: [B; KINDS] = [
        stones,
        movable,
        movable & !threatened,
        threatened,
        safe,
        safe & layout.edge,
        safe & lone_target,
        movable & !exposed,
        forked,
        union(each_direction!(|way| landings[way as usize] & hops[way as usize])),
        union(landings),
        union(each_direction!(|way| layout.shift(steady[way as usize] & !threatened, way, 1))),
        blocked & !threatened & layout.edge,
        blocked & !movable,
        stones & !touched,
        stones & touched & layout.corners,
    ];
    let own = layout.pits_of(board.turn);
    let mut features = [0.0; FEATURES];
    for (index, kind) in kinds.into_iter().enumerate() {
        features[index] = (kind & own).count() as f32;
        features[KINDS + index] = (kind & !own).count() as f32;
    }
    features
}
