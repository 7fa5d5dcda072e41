//! Takebacks and aborts.

use super::App;
use super::find::Running;
use super::reply::{Audience, Result};
use crate::commands::Request;
use crate::model::OfferKind;
use crate::views::Refusal;
use crate::views::offers::{Agreed, Declined, Offered};

pub async fn make(app: &App, request: &Request, which: Running, kind: OfferKind) -> Result {
    let mut tx = app.store.write().await?;
    let (mut game, by) = which.find(&mut tx, request).await?;
    let (agreement, jobs) = game.offer(by, kind, request.id, app.now()).map_err(Refusal::Offer)?;
    tx.save_match(&game, jobs).await?;
    tx.commit().await?;
    let audience = if game.level().is_some() { Audience::Asker } else { Audience::Channel };
    Ok(match agreement {
        Some(agreement) => audience.reply(Agreed { game, agreement }),
        None => audience.reply(Offered { game, by, kind }),
    })
}

pub async fn agree(app: &App, request: &Request, which: Running, kind: OfferKind) -> Result {
    let mut tx = app.store.write().await?;
    let (mut game, by) = which.find(&mut tx, request).await?;
    let (agreement, jobs) = game.agree(by, kind, request.id, app.now()).map_err(Refusal::Offer)?;
    tx.save_match(&game, jobs).await?;
    tx.commit().await?;
    Ok(Audience::InPlace.reply(Agreed { game, agreement }))
}

pub async fn decline(app: &App, request: &Request, which: Running, kind: OfferKind) -> Result {
    let mut tx = app.store.write().await?;
    let (mut game, by) = which.find(&mut tx, request).await?;
    let jobs = game.decline(by, kind).map_err(Refusal::Offer)?;
    tx.save_match(&game, jobs).await?;
    tx.commit().await?;
    Ok(Audience::InPlace.reply(Declined { game, by }))
}
