//! Opening, migrating, checking and copying the database file.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{self, Path, PathBuf};
use std::str::FromStr;
use std::time::Duration;

use sqlx::migrate::{MigrateError, Migration, MigrationType, Migrator};
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions};
use sqlx::{ConnectOptions, Connection, SqlSafeStr, SqliteConnection};

use super::{Error, Store};

/// Listed by hand so that the build reads neither `.env` nor a database. Never edit one that was released.
const MIGRATIONS: [(&str, &str); 7] = [
    ("games", include_str!("../../migrations/0001_games.sql")),
    ("club", include_str!("../../migrations/0002_club.sql")),
    (
        "recovery",
        include_str!("../../migrations/0003_recovery.sql"),
    ),
    ("study", include_str!("../../migrations/0004_study.sql")),
    (
        "tournaments",
        include_str!("../../migrations/0005_tournaments.sql"),
    ),
    ("places", include_str!("../../migrations/0006_places.sql")),
    ("owners", include_str!("../../migrations/0007_owners.sql")),
];

const PAGE_SIZE: u64 = 4_096;

/// Together these leave time to answer within Discord's three seconds.
pub(super) const QUEUE_TIMEOUT: Duration = Duration::from_millis(1_200);
pub(super) const BUSY_TIMEOUT: Duration = Duration::from_millis(800);

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("DATABASE_URL must name an SQLite file, such as sqlite://konane.db")]
    Url,
    #[error("DATABASE_URL holds a variable or a ~ that nothing has expanded: write the whole path")]
    Unexpanded,
    #[error("{} is damaged or is no database ({}), and is left untouched: move it away and restore a backup", .0.display(), .1)]
    Damaged(PathBuf, String),
    #[error("another konane is already using {}: stop it first", .0.display())]
    InUse(PathBuf),
    #[error("{} was written by a newer konane and is left untouched: upgrade this one", .0.display())]
    Newer(PathBuf),
    #[error("{} belongs to another program and is left untouched: set DATABASE_URL to a new file", .0.display())]
    Foreign(PathBuf),
    #[error("there is no database at {}: run this from the bot's folder, or set DATABASE_URL", .0.display())]
    Missing(PathBuf),
    #[error("{} already exists: choose a new name for the backup", .0.display())]
    Exists(PathBuf),
    #[error("cannot use {} ({}): check the path, its permissions and the free space", .0.display(), .1)]
    Unusable(PathBuf, String),
}

/// Where the database is.
#[derive(Clone, Debug)]
pub struct Location(PathBuf);

pub struct Health {
    pub version: i64,
    pub games: i64,
    /// What SQLite's integrity check found, if anything.
    pub damage: Option<String>,
}

impl Location {
    pub fn file(path: &Path) -> Self {
        Self(path::absolute(path).unwrap_or_else(|_| path.to_owned()))
    }

    /// No shell has seen the URL, so a leading `~` is expanded here.
    pub fn from_url(url: &str) -> Result<Self, OpenError> {
        let path = Self::path_in(url)?;
        match path.strip_prefix("~") {
            Ok(rest) => Ok(Self::file(
                &std::env::home_dir()
                    .ok_or(OpenError::Unexpanded)?
                    .join(rest),
            )),
            Err(_) if path.to_string_lossy().starts_with(['~', '$', '%']) => {
                Err(OpenError::Unexpanded)
            }
            Err(_) => Ok(Self::file(&path)),
        }
    }

