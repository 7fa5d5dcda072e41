//! What people do in the fake Discord. A client only sends what the registered commands and posted controls allow.

use serde_json::{Value, json};

use super::payloads::{membership, user};
use super::state::Interaction;
use super::{BOT, Event, Member, Message, State, permission};

impl State {
    pub fn say(&mut self, channel: u64, author: Member, text: &str) -> u64 {
        let message = self.draft(channel, author, text);
        let id = message.id;
        self.add(message);
        id
    }

    pub fn reply(&mut self, author: Member, to: &Message, text: &str) -> u64 {
        let mut message = self.draft(to.channel, author, text);
        message.body["message_reference"] = json!({ "type": 0, "message_id": to.id.to_string(), "channel_id": to.channel.to_string() });
        let id = message.id;
        self.add(message);
        id
    }

    pub fn edit(&mut self, channel: u64, id: u64, text: &str) {
        let now = Self::time_of(self.next_id());
        let message = self.channel(channel).messages.get_mut(&id).unwrap();
        message.body["content"] = text.into();
        message.edited = Some(now);
        let message = message.clone();
        self.record(
            Some(channel),
            Event::Did(message.author, format!("types “{text}” over"), Some(id)),
        );
        self.announce("MESSAGE_UPDATE", &message);
    }

    pub fn delete(&mut self, channel: u64, id: u64) -> Option<Message> {
        self.picked.remove(&id);
        let server = self.channel(channel).server;
        let message = self.channel(channel).messages.remove(&id)?;
        let mut event = json!({ "id": id.to_string(), "channel_id": channel.to_string() });
        if self.channel(channel).recipient.is_none() {
            event["guild_id"] = server.to_string().into();
        }
        self.gateway.dispatch("MESSAGE_DELETE", event);
        Some(message)
    }

    /// Runs `name option:value …`. A member's value is their id, and must be among `known`.
    pub fn command(&mut self, channel: u64, member: Member, line: &str, known: &[Member]) -> u64 {
        let data = self.command_data(channel, line, known, false);
        self.record(
            Some(channel),
            Event::Did(member, format!("runs /{line}"), None),
        );
        self.interact(2, channel, member, data, None)
    }

    /// Types the last option of `line`.
    pub fn autocomplete(&mut self, channel: u64, member: Member, line: &str) -> u64 {
        let data = self.command_data(channel, line, &[], true);
        self.record(
            Some(channel),
            Event::Did(member, format!("starts typing /{line}"), None),
        );
        self.interact(4, channel, member, data, None)
    }

