use crate::store::{ChannelId, MessageId, ServerId, UserId};

/// Who is asking, and where.
#[derive(Clone, Debug)]
pub struct Request {
    pub id: MessageId,
    pub server: ServerId,
    pub channel: ChannelId,
    /// The channel that holds this one, if it is a thread.
    pub parent: Option<ChannelId>,
    pub who: Person,
    /// Manage Messages.
    pub moderates: bool,
    /// Manage Server.
    pub manages: bool,
    pub lacking: Lacking,
    /// Whether the control that was used sits on a message that only this member sees.
    pub in_private: bool,
}

#[derive(Clone, Debug)]
pub struct Person {
    pub user: UserId,
    pub name: String,
    pub kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Human,
    ThisBot,
    OtherBot,
}

/// The names of the permissions that the bot lacks here.
#[derive(Clone, Copy, Debug, Default)]
pub struct Lacking {
    pub to_post: Option<&'static str>,
    pub to_post_in_threads: Option<&'static str>,
    pub for_pictures: Option<&'static str>,
}
