//! Ending the seeks that have expired, and pairing those whose members have become free.

use std::sync::Arc;

use crate::handlers::{App, pairing};
use crate::model::{Notice, To};
use crate::store::Result;

pub async fn run(app: Arc<App>) {
    while !app.tasks.is_stopping()
        && app
            .tasks
            .retry("pairing seeks", |_| true, || step(&app))
            .await
            == Some(true)
    {}
}

/// Returns whether a seek was due.
async fn step(app: &App) -> Result<bool> {
    let mut tx = app.store.write().await?;
    let now = app.now();
    let Some(id) = tx.due_seek(now).await? else {
        return Ok(false);
    };
    match tx.seek(id).await? {
        Some(seek) if now < seek.expires_at => {
            let paired = pairing::pair(app, &mut tx, &seek, app.latest_request()).await?;
            // A board of one's own says that its game has begun, and a shared one does not.
            if let Some((game, _)) = paired.filter(|(game, _)| !game.place.is_apart()) {
                tx.queue(&game, Notice::Paired.to(To::Everywhere)).await?;
            }
        }
        _ => tx.drop_seek(id).await?,
    }
    tx.commit().await?;
    Ok(true)
}
