//! Posting a game's board, in place of the one before.

use super::{Attempt, Failure, Outbox, Undelivered};
use crate::commands::Control;
use crate::model::{Loudness, Match, MessageId, QueuedJob};
use crate::views::board::Board;

pub async fn post(outbox: &Outbox, game: &Match, queued: &QueuedJob, attempt: Attempt) -> Result<(), Failure> {
    let now = outbox.clock.now();
    let first_of_turn = queued.revision == game.revision() && game.awaits_first_board();
    // A board that keeps being deleted pings once.
    let loudness = if first_of_turn && !game.boards_keep_vanishing() { game.loudness(now) } else { Loudness::MUTED };
    let found = if attempt.in_doubt { find_unrecorded(outbox, game, queued).await? } else { None };
    let message = match found {
        Some(message) => message,
        None => {
            let mut shown = game.clone();
            _ = attempt.refund_delay(&mut shown, &queued.job, now);
            let board = Board { game: shown, loudness, now, reads_chat: outbox.transport.reads_chat() };
            outbox.post_with_pictures(game.here().venue.home, game.channel(), board, &queued.nonce).await?
        }
    };

    let keep_boards = outbox.store.read().await?.settings(game.here().venue.home).await?.keep_boards;
    let mut tx = outbox.store.write_unsynced().await?;
    let Some(mut game) = tx.game_at(game.place_id()).await? else { return Ok(()) };
    let (old_board, now) = (game.board().filter(|&old| old != message && !keep_boards), outbox.clock.now());
    let mut jobs = game.board_posted(message, queued.revision, now);
    if game.revision() == queued.revision {
        jobs = if first_of_turn {
            game.start_clock(loudness, now)
        } else {
            attempt.refund_delay(&mut game, &queued.job, now)
        };
        // A cleaning bot can delete a board before it is on record.
        if outbox.deletions.was_by_others(message) && game.is_running() {
            jobs = game.board_deleted(now);
        }
    }
    tx.save_match(&game, jobs).await?;
    tx.finish_job(queued.id).await?;
    let outdated = tx.outdate_messages(&game, queued.revision, old_board).await?;
    tx.commit().await?;
    outbox.deletions.start(outdated);
    Ok(())
}

/// A board of this game that was posted but never recorded. A nonce only finds it for a few minutes.
async fn find_unrecorded(outbox: &Outbox, game: &Match, queued: &QueuedJob) -> Result<Option<MessageId>, Undelivered> {
    let history = outbox.transport.history(game.channel(), game.board().unwrap_or(game.began_after())).await?;
    let fits = |revision| (queued.revision..=game.revision()).contains(&revision);
    Ok(history
        .iter()
        .find(|message| Control::board_revision(message, game.id()).is_some_and(fits))
        .map(|message| message.id))
}
