//! Gateway events. serenity gives each its own task, so they may be handled in any order, or twice.

use std::collections::{HashMap, HashSet, VecDeque};
use std::sync::{Arc, Mutex};

use async_trait::async_trait;
use serenity::all::{self as dc, Context, Event, RawEventHandler};

use super::liveness::Liveness;
use super::{Api, Snowflake, commands, incoming, interactions};
use crate::handlers::{App, typed_move};
use crate::lock;
use crate::model::{ChannelId, Message, MessageId, ServerId};
use crate::scheduler::{Change, Scheduler};
use crate::store;

/// How many interactions are remembered, to tell a repeat. They expire within seconds.
const REMEMBERED: usize = 1_024;

pub struct Events {
    pub api: Arc<Api>,
    pub app: Arc<App>,
    pub scheduler: Arc<Scheduler>,
    pub liveness: Liveness,
    recent: Mutex<VecDeque<dc::InteractionId>>,
}

pub struct Handler(pub Arc<Events>);

#[async_trait]
impl RawEventHandler for Handler {
    async fn raw_event(&self, context: Context, event: Event) {
        let events = Arc::clone(&self.0);
        events.liveness.observe(context.shard_id, &event);
        self.0.app.tasks.spawn(async move {
            if let Err(error) = Box::pin(events.handle(event)).await {
                tracing::error!(%error, "an event could not be handled");
            }
        });
    }
}

impl Events {
    pub fn new(api: Arc<Api>, app: Arc<App>) -> Self {
        let scheduler = Scheduler::start(Arc::clone(&app));
        Self { api, app, scheduler, liveness: Liveness::default(), recent: Mutex::default() }
    }

    async fn handle(&self, event: Event) -> store::Result<()> {
        match event {
            Event::InteractionCreate(dc::InteractionCreateEvent { interaction, .. }) => {
                if self.is_new(interaction.id()) {
                    interactions::handle(&self.api, &self.app, interaction).await;
                }
            }
            event => {
                if let Some((channel, message)) = message(&event, self.api.me) {
                    typed_move::receive(&self.app, channel, &message).await;
                }
                for change in changes(event, self.api.me) {
                    self.scheduler.handle(change).await?;
                }
            }
        }
        Ok(())
    }

    fn is_new(&self, id: dc::InteractionId) -> bool {
        let mut recent = lock(&self.recent);
        let new = !recent.contains(&id);
        recent.truncate(REMEMBERED);
        recent.push_front(id);
        new
    }
}

/// A member's new or edited message.
fn message(event: &Event, me: dc::UserId) -> Option<(ChannelId, Message)> {
    let (channel, message) = match event {
        Event::MessageCreate(dc::MessageCreateEvent { message, .. }) if !message.author.bot => {
            let name = message
                .member
                .as_ref()
                .map(|member| commands::person(&message.author, member.nick.as_deref(), me).name);
            let read = incoming::message(message.id, None, message.author.id, &message.content, me);
            (message.channel_id, Message { name, ..read })
        }
        Event::MessageUpdate(edit) => {
            let author = edit.author.as_ref().filter(|author| !author.bot)?;
            (edit.channel_id, incoming::message(edit.id, edit.edited_timestamp, author.id, edit.content.as_ref()?, me))
        }
        // serenity could not read it.
        Event::Unknown(unknown) if matches!(&*unknown.kind, "MESSAGE_CREATE" | "MESSAGE_UPDATE") => {
            incoming::field(&unknown.value, "/channel_id").zip(incoming::from_json(&unknown.value, me))?
        }
        _ => return None,
    };
    Some((ChannelId::ours(channel), message))
}

/// What the scheduler has to know of an event.
fn changes(event: Event, me: dc::UserId) -> Vec<Change> {
    let deleted = |channel, message| Change::MessageDeleted(ChannelId::ours(channel), MessageId::ours(message));
    let access_changed = |server| Change::AccessChanged(ServerId::ours(server));
    vec![match event {
        Event::Ready(dc::ReadyEvent { ready, .. }) => connected(&ready),
        Event::MessageDelete(gone) => deleted(gone.channel_id, gone.message_id),
        Event::MessageDeleteBulk(gone) => return gone.ids.iter().map(|&id| deleted(gone.channel_id, id)).collect(),
        Event::GuildCreate(created) if created.guild.unavailable => {
            Change::ServerUnavailable(ServerId::ours(created.guild.id))
        }
        Event::GuildCreate(dc::GuildCreateEvent { guild, .. }) => {
            let last_message = |channel: &dc::GuildChannel| {
                Some((ChannelId::ours(channel.id), MessageId::ours(channel.last_message_id?)))
            };
            let last_messages = guild.channels.values().chain(&guild.threads).filter_map(last_message).collect();
            Change::ServerAvailable(ServerId::ours(guild.id), last_messages)
        }
        Event::GuildDelete(gone) if gone.guild.unavailable => Change::ServerUnavailable(ServerId::ours(gone.guild.id)),
        Event::GuildDelete(gone) => Change::RemovedFromServer(ServerId::ours(gone.guild.id)),
        Event::ChannelDelete(gone) => Change::ChannelDeleted(ChannelId::ours(gone.channel.id)),
        Event::ThreadDelete(gone) => Change::ChannelDeleted(ChannelId::ours(gone.thread.id)),
        Event::ThreadUpdate(update) if update.thread.thread_metadata.is_some_and(|thread| thread.locked) => {
            Change::ChannelLocked(ChannelId::ours(update.thread.id))
        }
        Event::ThreadUpdate(update) => access_changed(update.thread.guild_id),
        Event::ChannelUpdate(update) => access_changed(update.channel.guild_id),
        Event::GuildRoleUpdate(update) => access_changed(update.role.guild_id),
        Event::GuildMemberUpdate(update) if update.user.id == me => access_changed(update.guild_id),
        Event::Unknown(unknown) => return unreadable(&unknown.kind, &unknown.value).into_iter().collect(),
        _ => return Vec::new(),
    }]
}

fn connected(ready: &dc::Ready) -> Change {
    tracing::info!(name = ready.user.name, servers = ready.guilds.len(), "connected");
    let listed: HashSet<_> = ready.guilds.iter().map(|guild| ServerId::ours(guild.id)).collect();
    let (shard, shards) = ready.shard.map_or((0, 1), |shard| (shard.id.0, shard.total.max(1)));
    let on_this_shard =
        move |server: ServerId| (server.0.cast_unsigned() >> 22) % u64::from(shards) == u64::from(shard);
    Change::Connected { is_absent: Box::new(move |server| on_this_shard(server) && !listed.contains(&server)) }
}

/// An event that serenity could not read, such as a server in an outage, which has only an id.
fn unreadable(kind: &str, json: &serde_json::Value) -> Option<Change> {
    if matches!(kind, "READY" | "INTERACTION_CREATE") {
        tracing::warn!(kind, "Discord sent an event that could not be read");
    }
    let server = incoming::field(json, "/id").map(ServerId::ours).filter(|_| kind == "GUILD_CREATE")?;
    Some(match json["unavailable"] == true {
        true => Change::ServerUnavailable(server),
        false => Change::ServerAvailable(server, HashMap::new()),
    })
}
