//! The one queue of work that is owed. An entry is saved with the change that calls for it, and deleted once done.

use super::{Announcement, ChannelId, Home, Job, JobId, PlaceId, ReportId, Time};

/// Entries of one lane are done in order, and no lane waits for another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Lane {
    Place(PlaceId),
    Channel(ChannelId),
    /// Direct messages to the operator.
    Operator,
}

#[derive(Clone, Debug)]
pub struct Queued {
    pub id: JobId,
    pub task: Task,
    /// Sent with every try, so that Discord can tell a retry from a new message.
    pub nonce: String,
    /// When it was first refused, if it has been.
    pub refused_at: Option<Time>,
}

#[derive(Clone, Debug)]
pub enum Task {
    Game(GameTask),
    Channel(ChannelTask),
    AbuseReport(ReportId),
}

#[derive(Clone, Debug)]
pub struct GameTask {
    pub place: PlaceId,
    /// The game's revision when the job was queued.
    pub revision: i64,
    pub job: Job,
}

#[derive(Clone, Copy, Debug)]
pub struct ChannelTask {
    pub home: Home,
    pub channel: ChannelId,
    pub announcement: Announcement,
    pub queued_at: Time,
}

impl Task {
    pub const fn lane(&self) -> Lane {
        match self {
            Self::Game(task) => Lane::Place(task.place),
            Self::Channel(task) => Lane::Channel(task.channel),
            Self::AbuseReport(_) => Lane::Operator,
        }
    }
}

/// When one of the bot's messages about a game is to be deleted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outdated {
    ByNextBoard,
    /// Once the board of a later revision than this is up.
    After(i64),
}
