use std::fmt;

use serde::{Deserialize, Serialize};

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
    /// Later jobs have greater ids.
    JobId
}
