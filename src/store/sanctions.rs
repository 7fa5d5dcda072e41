//! Members who are hidden or banned.

use sqlx::{query, query_as, query_scalar};

use super::{Access, Db, Result, Transaction, Visit};
use crate::model::{Home, MemberId, Sanction, UserId};

const fn kind(sanction: Sanction) -> &'static str {
    match sanction {
        Sanction::Hidden => "hidden",
        Sanction::Banned => "banned",
    }
}

impl<C: Access> Db<C> {
    pub async fn is_banned(&mut self, home: Home, member: MemberId) -> Result<bool> {
        let sql = "SELECT count(*) > 0 FROM sanctions WHERE member_id = ? AND server_id = ? AND kind = 'banned'";
        Ok(query_scalar(sql)
            .bind(member)
            .bind(home)
            .fetch_one(self.sql())
            .await?)
    }

    /// The members whom the operator has banned, and whose games with strangers have yet to be ended.
    pub async fn pending_bans(&mut self) -> Result<Vec<MemberId>> {
        Ok(
            query_scalar("SELECT member_id FROM sanctions WHERE is_pending")
                .fetch_all(self.sql())
                .await?,
        )
    }

    async fn add_operators_ban(&mut self, member: MemberId) -> Result<()> {
        let sql = "INSERT OR IGNORE INTO servers (id) VALUES (0);
            INSERT OR IGNORE INTO sanctions (member_id, server_id, kind, name, is_pending)
            VALUES ($1, 0, 'banned', (SELECT name FROM players WHERE server_id = 0 AND member_id = $1), TRUE)";
        query(sql).bind(member).execute(self.sql()).await?;
        Ok(())
    }
}

impl Transaction {
    pub async fn set_sanction(
        &mut self,
        home: Home,
        member: MemberId,
        sanction: Sanction,
        applies: bool,
    ) -> Result<()> {
        let sql = if applies {
            "INSERT OR IGNORE INTO sanctions (member_id, server_id, kind) VALUES (?, ?, ?)"
        } else {
            "DELETE FROM sanctions WHERE member_id = ? AND server_id = ? AND kind = ?"
        };
        query(sql)
            .bind(member)
            .bind(home)
            .bind(kind(sanction))
            .execute(self.sql())
            .await?;
        Ok(())
    }

    pub async fn ban_from_strangers(&mut self, member: MemberId) -> Result<()> {
        self.add_operators_ban(member).await
    }

    /// Takes the member out of the lobby, and their name off every game between servers.
    pub async fn finish_ban(&mut self, member: MemberId) -> Result<()> {
        for sql in [
            "UPDATE players SET name = '#' || member_id WHERE server_id = 0 AND member_id = ?",
            "DELETE FROM seeks WHERE member_id = ? AND lobby",
            "UPDATE sanctions SET is_pending = FALSE WHERE member_id = ?",
        ] {
            query(sql).bind(member).execute(self.sql()).await?;
        }
        Ok(())
    }
}

impl Visit {
    /// The operator's bans, each with its member's handle, the name that they had, and the game last reported.
    pub async fn bans(&mut self) -> Result<Vec<(i64, Option<String>, Option<i64>)>> {
        let sql = "SELECT coalesce(user_id, id), name, (SELECT max(game_number) FROM reports WHERE subject = member_id)
            FROM sanctions JOIN members ON id = member_id WHERE server_id = 0 ORDER BY id";
        Ok(query_as(sql).fetch_all(self.sql()).await?)
    }

    /// A handle is a user's id, even that of a forgotten one, or our own id for a forgotten member.
    pub async fn member_with_handle(&mut self, handle: i64) -> Result<Option<MemberId>> {
        if let Some(member) = self.member(UserId(handle)).await? {
            return Ok(Some(member));
        }
        let fingerprint = self.fingerprint(UserId(handle)).await?;
        let sql = "SELECT coalesce(returned_as, member_id) FROM former_members f WHERE fingerprint = ? OR member_id = ?
            ORDER BY EXISTS (SELECT 1 FROM sanctions WHERE member_id = f.member_id AND server_id = 0) DESC";
        Ok(query_scalar(sql)
            .bind(fingerprint)
            .bind(handle)
            .fetch_optional(self.sql())
            .await?)
    }

    pub async fn ban(&mut self, member: MemberId) -> Result<()> {
        self.add_operators_ban(member).await
    }

    /// Returns whether there was one.
    pub async fn lift_ban(&mut self, member: MemberId) -> Result<bool> {
        let delete =
            query("DELETE FROM sanctions WHERE member_id = ? AND server_id = 0").bind(member);
        Ok(delete.execute(self.sql()).await?.rows_affected() > 0)
    }
}
