//! The club's command table in Discord's terms, and Discord's options in the club's.

use serenity::all::{
    ChannelType, CommandData, CommandOptionType, CreateCommand, CreateCommandOption, InstallationContext,
    InteractionContext, ResolvedOption, ResolvedValue, User,
};

use super::Snowflake;
use crate::club::{Args, COMMANDS, Command, Input, Kind, Parameter, Person, Value};
use crate::engine::Level;
use crate::store::{ChannelId, UserId};

/// Longer than any size, clock or move.
const LONGEST_TEXT: u16 = 60;

fn top_level(command: &Command) -> &'static str {
    command.name.split_once(' ').map_or(command.name, |(group, _)| group)
}

pub fn names() -> Vec<&'static str> {
    let mut names: Vec<_> = COMMANDS.iter().map(top_level).collect();
    names.dedup();
    names
}

pub fn all(global: bool) -> Vec<CreateCommand> {
    let family = |members: &[Command]| {
        let mut command = CreateCommand::new(top_level(&members[0]));
        for member in members {
            let options = member.parameters.iter().map(option);
            command = match member.name.split_once(' ') {
                None => command.description(member.about).set_options(options.collect()),
                Some((_, name)) => command.description("Moderation and server settings").add_option(
                    CreateCommandOption::new(CommandOptionType::SubCommand, name, member.about)
                        .set_sub_options(options),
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
    COMMANDS.chunk_by(|one, other| top_level(one) == top_level(other)).map(family).collect()
}

fn option(parameter: &Parameter) -> CreateCommandOption {
    let of = |kind| CreateCommandOption::new(kind, parameter.name, parameter.about).required(parameter.required);
    match parameter.input {
        Input::Text => of(CommandOptionType::String).set_autocomplete(true).max_length(LONGEST_TEXT),
        Input::Choice(choices) => choices
            .iter()
            .fold(of(CommandOptionType::String), |option, &choice| option.add_string_choice(choice, choice)),
        Input::Level => Level::ALL.into_iter().fold(of(CommandOptionType::Integer), |option, level| {
            option.add_int_choice(
                format!("{} · {} ({})", level.number(), level.name(), level.meaning()),
                level.number().into(),
            )
        }),
        Input::GameNumber => of(CommandOptionType::Integer).set_autocomplete(true).min_int_value(1),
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

pub fn person(user: &User, nickname: Option<&str>, me: serenity::all::UserId) -> Person {
    let kind = match user.bot {
        false => Kind::Human,
        true if user.id == me => Kind::ThisBot,
        true => Kind::OtherBot,
    };
    Person { user: UserId::ours(user.id), name: nickname.unwrap_or_else(|| user.display_name()).to_owned(), kind }
}

/// The command's full name and its options.
pub fn read(data: &CommandData, me: serenity::all::UserId) -> (String, Args) {
    let options = data.options();
    let (name, options) = match &options[..] {
        [ResolvedOption { name, value: ResolvedValue::SubCommand(inner), .. }] => {
            (format!("{} {name}", data.name), inner.clone())
        }
        _ => (data.name.clone(), options),
    };
    let argument = |option: ResolvedOption| {
        let value = match option.value {
            ResolvedValue::String(text) => Value::Text(text.to_owned()),
            ResolvedValue::Integer(number) => Value::Number(number),
            ResolvedValue::Boolean(flag) => Value::Flag(flag),
            ResolvedValue::User(user, member) => {
                Value::Member(person(user, member.and_then(|member| member.nick.as_deref()), me))
            }
            ResolvedValue::Channel(channel) => Value::Channel(ChannelId::ours(channel.id)),
            _ => return None,
        };
        Some((option.name.to_owned(), value))
    };
    (name, Args(options.into_iter().filter_map(argument).collect()))
}
