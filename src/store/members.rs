//! Members, their names and their preferences.

use sqlx::sqlite::SqliteRow;
use sqlx::{Row, query, query_scalar};

use super::columns::{Columns, from_json, to_json};
use super::{Access, Db, Result, Transaction};
use crate::model::{Home, MemberId, Player, Preferences, UserId};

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
                query_scalar("INSERT INTO members (user_id) VALUES (?) RETURNING id")
                    .bind(user)
                    .fetch_one(self.sql())
                    .await?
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

    pub async fn set_hidden(&mut self, home: Home, member: MemberId, hidden: bool) -> Result<()> {
        let update = query("UPDATE players SET hidden = ? WHERE server_id = ? AND member_id = ?");
        update
            .bind(hidden)
            .bind(home)
            .bind(member)
            .execute(self.sql())
            .await?;
        Ok(())
    }

    /// Erases all that names the member. Their games stay, for their opponents, under a bare number.
    pub async fn forget(&mut self, member: MemberId) -> Result<()> {
        self.note_erasure();
        for sql in [
            "UPDATE servers SET results = results + 1 WHERE id IN (SELECT server_id FROM players WHERE member_id = ?1)",
            "DELETE FROM standings WHERE server_id IN (SELECT server_id FROM players WHERE member_id = ?1) AND member_id = ?1",
            "UPDATE tournaments SET wake_at = 0 WHERE server_id IN (SELECT server_id FROM players WHERE member_id = ?1) AND NOT is_over",
            // The id of a direct message names its member as surely as their own does.
            "DELETE FROM games WHERE dark = ?1 AND server_id < 0 OR light = ?1 AND server_id < 0",
            "DELETE FROM servers WHERE id IN (SELECT server_id FROM players WHERE member_id = ?1 AND server_id < 0)",
            "DELETE FROM seeks WHERE member_id = ?1",
            "DELETE FROM blocks WHERE ?1 IN (member_id, blocked)",
            "DELETE FROM titles WHERE member_id = ?1",
            "DELETE FROM daily_solves WHERE member_id = ?1",
            "DELETE FROM players WHERE member_id = ?1",
            "DELETE FROM challenges WHERE ?1 IN (author, opponent)",
            "DELETE FROM attempts WHERE member_id = ?1",
            "DELETE FROM analyses WHERE member_id = ?1",
            "UPDATE members SET user_id = NULL, preferences = '{}', puzzling = '{}', lesson = NULL, language = NULL, locale = NULL, has_sought = FALSE,
                returns_from = (SELECT max(id) + 1 FROM members) WHERE id = ?1",
        ] {
            query(sql).bind(member).execute(self.sql()).await?;
        }
        Ok(())
    }
}
