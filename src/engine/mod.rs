//! Search, evaluation and exact solving, on every board size.
//!
//! ```
//! use konane::engine::{Budget, Outlook, search};
//!
//! let position = "x.xox/o..xo/.oxox/oxoxo/xoxox d".parse()?;
//! let advice = search(&position, Budget::Nodes(1_000_000), 0).expect("dark can move");
//! assert_eq!(advice.outlook, Outlook::Won);
//! # Ok::<(), konane::rules::NotationError>(())
//! ```

mod alphabeta;
mod bits;
mod board;
mod eval;
mod features;
mod level;
mod perft;
mod proofs;
mod prover;
mod puzzle;
mod review;
mod search;
mod solver;
mod table;

pub use level::Level;
pub use perft::perft;
pub use puzzle::{Difficulty, Puzzle, moves_to_win, stubbornest};
pub use review::{Mistake, Note, Review};
pub use search::{Advice, Budget, Outlook, search};
pub use solver::{Solution, Solver};

/// What the tuner needs. Not part of the public API.
#[doc(hidden)]
pub mod tuning {
    pub use super::eval::{HIDDEN, Network};
    pub use super::features::{Features, features};
    pub use super::search::search_with;
}
