//! Takebacks and aborts.

use super::find::Running;
use super::reply::{Audience, Result};
use super::{App, computer, results};
use crate::commands::Request;
use crate::model::{OfferKind, Pov, UserId, Venue};
use crate::store::{self, Access, Db};
use crate::views::Refusal;
use crate::views::offers::{Agreed, Declined, Offered};

/// `/takeback` without a running game is for a loss to the computer that has just happened here.
pub async fn take_back(app: &App, request: &Request) -> Result {
    let lost = loss_to_take_back(
        &mut app.store.read().await?,
        request.who.user,
        request.venue(),
    )
    .await?;
    match lost {
        Some(game) => computer::take_back_loss(app, request, game.id()).await,
        None => make(app, request, Running::Mine, OfferKind::Takeback).await,
    }
}

pub async fn loss_to_take_back(
    db: &mut Db<impl Access>,
    user: UserId,
    venue: Venue,
) -> store::Result<Option<Pov>> {
    let Some(member) = db.member(user).await? else {
        return Ok(None);
    };
    if db.game_of(user, venue.channel).await?.is_some() {
        return Ok(None);
    }
    let last = db.last_finished(member, venue.home).await?;
    Ok(last.filter(|game| game.channel() == venue.channel && game.may_take_back_loss().is_some()))
}

pub async fn make(app: &App, request: &Request, which: Running, kind: OfferKind) -> Result {
    let mut tx = app.store.write().await?;
    let (mut game, by) = which.find(&mut tx, request).await?;
    let (agreement, next) = game
        .offer(by, kind, request.id, app.now())
        .map_err(Refusal::Offer)?;
    results::save(&mut tx, &mut game, next, app.now()).await?;
    tx.commit().await?;
    let audience = if game.level().is_some() {
        Audience::Asker
    } else {
        Audience::Channel
    };
    Ok(match agreement {
        Some(agreement) => audience.reply(Agreed { game, agreement }),
        None => audience.reply(Offered { game, by, kind }),
    })
}

pub async fn agree(app: &App, request: &Request, which: Running, kind: OfferKind) -> Result {
    let mut tx = app.write_after_refund().await?;
    let (mut game, by) = which.find(&mut tx, request).await?;
    let (agreement, next) = game
        .agree(by, kind, request.id, app.now())
        .map_err(Refusal::Offer)?;
    results::save(&mut tx, &mut game, next, app.now()).await?;
    tx.commit().await?;
    Ok(Audience::InPlace.reply(Agreed { game, agreement }))
}

pub async fn decline(app: &App, request: &Request, which: Running, kind: OfferKind) -> Result {
    let mut tx = app.store.write().await?;
    let (mut game, by) = which.find(&mut tx, request).await?;
    let next = game.decline(by, kind).map_err(Refusal::Offer)?;
    results::save(&mut tx, &mut game, next, app.now()).await?;
    tx.commit().await?;
    Ok(Audience::InPlace.reply(Declined { game, by }))
}
