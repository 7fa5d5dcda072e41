//! The model's types as columns. A damaged value is an error, never a panic.

use std::str::FromStr;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use sqlx::encode::IsNull;
use sqlx::error::BoxDynError;
use sqlx::sqlite::SqliteRow;
use sqlx::{Database, Decode, Encode, Error, Result, Row, Sqlite, Type};

use crate::model::{
    AnalysisId, AttemptId, ChallengeId, ChannelId, GameId, Home, JobId, MemberId, MessageId,
    ReportId, RoleId, SeekId, ServerId, Time, TournamentId, UserId,
};

macro_rules! integer_columns {
    ($($name:ident),*) => {$(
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
integer_columns!(
    AnalysisId,
    AttemptId,
    ChallengeId,
    ChannelId,
    GameId,
    JobId,
    MemberId,
    MessageId,
    ReportId,
    RoleId,
    SeekId,
    ServerId,
    Time,
    TournamentId,
    UserId
);

/// A `server_id` column holds a server's id, a direct message's channel negated, or 0 for [`Home::Global`].
pub const fn home_column(home: Home) -> i64 {
    match home {
        Home::Server(server) => server.0,
        Home::Direct(channel) => channel.0.wrapping_neg(),
        Home::Global => 0,
    }
}

const fn home_of(column: i64) -> Home {
    match column {
        1.. => Home::Server(ServerId(column)),
        0 => Home::Global,
        _ => Home::Direct(ChannelId(column.wrapping_neg())),
    }
}

impl Type<Sqlite> for Home {
    fn type_info() -> <Sqlite as Database>::TypeInfo {
        <i64 as Type<Sqlite>>::type_info()
    }
}

impl Encode<'_, Sqlite> for Home {
    fn encode_by_ref(
        &self,
        buffer: &mut <Sqlite as Database>::ArgumentBuffer,
    ) -> Result<IsNull, BoxDynError> {
        Encode::<Sqlite>::encode(home_column(*self), buffer)
    }
}

impl<'r> Decode<'r, Sqlite> for Home {
    fn decode(value: <Sqlite as Database>::ValueRef<'r>) -> Result<Self, BoxDynError> {
        <i64 as Decode<Sqlite>>::decode(value).map(home_of)
    }
}

pub fn damaged(cause: impl Into<BoxDynError>) -> Error {
    Error::Decode(cause.into())
}

pub fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("stored types have string keys")
}

pub fn from_json<T: DeserializeOwned>(text: &str) -> Result<T> {
    serde_json::from_str(text).map_err(damaged)
}

/// The bare name of a variant without data.
pub fn to_word(variant: &impl Serialize) -> String {
    to_json(variant).replace('"', "")
}

pub trait Columns {
    fn json<T: DeserializeOwned>(&self, column: &str) -> Result<T>;
    fn word<T: DeserializeOwned>(&self, column: &str) -> Result<T>;
    fn parsed<T: FromStr<Err: Into<BoxDynError>>>(&self, column: &str) -> Result<Option<T>>;

    fn required<T: FromStr<Err: Into<BoxDynError>>>(&self, column: &str) -> Result<T> {
        self.parsed(column)?
            .ok_or_else(|| damaged(format!("{column} is missing")))
    }
}

impl Columns for SqliteRow {
    fn json<T: DeserializeOwned>(&self, column: &str) -> Result<T> {
        from_json(self.try_get::<Option<&str>, _>(column)?.unwrap_or("null"))
    }

    fn word<T: DeserializeOwned>(&self, column: &str) -> Result<T> {
        serde_json::from_value(
            self.try_get::<Option<&str>, _>(column)?
                .map_or(Value::Null, Value::from),
        )
        .map_err(damaged)
    }

    fn parsed<T: FromStr<Err: Into<BoxDynError>>>(&self, column: &str) -> Result<Option<T>> {
        self.try_get::<Option<&str>, _>(column)?
            .map(str::parse)
            .transpose()
            .map_err(damaged)
    }
}
