//! What happens unasked: queued jobs, deadlines, catching up after a gap, and housekeeping.

mod access;
mod backups;
mod cards;
mod catch_up;
mod changes;
mod daily_puzzle;
mod deadlines;
mod housekeeping;
mod jobs;
mod outages;
mod recount;
mod reports;
mod seeks;
mod tournaments;

use std::sync::{Arc, Mutex};
use std::time::Duration;

use backups::Backups;
pub use changes::Change;
use outages::Outages;

use crate::handlers::{App, bans};
use crate::lock;
use crate::model::{Lane, PlaceId, Time, TournamentId};
use crate::runtime::SingleFlight;
use crate::store::{self, Presence, Work};

/// A tick that comes this much too late or too early means that the process was paused, or that the clock was set.
const LONGEST_LAG: Duration = Duration::from_secs(2);

const WAKES_A_TICK: u32 = 50;

pub struct Scheduler {
    app: Arc<App>,
    lanes: SingleFlight<Lane>,
    wakes: SingleFlight<PlaceId>,
    tournaments: SingleFlight<TournamentId>,
    daily_puzzles: SingleFlight<()>,
    recounts: SingleFlight<()>,
    seeks: SingleFlight<()>,
    card_edits: SingleFlight<()>,
    erasures: SingleFlight<()>,
    outages: Outages,
    backups: Backups,
    /// What the database was last told.
    presence: Mutex<Option<Presence>>,
    /// The latest moment that the database has as connected.
    connected_at: Mutex<Time>,
    last_tick: Mutex<Time>,
    last_housekeeping: Mutex<Time>,
}

impl Scheduler {
    /// From now on, the work that each commit queues is started at once.
    pub fn start(app: Arc<App>) -> Arc<Self> {
        let scheduler = Arc::new(Self {
            last_tick: Mutex::new(app.now()),
            app,
            lanes: SingleFlight::default(),
            wakes: SingleFlight::default(),
            tournaments: SingleFlight::default(),
            daily_puzzles: SingleFlight::default(),
            recounts: SingleFlight::default(),
            seeks: SingleFlight::default(),
            card_edits: SingleFlight::default(),
            erasures: SingleFlight::default(),
            outages: Outages::default(),
            backups: Backups::default(),
            presence: Mutex::default(),
            connected_at: Mutex::default(),
            last_housekeeping: Mutex::default(),
        });
        let listener = Arc::downgrade(&scheduler);
        scheduler.app.store.on_commit(move |work| {
            if let Some(scheduler) = listener.upgrade() {
                scheduler.run(work);
            }
        });
        scheduler.session_began();
        scheduler.run(Work::Recount);
        scheduler
    }

    fn run(&self, work: Work) {
        let app = Arc::clone(&self.app);
        let tasks = &self.app.tasks;
        match work {
            Work::Jobs(lane) => self.lanes.spawn(tasks, lane, jobs::run(app, lane)),
            Work::Deletion(channel, message) => app.outbox.deletions.start(channel, message),
            Work::Tournament(id) => self.tournaments.spawn(tasks, id, tournaments::run(app, id)),
            Work::Seeks => self.seeks.spawn(tasks, (), seeks::run(app)),
            Work::Recount => self.recounts.spawn(tasks, (), recount::run(app)),
        }
    }

    /// Follows what happens to servers, channels and messages.
    pub async fn handle(self: &Arc<Self>, change: Change) -> store::Result<()> {
        changes::handle(self, change).await
    }

    /// The bot is connected again. The time since it was last known to be is charged to nobody.
    pub async fn reconnected(&self) -> store::Result<()> {
        self.app.note_gap();
        self.app.write_after_refund().await?;
        *lock(&self.connected_at) = self.app.now();
        Ok(())
    }

    /// A new session replays nothing, so no move counts in a channel until its history has been read.
    pub fn session_began(&self) {
        self.app.note_gap();
        self.app
            .store
            .channels_in_play()
            .into_iter()
            .for_each(|channel| self.app.set_behind(channel, true));
    }

    /// Waits for the next tick. Returns whether time ran evenly since the last one; if not, that is a gap.
    pub async fn next_tick(&self) -> bool {
        let meant = self.app.clock.next_tick().await;
        let now = self.app.now();
        let expected = std::mem::replace(&mut *lock(&self.last_tick), now) + meant;
        let even = (expected - LONGEST_LAG..expected + LONGEST_LAG).contains(&now);
        if !even {
            tracing::debug!(ms = now.0 - expected.0, "the clock jumped");
            self.app.note_gap();
        }
        if self.app.store.is_erasing() {
            let app = Arc::clone(&self.app);
            self.erasures.spawn(&self.app.tasks, (), async move {
                if let Some(Err(error)) = app.tasks.unless_stopped(app.store.finish_erasure()).await
                {
                    tracing::warn!(%error, "erased rows have yet to be overwritten");
                }
            });
        }
        even
    }

