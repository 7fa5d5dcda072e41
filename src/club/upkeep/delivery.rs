//! Running each game's errands, in order, until they are done. One stuck game delays no other.

use std::sync::atomic::{AtomicI64, Ordering::Relaxed};
use std::sync::{Arc, LazyLock};

use tokio::runtime::{Builder, Runtime};

use super::Setback;
use super::clocks::ATTENTION;
use crate::club::talk::control::{Action, Control};
use crate::club::talk::wording;
use crate::club::{Club, Loudness, Undelivered, View};
use crate::rules::Color;
use crate::store::{self, Errand, GameId, Match, MessageId, Task, Timer, Void};

/// What a refused picture is put down to, until a request from the channel says which it is.
const PICTURE_PERMISSIONS: &str = "Attach Files or Embed Links";

impl Club {
    pub(in crate::club) fn deliver(self: &Arc<Self>, id: GameId) {
        if !self.deliveries.enter(id) {
            return;
        }
        let club = Arc::clone(self);
        self.spawn(async move {
            let tried = AtomicI64::new(club.inherited);
            loop {
                club.persist("delivery", || club.run_errands(id, &tried)).await;
                if !club.deliveries.again(id) {
                    break;
                }
            }
        });
    }

    /// `tried` is the last errand that may have been run before without our learning how it went.
    async fn run_errands(self: &Arc<Self>, id: GameId, tried: &AtomicI64) -> Result<(), Setback> {
        let errands = self.store.read().await?.errands(id).await?;
        for errand in errands {
            let Some(game) = self.store.read().await?.game(id).await? else { break };
            let in_doubt = tried.fetch_max(errand.id, Relaxed) >= errand.id;
            match self.run_errand(&game, &errand, in_doubt).await {
                Err(Setback::Undelivered(why)) if !matches!(why, Undelivered::ForNow(_)) => {
                    self.give_up(&game, &errand, why).await?
                }
                result => result?,
            }
        }
        Ok(())
    }

    async fn run_errand(self: &Arc<Self>, game: &Match, errand: &Errand, in_doubt: bool) -> Result<(), Setback> {
        let current = errand.revision == game.revision;
        match &errand.task {
            Task::Think if current => Ok(self.think(game, errand).await?),
            Task::Thread if current => self.open_thread(game, errand).await,
            // An outdated message in doubt may be in the channel already, and has to be found to be cleared.
            Task::Board if current || in_doubt => self.post_board(game, errand, in_doubt).await,
            Task::Notice { text, reply_to } if current || in_doubt => {
                self.post_notice(game, errand, &View { reply_to: *reply_to, ..View::say(text) }).await
            }
            Task::Nudge | Task::Warn if current => self.post_notice(game, errand, &reminder(game, &errand.task)).await,
            _ => {
                let mut tx = self.store.jot().await?;
                tx.strike_off(errand).await?;
                Ok(self.commit(tx).await?)
            }
        }
    }

    async fn post_board(self: &Arc<Self>, game: &Match, errand: &Errand, in_doubt: bool) -> Result<(), Setback> {
        let first = errand.revision == game.revision && !matches!(game.timer, Timer::Ticking { .. });
        let loudness = if first { self.loudness(game) } else { Loudness::Mute };
        let found = if in_doubt { self.unrecorded_board(game).await? } else { None };
        let message = match found {
            Some(message) => message,
            None => self.post_with_pictures(game, &self.draw(game, loudness).await?, &errand.nonce).await?,
        };

        let keep_boards = self.store.read().await?.settings(game.server).await?.keep_boards;
        let mut tx = self.store.jot_in(game.channel).await?;
        let Some(mut game) = tx.game(game.id).await? else { return Ok(()) };
        let old = game.board.replace(message).filter(|&old| old != message && !keep_boards);
        if first && game.revision == errand.revision {
            game.start_clock(self.now(), loudness);
        }
        game.save(&mut tx).await?;
        if !game.is_running() && tx.games_in(game.channel).await?.is_empty() {
            self.notes().busy.remove(&game.channel);
        }
        let litter = tx.strike_off_board(errand, &game, old).await?;
        self.commit(tx).await?;
        self.sweep(litter);
        Ok(())
    }

    /// Off the async threads, where drawing would hold up a transaction, and with it every other game's.
    async fn draw(self: &Arc<Self>, game: &Match, loudness: Loudness) -> Result<View, Undelivered> {
        // One thread with a queue. It draws many times what Discord lets a bot post.
        static EASEL: LazyLock<Runtime> = LazyLock::new(|| {
            let runtime = Builder::new_current_thread().max_blocking_threads(1).thread_name("easel").build();
            runtime.expect("a runtime without drivers cannot fail to build")
        });
        let (club, game) = (Arc::clone(self), game.clone());
        let drawing = EASEL.spawn_blocking(move || club.board(&game, loudness));
        drawing.await.map_err(|error| Undelivered::ForNow(error.to_string()))
    }

