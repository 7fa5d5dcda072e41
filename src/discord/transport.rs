//! Posts, deletions and history, over REST.

use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use async_trait::async_trait;
use serde_json::Value;
use serenity::all::{
    AutoArchiveDuration, CreateMessage, CreateThread, HttpError, LightMethod, MessageFlags, MessageReference, Nonce,
    Request, Route, StatusCode,
};

use super::pacer::Urgency;
use super::{Api, Snowflake, incoming, messages};
use crate::model::{ChannelId, Loudness, Message, MessageId};
use crate::outbox::{Transport, Undelivered};
use crate::views::View;

const PAGE: u8 = 100;
/// History is read from the newest message back, and no further than this many pages.
const MOST_PAGES: usize = 20;
/// serenity hides a 429's `Retry-After` when its limiter is off, as it is behind a proxy.
const PAUSE_AFTER_429: Duration = Duration::from_secs(1);

const UNKNOWN_CHANNEL: isize = 10_003;
const UNKNOWN_MESSAGE: isize = 10_008;
const THREAD_EXISTS: isize = 160_004;

/// The HTTP status and Discord's own code, if the request was answered at all.
pub fn refusal(error: &serenity::Error) -> Option<(StatusCode, isize)> {
    match error {
        serenity::Error::Http(HttpError::UnsuccessfulRequest(response)) => {
            Some((response.status_code, response.error.code))
        }
        _ => None,
    }
}

/// The cause in words, without the request's address, which may hold an interaction's token.
pub fn cause(error: &serenity::Error) -> String {
    match error {
        serenity::Error::Http(HttpError::UnsuccessfulRequest(response)) => format!("{}: {error}", response.status_code),
        serenity::Error::Http(HttpError::Request(request)) if request.is_timeout() => "no answer in time".to_owned(),
        serenity::Error::Http(HttpError::Request(request)) if request.is_connect() => "no connection".to_owned(),
        other => other.to_string(),
    }
}

pub fn is_temporary(error: &serenity::Error) -> bool {
    match refusal(error) {
        Some((status, _)) => {
            status.is_server_error() || [StatusCode::TOO_MANY_REQUESTS, StatusCode::REQUEST_TIMEOUT].contains(&status)
        }
        None => !matches!(error, serenity::Error::Model(_)),
    }
}

impl Api {
    /// Sends a request in its turn. An answer with the code `harmless` is `None`.
    async fn send<T>(
        &self,
        urgency: Urgency,
        harmless: Option<isize>,
        request: impl Future<Output = serenity::Result<T>>,
    ) -> Result<Option<T>, Undelivered> {
        self.pacer.wait(urgency).await;
        let error = match request.await {
            Ok(answer) => return Ok(Some(answer)),
            Err(error) => error,
        };
        Err(match refusal(&error) {
            Some((_, code)) if Some(code) == harmless => return Ok(None),
            Some((_, UNKNOWN_CHANNEL)) => Undelivered::Gone,
            Some((StatusCode::FORBIDDEN, _)) => Undelivered::Forbidden,
            Some((StatusCode::TOO_MANY_REQUESTS, _)) => {
                tokio::time::sleep(PAUSE_AFTER_429).await;
                Undelivered::Temporary(cause(&error))
            }
            _ if is_temporary(&error) => Undelivered::Temporary(cause(&error)),
            _ => Undelivered::Refused(cause(&error)),
        })
    }
}

#[async_trait]
impl Transport for Api {
    async fn post(&self, channel: ChannelId, view: &View, nonce: &str) -> Result<MessageId, Undelivered> {
        let parts = messages::parts(view);
        let has_embeds = !parts.embeds.is_empty();
        let mut message = CreateMessage::new()
            .content(parts.content)
            .embeds(parts.embeds)
            .files(parts.files)
            .components(parts.components)
            .allowed_mentions(parts.mentions)
            .nonce(Nonce::String(nonce.to_owned()))
            .enforce_nonce(true);
        if !matches!(view.mention, Some((_, Loudness::Ping))) {
            message = message.flags(MessageFlags::SUPPRESS_NOTIFICATIONS);
        }
        let post = |message| self.send(Urgency::Now, None, channel.theirs().send_message(&self.http, message));
        let posted = match view.reply_to {
            None => post(message).await,
            Some(to) => {
                let reference = MessageReference::from((channel.theirs(), to.theirs())).fail_if_not_exists(false);
                match post(message.clone().reference_message(reference)).await {
                    // Replying takes the permission to read history.
                    Err(Undelivered::Forbidden | Undelivered::Refused(_)) => post(message).await,
                    result => result,
                }
            }
        };
        let posted = posted?.ok_or(Undelivered::Gone)?;
        // Without Embed Links, Discord may drop the embeds instead of refusing.
        if has_embeds && posted.embeds.is_empty() {
            self.delete(channel, MessageId::ours(posted.id)).await?;
            return Err(Undelivered::Forbidden);
        }
        Ok(MessageId::ours(posted.id))
    }

    async fn delete(&self, channel: ChannelId, message: MessageId) -> Result<(), Undelivered> {
        let request = self.http.delete_message(channel.theirs(), message.theirs(), None);
        self.send(Urgency::Later, Some(UNKNOWN_MESSAGE), request).await.map(drop)
    }

    async fn history(&self, channel: ChannelId, after: MessageId) -> Result<Vec<Message>, Undelivered> {
        let mut history: Vec<Message> = Vec::new();
        for _ in 0..MOST_PAGES {
            let before = history.last().map(|oldest| ("before", oldest.id.to_string()));
            let request = Request::new(Route::ChannelMessages { channel_id: channel.theirs() }, LightMethod::Get)
                .params(Some([("limit", PAGE.to_string())].into_iter().chain(before).collect()));
            let page: Option<Vec<Value>> = self.send(Urgency::Later, None, self.http.fire(request)).await?;
            let known = history.len();
            let page = page.iter().flatten().filter_map(|message| incoming::from_json(message, self.me));
            history.extend(page.filter(|message| message.id > after));
            history.sort_by_key(|message| std::cmp::Reverse(message.id));
            if history.len() - known < usize::from(PAGE) {
                break;
            }
        }
        history.reverse();
        Ok(history)
    }

    async fn check_unlocked(&self, channel: ChannelId) -> Result<(), Undelivered> {
        let request = Request::new(Route::Channel { channel_id: channel.theirs() }, LightMethod::Get);
        let channel: Option<Value> = self.send(Urgency::Later, None, self.http.fire(request)).await?;
        let locked = channel.is_some_and(|channel| channel["thread_metadata"]["locked"] == true);
        if locked { Err(Undelivered::Forbidden) } else { Ok(()) }
    }

    async fn open_thread(&self, channel: ChannelId, anchor: MessageId, name: &str) -> Result<ChannelId, Undelivered> {
        let thread = CreateThread::new(name).auto_archive_duration(AutoArchiveDuration::OneWeek);
        let request = self.http.create_thread_from_message(channel.theirs(), anchor.theirs(), &thread, None);
        self.send(Urgency::Now, Some(THREAD_EXISTS), request).await?;
        // A thread has the id of the message that it was opened on.
        Ok(ChannelId(anchor.0))
    }

    fn reads_chat(&self) -> bool {
        self.reads_chat.load(Relaxed)
    }
}
