//! `/board`: a player's board comes back to the bottom of the channel. Anyone else sees one in private.

use super::App;
use super::reply::{Audience, Result};
use crate::commands::Request;
use crate::model::Loudness;
use crate::views::Refusal;
use crate::views::board::{Board, BoardIsComing, PrivateBoard};

pub async fn show(app: &App, request: &Request, as_text: bool) -> Result {
    let lacking = request.lacking.to_post;
    if !as_text && lacking.is_none() {
        let mut tx = app.store.write().await?;
        if let Some(game) = tx.game_of(request.who.user, request.channel).await? {
            tx.repost_board(&game).await?;
            tx.commit().await?;
            return Ok(Audience::Asker.reply(BoardIsComing { number: game.number() }));
        }
    }
    let mut db = app.store.read().await?;
    let (game, playing) = match db.game_of(request.who.user, request.channel).await? {
        Some(game) => (game, true),
        None => (db.latest_in(request.server, request.channel).await?.ok_or(Refusal::NoGameInChannel)?, false),
    };
    let preferences = db.preferences(request.who.user).await?;
    let board = Board { game, loudness: Loudness::Mute, now: app.now(), reads_chat: app.transport.reads_chat() };
    Ok(Audience::Asker.reply(PrivateBoard { board, preferences, as_text, playing, lacking }))
}
