//! The Discord front end: events to requests, views to messages. Only this folder knows serenity, Discord's markup and its error codes.

mod api;
mod close_codes;
mod commands;
mod errors;
mod events;
mod failures;
mod fatal;
mod incoming;
mod interactions;
mod json;
mod liveness;
mod markdown;
mod messages;
mod pacer;
mod registration;
mod rehearsal;
mod responder;
mod rest;
mod session;
mod transport;
mod watchdog;

pub use api::{Api, Application};
pub use close_codes::CloseCodes;
pub use fatal::Fatal;
pub use registration::unregistered;
pub use rehearsal::{Step, rehearse};
pub use rest::Connection;
pub use session::{Bot, MADE_ANEW};

use serenity::all as dc;

use crate::model::{ChannelId, MessageId, RoleId, ServerId, UserId};

/// An id of ours that stands for one of Discord's.
trait Snowflake: Sized {
    type Theirs;
    fn ours(theirs: Self::Theirs) -> Self;
}

macro_rules! snowflakes {
    ($($ours:ident = $theirs:ident),*) => {$(
        impl Snowflake for $ours {
            type Theirs = dc::$theirs;

            fn ours(theirs: dc::$theirs) -> Self {
                Self(theirs.get().cast_signed())
            }
        }
    )*};
}
snowflakes!(
    ServerId = GuildId,
    ChannelId = ChannelId,
    RoleId = RoleId,
    UserId = UserId,
    MessageId = MessageId
);
