//! Standings, kept up as results are written so that a leaderboard never reads games.

use std::collections::HashMap;
use std::time::Duration;

use skillratings::glicko2::Glicko2Rating;
use sqlx::sqlite::SqliteRow;
use sqlx::{AssertSqlSafe, FromRow, Row, query, query_as, query_scalar};

use super::columns::home_column;
use super::{Access, Db, Result, Transaction, Work};
use crate::model::{
    Aftermath, BoardSetting, Calendar, Ending, HeadToHead, Home, MemberId, Pov, Ranked, Ranking,
    Rating, Standing, Tally, Time,
};
use crate::rules::{ByColor, Color};

/// Whose standings, and the server that looks at them. That one's hidden members are left out,
/// and so are those whom the operator has banned from the global standings.
#[derive(Clone, Copy)]
pub struct Scope {
    pub home: Home,
    pub viewer: Home,
}

impl Scope {
    pub const fn of(home: Home) -> Self {
        Self { home, viewer: home }
    }

    /// The rows of server ?1 for period ?2.
    fn shown(self) -> String {
        let hidden = format!(
            "SELECT member_id FROM sanctions WHERE server_id = {} AND kind = 'hidden' OR server_id = 0 AND ?1 = 0",
            home_column(self.viewer)
        );
        format!("standings WHERE server_id = ?1 AND period = ?2 AND member_id NOT IN ({hidden})")
    }
}

impl FromRow<'_, SqliteRow> for Standing {
    fn from_row(row: &SqliteRow) -> sqlx::Result<Self> {
        let rating = Glicko2Rating {
            rating: row.try_get("rating")?,
            deviation: row.try_get("deviation")?,
            volatility: row.try_get("volatility")?,
        };
        let wins = row.try_get("wins")?;
        let losses = row.try_get("losses")?;
        Ok(Self {
            wins,
            losses,
            rating,
            streak: row.try_get("streak")?,
            played_at: row.try_get("played_at")?,
        })
    }
}

impl<C: Access> Db<C> {
    pub async fn standing(
        &mut self,
        home: Home,
        period: &str,
        member: MemberId,
    ) -> Result<Option<Standing>> {
        let find = query_as(
            "SELECT * FROM standings WHERE server_id = ? AND period = ? AND member_id = ?",
        );
        Ok(find
            .bind(home)
            .bind(period)
            .bind(member)
            .fetch_optional(self.sql())
            .await?)
    }

    /// `None` for a newcomer, and for a member whom the viewer hides.
    pub async fn rating(
        &mut self,
        scope: Scope,
        member: MemberId,
        now: Time,
    ) -> Result<Option<Rating>> {
        let sql = "SELECT * FROM standings WHERE server_id = ?1 AND period = ?2 AND member_id = ?3
            AND NOT EXISTS (SELECT 1 FROM sanctions WHERE member_id = ?3 AND server_id = ?4 AND kind = 'hidden')";
        let find = query_as(sql)
            .bind(scope.home)
            .bind(Calendar::ALL_TIME)
            .bind(member)
            .bind(scope.viewer);
        let standing: Option<Standing> = find.fetch_optional(self.sql()).await?;
        Ok(standing.map(|standing| standing.shown_rating(now)))
    }

    /// Of a running game between members, where it counts.
    pub async fn ratings(&mut self, pov: &Pov, now: Time) -> Result<ByColor<Option<Rating>>> {
        let mut ratings = ByColor::default();
        if let Some(members) = pov.members().filter(|_| pov.is_running()) {
            let scope = Scope {
                home: pov.home(),
                viewer: pov.place.venue.home,
            };
            for color in Color::BOTH {
                ratings[color] = self.rating(scope, members[color], now).await?;
            }
        }
        Ok(ratings)
    }

    pub async fn board_setting(&mut self, pov: &Pov, now: Time) -> Result<BoardSetting> {
        Ok(BoardSetting {
            ratings: self.ratings(pov, now).await?,
            aftermath: self.aftermath(pov, now).await?,
            has_other_games: self.has_other_games(pov).await?,
        })
    }

