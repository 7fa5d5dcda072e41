//! The command table in Discord's terms, and Discord's options as typed commands.

use serde_json::Value as Json;
use serenity::all::{
    self as dc, ChannelType, CommandOptionType, CreateCommand, CreateCommandOption, InstallationContext,
    InteractionContext,
};

use super::Snowflake;
use super::incoming::{field, items, person};
use crate::commands::{self, BadCommand, Command, CommandSpec, Input, OptionSpec, Suggest, Value};
use crate::engine::Level;
use crate::model::ChannelId;
use crate::wording::{Language, Text, fl};

/// The longest label of a suggestion, which a phone may send as the value.
const LONGEST_TEXT: u16 = 100;

fn top_level(command: &CommandSpec) -> &'static str {
    command.name.split_once(' ').map_or(command.name, |(group, _)| group)
}

pub fn names() -> Vec<&'static str> {
    let mut names: Vec<_> = commands::specs().map(top_level).collect();
    names.dedup();
    names
}

pub fn all(global: bool) -> Vec<CreateCommand> {
    let language = Language::default();
    let family = |members: &[&CommandSpec]| {
        let mut command = CreateCommand::new(top_level(members[0]));
        for member in members {
            let (about, options) =
                ((member.about)(language).to_string(), member.options.iter().map(|spec| option(spec, language)));
            command = match member.name.split_once(' ') {
                None => command.description(about).set_options(options.collect()),
                Some((group, name)) => command
                    .description(commands::about_group(group, language).unwrap_or_default().to_string())
                    .add_option(
                        CreateCommandOption::new(CommandOptionType::SubCommand, name, about).set_sub_options(options),
                    ),
            };
        }
        // Only global commands take these.
        match global {
            true => {
                command.contexts(vec![InteractionContext::Guild]).integration_types(vec![InstallationContext::Guild])
            }
            false => command,
        }
    };
    let specs: Vec<_> = commands::specs().collect();
    specs.chunk_by(|one, other| top_level(one) == top_level(other)).map(family).collect()
}

fn option(spec: &OptionSpec, language: Language) -> CreateCommandOption {
    let of =
        |kind| CreateCommandOption::new(kind, spec.name, (spec.about)(language).to_string()).required(spec.required);
    match spec.input {
        Input::Text(_) => of(CommandOptionType::String).set_autocomplete(true).max_length(LONGEST_TEXT),
        Input::LongText => of(CommandOptionType::String),
        Input::Choice(choices) => choices
            .iter()
            .fold(of(CommandOptionType::String), |option, &choice| option.add_string_choice(choice, choice)),
        Input::Level => Level::ALL.into_iter().fold(of(CommandOptionType::Integer), |option, level| {
            let (name, creature) = (Text::words(level.name()), language.creature(level));
            let label = fl!(language, "level-choice", level = level.number(), name = name, creature = creature);
            option.add_int_choice(label.to_string(), level.number().into())
        }),
        Input::Flag => of(CommandOptionType::Boolean),
        Input::Member => of(CommandOptionType::User),
        Input::Channel => of(CommandOptionType::Channel).channel_types(vec![
            ChannelType::Text,
            ChannelType::News,
            ChannelType::Voice,
            ChannelType::Forum,
        ]),
    }
}

/// Reads an interaction's `data`.
pub fn read(data: &Json, me: dc::UserId, language: Language) -> Result<Command, BadCommand> {
    let (name, options) = name_and_options(data);
    tracing::debug!(command = name, "command");
    let given = |wanted: &str| {
        let option = items(options).find(|option| option["name"] == wanted)?;
        let value = &option["value"];
        Some(match field(option, "/type")? {
            CommandOptionType::String => Value::Text(value.as_str()?.to_owned()),
            CommandOptionType::Integer => Value::Number(value.as_i64()?),
            CommandOptionType::Boolean => Value::Flag(value.as_bool()?),
            CommandOptionType::User => {
                let (resolved, id) = (&data["resolved"], value.as_str()?);
                Value::Member(person(&resolved["users"][id], &resolved["members"][id], me)?)
            }
            CommandOptionType::Channel => Value::Channel(ChannelId::ours(field(option, "/value")?)),
            _ => return None,
        })
    };
    Command::parse(&name, given, language)
}

/// What to suggest for the option that is being typed, and what it holds so far.
pub fn being_typed(data: &Json) -> Option<(Suggest, String)> {
    let (name, options) = name_and_options(data);
    let typing = items(options).find(|option| option["focused"] == true)?;
    let command = commands::specs().find(|command| command.name == name)?;
    let suggest = command.options.iter().find(|option| typing["name"] == option.name)?.input.suggests()?;
    Some((suggest, typing["value"].as_str().map_or_else(|| typing["value"].to_string(), str::to_owned)))
}

fn name_and_options(data: &Json) -> (String, &Json) {
    let (name, first) = (data["name"].as_str().unwrap_or_default(), &data["options"][0]);
    match field(first, "/type") {
        Some(CommandOptionType::SubCommand) => {
            (format!("{name} {}", first["name"].as_str().unwrap_or_default()), &first["options"])
        }
        _ => (name.to_owned(), &data["options"]),
    }
}
