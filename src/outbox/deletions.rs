//! Deleting the bot's outdated messages, in the background so that the next board never waits for it.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};

use super::transport::{Transport, Undelivered};
use crate::lock;
use crate::model::retry::next_try;
use crate::model::{ChannelId, MessageId, Time};
use crate::runtime::Tasks;
use crate::store::{self, Store};

const REMEMBERED: usize = 512;

#[derive(Clone)]
pub struct Deletions {
    transport: Arc<dyn Transport>,
    tasks: Tasks,
    /// The latest deletions, and whether each was the bot's own.
    recent: Arc<Mutex<VecDeque<(MessageId, bool)>>>,
    tried: Arc<Mutex<Tried>>,
}

/// What the database has yet to be told.
#[derive(Default)]
struct Tried {
    done: Vec<MessageId>,

    forbidden: Vec<MessageId>,
}

impl Deletions {
    pub fn new(transport: Arc<dyn Transport>, tasks: Tasks) -> Self {
        Self {
            transport,
            tasks,
            recent: Arc::default(),
            tried: Arc::default(),
        }
    }

    pub fn start(&self, channel: ChannelId, message: MessageId) {
        self.remember(message, true);
        let deletions = self.clone();
        self.tasks.spawn(async move {
            let delete = || deletions.delete(channel, message);
            deletions
                .tasks
                .retry("deleting a message", Undelivered::is_temporary, delete)
                .await;
        });
    }

    /// Returns whether someone else deleted the message.
    pub fn observe(&self, message: MessageId) -> bool {
        let own = lock(&self.recent).contains(&(message, true));
        if !own {
            self.remember(message, false);
        }
        !own
    }

    pub fn was_by_others(&self, message: MessageId) -> bool {
        lock(&self.recent).contains(&(message, false))
    }

    fn remember(&self, message: MessageId, own: bool) {
        let mut recent = lock(&self.recent);
        recent.truncate(REMEMBERED);
        recent.push_front((message, own));
    }

    async fn delete(&self, channel: ChannelId, message: MessageId) -> Result<(), Undelivered> {
        let result = self.transport.delete(channel, message).await;
        match &result {
            Err(why) if why.is_temporary() => {}
            Err(Undelivered::Forbidden) => lock(&self.tried).forbidden.push(message),
            _ => lock(&self.tried).done.push(message),
        }
        result
    }

    /// One write for many deletions. If it is lost they are merely deleted again.
    pub async fn flush(&self, store: &Store, now: Time) -> store::Result<()> {
        let Tried {
            mut done,
            forbidden,
        } = std::mem::take(&mut *lock(&self.tried));
        if done.is_empty() && forbidden.is_empty() {
            return Ok(());
        }
        let mut tx = store.write_unsynced().await?;
        for message in forbidden {
            match tx
                .note_refused_deletion(message, now)
                .await?
                .and_then(|first| next_try(first, now))
            {
                Some(at) => tx.defer_deletion(message, at).await?,
                None => done.push(message),
            }
        }
        tx.finish_deletions(&done).await?;
        tx.commit().await
    }
}
