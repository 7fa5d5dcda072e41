//! Greeting an opponent in another place, and giving an opponent time.

use super::reply::{Audience, Result, refuse};
use super::{App, find, results};
use crate::commands::Request;
use crate::model::{GameId, Greeting, Home, Jobs};
use crate::views::Refusal;
use crate::views::courtesies::{GreetingSent, TimeGiven};

pub async fn greet(app: &App, request: &Request, id: GameId, greeting: Greeting) -> Result {
    let mut tx = app.store.write().await?;
    let mut game = find::shown(&mut tx, request, id).await?;
    let by = find::askers_color(&game, request)?;
    if game.has_greeted(by, greeting) {
        return refuse(Refusal::AlreadyGreeted);
    }
    let members = game.members().ok_or(Refusal::UnknownControl)?;
    let opponent = game
        .seat(!by)
        .player()
        .filter(|player| player.user.is_some());
    let opponent = opponent.cloned().ok_or(Refusal::OpponentForgotten)?;
    let there = tx
        .game_for(id, !by)
        .await?
        .ok_or(Refusal::OpponentForgotten)?
        .place
        .venue
        .home;

    // Whoever is blocked or banned is not told so.
    let is_unwelcome = tx.is_blocked(members[by], members[!by]).await?
        || tx.is_banned(there, members[by]).await?
        || game.home() == Home::Global && tx.is_banned(Home::Global, members[by]).await?;
    let mut jobs = game.greet(by, greeting);
    if is_unwelcome {
        jobs = Jobs::NONE;
    }
    results::save(&mut tx, &mut game, jobs, app.now()).await?;
    tx.commit().await?;
    Ok(Audience::Asker.reply(GreetingSent(opponent)))
}

pub async fn give_time(app: &App, request: &Request, id: GameId) -> Result {
    let mut tx = app.write_after_refund().await?;
    let own = find::shown(&mut tx, request, id).await?;
    let by = find::askers_color(&own, request)?;
    if !own.is_running() {
        return refuse(Refusal::GameOver(own.number()));
    }

    let mut theirs = tx
        .game_for(id, !by)
        .await?
        .ok_or(Refusal::OpponentForgotten)?;
    let (gift, jobs) = theirs.give_time(by, app.now()).map_err(Refusal::Gift)?;
    results::save(&mut tx, &mut theirs, jobs, app.now()).await?;
    tx.commit().await?;
    Ok(Audience::Asker.reply(TimeGiven(own, gift)))
}
