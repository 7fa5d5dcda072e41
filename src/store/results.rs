//! Wins between members, as the standings are made from them.

use sqlx::sqlite::SqliteRow;
use sqlx::{FromRow, Row, query, query_as};

use super::rows::{ratings_column, tally_column};
use super::{Access, Db, Result, Transaction};
use crate::model::meetings::{Earlier, GameResult, Meetings};
use crate::model::{GameId, Home, MemberId, Tally, Time, Win};
use crate::rules::ByColor;

macro_rules! results {
    ($rest:literal) => {
        query_as::<_, GameResult>(concat!(
            "SELECT g.id, dark, light, winner, overruled, ending, ended_at, tally, ratings,
                coalesce(day_ends, (ended_at / 86400000 + 1) * 86400000) AS day_ends, carried_games, carried_forfeits
            FROM games g ",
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
            carried: Earlier {
                games: row.try_get("carried_games")?,
                forfeits: row.try_get("carried_forfeits")?,
            },
            win: Win::from_row(row)?,
            at: row.try_get("ended_at")?,
            day_ends: row.try_get("day_ends")?,
            tally: Tally::from_row(row)?,
        })
    }
}

impl<C: Access> Db<C> {
    /// The counted games that the two have played since `since`.
    pub async fn meetings(
        &mut self,
        home: Home,
        members: ByColor<MemberId>,
        since: Time,
    ) -> Result<Meetings> {
        let find = results!(
            "INDEXED BY games_by_dark WHERE dark IN (?1, ?2) AND server_id = ?3 AND ended_at >= ?4 AND light IN (?1, ?2) AND tally = 'counted'"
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

    /// The two's counted games of this day that one of them played before being forgotten.
    pub async fn carried_meetings(
        &mut self,
        home: Home,
        members: ByColor<MemberId>,
        now: Time,
    ) -> Result<Earlier> {
        let sql = "WITH selves (id, member) AS (
                VALUES (?1, ?1), (?2, ?2) UNION SELECT member_id, returned_as FROM former_members WHERE returned_as IN (?1, ?2))
            SELECT count(*), count(*) FILTER (WHERE ending NOT IN ('last_jump', 'over_the_board'))
            FROM selves d CROSS JOIN selves l CROSS JOIN games INDEXED BY games_by_dark ON dark = d.id AND light = l.id
            WHERE d.member != l.member AND (d.id != d.member OR l.id != l.member)
                AND server_id = ?3 AND day_ends > ?4 AND tally = 'counted'";
        let count = query_as(sql)
            .bind(members.dark)
            .bind(members.light)
            .bind(home)
            .bind(now);
        let (games, forfeits) = count.fetch_one(self.sql()).await?;
        Ok(Earlier { games, forfeits })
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
    /// What a recount needs in order to apply the daily limits as they were applied.
    pub async fn set_limits(
        &mut self,
        game: GameId,
        day_ends: Time,
        carried: Earlier,
    ) -> Result<()> {
        query(
            "UPDATE games SET day_ends = ?, carried_games = ?, carried_forfeits = ? WHERE id = ?",
        )
        .bind(day_ends)
        .bind(carried.games)
        .bind(carried.forfeits)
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
