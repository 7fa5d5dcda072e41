//! Members' analysis boards.

use sqlx::{Row, query};

use super::columns::Columns;
use super::rows::replay;
use super::statements::{insert, update};
use super::{Access, Db, Result, Transaction};
use crate::model::{AnalysisBoard, AnalysisId, Home, MemberId, Time, UserId};
use crate::rules::Position;

impl<C: Access> Db<C> {
    pub async fn analysis(
        &mut self,
        id: AnalysisId,
        user: UserId,
    ) -> Result<Option<AnalysisBoard>> {
        let find = query(
            "SELECT * FROM analyses WHERE id = ? AND member_id = (SELECT id FROM members WHERE user_id = ?)",
        );
        let Some(row) = find.bind(id).bind(user).fetch_optional(self.sql()).await? else {
            return Ok(None);
        };
        let start = row
            .required::<Position>("start")?
            .with_opening(row.required("opening")?);
        Ok(Some(AnalysisBoard {
            source: row.try_get("game_id")?,
            main: replay(start, row.try_get("main")?)?,
            line: replay(start, row.try_get("line")?)?,
            ply: row.try_get::<u16, _>("ply")?.into(),
            engine: row.try_get("engine")?,
            is_question: row.try_get("is_question")?,
        }))
    }
}

impl Transaction {
    /// Closes the member's oldest boards to make room.
    pub async fn add_analysis(
        &mut self,
        home: Home,
        member: MemberId,
        board: &AnalysisBoard,
        now: Time,
    ) -> Result<AnalysisId> {
        let sql = "DELETE FROM analyses WHERE id IN
            (SELECT id FROM analyses WHERE member_id = ? ORDER BY used_at DESC, id DESC LIMIT -1 OFFSET ?)";
        query(sql)
            .bind(member)
            .bind(AnalysisBoard::MOST_OPEN - 1)
            .execute(self.sql())
            .await?;
        let insert = insert!("INSERT INTO analyses", {
            server_id: home,
            member_id: member,
            game_id: board.source,
            start: board.main.start().to_string(),
            opening: board.main.start().opening().name(),
            main: board.main.move_list(),
            is_question: board.is_question,
        });
        let id = AnalysisId(insert.execute(self.sql()).await?.last_insert_rowid());
        self.save_analysis(id, board, now).await?;
        Ok(id)
    }

    pub async fn save_analysis(
        &mut self,
        id: AnalysisId,
        board: &AnalysisBoard,
        now: Time,
    ) -> Result<()> {
        let update = update!("analyses", {
            line: board.line.move_list(),
            ply: board.ply as i64,
            engine: board.engine,
            used_at: now,
        }, "id = ?");
        update.bind(id).execute(self.sql()).await?;
        Ok(())
    }
}
