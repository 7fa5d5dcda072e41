//! Keeping under Discord's 50 requests a second, instead of learning of that limit by being refused.

use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;

use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use tokio::sync::{Mutex, Semaphore, oneshot};
use tokio::time::{Instant, sleep, sleep_until};

use crate::lock;

/// The steady rate and the burst together stay short of 50 in any one second.
const QUOTA: Quota =
    Quota::per_second(NonZeroU32::new(42).unwrap()).allow_burst(NonZeroU32::new(4).unwrap());
/// Requests that left evenly can arrive in a bunch, so each also holds a slot until a second after its answer.
const SLOTS: usize = 48;
const WINDOW: Duration = Duration::from_secs(1);
const POLL: Duration = Duration::from_millis(10);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Urgency {
    /// Boards and notices.
    Now,
    /// Clean-up and catch-up, which go only when nothing urgent waits.
    Later,
}

/// Leave to send one request. Drop it when the answer has come.
pub struct Slot {
    _answered: oneshot::Sender<()>,
}

pub struct Pacer {
    /// `None` behind a proxy, whose job this then is.
    limiter: Option<DefaultDirectRateLimiter>,
    slots: Arc<Semaphore>,
    /// A fair queue for each urgency. Its lock is held for as long as anyone is in it.
    queues: [Mutex<()>; 2],
    paused_until: std::sync::Mutex<Instant>,
}

impl Pacer {
    pub fn new(enabled: bool) -> Self {
        let limiter = enabled.then(|| RateLimiter::direct(QUOTA));
        Self {
            limiter,
            slots: Arc::new(Semaphore::new(SLOTS)),
            queues: Default::default(),
            paused_until: Instant::now().into(),
        }
    }

    /// Holds back every request, because Discord says that the global limit is reached.
    pub fn pause(&self, pause: Duration) {
        *lock(&self.paused_until) = Instant::now() + pause;
    }

    pub async fn wait(&self, urgency: Urgency) -> Option<Slot> {
        let paused_until = *lock(&self.paused_until);
        if paused_until > Instant::now() {
            sleep_until(paused_until).await;
        }
        let limiter = self.limiter.as_ref()?;
        let _front = self.queues[urgency as usize].lock().await;
        let gives_way =
            || urgency == Urgency::Later && self.queues[Urgency::Now as usize].try_lock().is_err();
        let permit = Arc::clone(&self.slots).acquire_owned().await.ok()?;
        while gives_way() || limiter.check().is_err() {
            sleep(POLL).await;
        }
        let (answered, answer) = oneshot::channel();
        tokio::spawn(async move {
            answer.await.ok();
            sleep(WINDOW).await;
            drop(permit);
        });
        Some(Slot {
            _answered: answered,
        })
    }
}

#[cfg(test)]
mod tests {
    use tokio::time::timeout;

    use super::*;

    #[tokio::test]
    async fn requests_that_are_held_up_on_the_way_cannot_arrive_in_too_large_a_bunch() {
        let pacer = Pacer::new(true);
        let mut under_way = Vec::new();
        for _ in 0..SLOTS {
            under_way.push(pacer.wait(Urgency::Now).await);
        }
        tokio::time::pause();
        assert!(timeout(WINDOW * 5, pacer.wait(Urgency::Now)).await.is_err());
        let answered = Instant::now();
        drop(under_way);
        pacer.wait(Urgency::Now).await;
        assert!(answered.elapsed() >= WINDOW);
    }

    #[tokio::test]
    async fn an_urgent_wait_that_is_cancelled_holds_nobody_up() {
        let pacer = Pacer::new(true);
        let queue = pacer.queues[Urgency::Now as usize].lock().await;
        assert!(
            timeout(Duration::ZERO, pacer.wait(Urgency::Now))
                .await
                .is_err()
        );
        drop(queue);
        assert!(
            timeout(Duration::from_mins(1), pacer.wait(Urgency::Later))
                .await
                .is_ok()
        );
    }
}
