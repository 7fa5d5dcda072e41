//! What each of Discord's statuses and codes means for the bot.
//!
//! The list is at <https://discord.com/developers/docs/topics/opcodes-and-status-codes>.

use std::time::Duration;

use reqwest::StatusCode;
use serde_json::Value;

use crate::outbox::Undelivered;
use crate::views::NoPictures;

/// In characters: enough for the first several faults of a form.
const LONGEST_DETAIL: usize = 1_000;
const WHY_WAIT: &str = "A long wait is usually a ban of the whole address, earned by another customer of a shared \
    host. It ends by itself, and a host with an address of its own avoids it";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    /// The same request may work later.
    Temporary,
    /// The same, after a wait that is long or not stated.
    MustWait,
    BadToken,
    /// A permission, or access, is missing.
    Forbidden,
    ChannelGone,
    MessageGone,
    MemberGone,
    ThreadExists,
    Picture(NoPictures),
    /// The same request will never work.
    Refused,
}

pub const fn meaning(status: u16, code: u64) -> Meaning {
    match (status, code) {
        (_, 10_003) => Meaning::ChannelGone,
        // Also the answer to the nonce of a message that has been deleted.
        (_, 10_008) => Meaning::MessageGone,
        (_, 10_007) => Meaning::MemberGone,
        (_, 160_004) => Meaning::ThreadExists,
        (_, 20_009) => Meaning::Picture(NoPictures::Filtered),
        (_, 400_001) => Meaning::Picture(NoPictures::UploadsLimited),
        (413, _) | (_, 40_005 | 50_045) => Meaning::Picture(NoPictures::TooLarge),
        // An invalid file, in four ways.
        (_, 50_046 | 50_110 | 50_123 | 50_146) => Meaning::Picture(NoPictures::Refused),
        // An unknown server, to which the bot may be invited back; no access; verification; no permission.
        (_, 10_004 | 50_001 | 50_009 | 50_013) => Meaning::Forbidden,
        // Closed direct messages, and no server in common.
        (_, 50_007 | 50_278) => Meaning::Forbidden,
        // An archived thread, a reply without the permission to read history, and a locked thread.
        (_, 50_083 | 160_002 | 160_005) => Meaning::Forbidden,
        // Slow mode and write limits; a feature that is off for now; overload; the firewall.
        (_, 20_016 | 20_028 | 20_029 | 40_003 | 40_004 | 40_006 | 40_062 | 130_000 | 40_333) => {
            Meaning::Temporary
        }
        // An edit of someone else's message, too many threads, and a server's AutoMod or link filter.
        (_, 50_005 | 160_006 | 160_007 | 200_000 | 200_001 | 240_000) => Meaning::Refused,
        (401, _) => Meaning::BadToken,
        // A 403 that names no permission is the firewall's, often as an HTML page.
        (403 | 408 | 500.., _) => Meaning::Temporary,
        (429, _) => Meaning::MustWait,
        _ => Meaning::Refused,
    }
}

/// A request that failed. The cause never holds its address, which may have an interaction's token in it.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{cause}")]
pub struct RestError {
    pub meaning: Meaning,
    /// Discord's own, or 0.
    pub code: u64,
    pub cause: String,
}

impl RestError {
    pub fn refusal(status: StatusCode, body: &Value) -> Self {
        let code = body["code"].as_u64().unwrap_or_default();
        let message = body["message"].as_str().unwrap_or("no message");
        let mut cause = format!(
            "{status}, code {code}: {}",
            message.replace(char::is_control, " ")
        );
        if let Some(errors) = body.get("errors") {
            cause = format!("{cause} {errors}");
        }
        Self {
            meaning: meaning(status.as_u16(), code),
            code,
            cause: cause.chars().take(LONGEST_DETAIL).collect(),
        }
    }

    /// Adds how long a 429 asked for.
    pub fn after(self, wait: Option<Duration>) -> Self {
        let wait = match wait {
            Some(wait) => {
                humantime::format_duration(Duration::from_secs(wait.as_secs().max(1))).to_string()
            }
            None => "a time that it does not state".to_owned(),
        };
        let mut cause = format!(
            "{}. Discord's rate limit asks for a wait of {wait}",
            self.cause
        );
        // Discord's own limits have codes. A ban comes from the firewall in front of it.
        if self.code == 0 {
            cause = format!("{cause}. {WHY_WAIT}");
        }
        Self {
            meaning: Meaning::MustWait,
            cause,
            ..self
        }
    }

    pub fn is_temporary(&self) -> bool {
        matches!(self.meaning, Meaning::Temporary | Meaning::MustWait)
    }
}

impl From<reqwest::Error> for RestError {
    fn from(error: reqwest::Error) -> Self {
        let cause = match error {
            _ if error.is_timeout() => "no answer in time".to_owned(),
            _ if error.is_connect() => "no connection".to_owned(),
            _ => error.without_url().to_string(),
        };
        Self {
            meaning: Meaning::Temporary,
            code: 0,
            cause,
        }
    }
}

impl From<serde_json::Error> for RestError {
    fn from(error: serde_json::Error) -> Self {
        Self {
            meaning: Meaning::Temporary,
            code: 0,
            cause: format!("an answer that cannot be read: {error}"),
        }
    }
}

impl From<RestError> for Undelivered {
    fn from(RestError { meaning, cause, .. }: RestError) -> Self {
        match meaning {
            // The gateway ends the program over a bad token, and what is queued then waits for a new one.
            Meaning::Temporary | Meaning::MustWait | Meaning::BadToken => Self::Temporary(cause),
            Meaning::Forbidden => Self::Forbidden,
            Meaning::ChannelGone => Self::Gone,
            Meaning::Picture(why) => Self::Picture(why),
            Meaning::MessageGone
            | Meaning::MemberGone
            | Meaning::ThreadExists
            | Meaning::Refused => Self::Refused(cause),
        }
    }
}
