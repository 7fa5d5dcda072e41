//! Discord's messages and users as the model's. Only the fields that the bot uses are read, so no other can cost a move.

use serde_json::Value;
use serenity::all::{self as dc, Timestamp};

use super::json::{field, items};
use super::{Api, Snowflake};
use crate::commands::{Person, PersonKind};
use crate::lock;
use crate::model::{Message, MessageId, Time, UserId};

pub fn person(user: &Value, membership: &Value, me: dc::UserId) -> Option<Person> {
    let id = field(user, "/id")?;
    let kind = match user["bot"] == true {
        false => PersonKind::Human,
        true if id == me => PersonKind::ThisBot,
        true => PersonKind::OtherBot,
    };
    let display_name = user["global_name"]
        .as_str()
        .or(user["username"].as_str())
        .unwrap_or_default();
    Some(Person {
        user: UserId::ours(id),
        name: membership["nick"]
            .as_str()
            .unwrap_or(display_name)
            .to_owned(),
        display_name: display_name.to_owned(),
        username: field(user, "/username"),
        kind,
    })
}

/// The id that a message sent at that time would have.
pub fn id_at(time: Timestamp) -> MessageId {
    MessageId::at(Time(
        time.unix_timestamp() * 1_000 + i64::from(time.millisecond()),
    ))
}

/// The parts of a message that say what it means to the bot.
pub struct Parts<'a> {
    pub id: dc::MessageId,
    pub edited: Option<Timestamp>,
    pub author: dc::UserId,
    pub content: &'a str,
    pub roles_mentioned: &'a [dc::RoleId],
}

pub fn message(
    api: &Api,
    Parts {
        id,
        edited,
        author,
        content,
        roles_mentioned,
    }: Parts,
) -> Message {
    let id = MessageId::ours(id);
    let edited = edited.map(id_at);
    let own_role = roles_mentioned
        .iter()
        .find(|role| lock(&api.own_roles).contains(role));
    // Without the intent, a message that mentions only the role has no content.
    let mut text = content.trim();
    let mut mentions_bot = own_role.is_some();
    if text.contains("<@") {
        let me = api.me;
        for mention in [format!("<@{me}>"), format!("<@!{me}>")]
            .into_iter()
            .chain(own_role.map(|role| format!("<@&{role}>")))
        {
            mentions_bot |= text.contains(&mention);
            let rest = text
                .strip_prefix(&mention)
                .or_else(|| text.strip_suffix(&mention));
            text = rest.map_or(text, |rest| {
                rest.trim_matches(|character: char| {
                    character.is_whitespace() || ",:".contains(character)
                })
            });
        }
    }
    Message {
        changed: edited.unwrap_or(id).max(id),
        mentions_bot,
        ..Message::new(id, UserId::ours(author), text)
    }
}

pub fn from_json(api: &Api, json: &Value) -> Option<Message> {
    let author = field(json, "/author/id")?;
    let roles: Vec<_> = field(json, "/mention_roles").unwrap_or_default();
    let id = field(json, "/id")?;
    let edited = field(json, "/edited_timestamp");
    let content = field(json, "/content").unwrap_or_default();
    let read = message(
        api,
        Parts {
            id,
            edited,
            author,
            content,
            roles_mentioned: &roles,
        },
    );
    if author != api.me || !json["webhook_id"].is_null() {
        let author = person(&json["author"], &json["member"], api.me)?;
        let name = json.get("member").and(Some(author.name));
        return Some(Message {
            name,
            display_name: Some(author.display_name),
            quoted_controls: json["message_reference"]
                .is_object()
                .then(|| control_ids(&json["referenced_message"]["components"])),
            ..read
        });
    }
    Some(Message {
        controls: control_ids(&json["components"]),
        answers: field(json, "/message_reference/message_id").map(MessageId::ours),
        ..read
    })
}

pub fn control_ids(rows: &Value) -> Vec<String> {
    let controls = items(rows).flat_map(|row| items(&row["components"]));
    controls
        .filter_map(|control| field(control, "/custom_id"))
        .collect()
}
