//! The one queue of work that is owed, for games' places and for channels.

use sqlx::sqlite::SqliteRow;
use sqlx::{FromRow, Row, query, query_as, query_scalar};

use super::columns::{Columns, to_json};
use super::statements::insert;
use super::{Access, Db, Result, Transaction, Work};
use crate::model::{
    Announcement, ChannelId, ChannelTask, GameTask, Home, Job, JobId, Jobs, Lane, Match, PlaceId,
    Queued, ReportId, Task, Time, To,
};

/// The `channel_id` of the operator's lane. Their real channel is opened at each delivery.
const OPERATOR: ChannelId = ChannelId(0);

impl FromRow<'_, SqliteRow> for Queued {
    fn from_row(row: &SqliteRow) -> sqlx::Result<Self> {
        let task = match row.try_get("channel_id")? {
            Some(OPERATOR) => Task::AbuseReport(row.json("task")?),
            Some(channel) => Task::Channel(ChannelTask {
                home: row.try_get("server_id")?,
                channel,
                announcement: row.json("task")?,
                queued_at: row.try_get("queued_at")?,
            }),
            None => Task::Game(GameTask {
                place: PlaceId::from_row(row)?,
                revision: row.try_get("revision")?,
                job: row.json("task")?,
            }),
        };
        Ok(Self {
            id: row.try_get("id")?,
            task,
            nonce: row.try_get("nonce")?,
            refused_at: row.try_get("refused_at")?,
        })
    }
}

impl<C: Access> Db<C> {
    /// The first that is not waiting for a later try.
    pub async fn next_job(&mut self, lane: Lane, now: Time) -> Result<Option<Queued>> {
        let in_channel = "SELECT * FROM jobs WHERE channel_id = ? AND coalesce(retry_at <= ?, TRUE) ORDER BY id LIMIT 1";
        let find = match lane {
            Lane::Place(place) => query_as(
                "SELECT * FROM jobs WHERE game_id = ? AND ordinal = +? AND coalesce(retry_at <= ?, TRUE) ORDER BY id LIMIT 1",
            )
            .bind(place.game)
            .bind(place.ordinal),
            Lane::Channel(channel) => query_as(in_channel).bind(channel),
Lane::Operator => query_as(in_channel).bind(OPERATOR),
        };
        Ok(find.bind(now).fetch_optional(self.sql()).await?)
    }

    pub async fn jobs(&mut self, place: PlaceId) -> Result<Vec<Job>> {
        let find = query("SELECT task FROM jobs WHERE game_id = ? AND ordinal = +?")
            .bind(place.game)
            .bind(place.ordinal);
        Ok(find
            .try_map(|row: SqliteRow| row.json("task"))
            .fetch_all(self.sql())
            .await?)
    }

    pub async fn last_job(&mut self) -> Result<JobId> {
        Ok(query_scalar("SELECT coalesce(max(id), 0) FROM jobs")
            .fetch_one(self.sql())
            .await?)
    }

    /// The lanes of `home` that are owed something, each with its channel.
    pub async fn busy_lanes(&mut self, home: Home) -> Result<Vec<(Lane, ChannelId)>> {
        let sql = "SELECT DISTINCT game_id, ordinal, coalesce(j.channel_id, p.channel_id) AS channel_id
                   FROM jobs j LEFT JOIN places p USING (game_id, ordinal) WHERE coalesce(j.server_id, p.server_id) = ?";
        let read = |row: SqliteRow| Ok((Lane::from_row(&row)?, row.try_get("channel_id")?));
        Ok(query(sql)
            .bind(home)
            .try_map(read)
            .fetch_all(self.sql())
            .await?)
    }

    pub async fn lanes_due_a_retry(&mut self, now: Time) -> Result<Vec<Lane>> {
        let sql = "SELECT DISTINCT game_id, ordinal, channel_id FROM jobs WHERE retry_at <= ?";
        Ok(query_as(sql).bind(now).fetch_all(self.sql()).await?)
    }
}

impl FromRow<'_, SqliteRow> for Lane {
    fn from_row(row: &SqliteRow) -> sqlx::Result<Self> {
        if row.try_get::<Option<i64>, _>("game_id")?.is_some() {
            return Ok(Self::Place(PlaceId::from_row(row)?));
        }
        Ok(match row.try_get("channel_id")? {
            OPERATOR => Self::Operator,
            channel => Self::Channel(channel),
        })
    }
}

impl Transaction {
    pub async fn queue(&mut self, game: &Match, jobs: Jobs) -> Result<()> {
        for (job, to) in jobs.0 {
            let (side, if_shared) = match to {
                To::Everywhere => (None, true),
                To::Side(color) => (Some(color.name()), true),
                To::Apart(color) => (Some(color.name()), false),
            };
            let insert = query_as(
                "INSERT INTO jobs (game_id, ordinal, revision, task) SELECT game_id, ordinal, ?, ? FROM places
                 WHERE game_id = ? AND NOT is_vacated AND coalesce(side = ?, ?) RETURNING game_id, ordinal",
            );
            let insert = insert
                .bind(game.revision())
                .bind(to_json(&job))
                .bind(game.id())
                .bind(side)
                .bind(if_shared);
            for place in insert.fetch_all(self.sql()).await? {
                self.announce(Work::Jobs(Lane::Place(place)));
            }
        }
        Ok(())
    }

    pub async fn queue_announcement(
        &mut self,
        home: Home,
        channel: ChannelId,
        announcement: Announcement,
        now: Time,
    ) -> Result<()> {
        let task = to_json(&announcement);
        if let Announcement::Refresh(_) | Announcement::RoleRefused = announcement {
            // One is enough for many changes. The first in the lane may be under way, so it stays.
            let sql = "DELETE FROM jobs WHERE task = ?1 AND channel_id = ?2 AND id > (SELECT min(id) FROM jobs WHERE channel_id = ?2)";
            query(sql)
                .bind(&task)
                .bind(channel)
                .execute(self.sql())
                .await?;
        }
        let insert = insert!("INSERT INTO jobs", { server_id: home, channel_id: channel, task: task, queued_at: now });
        insert.execute(self.sql()).await?;
        self.announce(Work::Jobs(Lane::Channel(channel)));
        Ok(())
    }

    pub async fn queue_report(&mut self, report: ReportId, now: Time) -> Result<()> {
        let insert = insert!("INSERT INTO jobs", { channel_id: OPERATOR, task: to_json(&report), queued_at: now });
        insert.execute(self.sql()).await?;
        self.announce(Work::Jobs(Lane::Operator));
        Ok(())
    }

    /// Has whatever is still queued in the lane tried again.
    pub fn resume(&mut self, lane: Lane) {
        self.announce(Work::Jobs(lane));
    }

    pub async fn defer_job(&mut self, job: JobId, refused_at: Time, until: Time) -> Result<()> {
        let update = query("UPDATE jobs SET refused_at = ?, retry_at = ? WHERE id = ?");
        update
            .bind(refused_at)
            .bind(until)
            .bind(job)
            .execute(self.sql())
            .await?;
        Ok(())
    }

    pub async fn finish_job(&mut self, job: JobId) -> Result<()> {
        query("DELETE FROM jobs WHERE id = ?")
            .bind(job)
            .execute(self.sql())
            .await?;
        Ok(())
    }
}
