//! Where the database is, and what can be learned of its file without changing it.

use std::fs;
use std::path::{self, Path, PathBuf};
use std::str::FromStr;
use std::time::Duration;

use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Connection, SqliteConnection};

use super::Error;
use super::migrations::FORMAT;

const PAGE_SIZE: u64 = 4_096;

/// Together these leave time to answer within Discord's three seconds.
pub(super) const QUEUE_TIMEOUT: Duration = Duration::from_millis(1_200);
pub(super) const BUSY_TIMEOUT: Duration = Duration::from_millis(800);

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("DATABASE_URL must name an SQLite file, such as sqlite://konane.db")]
    Url,
    #[error("{0} holds a variable or a ~ that nothing has expanded: write the whole path")]
    Unexpanded(&'static str),
    #[error("{} is damaged or is no database ({}), and is left untouched: `konane restore FILE` puts a backup in its place", .0.display(), .1)]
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
    #[error("{} cannot be restored ({}), and nothing was changed: `konane status` names the latest backup", .0.display(), .1)]
    NoBackup(PathBuf, String),
    #[error("{} has not been upgraded to this version yet: start the bot first", .0.display())]
    Older(PathBuf),
    #[error("cannot use {} ({}): check the path, its permissions and the free space", .0.display(), .1)]
    Unusable(PathBuf, String),
}

/// Where the database is.
#[derive(Clone, Debug)]
pub struct Location {
    pub(super) path: PathBuf,
    /// The folder for automatic backups, if they are made.
    pub(super) backups: Option<PathBuf>,
}

pub struct Health {
    pub version: i64,
    pub games: i64,
    /// What SQLite's integrity check found, if anything.
    pub damage: Option<String>,
}

impl Location {
    pub fn file(path: &Path) -> Self {
        Self {
            path: path::absolute(path).unwrap_or_else(|_| path.to_owned()),
            backups: None,
        }
    }

    pub fn from_url(url: &str) -> Result<Self, OpenError> {
        let path = expand(&Self::path_in(url)?).ok_or(OpenError::Unexpanded("DATABASE_URL"))?;
        Ok(Self::file(&path))
    }

    pub fn with_backups_beside_it(self) -> Self {
        let backups = Some(self.path.with_file_name("konane-backups"));
        Self { backups, ..self }
    }

    pub fn with_backups_in(self, folder: &Path) -> Result<Self, OpenError> {
        let folder = expand(folder).ok_or(OpenError::Unexpanded("KONANE_BACKUPS"))?;
        let backups = Some(Self::file(&folder).path);
        Ok(Self { backups, ..self })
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
        &self.path
    }

    /// Looks the database over without changing it, while a bot may be using it.
    pub async fn health(&self) -> Result<Health, OpenError> {
        let (mut connection, version) = self.inspect().await?;
        let check = async {
            let verdict: String = sqlx::query_scalar("PRAGMA integrity_check(1)")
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
        let health = check.await;
        connection.close().await.ok();
        health.map_err(|error| self.failed(error))
    }

    pub(super) fn options(&self) -> SqliteConnectOptions {
        SqliteConnectOptions::new()
            .filename(&self.path)
            .busy_timeout(BUSY_TIMEOUT)
            // Without these, macOS reports a write as done while it is still in the drive's cache.
            .pragma("fullfsync", "ON")
            .pragma("checkpoint_fullfsync", "ON")
            .disable_statement_logging()
    }

    /// A read-only connection and the schema's version, if the file is ours and not from the future.
    pub(super) async fn inspect(&self) -> Result<(SqliteConnection, i64), OpenError> {
        if !self.path.exists() {
            return Err(OpenError::Missing(self.path.clone()));
        }
        // SQLite reads a last page that was cut short as if it ended in zeros.
        if fs::metadata(&self.path)
            .is_ok_and(|file| file.is_file() && !file.len().is_multiple_of(PAGE_SIZE))
        {
            return Err(OpenError::Damaged(
                self.path.clone(),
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
            (_, None) => Err(OpenError::Foreign(self.path.clone())),
            (_, Some(version)) if version > FORMAT => Err(OpenError::Newer(self.path.clone())),
            (connection, Some(version)) => Ok((connection, version)),
        }
    }

    pub(super) fn failed(&self, error: sqlx::Error) -> OpenError {
        let error = Error::from(error);
        if error.is_damage() {
            OpenError::Damaged(self.path.clone(), error.0.to_string())
        } else {
            self.unusable(error.0)
        }
    }

    pub(super) fn unusable(&self, cause: impl ToString) -> OpenError {
        OpenError::Unusable(self.path.clone(), cause.to_string())
    }
}

/// No shell has seen a setting, so a leading `~` is expanded here. `None` if it begins with anything else of a shell's.
fn expand(path: &Path) -> Option<PathBuf> {
    match path.strip_prefix("~") {
        Ok(rest) => Some(std::env::home_dir()?.join(rest)),
        Err(_) if path.to_string_lossy().starts_with(['~', '$', '%']) => None,
        Err(_) => Some(path.to_owned()),
    }
}
