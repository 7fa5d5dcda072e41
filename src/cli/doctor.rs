//! `konane doctor`. It leaves nothing changed, and may run beside the bot.

use std::time::Duration;

use anyhow::{Result, ensure};

use super::config::{Config, ConfigError};
use super::{say, status};
use crate::discord::{self, Api, Application, Connection, Fatal, MADE_ANEW, Step};
use crate::model::ChannelId;
use crate::runtime::{SystemClock, WallClock};
use crate::store::{Health, Location, OpenError, Status};

/// For this long, a database that was made for a bot in servers is worth a note.
const NEW_FOR: Duration = Duration::from_hours(7 * 24);
/// A daily backup that is older than this has failed.
const BACKUP_OVERDUE: Duration = Duration::from_hours(25);

enum Finding {
    Fine(String),
    /// The bot runs, or will mend this itself.
    Note(String),
    Problem(String),
}

use Finding::{Fine, Note, Problem};

/// An id, or the link or mention that Discord copies instead.
pub fn channel(text: &str) -> Result<ChannelId, &'static str> {
    // A link has the server, then the channel, and perhaps a message.
    let id = match text.split_once("/channels/") {
        Some((_, path)) => path.split('/').nth(1).unwrap_or_default(),
        None => text,
    };
    let id = id.trim().trim_matches(['<', '#', '>']);
    match id.parse() {
        Ok(id @ 1..) => Ok(ChannelId(id)),
        _ => Err("give a channel's id or link: right-click the channel and choose Copy Link"),
    }
}

pub async fn examine(config: Config, channel: Option<ChannelId>) -> Result<()> {
    let location = config.database();
    let mut findings = match &location {
        Ok(location) => vec![
            ("Database", database(location).await),
            ("Backups", backups(location).await),
            ("Bot", bot(location).await),
        ],
        Err(error) => vec![("Database", Problem(error.to_string()))],
    };
    let api = match config.connection() {
        Ok(connection) => Api::sign_in(Connection {
            is_patient: false,
            ..connection
        })
        .await
        .map_err(|error| match error {
            Fatal::Token => ("Token", error.to_string()),
            _ => ("Network", error.to_string()),
        }),
        Err(error @ (ConfigError::NoToken(_) | ConfigError::Token)) => {
            Err(("Token", error.to_string()))
        }
        Err(error) => Err(("Settings", error.to_string())),
    };
    match &api {
        Ok(api) => findings.extend([
            (
                "Token",
                Fine(format!("signed in as {}", api.application.name)),
            ),
            ("Intent", intent(api)),
            ("Commands", commands(api).await),
            ("Install", install(&api.application)),
            ("Privacy", privacy(&api.application)),
            ("Gateway", gateway(api).await),
        ]),
        Err((subject, error)) => findings.push((subject, Problem(error.clone()))),
    }
    if let (Ok(api), Ok(location)) = (&api, &location) {
        findings.extend(disk(api, location).await.map(|note| ("Disk", note)));
    }
    if let (Ok(api), Some(channel)) = (&api, channel) {
        for Step { name, answer } in discord::rehearse(api, channel).await {
            findings.push((name, answer.map_or_else(Problem, Fine)));
        }
    }
    for (subject, finding) in &findings {
        let (mark, text) = match finding {
            Fine(text) => ("ok", text),
            Note(text) => ("note", text),
            Problem(text) => ("PROBLEM", text),
        };
        say(format_args!("{mark:8}{subject}: {text}"))?;
    }
    if let Ok(api) = api {
        say(format_args!(
            "\nInvite link: {}",
            api.application.invite_link
        ))?;
    }
    ensure!(
        findings
            .iter()
            .all(|(_, finding)| !matches!(finding, Problem(_))),
        "mend what is marked PROBLEM, then run this again"
    );
    Ok(())
}

async fn database(location: &Location) -> Finding {
    let path = location.path().display();
    match location.health().await {
        Ok(Health {
            damage: Some(damage),
            ..
        }) => Problem(format!(
            "{path} is damaged ({damage}): `konane restore FILE` puts a backup in its place"
        )),
        Ok(Health { version: 0, .. }) => Problem(format!(
            "{path} is empty: if it held games, restore a backup; if not, start the bot to set it up"
        )),
        Ok(Health { version, games, .. }) => Fine(format!(
            "{path} is sound (format {version}, games: {games})"
        )),
        Err(OpenError::Missing(_)) => {
            Note(format!("{path} will be created when the bot first starts"))
        }
        Err(error) => Problem(error.to_string()),
    }
}

