//! Deleting the bot's outdated messages, in the background so that the next board never waits for it.

use std::sync::{Arc, Mutex};

use super::transport::{Transport, Undelivered};
use crate::lock;
use crate::model::{ChannelId, MessageId};
use crate::runtime::Tasks;
use crate::store::{self, Store};

#[derive(Clone)]
pub struct Deletions {
    transport: Arc<dyn Transport>,
    tasks: Tasks,
    /// Gone from their channels, but still listed in the database.
    done: Arc<Mutex<Vec<MessageId>>>,
}

impl Deletions {
    pub fn new(transport: Arc<dyn Transport>, tasks: Tasks) -> Self {
        Self { transport, tasks, done: Arc::default() }
    }

    pub fn start(&self, messages: Vec<(ChannelId, MessageId)>) {
        for (channel, message) in messages {
            let deletions = self.clone();
            self.tasks.spawn(async move {
                let delete = || deletions.delete(channel, message);
                deletions.tasks.retry("deleting a message", Undelivered::is_temporary, delete).await;
            });
        }
    }

    async fn delete(&self, channel: ChannelId, message: MessageId) -> Result<(), Undelivered> {
        let result = self.transport.delete(channel, message).await;
        if !result.as_ref().is_err_and(Undelivered::is_temporary) {
            lock(&self.done).push(message);
        }
        result
    }

    /// One write for many deletions. If it is lost they are merely deleted again.
    pub async fn flush(&self, store: &Store) -> store::Result<()> {
        let done = std::mem::take(&mut *lock(&self.done));
        if done.is_empty() {
            return Ok(());
        }
        let mut tx = store.write_unsynced().await?;
        tx.finish_deletions(&done).await?;
        tx.commit().await
    }
}
