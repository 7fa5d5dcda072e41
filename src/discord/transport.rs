//! Posts, edits, deletions and history.

use std::sync::atomic::Ordering::Relaxed;

use async_trait::async_trait;
use reqwest::Method;
use serde_json::{Value, json};
use serenity::all::{AutoArchiveDuration, ChannelType, CreateThread};

use super::errors::{Meaning, RestError};
use super::json::{field, items};
use super::pacer::Urgency;
use super::rest::Call;
use super::{Api, Snowflake, incoming, messages, responder};
use crate::commands::Tap;
use crate::model::{ChannelId, Message, MessageId, RoleId, ServerId, Time, UserId};
use crate::outbox::{Transport, Undelivered};
use crate::views::View;

const PAGE: usize = 100;
/// History is read from the newest message back, and no further than this many pages.
const MOST_PAGES: usize = 20;

/// Takes one kind of refusal for success.
fn unless(harmless: Meaning, result: Result<Value, RestError>) -> Result<Value, Undelivered> {
    result.or_else(|error| {
        if error.meaning == harmless {
            Ok(Value::Null)
        } else {
            Err(error.into())
        }
    })
}

#[async_trait]
impl Transport for Api {
    async fn post(
        &self,
        channel: ChannelId,
        view: &View,
        nonce: &str,
    ) -> Result<MessageId, Undelivered> {
        let mut body = messages::post(view, nonce);
        let posted = loop {
            let call = Call::new(
                Method::POST,
                format!("channels/{channel}/messages"),
                body.clone(),
            );
            let error = match self
                .rest
                .send(Urgency::Now, call.with_files(&view.files))
                .await
            {
                Ok(posted) => break posted,
                Err(error) => error,
            };
            let obstacle = match error.meaning {
                // An earlier try worked, and its message has been deleted.
                Meaning::MessageGone => "enforce_nonce",
                // Replying takes the permission to read history.
                Meaning::Forbidden | Meaning::Refused => "message_reference",
                _ => return Err(error.into()),
            };
            body.as_object_mut()
                .and_then(|body| body.remove(obstacle))
                .ok_or(error)?;
        };
        let id = field(&posted, "/id")
            .map(MessageId::ours)
            .ok_or(Undelivered::Temporary("an answer without an id".to_owned()))?;
        // Without Embed Links, Discord may drop the embeds instead of refusing.
        if body["embeds"][0].is_object() && posted["embeds"][0].is_null() {
            self.delete(channel, id).await?;
            return Err(Undelivered::Forbidden);
        }
        Ok(id)
    }

    async fn edit(
        &self,
        channel: ChannelId,
        message: MessageId,
        view: &View,
    ) -> Result<(), Undelivered> {
        let call = Call::new(
            Method::PATCH,
            format!("channels/{channel}/messages/{message}"),
            messages::body(view),
        );
        Ok(self
            .rest
            .send(Urgency::Later, call.with_files(&view.files))
            .await
            .map(drop)?)
    }

    async fn replace(&self, tap: &Tap, view: &View) -> Result<MessageId, Undelivered> {
        responder::replace(self, tap, view).await
    }

    async fn delete(&self, channel: ChannelId, message: MessageId) -> Result<(), Undelivered> {
        let call = Call::new(
            Method::DELETE,
            format!("channels/{channel}/messages/{message}"),
            Value::Null,
        );
        unless(
            Meaning::MessageGone,
            self.rest.send(Urgency::Later, call).await,
        )
        .map(drop)
    }

    async fn history(
        &self,
        channel: ChannelId,
        after: MessageId,
    ) -> Result<Vec<Message>, Undelivered> {
        let mut history: Vec<Message> = Vec::new();
        for _ in 0..MOST_PAGES {
            let before = history
                .last()
                .map(|oldest| format!("&before={}", oldest.id))
                .unwrap_or_default();
            let call = Call::get(format!("channels/{channel}/messages?limit={PAGE}{before}"));
            // In a voice channel's chat, reading takes Connect, which posting does not.
            let page = unless(
                Meaning::Forbidden,
                self.rest.send(Urgency::Later, call).await,
            )?;
            let known = history.len();
            let page = items(&page).filter_map(|message| incoming::from_json(self, message));
            history.extend(page.filter(|message| message.id > after));
            history.sort_by_key(|message| std::cmp::Reverse(message.id));
            if history.len() - known < PAGE {
                break;
            }
        }
        history.reverse();
        Ok(history)
    }

