//! The queue for the one connection that writes.
//!
//! Writers take turns. Those who wait together and keep to different channels share one transaction, a savepoint each,
//! and so one wait for the disk. Nobody shares with their own channel, where they could act on work that is then undone.

use std::collections::HashSet;
use std::io;
use std::ops::{Deref, DerefMut};
use std::sync::Arc;
use std::time::Duration;

use sqlx::{Sqlite, SqliteConnection, SqlitePool, Transaction, query};
use tokio::sync::{Mutex, OwnedMappedMutexGuard, OwnedMutexGuard, watch};

use super::{ChannelId, Error, Result};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Durability {
    /// Survives a crash, but a power cut may undo it.
    Written,
    Synced,
}

/// The games that a writer looks at.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Scope {
    Any,
    Channel(ChannelId),
}

pub struct Queue {
    pool: SqlitePool,
    desk: Arc<Mutex<Desk>>,
    patience: Duration,
}

#[derive(Default)]
struct Desk {
    batch: Option<Batch>,
    /// Whether a task is in the queue to commit the batch.
    commit_queued: bool,
}

/// Dropping it rolls it back, and fails every writer in it.
struct Batch {
    transaction: Transaction<'static, Sqlite>,
    durability: Durability,
    scopes: HashSet<Scope>,
    /// Whether the latest writer asked for their work to be kept.
    keep_latest: bool,
    outcome: watch::Sender<Result<()>>,
}

/// One writer's hold on the connection. Their work is undone unless they commit.
pub struct Hold(OwnedMappedMutexGuard<Desk, Batch>);

fn failure(cause: &str) -> Error {
    sqlx::Error::Io(io::Error::other(cause)).into()
}

impl Queue {
    pub fn new(pool: SqlitePool, patience: Duration) -> Self {
        Self { pool, desk: Arc::default(), patience }
    }

    pub async fn hold(&self, durability: Durability, scope: Scope) -> Result<Hold> {
        let mut desk = self.reach_desk().await?;
        desk.commit_unless(|batch| batch.admits(durability, scope)).await;
        let shared = match desk.batch.take() {
            Some(batch) => batch.next_savepoint().await,
            None => None,
        };
        let mut batch = match shared {
            Some(batch) => batch,
            None => Batch::begin(&self.pool, durability).await?,
        };
        batch.scopes.insert(scope);
        if !std::mem::replace(&mut desk.commit_queued, true) {
            tokio::spawn(commit_in_turn(Arc::clone(&self.desk)));
        }
        Ok(Hold(OwnedMutexGuard::map(desk, |desk| desk.batch.insert(batch))))
    }

    /// Runs a statement outside any transaction.
    pub async fn run(&self, sql: &'static str) -> Result<()> {
        let mut desk = self.reach_desk().await?;
        desk.commit_unless(|_| false).await;
        query(sql).execute(&self.pool).await?;
        Ok(())
    }

    pub async fn close(&self) {
        self.pool.close().await;
    }

    async fn reach_desk(&self) -> Result<OwnedMutexGuard<Desk>> {
        let waiting = tokio::time::timeout(self.patience, Arc::clone(&self.desk).lock_owned());
        waiting.await.map_err(|_| failure("too many writes are waiting"))
    }
}

/// The lock is fair, so this lets in those who are waiting now, and nobody who comes later.
async fn commit_in_turn(desk: Arc<Mutex<Desk>>) {
    let mut desk = desk.lock().await;
    desk.commit_queued = false;
    if let Some(batch) = desk.batch.take() {
        batch.commit().await;
    }
}

impl Desk {
    async fn commit_unless(&mut self, keep_open: impl FnOnce(&Batch) -> bool) {
        if let Some(batch) = self.batch.take_if(|batch| !keep_open(batch)) {
            // In a task of its own, so that cancelling this writer cannot undo the others.
            tokio::spawn(batch.commit()).await.ok();
        }
    }
}

impl Batch {
    async fn begin(pool: &SqlitePool, durability: Durability) -> Result<Self> {
        let begin = match durability {
            Durability::Written => "PRAGMA synchronous = NORMAL; BEGIN IMMEDIATE; SAVEPOINT latest",
            Durability::Synced => "PRAGMA synchronous = FULL; BEGIN IMMEDIATE; SAVEPOINT latest",
        };
        Ok(Self {
            transaction: pool.begin_with(begin).await?,
            durability,
            scopes: HashSet::new(),
            keep_latest: false,
            outcome: watch::Sender::new(Err(failure("undone with another write that failed"))),
        })
    }

    /// SQLite cannot raise the durability of a transaction that has begun.
    fn admits(&self, durability: Durability, scope: Scope) -> bool {
        let overlaps = scope == Scope::Any || self.scopes.contains(&Scope::Any) || self.scopes.contains(&scope);
        durability <= self.durability && !overlaps
    }

    /// `None` if the batch is lost, as when SQLite has rolled it all back on a full disk.
    async fn next_savepoint(mut self) -> Option<Self> {
        let sql = if self.keep_latest { "RELEASE latest; SAVEPOINT latest" } else { "ROLLBACK TO latest" };
        let done = query(sql).execute(&mut *self.transaction).await;
        done.inspect_err(|error| tracing::debug!(%error, "a shared transaction was lost")).ok()?;
        Some(Self { keep_latest: false, ..self })
    }

    async fn commit(mut self) {
        let commit = async {
            if !self.keep_latest {
                query("ROLLBACK TO latest").execute(&mut *self.transaction).await?;
            }
            Ok(self.transaction.commit().await?)
        };
        self.outcome.send(commit.await).ok();
    }
}

impl Hold {
    /// Makes way for the next writer, and waits until the batch is committed.
    pub async fn commit(mut self) -> Result<()> {
        self.0.keep_latest = true;
        let mut outcome = self.0.outcome.subscribe();
        drop(self);
        outcome.changed().await.ok();
        outcome.borrow().clone()
    }
}

impl Deref for Hold {
    type Target = SqliteConnection;

    fn deref(&self) -> &SqliteConnection {
        &self.0.transaction
    }
}

impl DerefMut for Hold {
    fn deref_mut(&mut self) -> &mut SqliteConnection {
        &mut self.0.transaction
    }
}

#[cfg(test)]
mod tests;
