//! The daily backup. It reads through a connection of its own, so no move waits for it.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use crate::handlers::App;
use crate::lock;
use crate::model::Time;
use crate::runtime::SingleFlight;

const INTERVAL: Duration = Duration::from_hours(24);
/// The folder is the only record of the backups, and is looked at this often.
const LOOK_AFTER: Duration = Duration::from_mins(1);
const RETRY_AFTER: Duration = Duration::from_hours(1);

#[derive(Default)]
pub struct Backups {
    running: SingleFlight<()>,
    looked_at: Mutex<Option<Time>>,
    failed_at: Arc<Mutex<Option<Time>>>,
}

impl Backups {
    pub fn start_if_due(&self, app: &Arc<App>) {
        let now = app.now();
        let mut looked_at = lock(&self.looked_at);
        if app.store.location().backup_folder().is_none()
            || looked_at.is_some_and(|at| is_near(at, now, LOOK_AFTER))
        {
            return;
        }
        *looked_at = Some(now);
        let failed_at = Arc::clone(&self.failed_at);
        let shared = Arc::clone(app);
        self.running.spawn(&app.tasks, (), async move {
            shared.tasks.unless_stopped(run(&shared, &failed_at)).await;
        });
    }
}

async fn run(app: &App, failed_at: &Mutex<Option<Time>>) {
    let location = app.store.location();
    let now = app.now();
    location.drop_old_backups(now);
    let is_done = location
        .automatic_backups()
        .iter()
        .any(|backup| is_near(backup.made_at, now, INTERVAL));
    let has_just_failed = lock(failed_at).is_some_and(|at| is_near(at, now, RETRY_AFTER));
    if is_done || has_just_failed {
        return;
    }
    // An empty database may stand in for a lost one, whose backup has to stay the latest.
    let is_unused = async { app.store.read().await?.is_unused().await };
    if is_unused.await.unwrap_or(false) {
        return;
    }
    let failure = location.back_up_unasked(now).await.err();
    *lock(failed_at) = failure.is_some().then_some(now);
    location.drop_old_backups(now);
    let record = async {
        let mut tx = app.store.write_unsynced().await?;
        tx.set_backup_failure(failure.map(|error| error.to_string()))
            .await?;
        tx.commit().await
    };
    // On a full disk, the log has to do.
    record.await.ok();
}

/// Either way round, since the clock may have been set back.
fn is_near(then: Time, now: Time, span: Duration) -> bool {
    now.since(then).max(then.since(now)) < span
}
