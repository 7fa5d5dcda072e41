//! Bringing a game somewhere else, when the bot can no longer reach its player where they were.

use super::reply::{Result, refuse};
use super::{App, new_game, start};
use crate::commands::Request;
use crate::model::{Home, Place, Pov};
use crate::store::Transaction;
use crate::views::Refusal;

/// Gives the asker a place here in the most pressing of their stranded games, if they have one.
pub async fn bring_here(app: &App, tx: &mut Transaction, request: &Request) -> Result<Option<Pov>> {
    let Some(member) = tx.member(request.who.user).await? else {
        return Ok(None);
    };
    let mut stranded = tx.open_games(member).await?;
    stranded.retain(|pov| pov.is_stranded() && pov.channel() != request.channel);
    let most_pressing = stranded
        .into_iter()
        .min_by_key(|pov| (!pov.is_turn_here(), pov.clock().deadline()));
    let Some(Pov { game, place: old }) = most_pressing else {
        return Ok(None);
    };

    let settings = start::check_place(tx, request).await?;
    let places: Vec<_> = tx
        .povs(game.id())
        .await?
        .into_iter()
        .map(|pov| pov.place)
        .collect();
    let home_allows_it = match game.home() {
        _ if request.home.is_direct() || request.home == old.venue.home => true,
        Home::Global => !settings.no_lobby,
        // The names that the players have in their server stay there.
        home => home == request.home,
    };
    let is_opponents = places
        .iter()
        .any(|place| !place.is_vacated && place.venue.channel == request.channel);
    if !home_allows_it || is_opponents {
        return refuse(Refusal::CannotBringHere);
    }

    let player = start::asker(tx, request).await?;
    if request.home != old.venue.home {
        // Whoever is banned in a server is not shown there by way of another.
        for seated in game.players() {
            start::check_not_banned(tx, request.home, seated).await?;
        }
    }
    new_game::make_room(tx, &player, request.venue(), app.now()).await?;
    let number = match places.iter().find(|place| place.venue.home == request.home) {
        Some(known) => known.number,
        None => tx.next_number(request.home).await?,
    };
    let ordinal = places
        .iter()
        .map(|place| place.ordinal + 1)
        .max()
        .unwrap_or_default();
    let pov = Pov {
        game,
        place: Place::new(ordinal, old.side, request.venue(), number),
    };
    tx.vacate(pov.id(), old.ordinal).await?;
    tx.add_place(pov.id(), &pov.place).await?;
    tx.save_delivery(&pov).await?;
    if let Some(board) = old.board {
        tx.delete_now(old.venue.channel, board, Some(pov.id()))
            .await?;
    }
    Ok(Some(pov))
}
