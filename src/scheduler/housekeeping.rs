//! Erasing old data, and marking the ratings of members who have stayed away.

use std::sync::Arc;
use std::time::Duration;

use super::Scheduler;
use crate::handlers::{self, App};
use crate::lock;
use crate::model::AbuseReport;
use crate::store::Result;

const INTERVAL: Duration = Duration::from_hours(1);
/// How long a server's data outlives the bot's removal.
const SERVER_RETENTION: Duration = Duration::from_hours(30 * 24);
/// How long an expired challenge is kept, to explain its buttons.
const CHALLENGE_RETENTION: Duration = Duration::from_hours(24);

/// In days: enough for yesterday in any zone.
const SOLVER_RETENTION: i64 = 2;

pub fn start_if_due(scheduler: &Scheduler) {
    let app = Arc::clone(&scheduler.app);
    let mut last = lock(&scheduler.last_housekeeping);
    let now = app.now();
    let new_day = app.now().day() != last.day();
    if new_day || !(*last..*last + INTERVAL).contains(&now) {
        *last = now;
        scheduler.app.tasks.spawn(async move {
            _ = app
                .tasks
                .retry("housekeeping", |_| true, || run(&app, new_day))
                .await
        });
    }
}

async fn run(app: &App, new_day: bool) -> Result<()> {
    if new_day {
        let mut tx = app.store.write_unsynced().await?;
        tx.mark_absent(app.now()).await?;
        tx.drop_daily_solves(app.now().day() - SOLVER_RETENTION)
            .await?;
        tx.commit().await?;
    }
    let mut more = true;
    while more && !app.tasks.is_stopping() {
        let mut tx = app.store.write_unsynced().await?;
        tx.drop_challenges(app.now() - CHALLENGE_RETENTION).await?;

        tx.drop_reports(app.now() - AbuseReport::KEPT_FOR).await?;
        tx.drop_fingerprints(app.now()).await?;
        let removed = tx
            .server_removed_before(app.now() - SERVER_RETENTION)
            .await?;
        more = removed.is_some();
        if let Some(home) = removed {
            // An opponent in another server has to be told.
            for place in tx.open_places(home).await? {
                if let Some(mut pov) = tx.game_at(place.id).await? {
                    let next = pov.give_up();
                    handlers::save(&mut tx, &mut pov, next, app.now()).await?;
                }
            }
            tx.purge(home, app.now()).await?;
        }
        tx.commit().await?;
    }
    Ok(())
}
