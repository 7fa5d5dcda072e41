//! What members can do. A request comes in, one transaction runs, and a view goes out.
//!
//! | Folder | Holds |
//! |---|---|
//! | `talk` | The language shared with the front ends: commands, controls, requests and views |
//! | `play` | Challenges, moves and endings |
//! | `records` | Standings, profiles, replays and reviews |
//! | `learn` | Rules, lessons and puzzles |
//! | `manage` | Moderation, settings and a member's own data |
//! | `upkeep` | What happens unasked: delivery, clocks and recovery |

mod learn;
mod manage;
mod play;
mod records;
mod talk;
mod upkeep;

use std::collections::{HashMap, HashSet};
use std::sync::atomic::{AtomicBool, AtomicI64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard};

use fastrand::Rng;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

pub use records::rating;
pub use talk::commands::{Args, COMMANDS, Command, Input, Parameter, Value};
pub use talk::courier::{Courier, Message, Undelivered};
pub use talk::request::{Kind, Lacking, Person, Request};
pub use talk::view::{Audience, Body, Button, File, Loudness, Menu, Reply, Row, Style, View};
pub use upkeep::workshop::Effort;

use crate::lock;
use crate::store::{self, ChannelId, GameId, MessageId, ServerId, Store, Time, Writer};
use upkeep::lanes::Lanes;
use upkeep::workshop::Workshop;

/// Time, chance and thinking time are passed in, so that tests neither sleep nor flake.
pub struct Surroundings {
    pub clock: Box<dyn Fn() -> Time + Send + Sync>,
    pub seed: u64,
    pub effort: Effort,
}

impl Default for Surroundings {
    fn default() -> Self {
        Self { clock: Box::new(Time::now), seed: fastrand::u64(..), effort: Effort::default() }
    }
}

/// The database is the truth: everything else here can be lost in a crash without harm.
pub struct Club {
    store: Store,
    courier: Arc<dyn Courier>,
    clock: Box<dyn Fn() -> Time + Send + Sync>,
    chance: Mutex<Rng>,
    workshop: Workshop,
    tasks: TaskTracker,
    closing: CancellationToken,
    /// Whether the bot can read ordinary messages.
    reads_chat: AtomicBool,
    /// The latest request seen, on the front end's clock rather than ours.
    latest: AtomicI64,
    /// Errands up to this one were written before this process, which may have died while running them.
    inherited: i64,
    deliveries: Lanes<GameId>,
    wakings: Lanes<GameId>,
    recounts: Lanes<()>,
    /// Held while a game is reviewed, and picked by its id.
    reviewing: [tokio::sync::Mutex<()>; 32],
    notes: Mutex<Notes>,
}

#[derive(Default)]
struct Notes {
    /// Every channel with a running game, so that chat elsewhere costs nothing.
    busy: HashSet<ChannelId>,
    /// Channels that cannot show pictures, and the permission they lack.
    plain: HashMap<ChannelId, &'static str>,
    /// Servers in an outage, and since when.
    away: HashMap<ServerId, Time>,
    /// Litter that is gone from its channel but still in the database.
    swept: Vec<MessageId>,
    connected_at: Time,
    /// Whether the database has failed since the clocks were last put right.
    faltered: bool,
    next_housekeeping: Time,
}

impl Club {
    pub async fn open(store: Store, courier: Arc<dyn Courier>, surroundings: Surroundings) -> store::Result<Arc<Self>> {
        let mut db = store.read().await?;
        let notes = Notes { busy: db.busy_channels().await?.into_iter().collect(), ..Notes::default() };
        let (inherited, litter) = (db.last_errand().await?, db.due_litter().await?);
        drop(db);
        let club = Arc::new(Self {
            store,
            courier,
            clock: surroundings.clock,
            chance: Mutex::new(Rng::with_seed(surroundings.seed)),
            workshop: Workshop::new(surroundings.effort),
            tasks: TaskTracker::new(),
            closing: CancellationToken::new(),
            reads_chat: AtomicBool::new(true),
            latest: AtomicI64::new(0),
            inherited,
            deliveries: Lanes::default(),
            wakings: Lanes::default(),
            recounts: Lanes::default(),
            reviewing: Default::default(),
            notes: Mutex::new(notes),
        });
        club.sweep(litter);
        club.recount();
        Ok(club)
    }

    pub fn set_reads_chat(&self, reads: bool) {
        self.reads_chat.store(reads, Relaxed);
    }

    /// Runs `work` to its end: nothing cancels it, and [`close`](Self::close) waits for it.
    pub fn spawn(&self, work: impl Future<Output = ()> + Send + 'static) {
        self.tasks.spawn(work);
    }

    pub fn is_idle(&self) -> bool {
        self.tasks.is_empty()
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    /// Finishes the work in hand. What is waiting to be retried stays owed for the next start.
    pub async fn close(&self) {
        self.closing.cancel();
        self.tasks.close();
        self.tasks.wait().await;
        if let Err(error) = self.forget_swept().await {
            tracing::warn!(%error, "could not tidy up before closing");
        }
        self.store.close().await;
    }

    pub fn now(&self) -> Time {
        (self.clock)()
    }

    fn seed(&self) -> u64 {
        lock(&self.chance).u64(..)
    }

    fn notes(&self) -> MutexGuard<'_, Notes> {
        lock(&self.notes)
    }

    fn saw(&self, request: MessageId) {
        self.latest.fetch_max(request.0, Relaxed);
    }

    /// Commit, then tell.
    async fn commit(self: &Arc<Self>, transaction: Writer) -> store::Result<()> {
        for game in transaction.commit().await? {
            self.deliver(game);
        }
        Ok(())
    }
}
