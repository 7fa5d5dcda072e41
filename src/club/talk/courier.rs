use async_trait::async_trait;

use super::view::View;
use crate::store::{ChannelId, MessageId, UserId};

/// All that the club asks of a front end.
#[async_trait]
pub trait Courier: Send + Sync {
    /// Posting again with the same `nonce` should return the first message instead of making another.
    async fn post(&self, channel: ChannelId, view: &View, nonce: &str) -> Result<MessageId, Undelivered>;

    async fn delete(&self, channel: ChannelId, message: MessageId) -> Result<(), Undelivered>;

    /// The messages later than `after`, oldest first. Empty where history may not be read.
    async fn history(&self, channel: ChannelId, after: MessageId) -> Result<Vec<Message>, Undelivered>;

    /// `Forbidden` if it is a thread that members cannot write in.
    async fn check_unlocked(&self, channel: ChannelId) -> Result<(), Undelivered>;

    /// Opens a thread on `anchor`, or finds the one that is already there.
    async fn open_thread(&self, channel: ChannelId, anchor: MessageId, name: &str) -> Result<ChannelId, Undelivered>;
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Undelivered {
    /// Worth trying again. The first try may even have worked.
    #[error("{0}")]
    ForNow(String),
    #[error("a permission is missing")]
    Forbidden,
    #[error("the channel no longer exists")]
    Gone,
    #[error("{0}")]
    Refused(String),
}

/// A message in a channel, heard live or read from its history.
#[derive(Clone, Debug)]
pub struct Message {
    pub id: MessageId,
    /// `id`, or the id that a message sent at the time of its last edit would have.
    pub changed: MessageId,
    pub author: UserId,
    /// The author's name in the server, when the front end knows it.
    pub name: Option<String>,
    pub text: String,
    /// The ids of its controls, if it is the bot's own.
    pub controls: Vec<String>,
    /// The message that it replies to, if it is the bot's own.
    pub answers: Option<MessageId>,
}

impl Message {
    pub fn new(id: MessageId, author: UserId, text: &str) -> Self {
        Self { id, changed: id, author, name: None, text: text.to_owned(), controls: Vec::new(), answers: None }
    }
}
