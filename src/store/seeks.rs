//! Seeks, and the pairs who are never to meet through one.

use sqlx::sqlite::SqliteRow;
use sqlx::{AssertSqlSafe, FromRow, Row, query, query_as, query_scalar};

use super::columns::{Columns, damaged};
use super::members::player;
use super::statements::insert;
use super::{Access, Db, Result, Transaction, Work};
use crate::model::{
    ChannelId, Home, MemberId, MessageId, Seek, SeekId, Standing, TermsChoice, Time, TimeControl,
    Venue,
};

/// The seeks `s` that member ?1 could meet at time ?2, from home ?3.
const OTHERS: &str = "s.member_id IS NOT ?1 AND +s.expires_at > ?2
    AND NOT EXISTS (SELECT 1 FROM blocks WHERE member_id = ?1 AND blocked = s.member_id)
    AND NOT EXISTS (SELECT 1 FROM blocks WHERE member_id = s.member_id AND blocked = ?1)
    AND NOT EXISTS (SELECT 1 FROM sanctions WHERE member_id = ?1 AND server_id = s.server_id AND kind = 'banned')
    AND NOT EXISTS (SELECT 1 FROM sanctions WHERE member_id = s.member_id AND kind = 'banned'
        AND server_id IN (?3, iif(s.server_id = ?3, ?3, 0)))";
/// Each under the name that home ?3 may see: a server's own names stay there.
const SEEKS: &str = "SELECT s.*, s.member_id AS seeker, user_id AS seeker_user, p.name AS seeker_name,
        preferences AS seeker_preferences, wins, losses, rating, deviation, volatility, streak, played_at
    FROM seeks s CROSS JOIN members m ON m.id = s.member_id
    CROSS JOIN players p ON p.server_id = iif(s.server_id = ?3, ?3, 0) AND p.member_id = s.member_id
    LEFT JOIN standings r ON r.server_id = p.server_id AND r.period = 'all' AND r.member_id = s.member_id";

/// Those of them that home ?3 may be shown, if ?4 says whether it looks beyond itself.
const LISTED: &str = "(s.server_id = ?3 OR ?4 AND s.lobby)
    AND NOT EXISTS (SELECT 1 FROM sanctions WHERE member_id = s.member_id AND server_id IN (?3, s.server_id) AND kind = 'hidden')";

