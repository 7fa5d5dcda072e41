//! What the bot says of itself, and what an operator's commands read beside it.

use std::time::Duration;

use sqlx::sqlite::SqliteRow;
use sqlx::{ConnectOptions, Connection, FromRow, Row, SqliteConnection, query, query_as};

use super::location::{Location, OpenError};
use super::migrations::FORMAT;
use super::{Access, Db, Result, Transaction};
use crate::model::Time;

const WEEK: Duration = Duration::from_hours(7 * 24);
/// Three of Discord's heartbeats. A bot that has shown no sign of life for longer is hung, whatever it last said.
const LONGEST_SILENCE: Duration = Duration::from_secs(135);

/// A connection of its own, which may be open beside a running bot.
pub type Visit = Db<SqliteConnection>;

/// What only the running bot knows.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Presence {
    pub is_connected: bool,
    pub servers: u32,
    pub posts_retrying: u32,
}

pub struct Status {
    pub version: String,
    pub is_connected: bool,
    pub connected_at: Option<Time>,
    pub servers: u32,
    pub running_games: u32,
    pub weeks_players: u32,
    pub stuck_posts: u32,
    /// Why the latest automatic backup failed, if it did.
    pub backup_failure: Option<String>,
    /// When this database was made, if the bot was already in servers then.
    pub made_anew_at: Option<Time>,
}

impl FromRow<'_, SqliteRow> for Status {
    fn from_row(row: &SqliteRow) -> sqlx::Result<Self> {
        Ok(Self {
            version: row.try_get("version")?,
            is_connected: row.try_get("is_connected")?,
            connected_at: row.try_get("connected_at")?,
            servers: row.try_get("servers")?,
            running_games: row.try_get("running_games")?,
            weeks_players: row.try_get("weeks_players")?,
            stuck_posts: row.try_get("stuck_posts")?,
            backup_failure: row.try_get("backup_failure")?,
            made_anew_at: row.try_get("made_anew_at")?,
        })
    }
}

impl Access for SqliteConnection {
    fn connection(&mut self) -> &mut SqliteConnection {
        self
    }
}

impl Location {
    pub async fn visit(&self) -> Result<Visit, OpenError> {
        let (connection, format) = self.inspect().await?;
        connection.close().await.ok();
        if format < FORMAT {
            return Err(OpenError::Older(self.path.clone()));
        }
        let options = self.options().pragma("secure_delete", "ON");
        Ok(Db(options
            .connect()
            .await
            .map_err(|error| self.unusable(error))?))
    }
}

impl Visit {
    pub async fn status(&mut self, now: Time) -> Result<Status> {
        let sql = "WITH recent AS (SELECT dark, light FROM games WHERE state = 'running' OR started_at >= ?1 OR ended_at >= ?1)
            SELECT version, servers, backup_failure, made_anew_at, connected_at,
                is_connected AND coalesce(connected_at >= ?2, FALSE) AS is_connected,
                (SELECT count(*) FROM games WHERE state = 'running') AS running_games,
                (SELECT count(dark) FROM (SELECT dark FROM recent UNION SELECT light FROM recent)) AS weeks_players,
                posts_retrying + (SELECT count(*) FROM jobs WHERE refused_at NOT NULL)
                    + (SELECT count(*) FROM places WHERE is_open AND delivery ->> 'cut_off' NOT NULL) AS stuck_posts
            FROM presence LEFT JOIN uptime USING (id)";
        let find = query_as(sql).bind(now - WEEK).bind(now - LONGEST_SILENCE);
        Ok(find.fetch_one(self.sql()).await?)
    }
}

impl Transaction {
    pub async fn set_presence(&mut self, presence: Presence) -> Result<()> {
        query("UPDATE presence SET is_connected = ?, servers = ?, posts_retrying = ?")
            .bind(presence.is_connected)
            .bind(presence.servers)
            .bind(presence.posts_retrying)
            .execute(self.sql())
            .await?;
        Ok(())
    }

    pub async fn set_backup_failure(&mut self, cause: Option<String>) -> Result<()> {
        query("UPDATE presence SET backup_failure = ?")
            .bind(cause)
            .execute(self.sql())
            .await?;
        Ok(())
    }

    pub async fn note_made_anew(&mut self, now: Time) -> Result<()> {
        query("UPDATE presence SET made_anew_at = ?")
            .bind(now)
            .execute(self.sql())
            .await?;
        Ok(())
    }
}
