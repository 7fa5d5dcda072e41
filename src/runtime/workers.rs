//! Heavy work, kept off the async threads and below them in priority.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use thread_priority::{ThreadPriority, set_current_thread_priority};
use tokio::sync::{Semaphore, oneshot};
use tokio::time::Instant;

use crate::engine::Level;
use crate::lock;
use crate::model::UserId;

/// Slow requests that may wait at once, in all and for one member. Moves are never turned away: each game has only one.
const LONGEST_QUEUE: usize = 24;
const LONGEST_OWN_QUEUE: usize = 3;
const MOST_THREADS: u32 = 4;
/// Between two of the computer's moves, for each thread. Easy positions take no thought, and a flood of such moves
/// would keep the members' own waiting for the database.
const MOVE_SPACING: Duration = Duration::from_millis(20);

/// What the bot spends when it has nothing else to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effort {
    pub move_time: Duration,
    /// It is never shared out, so a review under load comes later and no worse.
    pub review_time: Duration,
}

impl Default for Effort {
    fn default() -> Self {
        Self {
            move_time: Level::FULL_TIME,
            review_time: Duration::from_millis(1_500),
        }
    }
}

#[derive(Clone, Copy, Debug, thiserror::Error)]
pub enum WorkerError {
    #[error("too much work is waiting")]
    Busy,
    #[error("too much of one member's work is waiting")]
    MemberBusy,
    #[error("a worker thread failed")]
    Failed,
}

/// Moves have a pool of their own, so that no review delays one.
pub struct Workers {
    moves: Pool,
    analyses: Pool,
    /// The soonest that the computer may move again.
    next_move: Mutex<Instant>,
    /// Whose slow requests are under way.
    admitted: Arc<Mutex<Vec<UserId>>>,
}

/// A slow request's place in the queue, until this is dropped.
pub struct Ticket(UserId, Arc<Mutex<Vec<UserId>>>);

impl Drop for Ticket {
    fn drop(&mut self) {
        let mut admitted = lock(&self.1);
        if let Some(index) = admitted.iter().position(|&user| user == self.0) {
            admitted.swap_remove(index);
        }
    }
}

struct Pool {
    effort: Effort,
    threads: u32,
    permits: Arc<Semaphore>,
    /// Running and waiting.
    jobs: AtomicU32,
}

struct DecrementOnDrop<'a>(&'a AtomicU32);

impl Drop for DecrementOnDrop<'_> {
    fn drop(&mut self) {
        self.0.fetch_sub(1, Relaxed);
    }
}

impl Workers {
    pub fn new(effort: Effort) -> Self {
        let threads = thread::available_parallelism()
            .map_or(1, |cores| cores.get() as u32 - 1)
            .clamp(1, MOST_THREADS);
        let pool = || Pool {
            effort,
            threads,
            permits: Arc::new(Semaphore::new(threads as usize)),
            jobs: AtomicU32::new(0),
        };
        Self {
            moves: pool(),
            analyses: pool(),
            next_move: Mutex::new(Instant::now()),
            admitted: Arc::default(),
        }
    }

    pub fn admit(&self, user: UserId) -> Result<Ticket, WorkerError> {
        let mut admitted = lock(&self.admitted);
        if admitted.iter().filter(|&&other| other == user).count() >= LONGEST_OWN_QUEUE {
            return Err(WorkerError::MemberBusy);
        }
        if admitted.len() >= LONGEST_QUEUE {
            return Err(WorkerError::Busy);
        }
        admitted.push(user);
        Ok(Ticket(user, Arc::clone(&self.admitted)))
    }

    /// For a move that a player is waiting for.
    pub async fn think<T: Send + 'static>(
        &self,
        job: impl FnOnce(Duration) -> T + Send + 'static,
    ) -> Result<T, WorkerError> {
        self.moves.run(move |effort| job(effort.move_time)).await
    }

    /// Waits for the computer's next turn to move, in any game.
    pub async fn pace(&self) {
        let turn = {
            let mut next = lock(&self.next_move);
            let turn = Instant::now().max(*next);
            *next = turn + MOVE_SPACING / self.moves.threads;
            turn
        };
        tokio::time::sleep_until(turn).await;
    }

    /// For everything else.
    pub async fn analyse<T: Send + 'static>(
        &self,
        job: impl FnOnce(Effort) -> T + Send + 'static,
    ) -> Result<T, WorkerError> {
        self.analyses.run(job).await
    }
}

impl Pool {
    /// A move's time is shared out among the jobs that are waiting, so a long queue still moves quickly.
    async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce(Effort) -> T + Send + 'static,
    ) -> Result<T, WorkerError> {
        self.jobs.fetch_add(1, Relaxed);
        let _counted = DecrementOnDrop(&self.jobs);
        let permit = Arc::clone(&self.permits).acquire_owned().await;
        let shares = self.jobs.load(Relaxed).div_ceil(self.threads);
        let effort = Effort {
            move_time: self.effort.move_time / shares,
            ..self.effort
        };
        let (sender, receiver) = oneshot::channel();
        // A thread of its own, because an unprivileged one can never get its priority back.
        let spawned = thread::Builder::new()
            .name("worker".to_owned())
            .spawn(move || {
                set_current_thread_priority(ThreadPriority::Min).ok();
                let result = job(effort);
                drop(permit);
                sender.send(result).ok();
            });
        if let Err(error) = spawned {
            tracing::error!(%error, "could not start a thread");
        }
        receiver.await.map_err(|_| WorkerError::Failed)
    }
}
