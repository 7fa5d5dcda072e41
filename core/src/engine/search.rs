//! Choosing a move, and judging them all.

use fastrand::Rng;

use super::bits::with_bits;
use super::board::Layout;
use super::budget::Budget;
use super::eval::WIN;
use super::proofs::Provable;
use super::prover::Shared;
use super::root::{Root, Wanted};
use crate::rules::{Move, Position};

/// The most random bias that the seed adds to a jump, and to a removal, in score units.
const JUMP_VARIETY: i32 = 4;
const REMOVAL_VARIETY: i32 = 20;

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
    /// The best move; in a lost position, the one that was hardest to refute.
    pub best: Move,
    pub outlook: Outlook,
    pub depth: u8,
    pub nodes: u64,
}

/// What an analysis found.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Analysis {
    pub advice: Advice,
    /// One for each legal move, the best first.
    pub verdicts: Vec<Verdict>,
}

/// What one move leads to.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Verdict {
    pub play: Move,
    /// For the side that plays it.
    pub outlook: Outlook,
    /// The expected moves, beginning with `play`. Where the outlook is proved, so is each move of the winner's.
    pub line: Vec<Move>,
}

impl Analysis {
    /// The expected moves, beginning with the best.
    pub fn line(&self) -> &[Move] {
        self.verdicts.first().map_or(&[], |verdict| &verdict.line)
    }

    /// `None` if `play` is not legal.
    pub fn verdict(&self, play: Move) -> Option<&Verdict> {
        self.verdicts.iter().find(|verdict| verdict.play == play)
    }
}

/// The best move found within `budget`, or `None` if the game is over. `seed` chooses among near-equal moves.
pub fn search(position: &Position, budget: Budget, seed: u64) -> Option<Advice> {
    let mut rng = Rng::with_seed(seed);
    let variety = if position.is_removal() {
        REMOVAL_VARIETY
    } else {
        JUMP_VARIETY
    };
    search_biased(position, budget, &mut |_| rng.i32(0..=variety))
}

/// A verdict on every legal move, or `None` if the game is over. They share `budget`, so each gets less than a
/// [`search`] gives the best.
///
/// ```
/// # use konane_core as konane;
/// use konane::engine::{Budget, Outlook, analyse};
///
/// let analysis = analyse(&"x.xox/o..xo/.oxox/oxoxo/xoxox d".parse()?, Budget::Nodes(1_000_000)).expect("dark can move");
/// let winning = analysis.verdicts.iter().filter(|verdict| verdict.outlook == Outlook::Won);
/// assert_eq!(winning.count(), 3);
/// assert_eq!(analysis.line()[0], analysis.advice.best);
/// # Ok::<(), konane::rules::NotationError>(())
/// ```
pub fn analyse(position: &Position, budget: Budget) -> Option<Analysis> {
    with_bits!(
        position.size(),
        run(position, budget, Wanted::EveryMove, &mut |_| 0)
    )
}

/// The better of a search within `budget` and one of `nodes`, for a busy machine that gives a thread little of its time.
pub(super) fn search_at_least(
    nodes: u64,
    position: &Position,
    budget: Budget,
    seed: u64,
) -> Option<Advice> {
    let minimum = search(position, Budget::Nodes(nodes), seed)?;
    if minimum.outlook.is_proved() {
        return Some(minimum);
    }
    search(position, budget, seed)
        .filter(|full| full.outlook.is_proved() || full.nodes > minimum.nodes)
        .or(Some(minimum))
}

/// `bias` is added to a move's estimate, never to a proof.
pub(super) fn search_biased(
    position: &Position,
    budget: Budget,
    bias: &mut dyn FnMut(Move) -> i32,
) -> Option<Advice> {
    with_bits!(
        position.size(),
        run(position, budget, Wanted::BestMove, bias)
    )
    .map(|analysis| analysis.advice)
}

fn run<B: Provable>(
    position: &Position,
    budget: Budget,
    wanted: Wanted,
    bias: &mut dyn FnMut(Move) -> i32,
) -> Option<Analysis> {
    let shared = Shared::new(Layout::<B>::of(position), budget.table_bytes());
    let mut root = Root::new(&shared, position, budget, wanted, bias)?;
    root.deepen();
    let best = root.candidates[0].play;
    let outlook = Outlook::from_score(root.candidates[0].score);
    let advice = Advice {
        best,
        outlook,
        depth: root.depth,
        nodes: root.nodes(),
    };
    let judged = if wanted == Wanted::EveryMove {
        root.candidates.len()
    } else {
        0
    };
    let verdict = |index: usize| {
        let play = root.candidates[index].play;
        let score = root.candidates[index].score;
        Verdict {
            play,
            outlook: Outlook::from_score(score),
            line: root.line(index),
        }
    };
    Some(Analysis {
        advice,
        verdicts: (0..judged).map(verdict).collect(),
    })
}