    /// `None` unless the game is over and has counted.
    async fn aftermath(&mut self, pov: &Pov, now: Time) -> Result<Option<Aftermath>> {
        let Some(Ending::Won(win, Tally::Counted { .. })) = pov.ending() else {
            return Ok(None);
        };
        let Some(members) = pov.members() else {
            return Ok(None);
        };
        let home = pov.home();
        let winner = members[win.winner];
        let scope = Scope {
            home,
            viewer: pov.place.venue.home,
        };
        let place = self
            .rank(scope, Calendar::ALL_TIME, Ranking::Wins, winner)
            .await?;
        let mut is_provisional = ByColor::default();
        for color in Color::BOTH {
            let standing = self
                .standing(home, Calendar::ALL_TIME, members[color])
                .await?;
            is_provisional[color] = standing.is_some_and(|standing| standing.is_provisional(now));
        }
        Ok(Some(Aftermath {
            score: self
                .head_to_head(winner, members[!win.winner], home)
                .await?,
            place: place.map(|(place, standing)| (place, standing.wins)),
            is_provisional,
        }))
    }

    /// All of a member's wins and losses on servers' own leaderboards.
    pub async fn record_in_servers(&mut self, member: MemberId) -> Result<HeadToHead> {
        let sql = "SELECT coalesce(sum(wins), 0), coalesce(sum(losses), 0) FROM players CROSS JOIN standings USING (server_id, member_id)
            WHERE member_id = ? AND server_id > 0 AND period = ?";
        let (wins, losses) = query_as(sql)
            .bind(member)
            .bind(Calendar::ALL_TIME)
            .fetch_one(self.sql())
            .await?;
        Ok(HeadToHead { wins, losses })
    }

    pub async fn ranked_count(&mut self, scope: Scope, period: &str) -> Result<u32> {
        let shown = scope.shown();
        let count = query_scalar(AssertSqlSafe(format!("SELECT count(*) FROM {shown}")));
        Ok(count
            .bind(scope.home)
            .bind(period)
            .fetch_one(self.sql())
            .await?)
    }

    pub async fn ranked(
        &mut self,
        scope: Scope,
        period: &str,
        by: Ranking,
        skip: u32,
        most: u32,
        now: Time,
    ) -> Result<Vec<Ranked>> {
        let shown = scope.shown();
        let order = match by {
            Ranking::Wins => "wins DESC, losses, member_id",
            Ranking::Rating => "provisional, rating DESC, member_id",
        };
        // The inner query pages through the index alone, which is what keeps late pages quick.
        let sql = format!(
            "SELECT standings.*, name FROM (SELECT server_id, period, member_id FROM {shown} ORDER BY {order} LIMIT ?3 OFFSET ?4)
            CROSS JOIN standings USING (server_id, period, member_id) CROSS JOIN players USING (server_id, member_id) ORDER BY {order}"
        );
        let rows = query(AssertSqlSafe(sql))
            .bind(scope.home)
            .bind(period)
            .bind(most)
            .bind(skip)
            .fetch_all(self.sql())
            .await?;
        let mut ranked: Vec<Ranked> = Vec::new();
        for (position, row) in (skip + 1..).zip(&rows) {
            let standing = Standing::from_row(row)?;
            let member = row.try_get("member_id")?;
            let place = match ranked.last() {
                Some(above) if above.standing.ties_with(&standing, by, now) => above.place,
                None if skip > 0 => self
                    .rank(scope, period, by, member)
                    .await?
                    .map_or(position, |(place, _)| place),
                _ => position,
            };
            ranked.push(Ranked {
                place,
                member,
                name: row.try_get("name")?,
                standing,
            });
        }
        Ok(ranked)
    }

    /// The member's place, counting from 1 and shared by ties, unless they are hidden or have not played.
    pub async fn rank(
        &mut self,
        scope: Scope,
        period: &str,
        by: Ranking,
        member: MemberId,
    ) -> Result<Option<(u32, Standing)>> {
        let shown = scope.shown();
        let find = query(AssertSqlSafe(format!(
            "SELECT * FROM {shown} AND member_id = ?3"
        )));
        let Some(row) = find
            .bind(scope.home)
            .bind(period)
            .bind(member)
            .fetch_optional(self.sql())
            .await?
        else {
            return Ok(None);
        };
        let own = Standing::from_row(&row)?;
        let (ahead, first, second) = match by {
            Ranking::Wins => (
                "wins >= ?3 AND (-wins, losses) < (-?3, ?4)",
                own.wins,
                own.losses.into(),
            ),
            Ranking::Rating => (
                "provisional <= ?3 AND (provisional, -rating) <= (?3, -?4)",
                row.try_get("provisional")?,
                own.rating.rating.round() + 0.5,
            ),
        };
        let count = query_scalar(AssertSqlSafe(format!(
            "SELECT count(*) + 1 FROM {shown} AND {ahead}"
        )));
        Ok(Some((
            count
                .bind(scope.home)
                .bind(period)
                .bind(first)
                .bind(second)
                .fetch_one(self.sql())
                .await?,
            own,
        )))
    }

