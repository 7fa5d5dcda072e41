//! `konane status`. It asks only the database, so it needs no token and is quick enough for a health check.

use std::time::Duration;

use anyhow::{Result, ensure};

use super::{bans, say};
use crate::model::Time;
use crate::runtime::{SystemClock, WallClock};
use crate::store::Location;

pub async fn show(database: &Location) -> Result<()> {
    let now = SystemClock.now();
    let is_running = database.is_in_use()?;
    let mut db = match database.visit().await {
        Ok(db) => db,
        Err(error) => {
            say(if is_running {
                "The bot is running."
            } else {
                "The bot is not running."
            })?;
            say(format_args!("Last backup: {}", last_backup(database, now)))?;
            return Err(error.into());
        }
    };
    let status = db.status(now).await?;
    say(match (is_running, status.is_connected) {
        (true, true) => "The bot is running and connected.",
        (true, false) => "The bot is running, but not connected to Discord.",
        (false, _) => "The bot is not running.",
    })?;
    let is_well = is_running && status.is_connected;
    if !is_well && let Some(at) = status.connected_at {
        say(format_args!("Last connected: {}", ago(at, now)))?;
    }
    say(format_args!("Version: {}", status.version))?;
    say(format_args!("Database: {}", database.path().display()))?;
    say(format_args!("Servers: {}", status.servers))?;
    say(format_args!("Running games: {}", status.running_games))?;
    say(format_args!(
        "Players in the last week: {}",
        status.weeks_players
    ))?;
    say(format_args!("Stuck posts: {}", status.stuck_posts))?;
    if status.stuck_posts > 0 {
        say("  They are tried again, and the log says why Discord has not taken them.")?;
    }
    say(format_args!("Last backup: {}", last_backup(database, now)))?;
    if let Some(cause) = &status.backup_failure {
        say(format_args!("  The latest try failed: {cause}."))?;
    }
    let reports = db.undelivered_reports().await?;
    say(format_args!("Undelivered reports: {}", reports.len()))?;
    for report in &reports {
        let mut name = bans::quoted(report.name.as_deref());
        for earlier in &report.earlier_names {
            name = format!("{name}, once {}", bans::quoted(Some(earlier)));
        }
        say(format_args!(
            "  {name} in game {} between servers, {}. To ban: konane ban {}",
            report.game_number,
            ago(report.made_at, now),
            report.handle
        ))?;
    }
    if !reports.is_empty() {
        say(
            "  For reports to reach you, share a server with the bot, and allow direct messages from that server.",
        )?;
    }
    ensure!(is_running, "start the bot by running `konane`");
    ensure!(
        is_well,
        "the log says why it is not connected, and `konane doctor` checks the set-up"
    );
    Ok(())
}

pub fn last_backup(database: &Location, now: Time) -> String {
    match (database.backup_folder(), database.automatic_backups().pop()) {
        (None, _) => "none, since KONANE_BACKUPS is off".to_owned(),
        (Some(folder), None) => format!("none yet in {}", folder.display()),
        (_, Some(backup)) => format!("{}, {}", backup.path.display(), ago(backup.made_at, now)),
    }
}

pub fn ago(then: Time, now: Time) -> String {
    match now.since(then).as_secs() / 60 {
        0 => "less than a minute ago".to_owned(),
        minutes => format!(
            "{} ago",
            humantime::format_duration(Duration::from_mins(minutes))
        ),
    }
}