    fn loudness(&self, game: &Match) -> Loudness {
        match game.addressee() {
            Some(color) if game.seats[color].player().is_some_and(|player| !player.preferences.no_pings) => {
                if self.now() < game.turn.acted_at[color as usize] + ATTENTION {
                    Loudness::Silent
                } else {
                    Loudness::Ping
                }
            }
            _ => Loudness::Mute,
        }
    }

    /// A board of this game that was posted but never recorded. A nonce only finds it for a few minutes.
    async fn unrecorded_board(&self, game: &Match) -> Result<Option<MessageId>, Undelivered> {
        let on_board = |id: &String| matches!(Control::read(id), Some(Control::Game(id, _, Action::Resign | Action::Resume | Action::Rematch)) if id == game.id);
        // Once a first board has been answered, nothing says how far back it lies.
        let after = game.board.or((game.revision == 0).then_some(game.turn.after)).unwrap_or_default();
        match self.courier.history(game.channel, after).await {
            Ok(history) => {
                Ok(history.iter().find(|message| message.controls.iter().any(on_board)).map(|message| message.id))
            }
            Err(Undelivered::Forbidden) => Ok(None),
            Err(why) => Err(why),
        }
    }

    /// Falls back to text where pictures are not allowed.
    async fn post_with_pictures(&self, game: &Match, view: &View, nonce: &str) -> Result<MessageId, Undelivered> {
        let known = self.notes().plain.get(&game.channel).copied();
        if known.is_none() {
            match self.courier.post(game.channel, view, nonce).await {
                Err(Undelivered::Forbidden) => {}
                result => return result,
            }
        }
        let lacking = known.unwrap_or(PICTURE_PERMISSIONS);
        let message = self.courier.post(game.channel, &view.without_pictures(lacking), &format!("{nonce}t")).await?;
        if known.is_none() {
            self.notes().plain.insert(game.channel, lacking);
        }
        Ok(message)
    }

    async fn post_notice(self: &Arc<Self>, game: &Match, errand: &Errand, view: &View) -> Result<(), Setback> {
        let message = self.courier.post(game.channel, view, &errand.nonce).await?;
        let mut tx = self.store.jot().await?;
        tx.strike_off(errand).await?;
        tx.add_litter(game, message, errand.revision).await?;
        Ok(self.commit(tx).await?)
    }

    async fn open_thread(self: &Arc<Self>, game: &Match, errand: &Errand) -> Result<(), Setback> {
        let [dark, light] = Color::BOTH.map(|color| wording::side(game, color));
        let heading = View::say(format!("Game {}: {dark} against {light}", game.number));
        let anchor = self.courier.post(game.channel, &heading, &errand.nonce).await?;
        let [dark, light] = Color::BOTH.map(|color| wording::bare_name(&game.seats[color]));
        let thread = self
            .courier
            .open_thread(game.channel, anchor, &format!("Kōnane {}: {dark} v {light}", game.number))
            .await?;

        let mut tx = self.store.write().await?;
        tx.strike_off(errand).await?;
        if let Some(game) = tx.game(game.id).await? {
            tx.save_state(&Match { channel: thread, ..game }).await?;
            self.notes().busy.insert(thread);
        }
        Ok(self.commit(tx).await?)
    }

    /// Drops an errand that can never work as things stand. Without its board, a game's clock stops.
    async fn give_up(self: &Arc<Self>, game: &Match, errand: &Errand, why: Undelivered) -> store::Result<()> {
        tracing::warn!(server = %game.server, channel = %game.channel, game = game.number, %why, "could not post");
        let mut tx = self.store.write().await?;
        tx.strike_off(errand).await?;
        if let Some(mut game) = tx.game(game.id).await?.filter(Match::is_running) {
            match (&errand.task, why) {
                (_, Undelivered::Gone) => self.void(&mut tx, &mut game, Void::Unreachable).await?,
                (Task::Thread, _) => {
                    let text =
                        "I couldn't open a thread, so this game stays here. I may lack **Create Public Threads**."
                            .to_owned();
                    tx.owe(&game, &Task::Notice { text, reply_to: None }).await?;
                }
                (Task::Board, _) => {
                    game.stall(self.now());
                    game.save(&mut tx).await?;
                }
                _ => {}
            }
        }
        self.commit(tx).await
    }
}

fn reminder(game: &Match, task: &Task) -> View {
    let player = game.seats[game.to_move()].player();
    let who = player.map(wording::mention).unwrap_or_default();
    let line = match (task, game.timer) {
        (Task::Warn, Timer::Ticking { deadline, .. }) => {
            format!("{who}, your time in game {} runs out {}.", game.number, wording::relative(deadline))
        }
        _ => format!("{who}, it's your turn in game {}.", game.number),
    };
    View {
        mention: player.and_then(|player| player.user).map(|user| (user, Loudness::Ping)),
        reply_to: game.board,
        ..View::say(line)
    }
}
