//! Where a match is shown: one place for both players, or one for each.

use serde::{Deserialize, Serialize};

use super::notated::Notated;
use super::{ChannelId, GameId, Home, MessageId, Time};
use crate::rules::{ByColor, Color, Move};

/// A channel, with what holds it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Venue {
    pub home: Home,
    pub channel: ChannelId,
    /// The channel that holds `channel`, if that is a thread.
    pub parent: Option<ChannelId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PlaceId {
    pub game: GameId,
    pub ordinal: u32,
}

#[derive(Clone, Debug)]
pub struct Place {
    /// Tells it from the game's other places.
    pub ordinal: u32,
    /// The one side that it is for, unless it is for both.
    pub side: Option<Color>,
    /// Whether that side has brought the game somewhere else. Its number can still be looked up here.
    pub is_vacated: bool,
    pub venue: Venue,
    /// What people call the game: each home numbers those that it shows from 1.
    pub number: i64,
    /// The live board.
    pub board: Option<MessageId>,
    pub delivery: Delivery,
}

/// What has become of one turn in one place. It is stored as JSON.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Delivery {
    /// The turn that all the rest is about.
    pub(super) revision: i64,
    /// The first board, or private look, that showed its position here.
    pub(super) shown: Option<MessageId>,
    pub(super) boards_posted: u32,
    /// When the live board was posted, unless it has been deleted or shows an earlier turn.
    pub(super) up_since: Option<Time>,
    pub(super) vanished: Option<Vanished>,
    pub(super) cut_off: Option<CutOff>,
    /// Whether a private look started the clock. Its player then needs nothing to be posted.
    pub(super) looked: bool,
    /// When a silent mention is to be followed by a ping.
    pub(super) nudge_at: Option<Time>,
    pub(super) warned: bool,
    pub(super) early: Option<EarlyMove>,
    #[serde(with = "super::pair")]
    pub(super) rejections: ByColor<u8>,
    /// The latest message that was rejected, so that none is rejected twice.
    pub(super) last_rejected: MessageId,
}

/// Boards in a row that were deleted as soon as they were up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Vanished {
    pub count: u32,
    pub since: Time,
}

/// The board cannot be posted here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct CutOff {
    pub since: Time,
    /// `None` while a try is under way, and after the last.
    pub retry_at: Option<Time>,
}

/// A typed move that may have overtaken, on its way to the bot, the move or the board that it answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct EarlyMove {
    pub message: MessageId,
    /// As in [`Message::changed`](super::Message::changed).
    pub changed: MessageId,
    pub play: Notated<Move>,
}

impl Place {
    pub fn new(ordinal: u32, side: Option<Color>, venue: Venue, number: i64) -> Self {
        Self {
            ordinal,
            side,
            is_vacated: false,
            venue,
            number,
            board: None,
            delivery: Delivery::default(),
        }
    }

    /// Whether it was made for `color`, who may since have left it.
    pub fn is_for(&self, color: Color) -> bool {
        self.side.is_none_or(|side| side == color)
    }

    /// Whether `color` plays here now.
    pub fn seats(&self, color: Color) -> bool {
        self.is_for(color) && !self.is_vacated
    }

    /// Whether the players are in different channels.
    pub const fn is_apart(&self) -> bool {
        self.side.is_some()
    }

    pub const fn move_to_thread(&mut self, thread: ChannelId) {
        self.venue.parent = Some(self.venue.channel);
        self.venue.channel = thread;
    }
}
