use std::sync::atomic::{AtomicBool, AtomicI64, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use fastrand::Rng;

use crate::lock;
use crate::model::{MessageId, Time};
use crate::outbox::{Outbox, Transport};
use crate::runtime::{Clock, Environment, Tasks, Workers};
use crate::store::{self, Store};

/// What every handler works with. The database is the truth: all else here can be lost in a crash without harm.
pub struct App {
    pub store: Store,
    pub outbox: Outbox,
    pub transport: Arc<dyn Transport>,
    pub clock: Arc<dyn Clock>,
    pub tasks: Tasks,
    pub workers: Workers,
    /// One is held while a game is reviewed, picked by the game's id.
    pub(super) review_locks: [tokio::sync::Mutex<()>; 32],
    rng: Mutex<Rng>,
    latest_request: AtomicI64,
    database_failed: AtomicBool,
}

impl App {
    pub async fn open(
        store: Store,
        transport: Arc<dyn Transport>,
        environment: Environment,
    ) -> store::Result<Arc<Self>> {
        let Environment { clock, seed, effort, tasks } = environment;
        Ok(Arc::new(Self {
            outbox: Outbox::open(store.clone(), Arc::clone(&transport), Arc::clone(&clock), tasks.clone()).await?,
            store,
            transport,
            clock,
            tasks,
            workers: Workers::new(effort),
            review_locks: Default::default(),
            rng: Mutex::new(Rng::with_seed(seed)),
            latest_request: AtomicI64::new(0),
            database_failed: AtomicBool::new(false),
        }))
    }

    /// Finishes the work in hand. Jobs that are waiting to be retried stay queued for the next start.
    pub async fn close(&self) {
        self.tasks.stop().await;
        if let Err(error) = self.outbox.flush().await {
            tracing::warn!(%error, "could not tidy up before closing");
        }
        self.store.close().await;
    }

    pub fn now(&self) -> Time {
        self.clock.now()
    }

    pub fn seed(&self) -> u64 {
        lock(&self.rng).u64(..)
    }

    /// The id of the newest message or interaction that the bot has seen.
    pub fn latest_request(&self) -> MessageId {
        MessageId(self.latest_request.load(Relaxed))
    }

    pub fn note_request(&self, id: MessageId) {
        self.latest_request.fetch_max(id.0, Relaxed);
    }

    /// Moves may have been turned away, so the scheduler charges that time to nobody.
    pub fn note_database_failure(&self) {
        self.database_failed.store(true, Relaxed);
    }

    pub fn take_database_failure(&self) -> bool {
        self.database_failed.swap(false, Relaxed)
    }
}
