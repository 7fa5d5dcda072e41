//! The engine gives no help with a game between members while it is running.

use super::find;
use super::reply::{Result, refuse};
use crate::commands::Request;
use crate::model::{GameId, Match, Pov, UserId};
use crate::rules::Position;
use crate::store::{self, Transaction};
use crate::views::Refusal;

/// The number of the running game between members that `position` would help with.
///
/// If it helps only with the asker's own game against the computer, that game is marked as assisted.
pub async fn help_with(
    tx: &mut Transaction,
    request: &Request,
    position: &Position,
) -> Result<Option<i64>> {
    let mut games = tx
        .open_games_near(request.home, request.who.user, position.size())
        .await?;
    games.retain(|game| {
        let is_own_contest = game.members().is_some() && game.color_of(request.who.user).is_some();
        game.is_at_stake_in(position) || (is_own_contest && game.may_soon_reach(position))
    });
    if let Some(game) = games.iter().find(|game| game.members().is_some()) {
        return Ok(Some(game.number()));
    }
    for game in games
        .iter_mut()
        .filter(|game| game.color_of(request.who.user).is_some())
    {
        game.mark_assisted();
        tx.save_match(game).await?;
    }
    Ok(None)
}

/// The same, as a refusal.
pub async fn check(tx: &mut Transaction, request: &Request, position: &Position) -> Result<()> {
    help_with(tx, request, position)
        .await?
        .map_or(Ok(()), |number| refuse(Refusal::NoHelp(number)))
}

/// The number of the game that an analysis board was opened on, if that is between members and still running.
pub async fn running_source(
    tx: &mut Transaction,
    request: &Request,
    source: Option<GameId>,
) -> Result<Option<i64>> {
    let Some(id) = source else { return Ok(None) };
    let game = find::seen_by_asker(tx, request, id).await?;
    Ok(game
        .filter(|game| game.is_running() && game.members().is_some())
        .map(|game| game.number()))
}

pub async fn check_source(
    tx: &mut Transaction,
    request: &Request,
    source: Option<GameId>,
) -> Result<()> {
    running_source(tx, request, source)
        .await?
        .map_or(Ok(()), |number| refuse(Refusal::NoHelp(number)))
}

/// Whether `game` has the moves of a rated game that `user` is playing, so that help with one is help with the other.
pub async fn follows_own_game(
    tx: &mut Transaction,
    user: UserId,
    game: &Match,
) -> store::Result<bool> {
    // Too many games share an opening.
    if !game.record().both_have_jumped() {
        return Ok(false);
    }
    let Some(member) = tx.member(user).await? else {
        return Ok(false);
    };
    let is_rated = |other: &Pov| {
        other.members().is_some() && !other.terms().friendly && other.terms().start.is_full()
    };
    let games = tx.open_games(member).await?;
    Ok(games
        .iter()
        .any(|other| is_rated(other) && other.is_at_stake_in(game.position())))
}
