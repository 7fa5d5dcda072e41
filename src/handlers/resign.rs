use super::find::Running;
use super::reply::{Audience, Result};
use super::{App, results};
use crate::commands::Request;
use crate::views::offers::{ConfirmResignation, Resigned};

pub async fn ask(app: &App, request: &Request, which: Running) -> Result {
    let (game, by) = which.find(&mut app.store.read().await?, request).await?;
    Ok(Audience::Asker.reply(ConfirmResignation {
        game,
        by,
        user: request.who.user,
    }))
}

pub async fn confirm(app: &App, request: &Request, which: Running) -> Result {
    let mut tx = app.store.write().await?;
    let (mut game, color) = which.find(&mut tx, request).await?;
    let next = game.resign(color);
    results::save(&mut tx, &mut game, next, app.now()).await?;
    tx.commit().await?;
    Ok(Audience::InPlace.reply(Resigned {
        number: game.number(),
    }))
}
