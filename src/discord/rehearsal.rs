//! One turn's requests, as the bot would make them, with what Discord answers to each.

use reqwest::Method;
use serde_json::Value;

use super::errors::{Meaning, RestError};
use super::json::items;
use super::pacer::Urgency;
use super::rest::Call;
use super::{Api, messages};
use crate::model::ChannelId;
use crate::views::rehearsal::Rehearsal;
use crate::views::{Render, View};
use crate::wording::Language;

const NO_ACCESS: u64 = 50_001;

pub struct Step {
    pub name: &'static str,
    /// What Discord answered, and for a failure what to do.
    pub answer: Result<String, String>,
}

pub async fn rehearse(api: &Api, channel: ChannelId) -> Vec<Step> {
    let [first, second] = [2, 3].map(|moves| Rehearsal(moves).render(Language::default()));
    let messages = format!("channels/{channel}/messages");
    let nonce = format!("d{:x}", fastrand::u64(..));
    let call = Call::new(
        Method::POST,
        messages.clone(),
        messages::post(&first, &nonce),
    );
    let posted = send(
        api,
        call.with_files(&first.files),
        "Send Messages and Attach Files",
    )
    .await;
    let id = posted
        .as_ref()
        .ok()
        .and_then(|posted| posted["id"].as_str().map(str::to_owned));
    let post = Step {
        name: "Post",
        answer: posted.and_then(|posted| compare(&posted, &first)),
    };
    let Some(id) = id else {
        return vec![post];
    };

    let message = format!("{messages}/{id}");
    let call = Call::new(Method::PATCH, message.clone(), messages::body(&second));
    let edited = send(api, call.with_files(&second.files), "Attach Files").await;
    let call = Call::get(format!("{messages}?limit=100"));
    let history = send(
        api,
        call,
        "Read Message History, and in a voice channel Connect",
    )
    .await;
    let deleted = send(
        api,
        Call::new(Method::DELETE, message, Value::Null),
        "View Channel",
    )
    .await;
    vec![
        post,
        Step {
            name: "Edit",
            answer: edited.and_then(|edited| compare(&edited, &second)),
        },
        Step {
            name: "History",
            answer: history.and_then(|history| find(&history, &id)),
        },
        Step {
            name: "Delete",
            answer: deleted.map(|_| format!("Discord deleted message {id}")),
        },
    ]
}

async fn send(api: &Api, call: Call<'_>, permissions: &str) -> Result<Value, String> {
    api.rest.send(Urgency::Now, call).await.map_err(|RestError { meaning, cause, code }| {
        let advice = match meaning {
            Meaning::Forbidden if code == NO_ACCESS => "invite the bot to that server, and give it View Channel there".to_owned(),
Meaning::Forbidden => format!("in that channel, give the bot {permissions}"),
Meaning::ChannelGone => "right-click a text channel and choose Copy Link".to_owned(),
            Meaning::Temporary | Meaning::MustWait => "try again later".to_owned(),
            _ => "try an ordinary text channel, and if that fails too, report this line to konane's makers".to_owned(),
        };
        format!("Discord answered {cause}: {advice}")
    })
}

/// Discord may accept a message and drop a part of it.
fn compare(answer: &Value, view: &View) -> Result<String, String> {
    let parts = |message: &Value| {
        let buttons = items(&message["components"]).flat_map(|row| items(&row["components"]));
        format!(
            "pictures: {}, buttons: {}",
            items(&message["attachments"]).count(),
            buttons.count()
        )
    };
    let sent = parts(&messages::body(view));
    let kept = parts(answer);
    let id = answer["id"].as_str().unwrap_or("without an id");
    if kept == sent {
        Ok(format!("Discord has message {id} ({kept})"))
    } else {
        Err(format!(
            "Discord has message {id} ({kept}), which is not what was sent ({sent})"
        ))
    }
}

fn find(history: &Value, id: &str) -> Result<String, String> {
    let count = items(history).count();
    if items(history).any(|message| message["id"] == id) {
        Ok(format!("Discord listed the board (messages: {count})"))
    } else {
        Err(format!(
            "Discord did not list the board (messages: {count}): in that channel, give the bot Read Message History"
        ))
    }
}
