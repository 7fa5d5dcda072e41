//! Members' reports to the operator.

use sqlx::sqlite::SqliteRow;
use sqlx::{FromRow, Row, query, query_as, query_scalar};

use super::columns::{Columns, to_json};
use super::statements::insert;
use super::{Access, Db, Result, Transaction};
use crate::model::{AbuseReport, GameId, MemberId, ReportId, Time};

macro_rules! reports {
    ($rest:literal) => {
        query_as(concat!(
            "SELECT r.*, coalesce(user_id, m.id) AS handle,
                (SELECT count(DISTINCT reporter) FROM reports WHERE subject = r.subject) AS reporters
            FROM reports r JOIN members m ON m.id = subject ",
            $rest
        ))
    };
}

impl FromRow<'_, SqliteRow> for AbuseReport {
    fn from_row(row: &SqliteRow) -> sqlx::Result<Self> {
        Ok(Self {
            id: row.try_get("id")?,
            subject: row.try_get("subject")?,
            name: row.try_get("name")?,
            earlier_names: row.json("earlier_names")?,
            game_number: row.try_get("game_number")?,
            made_at: row.try_get("made_at")?,
            reporters: row.try_get("reporters")?,
            handle: row.try_get("handle")?,
        })
    }
}

impl<C: Access> Db<C> {
    pub async fn report(&mut self, id: ReportId) -> Result<Option<AbuseReport>> {
        Ok(reports!("WHERE r.id = ?")
            .bind(id)
            .fetch_optional(self.sql())
            .await?)
    }

    /// But for those of members who have since been banned.
    pub async fn undelivered_reports(&mut self) -> Result<Vec<AbuseReport>> {
        let find = reports!(
            "WHERE NOT is_delivered AND subject NOT IN (SELECT member_id FROM sanctions WHERE server_id = 0) ORDER BY r.id"
        );
        Ok(find.fetch_all(self.sql()).await?)
    }

    /// Each place has a number of its own for the game, which the operator could not look up.
    pub async fn number_at_home(&mut self, game: GameId) -> Result<i64> {
        Ok(query_scalar("SELECT number FROM games WHERE id = ?")
            .bind(game)
            .fetch_one(self.sql())
            .await?)
    }

    /// Under that name, so that a worse one can still be reported.
    pub async fn has_reported(
        &mut self,
        reporter: MemberId,
        subject: MemberId,
        name: Option<&str>,
    ) -> Result<bool> {
        let sql = "SELECT count(*) > 0 FROM reports WHERE reporter = ? AND subject = ? AND coalesce(name = ?, TRUE)";
        Ok(query_scalar(sql)
            .bind(reporter)
            .bind(subject)
            .bind(name)
            .fetch_one(self.sql())
            .await?)
    }

    /// The member's reports since that time, and all that are kept.
    pub async fn count_reports(&mut self, reporter: MemberId, since: Time) -> Result<(u32, u32)> {
        let sql =
            "SELECT count(*) FILTER (WHERE reporter = ? AND made_at > ?), count(*) FROM reports";
        Ok(query_as(sql)
            .bind(reporter)
            .bind(since)
            .fetch_one(self.sql())
            .await?)
    }
}

impl Transaction {
    pub async fn add_report(
        &mut self,
        reporter: MemberId,
        subject: MemberId,
        name: Option<&str>,
        game_number: i64,
        now: Time,
    ) -> Result<ReportId> {
        let find = query_scalar(
            "SELECT name FROM earlier_names WHERE member_id = ? AND name IS NOT ? ORDER BY replaced_at DESC",
        );
        let earlier_names: Vec<String> =
            find.bind(subject).bind(name).fetch_all(self.sql()).await?;
        let insert = insert!("INSERT INTO reports", {
            reporter: reporter,
            subject: subject,
            name: name,
            earlier_names: to_json(&earlier_names),
            game_number: game_number,
            made_at: now,
        });
        Ok(ReportId(
            insert.execute(self.sql()).await?.last_insert_rowid(),
        ))
    }

    pub async fn note_report_delivered(&mut self, id: ReportId) -> Result<()> {
        query("UPDATE reports SET is_delivered = TRUE WHERE id = ?")
            .bind(id)
            .execute(self.sql())
            .await?;
        Ok(())
    }

    pub async fn drop_reports(&mut self, made_before: Time) -> Result<()> {
        query("DELETE FROM reports WHERE made_at <= $1; DELETE FROM earlier_names WHERE replaced_at <= $1")
            .bind(made_before)
            .execute(self.sql())
            .await?;
        Ok(())
    }
}
