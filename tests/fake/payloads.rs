//! Discord's objects as JSON.

use std::time::{Duration, SystemTime};

use serde_json::{Value, json};

use super::{BOT, BOT_ROLE, Member, Message, State, permission};

pub const MESSAGE_CONTENT: u64 = 1 << 15;

pub fn timestamp(ms: i64) -> String {
    humantime::format_rfc3339_millis(SystemTime::UNIX_EPOCH + Duration::from_millis(ms as u64))
        .to_string()
}

pub fn user(member: Member) -> Value {
    let name = if member.bot {
        member.name.to_owned()
    } else {
        format!("user{}", member.id)
    };
    let display_name = (!member.bot).then(|| member.display_name.unwrap_or(member.name));
    json!({
        "id": member.id.to_string(), "username": name, "discriminator": "0", "global_name": display_name, "avatar": null, "bot": member.bot,
        "avatar_decoration_data": member.decorated.then(|| json!({ "asset": "a_fed43ab12698df65902ba06727e20c0e", "sku_id": null })),
    })
}

/// Without its user, as in messages and resolved options.
pub fn membership(member: Member) -> Value {
    json!({ "nick": member.name, "roles": [], "joined_at": timestamp(0), "deaf": false, "mute": false, "flags": 0 })
}

impl State {
    /// As the bot sees it: without the intent, others' text is blank unless it mentions the bot.
    pub(super) fn message_json(&self, message: &Message, may_read: bool) -> Value {
        let mut data = self.lone_message_json(message, may_read);
        if let Some(target) = message.body["message_reference"]["message_id"].as_str() {
            let target = self
                .channels
                .get(&message.channel)
                .and_then(|it| it.messages.get(&target.parse().ok()?));
            data["type"] = 19.into();
            data["referenced_message"] =
                json!(target.map(|target| self.lone_message_json(target, may_read)));
            data["mentions"]
                .as_array_mut()
                .unwrap()
                .extend(target.map(|target| user(target.author)));
        }
        data
    }

    fn lone_message_json(&self, message: &Message, may_read: bool) -> Value {
        let tags = || {
            message
                .content()
                .split("<@")
                .skip(1)
                .filter_map(|rest| Some(rest.split_once('>')?.0))
        };
        let mentions =
            tags().filter_map(|tag| self.users.get(&tag.trim_start_matches('!').parse().ok()?));
        let mentions: Vec<_> = mentions.copied().map(user).collect();
        let roles: Vec<_> = tags().filter_map(|tag| tag.strip_prefix('&')).collect();
        let is_direct = self
            .channels
            .get(&message.channel)
            .is_some_and(|channel| channel.recipient.is_some());
        let readable = may_read
            || is_direct
            || message.author.id == BOT
            || message.content().contains(&format!("<@{BOT}>"));
        let attachment = |(index, file): (usize, &super::state::File)| {
            let url = format!("https://cdn.invalid/{}", file.name);
            json!({ "id": (message.id + index as u64).to_string(), "filename": file.name, "description": file.alt, "size": file.bytes.len(), "url": url, "proxy_url": url })
        };
        json!({
            "id": message.id.to_string(), "channel_id": message.channel.to_string(), "author": user(message.author),
            "content": if readable { message.content() } else { "" },
            "timestamp": timestamp(Self::time_of(message.id)), "edited_timestamp": message.edited.map(timestamp),
            "tts": false, "mention_everyone": false, "mentions": mentions, "mention_roles": roles, "pinned": false,
            "type": if message.from_interaction { 20 } else { 0 }, "webhook_id": message.from_interaction.then(|| BOT.to_string()),
            "attachments": message.files.iter().enumerate().map(attachment).collect::<Vec<_>>(),
            "embeds": message.body["embeds"], "components": message.body["components"], "flags": message.body["flags"],
            "message_reference": message.body["message_reference"],
        })
    }

    pub(super) fn announce(&mut self, event: &str, message: &Message) {
        if self.channel(message.channel).shuts_out_the_bot() {
            return;
        }
        let mut data = self.message_json(message, self.gateway.intents & MESSAGE_CONTENT != 0);
        if self.channel(message.channel).recipient.is_none() {
            data["guild_id"] = self.channel(message.channel).server.to_string().into();
            data["member"] = membership(message.author);
        }
        self.gateway.dispatch(event, data);
    }

