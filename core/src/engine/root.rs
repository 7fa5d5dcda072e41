//! The moves of the position being searched: iterative deepening, with the solver taking turns once a proof is in reach.

use std::cmp::Reverse;
use std::time::Instant;

use super::board::Board;
use super::budget::{Budget, Meter, OutOfBudget};
use super::eval::{WIN, evaluate};
use super::node::nodes_in;
use super::proofs::{Proofs, Provable};
use super::prover::{Prover, Shared};
use crate::rules::{Move, Position};

/// For each node that the search has had, the solver may have this many.
const SOLVER_SHARE: u64 = 3;
/// The solver begins once a proof is guessed to take this many times the search's nodes. Guesses are often that far out.
const OPTIMISM: f32 = 20.0;
const LONGEST_LINE: usize = 12;
/// What the solver may spend on finding the moves of a proved line again.
const NODES_FOR_A_LINE: u64 = 20_000;

pub struct Candidate<B> {
    pub play: Move,
    board: Board<B>,
    /// Added to its estimate, never to a proof.
    bias: i32,
    /// Exact for the leader, and for all if every move is wanted. Otherwise it may be too high.
    pub score: i32,
    /// What has been spent on it. Where all moves lose, the hardest to refute is the best try.
    nodes: u64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wanted {
    BestMove,
    EveryMove,
}

pub struct Root<'a, B: Provable> {
    shared: &'a Shared<'a, B>,
    prover: Prover<'a, B>,
    board: Board<B>,
    budget: Budget,
    wanted: Wanted,
    /// The best first. Never empty.
    pub candidates: Vec<Candidate<B>>,
    /// Of the last pass that was finished.
    pub depth: u8,
}

impl<'a, B: Provable> Root<'a, B> {
    /// `None` if the game is over.
    pub fn new(
        shared: &'a Shared<'a, B>,
        position: &Position,
        budget: Budget,
        wanted: Wanted,
        bias: &mut dyn FnMut(Move) -> i32,
    ) -> Option<Self> {
        let layout = &shared.layout;
        let board = shared.layout.board(position);
        let candidate = |play| Candidate {
            play,
            board: layout.after(board, play),
            bias: bias(play),
            score: 0,
            nodes: 0,
        };
        let candidates: Vec<_> = position.legal_moves().into_iter().map(candidate).collect();
        candidates.first()?;
        let prover = Prover::new(shared, budget.table_bytes());
        Some(Self {
            shared,
            prover,
            board,
            budget,
            wanted,
            candidates,
            depth: 0,
        })
    }

    fn meter(&mut self) -> &mut Meter<'a> {
        &mut self.prover.search.meter
    }

    pub fn nodes(&self) -> u64 {
        self.prover.search.meter.nodes
    }

    pub fn deepen(&mut self) {
        let started = Instant::now();
        let effort = self.prover.effort(self.board);
        let mut searched = 0;
        let (deepest, uses_solver) = match self.budget {
            Budget::Depth(depth) => (depth.max(1), false),
            Budget::Nodes(_) | Budget::Time(_) => (u8::MAX, true),
        };
        while self.depth < deepest && !self.is_settled() {
            let before = self.nodes();
            if self.search_pass().is_err() {
                break;
            }
            searched += self.nodes() - before;
            // The first pass is always finished, so that the smallest budget still gives a considered move.
            match self.budget {
                Budget::Nodes(nodes) => self.meter().node_limit = nodes,
                Budget::Time(time) => self.meter().deadline = started.checked_add(time),
                Budget::Depth(_) => {}
            }
            if uses_solver && nodes_in(effort) < OPTIMISM * searched as f32 {
                self.solver_turn((1 + SOLVER_SHARE) * searched);
            }
        }
        self.rank();
    }

    fn is_settled(&self) -> bool {
        let mut scores = self.candidates.iter().map(|candidate| candidate.score);
        self.wanted == Wanted::BestMove && scores.clone().any(|score| score == WIN)
            || scores.all(|score| score.abs() == WIN)
    }

    /// Proved wins go first, and proved losses last.
    fn rank(&mut self) {
        let is_exact = self.wanted == Wanted::EveryMove;
        self.candidates
            .sort_by_key(|candidate| match candidate.score {
                score if score == -WIN => Reverse((score, candidate.nodes)),
                score => Reverse((if is_exact || score == WIN { score } else { 0 }, 0)),
            });
    }

    /// Searches each unproved move one ply deeper, bringing each new best to the front.
    fn search_pass(&mut self) -> Result<(), OutOfBudget> {
        self.rank();
        for index in 0..self.candidates.len() {
            let Candidate {
                board, bias, score, ..
            } = self.candidates[index];
            if score.abs() == WIN || self.is_settled() {
                continue;
            }
            let alpha = match &self.candidates[0] {
                leader
                    if index == 0 || leader.score == -WIN || self.wanted == Wanted::EveryMove =>
                {
                    -WIN
                }
                leader => leader.score + leader.bias - bias,
            };
            let before = self.nodes();
            let mut score = WIN;
            if alpha > -WIN {
                score = -self
                    .prover
                    .search
                    .score(board, self.depth, -alpha - 1, -alpha)?;
            }
            if score > alpha {
                score = -self.prover.search.score(board, self.depth, -WIN, -alpha)?;
            }
            self.candidates[index].score = score;
            self.candidates[index].nodes += self.nodes() - before;
            if score > alpha {
                self.candidates[..=index].rotate_right(1);
            }
        }
        self.depth += 1;
        Ok(())
    }

    /// Proves moves won or lost, the best first, until the meter reaches `nodes`.
    fn solver_turn(&mut self, nodes: u64) {
        self.rank();
        let limit = self.meter().node_limit;
        self.meter().node_limit = limit.min(nodes);
        for index in 0..self.candidates.len() {
            if self.candidates[index].score.abs() == WIN || self.is_settled() {
                continue;
            }
            let before = self.nodes();
            let opponent_wins = self.prover.wins(self.candidates[index].board);
            self.candidates[index].nodes += self.nodes() - before;
            let Ok(opponent_wins) = opponent_wins else {
                break;
            };
            self.candidates[index].score = if opponent_wins { -WIN } else { WIN };
        }
        self.meter().node_limit = limit;
    }

    /// The expected moves from a candidate on.
    pub fn line(&mut self, index: usize) -> Vec<Move> {
        let Candidate {
            play,
            mut board,
            mut score,
            ..
        } = self.candidates[index];
        *self.meter() = Meter::new(None);
        self.meter().node_limit = NODES_FOR_A_LINE;
        let mut line = vec![play];
        while line.len() < LONGEST_LINE {
            score = -score;
            let Some(next) = self.expected_child(board, score) else {
                break;
            };
            line.extend(self.shared.layout.move_between(board, next));
            board = next;
        }
        line
    }

    /// A proved winner's move is proved too. A proved loser plays the one that looks best.
    fn expected_child(&mut self, board: Board<B>, score: i32) -> Option<Board<B>> {
        if score.abs() < WIN {
            return self.prover.search.best_child(board);
        }
        let mut children = self.shared.layout.children(board);
        let evaluator = &mut self.prover.search.evaluator;
        let proofs = &self.shared.proofs;
        children.sort_by_cached_key(|&child| {
            (proofs.get(child) != Some(false), evaluate(evaluator, child))
        });
        children
            .into_iter()
            .find(|&child| score == -WIN || self.prover.wins(child).is_ok_and(|wins| !wins))
    }
}
