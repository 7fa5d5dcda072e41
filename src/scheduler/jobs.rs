//! Working through one lane of the queue. The outbox makes the posts, and the computer's moves are made here.

use std::sync::Arc;

use super::reports;
use crate::engine::Level;
use crate::handlers::{self, App, fair_play};
use crate::model::{GameTask, Job, JobId, Lane, Notice, Task};
use crate::store::Result;

pub async fn run(app: Arc<App>, lane: Lane) {
    let next = || async { app.store.read().await?.next_job(lane, app.now()).await };
    while !app.tasks.is_stopping()
        && let Some(Some(queued)) = app.tasks.retry("reading the queue", |_| true, next).await
    {
        if let Task::Game(
            task @ GameTask {
                job: Job::ComputerMove,
                ..
            },
        ) = &queued.task
        {
            app.tasks
                .retry(
                    "the computer's move",
                    |_| true,
                    || computer_move(&app, queued.id, task),
                )
                .await;
        } else if let Some(report) = app.outbox.deliver(&queued).await {
            app.tasks
                .retry(
                    "recording a post",
                    |_| true,
                    || reports::record(&app, &queued, &report),
                )
                .await;
        }
    }
}

/// Makes the computer's move, unless the game changed while it thought.
async fn computer_move(app: &App, job: JobId, task: &GameTask) -> Result<()> {
    let pov = app.store.read().await?.game_at(task.place).await?;
    let mut choice = None;
    if let Some(pov) = pov.filter(|pov| pov.revision() == task.revision) {
        let position = *pov.position();
        let level = pov.level().unwrap_or(Level::ALL[0]);
        let seed = app.seed();
        let thinking = app
            .workers
            .think(move |time| level.choose(&position, time, seed));
        let Some(thought) = app.tasks.unless_stopped(thinking).await else {
            return Ok(());
        };
        choice = thought
            .ok()
            .flatten()
            .or_else(|| position.legal_moves().first().copied());
        app.workers.pace().await;
    }

    let mut tx = app.store.write().await?;
    tx.finish_job(job).await?;
    // Whatever was typed before this moment was typed in the computer's turn.
    if let Some(mut pov) = tx
        .game_at(task.place)
        .await?
        .filter(|pov| pov.revision() == task.revision)
    {
        let user = pov.players().find_map(|player| player.user);
        if let Some(user) = user
            && fair_play::follows_own_game(&mut tx, user, &pov).await?
        {
            let jobs = pov.set_aside().and(pov.here(Notice::FollowsOwnGame));
            handlers::save(&mut tx, &mut pov, jobs, app.now()).await?;
        } else if let Some(Ok(next)) =
            choice.map(|play| pov.play(play, app.latest_request(), app.now()))
        {
            handlers::save(&mut tx, &mut pov, next, app.now()).await?;
        }
    }
    tx.commit().await
}
