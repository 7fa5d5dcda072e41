//! Looking back at games: a member's list, a replay and the record.

use std::sync::Arc;

use super::App;
use super::find::{self, Wanted};
use super::reply::{Audience, Result, refuse};
use crate::commands::Request;
use crate::model::UserId;
use crate::views::Refusal;
use crate::views::export::Export;
use crate::views::games::{GameList, ListedGame, ServerGames};
use crate::views::replay::Replay;

pub async fn list(app: &App, request: &Request, user: UserId, page: u32) -> Result {
    let mut db = app.store.read().await?;
    if request.home.is_direct() && user != request.who.user {
        return refuse(Refusal::NoGamesToList);
    }
    let member = db.member(user).await?.ok_or(Refusal::NoGamesToList)?;
    let own = user == request.who.user;
    let now = app.now();

    // A member's own list is private, so it can have their games from everywhere.
    let mut open = db.open_games(member).await?;
    open.retain(|game| own || game.place.venue.home == request.home);
    open.sort_by_key(|game| {
        (
            !game.is_running(),
            game.color_of(user) != Some(game.to_move()),
            game.time_left(now),
        )
    });

    let skip = page.saturating_mul(GameList::PAGE);
    let skip_finished = skip.saturating_sub(open.len() as u32);
    let mut found: Vec<_> = open.into_iter().skip(skip as usize).collect();
    if found.len() <= GameList::PAGE as usize {
        found.extend(
            db.finished_games(member, request.home, own, skip_finished, GameList::PAGE + 1)
                .await?,
        );
    }
    let has_older = found.len() > GameList::PAGE as usize;
    let mut games = Vec::new();
    for game in found.into_iter().take(GameList::PAGE as usize) {
        let number = find::number_of(&mut db, request, member, &game).await?;
        games.extend(game.color_of(user).map(|color| ListedGame {
            game,
            color,
            number,
        }));
    }
    if games.is_empty() {
        return refuse(Refusal::NoGamesToList);
    }
    Ok(Audience::private(request).reply(GameList {
        user,
        own,
        home: request.home,
        games,
        page,
        has_older,
    }))
}

pub async fn list_everyones(app: &App, request: &Request, page: u32) -> Result {
    let mut db = app.store.read().await?;
    let mut games = db
        .games_on(
            request.home,
            page.saturating_mul(GameList::PAGE),
            GameList::PAGE + 1,
        )
        .await?;
    let has_older = games.len() > GameList::PAGE as usize;
    games.truncate(GameList::PAGE as usize);
    if games.is_empty() {
        return refuse(Refusal::NoGamesInServer);
    }
    Ok(Audience::private(request).reply(ServerGames {
        games,
        page,
        has_older,
    }))
}

pub async fn replay(app: &Arc<App>, request: &Request, wanted: Wanted) -> Result {
    let game = wanted.look_at(app, request).await?;
    let mut db = app.store.read().await?;
    if game.moves().is_empty() {
        return refuse(Refusal::NothingToReplay(game.number()));
    }
    let ticket = app.workers.admit(request.who.user)?;
    let app = Arc::clone(app);
    let preferences = db.preferences(request.who.user).await?;
    Ok(wanted.audience().queue(ticket, async move {
        Ok(app
            .workers
            .analyse(move |_| Replay::animate(game, preferences))
            .await?)
    }))
}

pub async fn export(app: &App, request: &Request, wanted: Wanted) -> Result {
    let game = wanted.look_at(app, request).await?;
    let zone = app.store.read().await?.zone(game.place.venue.home).await?;
    Ok(Audience::Asker.reply(Export { game, zone }))
}
