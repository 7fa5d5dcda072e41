//! Knowing when the bot was really connected.
//!
//! A dead connection looks like a quiet one for up to 90 seconds, so only an answer from the gateway counts as proof:
//! a heartbeat's acknowledgement, or the answer to a probe.

use std::collections::HashMap;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::SeqCst};
use std::time::Duration;

use serenity::all::{self as dc, ChunkGuildFilter, ConnectionStage, Event, ShardId, ShardManager};
use tokio::time::Instant;

use crate::lock;
use crate::model::Time;

pub struct Liveness {
    shards: Mutex<HashMap<ShardId, Shard>>,
    /// Sessions begun or resumed since the clocks were last refunded.
    pub unrefunded_gaps: AtomicU64,
    /// When the gateway last answered, or a connection to it was last attempted.
    pub last_activity: Mutex<Instant>,
}

#[derive(Default)]
struct Shard {
    /// Any server that a probe can ask about.
    server: Option<dc::GuildId>,
    probe_answered: bool,
    /// serenity measures it anew at every acknowledgement.
    latency: Option<Duration>,
    connected_at: Option<Time>,
}

impl Default for Liveness {
    fn default() -> Self {
        Self {
            shards: Mutex::default(),
            unrefunded_gaps: AtomicU64::new(0),
            last_activity: Mutex::new(Instant::now()),
        }
    }
}

impl Liveness {
    pub fn observe(&self, id: ShardId, event: &Event) {
        let mut shards = lock(&self.shards);
        let shard = shards.entry(id).or_default();
        match event {
            Event::Ready(_) => _ = self.unrefunded_gaps.fetch_add(1, SeqCst),
            Event::Resumed(_) => {
                tracing::info!("connection resumed");
                self.unrefunded_gaps.fetch_add(1, SeqCst);
            }
            Event::GuildMembersChunk(_) => shard.probe_answered = true,
            Event::GuildCreate(created) => shard.server = Some(created.guild.id),
            Event::MessageCreate(created) => {
                shard.server = created.message.guild_id.or(shard.server)
            }
            _ => {}
        }
    }

    /// The latest moment at which all `count` shards are known to have been connected.
    /// The time of an answer is unknown, so a shard that has answered since the previous call, at `last_look`, counts
    /// as connected at `last_look`.
    pub async fn connected_at(
        &self,
        manager: &ShardManager,
        count: u32,
        last_look: Time,
    ) -> Option<Time> {
        let runners = manager.runners.lock().await;
        let mut shards = lock(&self.shards);
        for (&id, runner) in runners
            .iter()
            .filter(|(_, runner)| runner.stage == ConnectionStage::Connected)
        {
            let shard = shards.entry(id).or_default();
            let acknowledged = runner.latency.is_some() && runner.latency != shard.latency;
            if std::mem::take(&mut shard.probe_answered) || acknowledged {
                shard.latency = runner.latency;
                shard.connected_at = Some(last_look);
            }
        }
        (0..count)
            .map(|id| shards.get(&ShardId(id))?.connected_at)
            .min()?
    }

    /// The clock has jumped, so the times of earlier answers mean nothing.
    pub fn forget_proofs(&self) {
        lock(&self.shards)
            .values_mut()
            .for_each(|shard| shard.connected_at = None);
    }

    /// Heartbeats are some 40 seconds apart, too slow for a quick clock. Asking for the bot's own membership is answered now.
    pub async fn probe(&self, manager: &ShardManager, me: dc::UserId) {
        let runners = manager.runners.lock().await;
        for (id, runner) in runners
            .iter()
            .filter(|(_, runner)| runner.stage == ConnectionStage::Connected)
        {
            if let Some(server) = lock(&self.shards).get(id).and_then(|shard| shard.server) {
                runner.runner_tx.chunk_guild(
                    server,
                    None,
                    false,
                    ChunkGuildFilter::UserIds(vec![me]),
                    None,
                );
            }
        }
    }
}

/// As far as serenity knows, which is late to notice a dead connection.
pub async fn are_connected(manager: &ShardManager, count: u32) -> bool {
    let runners = manager.runners.lock().await;
    let connected = runners
        .values()
        .filter(|runner| runner.stage == ConnectionStage::Connected);
    connected.count() >= count as usize
}
