//! The slash commands. Discord's registration, the terminal's parser and `/help` all read this table.

use std::collections::HashMap;

use super::request::Person;
use crate::store::ChannelId;

pub struct Command {
    /// A subcommand's name is its group's, a space and its own.
    pub name: &'static str,
    pub about: &'static str,
    pub parameters: &'static [Parameter],
}

pub struct Parameter {
    pub name: &'static str,
    pub about: &'static str,
    pub input: Input,
    pub required: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Input {
    /// Free text, with suggestions.
    Text,
    Choice(&'static [&'static str]),
    Level,
    GameNumber,
    Flag,
    Member,
    Channel,
}

const fn optional(name: &'static str, about: &'static str, input: Input) -> Parameter {
    Parameter { name, about, input, required: false }
}

const fn required(name: &'static str, about: &'static str, input: Input) -> Parameter {
    Parameter { name, about, input, required: true }
}

const fn command(name: &'static str, about: &'static str, parameters: &'static [Parameter]) -> Command {
    Command { name, about, parameters }
}

const SIZE: Parameter = optional("size", "Files × ranks, 4 to 20 each, such as 8x8", Input::Text);
const OPENING: Parameter = optional(
    "opening",
    "free: remove any stone. traditional: from a corner or the centre",
    Input::Choice(&["free", "traditional"]),
);
const COLOR: Parameter = optional("color", "Your colour. Dark moves first", Input::Choice(&["dark", "light"]));
const CLOCK: Parameter = optional("clock", "Time for each move, from 15s to 14d", Input::Text);
const PLAYER: Parameter = optional("player", "Whose? Yours if left out", Input::Member);
const GAME: Parameter =
    optional("game", "The number on the board. Your last finished game if left out", Input::GameNumber);

pub const COMMANDS: &[Command] = &[
    command("learn", "Learn kōnane in three minutes", &[]),
    command("rules", "The rules, with pictures", &[]),
    command("help", "What this bot can do", &[]),
    command(
        "challenge",
        "Challenge someone, or anyone, to a game of kōnane",
        &[optional("opponent", "Who? Anyone may accept if left out", Input::Member), SIZE, OPENING, COLOR, CLOCK],
    ),
    command(
        "computer",
        "Play against the computer",
        &[optional("level", "From 1, the gentlest, to 6", Input::Level), SIZE, OPENING, COLOR],
    ),
    command(
        "move",
        "Play a move",
        &[required("move", "A jump such as d2-d4, or a stone to remove such as d4", Input::Text)],
    ),
    command(
        "board",
        "Bring the board back to the bottom",
        &[optional("text", "Show it to you as text, with the legal moves", Input::Flag)],
    ),
    command("hint", "Get a hint against the computer", &[]),
    command("takeback", "Ask to take your last move back", &[]),
    command("abort", "Ask to call the game off", &[]),
    command("resign", "Give up the game", &[]),
    command(
        "puzzle",
        "Find the one winning move",
        &[optional("difficulty", "Today's puzzle if left out", Input::Choice(&["easy", "medium", "hard"]))],
    ),
    command(
        "leaderboard",
        "This server's standings",
        &[
            optional("by", "Wins if left out", Input::Choice(&["wins", "rating"])),
            optional("period", "All time if left out", Input::Choice(&["week", "month", "all"])),
        ],
    ),
    command("profile", "A player's record and rating", &[PLAYER]),
    command("games", "A player's running and finished games", &[PLAYER]),
    command("replay", "Watch a game again", &[GAME]),
    command("review", "See where a finished game was won and lost", &[GAME]),
    command("export", "Get a game's record as a file", &[GAME]),
    command("preferences", "Your pings, challenges and boards", &[]),
    command("forget-me", "Erase your name and id from this bot", &[]),
    command(
        "admin end",
        "Void a member's game in this channel (Manage Messages)",
        &[required("player", "Whose game?", Input::Member)],
    ),
    command(
        "admin settings",
        "Show or change this server's settings (Manage Server)",
        &[
            optional("threads", "Give each game its own thread", Input::Flag),
            optional("keep-boards", "Keep old boards instead of deleting them", Input::Flag),
            SIZE,
            OPENING,
            CLOCK,
        ],
    ),
    command(
        "admin channel",
        "Choose where games may start (Manage Server)",
        &[
            required("allowed", "Put it on the list of allowed channels, or take it off", Input::Flag),
            optional("channel", "Which channel? Leave it out to allow them all again", Input::Channel),
        ],
    ),
    command(
        "admin hide",
        "Hide a member from the standings (Manage Server)",
        &[required("player", "Who?", Input::Member), optional("hidden", "False shows them again", Input::Flag)],
    ),
    command(
        "admin void",
        "Strike a result from the standings (Manage Server)",
        &[required("game", "The number on the board", Input::GameNumber)],
    ),
];

#[derive(Clone, Debug)]
pub enum Value {
    Text(String),
    Number(i64),
    Flag(bool),
    Member(Person),
    Channel(ChannelId),
}

/// A command's options, by name.
#[derive(Clone, Debug, Default)]
pub struct Args(pub HashMap<String, Value>);

macro_rules! getters {
    ($($getter:ident: $variant:ident -> $output:ty),*) => {$(
        pub(in crate::club) fn $getter(&self, name: &str) -> Option<$output> {
            match self.0.get(name)? {
                Value::$variant(value) => Some(value.to_owned()),
                _ => None,
            }
        }
    )*};
}

impl Args {
    getters!(text: Text -> String, number: Number -> i64, flag: Flag -> bool, member: Member -> Person, channel: Channel -> ChannelId);
}
