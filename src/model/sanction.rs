//! What moderators and the operator can do about a member, and how the operator hears of one.

use std::time::Duration;

use super::{MemberId, ReportId, Time};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sanction {
    /// From a server's standings.
    Hidden,
    /// From playing other members in a server. In [`Home::Global`](super::Home::Global), from meeting strangers.
    Banned,
}

/// A report of a player in another server, for the operator.
#[derive(Clone, Debug)]
pub struct AbuseReport {
    pub id: ReportId,
    pub subject: MemberId,
    /// As it was shown. It is erased with its member.
    pub name: Option<String>,
    pub earlier_names: Vec<String>,
    /// Among the games between servers.
    pub game_number: i64,
    pub made_at: Time,
    /// How many members have reported the same player.
    pub reporters: u32,
    /// What the command line knows the player by: their user's id or, once that is forgotten, our own.
    pub handle: i64,
}

impl AbuseReport {
    pub const MOST_A_DAY: u32 = 5;
    /// That are kept of one member.
    pub const MOST_EARLIER_NAMES: u32 = 15;
    /// From all members together.
    pub const MOST_KEPT: u32 = 10_000;
    pub const KEPT_FOR: Duration = Duration::from_hours(30 * 24);
}
