use std::fmt;

use serde::{Deserialize, Serialize};

use super::Time;

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident),*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub struct $name(pub i64);

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.cast_unsigned().fmt(f)
            }
        }
    )*};
}

ids! {
    ServerId,
    ChannelId,
    RoleId,
    /// A person's id on the front end.
    UserId,
    /// The id of a message or of any other request. Later ones are greater.
    MessageId,
    /// Our own id for a person, which outlives the erasure of their [`UserId`].
    MemberId,
    GameId,
    ChallengeId,
    AttemptId,
    AnalysisId,
    TournamentId,
    SeekId,
    ReportId,
    /// Later jobs have greater ids.
    JobId
}

/// An id holds the millisecond at which it was made, counted from 2015, above 22 other bits.
impl MessageId {
    const EPOCH: i64 = 1_420_070_400_000;

    /// The lowest id of that moment.
    pub const fn at(time: Time) -> Self {
        Self((time.0 - Self::EPOCH) << 22)
    }

    /// By the front end's clock.
    pub const fn time(self) -> Time {
        Time((self.0 >> 22) + Self::EPOCH)
    }
}
