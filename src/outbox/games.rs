//! Delivering a game's boards and notices, and opening its thread.

use super::report::Sent;
use super::sender::{Attempt, Sender};
use super::{Failure, Undelivered};
use crate::commands::Control;
use crate::model::{GameTask, Job, Loudness, MessageId, Notice, Pov};
use crate::rules::Color;
use crate::store;
use crate::views::board::Board;
use crate::views::notice;
use crate::wording::Language;

pub async fn deliver(
    sender: &Sender,
    task: &GameTask,
    attempt: Attempt<'_>,
) -> Result<Sent, Failure> {
    let Some(pov) = sender.store.read().await?.game_at(task.place).await? else {
        return Ok(Sent::Nothing);
    };
    let is_current = task.revision == pov.revision();
    Ok(match &task.job {
        Job::OpenThread if is_current => open_thread(sender, &pov, attempt).await?,
        // An outdated post in doubt may be in the channel already, and has to be found to be deleted.
        Job::PostBoard if is_current || attempt.in_doubt => {
            post_board(sender, pov, task, attempt).await?
        }
        Job::PostNotice(Notice::OpponentCutOff)
            if !pov.clock().is_in_grace() && !attempt.in_doubt =>
        {
            Sent::Nothing
        }
        Job::PostNotice(greeting @ Notice::Greeted { by, .. }) => {
            let language = sender.player_language(&pov, !by.0).await;
            post_notice(sender, &pov, greeting, language, attempt).await?;
            Sent::Nothing
        }
        Job::PostNotice(notice) if is_current || (attempt.in_doubt && !notice.is_reminder()) => {
            let language = sender.game_language(&pov).await;
            Sent::Message(post_notice(sender, &pov, notice, language, attempt).await?)
        }
        _ => Sent::Nothing,
    })
}

async fn post_notice(
    sender: &Sender,
    pov: &Pov,
    notice: &Notice,
    language: Language,
    attempt: Attempt<'_>,
) -> Result<MessageId, Undelivered> {
    let view = notice::notice(pov, notice, language);
    let posted = sender
        .transport
        .post(pov.channel(), &view, &attempt.queued.nonce)
        .await?;
    sender.taps.note_message(pov.channel(), posted);
    Ok(posted)
}

async fn post_board(
    sender: &Sender,
    mut pov: Pov,
    task: &GameTask,
    attempt: Attempt<'_>,
) -> Result<Sent, Failure> {
    let now = sender.now();
    let loudness = if task.revision == pov.revision() {
        pov.loudness(now)
    } else {
        Loudness::MUTED
    };
    if attempt.in_doubt
        && let Some(board) = find_unrecorded(sender, &pov, task).await?
    {
        return Ok(Sent::new_board(board, loudness));
    }
    // It would show the present position without counting as its board, so a move that answered it would be too early.
    if task.revision != pov.revision() && pov.place.is_apart() {
        return Ok(Sent::Nothing);
    }
    // The board shows the deadline as it will be once this delay has been excused.
    if let Some(since) = attempt.held_up_since {
        pov.excuse_delay(&task.job, since, now);
    }
    // An edit notifies nobody, and leaves no earlier board to keep.
    let is_silent = Color::BOTH
        .into_iter()
        .all(|color| loudness[color] != Loudness::Ping);
    let lent = match sender.taps.lend(&pov, now) {
        Some(lent) if is_silent && !attempt.in_doubt && !keeps_boards(sender, &pov).await? => {
            Some(lent)
        }
        _ => None,
    };
    let channel = pov.channel();
    let language = sender.game_language(&pov).await;
    let setting = sender.store.read().await?.board_setting(&pov, now).await?;
    let board = Board {
        game: pov,
        setting,
        loudness,
        now,
        reads_chat: sender.transport.reads_chat(),
    };
    let view = sender.draw_board(board, language).await?;
    if let Some(lent) = lent {
        match sender.transport.replace(&lent.tap, &view).await {
            Ok(shown) => {
                return Ok(Sent::Board {
                    message: lent.board,
                    shown,
                    loudness,
                });
            }
            // If the edit worked after all, its board is deleted like any other that is outdated.
            Err(why) => tracing::debug!(%why, %channel, "could not change a board in place"),
        }
    }
    let posted = sender
        .post_drawn(channel, view, language, &attempt.queued.nonce)
        .await?;
    Ok(Sent::new_board(posted, loudness))
}

async fn keeps_boards(sender: &Sender, pov: &Pov) -> store::Result<bool> {
    let settings = sender
        .store
        .read()
        .await?
        .settings(pov.place.venue.home)
        .await?;
    Ok(settings.keep_boards)
}

/// A board of this game that was posted but never recorded. A nonce only finds it for a few minutes.
async fn find_unrecorded(
    sender: &Sender,
    pov: &Pov,
    task: &GameTask,
) -> Result<Option<MessageId>, Undelivered> {
    let history = sender
        .transport
        .history(
            pov.channel(),
            pov.place.board.unwrap_or(pov.header().began_after),
        )
        .await?;
    let fits = |revision| (task.revision..=pov.revision()).contains(&revision);
    let found = history
        .iter()
        .find(|message| Control::board_revision(message, pov.id()).is_some_and(fits));
    Ok(found.map(|message| message.id))
}

async fn open_thread(
    sender: &Sender,
    pov: &Pov,
    attempt: Attempt<'_>,
) -> Result<Sent, Undelivered> {
    let language = sender.game_language(pov).await;
    let heading = notice::thread_heading(pov, language);
    let heading = sender
        .transport
        .post(pov.channel(), &heading, &attempt.queued.nonce)
        .await?;
    let thread = sender
        .transport
        .open_thread(pov.channel(), heading, &notice::thread_name(pov, language))
        .await?;
    Ok(Sent::Thread(thread))
}
