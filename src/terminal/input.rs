//! Reading a typed line.

use super::{CHANNEL, person};
use crate::club::{Args, COMMANDS, Input, Kind, Parameter, Person, Value};
use crate::rules::Typed;
use crate::store::UserId;

pub enum Line {
    Blank,
    Command(&'static str, Args),
    /// A button.
    Number(usize),
    /// In notation, or empty if no board would allow it.
    Move(String),
}

fn player(name: &str) -> Option<UserId> {
    match name.trim_start_matches('@').to_lowercase().as_str() {
        "one" | "1" => Some(UserId(1)),
        "two" | "2" => Some(UserId(2)),
        _ => None,
    }
}

/// Splits off a leading `one:` or `two:`.
pub fn speaker(line: &str) -> (Option<UserId>, &str) {
    line.split_once(':').and_then(|(name, rest)| Some((Some(player(name)?), rest.trim()))).unwrap_or((None, line))
}

pub fn read(line: &str, speaker: UserId) -> Result<Line, String> {
    if let Some(command) = line.strip_prefix('/') {
        return read_command(command, speaker);
    }
    match (line.parse(), Typed::read(line)) {
        _ if line.is_empty() => Ok(Line::Blank),
        (Ok(number), _) => Ok(Line::Number(number)),
        (_, Some(typed)) => Ok(Line::Move(typed.to_move().map(|play| play.to_string()).unwrap_or_default())),
        _ => Err("Type a move such as d2-d4, a button's number, or a command such as /help.".to_owned()),
    }
}

/// Options are `name:value`; a bare word continues the option before it, or is the first one.
fn read_command(text: &str, speaker: UserId) -> Result<Line, String> {
    let found = COMMANDS.iter().find_map(|command| {
        text.strip_prefix(command.name)
            .filter(|rest| rest.is_empty() || rest.starts_with(' '))
            .map(|rest| (command, rest))
    });
    let (command, rest) = found.ok_or("There is no such command. /help lists them.")?;
    let usage = || {
        let names: Vec<_> = command.parameters.iter().map(|parameter| format!(" {}:…", parameter.name)).collect();
        format!("Use it like this: /{}{}", command.name, names.concat())
    };
    let mut given: Vec<(&Parameter, String)> = Vec::new();
    for word in rest.split_whitespace() {
        match (word.split_once(':'), given.last_mut()) {
            (Some((name, value)), _) => {
                given.push((
                    command.parameters.iter().find(|parameter| parameter.name == name).ok_or_else(usage)?,
                    value.to_owned(),
                ));
            }
            (None, Some((_, value))) => *value = format!("{value} {word}"),
            (None, None) => given.push((command.parameters.first().ok_or_else(usage)?, word.to_owned())),
        }
    }
    let mut args = Args::default();
    for (parameter, text) in given {
        args.0.insert(parameter.name.to_owned(), value(parameter, text.trim())?);
    }
    if command.parameters.iter().any(|parameter| parameter.required && !args.0.contains_key(parameter.name)) {
        return Err(usage());
    }
    if command.name == "challenge" {
        // There is only one other player to accept.
        args.0.entry("opponent".to_owned()).or_insert_with(|| Value::Member(person(UserId(3 - speaker.0))));
    }
    Ok(Line::Command(command.name, args))
}

fn value(parameter: &Parameter, text: &str) -> Result<Value, String> {
    let (value, expected) = match parameter.input {
        Input::Text => return Ok(Value::Text(text.to_owned())),
        Input::Channel => return Ok(Value::Channel(CHANNEL)),
        Input::Member if text == "computer" => {
            return Ok(Value::Member(Person { kind: Kind::ThisBot, ..person(UserId(3)) }));
        }
        Input::Member => (player(text).map(|user| Value::Member(person(user))), "one or two".to_owned()),
        Input::Choice(choices) => (choices.contains(&text).then(|| Value::Text(text.to_owned())), choices.join(" or ")),
        Input::Level | Input::GameNumber => (text.parse().ok().map(Value::Number), "a number".to_owned()),
        Input::Flag => (text.parse().ok().map(Value::Flag), "true or false".to_owned()),
    };
    value.ok_or_else(|| format!("{} must be {expected}.", parameter.name))
}
