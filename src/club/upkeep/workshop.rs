//! Heavy work, kept off the async threads and below them in priority.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::thread;
use std::time::Duration;

use thread_priority::{ThreadPriority, set_current_thread_priority};
use tokio::sync::{Semaphore, oneshot};

use crate::club::talk::{Result, refuse};
use crate::engine::Level;

/// Studies that may wait at once. Moves are never turned away: each game has only one.
const LONGEST_QUEUE: u32 = 24;
const MOST_THREADS: u32 = 4;

/// What the bot spends when it has nothing else to do.
#[derive(Clone, Copy, Debug)]
pub struct Effort {
    pub move_time: Duration,
    pub review_time: Duration,
}

impl Default for Effort {
    fn default() -> Self {
        Self { move_time: Level::FULL_TIME, review_time: Duration::from_secs(4) }
    }
}

/// Moves have a bench of their own, so that no review delays one.
pub struct Workshop {
    moves: Bench,
    studies: Bench,
}

struct Bench {
    effort: Effort,
    threads: u32,
    places: Arc<Semaphore>,
    jobs: AtomicU32,
}

struct Counted<'a>(&'a AtomicU32);

impl Drop for Counted<'_> {
    fn drop(&mut self) {
        self.0.fetch_sub(1, Relaxed);
    }
}

impl Workshop {
    pub fn new(effort: Effort) -> Self {
        let threads = thread::available_parallelism().map_or(1, |cores| cores.get() as u32 - 1).clamp(1, MOST_THREADS);
        let bench =
            || Bench { effort, threads, places: Arc::new(Semaphore::new(threads as usize)), jobs: AtomicU32::new(0) };
        Self { moves: bench(), studies: bench() }
    }

    pub async fn think<T: Send + 'static>(&self, job: impl FnOnce(Duration) -> T + Send + 'static) -> Result<T> {
        self.moves.run(move |effort| job(effort.move_time)).await
    }

    pub async fn study<T: Send + 'static>(&self, job: impl FnOnce(Effort) -> T + Send + 'static) -> Result<T> {
        if self.studies.jobs.load(Relaxed) >= LONGEST_QUEUE {
            return refuse("I have a lot to think about just now. Try again in a minute.");
        }
        self.studies.run(job).await
    }
}

impl Bench {
    /// The effort is shared out among the jobs that are waiting, so a long queue still moves quickly.
    async fn run<T: Send + 'static>(&self, job: impl FnOnce(Effort) -> T + Send + 'static) -> Result<T> {
        self.jobs.fetch_add(1, Relaxed);
        let _counted = Counted(&self.jobs);
        let place = Arc::clone(&self.places).acquire_owned().await;
        let crowd = self.jobs.load(Relaxed).div_ceil(self.threads);
        let effort = Effort { move_time: self.effort.move_time / crowd, review_time: self.effort.review_time / crowd };
        let (sender, receiver) = oneshot::channel();
        // A thread of its own, because an unprivileged one can never get its priority back.
        let spawned = thread::Builder::new().name("workshop".to_owned()).spawn(move || {
            set_current_thread_priority(ThreadPriority::Min).ok();
            let result = job(effort);
            drop(place);
            sender.send(result).ok();
        });
        if let Err(error) = spawned {
            tracing::error!(%error, "could not start a thread");
        }
        Ok(receiver.await.map_err(|_| "Something went wrong while I was thinking. Try again.")?)
    }
}
