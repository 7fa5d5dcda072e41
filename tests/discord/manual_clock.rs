//! The bot's clock in a test: it shows the fake's time, and ticks only when told to.

use std::sync::Mutex;
use std::sync::atomic::{AtomicI64, Ordering::SeqCst};
use std::time::Duration;

use async_trait::async_trait;
use konane::model::Time;
use konane::runtime::WallClock;
use tokio::sync::oneshot;

use crate::fake::Fake;

pub struct ManualClock {
    now: Box<dyn Fn() -> Time + Send + Sync>,
    /// How far the bot's wall clock is ahead of Discord's, in milliseconds.
    offset: AtomicI64,
    /// Discord's time up to which the ticks have accounted.
    accounted: AtomicI64,
    /// Wakes the bot, if it is waiting for a tick.
    waiting: Mutex<Option<oneshot::Sender<()>>>,
}

impl ManualClock {
    pub fn new(fake: &Fake) -> Self {
        Self {
            now: Box::new(fake.state().clock()),
            offset: 0.into(),
            accounted: 0.into(),
            waiting: Mutex::default(),
        }
    }

    /// No tick reports the time up to now as meant: the bot was not running, or was paused.
    pub fn skip_to_now(&self) {
        self.accounted.store((self.now)().0, SeqCst);
    }

    /// Sets the bot's wall clock forward or back, while Discord's stays.
    pub fn step(&self, milliseconds: i64) {
        self.offset.fetch_add(milliseconds, SeqCst);
    }

    /// Returns once the bot is waiting for the tick after this one.
    pub async fn tick(&self, fake: &Fake) {
        fake.until("the bot to take a tick", |_| {
            self.waiting.lock().unwrap().take()?.send(()).ok()
        })
        .await;
        fake.until("the bot to finish a tick", |_| {
            self.waiting.lock().unwrap().as_ref().map(drop)
        })
        .await;
    }
}

#[async_trait]
impl WallClock for ManualClock {
    fn now(&self) -> Time {
        Time((self.now)().0 + self.offset.load(SeqCst))
    }

    async fn next_tick(&self) -> Duration {
        let (sender, tick) = oneshot::channel();
        *self.waiting.lock().unwrap() = Some(sender);
        tick.await.ok();
        let now = (self.now)().0;
        Duration::from_millis((now - self.accounted.swap(now, SeqCst)) as u64)
    }
}
