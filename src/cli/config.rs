//! Settings from the environment and `.env`.

use std::collections::HashMap;
use std::io::ErrorKind;
use std::path::Path;

use encoding_rs::UTF_8;

use crate::discord::Connection;
use crate::model::ServerId;
use crate::store::{Location, OpenError};

const VARIABLES: [&str; 6] = [
    "KONANE_BACKUPS",
    "DISCORD_TOKEN",
    "DATABASE_URL",
    "DISCORD_GUILD_ID",
    "DISCORD_API_URL",
    "RUST_LOG",
];

/// No message quotes a value: a token may have been pasted on any line.
#[derive(Debug, thiserror::Error)]
pub enum ConfigError {
    #[error(
        "DISCORD_TOKEN is not set{0}. To get one:\n  \
        1. Open https://discord.com/developers/applications and choose New Application.\n  \
        2. Under Bot, choose Reset Token and copy it. On the same page, turn on Message Content Intent.\n  \
        3. In this folder, save a file named .env holding the line DISCORD_TOKEN=the-token\n\
        To try the game without one, run `konane play`"
    )]
    NoToken(&'static str),
    #[error(
        "DISCORD_TOKEN holds spaces or characters that no token has: copy it again from Bot in the Developer Portal"
    )]
    Token,
    #[error(
        "DISCORD_GUILD_ID must be a server's id: with Developer Mode on, right-click the server and choose Copy Server ID"
    )]
    Server,
    #[error("DISCORD_API_URL must be an http or https address, such as http://127.0.0.1:3000")]
    ApiUrl,
    #[error("cannot read .env ({0}): check that it is a text file that this user may read")]
    Unreadable(std::io::Error),
    #[error(
        "cannot read line {0} of .env. Write it as NAME=value, or as NAME='value' if the value holds spaces or \
         backslashes, and save the file as UTF-8 (in Notepad: File, Save As, Encoding)"
    )]
    Line(usize),
    #[error("cannot set up HTTPS ({0}): check this machine's proxy settings")]
    Https(reqwest::Error),
}

pub struct Config(HashMap<&'static str, String>);

impl Config {
    /// The environment wins over `.env` in the current folder.
    pub fn load() -> Result<Self, ConfigError> {
        let mut file = match std::fs::read(".env") {
            Ok(bytes) => read_dot_env(&bytes)?,
            Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::IsADirectory) => {
                HashMap::new()
            }
            Err(error) => return Err(ConfigError::Unreadable(error)),
        };
        let value = |name| {
            let given = from_environment(name).or_else(|| file.remove(name))?;
            Some((name, unquote(&given).to_owned())).filter(|(_, value)| !value.is_empty())
        };
        Ok(Self(VARIABLES.into_iter().filter_map(value).collect()))
    }

    pub fn log_filter(&self) -> Option<&str> {
        self.0.get("RUST_LOG").map(String::as_str)
    }

    pub fn database(&self) -> Result<Location, OpenError> {
        let url = self
            .0
            .get("DATABASE_URL")
            .map_or("sqlite://konane.db", String::as_str);
        let location = Location::from_url(url)?;
        let backups = self.0.get("KONANE_BACKUPS").map_or("on", String::as_str);
        match &*backups.to_lowercase() {
            "off" | "no" | "none" | "false" | "0" => Ok(location),
            "on" | "yes" | "true" | "1" => Ok(location.with_backups_beside_it()),
            _ => location.with_backups_in(Path::new(backups)),
        }
    }

    pub fn connection(&self) -> Result<Connection, ConfigError> {
        let misnamed = if Path::new(".env.txt").exists() {
            " (this folder has a .env.txt: rename it to .env)"
        } else {
            ""
        };
        let token = self
            .0
            .get("DISCORD_TOKEN")
            .ok_or(ConfigError::NoToken(misnamed))?;
        let prefixed = token
            .split_once(char::is_whitespace)
            .filter(|(prefix, _)| prefix.eq_ignore_ascii_case("bot"));
        let token = prefixed.map_or(token.as_str(), |(_, token)| unquote(token));
        if !token.chars().all(|character| character.is_ascii_graphic()) {
            return Err(ConfigError::Token);
        }
        let server = |id: &String| {
            id.parse()
                .ok()
                .filter(|&id| id > 0)
                .map(ServerId)
                .ok_or(ConfigError::Server)
        };
        let api_url = |url: &String| match reqwest::Url::parse(url) {
            Ok(parsed) if ["http", "https"].contains(&parsed.scheme()) => Ok(url
                .trim_end_matches('/')
                .trim_end_matches("/api/v10")
                .to_owned()),
            _ => Err(ConfigError::ApiUrl),
        };
        let api_url = self.0.get("DISCORD_API_URL").map(api_url).transpose()?;
        let server = self.0.get("DISCORD_GUILD_ID").map(server).transpose()?;
        Connection::new(token.to_owned(), api_url, server).map_err(ConfigError::Https)
    }
}

/// `docker --env-file` passes a trailing comment on.
fn from_environment(name: &str) -> Option<String> {
    let value = std::env::var(name).ok()?;
    value
        .split(" #")
        .next()
        .filter(|value| !value.trim().is_empty())
        .map(str::to_owned)
}

/// UTF-8, or UTF-16 with a byte-order mark. dotenvy is given one line at a time, since its errors have no line number.
fn read_dot_env(bytes: &[u8]) -> Result<HashMap<String, String>, ConfigError> {
    let mut values = HashMap::new();
    for (number, line) in (1..).zip(UTF_8.decode(bytes).0.lines()) {
        for entry in dotenvy::from_read_iter(line.trim().as_bytes()) {
            let (name, value) = entry.or(Err(ConfigError::Line(number)))?;
            // Invalid bytes, or the `\n` of `C:\new`, would silently name another database.
            if VARIABLES.contains(&&*name) && value.contains(['\n', char::REPLACEMENT_CHARACTER]) {
                return Err(ConfigError::Line(number));
            }
            values.insert(name, value);
        }
    }
    Ok(values)
}

fn unquote(text: &str) -> &str {
    const QUOTES: [char; 6] = ['"', '\'', '“', '”', '‘', '’'];
    let text = text.trim();
    text.strip_prefix(QUOTES)
        .and_then(|inner| inner.strip_suffix(QUOTES))
        .map_or(text, str::trim)
}
