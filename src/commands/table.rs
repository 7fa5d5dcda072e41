//! The slash commands. Discord's registration, the terminal, `/help` and the [`Command`] enum all come from one table.

use super::options::{
    BadCommand, ChannelToPostIn, Course, FromOption, GameNumber, Input, LanguageChoice, Lookup,
    MomentText, MoveText, PositionText, PuzzleSize, Reach, RepeatChoice, Role, SeasonName,
    ServerGame, Title, Value,
};
use super::request::Person;
use crate::engine::{Difficulty, Level, Motif};
use crate::model::tournament::{Format, Repeat};
use crate::model::{ChannelId, Period, Ranking, TimeControl, Zone};
use crate::rules::{Color, Opening, Record, Size};
use crate::wording::{Language, Text, fl};

/// A heading of `/help`, and its commands.
pub struct Section {
    pub heading: fn(Language) -> Text,
    pub commands: &'static [CommandSpec],
}

pub struct CommandSpec {
    /// A subcommand's name is its group's, a space and its own.
    pub name: &'static str,
    pub about: fn(Language) -> Text,
    pub options: &'static [OptionSpec],
}

pub struct OptionSpec {
    pub name: &'static str,
    pub about: fn(Language) -> Text,
    pub input: Input,
    pub required: bool,
}

pub fn specs() -> impl Iterator<Item = &'static CommandSpec> {
    SECTIONS.iter().flat_map(|section| section.commands)
}

pub fn needs_server(command: &str) -> bool {
    ["challenge", "tournament", "admin"]
        .iter()
        .any(|first| command.starts_with(first))
}

/// What a group of subcommands is for.
pub fn about_group(group: &str, language: Language) -> Option<Text> {
    match group {
        "admin" => Some(fl!(language, "command-admin")),
        "tournament" => Some(fl!(language, "command-tournament")),
        _ => None,
    }
}

/// Each line is `Variant("name", "message-id") { "option" => field: Type }`.
/// The type says what the option takes, and the message's attribute of the same name describes it.
macro_rules! commands {
    ($($heading:literal {
        $($variant:ident($name:literal, $about:literal) $({ $($option:literal => $field:ident: $type:ty),+ $(,)? })?)+
    })+) => {
        #[derive(Debug)]
        #[allow(clippy::large_enum_variant, reason = "there is one at a time, for one request")]
        pub enum Command {
            $($($variant $({ $($field: $type),+ })?,)+)+
        }

        pub const SECTIONS: &[Section] = &[$(Section {
            heading: |language| fl!(language, $heading),
            commands: &[$(CommandSpec {
                name: $name,
                about: |language| fl!(language, $about),
                options: &[$($(OptionSpec {
                    name: $option,
                    about: |language| fl!(language, $about, $option),
                    input: <$type>::INPUT,
                    required: <$type>::REQUIRED,
                }),+)?],
            }),+],
        }),+];

        impl Command {
            pub fn needs_server(&self) -> bool {
                let name = match self {
                    $($(Self::$variant { .. } => $name,)+)+
                };
                needs_server(name)
            }

            /// `given` finds the value of an option, and `language` is the one that its suggestions were in.
            pub fn parse(
                name: &str,
                mut given: impl FnMut(&str) -> Option<Value>,
                language: Language,
            ) -> Result<Self, BadCommand> {
                match name {
                    $($($name => Ok(Self::$variant $({ $($field: <$type>::from_option(given($option), language)?),+ })?),)+)+
                    _ => Err(BadCommand::Unknown),
                }
            }
        }
    };
}

