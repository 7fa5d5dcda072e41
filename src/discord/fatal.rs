use serenity::all::GatewayError;

use super::errors::{Meaning, RestError};
use crate::store;

/// Why the bot cannot run.
#[derive(Debug, thiserror::Error)]
pub enum Fatal {
    #[error(
        "Discord rejected the token. Open https://discord.com/developers/applications, choose the application, then Bot, \
        then Reset Token, and put the new one in .env as DISCORD_TOKEN"
    )]
    Token,
    #[error(
        "Discord closed the gateway for good ({0}): update konane, and report this if that does not help"
    )]
    Closed(&'static str),
    #[error(
        "Discord refuses even the ordinary intents (4014): update konane, and report this if that does not help"
    )]
    IntentRefused,
    #[error("cannot reach Discord ({0}): check the network, and DISCORD_API_URL if it is set")]
    Unreachable(String),
    #[error("{0}")]
    MustWait(String),
    #[error(
        "Discord refused a request ({0}): check DISCORD_API_URL if it is set, and otherwise update konane"
    )]
    Refused(String),
    #[error("{0}: check the disk, or put a backup in its place with `konane restore FILE`")]
    Store(#[from] store::Error),
}

impl From<serenity::Error> for Fatal {
    fn from(error: serenity::Error) -> Self {
        match &error {
            serenity::Error::Gateway(GatewayError::InvalidAuthentication) => Self::Token,
            serenity::Error::Gateway(GatewayError::InvalidGatewayIntents) => {
                Self::Closed("4013, invalid intents")
            }
            serenity::Error::Gateway(GatewayError::DisallowedGatewayIntents) => Self::IntentRefused,
            _ => Self::Unreachable(error.to_string()),
        }
    }
}

impl From<RestError> for Fatal {
    fn from(RestError { meaning, cause, .. }: RestError) -> Self {
        match meaning {
            Meaning::BadToken => Self::Token,
            Meaning::Temporary => Self::Unreachable(cause),
            Meaning::MustWait => Self::MustWait(cause),
            _ => Self::Refused(cause),
        }
    }
}
