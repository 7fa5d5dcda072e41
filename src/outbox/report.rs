use super::Undelivered;
use crate::model::{ChannelId, Loudness, MessageId, Time};
use crate::rules::ByColor;

/// What became of an entry of the queue.
pub struct Report {
    pub outcome: Result<Sent, Undelivered>,
    /// When the first try was made, if the delivery took unusually long.
    pub held_up_since: Option<Time>,
}

#[derive(Clone, Copy, Debug)]
pub enum Sent {
    /// It was an edit, or no longer wanted, or is to stay.
    Nothing,
    Message(MessageId),
    Board {
        message: MessageId,
        /// `message`, or if that was changed in place, the id that a message sent at that time would have.
        shown: MessageId,
        loudness: ByColor<Loudness>,
    },
    Thread(ChannelId),
}

impl Sent {
    pub(super) const fn new_board(message: MessageId, loudness: ByColor<Loudness>) -> Self {
        Self::Board {
            message,
            shown: message,
            loudness,
        }
    }
}
