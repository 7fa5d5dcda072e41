//! What every way of starting a game from a request has in common.

use std::time::Duration;

use super::reply::{Result, refuse};
use crate::commands::Request;
use crate::model::{NewMatch, Player, Seat, Settings, Terms, Time};
use crate::rules::{ByColor, Color};
use crate::store::{self, Transaction};
use crate::views::Refusal;

/// For one member in one server.
const MOST_RUNNING: u32 = 20;
const MOST_STARTED_AN_HOUR: u32 = 60;

pub async fn check_limits(tx: &mut Transaction, request: &Request, player: &Player, now: Time) -> Result<()> {
    match tx.count_games(player.member, request.server, now - Duration::from_hours(1)).await? {
        (MOST_RUNNING.., _) => refuse(Refusal::TooManyGames(player.clone(), MOST_RUNNING)),
        (_, MOST_STARTED_AN_HOUR..) => refuse(Refusal::StartingTooOften(player.clone(), MOST_STARTED_AN_HOUR)),
        _ => Ok(()),
    }
}

/// The server's settings, if they and the bot's permissions allow a game here.
pub async fn check_place(tx: &mut Transaction, request: &Request) -> Result<Settings> {
    if let Some(link) = &request.invite {
        return refuse(Refusal::NotInServer(link.clone()));
    }
    let settings = tx.settings(request.server).await?;
    if !settings.allows(request.channel, request.parent) {
        return refuse(Refusal::ChannelNotAllowed(settings.channels));
    }
    match request
        .lacking
        .to_post
        .or(request.lacking.to_post_in_threads.filter(|_| settings.threads && request.can_have_threads))
    {
        Some(permission) => refuse(Refusal::CannotPost(permission)),
        None => Ok(settings),
    }
}

/// The asker as a player of this server, under the name they now go by.
pub async fn asker(tx: &mut Transaction, request: &Request) -> store::Result<Player> {
    tx.upsert_player(request.server, request.who.user, &request.who.name).await
}

/// A match where the request was made, in which the asker plays `color`.
pub fn new_match(
    request: &Request,
    settings: &Settings,
    seats: ByColor<Seat>,
    color: Color,
    terms: Terms,
    now: Time,
) -> NewMatch {
    NewMatch {
        server: request.server,
        channel: request.channel,
        parent: request.parent,
        seats,
        terms,
        at: now,
        after: request.id,
        present: Some(color),
        in_own_thread: settings.threads && request.can_have_threads,
    }
}
