//! Delivering a channel's posts that belong to no game: a tournament's, and the puzzle of the day.

use std::sync::atomic::{AtomicI64, Ordering::Relaxed};
use std::time::Duration;

use super::{Failure, Outbox, Undelivered};
use crate::commands::{Control, TournamentAction};
use crate::model::tournament::Tournament;
use crate::model::{Announcement, ChannelId, MessageId, QueuedAnnouncement};
use crate::store;
use crate::views::Render;
use crate::views::puzzle::DailyPost;
use crate::views::tournament::{Call, Final, Live};

/// How far our clock may be ahead of the front end's, when history is searched from a time.
const CLOCK_ERROR: Duration = Duration::from_mins(10);

/// One try at an announcement.
struct Delivery<'a> {
    outbox: &'a Outbox,
    queued: &'a QueuedAnnouncement,
    /// An earlier try may have worked without our learning of it.
    in_doubt: bool,
}

/// What a delivery has to save.
enum Posted {
    Nothing,
    Standings(MessageId),
    Call(MessageId, Option<ChannelId>),
}

impl Outbox {
    pub async fn deliver_announcements(&self, channel: ChannelId) {
        let last_tried = AtomicI64::new(self.inherited_announcement.0);
        self.tasks
            .retry("an announcement", Failure::is_temporary, || self.run_announcements(channel, &last_tried))
            .await;
    }

    async fn run_announcements(&self, channel: ChannelId, last_tried: &AtomicI64) -> Result<(), Failure> {
        while !self.tasks.is_stopping() {
            let Some(queued) = self.store.read().await?.next_announcement(channel).await? else { break };
            let in_doubt = last_tried.fetch_max(queued.id.0, Relaxed) >= queued.id.0;
            let delivery = Delivery { outbox: self, queued: &queued, in_doubt };
            match delivery.post().await {
                Err(Failure::Undelivered(why)) if !why.is_temporary() => {
                    tracing::warn!(server = %queued.home, %channel, %why, "could not post an announcement");
                    delivery.finish(Err(why)).await?;
                }
                posted => delivery.finish(Ok(posted?)).await?,
            }
        }
        Ok(())
    }
}

impl Delivery<'_> {
    async fn post(&self) -> Result<Posted, Failure> {
        let (QueuedAnnouncement { home, channel, announcement, .. }, outbox) = (self.queued, self.outbox);
        let mut db = outbox.store.read().await?;
        let Some(id) = announcement.tournament() else {
            if let Announcement::DailyPuzzle(day) = *announcement
                && let Some(position) = db.daily_puzzle(day).await?
            {
                let solvers = db.daily_solvers(*home, day - 1).await?;
                drop(db);
                self.post_once(DailyPost { day, position, solvers }, Control::PuzzleOf(day)).await?;
            }
            return Ok(Posted::Nothing);
        };
        let (Some(tournament), live) = (db.tournament(id).await?, db.tournament_message(id).await?) else {
            return Ok(Posted::Nothing);
        };
        drop(db);
        let show = Control::Tournament(id, TournamentAction::Show(self.queued.id.0));
        match (*announcement, live) {
            (Announcement::Pairing(_, index), _) => self.call(tournament, index, show).await,
            (Announcement::Final(_), _) => {
                self.post_once(Final { tournament, show }, show).await.map(|_| Posted::Nothing)
            }
            // An edit that fails becomes a new message, since the old one may be deleted, or past its limit of edits.
            (Announcement::Refresh(_), Some(live))
                if outbox
                    .edit_now(
                        *channel,
                        live,
                        Live { tournament: tournament.clone(), show },
                        outbox.language(*home).await,
                    )
                    .await
                    .is_ok() =>
            {
                Ok(Posted::Nothing)
            }
            _ => {
                let message = self.post_once(Live { tournament, show }, show).await?;
                if let Some(old) = live.filter(|&old| old != message) {
                    outbox
                        .transport
                        .delete(*channel, old)
                        .await
                        .or_else(|why| if why.is_temporary() { Err(why) } else { Ok(()) })?;
                }
                Ok(Posted::Standings(message))
            }
        }
    }

    async fn call(&self, tournament: Tournament, index: usize, show: Control) -> Result<Posted, Failure> {
        let (transport, channel, threads) =
            (&self.outbox.transport, self.queued.channel, tournament.progress().threads);
        let Some(call) = Call::new(&tournament, index, show).filter(|_| tournament.is_to_be_announced(index)) else {
            return Ok(Posted::Call(MessageId::default(), None));
        };
        let name = call.thread_name(self.outbox.language(self.queued.home).await);
        let message = self.post_once(call, show).await?;
        let opened = if threads { transport.open_thread(channel, message, &name).await } else { Ok(channel) };
        match opened {
            Err(why) if why.is_temporary() => Err(why.into()),
            opened => Ok(Posted::Call(message, opened.ok().filter(|&thread| thread != channel))),
        }
    }

    /// `marker` is a control that only this message has. A nonce would find it for only a few minutes.
    async fn post_once(&self, reply: impl Render, marker: Control) -> Result<MessageId, Failure> {
        let (QueuedAnnouncement { home, channel, queued_at, nonce, .. }, outbox) = (self.queued, self.outbox);
        if self.in_doubt {
            let history = outbox.transport.history(*channel, MessageId::at(*queued_at - CLOCK_ERROR)).await?;
            if let Some(found) = history.iter().find(|message| message.controls.contains(&marker.id())) {
                return Ok(found.id);
            }
        }

        Ok(outbox.post_with_pictures(*home, *channel, reply, nonce).await?)
    }

    /// A game whose players cannot be called starts all the same, so that its own limits on waiting apply.
    async fn finish(&self, posted: Result<Posted, Undelivered>) -> store::Result<()> {
        let (mut tx, now) = (self.outbox.store.write().await?, self.outbox.clock.now());
        tx.finish_announcement(self.queued.id).await?;
        if let Some(id) = self.queued.announcement.tournament()
            && let Some(mut tournament) = tx.tournament(id).await?
        {
            let announcements = match (posted, self.queued.announcement) {
                (Err(Undelivered::Gone), _) => tournament.cancel().ok(),
                (Ok(Posted::Standings(message)), _) => tx.set_tournament_message(id, message).await.map(|()| None)?,
                (Ok(Posted::Call(message, thread)), Announcement::Pairing(_, index)) => {
                    Some(tournament.announced(index, message, thread))
                }
                (Err(_), Announcement::Pairing(_, index)) => {
                    Some(tournament.announced(index, MessageId::default(), None))
                }
                _ => None,
            };
            if let Some(announcements) = announcements {
                tx.save_tournament(&tournament, announcements, now).await?;
            }
        }
        tx.commit().await
    }
}
