//! Time, chance and threads. They are passed in, so that tests neither sleep nor flake.

mod clock;
mod keyed_lock;
mod tasks;
mod workers;

use std::sync::Arc;

pub use clock::{SystemClock, WallClock};
pub use keyed_lock::KeyedLock;
pub use tasks::{SingleFlight, Tasks};
pub use workers::{Effort, Ticket, WorkerError, Workers};

pub struct Environment {
    pub clock: Arc<dyn WallClock>,
    pub seed: u64,
    pub effort: Effort,
    pub tasks: Tasks,
}

impl Default for Environment {
    fn default() -> Self {
        Self {
            clock: Arc::new(SystemClock),
            seed: fastrand::u64(..),
            effort: Effort::default(),
            tasks: Tasks::default(),
        }
    }
}
