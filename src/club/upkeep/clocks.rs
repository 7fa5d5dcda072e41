//! Reminders and deadlines. They run on time during which the bot is known to have been connected.

use std::sync::Arc;
use std::time::Duration;

use super::Setback;
use crate::club::{Club, Loudness, Undelivered};
use crate::store::{self, GameId, Match, Task, Time, Timer, Victory, Void};

/// Someone who acted this recently is watching; after this long, they may not be.
pub const ATTENTION: Duration = Duration::from_mins(2);
/// Clocks this long get a warning, when a quarter is left.
const SLOW: Duration = Duration::from_mins(10);
/// How long a game waits for its board to become deliverable again.
const PATIENCE: Duration = Duration::from_hours(3 * 24);
/// The most that a player gets on top when the channel cannot be read at their deadline, as they may be cut off too.
const REPRIEVE: Duration = Duration::from_mins(10);
/// How soon a game is looked at again during its server's outage.
const POSTPONEMENT: Duration = Duration::from_secs(10);
const GAMES_A_TICK: u32 = 50;

impl Match {
    pub(in crate::club) fn wake_at(&self) -> Option<Time> {
        match self.timer {
            Timer::Waiting => None,
            Timer::Stuck { since } => Some(since + PATIENCE),
            Timer::Ticking { deadline, .. } => {
                [self.turn.nudge_at, self.warn_at(), Some(deadline)].into_iter().flatten().min()
            }
        }
    }

    fn warn_at(&self) -> Option<Time> {
        let Timer::Ticking { deadline, .. } = self.timer else { return None };
        (self.clock >= SLOW && !self.turn.warned).then(|| deadline - self.clock / 4)
    }

    /// The turn's first board has been delivered, as loudly as `loudness`.
    pub(super) fn start_clock(&mut self, now: Time, loudness: Loudness) {
        self.timer = Timer::Waiting;
        if self.is_running() && self.seats[self.to_move()].player().is_some() {
            self.timer = Timer::Ticking { start: now, deadline: now + self.clock };
            self.turn.nudge_at = (loudness == Loudness::Silent).then(|| now + ATTENTION);
        }
    }

    /// Stops the clock, because the players cannot be shown the board.
    pub(super) fn stall(&mut self, now: Time) {
        if !matches!(self.timer, Timer::Stuck { .. }) {
            self.timer = Timer::Stuck { since: now };
        }
    }
}

impl Club {
    /// Acts on what fell due up to `connected_at`. Returns whether more is waiting for a later one.
    pub async fn tick(self: &Arc<Self>, connected_at: Time) -> store::Result<bool> {
        self.attend(connected_at).await.inspect_err(|_| self.falter())
    }

    /// The database failed, so moves may have been turned away: like a gap, that time is charged to nobody.
    pub(in crate::club) fn falter(&self) {
        self.notes().faltered = true;
    }

    async fn attend(self: &Arc<Self>, connected_at: Time) -> store::Result<bool> {
        if std::mem::take(&mut self.notes().faltered) {
            self.reconnected().await?;
        }
        if connected_at > self.notes().connected_at {
            let mut tx = self.store.jot().await?;
            tx.set_connected_at(connected_at).await?;
            tx.commit().await?;
            self.notes().connected_at = connected_at;
        }
        self.forget_swept().await?;
        self.keep_house();
        let due = self.store.read().await?.due_games(self.now(), GAMES_A_TICK).await?;
        for &(id, _) in due.iter().filter(|&&(id, at)| at <= connected_at && self.wakings.enter(id)) {
            let club = Arc::clone(self);
            self.spawn(async move {
                if let Err(error) = club.wake(id, connected_at).await {
                    tracing::warn!(%error, "a clock could not be attended to");
                }
                club.wakings.leave(&id);
            });
        }
        Ok(due.iter().any(|&(_, at)| at > connected_at))
    }

    async fn wake(self: &Arc<Self>, id: GameId, moment: Time) -> store::Result<()> {
        let overdue = |game: &Match| matches!(game.timer, Timer::Ticking { deadline, .. } if deadline <= moment);
        let Some(before) = self.store.read().await?.game(id).await? else { return Ok(()) };
        let away = self.notes().away.contains_key(&before.server);
        // Nobody loses on time with their move sitting unread in the channel, or with no way to type it.
        let look = async {
            self.read_history(before.channel, before.turn.after).await?;
            Ok(self.courier.check_unlocked(before.channel).await?)
        };
        let read = if overdue(&before) && !away { look.await } else { Ok(()) };

        let mut tx = self.store.write().await?;
        let Some(mut game) = tx.game(id).await?.filter(|game| game.revision == before.revision) else { return Ok(()) };
        let loser = game.to_move();
        match (game.timer, read) {
            (_, Err(Setback::Undelivered(Undelivered::Gone))) => {
                self.void(&mut tx, &mut game, Void::Unreachable).await?
            }
            (_, Err(Setback::Undelivered(Undelivered::Forbidden | Undelivered::Refused(_)))) => {
                game.stall(self.now());
                game.save(&mut tx).await?;
            }
            (Timer::Ticking { start, deadline }, Err(_)) => {
                game.timer = Timer::Ticking { start, deadline: deadline.max(self.now() + game.clock.min(REPRIEVE)) };
                game.save(&mut tx).await?;
            }
            _ if away => tx.save_turn(&game, Some(self.now() + POSTPONEMENT)).await?,
            (Timer::Stuck { since }, _) if since + PATIENCE <= moment => {
                self.void(&mut tx, &mut game, Void::Unreachable).await?
            }
            _ if overdue(&before) && overdue(&game) => self.win(&mut tx, &mut game, !loser, Victory::Time).await?,
            _ => {
                let nudge = game.turn.nudge_at.take_if(|at| *at <= moment).map(|_| Task::Nudge);
                let warning = game.warn_at().filter(|at| *at <= moment).map(|_| Task::Warn);
                game.turn.warned |= warning.is_some();
                game.save(&mut tx).await?;
                let wanted = game.seats[loser].player().is_some_and(|player| !player.preferences.no_pings);
                if let Some(task) = warning.or(nudge).filter(|_| wanted) {
                    tx.owe(&game, &task).await?;
                }
            }
        }
        self.commit(tx).await
    }
}
