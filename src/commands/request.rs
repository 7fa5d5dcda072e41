use crate::model::{ChannelId, MessageId, ServerId, UserId};
use crate::wording::{Language, Permission};

/// Who is asking, and where.
#[derive(Clone, Debug)]
pub struct Request {
    pub id: MessageId,
    pub server: ServerId,
    pub channel: ChannelId,
    /// The channel that holds this one, if it is a thread.
    pub parent: Option<ChannelId>,
    /// Only text and announcement channels can have threads.
    pub can_have_threads: bool,
    pub who: Person,
    pub language: Language,
    pub manages_messages: bool,
    pub manages_server: bool,
    pub lacking: Lacking,
    /// The link that would add the bot to this server, if only its commands were.
    pub invite: Option<String>,
    /// The message whose control was used.
    pub source: Option<MessageId>,
    /// Whether the control that was used sits on a message that only this member sees.
    pub in_private: bool,
}

#[derive(Clone, Debug)]
pub struct Person {
    pub user: UserId,
    pub name: String,
    pub kind: PersonKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PersonKind {
    Human,
    ThisBot,
    OtherBot,
}

/// The permissions that the bot lacks here.
#[derive(Clone, Copy, Debug, Default)]
pub struct Lacking {
    pub to_post: Option<Permission>,
    pub to_post_in_threads: Option<Permission>,
    pub for_pictures: Option<Permission>,
}
