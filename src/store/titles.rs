//! Who has been crowned. Like the standings, this is kept up from the results, so that a profile reads no games.

use sqlx::{query, query_scalar};

use super::{Access, Db, Result, Transaction};
use crate::model::{Contest, Home, MemberId, TournamentId};

/// A tournament's name, and from its second edition on that number.
macro_rules! tournament_title {
    () => {
        "SELECT iif(schedule ->> 'edition' > 1, format('%s (%d)', name, schedule ->> 'edition'), name) FROM tournaments"
    };
}

/// `tournament_id` and `season`.
const fn columns(contest: Contest) -> (Option<TournamentId>, Option<i64>) {
    match contest {
        Contest::Tournament(id) => (Some(id), None),
        Contest::Season(number) => (None, Some(number as i64)),
    }
}

impl<C: Access> Db<C> {
    /// The newest first.
    pub async fn titles(&mut self, home: Home, member: MemberId) -> Result<Vec<String>> {
        let sql = concat!(
            "SELECT coalesce((",
            tournament_title!(),
            " WHERE id = tournament_id), (SELECT name FROM seasons WHERE server_id = t.server_id AND number = season))
             FROM titles t WHERE member_id = ? AND +server_id = ? ORDER BY id DESC"
        );
        Ok(query_scalar(sql)
            .bind(member)
            .bind(home)
            .fetch_all(self.sql())
            .await?)
    }

    pub(super) async fn tournament_title(&mut self, id: TournamentId) -> Result<Option<String>> {
        Ok(query_scalar(concat!(tournament_title!(), " WHERE id = ?"))
            .bind(id)
            .fetch_optional(self.sql())
            .await?)
    }

    /// In order of their ids, each with their name.
    pub async fn champions(
        &mut self,
        home: Home,
        contest: Contest,
    ) -> Result<Vec<(MemberId, String)>> {
        let (tournament, season) = columns(contest);
        let sql =
            "SELECT member_id, name FROM titles CROSS JOIN players USING (server_id, member_id)
                   WHERE server_id = ? AND tournament_id IS ? AND season IS ? ORDER BY member_id";
        Ok(sqlx::query_as(sql)
            .bind(home)
            .bind(tournament)
            .bind(season)
            .fetch_all(self.sql())
            .await?)
    }
}

impl Transaction {
    pub async fn set_champions(
        &mut self,
        home: Home,
        contest: Contest,
        champions: &[MemberId],
    ) -> Result<()> {
        let (tournament, season) = columns(contest);
        let sql = "DELETE FROM titles WHERE server_id = $1 AND tournament_id IS $2 AND season IS $3;
                   INSERT INTO titles (server_id, tournament_id, season, member_id) SELECT $1, $2, $3, value FROM json_each($4)";
        let replace = query(sql)
            .bind(home)
            .bind(tournament)
            .bind(season)
            .bind(super::columns::to_json(&champions));
        replace.execute(self.sql()).await?;
        Ok(())
    }
}
