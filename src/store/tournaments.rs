//! Tournaments.

use std::collections::HashMap;

use sqlx::sqlite::SqliteRow;
use sqlx::{FromRow, Row, query, query_as, query_scalar};

use super::columns::{Columns, damaged, to_json};
use super::members::player;
use super::rows::TermsRow;
use super::statements::{insert, update};
use super::{Access, Db, Result, Transaction, Work};
use crate::model::tournament::{Games, Plan, Progress, Stage, Tournament, TournamentGame};
use crate::model::{ChannelId, Ending, GameId, Home, MessageId, Terms, Time, TournamentId};

/// Just enough of a tournament to choose it.
#[derive(Clone, Debug)]
pub struct ListedTournament {
    pub id: TournamentId,
    pub number: i64,
    pub name: String,
    pub channel: ChannelId,
    pub stage: Stage,
    pub edition: u32,
    /// When it did, or else when it will.
    pub starts_at: Time,
    /// When it ended, or failing that `starts_at`.
    pub last_active: Time,
}

impl ListedTournament {
    pub const fn is_over(&self) -> bool {
        !matches!(self.stage, Stage::Open | Stage::Running)
    }
}

impl FromRow<'_, SqliteRow> for ListedTournament {
    fn from_row(row: &SqliteRow) -> sqlx::Result<Self> {
        Ok(Self {
            id: row.try_get("id")?,
            number: row.try_get("number")?,
            name: row.try_get("name")?,
            channel: row.try_get("channel_id")?,
            stage: row.word("stage")?,
            edition: row.try_get("edition")?,
            starts_at: row.try_get("starts_at")?,
            last_active: row.try_get("last_active")?,
        })
    }
}

impl<C: Access> Db<C> {
    pub async fn tournament(&mut self, id: TournamentId) -> Result<Option<Tournament>> {
        let find =
            query("SELECT *, NULL AS start, FALSE AS friendly FROM tournaments WHERE id = ?")
                .bind(id);
        let Some(row) = find.fetch_optional(self.sql()).await? else {
            return Ok(None);
        };
        let plan = Plan {
            home: row.try_get("server_id")?,
            channel: row.try_get("channel_id")?,
            parent: row.try_get("parent_id")?,
            organiser: row.try_get("organiser")?,
            name: row.try_get("name")?,
            format: row.word("format")?,
            terms: Terms::from_row(&row)?,
            schedule: row.json("schedule")?,
            rounds: row.try_get::<Option<u16>, _>("rounds")?.map(usize::from),
            over_the_board: row.try_get("over_the_board")?,
        };
        let progress: Progress = row.json("progress")?;
        let members: Vec<_> = progress
            .entrants
            .iter()
            .map(|entrant| entrant.member)
            .collect();
        let find = query(
            "SELECT m.id AS entrant, user_id AS entrant_user, name AS entrant_name, preferences AS entrant_preferences, username
            FROM json_each(?) e CROSS JOIN members m ON m.id = e.value
            LEFT JOIN players ON server_id = ? AND member_id = m.id ORDER BY e.key",
        );
        let rows = find
            .bind(to_json(&members))
            .bind(plan.home)
            .fetch_all(self.sql())
            .await?;
        let players: Vec<_> = rows
            .iter()
            .filter_map(|row| player(row, "entrant").transpose())
            .collect::<sqlx::Result<_>>()?;
        if players.len() != members.len()
            || progress
                .pairings
                .iter()
                .flat_map(|it| it.seeds())
                .any(|seed| seed >= players.len())
        {
            return Err(damaged("no such entrant").into());
        }
        let mut usernames = HashMap::new();
        for row in &rows {
            if let Some(username) = row.try_get("username")? {
                usernames.insert(row.try_get("entrant")?, username);
            }
        }
        let games = self.tournament_games(id).await?;
        Ok(Some(Tournament::restore(
            id,
            row.try_get("number")?,
            plan,
            progress,
            players,
            games,
            usernames,
        )))
    }

    async fn tournament_games(&mut self, id: TournamentId) -> Result<Games> {
        let sql =
            "SELECT id, coalesce(round, 0) AS round, dark, light, moves != '' AS has_moves, ending, winner, overruled, tally, NULL AS ratings FROM games
                   WHERE tournament_id = ? ORDER BY id";
        let read = |row: SqliteRow| {
            let has_ended = row.try_get::<Option<&str>, _>("ending")?.is_some();
            let ending = has_ended.then(|| Ending::from_row(&row)).transpose()?;
            Ok((
                (
                    row.try_get::<u16, _>("round")?.into(),
                    [row.try_get("dark")?, row.try_get("light")?],
                ),
                TournamentGame {
                    id: row.try_get("id")?,
                    has_moves: row.try_get("has_moves")?,
                    ending,
                },
            ))
        };
        Ok(query(sql)
            .bind(id)
            .try_map(read)
            .fetch_all(self.sql())
            .await?
            .into_iter()
            .collect())
    }

