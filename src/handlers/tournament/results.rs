//! An organiser's results, by command or by a tap on the list of pairings.

use super::find::Wanted;
use super::lifecycle;
use crate::commands::{Control, Request, TournamentAction};
use crate::handlers::new_game::{Where, start_game};
use crate::handlers::reply::{Audience, Result, refuse};
use crate::handlers::{App, results};
use crate::model::tournament::{Ruling, Seed, Tournament, TournamentError};
use crate::model::{
    Ending, NewMatch, Next, Origin, Seat, Tally, Time, TournamentId, UserId, Venue, Void,
};
use crate::rules::ByColor;
use crate::store::Transaction;
use crate::views::Refusal;
use crate::views::tournament::{Call, ResultSet};

pub async fn set(
    app: &App,
    request: &Request,
    wanted: Wanted,
    winner: UserId,
    loser: Option<UserId>,
) -> Result {
    let mut tx = app.store.write().await?;
    let action = Some(TournamentAction::Result(winner, loser));
    let mut tournament = wanted
        .find_to_manage(&mut tx, request, action, app.now())
        .await?;
    let channel = tournament.plan().channel;
    if channel != request.channel && Some(channel) != request.parent {
        return refuse(Refusal::ResultElsewhere(channel));
    }
    let seed = |user| tournament.seed_of(user).ok_or(TournamentError::NotEntered);
    let winner = seed(winner)?;
    let loser = loser.map(seed).transpose()?;
    let (loser, struck) = rule(&mut tx, request, &mut tournament, winner, loser, app.now()).await?;
    tx.commit().await?;
    let by = request.who.name.clone();
    Ok(Audience::Channel.reply(ResultSet {
        tournament,
        winner,
        loser,
        by,
        struck,
    }))
}

/// `choice` is the winner's seed and the loser's.
pub async fn enter(
    app: &App,
    request: &Request,
    id: TournamentId,
    number: u32,
    choice: &str,
) -> Result {
    let mut tx = app.store.write().await?;
    let mut tournament = Wanted::Shown(id)
        .find_to_manage(&mut tx, request, None, app.now())
        .await?;
    let seeds = choice
        .split_once('-')
        .and_then(|(winner, loser)| Some((winner.parse().ok()?, loser.parse().ok()?)));
    let (winner, loser) = seeds.ok_or(Refusal::UnknownControl)?;
    // After a correction, the list may show a pairing that is no more.
    if !tournament
        .in_call(number)
        .any(|pairing| pairing.has(winner) && pairing.has(loser))
    {
        return Err(TournamentError::NoSuchPairing.into());
    }
    rule(
        &mut tx,
        request,
        &mut tournament,
        winner,
        Some(loser),
        app.now(),
    )
    .await?;
    let tournament = tx.tournament(id).await?.ok_or(TournamentError::NotFound)?;
    tx.commit().await?;
    let show = Control::Tournament(id, TournamentAction::Show(0));
    Ok(Audience::InPlace.reply(Call {
        tournament,
        number,
        show,
    }))
}

/// Returns the loser, and the number of their game if a moderator has struck it.
async fn rule(
    tx: &mut Transaction,
    request: &Request,
    tournament: &mut Tournament,
    winner: Seed,
    loser: Option<Seed>,
    now: Time,
) -> Result<(Seed, Option<i64>)> {
    let ruling = tournament.set_result(winner, loser, now)?;
    let mut struck = None;
    if let Some(id) = ruling.game
        && let Some(mut game) = tx.game(id).await?
    {
        if let Some(Ending::Won(_, Tally::Annulled)) = game.ending() {
            struck = Some(game.number());
        }
        if game.outcome().is_none() {
            results::save(tx, &mut game, Next::Void(Void::Tournament), now).await?;
        } else if game.overrule(ruling.winners_color) {
            results::save_correction(tx, &game, request.channel, now).await?;
        }
    } else if tournament.plan().over_the_board {
        record_game(tx, request, tournament, &ruling, now).await?;
    }
    lifecycle::save(tx, tournament, ruling.announcements, now).await?;
    Ok((ruling.loser, struck))
}

/// A game on a real board counts like any other, so it is stored like one.
async fn record_game(
    tx: &mut Transaction,
    request: &Request,
    tournament: &Tournament,
    ruling: &Ruling,
    now: Time,
) -> Result<()> {
    let plan = tournament.plan();
    let players = tournament
        .players_of(ruling.index)
        .ok_or(TournamentError::NoSuchPairing)?;
    let new = NewMatch {
        seats: ByColor::from_fn(|color| Seat::Member(players[color].clone())),
        terms: plan.terms,
        origin: Origin::Tournament(tournament.id()),
        at: now,
        after: request.id,
        asker: None,
    };
    let venue = Venue {
        home: plan.home,
        channel: plan.channel,
        parent: plan.parent,
    };
    let game = start_game(tx, new, Where::RealBoard(venue, ruling.winners_color)).await?;
    Ok(tx
        .set_round(
            game.id(),
            tournament.progress().pairings[ruling.index].round,
        )
        .await?)
}
