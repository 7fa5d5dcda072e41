//! `/board`: a player's board comes back to the bottom of the channel. Anyone else sees one in private.

use std::sync::Arc;
use std::time::Duration;

use super::App;
use super::reply::{Audience, Result};
use crate::commands::Request;
use crate::model::Loudness;
use crate::views::board::{Board, BoardIsComing, PrivateBoard, Reason};
use crate::views::{Refusal, Render};

/// How long a player waits for the channel's board before being shown one in private.
const LONGEST_WAIT: Duration = Duration::from_secs(3);

pub async fn show(app: &Arc<App>, request: &Request, as_text: bool) -> Result {
    if !as_text && request.lacking.to_post.is_none() {
        let mut tx = app.store.write().await?;
        if let Some(game) = tx.game_of(request.who.user, request.channel).await? {
            let delivery = app.outbox.watch_board(game.place_id());
            tx.repost_board(&game).await?;
            tx.commit().await?;
            let (app, request) = (Arc::clone(app), request.clone());
            return Ok(Audience::Asker.defer(async move {
                Ok(match tokio::time::timeout(LONGEST_WAIT, delivery).await {
                    Ok(true) if !game.boards_keep_vanishing() => BoardIsComing { number: game.number() }.boxed(),
                    _ => private(&app, &request, false, Reason::Undelivered).await?.boxed(),
                })
            }));
        }
    }
    let reason = request.lacking.to_post.map_or(Reason::Asked, Reason::Lacks);
    Ok(Audience::Asker.reply(private(app, request, as_text, reason).await?))
}

async fn private(app: &App, request: &Request, as_text: bool, reason: Reason) -> Result<PrivateBoard> {
    let mut db = app.store.read().await?;
    let (game, others, reason) = match db.game_of(request.who.user, request.channel).await? {
        Some(game) => (game, Vec::new(), reason),
        None => {
            let game = db.latest_in(request.home, request.channel).await?.ok_or(Refusal::NoGameInChannel)?;
            let mut others = db.games_in(request.channel).await?;
            others.retain(|other| other.id() != game.id());
            (game, others, Reason::Spectating)
        }
    };
    let preferences = db.preferences(request.who.user).await?;
    let board = Board { game, loudness: Loudness::MUTED, now: app.now(), reads_chat: app.transport.reads_chat() };
    Ok(PrivateBoard { board, preferences, as_text, reason, others })
}