    /// Those that are not over, and then the rest, newest first.
    pub async fn tournaments(&mut self, home: Home) -> Result<Vec<ListedTournament>> {
        let sql =
            "SELECT id, number, name, channel_id, progress ->> 'stage' AS stage, schedule ->> 'edition' AS edition,
                coalesce(progress ->> 'started_at', schedule ->> 'starts_at') AS starts_at,
                coalesce(progress ->> 'ended_at', progress ->> 'started_at', schedule ->> 'starts_at') AS last_active
            FROM tournaments WHERE server_id = ?
            ORDER BY is_over, id DESC LIMIT 2000";
        Ok(query_as(sql).bind(home).fetch_all(self.sql()).await?)
    }

    pub async fn due_tournaments(&mut self, now: Time) -> Result<Vec<TournamentId>> {
        let sql = "SELECT t.id FROM tournaments t CROSS JOIN servers s ON s.id = server_id WHERE wake_at <= ? AND removed_at IS NULL";
        Ok(query_scalar(sql).bind(now).fetch_all(self.sql()).await?)
    }

    pub async fn tournament_message(&mut self, id: TournamentId) -> Result<Option<MessageId>> {
        let find = query_scalar("SELECT message_id FROM tournaments WHERE id = ?").bind(id);
        Ok(find.fetch_optional(self.sql()).await?.flatten())
    }

    /// `now`, on a clock that has stood still whenever the bot was away.
    pub async fn tournament_uptime(&mut self, id: TournamentId, now: Time) -> Result<Time> {
        Ok(
            query_scalar("SELECT ? - downtime FROM tournaments WHERE id = ?")
                .bind(now)
                .bind(id)
                .fetch_one(self.sql())
                .await?,
        )
    }
}

impl Transaction {
    pub async fn add_tournament(&mut self, plan: Plan, progress: Progress) -> Result<Tournament> {
        let next = query_scalar(
            "SELECT coalesce(max(number), 0) + 1 FROM tournaments WHERE server_id = ?",
        );
        let number: i64 = next.bind(plan.home).fetch_one(self.sql()).await?;
        let terms = TermsRow::from(plan.terms);
        let insert = insert!("INSERT INTO tournaments", {
            server_id: plan.home,
            number: number,
            channel_id: plan.channel,
            parent_id: plan.parent,
            organiser: plan.organiser,
            name: &plan.name,
            format: plan.format.name(),
            size: terms.size,
            opening: terms.opening,
            clock: terms.clock,
            increment: terms.increment,
            schedule: to_json(&plan.schedule),
            rounds: plan.rounds.map(|rounds| rounds as i64),
            over_the_board: plan.over_the_board,
            progress: to_json(&progress),
        });
        let id = TournamentId(insert.execute(self.sql()).await?.last_insert_rowid());
        Ok(Tournament::restore(
            id,
            number,
            plan,
            progress,
            Vec::new(),
            Games::new(),
            HashMap::new(),
        ))
    }

    pub async fn save_tournament(&mut self, tournament: &Tournament) -> Result<()> {
        let plan = tournament.plan();
        let update = update!("tournaments", {
            name: &plan.name,
            schedule: to_json(&plan.schedule),
            rounds: plan.rounds.map(|rounds| rounds as i64),
            progress: to_json(tournament.progress()),
            is_over: tournament.is_over(),
        }, "id = ?");
        update.bind(tournament.id()).execute(self.sql()).await?;
        Ok(())
    }

    pub async fn set_round(&mut self, game: GameId, round: usize) -> Result<()> {
        query("UPDATE games SET round = ? WHERE id = ?")
            .bind(round as i64)
            .bind(game)
            .execute(self.sql())
            .await?;
        Ok(())
    }

    /// To the unfinished tournaments of one home, or of all.
    pub async fn add_downtime(&mut self, home: Option<Home>, from: Time, to: Time) -> Result<()> {
        let sql = "UPDATE tournaments SET downtime = downtime + ? WHERE NOT is_over AND coalesce(server_id = ?, TRUE)";
        query(sql)
            .bind(to.0 - from.0)
            .bind(home)
            .execute(self.sql())
            .await?;
        Ok(())
    }

    /// Has its next step taken.
    pub async fn wake_tournament(&mut self, id: TournamentId) -> Result<()> {
        self.announce(Work::Tournament(id));
        self.rest_tournament(id, Some(Time::default())).await
    }

    /// Leaves it out of [`due_tournaments`](Self::due_tournaments) until then, or until it changes.
    pub async fn rest_tournament(&mut self, id: TournamentId, until: Option<Time>) -> Result<()> {
        query("UPDATE tournaments SET wake_at = ? WHERE id = ?")
            .bind(until)
            .bind(id)
            .execute(self.sql())
            .await?;
        Ok(())
    }

    pub async fn set_tournament_message(
        &mut self,
        id: TournamentId,
        message: MessageId,
    ) -> Result<()> {
        query("UPDATE tournaments SET message_id = ? WHERE id = ?")
            .bind(message)
            .bind(id)
            .execute(self.sql())
            .await?;
        Ok(())
    }
}
