//! The queue of jobs for each place of a game. Its table is `errands`.

use sqlx::{query, query_as, query_scalar};

use super::columns::{from_json, to_json};
use super::{Access, Db, Result, Transaction, Work};
use crate::model::{ChannelId, Home, Job, JobId, Match, PlaceId, QueuedJob, To};

impl<C: Access> Db<C> {
    /// In order.
    pub async fn jobs(&mut self, place: PlaceId) -> Result<Vec<QueuedJob>> {
        let find = query_as::<_, (JobId, i64, String, String)>(
            "SELECT id, revision, task, nonce FROM errands WHERE game_id = ? AND ordinal = ? ORDER BY id",
        );
        let rows = find.bind(place.game).bind(place.ordinal).fetch_all(self.sql()).await?;
        rows.into_iter()
            .map(|(id, revision, job, nonce)| Ok(QueuedJob { id, revision, job: from_json(&job)?, nonce }))
            .collect()
    }

    pub async fn last_job(&mut self) -> Result<JobId> {
        Ok(query_scalar("SELECT coalesce(max(id), 0) FROM errands").fetch_one(self.sql()).await?)
    }

    pub async fn places_with_jobs(&mut self, home: Home) -> Result<Vec<(PlaceId, ChannelId)>> {
        let sql = "SELECT DISTINCT game_id, ordinal, channel_id FROM errands CROSS JOIN places USING (game_id, ordinal) WHERE server_id = ?";
        let rows = query_as(sql).bind(home).fetch_all(self.sql()).await?;
        Ok(rows.into_iter().map(|(game, ordinal, channel)| (PlaceId { game, ordinal }, channel)).collect())
    }
}

impl Transaction {
    pub(super) async fn queue(&mut self, game: &Match, job: &Job, to: To) -> Result<()> {
        for ordinal in game.addressed(to).map(|place| place.ordinal).collect::<Vec<_>>() {
            let insert = query("INSERT INTO errands (game_id, ordinal, revision, task) VALUES (?, ?, ?, ?)");
            insert.bind(game.id()).bind(ordinal).bind(game.revision()).bind(to_json(job)).execute(self.sql()).await?;
            self.announce(Work::Jobs(PlaceId { game: game.id(), ordinal }));
        }
        Ok(())
    }

    /// Queues the game's board here again, unless one is on its way.
    pub async fn repost_board(&mut self, game: &Match) -> Result<()> {
        if self.jobs(game.place_id()).await?.iter().any(|queued| queued.job == Job::PostBoard) {
            self.announce(Work::Jobs(game.place_id()));
            return Ok(());
        }
        self.queue(game, &Job::PostBoard, To::Here).await
    }

    /// Has whatever is still queued for the game tried again.
    pub fn resume_jobs(&mut self, game: &Match) {
        game.places()
            .iter()
            .for_each(|place| self.announce(Work::Jobs(PlaceId { game: game.id(), ordinal: place.ordinal })));
    }

    pub async fn finish_job(&mut self, job: JobId) -> Result<()> {
        query("DELETE FROM errands WHERE id = ?").bind(job).execute(self.sql()).await?;
        Ok(())
    }
}
