//! The same players and terms again, with colours swapped. Between members, a rematch is a challenge like any other.

use super::reply::{Audience, Error, Result, refuse};
use super::{App, challenge, computer, find, start};
use crate::commands::Request;
use crate::model::{GameId, Home, Notice, Player, Pov, Proposal, Response, Seat, To};
use crate::rules::Color;
use crate::store::Transaction;
use crate::views::Refusal;

use crate::views::offers::OfferSent;
use crate::views::seek::Paired;

pub async fn offer(app: &App, request: &Request, id: GameId) -> Result {
    let mut tx = app.store.write().await?;
    let game = find::shown(&mut tx, request, id).await?;
    let own = find::askers_color(&game, request)?;
    if game.outcome().is_none() {
        return refuse(Refusal::RematchTooEarly);
    }
    if game.status().rematched {
        return refuse(Refusal::AlreadyRematched);
    }
    let opponent = match game.seat(!own) {
        Seat::Computer(level) => {
            challenge::mark_rematched(&mut tx, id).await?;
            return computer::begin(app, tx, request, *level, game.terms(), !own, false).await;
        }
        Seat::Member(player) if player.user.is_none() => return refuse(Refusal::OpponentForgotten),
        Seat::Member(player) => player.clone(),
    };
    let author = start::asker(&mut tx, request).await?;
    if tx.is_blocked(author.member, opponent.member).await? {
        return refuse(Refusal::OpponentUnavailable(opponent));
    }
    let settings = start::check_place(&mut tx, request).await?;
    let is_apart = game.place.is_apart();
    if is_apart {
        start::check_free(&mut tx, &author, request.venue(), app.now()).await?;
        check_opponents_place(app, &mut tx, request, &game, !own, [&author, &opponent]).await?;
    } else {
        start::where_asked(request, &settings)?;
    }

    let reply = match tx.open_rematch(id, app.now()).await? {
        // Both asked, so both agree.
        Some(mut theirs) if theirs.proposal().author.member == opponent.member => {
            theirs
                .respond(request.who.user, Response::Accept, app.now())
                .map_err(Refusal::Challenge)?;
            let accepted =
                challenge::accept(app, &mut tx, request, &theirs, Response::Accept).await?;
            tx.save_challenge(&theirs).await?;
            if is_apart {
                Audience::Asker.reply(Paired {
                    ratings: tx.ratings(&accepted.game, app.now()).await?,
                    game: accepted.game,
                    color: accepted.color,
                })
            } else {
                Audience::Channel.reply(accepted)
            }
        }
        Some(_) => return refuse(Refusal::RematchAlreadyOffered),
        None => {
            let proposal = Proposal {
                home: request.home,
                channel: request.channel,
                author,
                opponent: Some(opponent.clone()),
                terms: game.terms(),
                color: Some(!own),
                rematch_of: Some(id),
            };
            let challenge = challenge::propose(app, &mut tx, proposal).await?;
            if is_apart {
                // Without a shared channel there is no card, so the opponent is asked under their own board.
                tx.queue(
                    &game,
                    Notice::rematch_offered(own, challenge.expires_at()).to(To::Apart(!own)),
                )
                .await?;
                Audience::Asker.reply(OfferSent(opponent))
            } else {
                Audience::Channel.reply(challenge::card(app, &mut tx, challenge).await?)
            }
        }
    };
    tx.commit().await?;
    Ok(reply)
}

/// Whatever stands in the way where the opponent plays, the asker learns only that they are unavailable.
async fn check_opponents_place(
    app: &App,
    tx: &mut Transaction,
    request: &Request,
    game: &Pov,
    side: Color,
    [author, opponent]: [&Player; 2],
) -> Result<()> {
    let unavailable = || Refusal::OpponentUnavailable(opponent.clone());
    let theirs = tx
        .game_for(game.id(), side)
        .await?
        .ok_or_else(unavailable)?
        .place
        .venue;
    let mut is_kept_in = false;
    for player in [author, opponent] {
        is_kept_in |= !may_play_between(tx, player, [request.home, theirs.home]).await?;
    }
    match start::check_free(tx, opponent, theirs, app.now()).await {
        Err(Error::Refused(_)) => refuse(unavailable()),
        Ok(()) if is_kept_in => refuse(unavailable()),
        free => free,
    }
}

/// A game between two homes needs their settings to allow it, and a member who has agreed to meet strangers.
async fn may_play_between(tx: &mut Transaction, player: &Player, homes: [Home; 2]) -> Result<bool> {
    let is_abroad = homes[0] != homes[1];
    for home in homes {
        if tx.is_banned(home, player.member).await?
            || is_abroad && tx.settings(home).await?.no_lobby
        {
            return Ok(false);
        }
    }
    let has_agreed = tx.name_of(Home::Global, player.member).await?.is_some();
    Ok(!is_abroad || has_agreed && !tx.is_banned(Home::Global, player.member).await?)
}
