//! Each day's puzzle, the one a member has open, and their streak.

use serde::{Deserialize, Serialize};
use sqlx::{Row, query, query_scalar};

use super::columns::{Columns, from_json, to_json};
use super::{Access, AttemptId, Db, MemberId, Result, ServerId, UserId, Writer};
use crate::engine::Difficulty;
use crate::rules::Position;

#[derive(Clone, Copy, Debug)]
pub struct Attempt {
    pub difficulty: Difficulty,
    /// Set for a puzzle of the day.
    pub day: Option<i64>,
    /// Where the solver has got to; always their move.
    pub position: Position,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Puzzling {
    pub solved: u32,
    /// The last day whose puzzle was solved, and how many days in a row ended there.
    pub last_day: i64,
    pub streak: u32,
}

impl Puzzling {
    /// A streak lives on until a whole day's puzzle is missed.
    pub const fn streak_on(self, day: i64) -> u32 {
        if day - self.last_day <= 1 { self.streak } else { 0 }
    }
}

impl<C: Access> Db<C> {
    pub async fn daily_puzzle(&mut self, day: i64) -> Result<Option<Position>> {
        let row =
            query("SELECT position FROM daily_puzzles WHERE day = ?").bind(day).fetch_optional(self.sql()).await?;
        row.map(|row| row.required("position")).transpose()
    }

    pub async fn attempt(&mut self, id: AttemptId, server: ServerId, user: UserId) -> Result<Option<Attempt>> {
        let sql = "SELECT * FROM attempts WHERE id = ? AND server_id = ? AND member_id = (SELECT id FROM members WHERE user_id = ?)";
        let Some(row) = query(sql).bind(id).bind(server).bind(user).fetch_optional(self.sql()).await? else {
            return Ok(None);
        };
        let name: &str = row.try_get("difficulty")?;
        let (day, position) = (row.try_get("day")?, row.required("position")?);
        Ok(Difficulty::named(name).map(|difficulty| Attempt { difficulty, day, position }))
    }

    pub async fn puzzling(&mut self, user: UserId) -> Result<Puzzling> {
        let find = query_scalar::<_, String>("SELECT puzzling FROM members WHERE user_id = ?").bind(user);
        from_json(find.fetch_optional(self.sql()).await?.as_deref().unwrap_or("{}"))
    }
}

impl Writer {
    pub async fn set_daily_puzzle(&mut self, day: i64, position: &Position) -> Result<()> {
        query("INSERT OR IGNORE INTO daily_puzzles VALUES (?, ?)")
            .bind(day)
            .bind(position.to_string())
            .execute(self.sql())
            .await?;
        Ok(())
    }

    /// Replaces whatever the member had open.
    pub async fn set_attempt(&mut self, server: ServerId, member: MemberId, attempt: &Attempt) -> Result<AttemptId> {
        let insert =
            query("REPLACE INTO attempts (server_id, member_id, difficulty, day, position) VALUES (?, ?, ?, ?, ?)")
                .bind(server)
                .bind(member)
                .bind(attempt.difficulty.name())
                .bind(attempt.day)
                .bind(attempt.position.to_string());
        Ok(AttemptId(insert.execute(self.sql()).await?.last_insert_rowid()))
    }

    /// `false` if it was already gone.
    pub async fn close_attempt(&mut self, id: AttemptId) -> Result<bool> {
        Ok(query("DELETE FROM attempts WHERE id = ?").bind(id).execute(self.sql()).await?.rows_affected() > 0)
    }

    pub async fn set_puzzling(&mut self, member: MemberId, puzzling: Puzzling) -> Result<()> {
        query("UPDATE members SET puzzling = ? WHERE id = ?")
            .bind(to_json(&puzzling))
            .bind(member)
            .execute(self.sql())
            .await?;
        Ok(())
    }
}
