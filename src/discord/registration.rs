//! Registering the commands in one place, and clearing them from wherever they were registered before.

use reqwest::Method;
use serde_json::{Value, json};
use serenity::all::CommandType;

use super::errors::RestError;
use super::fatal::Fatal;
use super::incoming::{field, items};
use super::pacer::Urgency;
use super::rest::Call;
use super::{Api, Snowflake, commands};
use crate::model::ServerId;

/// `server` is `None` for the global commands.
fn path(api: &Api, server: Option<ServerId>) -> String {
    let server = server
        .map(|server| format!("/guilds/{server}"))
        .unwrap_or_default();
    format!("applications/{}{server}/commands", api.application.id)
}

pub async fn register(api: &Api) -> Result<(), RestError> {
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
            Call::get(path(api, server) + "?with_localizations=true"),
        )
        .await?;
    let (slash, others): (Vec<_>, Vec<_>) = items(&registered)
        .partition(|command| field(command, "/type") == Some(CommandType::ChatInput));
    if ours.is_empty() && slash.is_empty() {
        return Ok(());
    }
    ours.extend(others.into_iter().cloned());
    api.rest
        .send(
            urgency,
            Call::new(Method::PUT, path(api, server), ours.into()),
        )
        .await
        .map(drop)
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
