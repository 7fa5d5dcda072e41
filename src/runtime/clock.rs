use std::time::Duration;

use async_trait::async_trait;
use jiff::Timestamp;

use crate::model::Time;

#[async_trait]
pub trait WallClock: Send + Sync {
    fn now(&self) -> Time;

    /// Returns when it is time to look at the deadlines again, with how long that was meant to take.
    async fn next_tick(&self) -> Duration;
}

pub struct SystemClock;

#[async_trait]
impl WallClock for SystemClock {
    fn now(&self) -> Time {
        Timestamp::now().into()
    }

    async fn next_tick(&self) -> Duration {
        const TICK: Duration = Duration::from_millis(250);
        tokio::time::sleep(TICK).await;
        TICK
    }
}
