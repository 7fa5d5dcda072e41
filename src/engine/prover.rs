//! One thread of the solver: a depth-first proof. Estimates only order its moves, and never decide anything.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use super::alphabeta::{AlphaBeta, OutOfBudget};
use super::board::{Board, Layout};
use super::eval::{Network, WIN, evaluate};
use super::proofs::{Proofs, Provable};

/// Sizes of a position, counted in stones that touch an enemy: the best cheap measure of how much game is left.
/// From this size, moves are ordered by a search, which deepens by three plies for every four stones more.
const SEARCH_ORDER_SIZE: u32 = 23;
/// From this size, a subtree is worth sharing between threads.
const PARALLEL_SIZE: u32 = 24;
/// What each reply left to the opponent adds to a move's cost, in score units: fewer replies make a smaller proof.
const REPLY_COST: i32 = 50;
const SEARCHED_REPLY_COST: i32 = 30;
/// The ordering search scores a move exactly only if it is within this margin of the best.
const TRAILING_MARGIN: i32 = 100;
/// The ordering search stops at the first move that scores this well.
const WINNING_MARGIN: i32 = 400;

/// Nodes between two reports of progress.
const REPORT_INTERVAL: u64 = 1 << 16;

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
    /// The search that orders the moves of large nodes.
    ordering: AlphaBeta<'a, B>,
    stack: Vec<Child<B>>,
    /// The large nodes on the current line.
    line: Vec<Board<B>>,
    nodes: u64,
    reported: u64,
}

impl<'a, B: Provable> Prover<'a, B> {
    pub fn new(shared: &'a Shared<'a, B>, ordering_bytes: usize) -> Self {
        let network = Network::tuned();
        let ordering = AlphaBeta::new(&shared.layout, network, ordering_bytes);
        Self { shared, network, ordering, stack: Vec::new(), line: Vec::new(), nodes: 0, reported: 0 }
    }

    /// Whether the side to move wins.
    pub fn wins(&mut self, board: Board<B>) -> Result<bool, Abandoned> {
        if let Some(wins) = self.shared.proofs.get(board) {
            return Ok(wins);
        }
        let before = self.nodes;
        self.nodes += 1;
        if self.nodes + self.ordering.nodes - self.reported >= REPORT_INTERVAL {
            self.report_progress()?;
        }
        let base = self.stack.len();
        let wins = self.expand(board, base);
        self.stack.truncate(base);
        let wins = wins?;
        self.shared.proofs.put(board, wins, self.nodes - before);
        Ok(wins)
    }

    /// Reports this thread's work, and gives up if it is no longer wanted.
    pub fn report_progress(&mut self) -> Result<(), Abandoned> {
        let shared = self.shared;
        let unreported = self.nodes + self.ordering.nodes - self.reported;
        let total = shared.nodes.fetch_add(unreported, Relaxed) + unreported;
        self.reported += unreported;
        let solved_elsewhere = self.line.iter().any(|&board| shared.proofs.get(board).is_some());
        if solved_elsewhere || total >= shared.node_limit || shared.stop.load(Relaxed) {
            Err(Abandoned)
        } else {
            Ok(())
        }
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
        if contact < PARALLEL_SIZE {
            for index in base..kept {
                if !self.wins(self.stack[index].board)? {
                    return Ok(true);
                }
            }
            return Ok(false);
        }
        self.line.push(board);
        let wins = self.expand_parallel(base);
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
        if contact >= SEARCH_ORDER_SIZE {
            self.order_by_search(base, (2 + (contact - SEARCH_ORDER_SIZE) * 3 / 4).min(24) as u8)?;
        }
        Ok(())
    }

    fn order_by_search(&mut self, base: usize, depth: u8) -> Result<(), Abandoned> {
        let mut best = WIN;
        for index in base..self.stack.len() {
            let (board, beta) = (self.stack[index].board, (best + TRAILING_MARGIN).min(WIN));
            let mut score = 0;
            for depth in (depth % 2..=depth).step_by(2) {
                score = self.estimate(board, depth, beta)?;
                if score > beta + 2 * TRAILING_MARGIN {
                    break;
                }
            }
            best = best.min(score);
            self.stack[index].cost = score + SEARCHED_REPLY_COST * self.shared.layout.count_jumps(board) as i32;
            if score < -WINNING_MARGIN {
                break;
            }
        }
        self.stack[base..].sort_by_key(|child| child.cost);
        Ok(())
    }

    /// A long search is interrupted to report progress. Its transposition table makes the restart cheap.
    fn estimate(&mut self, board: Board<B>, depth: u8, beta: i32) -> Result<i32, Abandoned> {
        let mut node_budget = 16 * REPORT_INTERVAL;
        loop {
            self.ordering.node_limit = self.ordering.nodes + node_budget;
            match self.ordering.score(board, depth, -WIN, beta) {
                Ok(score) => return Ok(score),
                Err(OutOfBudget) => self.report_progress()?,
            }
            node_budget += node_budget / 2;
        }
    }

    /// Searches a large node's children, leaving until last those that another thread is inside.
    fn expand_parallel(&mut self, base: usize) -> Result<bool, Abandoned> {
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
