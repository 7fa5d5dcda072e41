//! What members can ask for, as typed values: slash commands, and the buttons and menus on messages.

mod control;
pub mod moment;
mod options;
mod packed;
mod request;
mod sought;
mod table;
mod vocabulary;

pub use control::{Action, AnalysisAction, Control, TournamentAction};
pub use options::{
    BadCommand, Course, GameNumber, Input, LanguageChoice, Lookup, MomentText, MoveText,
    PositionText, Reach, Role, Suggest, Title, Value, read_clock,
};
pub use request::{Lacking, Person, PersonKind, Request, Tap};
pub use table::{Command, CommandSpec, OptionSpec, SECTIONS, about_group, needs_server, specs};
