//! Reminders and losses on time.

use std::sync::Arc;
use std::time::Duration;

use super::Scheduler;
use crate::handlers::{self, App, catch_up};
use crate::lock;
use crate::model::{GameId, Jobs, Match, Next, Time, Void};
use crate::outbox::{Failure, Undelivered};
use crate::store::Result;

/// How soon a game is looked at again during its server's outage, or while a post that it needs is held up.
const POSTPONEMENT: Duration = Duration::from_secs(10);
const GAMES_A_TICK: u32 = 50;

/// Returns whether a game is due, but later than `connected_at`.
pub async fn check_due(scheduler: &Arc<Scheduler>, connected_at: Time) -> Result<bool> {
    let app = &scheduler.app;
    let due = app.store.read().await?.due_games(app.now(), GAMES_A_TICK).await?;
    for &(game, _) in due.iter().filter(|&&(_, at)| at <= connected_at) {
        let shared = Arc::clone(scheduler);
        scheduler.clock_checks.spawn(&app.tasks, game, async move {
            if let Err(error) = check(&shared, game, connected_at).await {
                tracing::warn!(%error, "a clock could not be checked");
            }
        });
    }
    Ok(due.iter().any(|&(_, at)| at > connected_at))
}

async fn check(scheduler: &Scheduler, id: GameId, moment: Time) -> Result<()> {
    let app = &scheduler.app;
    let Some(before) = app.store.read().await?.game(id).await? else { return Ok(()) };
    let in_outage = lock(&scheduler.outages).contains_key(&before.here().venue.home);
    let due = before.wake_at().is_some_and(|at| at <= moment);
    let at_stake = due && (before.is_overdue(moment) || before.is_stuck()) && !in_outage;
    let look = if at_stake { look_at_channel(app, &before).await } else { Ok(()) };

    let mut tx = app.store.write().await?;
    let unchanged = |game: &Match| (game.revision(), game.state()) == (before.revision(), before.state());
    let Some(mut game) = tx.game(id).await?.filter(unchanged) else { return Ok(()) };
    if game.outcome().is_some() {
        tx.resume_jobs(&game);
    }
    let held_up = at_stake && tx.jobs(game.place_id()).await?.iter().any(|queued| game.waits_for(&queued.job));
    let now = app.now();
    let next = match look {
        Err(Failure::Undelivered(Undelivered::Gone)) => Next::Jobs(game.void(Void::Unreachable, now)),
        Err(failure) if failure.is_temporary() && game.is_stuck() => Next::Jobs(game.put_off_retry(now)),
        Err(failure) if failure.is_temporary() => Next::Jobs(game.extend_deadline(now)),
        Err(_) => Next::Jobs(game.stall(now)),
        Ok(()) if in_outage || held_up => {
            tx.postpone(id, now + POSTPONEMENT).await?;
            return tx.commit().await;
        }
        Ok(()) if due => game.check_clock(moment, now),
        // A refund has moved the deadline. Saving the game brings the time of its next check up to date.
        Ok(()) => Next::Jobs(Jobs::NONE),
    };
    handlers::save(&mut tx, &mut game, next, now).await?;
    tx.commit().await
}

/// Nobody loses on time with their move sitting unread in the channel, or with no way to type it.
async fn look_at_channel(app: &App, game: &Match) -> Result<(), Failure> {
    let history = app.transport.history(game.channel(), game.turn_began_after()).await?;
    catch_up::play(app, game.channel(), &history).await?;
    Ok(app.transport.check_unlocked(game.channel()).await?)
}
