//! What happens to servers, channels and messages, and what that means for their games.

use std::collections::HashMap;
use std::sync::Arc;

use super::{Scheduler, catch_up};
use crate::handlers::App;
use crate::lock;
use crate::model::{ChannelId, Home, Job, Match, MessageId, ServerId};
use crate::store::Result;

pub enum Change {
    /// The bot has connected, and can tell which servers it is no longer in.
    Connected {
        is_absent: Box<dyn Fn(ServerId) -> bool + Send + Sync>,
    },
    /// No event announces them one by one, as it does servers.
    DirectMessagesAvailable,
    /// With the last message of each channel that the server lists.
    ServerAvailable(ServerId, HashMap<ChannelId, MessageId>),
    /// An outage: the server's clocks wait for it.
    ServerUnavailable(ServerId),
    RemovedFromServer(ServerId),
    /// Permissions or a lock changed somewhere in the server.
    AccessChanged(ServerId),
    ChannelLocked(ChannelId),
    ChannelDeleted(ServerId, ChannelId),
    MessageDeleted(ChannelId, MessageId),
}

pub async fn handle(scheduler: &Arc<Scheduler>, change: Change) -> Result<()> {
    let (app, now) = (&scheduler.app, scheduler.app.now());
    match change {
        Change::Connected { is_absent } => {
            let servers = app.store.read().await?.present_servers().await?;
            for server in servers.into_iter().filter(|&server| is_absent(server)) {
                removed(scheduler, Home::Server(server)).await?;
            }
        }
        Change::ServerAvailable(server, last_messages) => {
            pick_up(scheduler, Home::Server(server), &last_messages).await
        }
        Change::DirectMessagesAvailable => {
            let find = || async { app.store.read().await?.busy_direct_messages().await };
            for home in app.tasks.retry("finding direct messages", |_| true, find).await.unwrap_or_default() {
                pick_up(scheduler, home, &HashMap::new()).await;
            }
        }
        Change::ServerUnavailable(server) => {
            lock(&scheduler.outages).entry(Home::Server(server)).or_insert(now);
            app.store
                .read()
                .await?
                .running_on(Home::Server(server))
                .await?
                .iter()
                .for_each(|game| app.set_behind(game.channel, true));
        }
        Change::RemovedFromServer(server) => removed(scheduler, Home::Server(server)).await?,
        Change::AccessChanged(server) => try_boards_again(app, Home::Server(server)).await?,
        Change::ChannelLocked(channel) => stall_games_in(app, channel).await?,
        Change::ChannelDeleted(server, channel) => {
            catch_up::void_games_under(app, Home::Server(server), channel).await?
        }
        Change::MessageDeleted(channel, message) => restore_board(app, channel, message).await?,
    }
    Ok(())
}

async fn pick_up(scheduler: &Arc<Scheduler>, home: Home, last_messages: &HashMap<ChannelId, MessageId>) {
    scheduler
        .app
        .tasks
        .retry("picking up a server", |_| true, || catch_up::server(scheduler, home, last_messages))
        .await;
}

/// Games and data wait a while, since the bot is often invited straight back.
async fn removed(scheduler: &Scheduler, home: Home) -> Result<()> {
    tracing::info!(server = %home, "removed from a server");
    let mut tx = scheduler.app.store.write().await?;
    let now = scheduler.app.now();
    tx.set_removed(home, Some(now)).await?;
    tx.drop_seeks_in(home, None).await?;
    for running in tx.running_on(home).await? {
        if let Some(mut game) = tx.game_at(running.id).await? {
            let jobs = game.stall(now);
            tx.save_match(&game, jobs).await?;
        }
    }
    lock(&scheduler.outages).remove(&home);
    tx.commit().await
}

async fn try_boards_again(app: &App, home: Home) -> Result<()> {
    let running = app.store.read().await?.running_on(home).await?;
    for game in running {
        app.outbox.set_lacks_for_pictures(game.channel, None);
        if game.stuck {
            catch_up::repost(app, game.id, Match::is_stuck).await?;
        }
    }
    Ok(())
}

/// Nobody can move in a locked thread.
async fn stall_games_in(app: &App, channel: ChannelId) -> Result<()> {
    if !app.store.is_in_play(channel) {
        return Ok(());
    }
    let mut tx = app.store.write().await?;
    for mut game in tx.games_in(channel).await? {
        let jobs = game.stall(app.now());
        tx.save_match(&game, jobs).await?;
    }
    tx.commit().await
}

/// A live board that someone deletes is posted again.
async fn restore_board(app: &App, channel: ChannelId, message: MessageId) -> Result<()> {
    if !app.store.is_in_play(channel) || !app.outbox.note_deleted(message) {
        return Ok(());
    }
    // A transaction, so that a board whose record is being written just now is found.
    let mut tx = app.store.write_unsynced().await?;
    let Some(mut game) = tx.games_in(channel).await?.into_iter().find(|game| game.board() == Some(message)) else {
        return Ok(());
    };
    if tx.jobs(game.place_id()).await?.iter().all(|queued| queued.job != Job::PostBoard) {
        let jobs = game.board_deleted(app.now());
        tx.save_match(&game, jobs).await?;
    }
    tx.commit().await
}
