//! Clearing away old messages and old data.

use std::sync::Arc;
use std::time::Duration;

use crate::club::{Club, Undelivered};
use crate::store::{self, Litter};

/// How long a server's data outlives the bot's removal.
const GRACE: Duration = Duration::from_hours(30 * 24);
/// How long an expired challenge is kept, to explain its buttons.
const AFTERLIFE: Duration = Duration::from_hours(24);
const HOUSEKEEPING_INTERVAL: Duration = Duration::from_hours(1);

impl Club {
    /// Deletes messages in the background, so that the next board never waits for it.
    pub(in crate::club) fn sweep(self: &Arc<Self>, litter: Vec<Litter>) {
        for Litter { channel, message } in litter {
            let club = Arc::clone(self);
            self.spawn(async move {
                let delete = || async {
                    let result = club.courier.delete(channel, message).await;
                    if !matches!(result, Err(Undelivered::ForNow(_))) {
                        club.notes().swept.push(message);
                    }
                    Ok(result?)
                };
                club.persist("deleting a message", delete).await;
            });
        }
    }

    /// One write for many deletions. If it is lost they are merely deleted again.
    pub(in crate::club) async fn forget_swept(&self) -> store::Result<()> {
        let swept = std::mem::take(&mut self.notes().swept);
        if !swept.is_empty() {
            let mut tx = self.store.jot().await?;
            tx.drop_litter(&swept).await?;
            tx.commit().await?;
        }
        Ok(())
    }

    pub(super) fn keep_house(self: &Arc<Self>) {
        let now = self.now();
        let mut notes = self.notes();
        if now < notes.next_housekeeping {
            return;
        }
        notes.next_housekeeping = now + HOUSEKEEPING_INTERVAL;
        let club = Arc::clone(self);
        self.spawn(async move {
            let erase = || async {
                let mut more = true;
                while more && !club.closing.is_cancelled() {
                    let mut tx = club.store.jot().await?;
                    tx.drop_challenges(now - AFTERLIFE).await?;
                    more = tx.purge(now - GRACE).await?;
                    tx.commit().await?;
                }
                Ok(())
            };
            club.persist("erasing old data", erase).await;
        });
    }
}