    pub(super) fn channel_json(&self, id: u64) -> Value {
        let channel = &self.channels[&id];
        if let Some(recipient) = channel.recipient {
            return json!({ "id": id.to_string(), "type": 1, "flags": 0, "recipients": [user(recipient)], "last_message_id": channel.last_message.map(|id| id.to_string()) });
        }
        let thread = json!({ "archived": channel.archived, "locked": channel.locked, "auto_archive_duration": 10080, "archive_timestamp": timestamp(0) });
        let kind = match channel.parent {
            Some(_) if channel.private => 12,
            Some(_) => 11,
            None if channel.voice => 2,
            None if channel.forum => 15,
            None => 0,
        };
        json!({
            "id": id.to_string(), "guild_id": channel.server.to_string(), "type": kind,
            "name": channel.name, "position": 0, "permission_overwrites": [], "nsfw": false,
            "parent_id": channel.parent.map(|id| id.to_string()), "last_message_id": channel.last_message.map(|id| id.to_string()),
            "owner_id": channel.parent.map(|_| BOT.to_string()), "thread_metadata": channel.parent.map(|_| thread),
        })
    }

    pub(super) fn application_json(&self) -> Value {
        let install = json!({ "scopes": self.install_scopes, "permissions": permission::INVITED.to_string() });
        let team = json!({
            "id": "1003", "name": "Club", "icon": null, "owner_user_id": Member::OWNER.id.to_string(),
            "members": [{ "user": user(Member::OWNER), "team_id": "1003", "membership_state": 2, "role": "admin" }],
        });
        // A team's application is owned by a user that only stands for the team.
        let owner = if self.has_team {
            Member::new(1_003, "team1003")
        } else {
            Member::OWNER
        };
        let mut application = json!({
            "owner": user(owner), "team": self.has_team.then_some(team),
            "id": BOT.to_string(), "name": "Kōnane", "flags": u64::from(self.content_flag) << 19, "interactions_endpoint_url": null,
            "bot_public": self.public, "bot_require_code_grant": self.code_grant,
            "install_params": install, "integration_types_config": { "0": { "oauth2_install_params": install } },
        });
        if let Some(url) = self.privacy_policy {
            application["privacy_policy_url"] = url.into();
        }
        application
    }

    /// GUILD_CREATE for each of `servers`. Archived threads are not listed.
    pub(super) fn server_jsons(&self, servers: &[u64]) -> Vec<Value> {
        let mut listed = std::collections::HashMap::<(u64, bool), Vec<Value>>::new();
        for (&id, channel) in self
            .channels
            .iter()
            .filter(|(_, channel)| !channel.archived && !channel.shuts_out_the_bot())
        {
            listed
                .entry((channel.server, channel.parent.is_some()))
                .or_default()
                .push(self.channel_json(id));
        }
        let role = json!({
            "id": BOT_ROLE.to_string(), "name": "Kōnane", "color": 0, "colors": { "primary_color": 0, "secondary_color": null, "tertiary_color": null },
            "hoist": false, "managed": true, "mentionable": false, "position": 1, "flags": 0,
            "permissions": permission::INVITED.to_string(), "tags": { "bot_id": BOT.to_string() },
        });
        let server = |&id: &u64| {
            json!({
                "id": id.to_string(), "name": "server", "owner_id": "1", "afk_timeout": 300, "verification_level": 0,
                "default_message_notifications": 1, "explicit_content_filter": 0, "roles": [role], "emojis": [], "features": [],
                "mfa_level": 0, "system_channel_flags": 0, "premium_tier": 0, "preferred_locale": "en-US", "nsfw_level": 0,
                "stickers": [], "premium_progress_bar_enabled": false, "joined_at": timestamp(0), "large": false, "unavailable": false,
                "member_count": 3, "voice_states": [], "members": [], "presences": [], "stage_instances": [], "guild_scheduled_events": [],
                "channels": listed.remove(&(id, false)).unwrap_or_default(), "threads": listed.remove(&(id, true)).unwrap_or_default(),
            })
        };
        servers.iter().map(server).collect()
    }
}
