//! Reminders and losses on time.

use std::sync::Arc;
use std::time::Duration;

use super::{Scheduler, catch_up};
use crate::handlers::{self, App};
use crate::lock;
use crate::model::{GameId, Match, Next, Time, Void};
use crate::outbox::{Failure, Undelivered};
use crate::store::Result;

/// How soon a game is looked at again during its server's outage.
const POSTPONEMENT: Duration = Duration::from_secs(10);
const GAMES_A_TICK: u32 = 50;

/// Returns whether a game is due, but later than `connected_at`.
pub async fn check_due(scheduler: &Arc<Scheduler>, connected_at: Time) -> Result<bool> {
    let app = &scheduler.app;
    let due = app.store.read().await?.due_games(app.now(), GAMES_A_TICK).await?;
    for &(game, _) in due.iter().filter(|&&(_, at)| at <= connected_at) {
        let shared = Arc::clone(scheduler);
        scheduler.clock_checks.spawn(&app.tasks, game, move || {
            let scheduler = Arc::clone(&shared);
            async move {
                if let Err(error) = check(&scheduler, game, connected_at).await {
                    tracing::warn!(%error, "a clock could not be checked");
                }
            }
        });
    }
    Ok(due.iter().any(|&(_, at)| at > connected_at))
}

async fn check(scheduler: &Scheduler, id: GameId, moment: Time) -> Result<()> {
    let app = &scheduler.app;
    let Some(before) = app.store.read().await?.game(id).await? else { return Ok(()) };
    let in_outage = lock(&scheduler.outages).contains_key(&before.server());
    let look = if before.is_overdue(moment) && !in_outage { look_at_channel(app, &before).await } else { Ok(()) };

    let mut tx = app.store.write().await?;
    let unchanged = |game: &Match| game.revision() == before.revision() && game.deadline() >= before.deadline();
    let Some(mut game) = tx.game(id).await?.filter(unchanged) else { return Ok(()) };
    let now = app.now();
    let next = match look {
        Err(Failure::Undelivered(Undelivered::Gone)) => Next::Jobs(game.void(Void::Unreachable, now)),
        Err(failure) if failure.is_temporary() => Next::Jobs(game.extend_deadline(now)),
        Err(_) => Next::Jobs(game.stall(now)),
        Ok(()) if in_outage => {
            tx.postpone(id, now + POSTPONEMENT).await?;
            return tx.commit().await;
        }
        Ok(()) => game.check_clock(moment, now),
    };
    handlers::save(&mut tx, &mut game, next, now).await?;
    tx.commit().await
}

/// Nobody loses on time with their move sitting unread in the channel, or with no way to type it.
async fn look_at_channel(app: &App, game: &Match) -> Result<(), Failure> {
    catch_up::play_history(app, game.channel(), game.turn_began_after()).await?;
    Ok(app.transport.check_unlocked(game.channel()).await?)
}
