//! Takebacks and aborts.

use std::time::Duration;

use super::find::Running;
use super::reply::{Audience, Result, refuse};
use super::{App, computer, results};
use crate::commands::{Action, Request};
use crate::model::{OfferKind, Pov, Time, UserId, Venue};
use crate::store::{self, Access, Db};
use crate::views::Refusal;
use crate::views::offers::{Agreed, Declined, Offered};
use crate::views::which_game::WhichGame;

/// For this long, a player who has lost to the computer may mean that game by a takeback, whatever else they play.
const LOSS_IS_RECENT: Duration = Duration::from_mins(10);

/// `/takeback` without a running game is for a loss to the computer that has just happened here.
pub async fn take_back(app: &App, request: &Request) -> Result {
    let offer = Action::Offer(OfferKind::Takeback);
    let mut db = app.store.read().await?;
    let running = db.own_games_in(request.who.user, request.channel).await?;
    let lost = loss_to_take_back(&mut db, request.who.user, request.venue()).await?;
    drop(db);

    match lost {
        Some(lost) if running.is_empty() || request.quoted_game == Some(lost.id()) => {
            computer::take_back_loss(app, request, lost.id()).await
        }
        Some(lost)
            if request.home.is_direct()
                && request.quoted_game.is_none()
                && is_recent(&lost, app.now()) =>
        {
            let mut question = WhichGame::to(offer, running);
            question.games.insert(0, (lost, Action::TakeBackLoss));
            refuse(Refusal::WhichGame(question))
        }
        _ => make(app, request, Running::Mine(offer), OfferKind::Takeback).await,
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
    let last = db.last_finished(member, venue.home).await?;
    Ok(last.filter(|game| game.channel() == venue.channel && game.may_take_back_loss().is_some()))
}

pub fn is_recent(game: &Pov, now: Time) -> bool {
    game.outcome()
        .is_some_and(|outcome| now < outcome.at + LOSS_IS_RECENT)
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
