use std::fmt;

use super::{ChannelId, ServerId};

/// What settings, names, game numbers and standings belong to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Home {
    Server(ServerId),
    /// One member's direct messages with the bot.
    Direct(ChannelId),
    /// The games between players from different homes. It has no channels.
    Global,
}

impl Home {
    pub const fn is_direct(self) -> bool {
        matches!(self, Self::Direct(_))
    }
}

/// For the log.
impl fmt::Display for Home {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Server(server) => server.fmt(f),
            Self::Direct(_) => f.write_str("direct"),
            Self::Global => f.write_str("global"),
        }
    }
}
