//! Driving the clocks while the gateway is alive, and keeping serenity from identifying in a loop when it is not.

use std::sync::atomic::Ordering::SeqCst;
use std::time::Duration;

use serenity::all::{SessionStartLimit, ShardManager};
use tokio::sync::Mutex;
use tokio::time::{Instant, sleep};

use super::events::Events;
use super::{CloseCodes, Fatal, liveness};
use crate::lock;
use crate::model::Time;
use crate::store;

/// Probes are sent no oftener than this, far below the gateway's 120 sends a minute.
const PROBE_INTERVAL: Duration = Duration::from_secs(2);
/// How long the gateway may give no answer before its client is replaced.
const LONGEST_SILENCE: Duration = Duration::from_mins(5);
/// Identifies that are never spent. Running out gets the token reset.
const RESERVE: u64 = 100;
const IDENTIFY_CHECK: Duration = Duration::from_secs(15);
const LONGEST_HOLD: Duration = Duration::from_mins(15);

/// Returns only if Discord has closed the gateway for good.
pub async fn drive_clocks(
    events: &Events,
    shards: &ShardManager,
    count: u32,
    close_codes: &CloseCodes,
) -> Fatal {
    let clock = &events.app.clock;
    let liveness = &events.liveness;
    let mut last_look = clock.now();
    let mut last_proof = None;
    let mut last_probe = None::<Time>;
    loop {
        let mut connected_at = liveness
            .connected_at(
                shards,
                count,
                std::mem::replace(&mut last_look, clock.now()),
            )
            .await;
        if std::mem::replace(&mut last_proof, connected_at) != connected_at {
            *lock(&liveness.last_activity) = Instant::now();
        }
        // After a gap, the first answer can arrive before RESUMED. The wait lets that event refund the clocks first.
        if !events.scheduler.next_tick().await {
            liveness.forget_proofs();
            connected_at = None;
            last_look = clock.now();
        }
        if let Some(code) = close_codes.fatal() {
            return Fatal::Closed(code);
        }
        let wants_proof = tick(events, connected_at).await.unwrap_or_else(|error| {
            tracing::warn!(%error, "the clocks could not be checked");
            false
        });
        let servers = lock(&events.api.servers).len() as u32;
        let is_connected = liveness::are_connected(shards, count).await;
        events
            .scheduler
            .record_presence(is_connected, servers)
            .await
            .ok();
        if wants_proof
            && last_probe.is_none_or(|at| !(at..at + PROBE_INTERVAL).contains(&last_look))
        {
            last_probe = Some(last_look);
            liveness.probe(shards, events.api.me).await;
        }
    }
}

async fn tick(events: &Events, connected_at: Option<Time>) -> store::Result<bool> {
    let gaps = events.liveness.unrefunded_gaps.load(SeqCst);
    if gaps > 0 {
        events.scheduler.reconnected().await?;
        events.liveness.unrefunded_gaps.fetch_sub(gaps, SeqCst);
    }
    events.scheduler.tick(connected_at).await
}

/// How long to wait before identifying, by Discord's own count, which also sees earlier processes.
pub fn wait_for_budget(limit: &SessionStartLimit, shards: u32) -> Option<Duration> {
    (limit.remaining < RESERVE + u64::from(shards))
        .then(|| Duration::from_millis(limit.reset_after))
}

/// serenity reconnects every five seconds for ever. It reads `gateway_url` to do so, so holding that lock stops it.
///
/// Returns if it has stopped trying, which it does when a handshake hangs: it sets no timeout on one.
pub async fn ration_identifies(
    events: &Events,
    gateway_url: &Mutex<String>,
    shards: u32,
    mut remaining: u64,
) {
    let api = &events.api;
    let mut hold = Duration::ZERO;
    *lock(&events.liveness.last_activity) = Instant::now();
    loop {
        sleep(IDENTIFY_CHECK).await;
        let Ok(gateway) = api.gateway().await else {
            continue;
        };
        let limit = gateway.session_start_limit;
        let spent =
            std::mem::replace(&mut remaining, limit.remaining).saturating_sub(limit.remaining);
        hold = next_hold(hold, spent);
        let pause = if spent > 0 {
            wait_for_budget(&limit, shards).unwrap_or(hold)
        } else {
            hold
        };
        if !pause.is_zero() {
            tracing::warn!(
                ?pause,
                identifies_left = remaining,
                "the connection keeps dropping: pausing new ones to protect the token"
            );
            let _held = gateway_url.lock().await;
            sleep(pause).await;
        }
        if spent > 0 {
            *lock(&events.liveness.last_activity) = Instant::now();
        } else if lock(&events.liveness.last_activity).elapsed() > LONGEST_SILENCE {
            return;
        }
    }
}

/// Nothing after a lone identify; after that, twice as long each time, until a check finds none spent.
fn next_hold(hold: Duration, spent: u64) -> Duration {
    match spent {
        0 => Duration::ZERO,
        1 if hold.is_zero() => Duration::ZERO,
        _ => (hold * 2).clamp(IDENTIFY_CHECK, LONGEST_HOLD),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_day_of_failing_every_five_seconds_leaves_most_identifies_unspent() {
        let mut elapsed = Duration::ZERO;
        let mut hold = Duration::ZERO;
        let mut spent = 0;
        while elapsed < Duration::from_hours(24) {
            hold = next_hold(hold, 3);
            elapsed += IDENTIFY_CHECK + hold;
            spent += 3;
        }
        assert!(spent < 400, "{spent}");
        assert_eq!(next_hold(Duration::ZERO, 1), Duration::ZERO);
        assert_eq!(next_hold(hold, 0), Duration::ZERO);
    }
}
