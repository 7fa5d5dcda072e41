//! Knowing when the bot was really connected, and keeping it from identifying in a loop.
//!
//! A dead connection looks like a quiet one for up to 90 seconds, so only an answer from the gateway counts as proof.

use std::collections::HashMap;
use std::sync::atomic::Ordering::SeqCst;
use std::time::{Duration, Instant};

use serenity::all::{ChunkGuildFilter, ConnectionStage, SessionStartLimit, ShardId, ShardManager};
use tokio::sync::Mutex;
use tokio::time::sleep;

use super::events::Events;
use super::pacer::Urgency;
use super::{CloseCodes, Fatal};
use crate::lock;
use crate::store::{self, Time};

const TICK: Duration = Duration::from_millis(250);
/// Probes are sent no oftener than this, far below the gateway's 120 sends a minute.
const PROBE_INTERVAL: Duration = Duration::from_secs(2);
/// Identifies that are never spent. Running out gets the token reset.
const RESERVE: u64 = 100;
const IDENTIFY_CHECK: Duration = Duration::from_secs(15);
const LONGEST_HOLD: Duration = Duration::from_mins(15);

/// For each shard, its last signs of life and when they were new. The latency changes with every acknowledgement.
#[derive(Default)]
struct Pulses(HashMap<ShardId, ((Option<Duration>, u64), Time)>);

impl Pulses {
    /// The latest moment at which every shard is known to have been connected.
    async fn connected_at(&mut self, events: &Events, shards: &ShardManager, count: u32, now: Time) -> Option<Time> {
        for (&id, runner) in shards.runners.lock().await.iter() {
            let signs = (runner.latency, events.echo(id).answers);
            let known = self.0.get(&id).map_or((None, 0), |&(signs, _)| signs);
            if runner.stage == ConnectionStage::Connected
                && (signs.0.is_some() && signs.0 != known.0 || signs.1 != known.1)
            {
                self.0.insert(id, (signs, now));
            }
        }
        self.0.values().map(|&(_, at)| at).min().filter(|_| self.0.len() >= count as usize)
    }
}

/// Drives the club's clocks. Returns only if Discord has closed the gateway for good.
pub async fn keep_time(events: &Events, shards: &ShardManager, count: u32, close_codes: &CloseCodes) -> Fatal {
    let (mut pulses, mut probed, mut looked) = (Pulses::default(), None::<Instant>, events.club.now());
    let mut proved = None;
    loop {
        // A sign found now came some time after the last look, which is all that it proves.
        let since = std::mem::replace(&mut looked, events.club.now());
        let connected_at = pulses.connected_at(events, shards, count, since).await;
        if std::mem::replace(&mut proved, connected_at) != connected_at {
            *lock(&events.stirred) = Instant::now();
        }
        // Acting a tick later lets a RESUMED that follows the sign refund the clocks first.
        sleep(TICK).await;
        if let Some(code) = close_codes.fatal() {
            return Fatal::Closed(code);
        }
        let wants_proof = tick(events, connected_at).await.unwrap_or_else(|error| {
            tracing::warn!(%error, "the clocks could not be checked");
            false
        });
        if wants_proof && probed.is_none_or(|at| at.elapsed() >= PROBE_INTERVAL) {
            probed = Some(Instant::now());
            probe(events, shards).await;
        }
    }
}

/// Heartbeats are some 40 seconds apart, too slow for a quick clock. Asking for the bot's own membership gets an answer now.
async fn probe(events: &Events, shards: &ShardManager) {
    for (&id, runner) in
        shards.runners.lock().await.iter().filter(|(_, runner)| runner.stage == ConnectionStage::Connected)
    {
        if let Some(server) = events.echo(id).server {
            runner.runner_tx.chunk_guild(server, None, false, ChunkGuildFilter::UserIds(vec![events.api.me]), None);
        }
    }
}

async fn tick(events: &Events, connected_at: Option<Time>) -> store::Result<bool> {
    let gaps = events.unrefunded.load(SeqCst);
    if gaps > 0 {
        events.club.reconnected().await?;
        events.unrefunded.fetch_sub(gaps, SeqCst);
    }
    match connected_at {
        Some(at) => events.club.tick(at).await,
        None => Ok(true),
    }
}

/// How long to wait before identifying, by Discord's own count, which also sees earlier processes.
pub fn wait_for_budget(limit: &SessionStartLimit, shards: u32) -> Option<Duration> {
    (limit.remaining < RESERVE + u64::from(shards)).then(|| Duration::from_millis(limit.reset_after))
}

/// serenity reconnects every five seconds for ever. It reads `gateway_url` to do so, so holding that lock stops it.
///
/// Returns if it has stopped trying, which it does when a handshake hangs: it sets no timeout on one.
pub async fn ration_identifies(events: &Events, gateway_url: &Mutex<String>, shards: u32, mut remaining: u64) {
    let (api, mut hold) = (&events.api, Duration::ZERO);
    *lock(&events.stirred) = Instant::now();
    loop {
        sleep(IDENTIFY_CHECK.min(api.connection.longest_silence)).await;
        api.pacer.wait(Urgency::Now).await;
        let Ok(gateway) = api.http.get_bot_gateway().await else { continue };
        let limit = gateway.session_start_limit;
        let spent = std::mem::replace(&mut remaining, limit.remaining).saturating_sub(limit.remaining);
        hold = next_hold(hold, spent);
        let pause = wait_for_budget(&limit, shards).filter(|_| spent > 0).unwrap_or(hold);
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
            *lock(&events.stirred) = Instant::now();
        } else if lock(&events.stirred).elapsed() > api.connection.longest_silence {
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
        let (mut elapsed, mut hold, mut spent) = (Duration::ZERO, Duration::ZERO, 0);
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
