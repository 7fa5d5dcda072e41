//! One thread of the solver: a depth-first proof. Estimates only order its moves, and never decide anything.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use super::alphabeta::{AlphaBeta, Spent};
use super::board::{Board, Layout};
use super::eval::{Network, WIN, evaluate};
use super::proofs::{Proofs, Provable};

/// Sizes of a position, counted in stones that touch an enemy: the best cheap measure of how much game is left.
/// From this size, moves are ordered by a search, which deepens by three plies for every four stones more.
const SCOUTED: u32 = 23;
/// From this size, a subtree is worth sharing between threads.
const SHARED: u32 = 24;
/// What each reply left to the opponent adds to a move's cost, in score units: fewer replies make a smaller proof.
const REPLY_COST: i32 = 50;
const SCOUTED_REPLY_COST: i32 = 30;
/// The scout loses interest in a move that trails the best by this much, and stops at one that leads by that much.
const TRAILING: i32 = 100;
const CONVINCING: i32 = 400;

/// Nodes between two reports of progress.
const SHIFT: u64 = 1 << 16;

/// What the threads of one solve have in common.
pub struct Shared<'a, B: Provable> {
    pub layout: Layout<B>,
    pub proofs: B::Proofs,
    pub nodes: &'a AtomicU64,
    pub node_limit: u64,
    pub stop: AtomicBool,
    /// Digests of large subtrees that some thread is inside, so that the others try a sibling first.
    pub busy: Vec<AtomicU64>,
}

/// The proof was abandoned: the budget ran out, or another thread settled the line being searched.
pub struct Abandoned;

#[derive(Clone, Copy)]
struct Child<B> {
    board: Board<B>,
    /// Lower is tried first.
    cost: i32,
}

pub struct Prover<'a, B: Provable> {
    shared: &'a Shared<'a, B>,
    network: &'a Network,
    scout: AlphaBeta<'a, B>,
    stack: Vec<Child<B>>,
    /// The large nodes on the current line.
    line: Vec<Board<B>>,
    nodes: u64,
    reported: u64,
}

impl<'a, B: Provable> Prover<'a, B> {
    pub fn new(shared: &'a Shared<'a, B>, scout_bytes: usize) -> Self {
        let network = Network::tuned();
        let scout = AlphaBeta::new(&shared.layout, network, scout_bytes);
        Self { shared, network, scout, stack: Vec::new(), line: Vec::new(), nodes: 0, reported: 0 }
    }

    /// Whether the side to move wins.
    pub fn wins(&mut self, board: Board<B>) -> Result<bool, Abandoned> {
        if let Some(wins) = self.shared.proofs.get(board) {
            return Ok(wins);
        }
        let before = self.nodes;
        self.nodes += 1;
        if self.nodes + self.scout.nodes - self.reported >= SHIFT {
            self.check_in()?;
        }
        let base = self.stack.len();
        let wins = self.expand(board, base);
        self.stack.truncate(base);
        let wins = wins?;
        self.shared.proofs.put(board, wins, self.nodes - before);
        Ok(wins)
    }

    /// Reports this thread's work, and gives up if it is no longer wanted.
    pub fn check_in(&mut self) -> Result<(), Abandoned> {
        let shared = self.shared;
        let fresh = self.nodes + self.scout.nodes - self.reported;
        let total = shared.nodes.fetch_add(fresh, Relaxed) + fresh;
        self.reported += fresh;
        let overtaken = self.line.iter().any(|&board| shared.proofs.get(board).is_some());
        if overtaken || total >= shared.node_limit || shared.stop.load(Relaxed) { Err(Abandoned) } else { Ok(()) }
    }

