//! How long the engine may think.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// Neither of a search's two tables grows past this.
const LARGEST_TABLE: usize = 8 << 20;

/// Nodes between two looks at the clock, and at the other threads.
const CHECK_INTERVAL: u64 = 512;

/// How long to think. With `Nodes` or `Depth`, the same seed always gives the same answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Budget {
    Nodes(u64),
    Time(Duration),
    Depth(u8),
}

impl Budget {
    /// Clearing a table takes time too, so a short search gets a small one.
    pub(super) fn table_bytes(self) -> usize {
        let bytes = match self {
            Self::Nodes(nodes) => nodes.saturating_mul(8),
            Self::Time(time) => u64::try_from(time.as_micros() * 16).unwrap_or(u64::MAX),
            Self::Depth(depth) => 4_u64.saturating_pow(u32::from(depth) + 3),
        };
        usize::try_from(bytes)
            .unwrap_or(usize::MAX)
            .clamp(1 << 10, LARGEST_TABLE)
    }
}

/// A limit was reached, and the partial result means nothing.
#[derive(Debug)]
pub struct OutOfBudget;

/// The count of nodes that the threads of one solve have in common.
pub struct Progress<'a> {
    pub nodes: &'a AtomicU64,
    pub node_limit: u64,
    pub stop: AtomicBool,
}

/// Counts one thread's nodes, and says when it must stop.
pub struct Meter<'a> {
    pub nodes: u64,
    pub node_limit: u64,
    pub deadline: Option<Instant>,
    progress: Option<&'a Progress<'a>>,
    checked_at: u64,
    stopped: bool,
}

impl<'a> Meter<'a> {
    pub fn new(progress: Option<&'a Progress<'a>>) -> Self {
        Self {
            nodes: 0,
            node_limit: u64::MAX,
            deadline: None,
            progress,
            checked_at: 0,
            stopped: false,
        }
    }

    #[inline(always)]
    pub fn check(&mut self) -> Result<(), OutOfBudget> {
        if self.stopped || self.nodes >= self.node_limit {
            Err(OutOfBudget)
        } else if self.nodes - self.checked_at >= CHECK_INTERVAL {
            self.report()
        } else {
            Ok(())
        }
    }

    pub fn report(&mut self) -> Result<(), OutOfBudget> {
        let new = self.nodes - std::mem::replace(&mut self.checked_at, self.nodes);
        let is_over = |all: &Progress| {
            all.nodes.fetch_add(new, Relaxed) + new >= all.node_limit || all.stop.load(Relaxed)
        };
        if self.progress.is_some_and(is_over)
            || self
                .deadline
                .is_some_and(|deadline| Instant::now() >= deadline)
        {
            self.stopped = true;
            return Err(OutOfBudget);
        }
        Ok(())
    }
}
