//! The types that an option can have, and how each is read.

use super::request::Person;
use crate::engine::{Difficulty, Level};
use crate::model::{ChannelId, Period, Ranking, TimeControl};
use crate::rules::{Color, Move, NotationError, Opening, Size, Typed};
use crate::wording::{Language, Text};

/// What a front end asks the member for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Input {
    Text(Suggest),
    Choice(&'static [&'static str]),
    Level,
    GameNumber,
    Flag,
    Member,
    Channel,
}

/// What is suggested while an option is being typed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Suggest {
    Sizes,
    Clocks,
    Moves,
    Games,
}

impl Input {
    pub const fn suggests(self) -> Option<Suggest> {
        match self {
            Self::Text(suggest) => Some(suggest),
            Self::GameNumber => Some(Suggest::Games),
            _ => None,
        }
    }
}

/// What the member gave.
#[derive(Clone, Debug)]
pub enum Value {
    Text(String),
    Number(i64),
    Flag(bool),
    Member(Person),
    Channel(ChannelId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadCommand {
    /// It does not fit the table, so an outdated list of commands offered it.
    Unknown,
    Size,
    SizeRange {
        files: usize,
        ranks: usize,
    },
    Clock,
    Level,
    Color,
    Opening,
    Difficulty,
}

#[derive(Clone, Copy, Debug)]
pub struct GameNumber(pub i64);

/// `None` if the text is no move. Only the game can say what to play instead.
#[derive(Clone, Debug)]
pub struct MoveText(pub Option<Typed>);

pub trait FromOption: Sized {
    const INPUT: Input;
    const REQUIRED: bool = true;

    fn from_option(value: Option<Value>, language: Language) -> Result<Self, BadCommand>;
}

impl<T: FromOption> FromOption for Option<T> {
    const INPUT: Input = T::INPUT;
    const REQUIRED: bool = false;

    fn from_option(value: Option<Value>, language: Language) -> Result<Self, BadCommand> {
        value.map(|value| T::from_option(Some(value), language)).transpose()
    }
}

macro_rules! option_types {
    ($($type:ty: $input:expr, |$value:pat_param, $language:pat_param| $read:expr;)+) => {$(
        impl FromOption for $type {
            const INPUT: Input = $input;

            fn from_option(value: Option<Value>, $language: Language) -> Result<Self, BadCommand> {
                let Some($value) = value else { return Err(BadCommand::Unknown) };
                $read
            }
        }
    )+};
}

option_types! {
    bool: Input::Flag, |Value::Flag(flag), _| Ok(flag);
    Person: Input::Member, |Value::Member(person), _| Ok(person);
    ChannelId: Input::Channel, |Value::Channel(channel), _| Ok(channel);
    GameNumber: Input::GameNumber, |Value::Number(number), _| Ok(Self(number));
    Level: Input::Level, |Value::Number(number), _| number.try_into().ok().and_then(Self::new).ok_or(BadCommand::Level);
    Size: Input::Text(Suggest::Sizes), |Value::Text(text), _| read_size(&text);
    TimeControl: Input::Text(Suggest::Clocks), |Value::Text(text), language| read_clock(&text, language);
    MoveText: Input::Text(Suggest::Moves), |Value::Text(text), language| Ok(read_move(&text, language));
    Color: Input::Choice(&["dark", "light"]), |Value::Text(text), _| text.parse().or(Err(BadCommand::Color));
    Opening: Input::Choice(&["free", "traditional"]), |Value::Text(text), _| text.parse().or(Err(BadCommand::Opening));
    Difficulty: Input::Choice(&["easy", "medium", "hard"]), |Value::Text(text), _| {
        Self::named(&text).ok_or(BadCommand::Difficulty)
    };
    Ranking: Input::Choice(&["wins", "rating"]), |Value::Text(text), _| by_name(text);
    Period: Input::Choice(&["week", "month", "all"]), |Value::Text(text), _| by_name(text);
}

fn by_name<T: serde::de::DeserializeOwned>(name: String) -> Result<T, BadCommand> {
    serde_json::from_value(name.into()).or(Err(BadCommand::Unknown))
}

fn read_size(text: &str) -> Result<Size, BadCommand> {
    text.parse().map_err(|error| match error {
        NotationError::SizeRange { files, ranks } => BadCommand::SizeRange { files, ranks },
        _ => BadCommand::Size,
    })
}

fn read_clock(text: &str, language: Language) -> Result<TimeControl, BadCommand> {
    let labelled = || from_label(text, TimeControl::read, |control| language.time_control(control));
    TimeControl::read(text).or_else(labelled).ok_or(BadCommand::Clock)
}

fn read_move(text: &str, language: Language) -> MoveText {
    let labelled = || from_label(text, |start| start.parse::<Move>().ok(), |play| language.move_label(play));
    MoveText(Typed::read(text).or_else(|| Typed::read(&labelled()?.to_string())))
}

/// A phone sometimes sends a suggestion's label instead of its value. A label begins with the value that it stands for.
fn from_label<T: Copy>(text: &str, read: impl Fn(&str) -> Option<T>, label: impl Fn(T) -> Text) -> Option<T> {
    let text = text.trim();
    text.char_indices().filter_map(|(end, _)| read(&text[..end])).find(|&value| label(value).to_string() == text)
}
