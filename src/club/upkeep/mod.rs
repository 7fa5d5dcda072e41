mod clocks;
mod delivery;
pub mod lanes;
mod recovery;
mod tidying;
pub mod workshop;

use std::time::Duration;

use super::{Club, Undelivered};
use crate::store;

/// Why some upkeep did not get done.
#[derive(Debug, thiserror::Error)]
pub enum Setback {
    #[error(transparent)]
    Store(#[from] store::Error),
    #[error(transparent)]
    Undelivered(#[from] Undelivered),
}

impl Club {
    /// Waits longer after each failure, up to a minute. `false` if the club closes meanwhile.
    pub(super) async fn back_off(&self, failures: u32) -> bool {
        let pause = (Duration::from_millis(250) * 2_u32.pow(failures.min(8))).min(Duration::from_mins(1));
        self.closing.run_until_cancelled(tokio::time::sleep(pause)).await.is_some()
    }

    /// Tries `work` until it is done, fails for good, or the club closes.
    pub(super) async fn persist<F: Future<Output = Result<(), Setback>>>(&self, what: &str, work: impl Fn() -> F) {
        for failures in 0.. {
            match work().await {
                Ok(()) => return,
                Err(error @ (Setback::Store(_) | Setback::Undelivered(Undelivered::ForNow(_)))) => {
                    tracing::warn!(%error, "{what} failed, and will be tried again");
                }
                Err(error) => return tracing::debug!(%error, "{what} is not possible"),
            }
            if !self.back_off(failures).await {
                return;
            }
        }
    }
}
