//! Servers, their settings, and the bot's own comings and goings.

use serde::{Deserialize, Serialize};
use sqlx::{query, query_scalar};

use super::columns::{from_json, to_json};
use super::{Access, ChannelId, Db, MemberId, Result, ServerId, Time, Writer};

/// Games are erased this many at a time, so that no move waits behind a large server.
const PURGE_BATCH: u32 = 200;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// Where games may start; anywhere if empty.
    pub channels: Vec<ChannelId>,
    pub threads: bool,
    pub keep_boards: bool,
    /// Defaults for new games, as a member would type them.
    pub size: Option<String>,
    pub opening: Option<String>,
    pub clock: Option<String>,
}

impl<C: Access> Db<C> {
    pub async fn settings(&mut self, server: ServerId) -> Result<Settings> {
        let find = query_scalar::<_, String>("SELECT settings FROM servers WHERE id = ?").bind(server);
        from_json(find.fetch_optional(self.sql()).await?.as_deref().unwrap_or("{}"))
    }

    /// The servers that the bot believes it is in.
    pub async fn present_servers(&mut self) -> Result<Vec<ServerId>> {
        Ok(query_scalar("SELECT id FROM servers WHERE removed_at IS NULL").fetch_all(self.sql()).await?)
    }

    pub async fn removed_at(&mut self, server: ServerId) -> Result<Option<Time>> {
        let find = query_scalar("SELECT removed_at FROM servers WHERE id = ?").bind(server);
        Ok(find.fetch_optional(self.sql()).await?.flatten())
    }

    pub async fn connected_at(&mut self) -> Result<Option<Time>> {
        Ok(query_scalar("SELECT connected_at FROM uptime").fetch_optional(self.sql()).await?)
    }
}

impl Writer {
    pub(super) async fn add_server(&mut self, server: ServerId) -> Result<()> {
        query("INSERT OR IGNORE INTO servers (id) VALUES (?)").bind(server).execute(self.sql()).await?;
        Ok(())
    }

    pub async fn set_settings(&mut self, server: ServerId, settings: &Settings) -> Result<()> {
        self.add_server(server).await?;
        query("UPDATE servers SET settings = ? WHERE id = ?")
            .bind(to_json(settings))
            .bind(server)
            .execute(self.sql())
            .await?;
        Ok(())
    }

    pub async fn set_removed(&mut self, server: ServerId, at: Option<Time>) -> Result<()> {
        query("UPDATE servers SET removed_at = ? WHERE id = ?").bind(at).bind(server).execute(self.sql()).await?;
        Ok(())
    }

    pub async fn set_connected_at(&mut self, at: Time) -> Result<()> {
        let sql = "INSERT INTO uptime VALUES (1, ?1) ON CONFLICT DO UPDATE SET connected_at = max(connected_at, ?1)";
        query(sql).bind(at).execute(self.sql()).await?;
        Ok(())
    }

    /// Erases some of what belongs to a server that removed the bot before `cutoff`. `false` once nothing is left.
    pub async fn purge(&mut self, cutoff: Time) -> Result<bool> {
        let find = query_scalar::<_, ServerId>("SELECT id FROM servers WHERE removed_at <= ?").bind(cutoff);
        let Some(server) = find.fetch_optional(self.sql()).await? else { return Ok(false) };
        let erase = query("DELETE FROM games WHERE id IN (SELECT id FROM games WHERE server_id = ? LIMIT ?)");
        if erase.bind(server).bind(PURGE_BATCH).execute(self.sql()).await?.rows_affected() > 0 {
            return Ok(true);
        }
        let sql = "SELECT member_id FROM players p WHERE server_id = ?1
            AND NOT EXISTS (SELECT 1 FROM players WHERE member_id = p.member_id AND server_id != ?1)";
        let only_here: Vec<MemberId> = query_scalar(sql).bind(server).fetch_all(self.sql()).await?;
        query("DELETE FROM servers WHERE id = ?").bind(server).execute(self.sql()).await?;
        for member in only_here {
            self.forget(member).await?;
        }
        Ok(true)
    }
}
