//! The terminal is one channel of one server, with two members.

use crate::commands::{Person, PersonKind};
use crate::model::{ChannelId, ServerId, UserId};

pub const SERVER: ServerId = ServerId(1);
pub const CHANNEL: ChannelId = ChannelId(1);
pub const ONE: UserId = UserId(1);
const TWO: UserId = UserId(2);

pub fn person(user: UserId) -> Person {
    Person { user, name: if user == ONE { "One" } else { "Two" }.to_owned(), kind: PersonKind::Human }
}

pub fn named(name: &str) -> Option<UserId> {
    match name.trim_start_matches('@').to_lowercase().as_str() {
        "one" | "1" => Some(ONE),
        "two" | "2" => Some(TWO),
        _ => None,
    }
}

pub fn other(user: UserId) -> UserId {
    if user == ONE { TWO } else { ONE }
}