    async fn check_unlocked(&self, channel: ChannelId) -> Result<(), Undelivered> {
        let channel = self
            .rest
            .send(Urgency::Now, Call::get(format!("channels/{channel}")))
            .await?;
        if channel["thread_metadata"]["locked"] == true {
            Err(Undelivered::Forbidden)
        } else {
            Ok(())
        }
    }

    async fn open_thread(
        &self,
        channel: ChannelId,
        anchor: MessageId,
        name: &str,
    ) -> Result<ChannelId, Undelivered> {
        let thread =
            json!(CreateThread::new(name).auto_archive_duration(AutoArchiveDuration::OneWeek));
        let call = Call::new(
            Method::POST,
            format!("channels/{channel}/messages/{anchor}/threads"),
            thread,
        );
        unless(
            Meaning::ThreadExists,
            self.rest.send(Urgency::Now, call).await,
        )?;
        // A thread has the id of the message that it was opened on.
        Ok(ChannelId(anchor.0))
    }

    async fn open_table(
        &self,
        server: ServerId,
        channel: ChannelId,
        name: &str,
        since: Option<Time>,
    ) -> Result<ChannelId, Undelivered> {
        let id = |thread: &Value| field(thread, "/id").map(ChannelId::ours);
        if let Some(since) = since {
            let active = self
                .rest
                .send(
                    Urgency::Now,
                    Call::get(format!("guilds/{server}/threads/active")),
                )
                .await?;
            let is_it = |thread: &&Value| {
                thread["name"] == name
                    && field(thread, "/parent_id").map(ChannelId::ours) == Some(channel)
                    && field(thread, "/owner_id") == Some(self.me)
            };
            let found = items(&active["threads"])
                .filter(is_it)
                .filter_map(id)
                .find(|thread| MessageId(thread.0).time() >= since);
            if let Some(thread) = found {
                return Ok(thread);
            }
        }
        // Without a kind, Discord makes such a thread private.
        let thread = CreateThread::new(name)
            .kind(ChannelType::PublicThread)
            .auto_archive_duration(AutoArchiveDuration::OneWeek);
        let call = Call::new(
            Method::POST,
            format!("channels/{channel}/threads"),
            json!(thread),
        );
        id(&self.rest.send(Urgency::Now, call).await?)
            .ok_or(Undelivered::Temporary("an answer without an id".to_owned()))
    }

    async fn archive(&self, thread: ChannelId) -> Result<(), Undelivered> {
        let call = Call::new(
            Method::PATCH,
            format!("channels/{thread}"),
            json!({ "archived": true }),
        );
        Ok(self.rest.send(Urgency::Later, call).await.map(drop)?)
    }

    async fn set_role(
        &self,
        server: ServerId,
        user: UserId,
        role: RoleId,
        is_held: bool,
    ) -> Result<(), Undelivered> {
        let method = if is_held { Method::PUT } else { Method::DELETE };
        let call = Call::new(
            method,
            format!("guilds/{server}/members/{user}/roles/{role}"),
            Value::Null,
        );
        unless(
            Meaning::MemberGone,
            self.rest.send(Urgency::Later, call).await,
        )
        .map(drop)
    }

    async fn open_direct_message(&self, user: UserId) -> Result<ChannelId, Undelivered> {
        let body = json!({ "recipient_id": user.to_string() });
        let call = Call::new(Method::POST, "users/@me/channels".to_owned(), body);
        let channel = self.rest.send(Urgency::Later, call).await?;
        field(&channel, "/id")
            .map(ChannelId::ours)
            .ok_or(Undelivered::Temporary("an answer without an id".to_owned()))
    }

    fn operator(&self) -> Option<UserId> {
        self.application.owner
    }

    fn privacy_policy(&self) -> Option<String> {
        self.application.privacy_policy.clone()
    }

    fn reads_chat(&self) -> bool {
        self.reads_chat.load(Relaxed)
    }
}
