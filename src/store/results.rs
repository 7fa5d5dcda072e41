//! Wins between members, as the standings are made from them.

use sqlx::sqlite::SqliteRow;
use sqlx::{FromRow, Row, query, query_as};

use super::rows::{ratings_column, tally_column};
use super::{Access, Db, Result, Transaction};
use crate::model::meetings::{GameResult, Meetings};
use crate::model::{GameId, Home, MemberId, Tally, Time, Win};
use crate::rules::ByColor;

macro_rules! results {
    ($rest:literal) => {
        query_as::<_, GameResult>(concat!(
            "SELECT g.id, dark, light, winner, overruled, ending, ended_at, tally, ratings,
                coalesce(day_ends, (ended_at / 86400000 + 1) * 86400000) AS day_ends,
                d.returns_from AS dark_returns_from, l.returns_from AS light_returns_from
            FROM games g CROSS JOIN members d ON d.id = dark CROSS JOIN members l ON l.id = light ",
            $rest
        ))
    };
}

impl FromRow<'_, SqliteRow> for GameResult {
    fn from_row(row: &SqliteRow) -> sqlx::Result<Self> {
        Ok(Self {
            id: row.try_get("id")?,
            members: ByColor {
                dark: row.try_get("dark")?,
                light: row.try_get("light")?,
            },
            returns_from: ByColor {
                dark: row.try_get("dark_returns_from")?,
                light: row.try_get("light_returns_from")?,
            },
            win: Win::from_row(row)?,
            at: row.try_get("ended_at")?,
            day_ends: row.try_get("day_ends")?,
            tally: Tally::from_row(row)?,
        })
    }
}

impl<C: Access> Db<C> {
    /// The counted games that either member has played since `since`.
    pub async fn meetings(
        &mut self,
        home: Home,
        members: ByColor<MemberId>,
        since: Time,
    ) -> Result<Meetings> {
        let find = results!(
            "WHERE tally = 'counted' AND g.id IN (
                SELECT id FROM games WHERE dark IN (?1, ?2) AND server_id = ?3 AND ended_at >= ?4 UNION
                SELECT id FROM games WHERE light IN (?1, ?2) AND server_id = ?3 AND ended_at >= ?4)"
        );
        let mut meetings = Meetings::default();
        for result in find
            .bind(members.dark)
            .bind(members.light)
            .bind(home)
            .bind(since)
            .fetch_all(self.sql())
            .await?
        {
            meetings.add(&result);
        }
        Ok(meetings)
    }

    /// The next few of a server's, in the order of play.
    pub async fn results_after(
        &mut self,
        home: Home,
        last: Option<(Time, GameId)>,
    ) -> Result<Vec<GameResult>> {
        let find = results!(
            "WHERE server_id = ?1 AND ended_at >= ?2 AND (ended_at, g.id) > (?2, ?3) AND tally IN ('counted', 'too_many_forfeits')
            ORDER BY ended_at, g.id LIMIT 1000"
        );
        let (at, id) = last.unwrap_or_default();
        Ok(find
            .bind(home)
            .bind(at)
            .bind(id)
            .fetch_all(self.sql())
            .await?)
    }
}

impl Transaction {
    pub async fn set_day_ends(&mut self, game: GameId, at: Time) -> Result<()> {
        query("UPDATE games SET day_ends = ? WHERE id = ?")
            .bind(at)
            .bind(game)
            .execute(self.sql())
            .await?;
        Ok(())
    }

    /// A recount's correction. A result that a moderator has struck meanwhile stays struck.
    pub async fn correct_tally(&mut self, game: GameId, tally: Tally) -> Result<()> {
        let update =
            query("UPDATE games SET tally = ?, ratings = ? WHERE id = ? AND tally != 'annulled'");
        update
            .bind(tally_column(tally))
            .bind(ratings_column(tally))
            .bind(game)
            .execute(self.sql())
            .await?;
        Ok(())
    }
}
