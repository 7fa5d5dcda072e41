//! Each game's queue of jobs. Its table is `errands`.

use sqlx::{query, query_as, query_scalar};

use super::columns::{from_json, to_json};
use super::{Access, Db, Result, Transaction, Work};
use crate::model::{ChannelId, GameId, Job, JobId, Match, QueuedJob, ServerId};

impl<C: Access> Db<C> {
    /// The game's jobs, in order.
    pub async fn jobs(&mut self, game: GameId) -> Result<Vec<QueuedJob>> {
        let find = query_as::<_, (JobId, i64, String, String)>(
            "SELECT id, revision, task, nonce FROM errands WHERE game_id = ? ORDER BY id",
        );
        let rows = find.bind(game).fetch_all(self.sql()).await?;
        rows.into_iter()
            .map(|(id, revision, job, nonce)| Ok(QueuedJob { id, revision, job: from_json(&job)?, nonce }))
            .collect()
    }

    pub async fn last_job(&mut self) -> Result<JobId> {
        Ok(query_scalar("SELECT coalesce(max(id), 0) FROM errands").fetch_one(self.sql()).await?)
    }

    pub async fn games_with_jobs(&mut self, server: ServerId) -> Result<Vec<(GameId, ChannelId)>> {
        let sql = "SELECT DISTINCT g.id, g.channel_id FROM errands CROSS JOIN games g ON g.id = game_id WHERE g.server_id = ?";
        Ok(query_as(sql).bind(server).fetch_all(self.sql()).await?)
    }
}

impl Transaction {
    pub(super) async fn queue(&mut self, game: &Match, job: &Job) -> Result<()> {
        let insert = query("INSERT INTO errands (game_id, revision, task) VALUES (?, ?, ?)");
        insert.bind(game.id()).bind(game.revision()).bind(to_json(job)).execute(self.sql()).await?;
        self.announce(Work::Jobs(game.id()));
        Ok(())
    }

    /// Queues the game's board again, unless one is on its way.
    pub async fn repost_board(&mut self, game: &Match) -> Result<()> {
        if self.jobs(game.id()).await?.iter().any(|queued| queued.job == Job::PostBoard) {
            self.announce(Work::Jobs(game.id()));
            return Ok(());
        }
        self.queue(game, &Job::PostBoard).await
    }

    pub async fn finish_job(&mut self, job: JobId) -> Result<()> {
        query("DELETE FROM errands WHERE id = ?").bind(job).execute(self.sql()).await?;
        Ok(())
    }
}
