//! Gateway events. serenity gives each its own task, so they may be handled in any order, or twice.

use std::collections::{HashMap, HashSet, VecDeque};
use std::sync::atomic::{AtomicU64, Ordering::SeqCst};
use std::sync::{Arc, Mutex};
use std::time::Instant;

use async_trait::async_trait;
use serenity::all::{self as dc, Context, Event, RawEventHandler, ShardId};

use super::{Api, Snowflake, commands, heard, interactions};
use crate::club::{Club, Message};
use crate::lock;
use crate::store::{self, ChannelId, MessageId, ServerId};

/// How many interactions are remembered, to tell a repeat. They expire within seconds.
const REMEMBERED: usize = 1_024;

pub struct Events {
    pub api: Arc<Api>,
    pub club: Arc<Club>,
    /// Sessions begun or resumed since the watchdog last refunded the clocks.
    pub unrefunded: AtomicU64,
    pub handled: AtomicU64,
    /// When the gateway last showed life, or an attempt to connect to it.
    pub stirred: Mutex<Instant>,
    recent: Mutex<VecDeque<dc::InteractionId>>,
    echoes: Mutex<HashMap<ShardId, Echo>>,
}

/// What the watchdog needs to probe a shard.
#[derive(Clone, Copy, Default)]
pub struct Echo {
    /// Any server of the shard that can be asked about.
    pub server: Option<dc::GuildId>,
    pub answers: u64,
}

pub struct Handler(pub Arc<Events>);

#[async_trait]
impl RawEventHandler for Handler {
    async fn raw_event(&self, context: Context, event: Event) {
        let events = Arc::clone(&self.0);
        events.note_life(context.shard_id, &event);
        self.0.club.spawn(async move {
            if let Err(error) = Box::pin(events.handle(event)).await {
                tracing::error!(%error, "an event could not be handled");
            }
            events.handled.fetch_add(1, SeqCst);
        });
    }
}

impl Events {
    pub fn new(api: Arc<Api>, club: Arc<Club>) -> Self {
        Self {
            api,
            club,
            unrefunded: AtomicU64::new(0),
            handled: AtomicU64::new(0),
            stirred: Mutex::new(Instant::now()),
            recent: Mutex::default(),
            echoes: Mutex::default(),
        }
    }

    pub fn echo(&self, shard: ShardId) -> Echo {
        lock(&self.echoes).get(&shard).copied().unwrap_or_default()
    }

    fn note_life(&self, shard: ShardId, event: &Event) {
        let mut echoes = lock(&self.echoes);
        let echo = echoes.entry(shard).or_default();
        match event {
            Event::Ready(_) | Event::Resumed(_) => _ = self.unrefunded.fetch_add(1, SeqCst),
            Event::GuildMembersChunk(_) => echo.answers += 1,
            Event::GuildCreate(created) => echo.server = Some(created.guild.id),
            Event::MessageCreate(created) => echo.server = created.message.guild_id.or(echo.server),
            _ => {}
        }
    }

