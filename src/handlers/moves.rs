//! Moves made with `/move`, a button or a menu.

use std::sync::Arc;
use std::time::Duration;

use super::find::{self, Running};
use super::meant::{self, Meant};
use super::reply::{Audience, Body, Reply, Result, refuse};
use super::{App, catch_up, learn, looks, puzzle, results, study};
use crate::commands::{Action, Control, MoveText, Request};
use crate::model::GameId;
use crate::rules::Typed;
use crate::store::Transaction;
use crate::views::Refusal;
use crate::views::move_controls;
use crate::views::moves::{CheckedIn, MovesPart, Played};
use crate::views::which_game::WhichGame;

/// How long a tap waits to be answered by the next board. After that it is acknowledged, and the board follows.
const LONGEST_WAIT: Duration = Duration::from_millis(500);

/// How a move came.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Via {
    Command,
    Board,
    /// The question which game it was for.
    Question,
}

/// `/move` is for the asker's game in this channel. Without one, it answers the lesson or puzzle that they have open.
pub async fn command(app: &Arc<App>, request: &Request, text: MoveText) -> Result {
    let mut db = app.store.read().await?;
    let user = request.who.user;
    let games = db.own_games_in(user, request.channel).await?;
    let study = study::legal_moves(&mut db, request.home, user).await?;
    drop(db);

    if games.is_empty() && study.is_some() {
        return answer_study(app, request, text.0).await;
    }
    if games.is_empty() || !request.home.is_direct() {
        return play(
            app,
            request,
            Running::Mine(Action::Pick),
            text,
            Via::Command,
        )
        .await;
    }

    let wanted = text.0.as_ref().and_then(|typed| typed.to_move().ok());
    match meant::by_legality(games, study, wanted, request.id) {
        Meant::Game(game) => {
            let which = Running::Shown {
                id: game.id(),
                revision: game.revision(),
            };
            play(app, request, which, text, Via::Command).await
        }
        Meant::Study => answer_study(app, request, text.0).await,
        Meant::Unclear { games, fits_study } => refuse(Refusal::WhichGame(WhichGame::for_move(
            games, wanted, fits_study,
        ))),
    }
}

pub async fn answer_study(app: &Arc<App>, request: &Request, typed: Option<Typed>) -> Result {
    let lesson = app
        .store
        .read()
        .await?
        .open_lesson(request.who.user)
        .await?;
    match lesson {
        Some(lesson) => learn::answer(app, request, lesson, typed).await,
        None => puzzle::solve(app, request, None, typed).await,
    }
}

pub async fn play(
    app: &Arc<App>,
    request: &Request,
    which: Running,
    MoveText(typed): MoveText,
    via: Via,
) -> Result {
    if !catch_up::in_time_for_an_answer(app, request.channel).await {
        return refuse(Refusal::CatchingUp);
    }
    let mut tx = app.write_after_refund().await?;
    let mut game = match which.find_on_own_turn(&mut tx, request).await {
        Ok(game) => game,
        Err(error) => {
            refuse_board_that_is_ahead(tx, request, which).await?;
            return Err(error);
        }
    };
    if app.is_behind(game.channel()) {
        return refuse(Refusal::CatchingUp);
    }
    if request.id <= game.turn_began_after() {
        return refuse(Refusal::SentTooEarly);
    }
    let played = match typed {
        Some(typed) => game
            .play_typed(&typed, request.id, app.now())
            .map_err(Refusal::Illegal),
        None => Err(Refusal::UnreadableMove(game.position().legal_moves())),
    };
    let (play, next) = match played {
        Ok(played) => played,
        Err(refusal) => {
            // The refusal lists legal moves.
            drop(tx);
            looks::note(app, request, &game).await?;
            return refuse(refusal);
        }
    };
    results::save(&mut tx, &mut game, next, app.now()).await?;
    let lacking = request
        .lacking
        .to_post
        .filter(|_| game.channel() == request.channel);
    let from_the_board = via == Via::Board && !request.in_private;
    if !from_the_board || lacking.is_some() {
        let next = tx
            .has_other_games(&game)
            .await?
            .then_some(Control::NextGame(game.id()));
        tx.commit().await?;
        let audience = if via == Via::Question {
            Audience::InPlace
        } else {
            Audience::private(request)
        };
        return Ok(audience.reply(Played {
            play,
            lacking,
            next,
        }));
    }

    // The commit wakes the outbox, which has to find the tap there.
    let taps = &app.outbox.sender.taps;
    let tapped = request.tap.clone().zip(request.source);
    let used = tapped.map(|(tap, board)| taps.offer(&game, tap, board, app.now()));
    tx.commit().await?;
    if let Some(used) = used {
        _ = tokio::time::timeout(LONGEST_WAIT, used).await;
    }
    Ok(Reply {
        audience: Audience::InPlace,
        body: Body::Nothing,
    })
}

/// Only an old copy of the database is behind its own board, which has to make way for the true one.
async fn refuse_board_that_is_ahead(
    mut tx: Transaction,
    request: &Request,
    which: Running,
) -> Result<()> {
    let Running::Shown { id, revision } = which else {
        return Ok(());
    };
    let game = find::shown(&mut tx, request, id).await?;
    if revision <= game.revision() {
        return Ok(());
    }
    results::repost_board(&mut tx, &game).await?;
    tx.commit().await?;
    refuse(Refusal::StaleControl(game.into()))
}

pub async fn check_in(app: &App, request: &Request, id: GameId) -> Result {
    let mut tx = app.store.write().await?;
    let mut game = find::shown(&mut tx, request, id).await?;
    let color = find::askers_color(&game, request)?;
    if let Some(jobs) = game.check_in(color, app.now()) {
        results::save(&mut tx, &mut game, jobs, app.now()).await?;
    }
    tx.commit().await?;
    Ok(Audience::Asker.reply(CheckedIn(game)))
}

/// Opens one part of a list of moves that is too long for the board.
pub async fn browse(app: &App, request: &Request, which: Running, part: &str) -> Result {
    let game = which
        .find_on_own_turn(&mut app.store.read().await?, request)
        .await?;
    let moves = game.position().legal_moves();
    let part = move_controls::part(&moves, part).ok_or(Refusal::NoSuchMenuPart)?;
    let action = match which {
        Running::Elsewhere { .. } => Action::MoveElsewhere,
        _ => Action::Move(0),
    };
    Ok(Audience::Asker.reply(MovesPart {
        control: Control::on(&game, action),
        moves: part.to_vec(),
    }))
}
