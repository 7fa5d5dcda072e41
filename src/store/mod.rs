//! The SQLite database: what is kept, and the queries that keep it. Only this folder knows sqlx.

mod challenges;
mod columns;
mod errands;
mod games;
mod ids;
mod matches;
mod members;
mod open;
mod puzzles;
mod queue;
mod reviews;
mod servers;
mod standings;

use std::ops::DerefMut;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use sqlx::pool::PoolConnection;
use sqlx::{Sqlite, SqliteConnection, SqlitePool};

pub use challenges::{Answer, Challenge};
pub use errands::{Errand, Litter, Task};
pub use games::{RunningGame, Summary};
pub use ids::{AttemptId, ChallengeId, ChannelId, GameId, MemberId, MessageId, ServerId, Time, UserId};
pub use matches::{
    Ending, Match, Offer, Outcome, Plea, RatingChange, Seat, State, Tally, Terms, Timer, Turn, Victory, Void,
};
pub use members::{Player, Preferences};
pub use open::{Health, Location, OpenError};
pub use puzzles::{Attempt, Puzzling};
use queue::{Durability, Hold, Queue, Scope};
pub use servers::Settings;
pub use standings::{Counted, Period, Ranked, Ranking, Standing};

#[derive(Clone, Debug, thiserror::Error)]
#[error("database: {0}")]
pub struct Error(Arc<sqlx::Error>);

impl From<sqlx::Error> for Error {
    fn from(error: sqlx::Error) -> Self {
        Self(Arc::new(error))
    }
}

pub type Result<T> = std::result::Result<T, Error>;

/// One connection that writes, so writers queue fairly instead of racing, and a few that read.
pub struct Store {
    writer: Queue,
    readers: SqlitePool,
    visits: AtomicU64,
    /// Held for as long as the store lives, to keep a second process out.
    _lock: std::fs::File,
}

/// A connection with the queries on it. Those that write exist only on a [`Writer`].
pub struct Db<C> {
    connection: C,
    /// The games for which errands were written.
    owed: Vec<GameId>,
}

pub type Reader = Db<PoolConnection<Sqlite>>;
pub type Writer = Db<Hold>;

pub trait Access: DerefMut<Target = SqliteConnection> + Send {}
impl<C: DerefMut<Target = SqliteConnection> + Send> Access for C {}

impl<C: Access> Db<C> {
    fn sql(&mut self) -> &mut SqliteConnection {
        &mut self.connection
    }
}

impl Store {
    pub async fn read(&self) -> Result<Reader> {
        self.visits.fetch_add(1, Relaxed);
        Ok(Db { connection: self.readers.acquire().await?, owed: Vec::new() })
    }

    /// A transaction that is on the disk when its commit returns.
    pub async fn write(&self) -> Result<Writer> {
        self.begin(Durability::Synced, Scope::Any).await
    }

    /// The same, for a writer who looks only at one channel's games, and so can share a commit with other channels'.
    pub async fn write_in(&self, channel: ChannelId) -> Result<Writer> {
        self.begin(Durability::Synced, Scope::Channel(channel)).await
    }

    /// A transaction for bookkeeping that can safely be done again. It survives a crash, but a power cut may undo it.
    pub async fn jot(&self) -> Result<Writer> {
        self.begin(Durability::Written, Scope::Any).await
    }

    pub async fn jot_in(&self, channel: ChannelId) -> Result<Writer> {
        self.begin(Durability::Written, Scope::Channel(channel)).await
    }

    async fn begin(&self, durability: Durability, scope: Scope) -> Result<Writer> {
        self.visits.fetch_add(1, Relaxed);
        Ok(Db { connection: self.writer.hold(durability, scope).await?, owed: Vec::new() })
    }

    /// How often the database has been turned to since it was opened.
    pub fn visits(&self) -> u64 {
        self.visits.load(Relaxed)
    }

    /// Empties the write-ahead log, which may still hold erased rows.
    pub async fn checkpoint(&self) -> Result<()> {
        self.writer.run("PRAGMA wal_checkpoint(TRUNCATE)").await
    }

    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
    }
}

impl Writer {
    /// Returns the games that now have errands waiting.
    pub async fn commit(self) -> Result<Vec<GameId>> {
        self.connection.commit().await?;
        Ok(self.owed)
    }
}
