//! The last few moves of a proof, where a table and the evaluation would cost more than they save.

use multiversion::multiversion;

use super::bits::Bits;
use super::board::{Board, Layout};
use super::reserve::is_outlasted;

/// An ending that takes more nodes than this is left to the prover.
const MOST_NODES: u64 = 64;

pub struct Endgame<'a, B> {
    layout: &'a Layout<B>,
    /// The children of every node on the current line, with what they promise: lower is better.
    stack: Vec<(Board<B>, i32)>,
    /// Of the last search.
    pub nodes: u64,
}

impl<'a, B: Bits> Endgame<'a, B> {
    pub fn new(layout: &'a Layout<B>) -> Self {
        Self {
            layout,
            stack: Vec::new(),
            nodes: 0,
        }
    }

    /// Whether the side to move loses, if a short search can tell. Quick only when it does.
    pub fn loses(&mut self, board: Board<B>) -> Option<bool> {
        self.nodes = 0;
        self.stack.clear();
        loses(self, board)
    }
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn loses<B: Bits>(endgame: &mut Endgame<B>, board: Board<B>) -> Option<bool> {
    let layout = endgame.layout;
    let base = endgame.stack.len();
    if is_outlasted(layout, board) {
        return Some(true);
    }
    if endgame.nodes == MOST_NODES {
        return None;
    }
    endgame.nodes += 1;
    layout.each_child(
        board,
        #[inline(always)]
        |defence| endgame.stack.push((defence, 0)),
    );
    let answers = endgame.stack.len();
    'defences: for index in base..answers {
        endgame.stack.truncate(answers);
        let mut ends_game = false;
        layout.each_child(
            endgame.stack[index].0,
            #[inline(always)]
            |answer| {
                let replies = layout.count_jumps(answer) as i32;
                ends_game |= replies == 0;
                endgame.stack.push((answer, replies));
            },
        );
        if ends_game {
            continue;
        }
        for (answer, promise) in &mut endgame.stack[answers..] {
            let own = layout.count_jumps(Board {
                turn: !answer.turn,
                ..*answer
            }) as i32;
            *promise = 3 * *promise - own / 2;
        }
        while let Some(best) =
            (answers..endgame.stack.len()).min_by_key(|&answer| endgame.stack[answer].1)
        {
            let (answer, _) = endgame.stack.swap_remove(best);
            if loses(endgame, answer)? {
                continue 'defences;
            }
        }
        endgame.stack.truncate(base);
        return Some(false);
    }
    endgame.stack.truncate(base);
    Some(true)
}