    async fn handle(&self, event: Event) -> store::Result<()> {
        let (club, me) = (&self.club, self.api.me);
        match event {
            Event::MessageCreate(dc::MessageCreateEvent { message, .. }) if !message.author.bot => {
                let nickname = message.member.as_ref().map(|member| member.nick.as_deref());
                let name = nickname.map(|nickname| commands::person(&message.author, nickname, me).name);
                let heard = heard::message(message.id, None, message.author.id, &message.content, me);
                club.hear(ChannelId::ours(message.channel_id), &Message { name, ..heard }).await;
            }
            Event::MessageUpdate(edit) => {
                if let (Some(author), Some(content)) = (edit.author.filter(|author| !author.bot), edit.content) {
                    let heard = heard::message(edit.id, edit.edited_timestamp, author.id, &content, me);
                    club.hear(ChannelId::ours(edit.channel_id), &heard).await;
                }
            }
            Event::InteractionCreate(dc::InteractionCreateEvent { interaction, .. })
                if self.is_new(interaction.id()) =>
            {
                interactions::handle(&self.api, club, interaction).await;
            }
            Event::MessageDelete(gone) => {
                club.message_gone(ChannelId::ours(gone.channel_id), MessageId::ours(gone.message_id)).await?
            }
            Event::MessageDeleteBulk(gone) => {
                for message in gone.ids {
                    club.message_gone(ChannelId::ours(gone.channel_id), MessageId::ours(message)).await?;
                }
            }
            Event::Ready(dc::ReadyEvent { ready, .. }) => self.ready(&ready).await?,
            Event::Resumed(_) => tracing::info!("connection resumed"),
            Event::GuildCreate(dc::GuildCreateEvent { guild, .. }) if guild.unavailable => {
                club.server_away(ServerId::ours(guild.id))
            }
            Event::GuildCreate(dc::GuildCreateEvent { guild, .. }) => {
                let last_message = |channel: &dc::GuildChannel| {
                    Some((ChannelId::ours(channel.id), MessageId::ours(channel.last_message_id?)))
                };
                let last_messages = guild.channels.values().chain(&guild.threads).filter_map(last_message).collect();
                club.server_seen(ServerId::ours(guild.id), &last_messages).await;
            }
            Event::GuildDelete(gone) if gone.guild.unavailable => club.server_away(ServerId::ours(gone.guild.id)),
            Event::GuildDelete(gone) => club.server_left(ServerId::ours(gone.guild.id)).await?,
            Event::ChannelDelete(gone) => club.channel_gone(ChannelId::ours(gone.channel.id)).await?,
            Event::ThreadDelete(gone) => club.channel_gone(ChannelId::ours(gone.thread.id)).await?,
            Event::ThreadUpdate(update) if update.thread.thread_metadata.is_some_and(|thread| thread.locked) => {
                club.channel_locked(ChannelId::ours(update.thread.id)).await?;
            }
            Event::ThreadUpdate(update) => club.access_changed(ServerId::ours(update.thread.guild_id)).await?,
            Event::ChannelUpdate(update) => club.access_changed(ServerId::ours(update.channel.guild_id)).await?,
            Event::GuildRoleUpdate(update) => club.access_changed(ServerId::ours(update.role.guild_id)).await?,
            Event::GuildMemberUpdate(update) if update.user.id == me => {
                club.access_changed(ServerId::ours(update.guild_id)).await?
            }
            Event::Unknown(unknown) => self.salvage(&unknown.kind, &unknown.value).await,
            _ => {}
        }
        Ok(())
    }

    /// An event that serenity could not read, such as a server in an outage, which has only an id.
    async fn salvage(&self, kind: &str, json: &serde_json::Value) {
        match (kind, heard::field(json, "/id").map(ServerId::ours)) {
            ("GUILD_CREATE", Some(server)) if json["unavailable"] == true => self.club.server_away(server),
            ("GUILD_CREATE", Some(server)) => self.club.server_seen(server, &HashMap::new()).await,
            ("MESSAGE_CREATE" | "MESSAGE_UPDATE", _) => {
                if let Some((channel, message)) =
                    heard::field(json, "/channel_id").zip(heard::from_json(json, self.api.me))
                {
                    self.club.hear(ChannelId::ours(channel), &message).await;
                }
            }
            ("READY" | "INTERACTION_CREATE", _) => tracing::warn!(kind, "Discord sent an event that could not be read"),
            _ => {}
        }
    }

    async fn ready(&self, ready: &dc::Ready) -> store::Result<()> {
        tracing::info!(name = ready.user.name, servers = ready.guilds.len(), "connected");
        let listed: HashSet<_> = ready.guilds.iter().map(|guild| ServerId::ours(guild.id)).collect();
        let (shard, shards) = ready.shard.map_or((0, 1), |shard| (shard.id.0, shard.total.max(1)));
        let on_this_shard = |server: ServerId| (server.0.cast_unsigned() >> 22) % u64::from(shards) == u64::from(shard);
        self.club.roll_call(|server| on_this_shard(server) && !listed.contains(&server)).await
    }

    fn is_new(&self, id: dc::InteractionId) -> bool {
        let mut recent = lock(&self.recent);
        let new = !recent.contains(&id);
        recent.truncate(REMEMBERED);
        recent.push_front(id);
        new
    }
}
