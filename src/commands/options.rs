//! The types that an option can have, and how each is read.

use std::fmt;

use super::request::Person;
use super::vocabulary::Vocabulary;
use crate::engine::{Difficulty, Level, Motif};
use crate::model::tournament::{Format, Repeat};
use crate::model::{ChannelId, Period, Ranking, RoleId, TimeControl, Zone, fold, normalise};
use crate::rules::{
    Color, Move, NotationError, Opening, Pit, Position, Record, RecordError, Size, Typed,
};
use crate::wording::Language;

/// What a front end asks the member for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Input {
    Text(Suggest),
    /// Text that nothing is suggested for.
    LongText,
    Choice(&'static [&'static str]),
    Level,
    Language,
    Flag,
    Member,
    Channel,
    /// Any but a forum, which takes no messages.
    ChannelToPostIn,
    Role,
    Number,
}

#[derive(Clone, Copy, Debug)]
pub struct ChannelToPostIn(pub ChannelId);

#[derive(Clone, Copy, Debug)]
pub struct Role {
    pub id: RoleId,
    /// Whether it is one that can be given, and that gives no power over others.
    pub is_harmless: bool,
}

/// `None` for never.
#[derive(Clone, Copy, Debug)]
pub struct RepeatChoice(pub Option<Repeat>);

/// What is suggested while an option is being typed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Suggest {
    Sizes,
    Clocks,
    Moves,
    Games,
    Tournaments,
    Seasons,
    Zones,
    Starts,
    /// Anyone's.
    ServerGames,
}