async fn backups(location: &Location) -> Finding {
    if let Some(cause) = status_of(location)
        .await
        .and_then(|status| status.backup_failure)
    {
        return Problem(format!(
            "the latest try failed ({cause}). The bot tries again each hour, and when it starts"
        ));
    }
    let now = SystemClock.now();
    let last = status::last_backup(location, now);
    match location.automatic_backups().pop() {
        Some(backup) if now < backup.made_at + BACKUP_OVERDUE => {
            Fine(format!("the latest is {last}"))
        }
        Some(_) => Note(format!(
            "the latest is {last}: if the bot has been running, its log says why"
        )),
        None if location.backup_folder().is_none() => Note(last),
        None => Note(format!(
            "{last}: the bot makes one a day, once it has been used"
        )),
    }
}

async fn bot(location: &Location) -> Finding {
    match location.is_in_use() {
        Ok(true) => {}
        Ok(false) => {
            return Note(
                "it is not running on this database: start it by running `konane`".to_owned(),
            );
        }
        Err(error) => return Problem(error.to_string()),
    }
    match status_of(location).await {
        Some(status) if status.is_connected => Fine("it is running and connected".to_owned()),
        Some(_) => Note("it is running, but not connected: its log says why".to_owned()),
        None => Note("it is running, and may be an older version".to_owned()),
    }
}

async fn disk(api: &Api, location: &Location) -> Option<Finding> {
    if !location.path().exists() {
        let note = format!("the bot is already in servers, but has no database here. {MADE_ANEW}");
        return api.is_in_servers().await.then_some(Note(note));
    }
    let now = SystemClock.now();
    let made_at = status_of(location).await?.made_anew_at?;
    let when = status::ago(made_at, now);
    let note =
        format!("the database was made {when}, when the bot was already in servers. {MADE_ANEW}");
    (now < made_at + NEW_FOR).then_some(Note(note))
}

async fn status_of(location: &Location) -> Option<Status> {
    location
        .visit()
        .await
        .ok()?
        .status(SystemClock.now())
        .await
        .ok()
}

fn intent(api: &Api) -> Finding {
    match api.application.reads_chat {
        true => Fine("Message Content is on, so typed moves work".to_owned()),
        false => Note(
            "plain typed moves are off: turn on Message Content Intent under Bot in the Developer Portal".to_owned(),
        ),
    }
}

fn install(application: &Application) -> Finding {
    let mut advice = Vec::new();
    if application.requires_code_grant {
        advice.push("the invite link adds no bot: turn off Requires OAuth2 Code Grant under Bot");
    }
    if application.installs_without_bot {
        advice.push(
            "the Add App button adds commands without the bot: under Installation, add the bot scope to Guild Install",
        );
    }
    if !application.public {
        advice.push(
            "only you can add the bot to a server: for others to, turn on Public Bot under Bot",
        );
    }
    let text = format!("{} in the Developer Portal", advice.join("; "));
    match advice.len() {
        0 => Fine("anyone who manages a server can add the bot".to_owned()),
        1 if !application.public => Note(text),
        _ => Problem(text),
    }
}

fn privacy(application: &Application) -> Finding {
    match &application.privacy_policy {
Some(url) => Fine(format!("/help links to {url}")),
None => Note("there is no policy, which Discord requires: publish one (docs/privacy.md has the facts), and give its address as \
             Privacy Policy URL under General Information in the Developer Portal".to_owned()),
}
}

async fn gateway(api: &Api) -> Finding {
    match api.try_gateway().await {
        Ok(()) => Fine("it can be reached".to_owned()),
        Err(cause) => Problem(format!(
            "cannot connect ({cause}): it is a WebSocket, which does not go through HTTPS_PROXY, so allow it out directly"
        )),
    }
}

async fn commands(api: &Api) -> Finding {
    if api.application.diverted {
        return Problem(
            "they go to an Interactions Endpoint URL: clear it under General Information in the Developer Portal"
                .to_owned(),
        );
    }
    match discord::unregistered(api).await {
        Ok(missing) if missing.is_empty() => Fine("all are registered".to_owned()),
        Ok(missing) => Note(format!(
            "{} will be registered when the bot next starts",
            missing.len()
        )),
        Err(error) => Problem(error.to_string()),
    }
}
