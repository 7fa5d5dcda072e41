//! Picking up a server after a gap in the connection.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use super::Scheduler;
use crate::handlers::{App, typed_move};
use crate::lock;
use crate::model::{ChannelId, GameId, Match, Message, MessageId, ServerId};
use crate::outbox::Failure;
use crate::store::{Result, Work};

/// What one channel needs.
#[derive(Default)]
struct Backlog {
    has_new_messages: bool,
    games_with_jobs: Vec<GameId>,
}

pub async fn server(
    scheduler: &Arc<Scheduler>,
    server: ServerId,
    last_messages: &HashMap<ChannelId, MessageId>,
) -> Result<()> {
    let app = &scheduler.app;
    let outage_began = lock(&scheduler.outages).get(&server).copied();
    if outage_began.is_some() || app.store.read().await?.removed_at(server).await?.is_some() {
        let mut tx = app.store.write().await?;
        tx.refund(Some(server), outage_began.unwrap_or_else(|| app.now()), app.now()).await?;
        tx.set_removed(server, None).await?;
        tx.commit().await?;
        lock(&scheduler.outages).remove(&server);
    }

    let mut db = app.store.read().await?;
    let (running, with_jobs) = (db.running_on(server).await?, db.games_with_jobs(server).await?);
    drop(db);
    let mut backlogs = BTreeMap::<ChannelId, Backlog>::new();
    for game in &running {
        // An archived thread is not listed.
        if last_messages.get(&game.channel).is_none_or(|&last| Some(last) > game.board) {
            backlogs.entry(game.channel).or_default().has_new_messages = true;
        }
    }
    for (game, channel) in with_jobs {
        backlogs.entry(channel).or_default().games_with_jobs.push(game);
    }
    for (id, backlog) in backlogs {
        app.tasks.spawn(channel(Arc::clone(scheduler), id, backlog));
    }
    for game in running {
        app.outbox.set_lacks_for_pictures(game.channel, None);
        if game.stuck {
            repost(app, game.id, Match::is_stuck).await?;
        }
    }
    Ok(())
}

/// Missed moves come first, so that none is taken for an answer to a board that was posted later.
async fn channel(scheduler: Arc<Scheduler>, channel: ChannelId, backlog: Backlog) {
    let app = &scheduler.app;
    if backlog.has_new_messages {
        app.tasks.retry("catching up", Failure::is_temporary, || read_channel(app, channel)).await;
    }
    for game in backlog.games_with_jobs {
        scheduler.run(Work::Jobs(game));
    }
}

async fn read_channel(app: &App, channel: ChannelId) -> Result<(), Failure> {
    let games = app.store.read().await?.games_in(channel).await?;
    let Some(after) = games.iter().map(Match::turn_began_after).min() else { return Ok(()) };
    let history = play_history(app, channel, after).await?;
    // An empty history may only mean that it cannot be read.
    let deleted = |board| board > after && !history.is_empty() && history.iter().all(|message| message.id != board);
    for before in games.iter().filter(|game| game.board().is_some_and(deleted)) {
        repost(app, before.id(), |game| (game.board(), game.revision()) == (before.board(), before.revision())).await?;
    }
    Ok(())
}

/// Plays the moves in a channel's history, except those whose player was told that they could not be saved.
pub async fn play_history(app: &App, channel: ChannelId, after: MessageId) -> Result<Vec<Message>, Failure> {
    let history = app.transport.history(channel, after).await?;
    history.iter().for_each(|message| app.note_request(message.changed));
    // Every other reply of the bot's is a notice, which the database knows of.
    let notices = app.store.read().await?.messages_to_delete(channel).await?;
    let apologies = history.iter().filter(|reply| !notices.contains(&reply.id));
    let apologies: HashMap<_, _> = apologies.filter_map(|apology| Some((apology.answers?, apology.id))).collect();
    for message in history.iter().filter(|message| apologies.get(&message.id) < Some(&message.changed)) {
        typed_move::play(app, channel, message).await?;
    }
    Ok(history)
}

/// Queues the game's board again, if it is still `needed`.
pub async fn repost(app: &App, id: GameId, needed: impl Fn(&Match) -> bool) -> Result<()> {
    let mut tx = app.store.write().await?;
    if let Some(game) = tx.game(id).await?.filter(needed) {
        tx.repost_board(&game).await?;
    }
    tx.commit().await
}