    /// Acts on what fell due up to `connected_at`, the latest moment at which the bot is known to have been connected.
    /// Returns whether more is waiting for a later one.
    pub async fn tick(self: &Arc<Self>, connected_at: Option<Time>) -> store::Result<bool> {
        self.backups.start_if_due(&self.app);
        let tick = async {
            if self.app.has_gap() {
                self.reconnected().await?;
            }
            let Some(connected_at) = connected_at else {
                return Ok(true);
            };
            self.record_connection(connected_at).await?;
            self.app
                .outbox
                .deletions
                .flush(&self.app.store, self.app.now())
                .await?;
            self.retry_deletions().await?;
            housekeeping::start_if_due(self);
            self.start_what_is_due().await?;
            self.wake_due_places(connected_at).await
        };
        tick.await.inspect_err(|_| self.app.note_gap())
    }

    async fn start_what_is_due(&self) -> store::Result<()> {
        let mut db = self.app.store.read().await?;
        let now = self.app.now();
        let tasks = &self.app.tasks;
        if !db.expired_cards(now).await?.is_empty() {
            self.card_edits
                .spawn(tasks, (), cards::close_expired(Arc::clone(&self.app)));
        }
        if db.due_seek(now).await?.is_some() {
            self.run(Work::Seeks);
        }
        if db.server_due_a_puzzle(now).await?.is_some() {
            self.daily_puzzles
                .spawn(tasks, (), daily_puzzle::run(Arc::clone(&self.app)));
        }
        db.lanes_due_a_retry(now)
            .await?
            .into_iter()
            .for_each(|lane| self.run(Work::Jobs(lane)));
        db.due_tournaments(now)
            .await?
            .into_iter()
            .for_each(|id| self.run(Work::Tournament(id)));
        // The command line bans from outside this process.
        let has_new_bans = !db.pending_bans().await?.is_empty();
        drop(db);
        if has_new_bans {
            let mut tx = self.app.store.write().await?;
            bans::enforce(&mut tx, now).await?;
            tx.commit().await?;
        }
        Ok(())
    }

    async fn retry_deletions(&self) -> store::Result<()> {
        let now = self.app.now();
        if !self
            .app
            .store
            .read()
            .await?
            .has_deletions_to_retry(now)
            .await?
        {
            return Ok(());
        }
        let mut tx = self.app.store.write_unsynced().await?;
        tx.retry_deletions(now).await?;
        tx.commit().await
    }

    /// Returns whether a place is due, but later than `connected_at`.
    async fn wake_due_places(self: &Arc<Self>, connected_at: Time) -> store::Result<bool> {
        let due = self
            .app
            .store
            .read()
            .await?
            .due_places(self.app.now(), WAKES_A_TICK)
            .await?;
        for &(place, _) in due.iter().filter(|&&(_, at)| at <= connected_at) {
            let scheduler = Arc::clone(self);
            self.wakes.spawn(&self.app.tasks, place, async move {
                if let Err(error) =
                    deadlines::wake(&scheduler.app, &scheduler.outages, place, connected_at).await
                {
                    tracing::warn!(%error, "a clock could not be checked");
                }
            });
        }
        Ok(due.iter().any(|&(_, at)| at > connected_at))
    }

    /// Keeps what `konane status` reads up to date.
    pub async fn record_presence(&self, is_connected: bool, servers: u32) -> store::Result<()> {
        let presence = Presence {
            is_connected,
            servers,
            posts_retrying: self.app.outbox.posts_retrying(),
        };
        if *lock(&self.presence) != Some(presence) {
            let mut tx = self.app.store.write_unsynced().await?;
            tx.set_presence(presence).await?;
            tx.commit().await?;
            *lock(&self.presence) = Some(presence);
        }
        Ok(())
    }

    async fn record_connection(&self, at: Time) -> store::Result<()> {
        if at > *lock(&self.connected_at) {
            let mut tx = self.app.store.write_unsynced().await?;
            tx.set_connected_at(at).await?;
            tx.commit().await?;
            *lock(&self.connected_at) = at;
        }
        Ok(())
    }
}
