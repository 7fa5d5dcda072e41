//! Picking up a server after a gap in the connection.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use super::Scheduler;
use crate::handlers::{App, catch_up};
use crate::lock;
use crate::model::{ChannelId, Home, Match, MessageId, PlaceId, Void};
use crate::outbox::{Failure, Undelivered};
use crate::store::{Result, Work};

/// What one channel needs.
#[derive(Default)]
struct Backlog {
    may_be_gone: bool,
    with_jobs: Vec<PlaceId>,
}

pub async fn server(
    scheduler: &Arc<Scheduler>,
    home: Home,
    last_messages: &HashMap<ChannelId, MessageId>,
) -> Result<()> {
    let app = &scheduler.app;
    let outage_began = lock(&scheduler.outages).get(&home).copied();
    if outage_began.is_some() || app.store.read().await?.removed_at(home).await?.is_some() {
        let mut tx = app.store.write().await?;
        tx.refund(Some(home), outage_began.unwrap_or_else(|| app.now()), app.now()).await?;
        tx.set_removed(home, None).await?;
        tx.commit().await?;
        lock(&scheduler.outages).remove(&home);
    }

    let mut db = app.store.read().await?;
    let (running, with_jobs) = (db.running_on(home).await?, db.places_with_jobs(home).await?);
    let set_aside = db.channels_with_games_set_aside(home).await?;
    db.channels_with_announcements(home)
        .await?
        .into_iter()
        .for_each(|channel| scheduler.run(Work::Announcements(channel)));
    drop(db);
    let mut backlogs = BTreeMap::<ChannelId, Backlog>::new();
    // An archived thread is not listed, and neither is a channel that is gone.
    for game in
        running.iter().filter(|game| last_messages.get(&game.channel).is_none_or(|&last| Some(last) > game.board))
    {
        backlogs.entry(game.channel).or_default();
    }
    for game in &running {
        app.set_behind(game.channel, backlogs.contains_key(&game.channel));
    }
    for channel in set_aside.into_iter().filter(|channel| !last_messages.contains_key(channel)) {
        backlogs.entry(channel).or_default().may_be_gone = true;
    }
    for (game, channel) in with_jobs {
        backlogs.entry(channel).or_default().with_jobs.push(game);
    }
    for (id, backlog) in backlogs {
        app.tasks.spawn(channel(Arc::clone(scheduler), home, id, backlog));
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
async fn channel(scheduler: Arc<Scheduler>, home: Home, channel: ChannelId, backlog: Backlog) {
    let app = &scheduler.app;
    let look = || async {
        let mut result = catch_up::channel(app, channel).await;
        if result.is_ok() && backlog.may_be_gone {
            result = app.transport.check_unlocked(channel).await.map_err(Failure::from);
        }
        match result {
            Err(Failure::Undelivered(Undelivered::Gone)) => Ok(void_games_under(app, home, channel).await?),
            result => result,
        }
    };
    app.tasks.retry("catching up", Failure::is_temporary, look).await;
    for &game in &backlog.with_jobs {
        scheduler.run(Work::Jobs(game));
    }
}

/// Ends the seeks, the tournaments and the games of a channel that is gone, and of its threads.
pub async fn void_games_under(app: &App, home: Home, channel: ChannelId) -> Result<()> {
    let mut tx = app.store.write().await?;
    tx.drop_seeks_in(home, Some(channel)).await?;
    for listed in tx.tournaments(home).await?.iter().filter(|it| it.channel == channel && !it.is_over) {
        if let Some(mut tournament) = tx.tournament(listed.id).await?
            && tournament.cancel().is_ok()
        {
            tx.save_tournament(&tournament, Vec::new(), app.now()).await?;
        }
    }
    for mut game in tx.open_games_under(home, channel).await? {
        let jobs = game.void(Void::Unreachable, app.now());
        tx.save_match(&game, jobs).await?;
    }
    tx.commit().await
}

/// Queues the game's board again, if it is still `needed`.
pub async fn repost(app: &App, id: PlaceId, needed: impl Fn(&Match) -> bool) -> Result<()> {
    let mut tx = app.store.write().await?;
    if let Some(game) = tx.game_at(id).await?.filter(needed) {
        tx.repost_board(&game).await?;
    }
    tx.commit().await
}
