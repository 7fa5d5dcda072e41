//! The bot's own messages that are to be deleted. Their table is `litter`.

use sqlx::{query, query_as, query_scalar};

use super::columns::to_json;
use super::{Access, Db, Result, Transaction};
use crate::model::{ChannelId, Match, MessageId};

impl<C: Access> Db<C> {
    pub async fn due_deletions(&mut self) -> Result<Vec<(ChannelId, MessageId)>> {
        Ok(query_as("SELECT channel_id, message_id FROM litter WHERE revision IS NULL").fetch_all(self.sql()).await?)
    }

    /// The bot's notices and outdated boards that may still be in the channel.
    pub async fn messages_to_delete(&mut self, channel: ChannelId) -> Result<Vec<MessageId>> {
        Ok(query_scalar("SELECT message_id FROM litter WHERE channel_id = ?")
            .bind(channel)
            .fetch_all(self.sql())
            .await?)
    }
}

impl Transaction {
    /// Notes a message to delete once a board later than `revision` is up.
    pub async fn delete_later(&mut self, game: &Match, message: MessageId, revision: i64) -> Result<()> {
        let insert =
            query("INSERT OR IGNORE INTO litter (message_id, channel_id, game_id, revision) VALUES (?, ?, ?, ?)");
        insert.bind(message).bind(game.channel()).bind(game.id()).bind(revision).execute(self.sql()).await?;
        Ok(())
    }

    /// The board of `revision` is up, in place of `old_board`. Returns the messages that are now due for deletion.
    pub async fn outdate_messages(
        &mut self,
        game: &Match,
        revision: i64,
        old_board: Option<MessageId>,
    ) -> Result<Vec<(ChannelId, MessageId)>> {
        // Catching up may have taken the live board for a stray one.
        let sql = "DELETE FROM litter WHERE message_id = ?;
            INSERT OR IGNORE INTO litter SELECT ? AS old, ?, ?, -1 WHERE old NOT NULL;
            UPDATE litter SET revision = NULL WHERE game_id = ? AND channel_id = ? AND revision < ? RETURNING channel_id, message_id";
        let insert = query_as(sql).bind(game.board()).bind(old_board).bind(game.channel()).bind(game.id());
        Ok(insert.bind(game.id()).bind(game.channel()).bind(revision).fetch_all(self.sql()).await?)
    }

    /// Until their game's next board is up.
    pub async fn postpone_deletions(&mut self, messages: &[MessageId]) -> Result<()> {
        let update = query("UPDATE litter SET revision = -1 WHERE message_id IN (SELECT value FROM json_each(?))");
        update.bind(to_json(&messages)).execute(self.sql()).await?;
        Ok(())
    }

    pub async fn finish_deletions(&mut self, messages: &[MessageId]) -> Result<()> {
        let delete = query("DELETE FROM litter WHERE message_id IN (SELECT value FROM json_each(?))");
        delete.bind(to_json(&messages)).execute(self.sql()).await?;
        Ok(())
    }
}
