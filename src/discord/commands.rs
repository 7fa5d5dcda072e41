//! The command table in Discord's terms, and Discord's options as typed commands.

use serenity::all::{
    self as dc, ChannelType, CommandData, CommandOptionType, CreateCommand, CreateCommandOption, InstallationContext,
    InteractionContext, ResolvedOption, ResolvedValue, User,
};

use super::Snowflake;
use crate::commands::{self, BadCommand, Command, CommandSpec, Input, OptionSpec, Person, PersonKind, Suggest, Value};
use crate::engine::Level;
use crate::model::{ChannelId, UserId};
use crate::wording::{Language, Text, fl};

/// Longer than any size, clock or move.
const LONGEST_TEXT: u16 = 60;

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
        Input::Choice(choices) => choices
            .iter()
            .fold(of(CommandOptionType::String), |option, &choice| option.add_string_choice(choice, choice)),
        Input::Level => Level::ALL.into_iter().fold(of(CommandOptionType::Integer), |option, level| {
            let (name, creature) = (Text::words(level.name()), language.creature(level));
            let label = fl!(language, "level-choice", level = level.number(), name = name, creature = creature);
            option.add_int_choice(label.to_string(), level.number().into())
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

pub fn person(user: &User, nickname: Option<&str>, me: dc::UserId) -> Person {
    let kind = match user.bot {
        false => PersonKind::Human,
        true if user.id == me => PersonKind::ThisBot,
        true => PersonKind::OtherBot,
    };
    Person { user: UserId::ours(user.id), name: nickname.unwrap_or_else(|| user.display_name()).to_owned(), kind }
}

pub fn read(data: &CommandData, me: dc::UserId, language: Language) -> Result<Command, BadCommand> {
    let (name, options) = name_and_options(data);
    tracing::debug!(command = name, "command");
    let given = |wanted: &str| match options.iter().find(|option| option.name == wanted)?.value {
        ResolvedValue::String(text) => Some(Value::Text(text.to_owned())),
        ResolvedValue::Integer(number) => Some(Value::Number(number)),
        ResolvedValue::Boolean(flag) => Some(Value::Flag(flag)),
        ResolvedValue::User(user, member) => {
            Some(Value::Member(person(user, member.and_then(|member| member.nick.as_deref()), me)))
        }
        ResolvedValue::Channel(channel) => Some(Value::Channel(ChannelId::ours(channel.id))),
        _ => None,
    };
    Command::parse(&name, given, language)
}

/// What to suggest for the option that is being typed, and what it holds so far.
pub fn being_typed(data: &CommandData) -> Option<(Suggest, &str)> {
    let (name, typing) = (name_and_options(data).0, data.autocomplete()?);
    let command = commands::specs().find(|command| command.name == name)?;
    Some((command.options.iter().find(|option| option.name == typing.name)?.input.suggests()?, typing.value))
}

fn name_and_options(data: &CommandData) -> (String, Vec<ResolvedOption<'_>>) {
    let options = data.options();
    match &options[..] {
        [ResolvedOption { name, value: ResolvedValue::SubCommand(inner), .. }] => {
            (format!("{} {name}", data.name), inner.clone())
        }
        _ => (data.name.clone(), options),
    }
}
