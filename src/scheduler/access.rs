//! What it means for games when the bot loses a channel or a server, and when it may have it back.

use std::sync::Arc;

use super::Scheduler;
use crate::handlers::{self, App, tournament::lifecycle};
use crate::model::{ChannelId, Home, Job, MessageId, Obstacle, PlaceId};
use crate::outbox::Undelivered;
use crate::store::{Result, Transaction};

/// Games and data wait a while, since the bot is often invited straight back.
pub async fn removed(app: &App, home: Home) -> Result<()> {
    tracing::info!(server = %home, "removed from a server");
    let mut tx = app.write_after_refund().await?;
    tx.set_removed(home, Some(app.now())).await?;
    tx.drop_seeks_in(home, None).await?;
    for place in tx
        .open_places(home)
        .await?
        .into_iter()
        .filter(|place| place.is_running)
    {
        cut_off(app, &mut tx, place.id, Obstacle::Closed).await?;
    }
    tx.commit().await
}

/// Nobody can move in a locked thread.
pub async fn locked(app: &App, channel: ChannelId) -> Result<()> {
    if !app.store.is_in_play(channel) {
        return Ok(());
    }
    let mut tx = app.write_after_refund().await?;
    for pov in tx.games_in(channel).await? {
        cut_off(app, &mut tx, pov.place_id(), Obstacle::Closed).await?;
    }
    tx.commit().await
}

/// For the seeks, the tournaments and the games of a channel that is gone, and of its threads.
pub async fn deleted(app: &App, home: Home, channel: ChannelId) -> Result<()> {
    let mut tx = app.write_after_refund().await?;
    tx.drop_seeks_in(home, Some(channel)).await?;
    for listed in tx
        .tournaments(home)
        .await?
        .iter()
        .filter(|it| it.channel == channel && !it.is_over())
    {
        lifecycle::cancel(&mut tx, listed.id, app.now()).await?;
    }
    for place in tx.open_places(home).await? {
        if place.channel == channel || place.parent == Some(channel) {
            cut_off(app, &mut tx, place.id, Obstacle::Gone).await?;
        }
    }
    tx.commit().await
}

async fn cut_off(
    app: &App,
    tx: &mut Transaction,
    place: PlaceId,
    obstacle: Obstacle,
) -> Result<()> {
    let Some(mut pov) = tx.game_at(place).await? else {
        return Ok(());
    };
    let next = pov.cut_off(obstacle, app.now());
    handlers::save(tx, &mut pov, next, app.now()).await
}

/// A permission may have returned, so pictures and refused boards are worth another try at once.
pub async fn changed(app: &App, home: Home) -> Result<()> {
    let places = app.store.read().await?.open_places(home).await?;
    for place in places {
        app.outbox
            .sender
            .set_lacks_for_pictures(place.channel, None);
        if place.may_be_cut_off {
            let mut tx = app.store.write().await?;
            if let Some(pov) = tx.game_at(place.id).await?.filter(|pov| pov.is_cut_off()) {
                handlers::repost_board(&mut tx, &pov).await?;
            }
            tx.commit().await?;
        }
    }
    Ok(())
}

/// A permission may have gone, and a clock should stop now and not at its deadline.
pub async fn check_games(scheduler: &Scheduler, home: Home) -> Result<()> {
    let places = scheduler.app.store.read().await?.open_places(home).await?;
    for place in places.into_iter().filter(|place| place.is_running) {
        let app = Arc::clone(&scheduler.app);
        // One check at a time for each place, since reordering roles sends an event for each role.
        scheduler
            .wakes
            .spawn(&scheduler.app.tasks, place.id, async move {
                if let Err(error) = check_access(&app, place.id).await {
                    tracing::warn!(%error, "a channel could not be checked");
                }
            });
    }
    Ok(())
}

/// Stops the clock of a player whose typed move the bot could no longer see.
async fn check_access(app: &App, place: PlaceId) -> Result<()> {
    let Some(pov) = app.store.read().await?.game_at(place).await? else {
        return Ok(());
    };
    if !pov.is_turn_here() || !pov.clock().is_ticking() {
        return Ok(());
    }
    if app.transport.check_unlocked(pov.channel()).await != Err(Undelivered::Forbidden) {
        return Ok(());
    }
    let mut tx = app.write_after_refund().await?;
    cut_off(app, &mut tx, place, Obstacle::NoAccess).await?;
    tx.commit().await
}

/// A live board that someone deletes is posted again.
pub async fn message_deleted(app: &App, channel: ChannelId, message: MessageId) -> Result<()> {
    if !app.store.is_in_play(channel) || !app.outbox.deletions.observe(message) {
        return Ok(());
    }
    // A transaction, so that a board whose record is being written just now is found.
    let mut tx = app.store.write_unsynced().await?;
    let Some(mut pov) = tx
        .games_in(channel)
        .await?
        .into_iter()
        .find(|pov| pov.place.board == Some(message))
    else {
        return Ok(());
    };
    if !tx.jobs(pov.place_id()).await?.contains(&Job::PostBoard) {
        let next = pov.board_deleted(app.now());
        handlers::save(&mut tx, &mut pov, next, app.now()).await?;
    }
    tx.commit().await
}