/// Who is looking at the lobby, and from where.
#[derive(Clone, Copy)]
pub struct Onlooker {
    /// `None` for someone who has never played.
    pub member: Option<MemberId>,
    pub home: Home,
    /// Whether they may meet those in other homes.
    pub lobby: bool,
}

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
            expires_at: row.try_get("expires_at")?,
            standing: row
                .try_get::<Option<u32>, _>("wins")?
                .map(|_| Standing::from_row(row))
                .transpose()?,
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

    /// The longest waiting on any terms, but for those who are hidden in their own server or in the onlooker's.
    pub async fn listed_seeks(&mut self, by: Onlooker, now: Time, most: u32) -> Result<Vec<Seek>> {
        let own_home = if by.lobby { "" } else { "s.server_id = ?3 AND" };
        let sql = format!("{SEEKS} WHERE {own_home} {LISTED} AND {OTHERS} ORDER BY s.id LIMIT ?5");
        let find = query_as(AssertSqlSafe(sql))
            .bind(by.member)
            .bind(now)
            .bind(by.home)
            .bind(by.lobby);
        Ok(find.bind(most).fetch_all(self.sql()).await?)
    }

    /// That one, if it could be listed.
    pub async fn listed_seek(
        &mut self,
        by: Onlooker,
        now: Time,
        id: SeekId,
    ) -> Result<Option<Seek>> {
        let sql = format!("{SEEKS} WHERE s.id = ?5 AND {LISTED} AND {OTHERS}");
        let find = query_as(AssertSqlSafe(sql))
            .bind(by.member)
            .bind(now)
            .bind(by.home)
            .bind(by.lobby);
        Ok(find.bind(id).fetch_optional(self.sql()).await?)
    }

    /// As its own home sees it.
    pub async fn seek(&mut self, id: SeekId) -> Result<Option<Seek>> {
        let sql = format!("{} WHERE s.id = ?", SEEKS.replace("?3", "s.server_id"));
        Ok(query_as(AssertSqlSafe(sql))
            .bind(id)
            .fetch_optional(self.sql())
            .await?)
    }

    /// One that has expired, or is to be paired again.
    pub async fn due_seek(&mut self, now: Time) -> Result<Option<SeekId>> {
        let sql = "SELECT id FROM seeks WHERE expires_at <= ?1 UNION ALL SELECT id FROM seeks WHERE wake_at <= ?1 LIMIT 1";
        Ok(query_scalar(sql)
            .bind(now)
            .fetch_optional(self.sql())
            .await?)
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
    pub async fn add_seek(&mut self, seek: &Seek) -> Result<SeekId> {
        self.drop_seek_of(seek.player.member).await?;
        let [size, opening, clock] = seek.terms.to_words();
        let insert = insert!("INSERT INTO seeks", {
            member_id: seek.player.member,
            server_id: seek.venue.home,
            channel_id: seek.venue.channel,
            parent_id: seek.venue.parent,
            size: size,
            opening: opening,
            clock: clock,
            lobby: seek.lobby,
            expires_at: seek.expires_at,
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
        let find = query_scalar("SELECT id FROM seeks WHERE member_id = ?").bind(member);
        match find.fetch_optional(self.sql()).await? {
            Some(id) => self.drop_seek(id).await,
            None => Ok(()),
        }
    }

    pub async fn drop_seek(&mut self, id: SeekId) -> Result<()> {
        let delete = query_as("DELETE FROM seeks WHERE id = ? RETURNING channel_id, card_id");
        // Its card would otherwise stay until the next tick.
        for (channel, card) in delete.bind(id).fetch_all(self.sql()).await? {
            if let Some(card) = card {
                self.delete_now(channel, card, None).await?;
            }
        }
        Ok(())
    }

    /// The seek itself goes on.
    pub async fn drop_seek_card(&mut self, home: Home, member: MemberId) -> Result<()> {
        let sql = "SELECT channel_id, card_id FROM seeks WHERE server_id = $1 AND member_id = $2 AND card_id NOT NULL;
            UPDATE seeks SET card_id = NULL WHERE server_id = $1 AND member_id = $2";
        for (channel, card) in query_as(sql)
            .bind(home)
            .bind(member)
            .fetch_all(self.sql())
            .await?
        {
            self.delete_now(channel, card, None).await?;
        }
        Ok(())
    }

    /// Returns whether the seek is still there.
    pub async fn set_seek_card(&mut self, id: SeekId, card: MessageId) -> Result<bool> {
        let update = query("UPDATE seeks SET card_id = ? WHERE id = ?")
            .bind(card)
            .bind(id);
        Ok(update.execute(self.sql()).await?.rows_affected() > 0)
    }

    /// Has it paired again at that time, if at all.
    pub async fn rest_seek(&mut self, id: SeekId, until: Option<Time>) -> Result<()> {
        query("UPDATE seeks SET wake_at = ? WHERE id = ?")
            .bind(until)
            .bind(id)
            .execute(self.sql())
            .await?;
        Ok(())
    }

    /// For a member who may have become free.
    pub async fn wake_seek_of(&mut self, member: MemberId) -> Result<()> {
        let update = query("UPDATE seeks SET wake_at = 0 WHERE member_id = ?").bind(member);
        if update.execute(self.sql()).await?.rows_affected() > 0 {
            self.announce(Work::Seeks);
        }
        Ok(())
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

    pub async fn block(&mut self, member: MemberId, blocked: MemberId) -> Result<()> {
        query("INSERT OR IGNORE INTO blocks VALUES (?, ?)")
            .bind(member)
            .bind(blocked)
            .execute(self.sql())
            .await?;
        Ok(())
    }
}
