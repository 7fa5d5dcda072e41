//! What is still to be done for a game: postings owed, and messages to clear away.

use serde::{Deserialize, Serialize};
use sqlx::{query, query_as, query_scalar};

use super::columns::{from_json, to_json};
use super::{Access, ChannelId, Db, GameId, Match, MessageId, Result, ServerId, Writer};

#[derive(Clone, Debug)]
pub struct Errand {
    pub id: i64,
    /// The game's revision when this came to be owed.
    pub revision: i64,
    pub task: Task,
    /// Sent with every try, so that Discord can tell a retry from a new message.
    pub nonce: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Task {
    /// Move the game into a thread of its own.
    Thread,
    Board,
    /// Make the computer's move.
    Think,
    /// Ping the player to move, whose board came silently.
    Nudge,
    /// Tell the player to move that time is running out.
    Warn,
    Notice {
        text: String,
        reply_to: Option<MessageId>,
    },
}

#[derive(Clone, Copy, Debug)]
pub struct Litter {
    pub channel: ChannelId,
    pub message: MessageId,
}

fn litter(rows: Vec<(ChannelId, MessageId)>) -> Vec<Litter> {
    rows.into_iter().map(|(channel, message)| Litter { channel, message }).collect()
}

impl<C: Access> Db<C> {
    /// The game's errands, in order.
    pub async fn errands(&mut self, game: GameId) -> Result<Vec<Errand>> {
        let find = query_as::<_, (i64, i64, String, String)>(
            "SELECT id, revision, task, nonce FROM errands WHERE game_id = ? ORDER BY id",
        );
        let rows = find.bind(game).fetch_all(self.sql()).await?;
        rows.into_iter()
            .map(|(id, revision, task, nonce)| Ok(Errand { id, revision, task: from_json(&task)?, nonce }))
            .collect()
    }

    pub async fn last_errand(&mut self) -> Result<i64> {
        Ok(query_scalar("SELECT coalesce(max(id), 0) FROM errands").fetch_one(self.sql()).await?)
    }

    pub async fn games_with_errands(&mut self, server: ServerId) -> Result<Vec<(GameId, ChannelId)>> {
        let sql = "SELECT DISTINCT g.id, g.channel_id FROM errands CROSS JOIN games g ON g.id = game_id WHERE g.server_id = ?";
        Ok(query_as(sql).bind(server).fetch_all(self.sql()).await?)
    }

    pub async fn due_litter(&mut self) -> Result<Vec<Litter>> {
        Ok(litter(
            query_as("SELECT channel_id, message_id FROM litter WHERE revision IS NULL").fetch_all(self.sql()).await?,
        ))
    }
}

impl Writer {
    pub async fn owe(&mut self, game: &Match, task: &Task) -> Result<()> {
        let insert = query("INSERT INTO errands (game_id, revision, task) VALUES (?, ?, ?)");
        insert.bind(game.id).bind(game.revision).bind(to_json(task)).execute(self.sql()).await?;
        self.owed.push(game.id);
        Ok(())
    }

    pub async fn strike_off(&mut self, errand: &Errand) -> Result<()> {
        query("DELETE FROM errands WHERE id = ?").bind(errand.id).execute(self.sql()).await?;
        Ok(())
    }

    /// Notes a message to delete once a board later than `revision` is up.
    pub async fn add_litter(&mut self, game: &Match, message: MessageId, revision: i64) -> Result<()> {
        let insert =
            query("INSERT OR IGNORE INTO litter (message_id, channel_id, game_id, revision) VALUES (?, ?, ?, ?)");
        insert.bind(message).bind(game.channel).bind(game.id).bind(revision).execute(self.sql()).await?;
        Ok(())
    }

    /// Returns what the new board has outdated, `old` included. One trip, since every move makes it.
    pub async fn strike_off_board(
        &mut self,
        errand: &Errand,
        game: &Match,
        old: Option<MessageId>,
    ) -> Result<Vec<Litter>> {
        let sql = "DELETE FROM errands WHERE id = ?;
            INSERT OR IGNORE INTO litter SELECT ? AS old, ?, ?, -1 WHERE old NOT NULL;
            UPDATE litter SET revision = NULL WHERE game_id = ? AND revision < ? RETURNING channel_id, message_id";
        let batch = query_as(sql).bind(errand.id).bind(old).bind(game.channel).bind(game.id);
        Ok(litter(batch.bind(game.id).bind(errand.revision).fetch_all(self.sql()).await?))
    }

    pub async fn drop_litter(&mut self, messages: &[MessageId]) -> Result<()> {
        let delete = query("DELETE FROM litter WHERE message_id IN (SELECT value FROM json_each(?))");
        delete.bind(to_json(&messages)).execute(self.sql()).await?;
        Ok(())
    }
}
