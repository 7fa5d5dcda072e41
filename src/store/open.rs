//! Opening the database for a bot, which creates or migrates it as needed.

use sqlx::migrate::MigrateError;
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions};
use sqlx::{ConnectOptions, Connection};

use super::location::{Location, OpenError, QUEUE_TIMEOUT};
use super::migrations::{FORMAT, migrator};
use super::{Provenance, Store, files};
use crate::runtime::{SystemClock, WallClock};

impl Location {
    /// Keeps other bots out of it.
    pub async fn open(&self) -> Result<Store, OpenError> {
        let lock = self.lock().await?;
        if !self.path.exists() {
            files::create(&self.path).map_err(|error| self.unusable(error))?;
        }
        let (format, provenance) = self.look_over().await?;
        for file in files::family(&self.real_path()) {
            files::make_private(&file);
        }
        files::make_private(&self.lock_path());

        let options = self.options().journal_mode(SqliteJournalMode::Wal);
        // Statement journals would otherwise spill into a temporary folder, which a sandbox may not have.
        let writing = options
            .clone()
            .pragma("temp_store", "MEMORY")
            .pragma("secure_delete", "ON");
        if provenance != Provenance::New && format < FORMAT {
            self.back_up_unasked(SystemClock.now()).await.ok();
        }
        self.migrate(&writing, format).await?;

        let pool = |size| {
            let pool = SqlitePoolOptions::new()
                .max_connections(size)
                .acquire_timeout(QUEUE_TIMEOUT);
            pool.test_before_acquire(false)
                .idle_timeout(None)
                .max_lifetime(None)
        };
        let writer = pool(1)
            .connect_with(writing)
            .await
            .map_err(|error| self.unusable(error))?;
        let readers = pool(3).connect_lazy_with(options.read_only(true));
        Store::new(self.clone(), writer, readers, lock, provenance)
            .await
            .map_err(|error| self.failed(error))
    }

    async fn look_over(&self) -> Result<(i64, Provenance), OpenError> {
        let (mut connection, format) = self.inspect().await?;
        let journal: sqlx::Result<String> = sqlx::query_scalar("PRAGMA journal_mode")
            .fetch_one(&mut connection)
            .await;
        connection.close().await.ok();
        let provenance = match &*journal.map_err(|error| self.unusable(error))? {
            _ if format == 0 => Provenance::New,
            "wal" => Provenance::Kept,
            // A backup has no write-ahead log until a bot has run on it.
            _ => Provenance::Restored,
        };
        Ok((format, provenance))
    }

    /// The migrator also checks that the steps already taken were ours.
    async fn migrate(&self, options: &SqliteConnectOptions, from: i64) -> Result<(), OpenError> {
        let mut connection = options
            .connect()
            .await
            .map_err(|error| self.unusable(error))?;
        let migrator = migrator();
        for step in migrator.iter().filter(|step| step.version > from) {
            tracing::info!(
                "Migrating the database to format {} ({})",
                step.version,
                step.description
            );
        }
        migrator
            .run(&mut connection)
            .await
            .map_err(|error| match error {
                MigrateError::VersionMismatch(_) => OpenError::Foreign(self.path.clone()),
                MigrateError::Execute(error) | MigrateError::ExecuteMigration(error, _) => {
                    self.failed(error)
                }
                other => self.unusable(other),
            })?;
        connection
            .close()
            .await
            .map_err(|error| self.unusable(error))
    }
}
