//! Members, their names and their preferences.

use sqlx::sqlite::SqliteRow;
use sqlx::{Row, query, query_scalar};

use super::columns::{Columns, from_json, to_json};
use super::{Access, Db, Result, Transaction};
use crate::model::{AbuseReport, Home, MemberId, Player, Preferences, Time, UserId};

/// Reads the columns `role`, `role_user`, `role_name` and `role_preferences`.
pub(super) fn player(row: &SqliteRow, role: &str) -> sqlx::Result<Option<Player>> {
    let Some(member) = row.try_get(role)? else {
        return Ok(None);
    };
    Ok(Some(Player {
        member,
        user: row.try_get(&*format!("{role}_user"))?,
        name: row.try_get(&*format!("{role}_name"))?,
        preferences: row.json(&format!("{role}_preferences"))?,
    }))
}

impl<C: Access> Db<C> {
    pub async fn member(&mut self, user: UserId) -> Result<Option<MemberId>> {
        Ok(query_scalar("SELECT id FROM members WHERE user_id = ?")
            .bind(user)
            .fetch_optional(self.sql())
            .await?)
    }

    /// The name that `server` knows the member by, if they have played there.
    pub async fn name_in(&mut self, home: Home, user: UserId) -> Result<Option<String>> {
        let sql = "SELECT name FROM players WHERE server_id = ? AND member_id = (SELECT id FROM members WHERE user_id = ?)";
        Ok(query_scalar(sql)
            .bind(home)
            .bind(user)
            .fetch_optional(self.sql())
            .await?)
    }

    pub async fn name_of(&mut self, home: Home, member: MemberId) -> Result<Option<String>> {
        let find = query_scalar("SELECT name FROM players WHERE server_id = ? AND member_id = ?")
            .bind(home)
            .bind(member);
        Ok(find.fetch_optional(self.sql()).await?)
    }

    pub async fn user(&mut self, member: MemberId) -> Result<Option<UserId>> {
        let find = query_scalar("SELECT user_id FROM members WHERE id = ?").bind(member);
        Ok(find.fetch_optional(self.sql()).await?.flatten())
    }

    pub async fn usernames_in(&mut self, home: Home) -> Result<Vec<(MemberId, String)>> {
        let sql = "SELECT id, username FROM players JOIN members ON id = member_id WHERE server_id = ? AND username NOT NULL";
        Ok(sqlx::query_as(sql).bind(home).fetch_all(self.sql()).await?)
    }

    /// The latest to have come first.
    pub async fn names_in(&mut self, home: Home) -> Result<Vec<(MemberId, String)>> {
        let sql = "SELECT member_id, name FROM players WHERE server_id = ? ORDER BY member_id DESC";
        Ok(sqlx::query_as(sql).bind(home).fetch_all(self.sql()).await?)
    }

    /// Its code.
    pub async fn chosen_language(&mut self, user: UserId) -> Result<Option<String>> {
        let find = query_scalar("SELECT language FROM members WHERE user_id = ?").bind(user);
        Ok(find.fetch_optional(self.sql()).await?.flatten())
    }

    /// The code of the language that the member's Discord was last in.
    pub async fn member_locale(&mut self, user: UserId) -> Result<Option<String>> {
        let find = query_scalar("SELECT locale FROM members WHERE user_id = ?").bind(user);
        Ok(find.fetch_optional(self.sql()).await?.flatten())
    }

    /// The code of the language that the member reads.
    pub async fn own_language(&mut self, user: UserId) -> Result<Option<String>> {
        let find = query_scalar("SELECT coalesce(language, locale) FROM members WHERE user_id = ?")
            .bind(user);
        Ok(find.fetch_optional(self.sql()).await?.flatten())
    }

    pub async fn preferences(&mut self, user: UserId) -> Result<Preferences> {
        let find = query_scalar::<_, String>("SELECT preferences FROM members WHERE user_id = ?")
            .bind(user);
        Ok(from_json(
            find.fetch_optional(self.sql())
                .await?
                .as_deref()
                .unwrap_or("{}"),
        )?)
    }
}

impl Transaction {
    /// Finds or adds the member, under the name they now go by in `server`.
    pub async fn upsert_player(&mut self, home: Home, user: UserId, name: &str) -> Result<Player> {
        self.add_server(home).await?;
        let member = match self.member(user).await? {
            Some(member) => member,
            None => {
                let insert = query_scalar("INSERT INTO members (user_id) VALUES (?) RETURNING id")
                    .bind(user);
                let member = insert.fetch_one(self.sql()).await?;
                self.recognise(user, member).await?;
                member
            }
        };
        query("INSERT INTO players (server_id, member_id, name) VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET name = excluded.name")
            .bind(home)
            .bind(member)
            .bind(name)
            .execute(self.sql())
            .await?;
        Ok(Player {
            member,
            user: Some(user),
            name: Some(name.to_owned()),
            preferences: self.preferences(user).await?,
        })
    }

    pub async fn set_preferences(
        &mut self,
        member: MemberId,
        preferences: Preferences,
    ) -> Result<()> {
        query("UPDATE members SET preferences = ? WHERE id = ?")
            .bind(to_json(&preferences))
            .bind(member)
            .execute(self.sql())
            .await?;
        Ok(())
    }

    pub async fn set_username(&mut self, user: UserId, username: Option<&str>) -> Result<()> {
        query("UPDATE members SET username = ?1 WHERE user_id = ?2 AND username IS NOT ?1 AND ?1 NOT NULL").bind(username).bind(user).execute(self.sql()).await?;
        Ok(())
    }

    pub async fn set_member_locale(&mut self, user: UserId, code: &str) -> Result<()> {
        query("UPDATE members SET locale = ?1 WHERE user_id = ?2 AND locale IS NOT ?1")
            .bind(code)
            .bind(user)
            .execute(self.sql())
            .await?;
        Ok(())
    }

    /// `in_effect` is what their direct messages are to be in.
    pub async fn choose_language(
        &mut self,
        member: MemberId,
        chosen: Option<&str>,
        in_effect: &str,
    ) -> Result<()> {
        let sql = "UPDATE members SET language = $1 WHERE id = $2;
            UPDATE servers SET locale = $3 WHERE id IN (SELECT server_id FROM players WHERE member_id = $2 AND server_id < 0)";
        query(sql)
            .bind(chosen)
            .bind(member)
            .bind(in_effect)
            .execute(self.sql())
            .await?;
        Ok(())
    }

    /// Keeps the name that crosses servers up to date, if the member has one and has not lost it to a ban.
    pub async fn set_display_name(&mut self, user: UserId, name: &str, now: Time) -> Result<()> {
        let Some(member) = self.member(user).await? else {
            return Ok(());
        };
        let earlier = self
            .name_of(Home::Global, member)
            .await?
            .filter(|earlier| earlier != name);
        if earlier.is_none() || self.is_banned(Home::Global, member).await? {
            return Ok(());
        }
        let sql = "UPDATE players SET name = $2 WHERE server_id = 0 AND member_id = $1;
            REPLACE INTO earlier_names SELECT $1, $3, $4 WHERE (SELECT count(*) FROM earlier_names WHERE member_id = $1) < $5";
        let update = query(sql)
            .bind(member)
            .bind(name)
            .bind(earlier)
            .bind(now)
            .bind(AbuseReport::MOST_EARLIER_NAMES);
        update.execute(self.sql()).await?;
        Ok(())
    }
}