impl Input {
    pub const fn suggests(self) -> Option<Suggest> {
        match self {
            Self::Text(suggest) => Some(suggest),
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
    Role(Role),
}

impl Value {
    fn normalised(self) -> Self {
        match self {
            Self::Text(text) => Self::Text(normalise(&text)),
            other => other,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadCommand {
    /// It does not fit the table, so an outdated list of commands offered it.
    Unknown,
    Size,
    SizeRange {
        files: usize,
        ranks: usize,
    },
    Clock,
    Game,
    Level,
    Color,
    Opening,
    Difficulty,
    Record(RecordError),
    Title,
    Zone,
    /// With the zones that it may mean.
    WhichZone(Vec<Zone>),
}

/// A direct message lists games from many homes, so those that share a number are `1`, `1b`, `1c` and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameNumber {
    pub number: i64,
    /// Which of those it is, from 0.
    pub namesake: usize,
}

impl From<i64> for GameNumber {
    fn from(number: i64) -> Self {
        Self {
            number,
            namesake: 0,
        }
    }
}

/// After `z` come `zb`, `zc` and so on.
impl fmt::Display for GameNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let last = ('a'..='z')
            .nth(self.namesake % 25)
            .filter(|&letter| letter != 'a');
        write!(
            f,
            "{}{}{}",
            self.number,
            "z".repeat(self.namesake / 25),
            String::from_iter(last)
        )
    }
}

/// One of all the server's games, and not only of the asker's.
#[derive(Clone, Copy, Debug)]
pub struct ServerGame(pub GameNumber);

/// `None` if the text is no move. Only the game can say what to play instead.
#[derive(Clone, Debug)]
pub struct MoveText(pub Option<Typed>);

/// A position, or a record that leads to it.
#[derive(Clone, Copy, Debug)]
pub struct PositionText {
    pub position: Position,
    pub mirrored: bool,
}

/// The name of a tournament or a season.
#[derive(Clone, Debug)]
pub struct Title(pub String);

impl Title {
    pub const LONGEST: usize = 60;
}

/// A tournament's number or name, or a suggestion's label, which is both.
#[derive(Clone, Debug)]
pub struct Lookup(pub String);

impl Lookup {
    /// `1:00 blitz` is a name, and `1: Open` is tournament 1 only if that is called Open.
    pub fn means(&self, number: i64, name: &str) -> bool {
        let text = fold(&self.0);
        let name = fold(name);
        let spellings = [
            name.clone(),
            number.to_string(),
            format!("#{number}"),
            format!("{number}: {name}"),
        ];
        spellings.contains(&text)
    }
}

#[derive(Clone, Debug)]
pub struct SeasonName(pub String);

/// Only the server's zone says what it means.
#[derive(Clone, Debug)]
pub struct MomentText(pub String);

#[derive(Clone, Copy, Debug)]
pub struct PuzzleSize(pub Size);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Course {
    #[default]
    Rules,
    Strategy,
}

/// `None` follows the front end.
#[derive(Clone, Copy, Debug)]
pub struct LanguageChoice(pub Option<Language>);

impl LanguageChoice {
    pub const AUTOMATIC: &str = "auto";
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reach {
    Server,
    Global,
}

pub trait FromOption: Sized {
    const INPUT: Input;
    const REQUIRED: bool = true;

    fn from_option(value: Option<Value>, language: Language) -> Result<Self, BadCommand>;
}

impl<T: FromOption> FromOption for Option<T> {
    const INPUT: Input = T::INPUT;
    const REQUIRED: bool = false;

    fn from_option(value: Option<Value>, language: Language) -> Result<Self, BadCommand> {
        value
            .map(|value| T::from_option(Some(value), language))
            .transpose()
    }
}

/// A name is kept as it was written.
impl FromOption for Title {
    const INPUT: Input = Input::LongText;

    fn from_option(value: Option<Value>, _: Language) -> Result<Self, BadCommand> {
        let Some(Value::Text(text)) = value else {
            return Err(BadCommand::Unknown);
        };
        match text.trim().chars().count() {
            1..=Self::LONGEST => Ok(Self(text.trim().to_owned())),
            _ => Err(BadCommand::Title),
        }
    }
}

macro_rules! option_types {
    ($($type:ty: $input:expr, |$value:pat_param, $language:pat_param| $read:expr;)+) => {$(
        impl FromOption for $type {
            const INPUT: Input = $input;

            fn from_option(value: Option<Value>, $language: Language) -> Result<Self, BadCommand> {
                let Some($value) = value.map(Value::normalised) else { return Err(BadCommand::Unknown) };
                $read
            }
        }
    )+};
}

option_types! {
    bool: Input::Flag, |Value::Flag(flag), _| Ok(flag);
    Person: Input::Member, |Value::Member(person), _| Ok(person);
    ChannelId: Input::Channel, |Value::Channel(channel), _| Ok(channel);
    ChannelToPostIn: Input::ChannelToPostIn, |Value::Channel(channel), _| Ok(ChannelToPostIn(channel));
    GameNumber: Input::Text(Suggest::Games), |value, _| match value {
        Value::Text(text) => read_game(&text),
        // From a client whose list of commands has the option as a number.
        Value::Number(number) => Ok(number.into()),
        _ => Err(BadCommand::Game),
    };
    Level: Input::Level, |Value::Number(number), _| number.try_into().ok().and_then(Self::new).ok_or(BadCommand::Level);
    Size: Input::Text(Suggest::Sizes), |Value::Text(text), _| read_size(&text);
    TimeControl: Input::Text(Suggest::Clocks), |Value::Text(text), language| read_clock(&text, language);
    MoveText: Input::Text(Suggest::Moves), |Value::Text(text), language| Ok(read_move(&text, language));
    Color: Input::Choice(&["dark", "light"]), |Value::Text(text), _| text.parse().or(Err(BadCommand::Color));
    Opening: Input::Choice(&["free", "traditional"]), |Value::Text(text), _| text.parse().or(Err(BadCommand::Opening));
    Difficulty: Input::Choice(&["easy", "medium", "hard"]), |Value::Text(text), _| {
        Self::named(&text).ok_or(BadCommand::Difficulty)
    };
    Record: Input::LongText, |Value::Text(text), _| text.parse().map_err(BadCommand::Record);
    PositionText: Input::LongText, |Value::Text(text), _| {
        let record: Record = text.parse().map_err(BadCommand::Record)?;
        Ok(Self { position: *record.game.position(), mirrored: record.mirrored })
    };
    PuzzleSize: Input::Choice(&["6x6", "7x7", "8x8"]), |Value::Text(text), _| read_size(&text).map(Self);
    Motif: Input::Choice(&["stop-early", "long-jump", "save-for-later"]), |Value::Text(text), _| {
        Self::named(&text).ok_or(BadCommand::Unknown)
    };
    Course: Input::Choice(&["rules", "strategy"]), |Value::Text(text), _| by_name(text);
    Ranking: Input::Choice(&["wins", "rating"]), |Value::Text(text), _| by_name(text);
    // Season 0 is whichever is under way.
    Period: Input::Choice(&["week", "month", "all", "season"]), |Value::Text(text), _| {
        if text == "season" { Ok(Self::Season(0)) } else { by_name(text) }
    };
    Reach: Input::Choice(&["server", "global"]), |Value::Text(text), _| by_name(text);
    LanguageChoice: Input::Language, |Value::Text(text), _| match Language::of_locale(&text) {
        None if text != Self::AUTOMATIC => Err(BadCommand::Unknown),
        language => Ok(Self(language)),
    };
    Format: Input::Choice(&["round-robin", "swiss", "knockout"]), |Value::Text(text), _| by_name(text);
    Repeat: Input::Choice(&["weekly", "monthly"]), |Value::Text(text), _| by_name(text);
    RepeatChoice: Input::Choice(&["weekly", "monthly", "never"]), |Value::Text(text), _| {
        if text == "never" { Ok(Self(None)) } else { by_name(text).map(Self) }
    };
    i64: Input::Number, |Value::Number(number), _| Ok(number);
    Role: Input::Role, |Value::Role(role), _| Ok(role);
    Lookup: Input::Text(Suggest::Tournaments), |Value::Text(text), _| Ok(Self(text.trim().to_owned()));
    SeasonName: Input::Text(Suggest::Seasons), |Value::Text(text), _| Ok(Self(text.trim().to_owned()));
    ServerGame: Input::Text(Suggest::ServerGames), |value, language| GameNumber::from_option(Some(value), language).map(Self);
    MomentText: Input::Text(Suggest::Starts), |Value::Text(text), _| Ok(Self(text.chars().take(100).collect()));
    Zone: Input::Text(Suggest::Zones), |Value::Text(text), _| read_zone(&text);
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

/// The option is text because a phone may send the label, `12: Kai v Lani`, which it refuses to send as a number.
fn read_game(text: &str) -> Result<GameNumber, BadCommand> {
    let name = text
        .split(':')
        .next()
        .unwrap_or(text)
        .trim()
        .trim_start_matches('#')
        .to_ascii_lowercase();
    let digits = name.trim_end_matches(|letter: char| letter.is_ascii_lowercase());
    let namesake = name[digits.len()..]
        .bytes()
        .map(|letter| usize::from(letter - b'a'))
        .sum();
    Ok(GameNumber {
        number: digits.trim_end().parse().or(Err(BadCommand::Game))?,
        namesake,
    })
}

/// A phone sometimes sends a suggestion's label instead of its value. A clock's is its value, ` · ` and its meaning.
pub fn read_clock(text: &str, language: Language) -> Result<TimeControl, BadCommand> {
    let value = fold(text.split(" · ").next().unwrap_or(text));
    let vocabularies = Vocabulary::in_order(language).into_iter();
    let mut readings =
        vocabularies.map(|vocabulary| TimeControl::read(&vocabulary.plain_length(&value)));
    readings
        .find_map(|control| control)
        .ok_or(BadCommand::Clock)
}

fn read_zone(text: &str) -> Result<Zone, BadCommand> {
    let zones = Zone::readings(text.split(" · ").next().unwrap_or(text));
    match &zones[..] {
        [] => Err(BadCommand::Zone),
        [zone] => Ok(zone.clone()),
        _ => Err(BadCommand::WhichZone(zones)),
    }
}

/// A move's label names its pits, in order.
fn read_move(text: &str, language: Language) -> MoveText {
    let pits: Vec<_> = text
        .split(|letter: char| !letter.is_ascii_alphanumeric())
        .filter(|word| word.parse::<Pit>().is_ok())
        .collect();
    let labelled = pits
        .join("-")
        .parse::<Move>()
        .ok()
        .filter(|&play| language.move_label(play).to_string() == text.trim());
    MoveText(Typed::read(
        &labelled.map_or_else(|| text.trim().to_owned(), |play| play.to_string()),
    ))
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn every_games_number_reads_back() {
        for namesake in 0..200 {
            let number = GameNumber {
                number: 12,
                namesake,
            };
            assert_eq!(
                read_game(&format!("#{number}: Kai v Lani").to_uppercase()),
                Ok(number)
            );
        }
        assert_eq!(
            ["", "b", "1b2", "1é"].map(read_game),
            [const { Err(BadCommand::Game) }; 4]
        );
    }

    #[test]
    fn every_label_reads_as_its_value() {
        let mut rng = fastrand::Rng::with_seed(1);
        for language in Language::all().flat_map(|language| [language; 100]) {
            let seconds = rng.u64(15..=336) * rng.choice([1, 60, 3_600]).unwrap();
            let control = TimeControl::new(
                Duration::from_secs(seconds),
                (seconds >= 30 && rng.bool()).then(|| Duration::from_secs(rng.u64(..200))),
            )
            .unwrap();
            assert_eq!(
                read_clock(
                    &format!("{control} · {}", language.time_control(control)),
                    language
                ),
                Ok(control)
            );

            let file = rng.u8(..20);
            let rank = rng.u8(..10);
            let from = Pit::new(file, rank).unwrap();
            let to = Pit::new(file, rank + 2 * rng.u8(1..6)).unwrap();
            for play in [Move::Remove(from), Move::Jump { from, to }] {
                assert_eq!(
                    read_move(&language.move_label(play).to_string(), language)
                        .0
                        .unwrap()
                        .to_move(),
                    Ok(play)
                );
            }
        }
        assert_eq!(
            read_clock("1 hour and a half", Language::ENGLISH),
            Err(BadCommand::Clock)
        );
    }

    #[test]
    fn options_are_read_in_any_width_and_language() {
        let typed = |text: &str| Some(Value::Text(text.to_owned()));
        assert_eq!(
            Size::from_option(typed("８ｘ８"), Language::ENGLISH),
            Ok(Size::default())
        );
        for (text, meant) in [
            ("５＋３", "5+3"),
            ("5|3", "5+3"),
            ("3 Tage", "3d"),
            ("1 día", "1d"),
            ("10分+5秒", "10+5"),
            ("5 min", "5m"),
        ] {
            for language in Language::all() {
                assert_eq!(
                    TimeControl::from_option(typed(text), language).ok(),
                    TimeControl::read(meant),
                    "{text}"
                );
            }
        }
    }
}
