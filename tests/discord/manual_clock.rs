//! The bot's clock in a test: it shows the fake's time, and ticks only when told to.

use std::sync::Mutex;

use async_trait::async_trait;
use konane::model::Time;
use konane::runtime::Clock;
use tokio::sync::oneshot;

use crate::fake::Fake;

pub struct ManualClock {
    now: Box<dyn Fn() -> Time + Send + Sync>,
    /// Wakes the bot, if it is waiting for a tick.
    waiting: Mutex<Option<oneshot::Sender<()>>>,
}

impl ManualClock {
    pub fn new(fake: &Fake) -> Self {
        Self { now: Box::new(fake.state().clock()), waiting: Mutex::default() }
    }

    /// Returns once the bot is waiting for the tick after this one.
    pub async fn tick(&self, fake: &Fake) {
        fake.until("the bot to take a tick", |_| self.waiting.lock().unwrap().take()?.send(()).ok()).await;
        fake.until("the bot to finish a tick", |_| self.waiting.lock().unwrap().as_ref().map(drop)).await;
    }
}

#[async_trait]
impl Clock for ManualClock {
    fn now(&self) -> Time {
        (self.now)()
    }

    async fn next_tick(&self) {
        let (sender, tick) = oneshot::channel();
        *self.waiting.lock().unwrap() = Some(sender);
        tick.await.ok();
    }
}