    fn path_in(url: &str) -> Result<PathBuf, OpenError> {
        let other_scheme = url.contains("://") && !url.starts_with("sqlite://");
        if other_scheme || url.contains(":memory:") || url.contains("mode=memory") {
            return Err(OpenError::Url);
        }
        let options = SqliteConnectOptions::from_str(url).map_err(|_| OpenError::Url)?;
        options.get_filename().file_name().ok_or(OpenError::Url)?;
        Ok(options.get_filename().to_owned())
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    /// Creates and migrates the database as needed, and keeps other bots out of it.
    pub async fn open(&self) -> Result<Store, OpenError> {
        let lock = self.lock()?;
        let mut is_restored = false;
        if self.0.exists() {
            let (mut connection, _) = self.inspect().await?;
            // A backup has no write-ahead log until a bot has run on it.
            let journal =
                sqlx::query_scalar::<_, String>("PRAGMA journal_mode").fetch_one(&mut connection);
            is_restored = journal.await.map_err(|error| self.unusable(error))? != "wal";
            connection
                .close()
                .await
                .map_err(|error| self.unusable(error))?;
        }
        let options = self.options().journal_mode(SqliteJournalMode::Wal);
        let pool = |size| {
            let pool = SqlitePoolOptions::new()
                .max_connections(size)
                .acquire_timeout(QUEUE_TIMEOUT);
            pool.test_before_acquire(false)
                .idle_timeout(None)
                .max_lifetime(None)
        };
        // Statement journals would otherwise spill into a temporary folder, which a sandbox may not have.
        let writing = options
            .clone()
            .create_if_missing(true)
            .pragma("temp_store", "MEMORY")
            .pragma("secure_delete", "ON");
        let mut connection = writing
            .connect()
            .await
            .map_err(|error| self.unusable(error))?;
        migrator()
            .run(&mut connection)
            .await
            .map_err(|error| match error {
                MigrateError::VersionMismatch(_) => OpenError::Foreign(self.0.clone()),
                MigrateError::Execute(error) | MigrateError::ExecuteMigration(error, _) => {
                    self.failed(error)
                }
                other => self.unusable(other),
            })?;
        connection
            .close()
            .await
            .map_err(|error| self.unusable(error))?;
        let writer = pool(1)
            .connect_with(writing)
            .await
            .map_err(|error| self.unusable(error))?;
        let readers = pool(3).connect_lazy_with(options.read_only(true));
        Store::new(writer, readers, lock, is_restored)
            .await
            .map_err(|error| self.failed(error))
    }

    /// Looks the database over without changing it, while a bot may be using it.
    pub async fn health(&self) -> Result<Health, OpenError> {
        let (mut connection, version) = self.inspect().await?;
        let check = async {
            let verdict: String = sqlx::query_scalar("PRAGMA quick_check(1)")
                .fetch_one(&mut connection)
                .await?;
            let games = match version {
                0 => 0,
                _ => {
                    sqlx::query_scalar("SELECT count(*) FROM games")
                        .fetch_one(&mut connection)
                        .await?
                }
            };
            Ok(Health {
                version,
                games,
                damage: (verdict != "ok").then_some(verdict),
            })
        };
        check.await.map_err(|error| self.failed(error))
    }

    /// Writes a consistent copy, while a bot may be using the database. A failed copy never bears the target's name.
    pub async fn back_up(&self, target: &Path) -> Result<(), OpenError> {
        let target = Self::file(target);
        if target.0.exists() {
            return Err(OpenError::Exists(target.0));
        }
        let (mut connection, _) = self.inspect().await?;
        let partial = target
            .0
            .with_added_extension(format!("{}.partial", std::process::id()));
        let copied = sqlx::query("VACUUM INTO ?")
            .bind(partial.to_string_lossy())
            .execute(&mut connection)
            .await;
        let finish = |_| {
            File::options()
                .append(true)
                .open(&partial)?
                .sync_all()
                .and_then(|()| fs::rename(&partial, &target.0))
        };
        copied
            .map_err(io::Error::other)
            .and_then(finish)
            .map_err(|error| {
                fs::remove_file(&partial).ok();
                target.unusable(error)
            })
    }

    fn options(&self) -> SqliteConnectOptions {
        SqliteConnectOptions::new()
            .filename(&self.0)
            .busy_timeout(BUSY_TIMEOUT)
            .disable_statement_logging()
    }

    fn lock(&self) -> Result<File, OpenError> {
        if let Some(folder) = self.0.parent() {
            fs::create_dir_all(folder).map_err(|error| self.unusable(error))?;
        }
        let real = self.0.canonicalize().unwrap_or_else(|_| self.0.clone());
        let file = File::create(real.with_added_extension("lock"))
            .map_err(|error| self.unusable(error))?;
        match file.try_lock() {
            Ok(()) => Ok(file),
            Err(TryLockError::WouldBlock) => Err(OpenError::InUse(self.0.clone())),
            Err(TryLockError::Error(error)) => Err(self.unusable(error)),
        }
    }

    /// A read-only connection and the schema's version, if the file is ours and not from the future.
    async fn inspect(&self) -> Result<(SqliteConnection, i64), OpenError> {
        if !self.0.exists() {
            return Err(OpenError::Missing(self.0.clone()));
        }
        // SQLite reads a last page that was cut short as if it ended in zeros.
        if fs::metadata(&self.0)
            .is_ok_and(|file| file.is_file() && !file.len().is_multiple_of(PAGE_SIZE))
        {
            return Err(OpenError::Damaged(
                self.0.clone(),
                "it ends in the middle of a page".to_owned(),
            ));
        }
        let look = async {
            let mut connection = self.options().read_only(true).connect().await?;
            let tables: Vec<String> = sqlx::query_scalar("SELECT name FROM sqlite_schema")
                .fetch_all(&mut connection)
                .await?;
            let version = if tables.iter().any(|table| table == "_sqlx_migrations") {
                let newest =
                    sqlx::query_scalar("SELECT coalesce(max(version), 0) FROM _sqlx_migrations");
                Some(newest.fetch_one(&mut connection).await?)
            } else {
                tables.is_empty().then_some(0)
            };
            Ok((connection, version))
        };
        match look.await.map_err(|error| self.failed(error))? {
            (_, None) => Err(OpenError::Foreign(self.0.clone())),
            (_, Some(version)) if version > MIGRATIONS.len() as i64 => {
                Err(OpenError::Newer(self.0.clone()))
            }
            (connection, Some(version)) => Ok((connection, version)),
        }
    }

    fn failed(&self, error: sqlx::Error) -> OpenError {
        let error = Error::from(error);
        if error.is_damage() {
            OpenError::Damaged(self.0.clone(), error.0.to_string())
        } else {
            self.unusable(error.0)
        }
    }

    fn unusable(&self, cause: impl ToString) -> OpenError {
        OpenError::Unusable(self.0.clone(), cause.to_string())
    }
}

fn migrator() -> Migrator {
    let migration = |(version, (name, sql)): (i64, (&'static str, &'static str))| {
        Migration::new(
            version,
            name.into(),
            MigrationType::Simple,
            sql.into_sql_str(),
            false,
        )
    };
    Migrator::with_migrations((1..).zip(MIGRATIONS).map(migration).collect())
}
