//! The command table in Discord's terms, and Discord's options as typed commands.

use std::collections::HashMap;

use serde_json::Value as Json;
use serenity::all::{
    self as dc, ChannelType, CommandOptionType, CreateCommand, CreateCommandOption,
    InstallationContext, InteractionContext, Permissions,
};

use super::Snowflake;
use super::incoming::person;
use super::json::{field, items};
use crate::commands::{
    self, BadCommand, Command, CommandSpec, Input, LanguageChoice, OptionSpec, Person, PersonKind,
    Role, Suggest, Value,
};
use crate::engine::Level;
use crate::model::{ChannelId, RoleId, UserId};
use crate::wording::{Language, Text, fl};

/// The longest label of a suggestion, which a phone may send as the value.
const LONGEST_TEXT: u16 = 100;

const POWERS: Permissions = Permissions::ADMINISTRATOR
    .union(Permissions::MANAGE_GUILD)
    .union(Permissions::MANAGE_ROLES)
    .union(Permissions::MANAGE_CHANNELS)
    .union(Permissions::MANAGE_MESSAGES)
    .union(Permissions::MANAGE_THREADS)
    .union(Permissions::MANAGE_WEBHOOKS)
    .union(Permissions::MANAGE_NICKNAMES)
    .union(Permissions::KICK_MEMBERS)
    .union(Permissions::BAN_MEMBERS)
    .union(Permissions::MODERATE_MEMBERS);

/// Discord's locales other than English. A description in any other is refused.
const LOCALES: &str = "bg cs da de el es-419 es-ES fi fr hi hr hu id it ja ko lt nl no pl pt-BR ro ru sv-SE th tr uk vi zh-CN zh-TW";

/// The words in each of those that has a translation.
fn localised(words: impl Fn(Language) -> Text) -> Vec<(&'static str, String)> {
    LOCALES
        .split(' ')
        .filter_map(|locale| Some((locale, words(Language::of_locale(locale)?).to_string())))
        .collect()
}

fn top_level(command: &CommandSpec) -> &'static str {
    command
        .name
        .split_once(' ')
        .map_or(command.name, |(group, _)| group)
}

pub fn names() -> Vec<&'static str> {
    let mut names: Vec<_> = commands::specs().map(top_level).collect();
    names.dedup();
    names
}

pub fn all(global: bool) -> Vec<CreateCommand> {
    let family = |members: &[&CommandSpec]| {
        let name = top_level(members[0]);
        let first = members[0];
        let about = |language| {
            commands::about_group(name, language).unwrap_or_else(|| (first.about)(language))
        };
        let command = CreateCommand::new(name).description(about(Language::ENGLISH).to_string());
        let mut command = localised(about)
            .into_iter()
            .fold(command, |command, (locale, about)| {
                command.description_localized(locale, about)
            });
        for member in members {
            let options = member.options.iter().map(option);
            command = match member.name.split_once(' ') {
                None => command.set_options(options.collect()),
                Some((_, name)) => command.add_option(
                    described(CommandOptionType::SubCommand, name, member.about)
                        .set_sub_options(options),
                ),
            };
        }
        let mut contexts = vec![InteractionContext::Guild];
        if !commands::needs_server(name) {
            contexts.push(InteractionContext::BotDm);
        }
        // Only global commands take these.
        match global {
            true => command
                .contexts(contexts)
                .integration_types(vec![InstallationContext::Guild]),
            false => command,
        }
    };
    let specs: Vec<_> = commands::specs().collect();
    specs
        .chunk_by(|one, other| top_level(one) == top_level(other))
        .map(family)
        .collect()
}

fn described(
    kind: CommandOptionType,
    name: &str,
    about: fn(Language) -> Text,
) -> CreateCommandOption {
    let option = CreateCommandOption::new(kind, name, about(Language::ENGLISH).to_string());
    localised(about)
        .into_iter()
        .fold(option, |option, (locale, about)| {
            option.description_localized(locale, about)
        })
}

