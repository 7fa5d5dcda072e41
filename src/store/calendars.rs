//! A server's seasons, and its daily post of the puzzle.

use sqlx::{query, query_as, query_scalar};

use super::{Access, Db, Result, Transaction};
use crate::model::{Calendar, ChannelId, Day, Home, MemberId, Season, Time, Zone};

impl<C: Access> Db<C> {
    pub async fn calendar(&mut self, home: Home) -> Result<Calendar> {
        let sql = "SELECT name, started_at FROM seasons WHERE server_id = ? ORDER BY number";
        let rows = query_as(sql).bind(home).fetch_all(self.sql()).await?;
        let seasons = rows
            .into_iter()
            .map(|(name, started_at)| Season { name, started_at })
            .collect();
        Ok(Calendar {
            zone: self.zone(home).await?,
            seasons,
        })
    }

    pub async fn zone(&mut self, home: Home) -> Result<Zone> {
        Ok(self.settings(home).await?.zone.unwrap_or_default())
    }

    pub async fn server_due_a_puzzle(&mut self, now: Time) -> Result<Option<Home>> {
        let sql = "SELECT id FROM servers WHERE puzzle_at <= ? AND removed_at IS NULL";
        Ok(query_scalar(sql)
            .bind(now)
            .fetch_optional(self.sql())
            .await?)
    }

    /// Their names, in order of solving.
    pub async fn daily_solvers(&mut self, home: Home, day: i64) -> Result<Vec<String>> {
        let sql = "SELECT name FROM daily_solves JOIN players USING (server_id, member_id)
            WHERE server_id = ?1 AND day = ?2 AND member_id NOT IN (SELECT member_id FROM sanctions WHERE server_id = ?1 AND kind = 'hidden')
            ORDER BY daily_solves.rowid";
        Ok(query_scalar(sql)
            .bind(home)
            .bind(day)
            .fetch_all(self.sql())
            .await?)
    }
}

impl Transaction {
    pub async fn add_season(&mut self, home: Home, number: usize, season: &Season) -> Result<()> {
        self.add_server(home).await?;
        let insert =
            query("INSERT INTO seasons (server_id, number, name, started_at) VALUES (?, ?, ?, ?)")
                .bind(home)
                .bind(number as i64);
        insert
            .bind(&season.name)
            .bind(season.started_at)
            .execute(self.sql())
            .await?;
        Ok(())
    }

    pub async fn rename_season(&mut self, home: Home, number: usize, name: &str) -> Result<()> {
        query("UPDATE seasons SET name = ? WHERE server_id = ? AND number = ?")
            .bind(name)
            .bind(home)
            .bind(number as i64)
            .execute(self.sql())
            .await?;
        Ok(())
    }

    /// Notes where a season's champions were announced, unless that is known.
    pub async fn set_season_channel(
        &mut self,
        home: Home,
        number: usize,
        channel: ChannelId,
    ) -> Result<()> {
        let sql = "UPDATE seasons SET channel_id = coalesce(channel_id, ?) WHERE server_id = ? AND number = ?";
        query(sql)
            .bind(channel)
            .bind(home)
            .bind(number as i64)
            .execute(self.sql())
            .await?;
        Ok(())
    }

    pub async fn mark_season_corrected(&mut self, home: Home, number: usize) -> Result<()> {
        let update =
            query("UPDATE seasons SET is_corrected = TRUE WHERE server_id = ? AND number = ?");
        update
            .bind(home)
            .bind(number as i64)
            .execute(self.sql())
            .await?;
        Ok(())
    }

    /// Clears those marks. Returns each season's number, and where its champions were announced.
    pub async fn take_corrected_seasons(
        &mut self,
        home: Home,
    ) -> Result<Vec<(u16, Option<ChannelId>)>> {
        let sql = "UPDATE seasons SET is_corrected = FALSE WHERE server_id = ? AND is_corrected RETURNING number, channel_id";
        Ok(query_as(sql).bind(home).fetch_all(self.sql()).await?)
    }

    /// Leaves the server alone until `day` ends. Returns whether that day's puzzle has yet to be posted.
    pub async fn claim_daily_post(&mut self, home: Home, day: Day) -> Result<bool> {
        let rest = query("UPDATE servers SET puzzle_at = ? WHERE id = ? AND puzzle_at NOT NULL");
        rest.bind(day.ends).bind(home).execute(self.sql()).await?;
        let claim = query(
            "UPDATE servers SET puzzle_day = ?1 WHERE id = ?2 AND puzzle_day < ?1 AND puzzle_at NOT NULL",
        );
        Ok(claim
            .bind(day.number)
            .bind(home)
            .execute(self.sql())
            .await?
            .rows_affected()
            > 0)
    }

    pub async fn add_daily_solve(&mut self, home: Home, day: i64, member: MemberId) -> Result<()> {
        query("INSERT OR IGNORE INTO daily_solves VALUES (?, ?, ?)")
            .bind(home)
            .bind(day)
            .bind(member)
            .execute(self.sql())
            .await?;
        Ok(())
    }

    pub async fn drop_daily_solves(&mut self, before_day: i64) -> Result<()> {
        query("DELETE FROM daily_solves WHERE day < ?")
            .bind(before_day)
            .execute(self.sql())
            .await?;
        Ok(())
    }
}
