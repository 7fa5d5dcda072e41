use std::time::Duration;

use async_trait::async_trait;
use jiff::Timestamp;

use crate::model::Time;

#[async_trait]
pub trait Clock: Send + Sync {
    fn now(&self) -> Time;

    /// Returns when it is time to look at the deadlines again.
    async fn next_tick(&self);
}

pub struct SystemClock;

#[async_trait]
impl Clock for SystemClock {
    fn now(&self) -> Time {
        Timestamp::now().into()
    }

    async fn next_tick(&self) {
        tokio::time::sleep(Duration::from_millis(250)).await;
    }
}
