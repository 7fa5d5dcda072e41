//! The bot's own messages that are to be deleted.

use sqlx::{query, query_as, query_scalar};

use super::columns::to_json;
use super::statements::insert;
use super::{Access, Db, Result, Transaction, Work};
use crate::model::{ChannelId, GameId, MessageId, Outdated, Pov, Time};

impl<C: Access> Db<C> {
    pub async fn due_deletions(&mut self) -> Result<Vec<(ChannelId, MessageId)>> {
        Ok(
            query_as("SELECT channel_id, message_id FROM deletions WHERE is_due")
                .fetch_all(self.sql())
                .await?,
        )
    }

    pub async fn has_deletions_to_retry(&mut self, now: Time) -> Result<bool> {
        let sql = "SELECT EXISTS (SELECT 1 FROM deletions WHERE retry_at <= ?)";
        Ok(query_scalar(sql).bind(now).fetch_one(self.sql()).await?)
    }

    /// The bot's notices and outdated boards that may still be in the channel.
    pub async fn messages_to_delete(&mut self, channel: ChannelId) -> Result<Vec<MessageId>> {
        let sql = "SELECT message_id FROM deletions WHERE channel_id = ?";
        Ok(query_scalar(sql)
            .bind(channel)
            .fetch_all(self.sql())
            .await?)
    }
}

impl Transaction {
    pub async fn delete_later(
        &mut self,
        pov: &Pov,
        message: MessageId,
        when: Outdated,
    ) -> Result<()> {
        let revision = match when {
            Outdated::ByNextBoard => None,
            Outdated::After(revision) => Some(revision),
        };
        let insert = insert!("INSERT OR IGNORE INTO deletions", {
            message_id: message,
            channel_id: pov.channel(),
            game_id: pov.id(),
            is_due: false,
            revision: revision,
        });
        insert.execute(self.sql()).await?;
        Ok(())
    }

    /// For a message that waits for no board.
    pub async fn delete_now(
        &mut self,
        channel: ChannelId,
        message: MessageId,
        game: Option<GameId>,
    ) -> Result<()> {
        let insert = insert!("REPLACE INTO deletions", {
            message_id: message,
            channel_id: channel,
            game_id: game,
            is_due: true,
        });
        insert.execute(self.sql()).await?;
        self.announce(Work::Deletion(channel, message));
        Ok(())
    }

    fn announce_deletions(&mut self, due: Vec<(ChannelId, MessageId)>) {
        for (channel, message) in due {
            self.announce(Work::Deletion(channel, message));
        }
    }

    /// The place's live board shows `revision`. The messages that this outdates fall due, with any refused before.
    pub async fn outdate_messages(&mut self, pov: &Pov, revision: i64) -> Result<()> {
        // Catching up may have taken the live board for a stray one.
        let sql = "DELETE FROM deletions WHERE message_id = $1;
                   UPDATE deletions SET is_due = TRUE, retry_at = NULL WHERE game_id = $2 AND channel_id = $3
                       AND iif(is_due, retry_at NOT NULL, coalesce(revision < $4, TRUE))
                   RETURNING channel_id, message_id";
        let update = query_as(sql)
            .bind(pov.place.board)
            .bind(pov.id())
            .bind(pov.channel())
            .bind(revision);
        let due = update.fetch_all(self.sql()).await?;
        self.announce_deletions(due);
        Ok(())
    }

    /// Returns when it was first refused, unless it is no longer to be deleted.
    pub async fn note_refused_deletion(
        &mut self,
        message: MessageId,
        now: Time,
    ) -> Result<Option<Time>> {
        let sql = "UPDATE deletions SET refused_at = coalesce(refused_at, ?) WHERE message_id = ? RETURNING refused_at";
        Ok(query_scalar(sql)
            .bind(now)
            .bind(message)
            .fetch_all(self.sql())
            .await?
            .pop())
    }

    pub async fn defer_deletion(&mut self, message: MessageId, until: Time) -> Result<()> {
        let update = query("UPDATE deletions SET retry_at = ? WHERE message_id = ?");
        update.bind(until).bind(message).execute(self.sql()).await?;
        Ok(())
    }

    pub async fn retry_deletions(&mut self, now: Time) -> Result<()> {
        let sql = "UPDATE deletions SET retry_at = NULL WHERE retry_at <= ? RETURNING channel_id, message_id";
        let due = query_as(sql).bind(now).fetch_all(self.sql()).await?;
        self.announce_deletions(due);
        Ok(())
    }

    pub async fn finish_deletions(&mut self, messages: &[MessageId]) -> Result<()> {
        let delete =
            query("DELETE FROM deletions WHERE message_id IN (SELECT value FROM json_each(?))");
        delete.bind(to_json(&messages)).execute(self.sql()).await?;
        Ok(())
    }
}
