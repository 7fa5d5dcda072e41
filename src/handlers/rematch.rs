//! The same players and terms again, with colours swapped.

use super::reply::{Audience, Result, refuse};
use super::{App, challenge, computer, find, start};
use crate::commands::Request;
use crate::model::{GameId, Proposal, Response, Seat};
use crate::views::Refusal;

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
                server: request.server,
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
