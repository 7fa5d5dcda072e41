//! Servers, their settings, and when the bot was in them and connected.

use serde::{Deserialize, Serialize};
use sqlx::{query, query_scalar};

use super::columns::{damaged, from_json, to_json};
use super::{Access, Db, Result, Transaction};
use crate::model::{
    ChannelId, Home, MemberId, RoleId, ServerId, Settings, TermsChoice, Time, TimeControl, Zone,
};

/// Games are erased this many at a time, so that no move waits behind a large server.
const PURGE_BATCH: u32 = 200;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct StoredSettings {
    channels: Vec<ChannelId>,
    threads: bool,
    keep_boards: bool,
    size: Option<String>,
    opening: Option<String>,
    clock: Option<String>,
    no_lobby: bool,
    language: Option<String>,
    zone: Option<String>,
    day_lasts_until: Time,
    daily_puzzle: Option<ChannelId>,
    champion_role: Option<RoleId>,
}

impl StoredSettings {
    fn of(settings: &Settings) -> Self {
        let [size, opening, clock] = settings.default_terms.to_words();
        Self {
            channels: settings.channels.clone(),
            threads: settings.threads,
            keep_boards: settings.keep_boards,
            size,
            opening,
            clock,
            zone: settings.zone.as_ref().map(|zone| zone.name()),
            day_lasts_until: settings.day_lasts_until,
            no_lobby: settings.no_lobby,
            language: settings.language.clone(),
            daily_puzzle: settings.daily_puzzle,
            champion_role: settings.champion_role,
        }
    }

    fn read(self) -> Result<Settings> {
        let default_terms = TermsChoice {
            size: self
                .size
                .map(|size| size.parse())
                .transpose()
                .map_err(damaged)?,
            opening: self
                .opening
                .map(|opening| opening.parse())
                .transpose()
                .map_err(damaged)?,
            time_control: self
                .clock
                .map(|text| TimeControl::read(&text).ok_or_else(|| damaged("no such clock")))
                .transpose()?,
        };
        let zone = self
            .zone
            .map(|name| Zone::named(&name).ok_or_else(|| damaged("no such zone")))
            .transpose()?;
        let Self {
            no_lobby,
            language,
            channels,
            threads,
            keep_boards,
            day_lasts_until,
            daily_puzzle,
            champion_role,
            ..
        } = self;
        Ok(Settings {
            channels,
            threads,
            keep_boards,
            default_terms,
            no_lobby,
            language,
            zone,
            day_lasts_until,
            daily_puzzle,
            champion_role,
        })
    }
}

impl<C: Access> Db<C> {
    pub async fn settings(&mut self, home: Home) -> Result<Settings> {
        let find =
            query_scalar::<_, String>("SELECT settings FROM servers WHERE id = ?").bind(home);
        from_json::<StoredSettings>(
            find.fetch_optional(self.sql())
                .await?
                .as_deref()
                .unwrap_or("{}"),
        )?
        .read()
    }

    /// The code of the language that the front end last gave for it. `None` if the server is unknown.
    pub async fn locale(&mut self, home: Home) -> Result<Option<String>> {
        Ok(
            query_scalar("SELECT coalesce(locale, '') FROM servers WHERE id = ?")
                .bind(home)
                .fetch_optional(self.sql())
                .await?,
        )
    }

    /// The code of the language for its public messages.
    pub async fn public_language(&mut self, home: Home) -> Result<Option<String>> {
        let find = query_scalar(
            "SELECT coalesce(settings ->> 'language', locale) FROM servers WHERE id = ?",
        )
        .bind(home);
        Ok(find.fetch_optional(self.sql()).await?.flatten())
    }

    /// The servers that the bot believes it is in.
    pub async fn present_servers(&mut self) -> Result<Vec<ServerId>> {
        Ok(
            query_scalar("SELECT id FROM servers WHERE id > 0 AND removed_at IS NULL")
                .fetch_all(self.sql())
                .await?,
        )
    }

    pub async fn removed_at(&mut self, home: Home) -> Result<Option<Time>> {
        let find = query_scalar("SELECT removed_at FROM servers WHERE id = ?").bind(home);
        Ok(find.fetch_optional(self.sql()).await?.flatten())
    }

    pub async fn server_removed_before(&mut self, cutoff: Time) -> Result<Option<Home>> {
        Ok(query_scalar("SELECT id FROM servers WHERE removed_at <= ?")
            .bind(cutoff)
            .fetch_optional(self.sql())
            .await?)
    }

    /// Whether nobody has used the bot yet.
    pub async fn is_unused(&mut self) -> Result<bool> {
        Ok(query_scalar("SELECT NOT EXISTS (SELECT 1 FROM servers)")
            .fetch_one(self.sql())
            .await?)
    }

    pub async fn connected_at(&mut self) -> Result<Option<Time>> {
        Ok(query_scalar("SELECT connected_at FROM uptime")
            .fetch_optional(self.sql())
            .await?)
    }
}

impl Transaction {
    pub(super) async fn add_server(&mut self, home: Home) -> Result<()> {
        query("INSERT OR IGNORE INTO servers (id) VALUES (?)")
            .bind(home)
            .execute(self.sql())
            .await?;
        Ok(())
    }

    pub async fn set_settings(&mut self, home: Home, settings: &Settings) -> Result<()> {
        self.add_server(home).await?;
        query("UPDATE servers SET settings = ?, puzzle_at = iif(?, 0, NULL) WHERE id = ?")
            .bind(to_json(&StoredSettings::of(settings)))
            .bind(settings.daily_puzzle.is_some())
            .bind(home)
            .execute(self.sql())
            .await?;

        Ok(())
    }

    pub async fn set_locale(&mut self, home: Home, code: &str) -> Result<()> {
        query("UPDATE servers SET locale = ?1 WHERE id = ?2 AND locale IS NOT ?1")
            .bind(code)
            .bind(home)
            .execute(self.sql())
            .await?;
        Ok(())
    }

    pub async fn set_removed(&mut self, home: Home, at: Option<Time>) -> Result<()> {
        query("UPDATE servers SET removed_at = ? WHERE id = ?")
            .bind(at)
            .bind(home)
            .execute(self.sql())
            .await?;
        Ok(())
    }

    pub async fn set_connected_at(&mut self, at: Time) -> Result<()> {
        let sql = "REPLACE INTO uptime VALUES (1, ?)";
        query(sql).bind(at).execute(self.sql()).await?;
        Ok(())
    }

    /// Erases some of what belongs to the server, and in the end the server itself.
    pub async fn purge(&mut self, home: Home, now: Time) -> Result<()> {
        let erase = query(
            "DELETE FROM games WHERE id IN (SELECT id FROM games WHERE server_id = ? LIMIT ?)",
        );
        if erase
            .bind(home)
            .bind(PURGE_BATCH)
            .execute(self.sql())
            .await?
            .rows_affected()
            > 0
        {
            return Ok(());
        }
        let sql = "SELECT member_id FROM players p WHERE server_id = ?1
            AND NOT EXISTS (SELECT 1 FROM players WHERE member_id = p.member_id AND server_id NOT IN (?1, 0))";
        let only_here: Vec<MemberId> = query_scalar(sql).bind(home).fetch_all(self.sql()).await?;
        query("DELETE FROM servers WHERE id = ?")
            .bind(home)
            .execute(self.sql())
            .await?;
        self.note_erasure().await?;
        for member in only_here {
            self.forget(member, now).await?;
        }
        Ok(())
    }
}
