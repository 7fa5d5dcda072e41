//! Picking up after a gap, and following what happens to servers and channels.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use super::Setback;
use crate::club::talk::wording;
use crate::club::{Club, Message};
use crate::store::{self, ChannelId, GameId, Match, MessageId, ServerId, Task, Timer, Void};

/// What one channel needs after a gap.
#[derive(Default)]
struct Backlog {
    has_news: bool,
    owed: Vec<GameId>,
}

impl Club {
    /// The bot is connected again. The time since it was last known to be is charged to nobody.
    pub async fn reconnected(&self) -> store::Result<()> {
        let mut tx = self.store.write().await?;
        let now = self.now();
        if let Some(since) = tx.connected_at().await? {
            tx.refund(None, since, now).await?;
        }
        tx.set_connected_at(now).await?;
        tx.commit().await.map(drop)
    }

    /// Notices removals that happened while the bot was down.
    pub async fn roll_call(self: &Arc<Self>, absent: impl Fn(ServerId) -> bool) -> store::Result<()> {
        let servers = self.store.read().await?.present_servers().await?;
        for server in servers.into_iter().filter(|&server| absent(server)) {
            self.server_left(server).await?;
        }
        Ok(())
    }

    /// A server is reachable, with the last message of each channel that it lists.
    pub async fn server_seen(self: &Arc<Self>, server: ServerId, last_messages: &HashMap<ChannelId, MessageId>) {
        self.persist("picking up a server", || self.pick_up_server(server, last_messages)).await;
    }

    async fn pick_up_server(
        self: &Arc<Self>,
        server: ServerId,
        last_messages: &HashMap<ChannelId, MessageId>,
    ) -> Result<(), Setback> {
        let away_since = self.notes().away.get(&server).copied();
        if away_since.is_some() || self.store.read().await?.removed_at(server).await?.is_some() {
            let mut tx = self.store.write().await?;
            tx.refund(Some(server), away_since.unwrap_or_else(|| self.now()), self.now()).await?;
            tx.set_removed(server, None).await?;
            tx.commit().await?;
            self.notes().away.remove(&server);
        }

        let mut db = self.store.read().await?;
        let (running, owed) = (db.running_on(server).await?, db.games_with_errands(server).await?);
        drop(db);
        let mut backlogs = BTreeMap::<ChannelId, Backlog>::new();
        for game in &running {
            // An archived thread is not listed.
            let has_news = last_messages.get(&game.channel).is_none_or(|&last| Some(last) > game.board);
            backlogs.entry(game.channel).or_default().has_news |= has_news;
        }
        for (game, channel) in owed {
            backlogs.entry(channel).or_default().owed.push(game);
        }
        for (channel, Backlog { has_news, owed }) in backlogs {
            if has_news || !owed.is_empty() {
                let club = Arc::clone(self);
                self.spawn(async move { club.catch_up(channel, has_news, owed).await });
            }
        }
        if running.iter().any(|game| game.stuck) {
            self.access_changed(server).await?;
        }
        Ok(())
    }

    /// Missed moves come first, so that none is taken for an answer to a board that was posted later.
    async fn catch_up(self: &Arc<Self>, channel: ChannelId, has_news: bool, owed: Vec<GameId>) {
        let read = || async {
            let games = self.store.read().await?.games_in(channel).await?;
            let Some(after) = games.iter().map(|game| game.turn.after).min() else { return Ok(()) };
            let history = self.read_history(channel, after).await?;
            // An empty history may only mean that it cannot be read.
            let deleted =
                |board| board > after && !history.is_empty() && history.iter().all(|message| message.id != board);
            for game in games.iter().filter(|game| game.board.is_some_and(deleted)) {
                self.repost(game.id, |now| (now.board, now.revision) == (game.board, game.revision)).await?;
            }
            Ok(())
        };
        if has_news {
            self.persist("catching up", read).await;
        }
        for game in owed {
            self.deliver(game);
        }
    }

    /// Plays the moves in it, except those that were answered with "not played".
    pub(super) async fn read_history(
        self: &Arc<Self>,
        channel: ChannelId,
        after: MessageId,
    ) -> Result<Vec<Message>, Setback> {
        let history = self.courier.history(channel, after).await?;
        history.iter().for_each(|message| self.saw(message.changed));
        let apologies: Vec<_> = history.iter().filter(|message| message.text == wording::NOT_SAVED).collect();
        for message in &history {
            if !apologies.iter().any(|apology| apology.answers == Some(message.id) && apology.id > message.changed) {
                self.consider(channel, message).await?;
            }
        }
        Ok(history)
    }

    /// An outage: the server's clocks wait for it.
    pub fn server_away(&self, server: ServerId) {
        let now = self.now();
        self.notes().away.entry(server).or_insert(now);
    }

    /// The bot was removed. Games and data wait a while, since it is often invited straight back.
    pub async fn server_left(&self, server: ServerId) -> store::Result<()> {
        tracing::info!(%server, "removed from a server");
        let mut tx = self.store.write().await?;
        tx.set_removed(server, Some(self.now())).await?;
        for running in tx.running_on(server).await? {
            if let Some(mut game) = tx.game(running.id).await? {
                game.stall(self.now());
                game.save(&mut tx).await?;
            }
        }
        self.notes().away.remove(&server);
        tx.commit().await.map(drop)
    }

    /// Permissions or a lock changed somewhere in the server, so boards that were refused get another try.
    pub async fn access_changed(self: &Arc<Self>, server: ServerId) -> store::Result<()> {
        let running = self.store.read().await?.running_on(server).await?;
        for game in running {
            self.notes().plain.remove(&game.channel);
            if game.stuck {
                self.repost(game.id, |game| matches!(game.timer, Timer::Stuck { .. })).await?;
            }
        }
        Ok(())
    }

    /// Nobody can move in a locked thread, so its clocks stop.
    pub async fn channel_locked(&self, channel: ChannelId) -> store::Result<()> {
        if !self.notes().busy.contains(&channel) {
            return Ok(());
        }
        let mut tx = self.store.write().await?;
        for mut game in tx.games_in(channel).await? {
            game.stall(self.now());
            game.save(&mut tx).await?;
        }
        tx.commit().await.map(drop)
    }

    pub async fn channel_gone(self: &Arc<Self>, channel: ChannelId) -> store::Result<()> {
        if !self.notes().busy.contains(&channel) {
            return Ok(());
        }
        let mut tx = self.store.write().await?;
        for mut game in tx.games_in(channel).await? {
            self.void(&mut tx, &mut game, Void::Unreachable).await?;
        }
        self.commit(tx).await
    }

    /// A live board that someone deletes is posted again.
    pub async fn message_gone(self: &Arc<Self>, channel: ChannelId, message: MessageId) -> store::Result<()> {
        if !self.notes().busy.contains(&channel) {
            return Ok(());
        }
        let shown = self.store.read().await?.game_shown_by(channel, message).await?;
        match shown {
            Some(game) => self.repost(game, |game| game.board == Some(message)).await,
            None => Ok(()),
        }
    }

    /// Owes the game's board again, if it is still `needed` and not on its way.
    pub(in crate::club) async fn repost(
        self: &Arc<Self>,
        id: GameId,
        needed: impl Fn(&Match) -> bool,
    ) -> store::Result<()> {
        let mut tx = self.store.write().await?;
        if let Some(game) = tx.game(id).await?.filter(needed)
            && !tx.errands(id).await?.iter().any(|errand| errand.task == Task::Board)
        {
            tx.owe(&game, &Task::Board).await?;
        }
        tx.commit().await?;
        self.deliver(id);
        Ok(())
    }
}
