//! Discord's messages as the model's.

use serde::Deserialize;
use serde_json::Value;
use serenity::all::{self as dc, Timestamp};

use super::Snowflake;
use crate::model::{Message, MessageId, UserId};

/// The first millisecond of 2015, from which snowflakes count.
const EPOCH: i64 = 1_420_070_400_000;

/// A message's text without a mention of the bot at either end, and its place in time.
pub fn message(
    id: dc::MessageId,
    edited: Option<Timestamp>,
    author: dc::UserId,
    content: &str,
    me: dc::UserId,
) -> Message {
    let id = MessageId::ours(id);
    let edited =
        edited.map(|time| MessageId(((time.unix_timestamp() * 1_000 + i64::from(time.millisecond())) - EPOCH) << 22));
    let mut text = content.trim();
    if text.contains("<@") {
        for mention in [format!("<@{me}>"), format!("<@!{me}>")] {
            text = text.strip_prefix(&mention).or_else(|| text.strip_suffix(&mention)).unwrap_or(text);
        }
    }
    Message { changed: edited.unwrap_or(id).max(id), ..Message::new(id, UserId::ours(author), text) }
}

pub fn field<'a, T: Deserialize<'a>>(json: &'a Value, pointer: &str) -> Option<T> {
    T::deserialize(json.pointer(pointer)?).ok()
}

/// Reads only what is needed. serenity refuses a whole page of history for one odd field in one message.
pub fn from_json(json: &Value, me: dc::UserId) -> Option<Message> {
    let (author, content) = (field(json, "/author/id")?, field(json, "/content").unwrap_or_default());
    let read = message(field(json, "/id")?, field(json, "/edited_timestamp"), author, content, me);
    if author != me || !json["webhook_id"].is_null() {
        return Some(read);
    }
    let controls = components(json).flat_map(components).filter_map(|control| field(control, "/custom_id")).collect();
    Some(Message { controls, answers: field(json, "/message_reference/message_id").map(MessageId::ours), ..read })
}

fn components(json: &Value) -> impl Iterator<Item = &Value> {
    json["components"].as_array().into_iter().flatten()
}