    fn expand(&mut self, board: Board<B>, base: usize) -> Result<bool, Abandoned> {
        let Shared { layout, proofs, .. } = self.shared;
        let mut ends_game = false;
        layout.each_child(board, |child| {
            ends_game |= !layout.can_move(child);
            self.stack.push(Child { board: child, cost: 0 });
        });
        if ends_game {
            return Ok(true);
        }
        if layout.is_removal(board) {
            self.drop_mirror_images(base);
        }

        let mut kept = base;
        let mut known_win = false;
        for index in base..self.stack.len() {
            let child = self.stack[index];
            let known = proofs.get(child.board);
            known_win |= known == Some(false);
            self.stack[kept] = child;
            kept += usize::from(known.is_none());
        }
        self.stack.truncate(kept);
        if known_win {
            return Ok(true);
        }

        let contact = (board.stones & layout.neighbours(board.stones)).count();
        if kept - base > 1 {
            self.order(base, contact)?;
        }
        if contact < SHARED {
            for index in base..kept {
                if !self.wins(self.stack[index].board)? {
                    return Ok(true);
                }
            }
            return Ok(false);
        }
        self.line.push(board);
        let wins = self.share_out(base);
        self.line.pop();
        wins.or_else(|abandoned| proofs.get(board).ok_or(abandoned))
    }

    fn drop_mirror_images(&mut self, base: usize) {
        let mut children = self.stack.split_off(base);
        for child in &mut children {
            child.board.stones = self.shared.layout.canonical(child.board.stones);
        }
        children.sort_by_key(|child| child.board.stones);
        children.dedup_by_key(|child| child.board.stones);
        self.stack.append(&mut children);
    }

    /// Puts the likeliest win first, looking further ahead the more a wrong guess would cost.
    fn order(&mut self, base: usize, contact: u32) -> Result<(), Abandoned> {
        let layout = &self.shared.layout;
        for child in &mut self.stack[base..] {
            let replies = layout.count_jumps(child.board) as i32;
            child.cost = evaluate(self.network, layout, child.board) + REPLY_COST * replies;
        }
        self.stack[base..].sort_unstable_by_key(|child| child.cost);
        if contact >= SCOUTED {
            self.scout(base, (2 + (contact - SCOUTED) * 3 / 4).min(24) as u8)?;
        }
        Ok(())
    }

    fn scout(&mut self, base: usize, depth: u8) -> Result<(), Abandoned> {
        let mut lead = WIN;
        for index in base..self.stack.len() {
            let (board, bar) = (self.stack[index].board, (lead + TRAILING).min(WIN));
            let mut score = 0;
            for depth in (depth % 2..=depth).step_by(2) {
                score = self.estimate(board, depth, bar)?;
                if score > bar + 2 * TRAILING {
                    break;
                }
            }
            lead = lead.min(score);
            self.stack[index].cost = score + SCOUTED_REPLY_COST * self.shared.layout.count_jumps(board) as i32;
            if score < -CONVINCING {
                break;
            }
        }
        self.stack[base..].sort_by_key(|child| child.cost);
        Ok(())
    }

    /// A long search breaks off to check in, and its table brings it back to where it was.
    fn estimate(&mut self, board: Board<B>, depth: u8, bar: i32) -> Result<i32, Abandoned> {
        let mut stint = 16 * SHIFT;
        loop {
            self.scout.node_limit = self.scout.nodes + stint;
            match self.scout.score(board, depth, -WIN, bar) {
                Ok(score) => return Ok(score),
                Err(Spent) => self.check_in()?,
            }
            stint += stint / 2;
        }
    }

    /// Searches a large node's children, leaving until last those that another thread is inside.
    fn share_out(&mut self, base: usize) -> Result<bool, Abandoned> {
        let busy = &self.shared.busy;
        let mut deferred = Vec::new();
        for index in base..self.stack.len() {
            let child = self.stack[index].board;
            let digest = child.stones.digest();
            let flag = &busy[digest as usize % busy.len()];
            // All threads take the first child together: if it wins, the others were never needed.
            if flag.swap(digest, Relaxed) == digest && index > base {
                deferred.push(child);
                continue;
            }
            let opponent_wins = self.wins(child);
            flag.store(0, Relaxed);
            if !opponent_wins? {
                return Ok(true);
            }
        }
        for child in deferred {
            if !self.wins(child)? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
