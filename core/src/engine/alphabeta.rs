//! Principal variation search with late-move reductions.
//!
//! Moves are reduced but never skipped, and estimates never reach `WIN`, so a score of `±WIN` is a proof.

use super::bits::Bits;
use super::board::{Board, Layout};
use super::budget::{Meter, OutOfBudget};
use super::eval::{Evaluator, WIN, evaluate};
use super::patterns::Weights;
use super::table::{Bound, Entry, Table};

#[derive(Clone, Copy)]
struct Child<B> {
    board: Board<B>,
    /// Its evaluation, from the parent's side.
    static_score: i32,
    move_index: u16,
}

pub struct AlphaBeta<'a, B> {
    layout: &'a Layout<B>,
    pub evaluator: Evaluator<'a, B>,
    table: Table<B>,
    /// The children of every node on the current line.
    stack: Vec<Child<B>>,
    pub meter: Meter<'a>,
}

impl<'a, B: Bits> AlphaBeta<'a, B> {
    pub fn new(layout: &'a Layout<B>, weights: &'a Weights, table_bytes: usize) -> Self {
        let table = Table::new(table_bytes);
        let evaluator = Evaluator::new(layout, weights);
        let stack = Vec::new();
        Self {
            layout,
            evaluator,
            table,
            stack,
            meter: Meter::new(None),
        }
    }

    #[inline(always)]
    fn evaluate(&mut self, board: Board<B>) -> i32 {
        self.meter.nodes += 1;
        evaluate(&mut self.evaluator, board)
    }

    /// The score of `board`, exact if it lies between `alpha` and `beta` and otherwise a bound.
    pub fn score(
        &mut self,
        board: Board<B>,
        depth: u8,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, OutOfBudget> {
        if depth == 0 {
            return Ok(self.evaluate(board));
        }
        self.meter.check()?;
        let known = self.table.get(board);
        if let Some(entry) = known {
            let score = i32::from(entry.score);
            let cutoff = match entry.bound {
                Bound::AtLeast => score >= beta,
                Bound::AtMost => score <= alpha,
                Bound::Exact => true,
            };
            if score.abs() == WIN || cutoff && entry.depth >= depth {
                self.meter.nodes += 1;
                return Ok(score);
            }
        }

        let base = self.stack.len();
        self.layout.each_child(board, |board| {
            let move_index = (self.stack.len() - base) as u16;
            self.stack.push(Child {
                board,
                static_score: 0,
                move_index,
            });
        });
        if let Some(entry) = known {
            self.stack.swap(base, base + usize::from(entry.best));
        }
        let result = match depth {
            1 => Ok(self.best_leaf(base, beta)),
            _ => self.search_children(base, known.is_some(), depth, alpha, beta),
        };
        self.stack.truncate(base);

        let (score, best) = result?;
        let bound = match score {
            _ if score >= beta => Bound::AtLeast,
            _ if score <= alpha => Bound::AtMost,
            _ => Bound::Exact,
        };
        self.table.put(Entry {
            stones: board.stones,
            turn: board.turn,
            bound,
            depth,
            score: score as i16,
            best,
        });
        Ok(score)
    }

    /// The board after the best move that a search of `board` found, if that is remembered.
    pub fn best_child(&self, board: Board<B>) -> Option<Board<B>> {
        self.layout
            .children(board)
            .get(usize::from(self.table.get(board)?.best))
            .copied()
    }

    fn best_leaf(&mut self, base: usize, beta: i32) -> (i32, u16) {
        let mut best = (-WIN, 0);
        for index in base..self.stack.len() {
            let child = self.stack[index];
            let score = -self.evaluate(child.board);
            if score > best.0 {
                best = (score, child.move_index);
            }
            if score >= beta {
                break;
            }
        }
        best
    }

    /// Tries the transposition table's move first: a cutoff there saves evaluating and sorting the others.
    fn search_children(
        &mut self,
        base: usize,
        has_table_move: bool,
        depth: u8,
        mut alpha: i32,
        beta: i32,
    ) -> Result<(i32, u16), OutOfBudget> {
        let mut best = (-WIN, 0);
        for (tried, index) in (base..self.stack.len()).enumerate() {
            if tried == usize::from(has_table_move) {
                self.sort_from(index);
            }
            let child = self.stack[index];
            let score = if tried == 0 {
                -self.score(child.board, depth - 1, -beta, -alpha)?
            } else {
                self.late_child(child, tried, depth, alpha, beta)?
            };
            if score > best.0 {
                best = (score, child.move_index);
            }
            alpha = alpha.max(score);
            if score >= beta || score == WIN {
                break;
            }
        }
        Ok(best)
    }

    fn sort_from(&mut self, start: usize) {
        for index in start..self.stack.len() {
            self.stack[index].static_score = -self.evaluate(self.stack[index].board);
        }
        self.stack[start..].sort_by_key(|child| -child.static_score);
    }

    /// Late-move reduction: later and worse-looking moves get less depth, and a full search only if they beat `alpha`.
    fn late_child(
        &mut self,
        child: Child<B>,
        tried: usize,
        depth: u8,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, OutOfBudget> {
        const SHORTFALL_FOR_A_PLY: i32 = 80;
        let shortfall =
            ((alpha - child.static_score) / SHORTFALL_FOR_A_PLY).clamp(0, 1 + i32::from(depth) / 3);
        let lateness = (tried + 1).ilog2() * u32::from(depth).ilog2() / 3;
        let reduced = (depth - 1).saturating_sub(shortfall as u8 + lateness as u8);

        let mut score = if reduced == 0 {
            child.static_score
        } else {
            -self.score(child.board, reduced, -alpha - 1, -alpha)?
        };
        if score > alpha && reduced < depth - 1 {
            score = -self.score(child.board, depth - 1, -alpha - 1, -alpha)?;
        }
        if score > alpha && score < beta {
            score = -self.score(child.board, depth - 1, -beta, -alpha)?;
        }
        Ok(score)
    }
}
