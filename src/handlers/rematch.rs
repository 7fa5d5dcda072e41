//! The same players and terms again, with colours swapped.

use super::reply::{Audience, Error, Result, refuse};
use super::{App, challenge, computer, find, seek, start};
use crate::commands::Request;
use crate::model::{GameId, Match, Player, Proposal, Response, Seat};
use crate::rules::ByColor;
use crate::store::Transaction;
use crate::views::Refusal;
use crate::views::offers::OfferSent;
use crate::views::seek::Paired;

pub async fn offer(app: &App, request: &Request, id: GameId) -> Result {
    let mut tx = app.store.write().await?;
    let game = find::shown(&mut tx, request, id).await?;
    let color = !find::askers_color(&game, request)?;
    if game.outcome().is_none() {
        return refuse(Refusal::RematchTooEarly);
    }
    if game.status().rematched {
        return refuse(Refusal::AlreadyRematched);
    }
    let opponent = match game.seat(color) {
        Seat::Computer(level) => {
            challenge::mark_rematched(&mut tx, id).await?;
            return computer::begin(app, tx, request, *level, game.terms(), color, false).await;
        }
        Seat::Member(player) if player.user.is_none() => return refuse(Refusal::OpponentForgotten),
        Seat::Member(player) => player.clone(),
    };
    if let Some(members) = game.members()
        && tx.is_blocked(members.dark, members.light).await?
    {
        return refuse(Refusal::OpponentUnavailable(opponent));
    }
    if game.here().side.is_some() {
        return offer_elsewhere(app, tx, request, game, opponent).await;
    }
    match tx.open_rematch(id, app.now()).await? {
        // Both asked, so both agree.
        Some(mut offer) if offer.proposal().author.member == opponent.member => {
            offer.respond(request.who.user, Response::Accept, app.now()).map_err(Refusal::Challenge)?;
            let accepted = challenge::begin(app, &mut tx, request, &offer, Response::Accept).await?;
            tx.save_challenge(&offer).await?;
            tx.commit().await?;
            Ok(Audience::Channel.reply(accepted))
        }
        Some(_) => refuse(Refusal::RematchAlreadyOffered),
        None => {
            start::check_place(&mut tx, request).await?;
            let proposal = Proposal {
                home: request.home,
                channel: request.channel,
                author: start::asker(&mut tx, request).await?,
                opponent: Some(opponent),
                terms: game.terms(),
                color: Some(color),
                rematch_of: Some(id),
            };
            challenge::propose(app, tx, proposal, false).await
        }
    }
}

/// Without a shared channel there is no card: each presses a button under their own board.
async fn offer_elsewhere(
    app: &App,
    mut tx: Transaction,
    request: &Request,
    mut game: Match,
    opponent: Player,
) -> Result {
    let (color, unavailable) = (find::askers_color(&game, request)?, || Refusal::OpponentUnavailable(opponent.clone()));
    // Under the name that the opponent knows.
    let player = game.seat(color).player().cloned().ok_or(Refusal::UnknownControl)?;
    let settings = start::check_place(&mut tx, request).await?;
    seek::check_free(app, &mut tx, &player, request.venue()).await?;
    let venue = game.place_of(!color).ok_or_else(unavailable)?.venue;
    let is_kept_in = venue.home != request.home && (settings.no_lobby || tx.settings(venue.home).await?.no_lobby);
    match seek::check_free(app, &mut tx, &opponent, venue).await {
        Err(Error::Refused(_)) => return refuse(unavailable()),
        _ if is_kept_in => return refuse(unavailable()),
        free => free?,
    }
    let reply = match game.offer_rematch(color, app.now()).or(Err(Refusal::RematchAlreadyOffered))? {
        Some(jobs) => {
            tx.save_match(&game, jobs).await?;
            Audience::Asker.reply(OfferSent(opponent))
        }
        None => {
            challenge::mark_rematched(&mut tx, game.id()).await?;
            let sides = ByColor::seating(!color, (player, request.venue()), (opponent, venue));
            let game = seek::pair(app, &mut tx, request, sides, game.terms()).await?;
            Audience::Asker.reply(Paired { game, color: !color, is_first: false })
        }
    };
    tx.commit().await?;
    Ok(reply)
}
