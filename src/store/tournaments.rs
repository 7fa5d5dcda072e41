//! Tournaments, and the titles that they and seasons give.

use sqlx::{Row, query, query_as, query_scalar};

use super::columns::{Columns, damaged, to_json};
use super::members::player;
use super::rows::{clock_columns, terms};
use super::{Access, Db, Result, Transaction, Work};
use crate::model::tournament::{Announcements, Plan, Progress, Tournament};
use crate::model::{Announcement, ChannelId, Home, MemberId, MessageId, Time, TournamentId};

/// Just enough of a tournament to choose it.
pub struct ListedTournament {
    pub id: TournamentId,
    pub number: i64,
    pub name: String,
    pub channel: ChannelId,
    pub is_over: bool,
}

impl<C: Access> Db<C> {
    pub async fn tournament(&mut self, id: TournamentId) -> Result<Option<Tournament>> {
        let find = query("SELECT *, NULL AS start, FALSE AS friendly FROM tournaments WHERE id = ?").bind(id);
        let Some(row) = find.fetch_optional(self.sql()).await? else { return Ok(None) };
        let plan = Plan {
            home: row.try_get("server_id")?,
            channel: row.try_get("channel_id")?,
            parent: row.try_get("parent_id")?,
            organiser: row.try_get("organiser")?,
            name: row.try_get("name")?,
            format: row.word("format")?,
            terms: terms(&row)?,
            schedule: row.json("schedule")?,
        };
        let progress: Progress = row.json("progress")?;
        let members: Vec<_> = progress.entrants.iter().map(|entrant| entrant.member).collect();
        let find = query(
            "SELECT m.id AS entrant, user_id AS entrant_user, name AS entrant_name, preferences AS entrant_preferences
            FROM json_each(?) e CROSS JOIN members m ON m.id = e.value
            LEFT JOIN players ON server_id = ? AND member_id = m.id ORDER BY e.key",
        );
        let rows = find.bind(to_json(&members)).bind(plan.home).fetch_all(self.sql()).await?;
        let players: Vec<_> =
            rows.iter().filter_map(|row| player(row, "entrant").transpose()).collect::<Result<_>>()?;
        if players.len() != members.len()
            || progress.pairings.iter().flat_map(|it| it.seeds()).any(|seed| seed >= players.len())
        {
            return Err(damaged("no such entrant"));
        }
        Ok(Some(Tournament::restore(id, row.try_get("number")?, plan, progress, players)))
    }

    /// Those that are not over, and then the rest, newest first.
    pub async fn tournaments(&mut self, home: Home) -> Result<Vec<ListedTournament>> {
        let sql = "SELECT id, number, name, channel_id, is_over FROM tournaments WHERE server_id = ?
            ORDER BY is_over, id DESC LIMIT 2000";
        let rows = query_as(sql).bind(home).fetch_all(self.sql()).await?;
        Ok(rows
            .into_iter()
            .map(|(id, number, name, channel, is_over)| ListedTournament { id, number, name, channel, is_over })
            .collect())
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
        Ok(query_scalar("SELECT ? - downtime FROM tournaments WHERE id = ?")
            .bind(now)
            .bind(id)
            .fetch_one(self.sql())
            .await?)
    }

    /// The newest first.
    pub async fn titles(&mut self, home: Home, member: MemberId) -> Result<Vec<String>> {
        let sql = "SELECT name FROM titles WHERE member_id = ? AND server_id = ? ORDER BY id DESC";
        Ok(query_scalar(sql).bind(member).bind(home).fetch_all(self.sql()).await?)
    }
}

impl Transaction {
    /// Adds the tournament, and queues its card.
    pub async fn add_tournament(&mut self, plan: Plan, threads: bool, now: Time) -> Result<Tournament> {
        let (clock, increment) = clock_columns(plan.terms);
        let insert = query_as(
            "INSERT INTO tournaments (server_id, channel_id, parent_id, organiser, name, format, size, opening, clock, increment, schedule, progress, number)
            SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, '{}', coalesce(max(number), 0) + 1 FROM tournaments WHERE server_id = ?1
            RETURNING id, number",
        )
        .bind(plan.home)
        .bind(plan.channel)
        .bind(plan.parent)
        .bind(plan.organiser)
        .bind(&plan.name)
        .bind(plan.format.name())
        .bind(format!("{:#}", plan.terms.start.size()))
        .bind(plan.terms.start.opening().name())
        .bind(clock)
        .bind(increment)
        .bind(to_json(&plan.schedule));
        let (id, number) = insert.fetch_one(self.sql()).await?;
        let tournament = Tournament::restore(id, number, plan, Progress { threads, ..Progress::default() }, Vec::new());
        self.save_tournament(&tournament, vec![Announcement::Standings(id)], now).await?;
        Ok(tournament)
    }

    /// Writes all that a transition changed, queues its announcements, and has the tournament looked at again.
    pub async fn save_tournament(
        &mut self,
        tournament: &Tournament,
        announcements: Announcements,
        now: Time,
    ) -> Result<()> {
        let (id, plan) = (tournament.id(), tournament.plan());
        let update = query("UPDATE tournaments SET progress = ?, is_over = ? WHERE id = ?");
        update.bind(to_json(tournament.progress())).bind(tournament.is_over()).bind(id).execute(self.sql()).await?;
        if tournament.is_over() {
            query("DELETE FROM titles WHERE tournament_id = ?").bind(id).execute(self.sql()).await?;
            for champion in tournament.champions() {
                self.add_title(plan.home, champion.member, Some(id), &tournament.title()).await?;
            }
        }
        for announcement in announcements {
            self.queue_announcement(plan.home, plan.channel, announcement, now).await?;
        }
        self.wake_tournament(id).await
    }

    pub(super) async fn wake_tournament(&mut self, id: TournamentId) -> Result<()> {
        self.announce(Work::Tournament(id));
        self.rest_tournament(id, Some(Time::default())).await
    }

    /// Leaves it out of [`due_tournaments`](Self::due_tournaments) until then, or until it changes.
    pub async fn rest_tournament(&mut self, id: TournamentId, until: Option<Time>) -> Result<()> {
        query("UPDATE tournaments SET wake_at = ? WHERE id = ?").bind(until).bind(id).execute(self.sql()).await?;
        Ok(())
    }

    pub async fn set_tournament_message(&mut self, id: TournamentId, message: MessageId) -> Result<()> {
        query("UPDATE tournaments SET message_id = ? WHERE id = ?").bind(message).bind(id).execute(self.sql()).await?;
        Ok(())
    }

    /// A forgotten member gets none.
    pub async fn add_title(
        &mut self,
        home: Home,
        member: MemberId,
        tournament: Option<TournamentId>,
        name: &str,
    ) -> Result<()> {
        let insert = query(
            "INSERT INTO titles (server_id, member_id, tournament_id, name)
            SELECT ?1, ?2, ?3, ?4 FROM players WHERE server_id = ?1 AND member_id = ?2",
        );
        insert.bind(home).bind(member).bind(tournament).bind(name).execute(self.sql()).await?;
        Ok(())
    }
}
