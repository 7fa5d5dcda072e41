//! Waking the places that have something due: a reminder, another try at a board, or a loss on time.

use std::time::Duration;

use super::outages::Outages;
use crate::handlers::{self, App, catch_up};
use crate::model::{Next, Obstacle, PlaceId, Pov, Time};
use crate::outbox::{Failure, Undelivered};
use crate::store::Result;

/// How soon a place is woken again during its server's outage, or while a post that it needs is held up.
const POSTPONEMENT: Duration = Duration::from_secs(10);

/// Acts on what fell due up to `moment`, the latest at which the bot is known to have been connected.
pub async fn wake(app: &App, outages: &Outages, id: PlaceId, moment: Time) -> Result<()> {
    let Some(before) = app.store.read().await?.game_at(id).await? else {
        return Ok(());
    };
    let in_outage = outages.began(before.place.venue.home).is_some();
    let is_at_stake = before.needs_a_read(moment) && !in_outage;
    let read = if is_at_stake {
        read_channel(app, &before).await
    } else {
        Ok(())
    };

    let mut tx = app.store.write().await?;
    let is_unchanged =
        |pov: &Pov| pov.revision() == before.revision() && pov.clock() == before.clock();
    let Some(mut pov) = tx.game_at(id).await?.filter(is_unchanged) else {
        return Ok(());
    };
    let is_held_up = is_at_stake && tx.jobs(id).await?.iter().any(|job| pov.waits_for(job));
    let now = app.now();
    let next = match read {
        _ if pov.place.is_vacated => Next::NOTHING,
        Err(Failure::Undelivered(Undelivered::Gone)) => {
            pov.read_refused(Obstacle::Gone, moment, now)
        }
        Err(failure) if failure.is_temporary() => {
            pov.put_off(moment, now);
            Next::NOTHING
        }
        Err(_) => pov.read_refused(Obstacle::NoAccess, moment, now),
        Ok(()) if in_outage || is_held_up => {
            tx.postpone(id, now + POSTPONEMENT).await?;
            return tx.commit().await;
        }
        Ok(()) => pov.wake(moment),
    };
    // If time was given back, nothing is due yet, and saving notes the later wake.
    handlers::save(&mut tx, &mut pov, next, now).await?;
    tx.commit().await
}

/// Nobody loses on time with their move sitting unread in the channel, or with no way to type it.
async fn read_channel(app: &App, pov: &Pov) -> Result<(), Failure> {
    let history = app
        .transport
        .history(pov.channel(), pov.turn_began_after())
        .await?;
    catch_up::play(app, pov.channel(), &history).await?;
    Ok(app.transport.check_unlocked(pov.channel()).await?)
}
