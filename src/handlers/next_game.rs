//! **Next game**: the most pressing board that waits for a member's move.

use std::sync::Arc;

use super::reply::{Audience, Result, refuse};
use super::{App, board};
use crate::commands::Request;
use crate::model::GameId;
use crate::views::Refusal;
use crate::views::board::Reason;

/// The game that the button came with is last, in case that has come round again.
pub async fn show(app: &Arc<App>, request: &Request, after: GameId) -> Result {
    let user = request.who.user;
    let mut db = app.store.read().await?;
    let member = db.member(user).await?.ok_or(Refusal::NoGameWaits)?;
    let mut games = db.open_games(member).await?;
    drop(db);

    games.retain(|game| game.is_running() && game.color_of(user) == Some(game.to_move()));
    let Some(next) = games
        .into_iter()
        .min_by_key(|game| (game.id() == after, game.time_left(app.now())))
    else {
        return refuse(Refusal::NoGameWaits);
    };
    if next.channel() == request.channel {
        return board::show(app, request, Some(next.id()), false).await;
    }
    Ok(Audience::private(request).reply(board::of(app, request, next, Reason::Elsewhere).await?))
}
