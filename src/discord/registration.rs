//! Registering the commands in one place, and clearing them from wherever they were registered before.

use std::collections::BTreeMap;
use std::time::Duration;

use backon::{BackoffBuilder, ExponentialBuilder, Retryable};
use reqwest::Method;
use serde_json::{Value, json};
use serenity::all::CommandType;

use super::errors::{Meaning, RestError};
use super::fatal::Fatal;
use super::json::{field, items};
use super::pacer::Urgency;
use super::rest::Call;
use super::{Api, Snowflake, commands};
use crate::model::ServerId;

const QUICK_RETRIES: ExponentialBuilder =
    ExponentialBuilder::new().with_min_delay(Duration::from_millis(500));
const SLOW_RETRIES: ExponentialBuilder = ExponentialBuilder::new()
    .with_min_delay(Duration::from_mins(1))
    .with_max_delay(Duration::from_hours(6))
    .without_max_times();

/// What we set of a command. Discord adds fields of its own, such as `id` and `version`.
const FIELDS: [&str; 3] = ["description", "description_localizations", "options"];
const GLOBAL_FIELDS: [&str; 2] = ["contexts", "integration_types"];

/// `server` is `None` for the global commands.
fn path(api: &Api, server: Option<ServerId>) -> String {
    let server = server
        .map(|server| format!("/guilds/{server}"))
        .unwrap_or_default();
    format!("applications/{}{server}/commands", api.application.id)
}

/// Returns whether it worked. If not, the bot goes on with the commands that Discord already has.
pub async fn register(api: &Api) -> Result<bool, Fatal> {
    let tries = (|| overwrite_all(api))
        .retry(QUICK_RETRIES)
        .when(|error| error.meaning == Meaning::Temporary);
    let Err(error) = tries.await else {
        return Ok(true);
    };
    let advice = match error.meaning {
        Meaning::BadToken => return Err(Fatal::Token),
        Meaning::Forbidden if api.rest.connection.only_server.is_some() => {
            "Invite the bot to the server in DISCORD_GUILD_ID, and restart it"
        }
        _ => "Those that Discord already has keep working",
    };
    tracing::warn!(
        "The commands could not be registered, which will be tried again ({error}). {advice}."
    );
    Ok(false)
}

/// Tries ever more slowly, since refusals count towards a ban of the address.
pub async fn register_later(api: &Api) -> Result<(), Fatal> {
    for pause in SLOW_RETRIES.build() {
        tokio::time::sleep(pause).await;
        if register(api).await? {
            break;
        }
    }
    tracing::info!("The commands are registered.");
    Ok(())
}

async fn overwrite_all(api: &Api) -> Result<(), RestError> {
    let only_server = api.rest.connection.only_server;
    overwrite(
        api,
        only_server,
        items(&json!(commands::all(only_server.is_none())))
            .cloned()
            .collect(),
    )
    .await?;
    if only_server.is_some() {
        overwrite(api, None, Vec::new()).await
    } else {
        Ok(())
    }
}

/// Looks in as many servers as Discord lists at once. Any other is cleared when one of its own commands is used.
pub async fn clear_other_servers(api: &Api) -> Result<(), RestError> {
    let servers = api
        .rest
        .send(Urgency::Later, Call::get("users/@me/guilds"))
        .await?;
    for server in items(&servers).filter_map(|server| field(server, "/id")) {
        clear(api, ServerId::ours(server)).await;
    }
    Ok(())
}

pub async fn clear(api: &Api, server: ServerId) {
    if api.rest.connection.only_server != Some(server)
        && let Err(error) = overwrite(api, Some(server), Vec::new()).await
    {
        tracing::debug!(%error, %server, "could not clear the commands that were registered there");
    }
}

/// Makes `ours` the slash commands there. Discord refuses an overwrite that drops an Activity's Entry Point command.
async fn overwrite(
    api: &Api,
    server: Option<ServerId>,
    mut ours: Vec<Value>,
) -> Result<(), RestError> {
    let urgency = if ours.is_empty() {
        Urgency::Later
    } else {
        Urgency::Now
    };
    let registered = api
        .rest
        .send(
            urgency,
            Call::get(path(api, server) + "?with_localizations=true").impatient(),
        )
        .await?;
    let (slash, others): (Vec<_>, Vec<_>) = items(&registered)
        .partition(|command| field(command, "/type") == Some(CommandType::ChatInput));
    if essences(&ours, server) == essences(slash, server) {
        return Ok(());
    }
    ours.extend(others.into_iter().cloned());
    api.rest
        .send(
            urgency,
            Call::new(Method::PUT, path(api, server), ours.into()).impatient(),
        )
        .await
        .map(drop)
}

/// By name, since Discord lists them in any order.
fn essences<'a>(
    commands: impl IntoIterator<Item = &'a Value>,
    server: Option<ServerId>,
) -> BTreeMap<String, Value> {
    let fields = match server {
        Some(_) => FIELDS.to_vec(),
        None => [&FIELDS[..], &GLOBAL_FIELDS].concat(),
    };
    let essence = |command: &Value| {
        let set = fields
            .iter()
            .map(|&name| (name.to_owned(), command[name].clone()));
        (
            command["name"].to_string(),
            without_defaults(&Value::Object(set.collect())),
        )
    };
    commands.into_iter().map(essence).collect()
}

/// Discord leaves out what is null, false or empty.
fn without_defaults(value: &Value) -> Value {
    let defaults = [json!(null), json!(false), json!([]), json!({})];
    match value {
        Value::Array(items) => items.iter().map(without_defaults).collect(),
        Value::Object(fields) => fields
            .iter()
            .filter(|(_, value)| !defaults.contains(value))
            .map(|(name, value)| (name.clone(), without_defaults(value)))
            .collect(),
        other => other.clone(),
    }
}

/// The names of our commands that Discord does not have.
pub async fn unregistered(api: &Api) -> Result<Vec<&'static str>, Fatal> {
    let registered = api
        .rest
        .send(
            Urgency::Now,
            Call::get(path(api, api.rest.connection.only_server)),
        )
        .await?;
    Ok(commands::names()
        .into_iter()
        .filter(|&name| items(&registered).all(|command| command["name"] != name))
        .collect())
}
