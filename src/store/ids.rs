use std::fmt;
use std::ops::{Add, Sub};
use std::time::{Duration, SystemTime};

use serde::{Deserialize, Serialize};
use sqlx::encode::IsNull;
use sqlx::error::BoxDynError;
use sqlx::{Database, Decode, Encode, Sqlite, Type};

macro_rules! integers {
    ($($(#[$doc:meta])* $name:ident),*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub struct $name(pub i64);

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.cast_unsigned().fmt(f)
            }
        }

        impl Type<Sqlite> for $name {
            fn type_info() -> <Sqlite as Database>::TypeInfo {
                <i64 as Type<Sqlite>>::type_info()
            }
        }

        impl Encode<'_, Sqlite> for $name {
            fn encode_by_ref(&self, buffer: &mut <Sqlite as Database>::ArgumentBuffer) -> Result<IsNull, BoxDynError> {
                Encode::<Sqlite>::encode_by_ref(&self.0, buffer)
            }
        }

        impl<'r> Decode<'r, Sqlite> for $name {
            fn decode(value: <Sqlite as Database>::ValueRef<'r>) -> Result<Self, BoxDynError> {
                <i64 as Decode<Sqlite>>::decode(value).map(Self)
            }
        }
    )*};
}

integers! {
    ServerId,
    ChannelId,
    /// A person's id on the front end.
    UserId,
    /// The id of a message or of any other request. Later ones are greater.
    MessageId,
    /// A person's id in the club.
    MemberId,
    GameId,
    ChallengeId,
    AttemptId,
    /// Unix milliseconds.
    Time
}

impl Time {
    const DAY: i64 = 86_400_000;

    pub fn now() -> Self {
        Self(0) + SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
    }

    /// Whole UTC days since 1970.
    pub const fn day(self) -> i64 {
        self.0.div_euclid(Self::DAY)
    }

    pub const fn midnight(self) -> Self {
        Self(self.day() * Self::DAY)
    }

    /// The UTC date, as `2026-12-25`.
    pub fn date(self) -> String {
        let since_epoch = Duration::from_millis(self.0.max(0).cast_unsigned());
        humantime::format_rfc3339(SystemTime::UNIX_EPOCH + since_epoch).to_string().chars().take(10).collect()
    }
}

impl Add<Duration> for Time {
    type Output = Self;

    fn add(self, span: Duration) -> Self {
        Self(self.0 + span.as_millis() as i64)
    }
}

impl Sub<Duration> for Time {
    type Output = Self;

    fn sub(self, span: Duration) -> Self {
        Self(self.0 - span.as_millis() as i64)
    }
}
