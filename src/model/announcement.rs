//! Posts that belong to no game. They are stored as JSON: add variants, and never change the stored form of one.

use serde::{Deserialize, Serialize};

use super::{ChannelId, Home, JobId, Time, TournamentId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Announcement {
    /// A tournament's live message, in place of the one before.
    Standings(TournamentId),
    /// An edit of that message.
    Refresh(TournamentId),
    /// The message that calls two players to their game, and on which its thread is opened.
    Pairing(TournamentId, usize),
    Final(TournamentId),
    DailyPuzzle(i64),
}

#[derive(Clone, Debug)]
pub struct QueuedAnnouncement {
    pub id: JobId,
    pub home: Home,
    pub channel: ChannelId,
    pub announcement: Announcement,
    pub queued_at: Time,
    pub nonce: String,
}

impl Announcement {
    pub const fn tournament(self) -> Option<TournamentId> {
        match self {
            Self::Standings(id) | Self::Refresh(id) | Self::Pairing(id, _) | Self::Final(id) => Some(id),
            Self::DailyPuzzle(_) => None,
        }
    }
}
