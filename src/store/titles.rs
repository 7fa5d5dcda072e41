//! Who has been crowned. Like the standings, this is kept up from the results, so that a profile reads no games.

use sqlx::{query, query_scalar};

use super::{Access, Db, Result, Transaction};
use crate::model::{Contest, GameId, Home, MemberId, RoleId, TournamentId};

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

    pub(super) async fn tournament_and_round(
        &mut self,
        game: GameId,
    ) -> Result<Option<(String, u32)>> {
        let sql = concat!(
            "SELECT (",
            tournament_title!(),
            " WHERE id = tournament_id), round FROM games WHERE id = ?"
        );
        Ok(sqlx::query_as(sql)
            .bind(game)
            .fetch_optional(self.sql())
            .await?)
    }

    /// Who has been given the champion's role, with that role, and whether it was for `contest`.
    pub async fn role_holders(
        &mut self,
        home: Home,
        contest: Contest,
    ) -> Result<Vec<(MemberId, RoleId, bool)>> {
        let (tournament, season) = columns(contest);
        let sql = "SELECT member_id, role_id, tournament_id IS ? AND season IS ? FROM role_holders WHERE server_id = ?";
        Ok(sqlx::query_as(sql)
            .bind(tournament)
            .bind(season)
            .bind(home)
            .fetch_all(self.sql())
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
    pub async fn set_role_holders(
        &mut self,
        home: Home,
        contest: Contest,
        role: RoleId,
        holders: &[MemberId],
    ) -> Result<()> {
        let (tournament, season) = columns(contest);
        let sql = "DELETE FROM role_holders WHERE server_id = $1;
                   INSERT INTO role_holders SELECT $1, value, $2, $3, $4 FROM json_each($5)";
        let replace = query(sql)
            .bind(home)
            .bind(role)
            .bind(tournament)
            .bind(season)
            .bind(super::columns::to_json(&holders));
        replace.execute(self.sql()).await?;
        Ok(())
    }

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
