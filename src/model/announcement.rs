//! Posts and edits that belong to no game. They are stored as JSON, so a change of form needs a migration.

use serde::{Deserialize, Serialize};

use super::{MemberId, MessageId, Notated, RoleId, SeekId, TournamentId};
use crate::rules::Move;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Announcement {
    /// A tournament's live message, in place of the one before.
    Standings(TournamentId),
    /// An edit of that message.
    Refresh(TournamentId),
    /// The thread for one pairing's game.
    Pairing(TournamentId, usize),
    /// The post that calls the players of the pairings that bear this number.
    Call(TournamentId, u32),
    /// An edit of that post.
    EditCall(TournamentId, u32, MessageId),
    /// Before a set start.
    Reminder(TournamentId),
    /// Puts away the thread that it is queued for.
    Archive,
    GiveRole(MemberId, RoleId),
    TakeRole(MemberId, RoleId),
    RoleRefused,
    Final(TournamentId),
    /// A corrected result has changed who won a tournament.
    NewChampion(TournamentId),
    /// The same for the season with this number.
    NewSeasonChampion(usize),
    DailyPuzzle(i64),
    /// An edit that takes the buttons off the card of a challenge that has expired.
    CardExpired(MessageId),
    /// The same, for a challenge that was erased with one of its members.
    CardWithdrawn(MessageId),
    /// The reply to a move in a direct message that no one game was clearly meant by.
    UnclearMove(UnclearMove),
    /// Tells a channel that one of its members wants a game.
    SeekCard(SeekId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct UnclearMove {
    pub message: MessageId,
    /// `None` if it can be played nowhere.
    pub play: Option<Notated<Move>>,
    /// Whether it would also answer the member's open lesson or puzzle.
    pub fits_study: bool,
}

impl Announcement {
    pub const fn tournament(self) -> Option<TournamentId> {
        match self {
            Self::Standings(id)
            | Self::Refresh(id)
            | Self::Pairing(id, _)
            | Self::Call(id, _)
            | Self::EditCall(id, ..)
            | Self::Reminder(id)
            | Self::Final(id)
            | Self::NewChampion(id) => Some(id),
            Self::NewSeasonChampion(_)
            | Self::Archive
            | Self::GiveRole(..)
            | Self::TakeRole(..)
            | Self::RoleRefused
            | Self::DailyPuzzle(_)
            | Self::CardExpired(_)
            | Self::CardWithdrawn(_)
            | Self::UnclearMove(_)
            | Self::SeekCard(_) => None,
        }
    }
}
