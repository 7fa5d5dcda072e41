//! `konane doctor`. It changes nothing, and may run beside the bot.

use anyhow::{Result, ensure};

use super::config::{Config, ConfigError};
use super::say;
use crate::discord::{self, Api, Application, Fatal};
use crate::store::{Health, OpenError};

enum Finding {
    Fine(String),
    /// The bot runs, or will mend this itself.
    Note(String),
    Problem(String),
}

use Finding::{Fine, Note, Problem};

pub async fn examine(config: Config) -> Result<()> {
    let mut findings = vec![("Database", database(&config).await)];
    let api = match config.connection() {
        Ok(connection) => Api::sign_in(discord::Connection {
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
            ("Gateway", gateway(api).await),
        ]),
        Err((subject, error)) => findings.push((subject, Problem(error.clone()))),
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

async fn database(config: &Config) -> Finding {
    let location = match config.database() {
        Ok(location) => location,
        Err(error) => return Problem(error.to_string()),
    };
    let path = location.path().display();
    match location.health().await {
        Ok(Health {
            damage: Some(damage),
            ..
        }) => Problem(format!("{path} is damaged ({damage}): restore a backup")),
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
