//! The database's files are their owner's alone, and one process at a time runs on them.

use std::fs::{self, DirBuilder, File, TryLockError};
use std::io;
#[cfg(unix)]
use std::os::unix::fs::{DirBuilderExt, MetadataExt, OpenOptionsExt, PermissionsExt};
use std::path::{Path, PathBuf};
use std::time::Duration;

use backon::{ConstantBuilder, Retryable};

use super::location::{Location, OpenError};

/// `konane status` holds the lock for an instant, to learn whether it is free.
const LOCK_RETRIES: ConstantBuilder = ConstantBuilder::new().with_delay(Duration::from_millis(50));

impl Location {
    /// Whether a bot is running on it.
    pub fn is_in_use(&self) -> Result<bool, OpenError> {
        match File::open(self.lock_path()) {
            Ok(file) => Ok(matches!(
                file.try_lock_shared(),
                Err(TryLockError::WouldBlock)
            )),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(false),
            Err(error) => Err(self.unusable(error)),
        }
    }

    /// Keeps other processes out for as long as the file is held.
    pub(super) async fn lock(&self) -> Result<File, OpenError> {
        create_folder(self.folder()).map_err(|error| self.unusable(error))?;
        let file = create(&self.lock_path()).map_err(|error| self.unusable(error))?;
        match (|| async { file.try_lock() }).retry(LOCK_RETRIES).await {
            Ok(()) => Ok(file),
            Err(TryLockError::WouldBlock) => Err(OpenError::InUse(self.path.clone())),
            Err(TryLockError::Error(error)) => Err(self.unusable(error)),
        }
    }

    pub(super) fn lock_path(&self) -> PathBuf {
        self.real_path().with_added_extension("lock")
    }

    /// SQLite keeps its other files beside the target of a link.
    pub(super) fn real_path(&self) -> PathBuf {
        self.path
            .canonicalize()
            .unwrap_or_else(|_| self.path.clone())
    }

    pub(super) fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(&self.path)
    }
}

/// A database's write-ahead log, the log's index, and the database itself.
pub fn family(database: &Path) -> [PathBuf; 3] {
    ["-wal", "-shm", ""].map(|suffix| {
        let mut name = database.as_os_str().to_owned();
        name.push(suffix);
        name.into()
    })
}

/// Opens the file, and makes it if need be.
pub fn create(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    options.mode(0o600);
    options.write(true).create(true).truncate(false).open(path)
}

pub fn create_folder(path: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    builder.mode(0o700);
    builder.recursive(true).create(path)
}

/// Some disks have no permissions, which must not stop the bot.
pub fn make_private(path: &Path) {
    #[cfg(unix)]
    fs::set_permissions(path, fs::Permissions::from_mode(0o600)).ok();
}

/// Under `sudo`, gives `path` to the owner of `model`, so that the bot can still open it.
pub fn give_to_owner_of(model: &Path, path: &Path) {
    #[cfg(unix)]
    if let Ok(model) = fs::metadata(model) {
        std::os::unix::fs::chown(path, Some(model.uid()), Some(model.gid())).ok();
    }
}

/// Makes a rename in it survive a power cut, where the system can.
pub fn sync_folder(folder: &Path) {
    File::open(folder).and_then(|folder| folder.sync_all()).ok();
}
