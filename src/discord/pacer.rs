//! Keeping under Discord's 50 requests a second, which serenity only learns about by being refused.

use std::num::NonZeroU32;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use tokio::sync::Mutex;

/// The steady rate and the burst together stay short of 50 in any one second.
const QUOTA: Quota = Quota::per_second(NonZeroU32::new(42).unwrap()).allow_burst(NonZeroU32::new(4).unwrap());
const POLL: Duration = Duration::from_millis(10);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Urgency {
    /// Boards and notices.
    Now,
    /// Clean-up and catch-up, which go only when nothing urgent waits.
    Later,
}

pub struct Pacer {
    /// `None` behind a proxy, whose job this then is.
    limiter: Option<DefaultDirectRateLimiter>,
    /// A fair queue for each urgency.
    queues: [Mutex<()>; 2],
    urgent: AtomicUsize,
}

impl Pacer {
    pub fn new(enabled: bool) -> Self {
        Self {
            limiter: enabled.then(|| RateLimiter::direct(QUOTA)),
            queues: Default::default(),
            urgent: AtomicUsize::new(0),
        }
    }

    pub async fn wait(&self, urgency: Urgency) {
        let Some(limiter) = &self.limiter else { return };
        let weight = usize::from(urgency == Urgency::Now);
        self.urgent.fetch_add(weight, Relaxed);
        let _front = self.queues[urgency as usize].lock().await;
        while (urgency == Urgency::Later && self.urgent.load(Relaxed) > 0) || limiter.check().is_err() {
            tokio::time::sleep(POLL).await;
        }
        self.urgent.fetch_sub(weight, Relaxed);
    }
}