    fn command_data(&self, channel: u64, line: &str, known: &[Member], typing: bool) -> Value {
        let named = |list: &[Value], name: &str| {
            list.iter()
                .find(|item| item["name"] == name)
                .unwrap_or_else(|| panic!("{name} is not registered"))
                .clone()
        };
        let options_of = |item: &Value| item["options"].as_array().cloned().unwrap_or_default();
        let mut words = line.split(' ').peekable();
        let own = self
            .server_commands
            .get(&self.channels[&channel].server)
            .into_iter()
            .flatten();
        let command = named(
            &own.chain(&self.commands).cloned().collect::<Vec<_>>(),
            words.next().unwrap(),
        );
        let in_direct_messages = command["contexts"]
            .as_array()
            .is_some_and(|contexts| contexts.contains(&1.into()));
        assert!(
            in_direct_messages || self.channels[&channel].recipient.is_none(),
            "{line} is not offered in direct messages"
        );
        let subcommand = words
            .next_if(|word| !word.contains(':'))
            .map(|name| named(&options_of(&command), name));
        let definitions = options_of(subcommand.as_ref().unwrap_or(&command));

        let mut resolved = json!({ "users": {}, "members": {}, "channels": {} });
        let mut options = Vec::new();
        while let Some((name, first)) = words.next().and_then(|word| word.split_once(':')) {
            let text = std::iter::from_fn(|| words.next_if(|word| !word.contains(':')))
                .fold(first.to_owned(), |text, word| text + " " + word);
            let definition = named(&definitions, name);
            let focused = typing && words.peek().is_none();
            let value = match definition["type"].as_u64().unwrap() {
                _ if focused => json!(text),
                4 | 5 => serde_json::from_str(&text).unwrap(),
                6 => {
                    let member = *known
                        .iter()
                        .find(|member| member.id.to_string() == text)
                        .expect("an unknown member");
                    resolved["users"][&text] = user(member);
                    resolved["members"][&text] = membership(member);
                    json!(text)
                }
                8 => {
                    let permissions = self.roles[&text.parse().unwrap()].to_string();
                    resolved["roles"][&text] = json!({
                        "id": text, "name": "Champion", "color": 0, "colors": { "primary_color": 0, "secondary_color": null, "tertiary_color": null },
                        "hoist": false, "managed": false, "mentionable": false, "position": 1, "flags": 0, "permissions": permissions,
                    });
                    json!(text)
                }
                7 => {
                    resolved["channels"][&text] = self.channel_json(text.parse().unwrap());
                    json!(text)
                }
                _ => json!(text),
            };
            let choices = definition["choices"]
                .as_array()
                .filter(|choices| !choices.is_empty());
            assert!(
                choices.is_none_or(|choices| choices.iter().any(|choice| choice["value"] == value)),
                "{value} is no choice of {name}"
            );
            assert!(
                !focused || definition["autocomplete"] == true,
                "{name} has no autocomplete"
            );
            options.push(
                json!({ "name": name, "type": definition["type"], "value": value, "focused": focused.then_some(true) }),
            );
        }
        for required in definitions
            .iter()
            .filter(|definition| definition["required"] == true && !typing)
        {
            named(&options, required["name"].as_str().unwrap());
        }
        let options = subcommand.map_or(
            json!(options),
            |subcommand| json!([{ "name": subcommand["name"], "type": 1, "options": options }]),
        );
        let mut data = json!({ "id": command["id"], "name": command["name"], "type": 1, "options": options, "resolved": resolved });
        if let Some(server) = command.get("guild_id") {
            data["guild_id"] = server.clone();
        }
        data
    }

    /// Uses the button with this label, or else the button or menu entry that stands for this move.
    pub fn tap(&mut self, member: Member, message: &Message, label: &str) -> u64 {
        assert!(
            message.private_to.is_none_or(|reader| reader == member.id),
            "{} cannot see that message",
            member.name
        );
        let suffix = format!("|{label}");
        let offers = |control: &&Value| {
            control["type"] == 2
                && control["custom_id"]
                    .as_str()
                    .is_some_and(|id| id.ends_with(&suffix))
                || control["options"]
                    .as_array()
                    .into_iter()
                    .flatten()
                    .any(|option| option["value"] == label)
        };
        let control = message
            .controls()
            .find(|control| control["label"] == label)
            .or_else(|| message.controls().find(offers));
        let control = control.unwrap_or_else(|| {
            panic!(
                "no {label:?} among {:?} {:?} on:\n{}",
                message.buttons(),
                message.choices(),
                message.text()
            )
        });
        let choice = (control["type"] == 3).then_some(label);
        let deed = if choice.is_some() {
            format!("picks {label} on")
        } else {
            format!("taps [{}] on", control["label"].as_str().unwrap())
        };
        self.record(
            Some(message.channel),
            Event::Did(member, deed, Some(message.id)),
        );
        let id = control["custom_id"].as_str().unwrap();
        if let Some(choice) = choice
            && self.current(message).is_some()
        {
            let pick = (id.to_owned(), choice.to_owned());
            if self
                .picked
                .entry(message.id)
                .or_default()
                .insert(member.id, pick.clone())
                == Some(pick)
            {
                return self.unsent(member, message);
            }
        }
        self.press(member, message, id, choice)
    }

    /// The message as it is now, which is what Discord sends however stale the member's view of it.
    fn current(&self, message: &Message) -> Option<&Message> {
        self.channels
            .get(&message.channel)?
            .messages
            .get(&message.id)
    }

    /// A client sends nothing for the option that is already selected, so nothing will answer it.
    fn unsent(&mut self, member: Member, message: &Message) -> u64 {
        let held = self.gateway.held.replace(Vec::new());
        let id = self.press(member, message, "", None);
        self.gateway.held = held;
        self.interactions.get_mut(&id).unwrap().callback = Some(6);
        id
    }

