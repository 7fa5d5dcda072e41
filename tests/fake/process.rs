//! The real binary, pointed at the fake.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus};

use super::{Fake, Hangup, TOKEN};

/// `konane`, run in `folder` with nothing in its environment but the fake's address.
/// `KONANE_BINARY` names another build, to compare with this one.
pub fn konane(fake: &Fake, folder: &Path) -> Command {
    let mut command = Command::new(
        std::env::var_os("KONANE_BINARY").unwrap_or(env!("CARGO_BIN_EXE_konane").into()),
    );
    command
        .current_dir(folder)
        .env_clear()
        .env("DISCORD_API_URL", fake.url());
    command
}

/// Killed when dropped.
pub struct Process {
    pub child: Child,
    log: PathBuf,
}

impl Process {
    pub fn start(fake: &Fake, folder: &Path) -> Self {
        Self::spawn(konane(fake, folder).env("DISCORD_TOKEN", TOKEN))
    }

    pub fn spawn(command: &mut Command) -> Self {
        let log = command
            .get_current_dir()
            .unwrap()
            .join(format!("{:x}.log", fastrand::u64(..)));
        Self {
            child: command.stderr(File::create(&log).unwrap()).spawn().unwrap(),
            log,
        }
    }

    /// Starts the bot and waits until it has a session.
    pub async fn connect(fake: &Fake, folder: &Path) -> Self {
        fake.state().gateway.hang_up(Hangup::ForGood);
        let process = Self::start(fake, folder);
        fake.until("the bot to connect", |state| {
            state.gateway.is_connected().then_some(())
        })
        .await;
        process
    }

    pub fn log(&self) -> String {
        std::fs::read_to_string(&self.log).unwrap()
    }

    pub fn signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.child.id());
        assert!(
            Command::new("sh")
                .args(["-c", &kill])
                .status()
                .unwrap()
                .success()
        );
    }

    pub async fn exit(&mut self, fake: &Fake) -> ExitStatus {
        fake.until("the bot to exit", |_| self.child.try_wait().unwrap())
            .await
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}
