//! Seeks, and the pairs who are never to meet through one.

use sqlx::sqlite::SqliteRow;
use sqlx::{AssertSqlSafe, FromRow, Row, query, query_as, query_scalar};

use super::columns::{Columns, damaged};
use super::members::player;
use super::statements::insert;
use super::{Access, Db, Result, Transaction};
use crate::model::{
    ChannelId, Home, MemberId, Seek, SeekId, TermsChoice, Time, TimeControl, UserId, Venue,
};

/// The seeks `s` that member ?1 could meet at time ?2, from home ?3.
const OTHERS: &str = "s.member_id != ?1 AND s.expires_at > ?2
    AND NOT EXISTS (SELECT 1 FROM blocks WHERE member_id = ?1 AND blocked = s.member_id)
    AND NOT EXISTS (SELECT 1 FROM blocks WHERE member_id = s.member_id AND blocked = ?1)
    AND NOT EXISTS (SELECT 1 FROM sanctions WHERE member_id = ?1 AND server_id = s.server_id AND kind = 'banned')
    AND NOT EXISTS (SELECT 1 FROM sanctions WHERE member_id = s.member_id AND kind = 'banned'
        AND server_id IN (?3, iif(s.server_id = ?3, ?3, 0)))";
/// Each under the name that home ?3 may see: a server's own names stay there.
const SEEKS: &str = "SELECT s.*, s.member_id AS seeker, user_id AS seeker_user, p.name AS seeker_name, preferences AS seeker_preferences
    FROM seeks s CROSS JOIN members m ON m.id = s.member_id
    CROSS JOIN players p ON p.server_id = iif(s.server_id = ?3, ?3, 0) AND p.member_id = s.member_id";

impl FromRow<'_, SqliteRow> for Seek {
    fn from_row(row: &SqliteRow) -> sqlx::Result<Self> {
        let clock = row
            .try_get::<Option<&str>, _>("clock")?
            .map(|text| TimeControl::read(text).ok_or_else(|| damaged("no such clock")));
        Ok(Self {
            id: row.try_get("id")?,
            player: player(row, "seeker")?.ok_or_else(|| damaged("a seek has no member"))?,
            venue: Venue {
                home: row.try_get("server_id")?,
                channel: row.try_get("channel_id")?,
                parent: row.try_get("parent_id")?,
            },
            terms: TermsChoice {
                size: row.parsed("size")?,
                opening: row.parsed("opening")?,
                time_control: clock.transpose()?,
            },
            lobby: row.try_get("lobby")?,
        })
    }
}

impl<C: Access> Db<C> {
    /// The few that have waited longest, of those that fit `seek`.
    pub async fn fitting_seeks(&mut self, seek: &Seek, now: Time) -> Result<Vec<Seek>> {
        let fits = "coalesce(s.size = ?5, TRUE) AND coalesce(s.opening = ?6, TRUE) AND coalesce(s.clock = ?7, TRUE)";
        // Seeks that fit each other have been paired, so those that wait differ, and mostly in their clocks.
        let lobby = match seek.terms.time_control {
            Some(_) => "SELECT id FROM seeks WHERE lobby AND clock = ?7 UNION ALL SELECT id FROM seeks WHERE lobby AND clock IS NULL".to_owned(),
            None => format!("SELECT id FROM seeks s WHERE lobby AND {fits} AND {OTHERS} ORDER BY id LIMIT 20"),
        };
        let sql = format!(
            "{SEEKS} WHERE s.id IN (SELECT id FROM seeks WHERE server_id = ?3 UNION ALL SELECT id FROM ({lobby}) WHERE ?4)
            AND {fits} AND {OTHERS} ORDER BY s.id LIMIT 20"
        );
        let find = query_as(AssertSqlSafe(sql))
            .bind(seek.player.member)
            .bind(now)
            .bind(seek.venue.home)
            .bind(seek.lobby);
        let [size, opening, clock] = seek.terms.to_words();
        Ok(find
            .bind(size)
            .bind(opening)
            .bind(clock)
            .fetch_all(self.sql())
            .await?)
    }