    /// Sends any control id at all, as if from `message`.
    pub fn forge(
        &mut self,
        member: Member,
        message: &Message,
        id: &str,
        choice: Option<&str>,
    ) -> u64 {
        let deed = format!(
            "sends the control `{id}`{}",
            choice.map(|it| format!(" with {it}")).unwrap_or_default()
        );
        self.record(Some(message.channel), Event::Did(member, deed, None));
        self.press(member, message, id, choice)
    }

    fn press(&mut self, member: Member, message: &Message, id: &str, choice: Option<&str>) -> u64 {
        let data = match choice {
            Some(choice) => json!({ "custom_id": id, "component_type": 3, "values": [choice] }),
            None => json!({ "custom_id": id, "component_type": 2 }),
        };
        self.interact(3, message.channel, member, data, Some(message))
    }

    fn interact(
        &mut self,
        kind: u8,
        channel: u64,
        member: Member,
        data: Value,
        source: Option<&Message>,
    ) -> u64 {
        let id = self.next_id();
        let server = self.channel(channel).server;
        // Commands can be installed without the bot, which then has only what any reply may do.
        let permissions = match self.servers.contains_key(&server) {
            true => self.channel(channel).permissions,
            false => permission::EMBED | permission::ATTACH,
        };
        let mut who = membership(member);
        who["user"] = user(member);
        who["permissions"] = member.permissions.to_string().into();
        let mut event = json!({
            "id": id.to_string(), "application_id": BOT.to_string(), "type": kind, "data": data, "token": format!("secret{id}"), "version": 1,
            "guild_id": server.to_string(), "channel_id": channel.to_string(), "channel": self.channel_json(channel),
            "member": who, "app_permissions": permissions.to_string(), "locale": member.locale, "entitlements": [],
            "guild_locale": self.locales.get(&server).unwrap_or(&"en-US"),
            "authorizing_integration_owners": { "0": server.to_string() }, "context": 0, "attachment_size_limit": 10 << 20,
        });
        if self.channel(channel).recipient.is_some() {
            event.as_object_mut().unwrap().retain(|field, _| {
                !["guild_id", "guild_locale", "member"].contains(&field.as_str())
            });
            event["user"] = user(member);
            event["context"] = 1.into();

            event["authorizing_integration_owners"]["0"] = "0".into();
        }
        if let Some(message) = source {
            event["message"] = self.message_json(self.current(message).unwrap_or(message), true);
        }
        let created = self.now();
        let source = source.map(|message| message.id);
        let interaction = Interaction {
            kind,
            created,
            channel,
            user: member.id,
            source,
            callback: None,
            answer: None,
            thinking: false,
            choices: Value::Null,
        };
        self.interactions.insert(id, interaction);
        self.gateway.dispatch("INTERACTION_CREATE", event);
        id
    }

    /// Changes a channel or thread, and says so.
    pub fn update_channel(&mut self, id: u64, change: impl FnOnce(&mut super::Channel)) {
        change(self.channel(id));
        let event = if self.channel(id).parent.is_some() {
            "THREAD_UPDATE"
        } else {
            "CHANNEL_UPDATE"
        };
        let data = self.channel_json(id);
        self.gateway.dispatch(event, data);
    }

    /// Its threads go with it, unannounced.
    pub fn delete_channel(&mut self, id: u64) {
        let data = self.channel_json(id);
        let thread = self.channels.remove(&id).unwrap().parent.is_some();
        self.channels
            .retain(|_, channel| channel.parent != Some(id));
        self.gateway.dispatch(
            if thread {
                "THREAD_DELETE"
            } else {
                "CHANNEL_DELETE"
            },
            data,
        );
    }

    pub fn kick(&mut self, server: u64) {
        self.servers.remove(&server);
        self.gateway
            .dispatch("GUILD_DELETE", json!({ "id": server.to_string() }));
    }

    pub fn outage(&mut self, server: u64) {
        self.servers.insert(server, false);
        self.gateway.dispatch(
            "GUILD_DELETE",
            json!({ "id": server.to_string(), "unavailable": true }),
        );
    }

    /// Also how an outage ends.
    pub fn invite(&mut self, server: u64) {
        self.servers.insert(server, true);
        let data = self.server_jsons(&[server]).remove(0);
        self.gateway.dispatch("GUILD_CREATE", data);
    }
}
