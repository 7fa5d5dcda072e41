//! Background tasks, which are never cancelled: stopping asks them to finish, and waits.

use std::collections::HashMap;
use std::fmt::Display;
use std::hash::Hash;
use std::pin::Pin;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use backon::{ExponentialBuilder, Retryable};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::lock;

const BACKOFF: ExponentialBuilder = ExponentialBuilder::new()
    .with_min_delay(Duration::from_millis(250))
    .with_max_delay(Duration::from_mins(1))
    .without_max_times();

#[derive(Clone)]
pub struct Tasks {
    tracker: TaskTracker,
    stopping: CancellationToken,
}

impl Default for Tasks {
    fn default() -> Self {
        let tracker = TaskTracker::new();
        // Only a closed tracker can be waited on. It still takes new tasks.
        tracker.close();
        Self {
            tracker,
            stopping: CancellationToken::new(),
        }
    }
}

impl Tasks {
    pub fn spawn(&self, task: impl Future<Output = ()> + Send + 'static) {
        self.tracker.spawn(task);
    }

    /// Returns once no task is left.
    pub async fn finished(&self) {
        self.tracker.wait().await;
    }

    pub async fn stop(&self) {
        self.stopping.cancel();
        self.finished().await;
    }

    pub fn is_stopping(&self) -> bool {
        self.stopping.is_cancelled()
    }

    /// `None` if the bot stops first.
    pub async fn unless_stopped<T>(&self, work: impl Future<Output = T>) -> Option<T> {
        self.stopping.run_until_cancelled(work).await
    }

    /// Tries `work`, ever more slowly, until it is done, fails for good, or the bot stops.
    pub async fn retry<T, E: Display, F: Future<Output = Result<T, E>>>(
        &self,
        what: &str,
        is_temporary: fn(&E) -> bool,
        work: impl FnMut() -> F,
    ) -> Option<T> {
        let stopping = self.stopping.clone();
        let pause = move |pause| {
            let sleep = stopping
                .clone()
                .run_until_cancelled_owned(tokio::time::sleep(pause));
            async { _ = sleep.await }
        };
        let mut is_first = true;
        work.retry(BACKOFF)
            .sleep(pause)
            .when(|error| is_temporary(error) && !self.is_stopping())
            .notify(|error, _| {
                if std::mem::take(&mut is_first) {
                    tracing::warn!(%error, "{what} failed, and will be tried again until it works");
                }
            })
            .await
            .inspect_err(|error| tracing::debug!(%error, "{what} is not possible"))
            .ok()
    }
}

type Work = Pin<Box<dyn Future<Output = ()> + Send>>;

/// Keeps to one task for each key. The value is what that task does next.
pub struct SingleFlight<K>(Arc<Mutex<HashMap<K, Option<Work>>>>);

impl<K> Default for SingleFlight<K> {
    fn default() -> Self {
        Self(Arc::default())
    }
}

impl<K: Copy + Eq + Hash + Send + 'static> SingleFlight<K> {
    /// Starts `work`. If a task is busy with `key`, `work` comes next, in place of any that was waiting.
    pub fn spawn(&self, tasks: &Tasks, key: K, work: impl Future<Output = ()> + Send + 'static) {
        if lock(&self.0).insert(key, Some(Box::pin(work))).is_some() {
            return;
        }
        let running = Arc::clone(&self.0);
        let next = move || {
            let mut running = lock(&running);
            let work = running.remove(&key)??;
            running.insert(key, None);
            Some(work)
        };
        tasks.spawn(async move {
            while let Some(work) = next() {
                work.await;
            }
        });
    }
}

#[cfg(test)]
mod tests {
    use tokio::sync::oneshot;

    use super::*;

    #[tokio::test]
    async fn the_newest_work_for_a_busy_key_runs_next() {
        let tasks = Tasks::default();
        let flights = SingleFlight::default();
        let done = Arc::new(Mutex::new(Vec::new()));
        let note = |name| {
            let done = Arc::clone(&done);
            async move { lock(&done).push(name) }
        };
        let (started, has_started) = oneshot::channel();
        let (finish, may_finish) = oneshot::channel();
        let first = note("first");
        flights.spawn(&tasks, (), async move {
            started.send(()).unwrap();
            may_finish.await.unwrap();
            first.await;
        });
        has_started.await.unwrap();
        flights.spawn(&tasks, (), note("outdated"));
        flights.spawn(&tasks, (), note("newest"));
        finish.send(()).unwrap();
        tasks.finished().await;
        flights.spawn(&tasks, (), note("later"));
        tasks.finished().await;
        assert_eq!(*lock(&done), ["first", "newest", "later"]);
    }
}
