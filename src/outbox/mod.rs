//! Delivers what the queue holds, and reports what became of it. What that means for a game is for its caller to say.

mod abuse_reports;
mod announcements;
mod deletions;
mod games;
mod report;
mod sender;
mod taps;
mod transport;

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use deletions::Deletions;
pub use report::{Report, Sent};
use sender::Attempt;
pub use sender::Sender;
pub use transport::{Failure, Transport, Undelivered};

use crate::lock;
use crate::model::{Announcement, ChannelTask, JobId, Queued, Task, Time};
use crate::runtime::{Tasks, WallClock};
use crate::store::{self, Store};

/// A post that takes longer than this was held up.
const USUAL_DELAY: Duration = Duration::from_secs(5);

pub struct Outbox {
    pub sender: Sender,
    pub deletions: Deletions,
    tasks: Tasks,
    /// Entries up to this one were queued by an earlier process, which may have died while delivering them.
    inherited: JobId,
    /// When each delivery that is under way began.
    under_way: Mutex<HashMap<JobId, Time>>,
}

impl Outbox {
    pub async fn open(
        store: Store,
        transport: Arc<dyn Transport>,
        clock: Arc<dyn WallClock>,
        tasks: Tasks,
    ) -> store::Result<Self> {
        let mut db = store.read().await?;
        let deletions = Deletions::new(Arc::clone(&transport), tasks.clone());
        for (channel, message) in db.due_deletions().await? {
            deletions.start(channel, message);
        }
        let inherited = db.last_job().await?;
        Ok(Self {
            sender: Sender::new(store, transport, clock),
            deletions,
            tasks,
            inherited,
            under_way: Mutex::default(),
        })
    }

    /// Tries until the entry is delivered or refused. `None` if the bot stops first.
    pub async fn deliver(&self, queued: &Queued) -> Option<Report> {
        let began = self.sender.now();
        let was_tried = AtomicBool::new(queued.id <= self.inherited || queued.refused_at.is_some());
        let attempt = || async {
            let in_doubt = was_tried.swap(true, Relaxed);
            let is_held_up = || in_doubt || self.sender.now() > began + USUAL_DELAY;
            let attempt = Attempt {
                queued,
                in_doubt,
                held_up_since: is_held_up().then_some(began),
            };
            let sent = match &queued.task {
                Task::Game(task) => games::deliver(&self.sender, task, attempt).await,
                Task::Channel(task) => announcements::deliver(&self.sender, task, attempt).await,
                Task::AbuseReport(id) => abuse_reports::deliver(&self.sender, *id, attempt).await,
            };
            let outcome = match sent {
                Ok(sent) => Ok(sent),
                Err(Failure::Undelivered(why))
                    if !why.is_temporary() || is_dispensable(&queued.task) =>
                {
                    Err(why)
                }
                Err(failure) => return Err(failure),
            };
            Ok(Report {
                outcome,
                held_up_since: is_held_up().then_some(began),
            })
        };
        lock(&self.under_way).insert(queued.id, began);
        let report = self.tasks.retry("delivery", |_| true, attempt).await;
        lock(&self.under_way).remove(&queued.id);
        report
    }

    /// How many deliveries are held up.
    pub fn posts_retrying(&self) -> u32 {
        let now = self.sender.now();
        let under_way = lock(&self.under_way);
        under_way
            .values()
            .filter(|&&began| now > began + USUAL_DELAY)
            .count() as u32
    }
}

/// Nothing in a lane should wait behind an edit of an old card, so its first failure is reported.
const fn is_dispensable(task: &Task) -> bool {
    matches!(
        task,
        Task::Channel(ChannelTask {
            announcement: Announcement::CardExpired(_) | Announcement::CardWithdrawn(_),
            ..
        })
    )
}
