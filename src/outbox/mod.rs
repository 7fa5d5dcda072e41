//! Delivers the posts that a game's jobs call for, in order, until they are done. One stuck game delays no other.

mod announcements;
mod attempt;
mod boards;
mod deletions;
mod transport;

use std::collections::HashMap;
use std::sync::atomic::{AtomicI64, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::sync::broadcast;

use attempt::Attempt;
use deletions::Deletions;
pub use transport::{Failure, Transport, Undelivered};

use crate::lock;
use crate::model::{
    ChannelId, Home, Job, JobId, Jobs, Match, Message, MessageId, Notice, PlaceId, QueuedJob, Time, Void,
};
use crate::runtime::{Tasks, WallClock};
use crate::store::{self, Store};
use crate::views::{NoPictures, Render, Renderer, View, notice};
use crate::wording::{Language, Permission};

/// A permission can return without any event, so pictures are tried again after this long.
const TEXT_ONLY_FOR: Duration = Duration::from_mins(5);

pub struct Outbox {
    store: Store,
    transport: Arc<dyn Transport>,
    clock: Arc<dyn WallClock>,
    tasks: Tasks,
    deletions: Deletions,
    /// For boards alone, so that none waits behind a chart.
    renderer: Renderer,
    /// Jobs up to this one were queued by an earlier process, which may have died while running them.
    inherited: JobId,
    inherited_announcement: JobId,
    /// Channels that cannot show pictures, the permission they lack, and when that was found.
    text_only: Mutex<HashMap<ChannelId, (Permission, Time)>>,
    /// Each try at a game's board, and whether it worked.
    board_tries: broadcast::Sender<(PlaceId, bool)>,
}

impl Outbox {
    pub async fn open(
        store: Store,
        transport: Arc<dyn Transport>,
        clock: Arc<dyn WallClock>,
        tasks: Tasks,
    ) -> store::Result<Self> {
        let mut db = store.read().await?;
        let deletions = Deletions::new(Arc::clone(&transport), tasks.clone());
        deletions.start(db.due_deletions().await?);
        let (inherited, inherited_announcement) = (db.last_job().await?, db.last_announcement().await?);
        Ok(Self {
            store,
            transport,
            clock,
            tasks,
            deletions,
            renderer: Renderer::default(),
            inherited,
            inherited_announcement,
            text_only: Mutex::default(),
            board_tries: broadcast::Sender::new(256),
        })
    }

    /// Notes what a channel lacks for pictures, or that they are worth another try.
    pub fn set_lacks_for_pictures(&self, channel: ChannelId, lacking: Option<Permission>) {
        match lacking {
            Some(permission) => lock(&self.text_only).insert(channel, (permission, self.clock.now())),
            None => lock(&self.text_only).remove(&channel),
        };
    }

    fn lacks_for_pictures(&self, channel: ChannelId) -> Option<Permission> {
        let &(permission, found) = lock(&self.text_only).get(&channel)?;
        (self.clock.now() < found + TEXT_ONLY_FOR).then_some(permission)
    }

    /// Returns whether someone else deleted the message.
    pub fn note_deleted(&self, message: MessageId) -> bool {
        self.deletions.observe(message)
    }

    /// Whether the next try at the game's board works.
    pub fn watch_board(&self, game: PlaceId) -> impl Future<Output = bool> + use<> {
        let mut tries = self.board_tries.subscribe();
        async move {
            while let Ok((tried, worked)) = tries.recv().await {
                if tried == game {
                    return worked;
                }
            }
            false
        }
    }

    /// For what everyone in the server sees.
    pub async fn language(&self, home: Home) -> Language {
        let code = async { self.store.read().await?.public_language(home).await }.await.ok().flatten();
        let translation =
            code.and_then(|code| Language::of_locale(&code)).filter(|&language| language != Language::ENGLISH);
        translation.unwrap_or(self.transport.language())
    }

    /// One try at a reply that is not worth queueing, or cannot be queued.
    pub async fn reply_now(&self, channel: ChannelId, to: &Message, reply: impl Render) {
        let view = View { reply_to: Some(to.id), ..reply.render(self.language(to.home.unwrap_or(Home::Global)).await) };
        if let Err(error) = self.transport.post(channel, &view, &format!("n{}", to.changed)).await {
            tracing::warn!(%error, %channel, "could not reply to a message");
        }
    }

    pub async fn edit_now(
        &self,
        channel: ChannelId,
        message: MessageId,
        reply: impl Render,
        language: Language,
    ) -> Result<(), Undelivered> {
        self.transport.edit(channel, message, &reply.render(language)).await
    }

    /// Saves which messages have been deleted.
    pub async fn flush(&self) -> store::Result<()> {
        self.deletions.flush(&self.store).await
    }

    /// Works through a place's queue. It stops at a move for the computer, and returns that job.
    pub async fn deliver(&self, game: PlaceId) -> Option<QueuedJob> {
        let (last_tried, began) = (AtomicI64::new(self.inherited.0), self.clock.now());
        self.tasks.retry("delivery", Failure::is_temporary, || self.run_queue(game, &last_tried, began)).await?
    }

    async fn run_queue(&self, id: PlaceId, last_tried: &AtomicI64, began: Time) -> Result<Option<QueuedJob>, Failure> {
        let queue = self.store.read().await?.jobs(id).await?;
        for queued in queue {
            let Some(game) = self.store.read().await?.game_at(id).await? else { break };
            let in_doubt = last_tried.fetch_max(queued.id.0, Relaxed) >= queued.id.0;
            let attempt = Attempt { in_doubt, began };
            let current = queued.revision == game.revision();
            let result = match &queued.job {
                Job::ComputerMove if current => return Ok(Some(queued)),
                Job::OpenThread if current => self.open_thread(&game, &queued).await,
                // An outdated post in doubt may be in the channel already, and has to be found to be deleted.
                Job::PostBoard if current || in_doubt => {
                    let result = boards::post(self, &game, &queued, attempt).await;
                    self.board_tries.send((id, result.is_ok())).ok();
                    result
                }
                Job::PostNotice(notice) if current || (in_doubt && !notice.is_reminder()) => {
                    self.post_notice(&game, &queued, notice, attempt).await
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

    /// Falls back to text if the picture is refused.
    async fn post_with_pictures(
        &self,
        home: Home,
        channel: ChannelId,
        reply: impl Render,
        nonce: &str,
    ) -> Result<MessageId, Undelivered> {
        let language = self.language(home).await;
        let view =
            &self.renderer.render(reply, language).await.map_err(|error| Undelivered::Temporary(error.to_string()))?;
        let known = self.lacks_for_pictures(channel).map(NoPictures::Lacks);
        let why = match known {
            Some(why) => why,
            None => match self.transport.post(channel, view, nonce).await {
                Ok(message) => return Ok(message),
                Err(error) => error.without_pictures().ok_or(error)?,
            },
        };
        let message = self.transport.post(channel, &view.without_pictures(why, language), &format!("{nonce}t")).await?;
        if let (None, NoPictures::Lacks(permission)) = (known, why) {
            self.set_lacks_for_pictures(channel, Some(permission));
        }
        Ok(message)
    }

    async fn skip(&self, queued: &QueuedJob) -> store::Result<()> {
        let mut tx = self.store.write_unsynced().await?;
        tx.finish_job(queued.id).await?;
        tx.commit().await
    }

    async fn post_notice(
        &self,
        game: &Match,
        queued: &QueuedJob,
        notice: &Notice,
        attempt: Attempt,
    ) -> Result<(), Failure> {
        let view = notice::notice(game, notice, self.language(game.here().venue.home).await);
        let message = self.transport.post(game.channel(), &view, &queued.nonce).await?;
        let mut tx = self.store.write_unsynced().await?;
        tx.finish_job(queued.id).await?;
        tx.delete_later(game, message, queued.revision).await?;
        if let Some(mut game) = tx.game_at(game.place_id()).await?.filter(|game| game.revision() == queued.revision) {
            let jobs = attempt.refund_delay(&mut game, &queued.job, self.clock.now());
            tx.save_match(&game, jobs).await?;
        }
        Ok(tx.commit().await?)
    }

    async fn open_thread(&self, game: &Match, queued: &QueuedJob) -> Result<(), Failure> {
        let language = self.language(game.here().venue.home).await;
        let heading =
            self.transport.post(game.channel(), &notice::thread_heading(game, language), &queued.nonce).await?;
        let thread = self.transport.open_thread(game.channel(), heading, &notice::thread_name(game, language)).await?;

        let mut tx = self.store.write().await?;
        tx.finish_job(queued.id).await?;
        if let Some(mut game) = tx.game_at(game.place_id()).await? {
            let jobs = game.move_to_thread(thread);
            tx.save_match(&game, jobs).await?;
        }
        Ok(tx.commit().await?)
    }

    /// Drops a job that can never work as things stand. Without its board, a game's clock stops.
    /// A final board stays queued, for the scheduler to try again.
    async fn give_up(&self, game: &Match, queued: &QueuedJob, why: Undelivered) -> store::Result<()> {
        tracing::warn!(server = %game.here().venue.home, channel = %game.channel(), game = game.number(), %why, "could not post");
        let mut tx = self.store.write().await?;
        let is_final_board =
            queued.job == Job::PostBoard && queued.revision == game.revision() && why != Undelivered::Gone;
        if let Some(at) = game.final_board_retry(self.clock.now()).filter(|_| is_final_board) {
            tx.postpone(game.id(), at).await?;
            return tx.commit().await;
        }
        tx.finish_job(queued.id).await?;
        if let Some(mut game) = tx.game_at(game.place_id()).await?.filter(Match::is_running) {
            let jobs = match (&queued.job, why) {
                (_, Undelivered::Gone) => game.void(Void::Unreachable, self.clock.now()),
                (Job::OpenThread, _) => Notice::NoThread.into(),
                (job, _) if *job == Job::PostBoard || game.waits_for(job) => game.stall(self.clock.now()),
                _ => Jobs::NONE,
            };
            tx.save_match(&game, jobs).await?;
        }
        tx.commit().await
    }
}
