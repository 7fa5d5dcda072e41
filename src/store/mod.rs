//! The SQLite database. Only this folder knows sqlx.
//!
//! Every change is made in a [`Transaction`], one at a time. Its commit announces the [`Work`] that it queued.

mod analyses;
mod backups;
mod calendars;
mod challenges;
mod columns;
mod deletions;
mod erasure;
mod files;
mod former_members;
mod jobs;
mod location;
mod matches;
mod members;
mod migrations;
mod open;
mod places;
mod povs;
mod puzzles;
mod reports;
mod results;
mod reviews;
mod rows;
mod sanctions;
mod seeks;
mod servers;
mod standings;
mod statements;
mod status;
mod titles;
mod tournaments;
mod typed_moves;

use std::collections::HashSet;
use std::fs::File;
use std::ops::DerefMut;
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex, OnceLock};

use sqlx::pool::PoolConnection;
use sqlx::{Sqlite, SqliteConnection, SqlitePool, query, query_scalar};
use tokio::sync::OwnedMutexGuard;

pub use location::{Health, Location, OpenError};
pub use seeks::Onlooker;
pub use standings::Scope;
pub use status::{Presence, Status, Visit};
pub use tournaments::ListedTournament;

use crate::lock;
use crate::model::{ChannelId, Lane, MessageId, TournamentId};

#[derive(Debug, thiserror::Error)]
#[error("database: {0}")]
pub struct Error(#[from] sqlx::Error);

impl Error {
    /// Whether SQLite found the file corrupt (11), or no database at all (26).
    pub fn is_damage(&self) -> bool {
        let code = self
            .0
            .as_database_error()
            .and_then(|error| error.code()?.parse::<i32>().ok());
        matches!(code.map(|extended| extended & 0xFF), Some(11 | 26))
    }
}

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Something that a commit has left to be done.
#[derive(Clone, Copy, Debug)]
pub enum Work {
    Jobs(Lane),
    Deletion(ChannelId, MessageId),
    Tournament(TournamentId),
    Recount,
    Seeks,
}

/// What the file was when it was opened.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Provenance {
    New,
    /// As a bot left it.
    Kept,
    /// A backup, so the channels may know of more than it does.
    Restored,
}

#[derive(Clone)]
pub struct Store(Arc<Shared>);

struct Shared {
    writer: SqlitePool,
    /// Writers queue here, and hold it until the effects of their commit are applied.
    write_lock: Arc<tokio::sync::Mutex<()>>,
    readers: SqlitePool,
    channels_in_play: Mutex<HashSet<ChannelId>>,
    /// Whether the files may still hold erased rows.
    erasing: AtomicBool,
    sweeping: tokio::sync::Mutex<()>,
    location: Location,
    provenance: Provenance,
    listener: OnceLock<Box<dyn Fn(Work) + Send + Sync>>,
    /// Held for as long as the store lives, to keep a second process out.
    _file_lock: File,
}

/// A connection with the queries on it. Those that write exist only on a [`Transaction`].
pub struct Db<C>(C);

pub type Reader = Db<PoolConnection<Sqlite>>;
/// Undone if it is dropped without a commit.
pub type Transaction = Db<Writing>;

pub struct Writing {
    transaction: sqlx::Transaction<'static, Sqlite>,
    store: Store,
    work: Vec<Work>,
    channels: Vec<(ChannelId, bool)>,
    _write_lock: OwnedMutexGuard<()>,
}

pub trait Access: Send {
    fn connection(&mut self) -> &mut SqliteConnection;
}

impl Access for PoolConnection<Sqlite> {
    fn connection(&mut self) -> &mut SqliteConnection {
        self.deref_mut()
    }
}

impl Access for Writing {
    fn connection(&mut self) -> &mut SqliteConnection {
        &mut self.transaction
    }
}

impl<C: Access> Db<C> {
    fn sql(&mut self) -> &mut SqliteConnection {
        self.0.connection()
    }
}