    pub async fn servers_to_recount(&mut self) -> Result<Vec<Home>> {
        Ok(query_scalar("SELECT id FROM servers WHERE recount")
            .fetch_all(self.sql())
            .await?)
    }

    /// A number that changes whenever the server's results do.
    pub async fn results_version(&mut self, home: Home) -> Result<Option<i64>> {
        Ok(query_scalar("SELECT results FROM servers WHERE id = ?")
            .bind(home)
            .fetch_optional(self.sql())
            .await?)
    }

    pub async fn periods(&mut self, home: Home) -> Result<Vec<String>> {
        Ok(
            query_scalar("SELECT DISTINCT period FROM standings WHERE server_id = ?")
                .bind(home)
                .fetch_all(self.sql())
                .await?,
        )
    }

    pub async fn standings_in(
        &mut self,
        home: Home,
        period: &str,
    ) -> Result<HashMap<MemberId, Standing>> {
        let find = query("SELECT * FROM standings WHERE server_id = ? AND period = ?")
            .bind(home)
            .bind(period);
        find.fetch_all(self.sql())
            .await?
            .iter()
            .map(|row| Ok((row.try_get("member_id")?, Standing::from_row(row)?)))
            .collect()
    }
}

impl Transaction {
    /// Writes or, with `None`, removes a standing. A forgotten member never gets one back.
    pub async fn set_standing(
        &mut self,
        home: Home,
        period: &str,
        member: MemberId,
        standing: Option<Standing>,
        now: Time,
    ) -> Result<()> {
        let keyed = |sql: &'static str| query(sql).bind(home).bind(period).bind(member);
        let statement = match standing {
            None => keyed("DELETE FROM standings WHERE server_id = ? AND period = ? AND member_id = ?"),
            Some(standing) => keyed(
                "REPLACE INTO standings (server_id, period, member_id, wins, losses, rating, deviation, volatility, provisional, streak, played_at)
                SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11 FROM players WHERE server_id = ?1 AND member_id = ?3",
            )
            .bind(standing.wins)
            .bind(standing.losses)
            .bind(standing.rating.rating)
            .bind(standing.rating.deviation)
            .bind(standing.rating.volatility)
            .bind(standing.is_provisional(now))
            .bind(standing.streak)
            .bind(standing.played_at),
        };
        statement.execute(self.sql()).await?;
        Ok(())
    }

    /// Marks the ratings that have become provisional through absence.
    pub async fn mark_absent(&mut self, now: Time) -> Result<()> {
        let find = query("SELECT * FROM standings WHERE NOT provisional AND played_at < ?");
        for row in find
            .bind(now - Duration::from_hours(6 * 24))
            .fetch_all(self.sql())
            .await?
        {
            let standing = Standing::from_row(&row)?;
            if standing.is_provisional(now) {
                let home = row.try_get("server_id")?;
                let member = row.try_get("member_id")?;
                self.set_standing(home, row.try_get("period")?, member, Some(standing), now)
                    .await?;
            }
        }
        Ok(())
    }

    /// Makes a recount that is under way start again.
    pub async fn note_new_result(&mut self, home: Home) -> Result<()> {
        query("UPDATE servers SET results = results + 1 WHERE id = ?")
            .bind(home)
            .execute(self.sql())
            .await?;
        Ok(())
    }

    /// Asks for the server's standings to be rebuilt from its games.
    pub async fn queue_recount(&mut self, home: Home) -> Result<()> {
        let update = query("UPDATE servers SET results = results + 1, recount = TRUE WHERE id = ?");
        update.bind(home).execute(self.sql()).await?;
        self.announce(Work::Recount);
        Ok(())
    }

    pub async fn finish_recount(&mut self, home: Home) -> Result<()> {
        query("UPDATE servers SET recount = FALSE WHERE id = ?")
            .bind(home)
            .execute(self.sql())
            .await?;
        Ok(())
    }
}