fn option(spec: &OptionSpec) -> CreateCommandOption {
    let of = |kind| described(kind, spec.name, spec.about).required(spec.required);
    match spec.input {
        Input::Text(_) => of(CommandOptionType::String)
            .set_autocomplete(true)
            .max_length(LONGEST_TEXT),
        Input::LongText => of(CommandOptionType::String),
        Input::Choice(choices) => choices
            .iter()
            .fold(of(CommandOptionType::String), |option, &choice| {
                option.add_string_choice(choice, choice)
            }),
        Input::Level => {
            Level::ALL
                .into_iter()
                .fold(of(CommandOptionType::Integer), |option, level| {
                    let label = |language: Language| {
                        fl!(
                            language,
                            "level-choice",
                            level = level.number(),
                            name = Text::words(level.name()),
                            creature = language.creature(level)
                        )
                    };
                    option.add_int_choice_localized(
                        label(Language::ENGLISH).to_string(),
                        level.number().into(),
                        localised(label),
                    )
                })
        }
        Input::Language => {
            let label = |language: Language| fl!(language, "language-automatic");
            let option = of(CommandOptionType::String).add_string_choice_localized(
                label(Language::ENGLISH).to_string(),
                LanguageChoice::AUTOMATIC,
                localised(label),
            );
            Language::all().fold(option, |option, language| {
                option
                    .add_string_choice(fl!(language, "language-name").to_string(), language.code())
            })
        }
        Input::Role => of(CommandOptionType::Role),
        Input::Number => of(CommandOptionType::Integer),
        Input::Flag => of(CommandOptionType::Boolean),
        Input::Member => of(CommandOptionType::User),
        Input::ChannelToPostIn => of(CommandOptionType::Channel).channel_types(vec![
            ChannelType::Text,
            ChannelType::News,
            ChannelType::Voice,
        ]),
        Input::Channel => of(CommandOptionType::Channel).channel_types(vec![
            ChannelType::Text,
            ChannelType::News,
            ChannelType::Voice,
            ChannelType::Forum,
        ]),
    }
}

/// Reads an interaction's `data`.
pub fn read(
    data: &Json,
    known: &HashMap<dc::UserId, String>,
    me: dc::UserId,
    language: Language,
) -> Result<Command, BadCommand> {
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
                let id: dc::UserId = field(option, "/value")?;
                let user = &data["resolved"]["users"][id.to_string()];
                let membership = &data["resolved"]["members"][id.to_string()];
                let by_id = || Person {
                    user: UserId::ours(id),
                    name: known.get(&id).cloned().unwrap_or_else(|| id.to_string()),
                    display_name: id.to_string(),
                    username: None,
                    kind: if id == me {
                        PersonKind::ThisBot
                    } else {
                        PersonKind::Human
                    },
                };
                Value::Member(person(user, membership, me).unwrap_or_else(by_id))
            }
            CommandOptionType::Role => Value::Role(role(field(option, "/value")?, data)),
            CommandOptionType::Channel => Value::Channel(ChannelId::ours(field(option, "/value")?)),
            _ => return None,
        })
    };
    Command::parse(&name, given, language)
}

/// Anyone who can run a tournament can win one, so its prize must give no more than a member has.
fn role(id: dc::RoleId, data: &Json) -> Role {
    let role = &data["resolved"]["roles"][id.to_string()];
    let held = field(role, "/permissions").unwrap_or(Permissions::all());
    let is_everyone = role["name"] == "@everyone";
    Role {
        id: RoleId::ours(id),
        is_harmless: !held.intersects(POWERS) && role["managed"] != true && !is_everyone,
    }
}

/// The members that a command gives by their ids alone: Discord may leave out `resolved`.
pub fn unresolved(data: &Json) -> Vec<dc::UserId> {
    let (_, options) = name_and_options(data);
    items(options)
        .filter(|option| field(option, "/type") == Some(CommandOptionType::User))
        .filter_map(|option| field::<dc::UserId>(option, "/value"))
        .filter(|id| data["resolved"]["users"][id.to_string()].is_null())
        .collect()
}

/// What to suggest for the option that is being typed, and what it holds so far.
pub fn being_typed(data: &Json) -> Option<(Suggest, String)> {
    let (name, options) = name_and_options(data);
    let typing = items(options).find(|option| option["focused"] == true)?;
    let command = commands::specs().find(|command| command.name == name)?;
    let suggest = command
        .options
        .iter()
        .find(|option| typing["name"] == option.name)?
        .input
        .suggests()?;
    Some((
        suggest,
        typing["value"]
            .as_str()
            .map_or_else(|| typing["value"].to_string(), str::to_owned),
    ))
}

fn name_and_options(data: &Json) -> (String, &Json) {
    let name = data["name"].as_str().unwrap_or_default();
    let first = &data["options"][0];
    match field(first, "/type") {
        Some(CommandOptionType::SubCommand) => (
            format!("{name} {}", first["name"].as_str().unwrap_or_default()),
            &first["options"],
        ),
        _ => (name.to_owned(), &data["options"]),
    }
}
