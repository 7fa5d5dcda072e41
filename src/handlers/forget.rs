//! `/forget-me`.

use std::sync::Arc;

use super::reply::{Audience, Reply, Result};
use super::{App, results};
use crate::commands::Request;
use crate::model::Announcement;
use crate::views::Refusal;
use crate::views::preferences::{ConfirmForgetting, Forgotten};

pub fn ask(request: &Request) -> Reply {
    Audience::Asker.reply(ConfirmForgetting(request.who.user))
}

pub async fn confirm(app: &Arc<App>, request: &Request) -> Result {
    let mut tx = app.store.write().await?;
    let member = tx
        .member(request.who.user)
        .await?
        .ok_or(Refusal::NothingToForget)?;
    for mut game in tx.open_games(member).await? {
        if let Some(color) = game.color_of(request.who.user) {
            let next = game.resign(color);
            results::save(&mut tx, &mut game, next, app.now()).await?;
        }
    }
    for card in tx.cards_of(member).await? {
        tx.queue_announcement(
            card.home,
            card.channel,
            Announcement::CardWithdrawn(card.message),
            app.now(),
        )
        .await?;
    }
    tx.forget(member, app.now()).await?;
    tx.commit().await?;
    let app = Arc::clone(app);
    Ok(Audience::private(request).defer(async move {
        // If this fails, the scheduler tries again at every tick.
        let erasure = app.tasks.unless_stopped(app.store.finish_erasure()).await;
        Ok(Forgotten {
            completely: matches!(erasure, Some(Ok(true))),
        })
    }))
}
