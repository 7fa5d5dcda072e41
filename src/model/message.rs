use super::{Home, MessageId, UserId};

/// A message in a channel, received live or read from its history.
#[derive(Clone, Debug)]
pub struct Message {
    pub id: MessageId,
    /// `id`, or the id that a message sent at the time of its last edit would have.
    pub changed: MessageId,
    pub author: UserId,
    /// Unless it was read from history.
    pub home: Option<Home>,
    /// The author's name in the server, when the front end knows it.
    pub name: Option<String>,
    /// Their own name, the same everywhere.
    pub display_name: Option<String>,
    /// Without a mention of the bot at either end.
    pub text: String,
    pub mentions_bot: bool,
    /// The ids of its controls, if it is the bot's own.
    pub controls: Vec<String>,
    /// The message that it replies to, if it is the bot's own.
    pub answers: Option<MessageId>,
    /// If it is a member's reply: the ids of the controls on the message that it replies to, which may be deleted.
    pub quoted_controls: Option<Vec<String>>,
}

impl Message {
    pub fn new(id: MessageId, author: UserId, text: &str) -> Self {
        Self {
            id,
            changed: id,
            author,
            home: None,
            name: None,
            display_name: None,
            text: text.to_owned(),
            mentions_bot: false,
            controls: Vec::new(),
            answers: None,
            quoted_controls: None,
        }
    }
}
