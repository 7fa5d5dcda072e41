use std::fmt;
use std::sync::Arc;

use crate::model::{ChannelId, GameId, Home, MessageId, UserId, Venue};
use crate::wording::{Language, Permission};

/// Who is asking, and where.
#[derive(Clone, Debug)]
pub struct Request {
    pub id: MessageId,
    pub home: Home,
    pub channel: ChannelId,
    /// The channel that holds this one, if it is a thread.
    pub parent: Option<ChannelId>,
    /// Only text and announcement channels can have threads.
    pub can_have_threads: bool,
    pub who: Person,
    /// The languages that the front end gives for the member and for the server.
    pub locale: Language,
    pub server_locale: Language,
    /// Those for private and for public replies, which either may have chosen instead.
    pub language: Language,
    pub public_language: Language,
    pub manages_messages: bool,
    pub manages_server: bool,
    pub lacking: Lacking,
    /// The link that would add the bot to this server, if only its commands were.
    pub invite: Option<String>,
    /// The message whose control was used.
    pub source: Option<MessageId>,
    /// The game whose board a typed command replies to.
    pub quoted_game: Option<GameId>,
    /// Whether the control that was used sits on a message that only this member sees.
    pub in_private: bool,
    /// Where the front end lets the message whose control was used be changed later.
    pub tap: Option<Arc<Tap>>,
}

/// The use of a control. For a while, the front end lets its message be changed through it.
pub struct Tap {
    pub id: MessageId,
    pub token: String,
    /// A tap is answered once, by whichever comes first: its message's change, or a bare acknowledgement.
    pub is_answered: tokio::sync::Mutex<bool>,
}

/// Without the token, which is a secret.
impl fmt::Debug for Tap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Tap({})", self.id)
    }
}

impl Request {
    /// A request with no permissions, from no control, and with everything in `language`.
    pub fn plain(
        id: MessageId,
        Venue {
            home,
            channel,
            parent,
        }: Venue,
        who: Person,
        language: Language,
    ) -> Self {
        Self {
            id,
            home,
            channel,
            parent,
            can_have_threads: false,
            who,
            locale: language,
            server_locale: language,
            language,
            public_language: language,
            manages_messages: false,
            manages_server: false,
            lacking: Lacking::default(),
            invite: None,
            source: None,
            quoted_game: None,
            in_private: false,
            tap: None,
        }
    }

    pub const fn moderates(&self) -> bool {
        self.manages_messages || self.manages_server
    }

    pub const fn venue(&self) -> Venue {
        Venue {
            home: self.home,
            channel: self.channel,
            parent: self.parent,
        }
    }

    /// What is kept, for the posts that answer no request.
    pub fn locale_to_keep(&self) -> &'static str {
        if self.home.is_direct() {
            self.language
        } else {
            self.server_locale
        }
        .code()
    }
}

#[derive(Clone, Debug)]
pub struct Person {
    pub user: UserId,
    /// What they go by here, which in a server may be a nickname.
    pub name: String,
    /// Their own name on the front end: the only one that may cross servers.
    pub display_name: String,
    /// Unique, and in plain letters.
    pub username: Option<String>,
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
    pub to_give_roles: bool,
}
