//! Queueing the puzzle of the day, once, in the servers that asked for it.

use std::sync::Arc;

use anyhow::Result;

use crate::handlers::App;
use crate::model::{Announcement, Recipe};

pub async fn run(app: Arc<App>) {
    app.tasks
        .retry("the puzzle of the day", |_| true, || queue_all(&app))
        .await;
}

async fn queue_all(app: &App) -> Result<()> {
    while !app.tasks.is_stopping() {
        let mut db = app.store.read().await?;
        let Some(home) = db.server_due_a_puzzle(app.now()).await? else {
            break;
        };
        let day = db.zone(home).await?.day(app.now());
        let known = db.daily_puzzle(day.number).await?;
        drop(db);
        let position = match known {
            Some(position) => position,
            None => {
                app.workers
                    .analyse(move |_| {
                        Recipe::daily(day.number)
                            .generate(day.number.cast_unsigned())
                            .0
                    })
                    .await?
            }
        };
        let mut tx = app.store.write().await?;
        tx.set_daily_puzzle(day.number, position).await?;
        if tx.claim_daily_post(home, day).await?
            && let Some(channel) = tx.settings(home).await?.daily_puzzle
        {
            tx.queue_announcement(
                home,
                channel,
                Announcement::DailyPuzzle(day.number),
                app.now(),
            )
            .await?;
        }
        tx.commit().await?;
    }
    Ok(())
}
