//! Each day's puzzle, the one a member has open, and their streak.

use sqlx::{Row, query, query_scalar};

use super::columns::{Columns, from_json, to_json};
use super::{Access, Db, Result, Transaction};
use crate::engine::Difficulty;
use crate::model::{Attempt, AttemptId, MemberId, PuzzleRecord, ServerId, UserId};
use crate::rules::Position;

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

    pub async fn puzzle_record(&mut self, user: UserId) -> Result<PuzzleRecord> {
        let find = query_scalar::<_, String>("SELECT puzzling FROM members WHERE user_id = ?").bind(user);
        from_json(find.fetch_optional(self.sql()).await?.as_deref().unwrap_or("{}"))
    }
}

impl Transaction {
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

    pub async fn set_puzzle_record(&mut self, member: MemberId, record: PuzzleRecord) -> Result<()> {
        query("UPDATE members SET puzzling = ? WHERE id = ?")
            .bind(to_json(&record))
            .bind(member)
            .execute(self.sql())
            .await?;
        Ok(())
    }
}
