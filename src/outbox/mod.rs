//! Delivers the posts that a game's jobs call for, in order, until they are done. One stuck game delays no other.

mod boards;
mod deletions;
mod transport;

use std::collections::HashMap;
use std::sync::atomic::{AtomicI64, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use deletions::Deletions;
pub use transport::{Failure, Transport, Undelivered};

use crate::lock;
use crate::model::{ChannelId, GameId, Job, JobId, Jobs, Match, Notice, QueuedJob, Void};
use crate::runtime::{Clock, Tasks};
use crate::store::{self, Store};
use crate::views::{Renderer, notice};
use crate::wording::{Language, Permission};

pub struct Outbox {
    store: Store,
    transport: Arc<dyn Transport>,
    clock: Arc<dyn Clock>,
    tasks: Tasks,
    deletions: Deletions,
    /// For boards alone, so that none waits behind a chart.
    renderer: Renderer,
    /// Jobs up to this one were queued by an earlier process, which may have died while running them.
    inherited: JobId,
    /// Channels that cannot show pictures, and the permission they lack.
    text_only: Mutex<HashMap<ChannelId, Permission>>,
}

impl Outbox {
    pub async fn open(
        store: Store,
        transport: Arc<dyn Transport>,
        clock: Arc<dyn Clock>,
        tasks: Tasks,
    ) -> store::Result<Self> {
        let mut db = store.read().await?;
        let deletions = Deletions::new(Arc::clone(&transport), tasks.clone());
        deletions.start(db.due_deletions().await?);
        let inherited = db.last_job().await?;
        Ok(Self {
            store,
            transport,
            clock,
            tasks,
            deletions,
            renderer: Renderer::default(),
            inherited,
            text_only: Mutex::default(),
        })
    }

    /// Notes what a channel lacks for pictures, or that they are worth another try.
    pub fn set_lacks_for_pictures(&self, channel: ChannelId, lacking: Option<Permission>) {
        match lacking {
            Some(permission) => lock(&self.text_only).insert(channel, permission),
            None => lock(&self.text_only).remove(&channel),
        };
    }

    /// Saves which messages have been deleted.
    pub async fn flush(&self) -> store::Result<()> {
        self.deletions.flush(&self.store).await
    }

    /// Works through the game's queue. It stops at a move for the computer, and returns that job.
    pub async fn deliver(&self, game: GameId) -> Option<QueuedJob> {
        let last_tried = AtomicI64::new(self.inherited.0);
        self.tasks.retry("delivery", Failure::is_temporary, || self.run_queue(game, &last_tried)).await?
    }

    async fn run_queue(&self, id: GameId, last_tried: &AtomicI64) -> Result<Option<QueuedJob>, Failure> {
        let queue = self.store.read().await?.jobs(id).await?;
        for queued in queue {
            let Some(game) = self.store.read().await?.game(id).await? else { break };
            // An earlier try may have worked without our learning of it.
            let in_doubt = last_tried.fetch_max(queued.id.0, Relaxed) >= queued.id.0;
            let current = queued.revision == game.revision();
            let result = match &queued.job {
                Job::ComputerMove if current => return Ok(Some(queued)),
                Job::OpenThread if current => self.open_thread(&game, &queued).await,
                // An outdated post in doubt may be in the channel already, and has to be found to be deleted.
                Job::PostBoard if current || in_doubt => boards::post(self, &game, &queued, in_doubt).await,
                Job::PostNotice(notice) if current || (in_doubt && !notice.is_reminder()) => {
                    self.post_notice(&game, &queued, notice).await
                }
                _ => Ok(self.skip(&queued).await?),
            };
            match result {
                Err(Failure::Undelivered(why)) if !why.is_temporary() => self.give_up(&game, &queued, why).await?,
                result => result?,
            }
        }
        Ok(None)
    }

    async fn skip(&self, queued: &QueuedJob) -> store::Result<()> {
        let mut tx = self.store.write_unsynced().await?;
        tx.finish_job(queued.id).await?;
        tx.commit().await
    }

    async fn post_notice(&self, game: &Match, queued: &QueuedJob, notice: &Notice) -> Result<(), Failure> {
        let view = notice::notice(game, notice, Language::default());
        let message = self.transport.post(game.channel(), &view, &queued.nonce).await?;
        let mut tx = self.store.write_unsynced().await?;
        tx.finish_job(queued.id).await?;
        tx.delete_later(game, message, queued.revision).await?;
        Ok(tx.commit().await?)
    }

    async fn open_thread(&self, game: &Match, queued: &QueuedJob) -> Result<(), Failure> {
        let language = Language::default();
        let heading =
            self.transport.post(game.channel(), &notice::thread_heading(game, language), &queued.nonce).await?;
        let thread = self.transport.open_thread(game.channel(), heading, &notice::thread_name(game, language)).await?;

        let mut tx = self.store.write().await?;
        tx.finish_job(queued.id).await?;
        if let Some(mut game) = tx.game(game.id()).await? {
            let jobs = game.move_to_thread(thread);
            tx.save_match(&game, jobs).await?;
        }
        Ok(tx.commit().await?)
    }

    /// Drops a job that can never work as things stand. Without its board, a game's clock stops.
    async fn give_up(&self, game: &Match, queued: &QueuedJob, why: Undelivered) -> store::Result<()> {
        tracing::warn!(server = %game.server(), channel = %game.channel(), game = game.number(), %why, "could not post");
        let mut tx = self.store.write().await?;
        tx.finish_job(queued.id).await?;
        if let Some(mut game) = tx.game(game.id()).await?.filter(Match::is_running) {
            let jobs = match (&queued.job, why) {
                (_, Undelivered::Gone) => game.void(Void::Unreachable, self.clock.now()),
                (Job::OpenThread, _) => Notice::NoThread.into(),
                (Job::PostBoard, _) => game.stall(self.clock.now()),
                _ => Jobs::NONE,
            };
            tx.save_match(&game, jobs).await?;
        }
        tx.commit().await
    }
}
