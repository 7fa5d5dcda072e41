//! Erasing old data.

use std::sync::Arc;
use std::time::Duration;

use super::Scheduler;
use crate::handlers::App;
use crate::lock;
use crate::store::Result;

const INTERVAL: Duration = Duration::from_hours(1);
/// How long a server's data outlives the bot's removal.
const SERVER_RETENTION: Duration = Duration::from_hours(30 * 24);
/// How long an expired challenge is kept, to explain its buttons.
const CHALLENGE_RETENTION: Duration = Duration::from_hours(24);

pub fn start_if_due(scheduler: &Scheduler) {
    let (app, mut next) = (Arc::clone(&scheduler.app), lock(&scheduler.next_housekeeping));
    if app.now() >= *next {
        *next = app.now() + INTERVAL;
        scheduler
            .app
            .tasks
            .spawn(async move { _ = app.tasks.retry("erasing old data", |_| true, || erase(&app)).await });
    }
}

async fn erase(app: &App) -> Result<()> {
    let mut more = true;
    while more && !app.tasks.is_stopping() {
        let mut tx = app.store.write_unsynced().await?;
        tx.drop_challenges(app.now() - CHALLENGE_RETENTION).await?;
        more = tx.purge(app.now() - SERVER_RETENTION).await?;
        tx.commit().await?;
    }
    Ok(())
}
