//! Reading a typed line.

use std::collections::HashMap;

use super::players::{self, CHANNEL};
use crate::commands::{
    self, BadCommand, Command, Input, LanguageChoice, OptionSpec, Person, PersonKind, Value,
};
use crate::model::UserId;
use crate::rules::Typed;
use crate::wording::{Language, Text, fl};

#[allow(clippy::large_enum_variant, reason = "there is one at a time")]
pub enum Line {
    Blank,
    Command(Result<Command, BadCommand>),
    /// A button.
    Number(usize),
    /// In notation, or empty if no board would allow it.
    Move(String),
}

/// Splits off a leading name, such as `two:`.
pub fn speaker(line: &str) -> (Option<Person>, &str) {
    line.split_once(':')
        .and_then(|(name, rest)| {
            Some((
                Some(players::named(name).filter(|it| it.kind == PersonKind::Human)?),
                rest.trim(),
            ))
        })
        .unwrap_or((None, line))
}

pub fn read(line: &str, speaker: UserId, language: Language) -> Result<Line, Text> {
    if let Some(command) = line.strip_prefix('/') {
        return read_command(command, speaker, language);
    }
    match (line.parse(), Typed::read(line)) {
        _ if line.is_empty() => Ok(Line::Blank),
        (Ok(number), _) => Ok(Line::Number(number)),
        (_, Some(typed)) => Ok(Line::Move(
            typed
                .to_move()
                .map(|play| play.to_string())
                .unwrap_or_default(),
        )),
        _ => Err(fl!(language, "terminal-unreadable")),
    }
}

/// Options are `name:value`; a bare word continues the option before it, or is the first one.
fn read_command(text: &str, speaker: UserId, language: Language) -> Result<Line, Text> {
    let found = commands::specs().find_map(|command| {
        let rest = text
            .strip_prefix(command.name)
            .filter(|rest| rest.is_empty() || rest.starts_with(' '))?;
        Some((command, rest))
    });
    let (command, rest) = found.ok_or_else(|| fl!(language, "terminal-no-such-command"))?;
    let usage = || {
        let options: String = command
            .options
            .iter()
            .map(|option| format!(" {}:…", option.name))
            .collect();
        fl!(
            language,
            "terminal-usage",
            usage = Text::words(format_args!("/{}{options}", command.name))
        )
    };
    let mut given: Vec<(&OptionSpec, String)> = Vec::new();
    for word in rest.split_whitespace() {
        let named = |(name, value)| {
            Some((
                command.options.iter().find(|option| option.name == name)?,
                value,
            ))
        };
        match (word.split_once(':').and_then(named), given.last_mut()) {
            (Some((option, value)), _) => given.push((option, String::from(value))),
            (None, _)
                if word
                    .split_once(':')
                    .is_some_and(|(name, _)| name.chars().all(char::is_alphabetic)) =>
            {
                return Err(usage());
            }
            (None, Some((_, value))) => *value = format!("{value} {word}"),
            (None, None) => {
                given.push((command.options.first().ok_or_else(usage)?, word.to_owned()))
            }
        }
    }
    let values = given
        .iter()
        .map(|(option, text)| Ok((option.name, value(option, text.trim(), language)?)));
    let mut values: HashMap<_, _> = values.collect::<Result<_, Text>>()?;
    if command
        .options
        .iter()
        .any(|option| option.required && !values.contains_key(option.name))
    {
        return Err(usage());
    }
    let mut parsed = Command::parse(command.name, |option| values.remove(option), language);
    if let Ok(Command::Challenge { opponent, .. }) = &mut parsed {
        // Whoever is challenged speaks next.
        opponent.get_or_insert_with(|| players::other(speaker));
    }
    Ok(Line::Command(parsed))
}

fn value(spec: &OptionSpec, text: &str, language: Language) -> Result<Value, Text> {
    let option = Text::words(spec.name);
    let expected = |choices: Vec<&str>| {
        let either = |first: Text, second: Text| {
            fl!(language, "terminal-or", first = first, second = second)
        };
        let choices = choices
            .iter()
            .map(Text::words)
            .reduce(either)
            .unwrap_or_default();
        fl!(
            language,
            "terminal-expects-choice",
            option = Text::words(spec.name),
            choices = choices
        )
    };
    match spec.input {
        Input::Text(_) | Input::LongText => Ok(Value::Text(text.to_owned())),
        Input::Language
            if text == LanguageChoice::AUTOMATIC || Language::of_locale(text).is_some() =>
        {
            Ok(Value::Text(text.to_owned()))
        }
        Input::Language => Err(expected(
            Language::all()
                .map(Language::code)
                .chain([LanguageChoice::AUTOMATIC])
                .collect(),
        )),
        Input::Channel | Input::ChannelToPostIn => Ok(Value::Channel(CHANNEL)),
        Input::Member => players::named(text)
            .map(Value::Member)
            .ok_or_else(|| fl!(language, "terminal-expects-player", option = option)),
        Input::Choice(choices) if choices.contains(&text) => Ok(Value::Text(text.to_owned())),
        Input::Choice(choices) => Err(expected(choices.to_vec())),
        Input::Role => Err(fl!(language, "servers-only")),
        Input::Level | Input::Number => text
            .parse()
            .map(Value::Number)
            .map_err(|_| fl!(language, "terminal-expects-number", option = option)),
        Input::Flag => text
            .parse()
            .map(Value::Flag)
            .map_err(|_| fl!(language, "terminal-expects-flag", option = option)),
    }
}
