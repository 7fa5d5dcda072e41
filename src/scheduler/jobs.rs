//! Running a game's queue: the outbox makes the posts, and the computer's moves are made here.

use std::sync::Arc;

use crate::engine::Level;
use crate::handlers::{self, App};
use crate::model::{GameId, PlaceId, QueuedJob};
use crate::store::Result;

pub async fn run(app: Arc<App>, place: PlaceId) {
    while let Some(queued) = app.outbox.deliver(place).await
        && !app.tasks.is_stopping()
    {
        app.tasks.retry("the computer's move", |_| true, || computer_move(&app, place.game, &queued)).await;
    }
}

/// Makes the computer's move, unless the game changed while it thought.
async fn computer_move(app: &App, id: GameId, queued: &QueuedJob) -> Result<()> {
    let Some(game) = app.store.read().await?.game(id).await? else { return Ok(()) };
    let (position, level, seed) = (*game.position(), game.level().unwrap_or(Level::ALL[0]), app.seed());
    let thinking = app.workers.think(move |time| level.choose(&position, time, seed));
    let Some(choice) = app.tasks.unless_stopped(thinking).await else { return Ok(()) };
    let choice = choice.ok().flatten().or_else(|| position.legal_moves().first().copied());

    let mut tx = app.store.write().await?;
    tx.finish_job(queued.id).await?;
    // Whatever was typed before this moment was typed in the computer's turn.
    if let Some(mut game) = tx.game(id).await?.filter(|game| game.revision() == queued.revision)
        && let Some(Ok(next)) = choice.map(|play| game.play(play, app.latest_request(), app.now()))
    {
        handlers::save(&mut tx, &mut game, next, app.now()).await?;
    }
    tx.commit().await
}
