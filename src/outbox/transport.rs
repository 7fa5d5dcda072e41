use async_trait::async_trait;

use crate::commands::Tap;
use crate::model::{ChannelId, Message, MessageId, RoleId, ServerId, Time, UserId};
use crate::store;
use crate::views::{NoPictures, View};
use crate::wording::{Language, Permission};

/// All that the bot asks of a front end.
#[async_trait]
pub trait Transport: Send + Sync {
    /// Posting again with the same `nonce` should return the first message instead of making another.
    async fn post(
        &self,
        channel: ChannelId,
        view: &View,
        nonce: &str,
    ) -> Result<MessageId, Undelivered>;

    async fn edit(
        &self,
        channel: ChannelId,
        message: MessageId,
        view: &View,
    ) -> Result<(), Undelivered>;

    /// One try at changing the message that was tapped. Returns the id that a message sent at that time would have.
    async fn replace(&self, tap: &Tap, view: &View) -> Result<MessageId, Undelivered>;

    async fn delete(&self, channel: ChannelId, message: MessageId) -> Result<(), Undelivered>;

    /// The messages later than `after`, oldest first. Empty where history may not be read.
    async fn history(
        &self,
        channel: ChannelId,
        after: MessageId,
    ) -> Result<Vec<Message>, Undelivered>;

    /// `Forbidden` if the bot cannot see it, or it is a thread that members cannot write in.
    async fn check_unlocked(&self, channel: ChannelId) -> Result<(), Undelivered>;

    /// Opens a thread on `anchor`, or finds the one that is already there.
    async fn open_thread(
        &self,
        channel: ChannelId,
        anchor: MessageId,
        name: &str,
    ) -> Result<ChannelId, Undelivered>;

    /// Opens a thread on no message. With `since`, one of that name that was opened after that time is found instead.
    async fn open_table(
        &self,
        _: ServerId,
        _: ChannelId,
        _name: &str,
        _since: Option<Time>,
    ) -> Result<ChannelId, Undelivered> {
        Err(Undelivered::Forbidden)
    }

    async fn archive(&self, _thread: ChannelId) -> Result<(), Undelivered> {
        Ok(())
    }

    async fn set_role(
        &self,
        _: ServerId,
        _: UserId,
        _: RoleId,
        _is_held: bool,
    ) -> Result<(), Undelivered> {
        Ok(())
    }

    async fn open_direct_message(&self, _: UserId) -> Result<ChannelId, Undelivered> {
        Err(Undelivered::Forbidden)
    }

    /// Who gets members' reports, and may ban.
    fn operator(&self) -> Option<UserId> {
        None
    }

    /// Its address.
    fn privacy_policy(&self) -> Option<String> {
        None
    }

    /// Whether a plainly typed move reaches the bot.
    fn reads_chat(&self) -> bool;

    fn language(&self) -> Language {
        Language::default()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Undelivered {
    /// Worth trying again. The first try may even have worked.
    #[error("{0}")]
    Temporary(String),
    #[error("a permission is missing")]
    Forbidden,
    #[error("the channel no longer exists")]
    Gone,
    #[error("the picture was refused: {0:?}")]
    Picture(NoPictures),
    #[error("{0}")]
    Refused(String),
}

/// Why work that needs both the database and the front end did not get done.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error(transparent)]
    Store(#[from] store::Error),
    #[error(transparent)]
    Undelivered(#[from] Undelivered),
}

impl Undelivered {
    /// What to do without in another try at `view`, if that could help. A refusal does not name the permission.
    pub fn without_pictures(&self, view: &View) -> Option<NoPictures> {
        match *self {
            Self::Forbidden if view.is_card() => Some(NoPictures::Lacks(Permission::EmbedLinks)),
            Self::Forbidden => Some(NoPictures::Lacks(Permission::AttachFiles)),
            Self::Picture(why) => Some(why),
            Self::Refused(_) => Some(NoPictures::Refused),
            Self::Temporary(_) | Self::Gone => None,
        }
    }

    pub const fn is_temporary(&self) -> bool {
        matches!(self, Self::Temporary(_))
    }
}

impl Failure {
    pub const fn is_temporary(&self) -> bool {
        match self {
            Self::Store(_) => true,
            Self::Undelivered(why) => why.is_temporary(),
        }
    }
}
