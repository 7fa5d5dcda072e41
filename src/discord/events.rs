//! Gateway events. serenity gives each its own task, so they may be handled in any order, or twice.

use std::collections::{HashMap, HashSet, VecDeque};
use std::sync::{Arc, Mutex};

use async_trait::async_trait;
use serde_json::Value;
use serenity::all::{self as dc, Context, Event, RawEventHandler};

use super::incoming::Parts;
use super::json::{field, items};
use super::liveness::Liveness;
use super::{Api, Snowflake, incoming, interactions};
use crate::handlers::{App, chat};
use crate::lock;
use crate::model::{ChannelId, Home, Message, MessageId, ServerId};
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
        events.observe(context.shard_id, &event);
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
        Self {
            api,
            app,
            scheduler,
            liveness: Liveness::default(),
            recent: Mutex::default(),
        }
    }

    /// What later events depend on, noted before each goes its own way.
    fn observe(&self, shard: dc::ShardId, event: &Event) {
        self.liveness.observe(shard, event);
        if let Some((channel, message)) = posted(event)
            && self.app.store.is_in_play(channel)
        {
            self.app.outbox.sender.taps.note_message(channel, message);
        }
        let note_role = |role: &dc::Role| {
            if role.tags.bot_id == Some(self.api.me) {
                lock(&self.api.own_roles).insert(role.id);
            }
        };
        match event {
            Event::Ready(dc::ReadyEvent { ready, .. }) => {
                lock(&self.api.servers)
                    .extend(ready.guilds.iter().map(|guild| ServerId::ours(guild.id)));
                self.scheduler.session_began();
            }
            Event::GuildCreate(dc::GuildCreateEvent { guild, .. }) => {
                lock(&self.api.servers).insert(ServerId::ours(guild.id));
                guild.roles.values().for_each(note_role);
            }
            Event::GuildRoleCreate(created) => note_role(&created.role),
            Event::GuildDelete(gone) if !gone.guild.unavailable => {
                _ = lock(&self.api.servers).remove(&ServerId::ours(gone.guild.id))
            }
            Event::Unknown(unknown) if unknown.kind == "GUILD_CREATE" => {
                lock(&self.api.servers).extend(field(&unknown.value, "/id").map(ServerId::ours));
                let own = items(&unknown.value["roles"])
                    .filter(|role| field(role, "/tags/bot_id") == Some(self.api.me));
                lock(&self.api.own_roles)
                    .extend(own.filter_map(|role| field::<dc::RoleId>(role, "/id")));
            }
            _ => {}
        }
    }

    async fn handle(&self, event: Event) -> store::Result<()> {
        if let Some(json) =
            interaction(&event).filter(|json| field(json, "/id").is_some_and(|id| self.is_new(id)))
        {
            interactions::handle(&self.api, &self.app, &json).await;
        }
        if let Some((channel, message)) = message(&event, &self.api) {
            chat::receive(&self.app, channel, &message).await;
        }
        for change in changes(event, self.api.me) {
            self.scheduler.handle(change).await?;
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

/// An interaction's JSON, whether or not serenity could read it.
fn interaction(event: &Event) -> Option<Value> {
    match event {
        Event::InteractionCreate(dc::InteractionCreateEvent { interaction, .. }) => {
            let mut json = serde_json::to_value(interaction).ok()?;
            json["type"] = u8::from(interaction.kind()).into();
            Some(json)
        }
        Event::Unknown(unknown) if unknown.kind == "INTERACTION_CREATE" => {
            Some(unknown.value.clone())
        }
        _ => None,
    }
}

/// Anyone's new message that the whole channel sees.
fn posted(event: &Event) -> Option<(ChannelId, MessageId)> {
    let (channel, id, flags) = match event {
        Event::MessageCreate(dc::MessageCreateEvent { message, .. }) => {
            (message.channel_id, message.id, message.flags)
        }
        Event::Unknown(dc::UnknownEvent { kind, value, .. }) if kind == "MESSAGE_CREATE" => (
            field(value, "/channel_id")?,
            field(value, "/id")?,
            field(value, "/flags"),
        ),
        _ => return None,
    };
    let is_private = flags.is_some_and(|flags| flags.contains(dc::MessageFlags::EPHEMERAL));
    (!is_private).then(|| (ChannelId::ours(channel), MessageId::ours(id)))
}

/// A member's new or edited message.
fn message(event: &Event, api: &Api) -> Option<(ChannelId, Message)> {
    let (server, channel, message) = match event {
        Event::MessageCreate(dc::MessageCreateEvent { message, .. }) if !message.author.bot => {
            let dc::Message {
                id,
                author,
                content,
                mention_roles,
                member,
                ..
            } = message;
            let name = member.as_ref().map(|member| {
                member
                    .nick
                    .as_deref()
                    .unwrap_or_else(|| author.display_name())
                    .to_owned()
            });
            let parts = Parts {
                id: *id,
                edited: None,
                author: author.id,
                content,
                roles_mentioned: mention_roles,
            };
            (
                message.guild_id,
                message.channel_id,
                Message {
                    name,
                    display_name: Some(author.display_name().to_owned()),
                    quoted_controls: message
                        .message_reference
                        .is_some()
                        .then(|| control_ids(message.referenced_message.as_deref())),
                    ..incoming::message(api, parts)
                },
            )
        }
        Event::MessageUpdate(edit) => {
            let parts = Parts {
                id: edit.id,
                // An update without one only adds a link's preview.
                edited: Some(edit.edited_timestamp?),
                author: edit.author.as_ref().filter(|author| !author.bot)?.id,
                content: edit.content.as_ref()?,
                roles_mentioned: edit.mention_roles.as_deref().unwrap_or_default(),
            };
            (
                edit.guild_id,
                edit.channel_id,
                Message {
                    quoted_controls: matches!(edit.message_reference, Some(Some(_))).then(|| {
                        control_ids(edit.referenced_message.as_ref().and_then(Option::as_deref))
                    }),
                    ..incoming::message(api, parts)
                },
            )
        }
        Event::Unknown(dc::UnknownEvent { kind, value, .. })
            if matches!(&**kind, "MESSAGE_CREATE" | "MESSAGE_UPDATE")
                && value["author"]["bot"] != true =>
        {
            (
                field(value, "/guild_id"),
                field(value, "/channel_id")?,
                incoming::from_json(api, value)?,
            )
        }
        _ => return None,
    };
    let channel = ChannelId::ours(channel);
    let home = server
        .map(ServerId::ours)
        .map_or(Home::Direct(channel), Home::Server);
    Some((
        channel,
        Message {
            home: Some(home),
            mentions_bot: message.mentions_bot || home.is_direct(),
            ..message
        },
    ))
}

fn control_ids(message: Option<&dc::Message>) -> Vec<String> {
    let rows = message.and_then(|message| serde_json::to_value(&message.components).ok());
    incoming::control_ids(&rows.unwrap_or_default())
}

/// What the scheduler has to know of an event.
fn changes(event: Event, me: dc::UserId) -> Vec<Change> {
    let deleted = |channel, message| {
        Change::MessageDeleted(ChannelId::ours(channel), MessageId::ours(message))
    };
    let access_changed = |server| Change::AccessChanged(ServerId::ours(server));
    vec![match event {
        Event::Ready(dc::ReadyEvent { ready, .. }) => {
            // Direct messages all come to the first shard.
            let direct = ready
                .shard
                .is_none_or(|shard| shard.id.0 == 0)
                .then_some(Change::DirectMessagesAvailable);
            return direct.into_iter().chain([connected(&ready)]).collect();
        }
        Event::MessageDelete(gone) => deleted(gone.channel_id, gone.message_id),
        Event::MessageDeleteBulk(gone) => {
            return gone
                .ids
                .iter()
                .map(|&id| deleted(gone.channel_id, id))
                .collect();
        }
        Event::GuildCreate(created) if created.guild.unavailable => {
            Change::ServerUnavailable(ServerId::ours(created.guild.id))
        }
        Event::GuildCreate(dc::GuildCreateEvent { guild, .. }) => {
            let last_message = |channel: &dc::GuildChannel| {
                Some((
                    ChannelId::ours(channel.id),
                    MessageId::ours(channel.last_message_id?),
                ))
            };
            let last_messages = guild
                .channels
                .values()
                .chain(&guild.threads)
                .filter_map(last_message)
                .collect();
            Change::ServerAvailable(ServerId::ours(guild.id), last_messages)
        }
        Event::GuildDelete(gone) if gone.guild.unavailable => {
            Change::ServerUnavailable(ServerId::ours(gone.guild.id))
        }
        Event::GuildDelete(gone) => Change::RemovedFromServer(ServerId::ours(gone.guild.id)),
        Event::ChannelDelete(gone) => Change::ChannelDeleted(
            ServerId::ours(gone.channel.guild_id),
            ChannelId::ours(gone.channel.id),
        ),
        Event::ThreadDelete(gone) => Change::ChannelDeleted(
            ServerId::ours(gone.thread.guild_id),
            ChannelId::ours(gone.thread.id),
        ),
        Event::ThreadUpdate(update)
            if update
                .thread
                .thread_metadata
                .is_some_and(|thread| thread.locked) =>
        {
            Change::ChannelLocked(ChannelId::ours(update.thread.id))
        }
        Event::ThreadUpdate(update) => access_changed(update.thread.guild_id),
        // Also sent when the bot is added to a private thread.
        Event::ThreadCreate(created) if created.thread.kind == dc::ChannelType::PrivateThread => {
            access_changed(created.thread.guild_id)
        }
        Event::ChannelUpdate(update) => access_changed(update.channel.guild_id),
        Event::GuildRoleUpdate(update) => access_changed(update.role.guild_id),
        Event::GuildMemberUpdate(update) if update.user.id == me => access_changed(update.guild_id),
        Event::Unknown(unknown) => {
            return unreadable(&unknown.kind, &unknown.value)
                .into_iter()
                .collect();
        }
        _ => return Vec::new(),
    }]
}

fn connected(ready: &dc::Ready) -> Change {
    tracing::info!(
        name = ready.user.name,
        servers = ready.guilds.len(),
        "connected"
    );
    let listed: HashSet<_> = ready
        .guilds
        .iter()
        .map(|guild| ServerId::ours(guild.id))
        .collect();
    let (shard, shards) = ready
        .shard
        .map_or((0, 1), |shard| (shard.id.0, shard.total.max(1)));
    let on_this_shard = move |server: ServerId| {
        (server.0.cast_unsigned() >> 22) % u64::from(shards) == u64::from(shard)
    };
    Change::Connected {
        is_absent: Box::new(move |server| on_this_shard(server) && !listed.contains(&server)),
    }
}

/// An event that serenity could not read, such as a server in an outage, which has only an id.
fn unreadable(kind: &str, json: &Value) -> Option<Change> {
    if kind == "READY" {
        tracing::warn!(kind, "Discord sent an event that could not be read");
    }
    if kind != "GUILD_CREATE" {
        return None;
    }
    let server = ServerId::ours(field(json, "/id")?);
    Some(match json["unavailable"] == true {
        true => Change::ServerUnavailable(server),
        false => Change::ServerAvailable(server, HashMap::new()),
    })
}
