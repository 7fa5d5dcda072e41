//! Posting a game's board, in place of the one before.

use super::{Failure, Outbox, Undelivered};
use crate::commands::{Action, Control};
use crate::lock;
use crate::model::{Loudness, Match, Message, MessageId, QueuedJob};
use crate::views::View;
use crate::views::board::Board;
use crate::wording::{Language, Permission};

pub async fn post(outbox: &Outbox, game: &Match, queued: &QueuedJob, in_doubt: bool) -> Result<(), Failure> {
    let now = outbox.clock.now();
    let first_of_turn = queued.revision == game.revision() && game.deadline().is_none();
    let loudness = if first_of_turn { game.loudness(now) } else { Loudness::Mute };
    let found = if in_doubt { find_unrecorded(outbox, game).await? } else { None };
    let message = match found {
        Some(message) => message,
        None => {
            let board = Board { game: game.clone(), loudness, now, reads_chat: outbox.transport.reads_chat() };
            let view = outbox.renderer.render(board, Language::default()).await;
            let view = view.map_err(|error| Undelivered::Temporary(error.to_string()))?;
            post_with_pictures(outbox, game, &view, &queued.nonce).await?
        }
    };

    let keep_boards = outbox.store.read().await?.settings(game.server()).await?.keep_boards;
    let mut tx = outbox.store.write_unsynced().await?;
    let Some(mut game) = tx.game(game.id()).await? else { return Ok(()) };
    let old_board = game.board().filter(|&old| old != message && !keep_boards);
    let mut jobs = game.board_posted(message);
    if first_of_turn && game.revision() == queued.revision {
        jobs = game.start_clock(loudness, outbox.clock.now());
    }
    tx.save_match(&game, jobs).await?;
    tx.finish_job(queued.id).await?;
    let outdated = tx.outdate_messages(&game, queued.revision, old_board).await?;
    tx.commit().await?;
    outbox.deletions.start(outdated);
    Ok(())
}

/// A board of this game that was posted but never recorded. A nonce only finds it for a few minutes.
async fn find_unrecorded(outbox: &Outbox, game: &Match) -> Result<Option<MessageId>, Undelivered> {
    let is_board = |message: &&Message| {
        message.controls.iter().filter_map(|id| Control::read(id)).any(|control| {
            matches!(control, Control::Game(id, _, Action::Resign | Action::Resume | Action::Rematch) if id == game.id())
        })
    };
    // With no board on record, the search starts where the game did; after its first move, that is no longer known.
    let after = game.board().or((game.revision() == 0).then_some(game.turn_began_after())).unwrap_or_default();
    match outbox.transport.history(game.channel(), after).await {
        Ok(history) => Ok(history.iter().find(is_board).map(|message| message.id)),
        Err(Undelivered::Forbidden) => Ok(None),
        Err(why) => Err(why),
    }
}

/// Falls back to text where pictures are not allowed.
async fn post_with_pictures(outbox: &Outbox, game: &Match, view: &View, nonce: &str) -> Result<MessageId, Undelivered> {
    let channel = game.channel();
    let known = lock(&outbox.text_only).get(&channel).copied();
    if known.is_none() {
        match outbox.transport.post(channel, view, nonce).await {
            Err(Undelivered::Forbidden) => {}
            result => return result,
        }
    }
    let lacking = known.unwrap_or(Permission::AttachFilesOrEmbedLinks);
    let text = view.without_pictures(lacking, Language::default());
    let message = outbox.transport.post(channel, &text, &format!("{nonce}t")).await?;
    if known.is_none() {
        outbox.set_lacks_for_pictures(channel, Some(lacking));
    }
    Ok(message)
}
