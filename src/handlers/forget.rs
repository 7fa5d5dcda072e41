//! `/forget-me`.

use super::reply::{Audience, Reply, Result};
use super::{App, results};
use crate::commands::Request;
use crate::model::{Job, Notice};
use crate::views::Refusal;
use crate::views::preferences::{ConfirmForgetting, Forgotten};

pub fn ask(request: &Request) -> Reply {
    Audience::Asker.reply(ConfirmForgetting(request.who.user))
}

pub async fn confirm(app: &App, request: &Request) -> Result {
    let mut tx = app.store.write().await?;
    let member = tx.member(request.who.user).await?.ok_or(Refusal::NothingToForget)?;
    for mut game in tx.open_games(member).await? {
        // A notice that is stored as text may hold the name.
        for queued in tx.jobs(game.id()).await? {
            if matches!(queued.job, Job::PostNotice(Notice::Text { .. })) {
                tx.finish_job(queued.id).await?;
            }
        }
        if let Some(color) = game.color_of(request.who.user) {
            let next = game.resign(color, app.now());
            results::save(&mut tx, &mut game, next, app.now()).await?;
        }
    }
    tx.forget(member).await?;
    tx.commit().await?;
    if let Err(error) = app.store.checkpoint().await {
        tracing::warn!(%error, "erased rows stay in the write-ahead log until it is next emptied");
    }
    Ok(Audience::private(request).reply(Forgotten))
}