impl Store {
    async fn new(
        location: Location,
        writer: SqlitePool,
        readers: SqlitePool,
        file_lock: File,
        provenance: Provenance,
    ) -> sqlx::Result<Self> {
        let announce = query(
            "UPDATE presence SET version = ?, is_connected = FALSE, posts_retrying = 0, backup_failure = NULL",
        );
        // On a full disk the bot still starts, and play goes on once there is room.
        announce
            .bind(env!("CARGO_PKG_VERSION"))
            .execute(&writer)
            .await
            .ok();
        let in_play = query_scalar(
            "SELECT channel_id FROM places CROSS JOIN games ON id = game_id WHERE is_open AND state = 'running'",
        )
        .fetch_all(&writer)
        .await?;
        Ok(Self(Arc::new(Shared {
            writer,
            write_lock: Arc::default(),
            readers,
            channels_in_play: Mutex::new(in_play.into_iter().collect()),
            // An earlier process may have stopped before it could finish.
            erasing: AtomicBool::new(true),
            sweeping: tokio::sync::Mutex::default(),
            location,
            provenance,
            listener: OnceLock::new(),
            _file_lock: file_lock,
        })))
    }

    /// Sets the one listener that is told of [`Work`].
    pub fn on_commit(&self, listener: impl Fn(Work) + Send + Sync + 'static) {
        self.0.listener.get_or_init(|| Box::new(listener));
    }

    pub fn location(&self) -> &Location {
        &self.0.location
    }

    pub fn provenance(&self) -> Provenance {
        self.0.provenance
    }

    /// Whether a game may be running there. It takes no query, so that chat elsewhere costs nothing.
    pub fn is_in_play(&self, channel: ChannelId) -> bool {
        lock(&self.0.channels_in_play).contains(&channel)
    }

    pub fn channels_in_play(&self) -> HashSet<ChannelId> {
        lock(&self.0.channels_in_play).clone()
    }

    pub async fn read(&self) -> Result<Reader> {
        Ok(Db(self.0.readers.acquire().await?))
    }

    /// A transaction that is on the disk when its commit returns.
    pub async fn write(&self) -> Result<Transaction> {
        self.begin("PRAGMA synchronous = FULL; BEGIN IMMEDIATE")
            .await
    }

    /// A transaction for bookkeeping that can safely be done again. It survives a crash, but a power cut may undo it.
    pub async fn write_unsynced(&self) -> Result<Transaction> {
        self.begin("PRAGMA synchronous = NORMAL; BEGIN IMMEDIATE")
            .await
    }

    async fn begin(&self, statement: &'static str) -> Result<Transaction> {
        let queue = tokio::time::timeout(
            location::QUEUE_TIMEOUT,
            Arc::clone(&self.0.write_lock).lock_owned(),
        );
        let write_lock = queue.await.map_err(|_| sqlx::Error::PoolTimedOut)?;
        let transaction = self.0.writer.begin_with(statement).await?;
        Ok(Db(Writing {
            transaction,
            store: self.clone(),
            work: vec![],
            channels: vec![],
            _write_lock: write_lock,
        }))
    }

    pub async fn close(&self) {
        self.0.readers.close().await;
        self.0.writer.close().await;
    }
}

impl Transaction {
    /// Afterwards, `Scheduler::run` is called with the work that was queued.
    pub async fn commit(self) -> Result<()> {
        let Writing {
            transaction,
            store: Store(store),
            work,
            channels,
            _write_lock,
        } = self.0;
        transaction.commit().await?;
        for (channel, in_play) in channels {
            let mut channels = lock(&store.channels_in_play);
            _ = if in_play {
                channels.insert(channel)
            } else {
                channels.remove(&channel)
            };
        }
        if let Some(listener) = store.listener.get() {
            work.into_iter().for_each(listener);
        }
        Ok(())
    }

    fn announce(&mut self, work: Work) {
        self.0.work.push(work);
    }

    fn note_channel(&mut self, channel: ChannelId, in_play: bool) {
        self.0.channels.push((channel, in_play));
    }
}
