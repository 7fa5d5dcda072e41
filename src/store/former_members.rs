//! Forgetting a member, and knowing them again by a keyed hash for as long as something must outlast that.

use ring::hmac;
use sqlx::{query, query_scalar};

use super::{Access, Db, Result, Transaction};
use crate::model::meetings::LONGEST_DAY;
use crate::model::{MemberId, Time, UserId};

impl<C: Access> Db<C> {
    pub(super) async fn fingerprint(&mut self, user: UserId) -> Result<Vec<u8>> {
        let key: Vec<u8> = query_scalar("SELECT key FROM erasures")
            .fetch_one(self.sql())
            .await?;
        let key = hmac::Key::new(hmac::HMAC_SHA256, &key);
        Ok(hmac::sign(&key, &user.0.to_be_bytes()).as_ref().to_vec())
    }

    /// The member on whom a block or a report of `member` would hold. `None` if they could not be known again.
    pub async fn present_self(&mut self, member: MemberId) -> Result<Option<MemberId>> {
        let sql = "SELECT coalesce(returned_as, id) FROM members LEFT JOIN former_members ON member_id = id
            WHERE id = ? AND (user_id NOT NULL OR fingerprint NOT NULL)";
        Ok(query_scalar(sql)
            .bind(member)
            .fetch_optional(self.sql())
            .await?)
    }
}

impl Transaction {
    /// Erases all that names the member. Their games stay, for their opponents, under a bare number.
    pub async fn forget(&mut self, member: MemberId, now: Time) -> Result<()> {
        self.keep_fingerprint(member).await?;
        for sql in [
            "UPDATE servers SET results = results + 1 WHERE id IN (SELECT server_id FROM players WHERE member_id = ?1)",
            "DELETE FROM standings WHERE server_id IN (SELECT server_id FROM players WHERE member_id = ?1) AND member_id = ?1",
            "UPDATE tournaments SET wake_at = 0 WHERE server_id IN (SELECT server_id FROM players WHERE member_id = ?1) AND NOT is_over",
            // The id of a direct message names its member as surely as their own does.
            "DELETE FROM games WHERE dark = ?1 AND server_id < 0 OR light = ?1 AND server_id < 0",
            "DELETE FROM servers WHERE id IN (SELECT server_id FROM players WHERE member_id = ?1 AND server_id < 0)",
            "DELETE FROM seeks WHERE member_id = ?1",
            "DELETE FROM role_holders WHERE member_id = ?1",
            "DELETE FROM titles WHERE member_id = ?1",
            "DELETE FROM daily_solves WHERE member_id = ?1",
            "DELETE FROM players WHERE member_id = ?1",
            "DELETE FROM challenges WHERE ?1 IN (author, opponent)",
            "DELETE FROM attempts WHERE member_id = ?1",
            "DELETE FROM analyses WHERE member_id = ?1",
            "DELETE FROM missed_positions WHERE member_id = ?1",
            "UPDATE sanctions SET name = NULL WHERE member_id = ?1",
            "DELETE FROM earlier_names WHERE member_id = ?1",
            "UPDATE reports SET name = NULL, earlier_names = '[]' WHERE subject = ?1",
            "UPDATE former_members SET returned_as = NULL WHERE returned_as = ?1",
            "UPDATE members SET user_id = NULL, preferences = '{}', puzzling = '{}', lesson = NULL, language = NULL, locale = NULL,
                username = NULL
                WHERE id = ?1",
        ] {
            query(sql).bind(member).execute(self.sql()).await?;
        }
        self.drop_fingerprints(now).await?;
        self.note_erasure().await
    }

    async fn keep_fingerprint(&mut self, member: MemberId) -> Result<()> {
        let Some(user) = self.user(member).await? else {
            return Ok(());
        };
        let fingerprint = self.fingerprint(user).await?;
        let sql = "INSERT INTO former_members (member_id, fingerprint, limits_end)
            SELECT ?1, ?2, coalesce(max(ended_at) + ?3, 0) FROM games WHERE (dark = ?1 OR light = ?1) AND level IS NULL";
        let insert = query(sql)
            .bind(member)
            .bind(fingerprint)
            .bind(LONGEST_DAY.as_millis() as i64);
        insert.execute(self.sql()).await?;
        Ok(())
    }

    /// Those that nothing needs any longer.
    pub async fn drop_fingerprints(&mut self, now: Time) -> Result<()> {
        let sql = "DELETE FROM former_members AS f WHERE limits_end <= ?
            AND NOT EXISTS (SELECT 1 FROM sanctions WHERE member_id = f.member_id)
            AND NOT EXISTS (SELECT 1 FROM blocks WHERE member_id = f.member_id OR blocked = f.member_id)
            AND NOT EXISTS (SELECT 1 FROM reports WHERE reporter = f.member_id OR subject = f.member_id)";
        if query(sql)
            .bind(now)
            .execute(self.sql())
            .await?
            .rows_affected()
            > 0
        {
            self.note_erasure().await?;
        }
        Ok(())
    }

    /// Hands a new member whatever outlasted their erasure, if they have been here before.
    pub(super) async fn recognise(&mut self, user: UserId, member: MemberId) -> Result<()> {
        let fingerprint = self.fingerprint(user).await?;
        let link = query_scalar(
            "UPDATE former_members SET returned_as = ? WHERE fingerprint = ? RETURNING member_id",
        );
        let selves: Vec<MemberId> = link
            .bind(member)
            .bind(fingerprint)
            .fetch_all(self.sql())
            .await?;
        for former in selves {
            for sql in [
                "UPDATE OR REPLACE sanctions SET member_id = ?1 WHERE member_id = ?2",
                "UPDATE OR REPLACE blocks SET member_id = ?1 WHERE member_id = ?2",
                "UPDATE OR REPLACE blocks SET blocked = ?1 WHERE blocked = ?2",
                "UPDATE reports SET reporter = ?1 WHERE reporter = ?2",
                "UPDATE reports SET subject = ?1 WHERE subject = ?2",
            ] {
                query(sql)
                    .bind(member)
                    .bind(former)
                    .execute(self.sql())
                    .await?;
            }
        }
        Ok(())
    }
}
