//! What every way of starting a game from a request has in common.

use super::reply::{Result, refuse};
use crate::commands::Request;
use crate::model::{NewMatch, Player, Seat, Settings, Terms, Time};
use crate::rules::{ByColor, Color};
use crate::store::{self, Transaction};
use crate::views::Refusal;

/// The server's settings, if they and the bot's permissions allow a game here.
pub async fn check_place(tx: &mut Transaction, request: &Request) -> Result<Settings> {
    let settings = tx.settings(request.server).await?;
    if !settings.allows(request.channel, request.parent) {
        return refuse(Refusal::ChannelNotAllowed(settings.channels));
    }
    match request.lacking.to_post.or(request.lacking.to_post_in_threads.filter(|_| settings.threads)) {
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
        seats,
        terms,
        at: now,
        after: request.id,
        present: Some(color),
        in_own_thread: settings.threads && request.parent.is_none(),
    }
}
