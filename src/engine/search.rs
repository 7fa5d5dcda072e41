//! Choosing a move: iterative deepening within a budget.

use std::time::{Duration, Instant};

use fastrand::Rng;

use super::alphabeta::{AlphaBeta, OutOfBudget};
use super::bits::{Bits, with_bits};
use super::board::{Board, Layout};
use super::eval::{Network, WIN};
use crate::rules::{Move, Position};

/// The transposition table never grows past this.
const LARGEST_TABLE: usize = 16 << 20;
/// The most random bias that the seed adds to a jump, and to a removal, in score units.
const JUMP_VARIETY: i32 = 4;
const REMOVAL_VARIETY: i32 = 20;

/// How long to think. With `Nodes` or `Depth`, the same seed always gives the same answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Budget {
    Nodes(u64),
    Time(Duration),
    Depth(u8),
}

/// How a position stands for the side to move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outlook {
    /// Proved: it wins against any defence.
    Won,
    /// Proved: it loses against best play.
    Lost,
    /// Not proved: its estimated chance of winning, from 0 to 1.
    Chance(f32),
}

impl Outlook {
    fn from_score(score: i32) -> Self {
        match score {
            WIN.. => Self::Won,
            _ if score <= -WIN => Self::Lost,
            _ => Self::Chance(1.0 / (1.0 + (-score as f32 / 100.0).exp())),
        }
    }

    pub fn chance(self) -> f32 {
        match self {
            Self::Won => 1.0,
            Self::Lost => 0.0,
            Self::Chance(chance) => chance,
        }
    }

    pub fn is_proved(self) -> bool {
        !matches!(self, Self::Chance(_))
    }

    /// The same position, as the other side sees it.
    pub fn reversed(self) -> Self {
        match self {
            Self::Won => Self::Lost,
            Self::Lost => Self::Won,
            Self::Chance(chance) => Self::Chance(1.0 - chance),
        }
    }
}

/// What a search found.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Advice {
    /// The best move; in a lost position, the one whose refutation took longest to find.
    pub best: Move,
    pub outlook: Outlook,
    pub depth: u8,
    pub nodes: u64,
}

/// The best move found within `budget`, or `None` if the game is over. `seed` chooses among near-equal moves.
pub fn search(position: &Position, budget: Budget, seed: u64) -> Option<Advice> {
    search_with(Network::tuned(), position, budget, seed)
}

/// The better of a search within `budget` and one of `nodes`, for a busy machine that gives a thread little of its time.
pub(super) fn search_at_least(nodes: u64, position: &Position, budget: Budget, seed: u64) -> Option<Advice> {
    let minimum = search(position, Budget::Nodes(nodes), seed)?;
    if minimum.outlook.is_proved() {
        return Some(minimum);
    }
    search(position, budget, seed)
        .filter(|full| full.outlook.is_proved() || full.nodes > minimum.nodes)
        .or(Some(minimum))
}

pub fn search_with(network: &Network, position: &Position, budget: Budget, seed: u64) -> Option<Advice> {
    let mut rng = Rng::with_seed(seed);
    let variety = if position.is_removal() { REMOVAL_VARIETY } else { JUMP_VARIETY };
    search_biased(network, position, budget, &mut |_| rng.i32(0..=variety))
}

/// `bias` is added to a move's estimate, never to a proof.
pub(super) fn search_biased(
    network: &Network,
    position: &Position,
    budget: Budget,
    bias: &mut dyn FnMut(Move) -> i32,
) -> Option<Advice> {
    with_bits!(position.size(), deepen(network, position, budget, bias))
}

struct Candidate<B> {
    play: Move,
    board: Board<B>,
    bias: i32,
    score: i32,
}

fn deepen<B: Bits>(
    network: &Network,
    position: &Position,
    budget: Budget,
    bias: &mut dyn FnMut(Move) -> i32,
) -> Option<Advice> {
    let started = Instant::now();
    let layout = Layout::<B>::of(position);
    let mut candidates: Vec<_> = position
        .successors()
        .map(|(play, next)| Candidate { play, board: layout.board(&next), bias: bias(play), score: 0 })
        .collect();
    let mut advice = Advice { best: candidates.first()?.play, outlook: Outlook::Chance(0.5), depth: 0, nodes: 0 };

    let mut tree = AlphaBeta::new(&layout, network, budget.table_bytes());
    let deepest = if let Budget::Depth(depth) = budget { depth.max(1) } else { u8::MAX };
    for depth in 1..=deepest {
        let finished = search_root(&mut tree, &mut candidates, depth).is_ok();
        let leader = &candidates[0];
        advice.nodes = tree.nodes;
        if leader.score == -WIN && !finished {
            // The leader has just been refuted, so any move still standing is a better try.
            advice.best = candidates.iter().find(|other| other.score > -WIN).unwrap_or(leader).play;
            break;
        }
        (advice.best, advice.outlook) = (leader.play, Outlook::from_score(leader.score));
        advice.depth = depth - u8::from(!finished);
        if !finished || advice.outlook.is_proved() {
            break;
        }
        // The first pass is always finished, so that the smallest budget still gives a considered move.
        match budget {
            Budget::Nodes(nodes) => tree.node_limit = nodes,
            Budget::Time(time) => tree.deadline = started.checked_add(time),
            Budget::Depth(_) => {}
        }
    }
    Some(advice)
}

/// One pass over the root's moves, bringing each new best to the front.
fn search_root<B: Bits>(
    tree: &mut AlphaBeta<B>,
    candidates: &mut [Candidate<B>],
    depth: u8,
) -> Result<(), OutOfBudget> {
    for index in 0..candidates.len() {
        let Candidate { board, bias, .. } = candidates[index];
        let alpha = match &candidates[0] {
            leader if index == 0 || leader.score == -WIN => -WIN,
            leader => leader.score + leader.bias - bias,
        };
        let mut score = WIN;
        if alpha > -WIN {
            score = -tree.score(board, depth - 1, -alpha - 1, -alpha)?;
        }
        if score > alpha {
            score = -tree.score(board, depth - 1, -WIN, -alpha)?;
        }
        candidates[index].score = score;
        if score > alpha {
            candidates[..=index].rotate_right(1);
        }
        if score == WIN {
            break;
        }
    }
    Ok(())
}

impl Budget {
    /// Clearing a table takes time too, so a short search gets a small one.
    fn table_bytes(self) -> usize {
        let bytes = match self {
            Self::Nodes(nodes) => nodes.saturating_mul(8),
            Self::Time(time) => u64::try_from(time.as_micros() * 32).unwrap_or(u64::MAX),
            Self::Depth(depth) => 4_u64.saturating_pow(u32::from(depth) + 3),
        };
        usize::try_from(bytes).unwrap_or(usize::MAX).clamp(1 << 10, LARGEST_TABLE)
    }
}
