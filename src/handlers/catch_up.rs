//! Playing the moves that were typed while the bot was away, before any that are typed now.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::oneshot;

use super::{App, results, typed_move};
use crate::commands::Control;
use crate::lock;
use crate::model::{ChannelId, Message, MessageId, Outdated, Pov};
use crate::outbox::Failure;
use crate::store;

/// Reads the channel's history, if it is marked as behind. Whoever calls meanwhile waits for that, in order.
pub async fn channel(app: &App, channel: ChannelId) -> Result<(), Failure> {
    let _lock = app.catch_up_locks.lock(channel).await;
    if !lock(&app.behind).contains(&channel) {
        return Ok(());
    }
    let result = read(app, channel).await;
    if !result.as_ref().is_err_and(Failure::is_temporary) {
        lock(&app.behind).remove(&channel);
    }
    result
}

/// The same for a command or a tap, which can wait only briefly. Returns whether the channel is up to date.
pub async fn in_time_for_an_answer(app: &Arc<App>, id: ChannelId) -> bool {
    if app.is_behind(id) {
        let shared = Arc::clone(app);
        let (done, finished) = oneshot::channel();
        app.tasks
            .spawn(async move { _ = done.send(channel(&shared, id).await) });
        _ = tokio::time::timeout(Duration::from_millis(1_500), finished).await;
    }
    !app.is_behind(id)
}

/// From the start of the turn, or from the live board, which is older if it was changed in place.
fn read_after(game: &Pov) -> MessageId {
    match game.place.board {
        Some(board) if !game.is_first_board() => {
            game.turn_began_after().min(MessageId(board.0 - 1))
        }
        _ => game.turn_began_after(),
    }
}

async fn read(app: &App, channel: ChannelId) -> Result<(), Failure> {
    let games = app.store.read().await?.games_in(channel).await?;
    let Some(after) = games.iter().map(read_after).min() else {
        return Ok(());
    };
    let history = app.transport.history(channel, after).await?;
    if let Some(last) = history.last() {
        app.outbox.sender.taps.note_message(channel, last.id);
    }
    let mut tx = app.store.write().await?;
    let mut reposts = Vec::new();
    for game in tx.games_in(channel).await? {
        // Boards later than the one on record were posted before a crash, or after the backup that was restored.
        let is_stray = |message: &&Message| {
            Some(message.id) > game.place.board
                && Control::board_revision(message, game.id()).is_some()
        };
        let strays: Vec<_> = history.iter().filter(is_stray).collect();
        if !tx.settings(game.place.venue.home).await?.keep_boards {
            for stray in &strays {
                tx.delete_later(&game, stray.id, Outdated::ByNextBoard)
                    .await?;
            }
        }
        // An empty history may only mean that it cannot be read.
        let is_missing = |board| {
            board > after
                && history.last().is_some()
                && history.iter().all(|message| message.id != board)
        };
        let was_known = games
            .iter()
            .any(|before| (before.id(), before.place.board) == (game.id(), game.place.board));
        // The live board was changed in place after the backup that was restored.
        let is_ahead = history
            .iter()
            .any(|message| Control::board_revision(message, game.id()) > Some(game.revision()));
        if !strays.is_empty() || is_ahead || (was_known && game.place.board.is_some_and(is_missing))
        {
            reposts.push(game);
        }
    }
    tx.commit().await?;
    play(app, channel, &history).await?;

    let mut tx = app.store.write().await?;
    for before in reposts {
        if let Some(game) = tx
            .game_at(before.place_id())
            .await?
            .filter(|game| game.revision() == before.revision())
        {
            results::repost_board(&mut tx, &game).await?;
        }
    }
    Ok(tx.commit().await?)
}

/// Plays the moves in a channel's history, except those whose player was told that they could not be saved.
pub async fn play(app: &App, channel: ChannelId, history: &[Message]) -> store::Result<()> {
    history
        .iter()
        .for_each(|message| app.note_request(message.changed));
    // Every other reply of the bot's to a move is a notice, which the database knows of.
    let notices = app.store.read().await?.messages_to_delete(channel).await?;
    let apologised_after = |move_id: MessageId| {
        history
            .iter()
            .rfind(|reply| reply.answers == Some(move_id) && !notices.contains(&reply.id))
            .map(|reply| reply.id)
    };
    for message in history
        .iter()
        .filter(|message| apologised_after(message.id) < Some(message.changed))
    {
        typed_move::play(app, channel, message).await?;
    }
    Ok(())
}