// Names, options and their order are released: add to them, never change one.
commands! {
    "help-new-here" {
        Learn("learn", "command-learn") { "course" => course: Option<Course> }
        Rules("rules", "command-rules")
        Help("help", "command-help")
    }
    "help-start-a-game" {
        Challenge("challenge", "command-challenge") {
            "opponent" => opponent: Option<Person>,
            "size" => size: Option<Size>,
            "opening" => opening: Option<Opening>,
            "color" => color: Option<Color>,
            "clock" => time_control: Option<TimeControl>,
            "position" => position: Option<PositionText>,
            "rated" => rated: Option<bool>,
        }
        Seek("seek", "command-seek") {
            "size" => size: Option<Size>,
            "opening" => opening: Option<Opening>,
            "clock" => time_control: Option<TimeControl>,
        }
        Computer("computer", "command-computer") {
            "level" => level: Option<Level>,
            "size" => size: Option<Size>,
            "opening" => opening: Option<Opening>,
            "color" => color: Option<Color>,
            "position" => position: Option<PositionText>,
        }
    }
    "help-during-a-game" {
        Move("move", "command-move") { "move" => play: MoveText }
        Board("board", "command-board") { "text" => as_text: Option<bool> }
        Hint("hint", "command-hint")
        Takeback("takeback", "command-takeback")
        Abort("abort", "command-abort")
        Resign("resign", "command-resign")
    }
    "help-between-games" {
        Puzzle("puzzle", "command-puzzle") {
            "difficulty" => difficulty: Option<Difficulty>,
            "size" => size: Option<PuzzleSize>,
            "theme" => motif: Option<Motif>,
        }
        Analysis("analysis", "command-analysis") {
            "game" => game: Option<GameNumber>,
            "position" => position: Option<PositionText>,
            "record" => record: Option<Record>,
        }
        Leaderboard("leaderboard", "command-leaderboard") {
            "by" => by: Option<Ranking>,
            "period" => period: Option<Period>,
            "season" => season: Option<SeasonName>,
            "scope" => reach: Option<Reach>,
        }
        Profile("profile", "command-profile") { "player" => player: Option<Person> }
        Games("games", "command-games") { "player" => player: Option<Person>, "everyone" => everyone: Option<bool> }
        Replay("replay", "command-replay") { "game" => game: Option<GameNumber> }
        Review("review", "command-review") { "game" => game: Option<GameNumber> }
        Export("export", "command-export") { "game" => game: Option<GameNumber> }
    }
    "help-tournaments" {
        TournamentCreate("tournament create", "command-tournament-create") {
            "name" => name: Title,
            "format" => format: Option<Format>,
            "size" => size: Option<Size>,
            "opening" => opening: Option<Opening>,
            "clock" => time_control: Option<TimeControl>,
            "starts" => starts: Option<MomentText>,
            "repeat" => repeat: Option<Repeat>,
            "rounds" => rounds: Option<i64>,
            "over-the-board" => over_the_board: Option<bool>,
        }
        TournamentStart("tournament start", "command-tournament-start") { "tournament" => which: Option<Lookup> }
        TournamentShow("tournament show", "command-tournament-show") { "tournament" => which: Option<Lookup> }
        TournamentWithdraw("tournament withdraw", "command-tournament-withdraw") {
            "tournament" => which: Option<Lookup>,
            "player" => player: Option<Person>,
        }
        TournamentResult("tournament result", "command-tournament-result") {
            "winner" => winner: Person,
            "loser" => loser: Option<Person>,
            "tournament" => which: Option<Lookup>,
        }
        TournamentAdd("tournament add", "command-tournament-add") { "player" => player: Person, "tournament" => which: Option<Lookup> }
        TournamentEdit("tournament edit", "command-tournament-edit") {
            "name" => name: Option<Title>,
            "starts" => starts: Option<MomentText>,
            "repeat" => repeat: Option<RepeatChoice>,
            "rounds" => rounds: Option<i64>,
            "tournament" => which: Option<Lookup>,
        }
        TournamentCancel("tournament cancel", "command-tournament-cancel") { "tournament" => which: Option<Lookup> }
    }
    "help-for-you" {
        Preferences("preferences", "command-preferences") { "language" => language: Option<LanguageChoice> }
        ForgetMe("forget-me", "command-forget-me")
    }
    "help-for-moderators" {
        AdminEnd("admin end", "command-admin-end") { "player" => player: Person }
        AdminSettings("admin settings", "command-admin-settings") {
            "threads" => threads: Option<bool>,
            "keep-boards" => keep_boards: Option<bool>,
            "size" => size: Option<Size>,
            "opening" => opening: Option<Opening>,
            "clock" => time_control: Option<TimeControl>,
            "timezone" => zone: Option<Zone>,
            "daily-puzzle" => daily_puzzle: Option<ChannelToPostIn>,
            "stop-daily-puzzle" => stop_daily_puzzle: Option<bool>,
            "lobby" => lobby: Option<bool>,
            "language" => language: Option<LanguageChoice>,
            "champion-role" => champion_role: Option<Role>,
            "stop-champion-role" => stop_champion_role: Option<bool>,
        }
        AdminChannel("admin channel", "command-admin-channel") {
            "allowed" => allowed: bool,
            "channel" => channel: Option<ChannelId>,
        }
        AdminHide("admin hide", "command-admin-hide") { "player" => player: Person, "hidden" => hidden: Option<bool> }
        AdminBan("admin ban", "command-admin-ban") { "player" => player: Person, "banned" => banned: Option<bool> }
        AdminVoid("admin void", "command-admin-void") { "game" => game: ServerGame, "undo" => undo: Option<bool> }
        AdminSeason("admin season", "command-admin-season") { "name" => name: Title, "rename" => rename: Option<bool> }
        AdminExport("admin export", "command-admin-export")
    }
}