    /// The longest waiting on any terms, but for those who are hidden in their own server or in that of `seek`.
    pub async fn other_seeks(&mut self, seek: &Seek, now: Time, most: u32) -> Result<Vec<Seek>> {
        let sql = format!(
            "{SEEKS} WHERE (s.server_id = ?3 OR ?4 AND s.lobby) AND {OTHERS}
            AND NOT EXISTS (SELECT 1 FROM sanctions WHERE member_id = s.member_id AND server_id IN (?3, s.server_id) AND kind = 'hidden')
            ORDER BY s.id LIMIT ?5"
        );
        let find = query_as(AssertSqlSafe(sql))
            .bind(seek.player.member)
            .bind(now)
            .bind(seek.venue.home)
            .bind(seek.lobby);
        Ok(find.bind(most).fetch_all(self.sql()).await?)
    }

    /// By either of them.
    pub async fn is_blocked(&mut self, one: MemberId, other: MemberId) -> Result<bool> {
        let sql = "SELECT count(*) > 0 FROM blocks WHERE (member_id = ?1 AND blocked = ?2) OR (member_id = ?2 AND blocked = ?1)";
        Ok(query_scalar(sql)
            .bind(one)
            .bind(other)
            .fetch_one(self.sql())
            .await?)
    }
}

impl Transaction {
    /// In place of the member's last.
    pub async fn add_seek(&mut self, seek: &Seek, expires_at: Time) -> Result<SeekId> {
        let [size, opening, clock] = seek.terms.to_words();
        let insert = insert!("REPLACE INTO seeks", {
            member_id: seek.player.member,
            server_id: seek.venue.home,
            channel_id: seek.venue.channel,
            parent_id: seek.venue.parent,
            size: size,
            opening: opening,
            clock: clock,
            lobby: seek.lobby,
            expires_at: expires_at,
        });
        Ok(SeekId(
            insert.execute(self.sql()).await?.last_insert_rowid(),
        ))
    }

    pub async fn drop_seek_in(&mut self, home: Home, member: MemberId) -> Result<()> {
        query("DELETE FROM seeks WHERE server_id = ? AND member_id = ?")
            .bind(home)
            .bind(member)
            .execute(self.sql())
            .await?;
        Ok(())
    }

    pub async fn drop_seek_of(&mut self, member: MemberId) -> Result<()> {
        query("DELETE FROM seeks WHERE member_id = ?")
            .bind(member)
            .execute(self.sql())
            .await?;
        Ok(())
    }

    /// `false` if it has ended, or is someone else's.
    pub async fn cancel_seek(&mut self, id: SeekId, user: UserId, now: Time) -> Result<bool> {
        let delete = query(
            "DELETE FROM seeks WHERE id = ? AND expires_at > ? AND member_id = (SELECT id FROM members WHERE user_id = ?)",
        );
        Ok(delete
            .bind(id)
            .bind(now)
            .bind(user)
            .execute(self.sql())
            .await?
            .rows_affected()
            > 0)
    }

    /// Those in a channel and its threads, or without one in the whole server.
    pub async fn drop_seeks_in(&mut self, home: Home, channel: Option<ChannelId>) -> Result<()> {
        let delete = query(
            "DELETE FROM seeks WHERE server_id = ?1 AND (?2 IS NULL OR ?2 IN (channel_id, parent_id))",
        );
        delete.bind(home).bind(channel).execute(self.sql()).await?;
        Ok(())
    }

    /// Keeps the seeks that are waiting in `home` from reaching beyond it.
    pub async fn close_lobby(&mut self, home: Home) -> Result<()> {
        query("UPDATE seeks SET lobby = FALSE WHERE server_id = ?")
            .bind(home)
            .execute(self.sql())
            .await?;
        Ok(())
    }

    pub async fn drop_expired_seeks(&mut self, now: Time) -> Result<()> {
        query("DELETE FROM seeks WHERE expires_at <= ?")
            .bind(now)
            .execute(self.sql())
            .await?;
        Ok(())
    }

    pub async fn block(&mut self, member: MemberId, blocked: MemberId) -> Result<()> {
        query("INSERT OR IGNORE INTO blocks VALUES (?, ?)")
            .bind(member)
            .bind(blocked)
            .execute(self.sql())
            .await?;
        Ok(())
    }
}
