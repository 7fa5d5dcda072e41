//! Which game each move that was typed in a direct message went to.

use sqlx::{query, query_as};

use super::{Result, Transaction};
use crate::model::{GameId, Home, Message, MessageId};

impl Transaction {
    /// When the message had last changed, and the game that it went to then.
    pub async fn typed_move(
        &mut self,
        home: Home,
        message: MessageId,
    ) -> Result<Option<(MessageId, Option<GameId>)>> {
        let find = query_as(
            "SELECT changed, game_id FROM typed_moves WHERE server_id = ? AND message_id = ?",
        );
        Ok(find
            .bind(home)
            .bind(message)
            .fetch_optional(self.sql())
            .await?)
    }

    /// Those up to `oldest_turn` are too early for every game, and are dropped.
    pub async fn note_typed_move(
        &mut self,
        home: Home,
        message: &Message,
        game: Option<GameId>,
        oldest_turn: MessageId,
    ) -> Result<()> {
        let sql = "REPLACE INTO typed_moves VALUES ($1, $2, $3, $4);
            DELETE FROM typed_moves WHERE server_id = $1 AND message_id <= $5";
        query(sql)
            .bind(home)
            .bind(message.id)
            .bind(message.changed)
            .bind(game)
            .bind(oldest_turn)
            .execute(self.sql())
            .await?;
        Ok(())
    }
}
