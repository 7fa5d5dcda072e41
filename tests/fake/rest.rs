//! The REST API.

use std::time::{Duration, Instant};

use axum::Json;
use axum::body::Bytes;
use axum::extract::{FromRequest, Multipart, Request, State as Shared};
use axum::http::StatusCode;
use axum::response::{Html, IntoResponse, Response};
use serde_json::{Value, json};

use super::payloads::user;
use super::permission::{
    ATTACH, CONNECT, CREATE_THREADS, EMBED, HISTORY, MANAGE_ROLES, SEND, SEND_IN_THREADS, VIEW,
};
use super::state::File;
use super::{BOT, Channel, Event, Fake, Member, Message, State, TOKEN, Trouble, limits, schema};

const EPHEMERAL: u64 = 1 << 6;
const SILENT: u64 = 1 << 12;
const NONCE_LIFE: i64 = 180_000;
const POSTS_IN_A_WINDOW: u32 = 5;
const PUBLIC_THREAD: u64 = 11;
const ENTRY_POINT: u64 = 4;

struct Call {
    body: Value,
    /// Part names, file names and contents.
    uploads: Vec<(String, String, Bytes)>,
    query: String,
}

enum Refusal {
    /// A status and Discord's code, for what may happen to any bot.
    Ordinary(u16, u32),
    /// The same, for what only a faulty bot provokes.
    Violation(u16, u32, String),
}

use Refusal::{Ordinary, Violation};

impl From<String> for Refusal {
    fn from(rule: String) -> Self {
        Violation(400, 50_035, rule)
    }
}

type Outcome = Result<Value, Refusal>;

pub async fn serve(Shared(fake): Shared<Fake>, request: Request) -> Response {
    let method = request.method().to_string();
    let uri = request.uri().clone();
    let authentic = request
        .headers()
        .get("authorization")
        .is_some_and(|token| *token == format!("Bot {TOKEN}"));
    let Some(call) = read(request).await else {
        return StatusCode::BAD_REQUEST.into_response();
    };
    let path = uri.path().strip_prefix("/api/v10/").unwrap_or_default();
    let line = format!("{method} /{path}");
    let segments = path.split('/').collect::<Vec<_>>();
    // An interaction's own token is all that its routes need.
    let authentic = authentic || matches!(segments[0], "interactions" | "webhooks");
    let described = schema::check(&method, &segments, &call.body);

    let trouble = fake.state().trouble_for(&line, &call);
    if trouble == Some(Trouble::Hang) {
        return std::future::pending().await;
    }
    let (response, lag) = {
        let mut state = fake.state();
        let outcome = match trouble {
            Some(Trouble::Status(status)) => Err(Ordinary(status, 0)),
            Some(Trouble::Code(status, code) | Trouble::Upload(status, code)) => {
                Err(Ordinary(status, code))
            }
            Some(Trouble::Html(status)) => Err(Ordinary(status, 0)),
            Some(Trouble::RetryAfter(_)) => Err(Ordinary(429, 0)),
            _ if !authentic => Err(Ordinary(401, 0)),
            _ => described
                .map_err(Refusal::from)
                .and_then(|()| state.within_rate(&line))
                .and_then(|()| state.within_window(&line))
                .and_then(|()| state.route(&method, &segments, &call)),
        };
        let outcome = if trouble == Some(Trouble::LostReply) {
            outcome.and(Err(Ordinary(502, 0)))
        } else {
            outcome
        };
        let mut response = respond(&mut state, &line, outcome);
        state.describe_window(&line, &mut response);
        match trouble {
            Some(Trouble::Html(_)) => {
                response = (
                    response.status(),
                    Html("<!DOCTYPE html><title>Access denied</title>"),
                )
                    .into_response();
            }
            Some(Trouble::RetryAfter(seconds)) => {
                response.headers_mut().insert("retry-after", seconds.into());
                state.embargoes.insert(
                    line.clone(),
                    tokio::time::Instant::now() + Duration::from_secs(seconds),
                );
            }
            _ => {}
        }
        state
            .requests
            .push((Instant::now(), line, response.status().as_u16()));
        (response, state.lag)
    };
    if !lag.is_zero() {
        tokio::time::sleep(lag.mul_f32(fastrand::f32())).await;
    }
    response
}

/// `None` if the sender died halfway.
async fn read(request: Request) -> Option<Call> {
    let mut call = Call {
        body: Value::Null,
        uploads: Vec::new(),
        query: request.uri().query().unwrap_or_default().to_owned(),
    };
    if request
        .headers()
        .get("content-type")
        .is_some_and(|kind| kind.as_bytes().starts_with(b"multipart/"))
    {
        let mut parts = Multipart::from_request(request, &()).await.ok()?;
        while let Some(part) = parts.next_field().await.ok()? {
            match (part.name()?.to_owned(), part.file_name().map(str::to_owned)) {
                (name, Some(file)) => call.uploads.push((name, file, part.bytes().await.ok()?)),
                (_, None) => call.body = serde_json::from_slice(&part.bytes().await.ok()?).ok()?,
            }
        }
    } else {
        call.body = serde_json::from_slice(&Bytes::from_request(request, &()).await.ok()?)
            .unwrap_or_default();
    }
    Some(call)
}

fn respond(state: &mut State, line: &str, outcome: Outcome) -> Response {
    let (status, code) = match outcome {
        Ok(Value::Null) => return StatusCode::NO_CONTENT.into_response(),
        Ok(answer) => return Json(answer).into_response(),
        Err(Ordinary(status, code)) => (status, code),
        Err(Violation(status, code, rule)) => {
            state.violations.push(format!("{line}: {rule}"));
            (status, code)
        }
    };
    let mut body = json!({ "code": code, "message": format!("refusal {code}") });
    if code == 50_035 {
        let fault = json!({ "code": "BASE_TYPE_INVALID", "message": "This field is invalid" });
        body["message"] = "Invalid Form Body".into();
        body["errors"] = json!({ "attachments": { "0": { "_errors": [fault] } } });
    }
    let mut response = (StatusCode::from_u16(status).unwrap(), Json(body)).into_response();
    if status == 429 {
        response.headers_mut().insert("retry-after", 1.into());
    }
    response
}

fn id(text: &str) -> Result<u64, Refusal> {
    Ok(text.parse().map_err(|_| format!("{text} is no id"))?)
}

impl State {
    fn trouble_for(&mut self, line: &str, call: &Call) -> Option<Trouble> {
        let applies = |trouble| !matches!(trouble, Trouble::Upload(..)) || !call.uploads.is_empty();
        let mut faults = self.faults.iter_mut();
        let fault = faults.find(|fault| {
            fault.times > 0 && line.contains(&fault.pattern) && applies(fault.trouble)
        })?;
        fault.times -= 1;
        Some(fault.trouble)
    }

    /// The global limit is published, so breaking it is a fault. A channel's is not, so meeting it is not.
    fn within_rate(&self, line: &str) -> Result<(), Refusal> {
        if self
            .embargoes
            .get(line)
            .is_some_and(|&until| tokio::time::Instant::now() < until)
        {
            return Err(Violation(
                429,
                0,
                "sooner than Retry-After allowed".to_owned(),
            ));
        }
        let limited = |line: &str| !line.contains("/interactions/") && !line.contains("/webhooks/");
        if !self.rate_limits || !limited(line) {
            return Ok(());
        }
        let recent = || {
            self.requests
                .iter()
                .rev()
                .take_while(|(at, ..)| at.elapsed() < Duration::from_secs(1))
        };
        if recent().filter(|(_, other, _)| limited(other)).count() >= 50 {
            return Err(Violation(
                429,
                0,
                "more than 50 requests in a second".to_owned(),
            ));
        }
        if recent()
            .filter(|(_, other, status)| other == line && *status == 200)
            .count()
            >= 5
        {
            Err(Ordinary(429, 0))
        } else {
            Ok(())
        }
    }

    fn within_window(&mut self, line: &str) -> Result<(), Refusal> {
        if !line.starts_with("POST /channels/") {
            return Ok(());
        }
        let Some(length) = self.post_window else {
            return Ok(());
        };
        let now = Instant::now();
        let window = self.windows.entry(line.to_owned()).or_insert((now, 0));
        if window.0 <= now {
            *window = (now + length, 0);
        }
        window.1 += 1;
        if window.1 > POSTS_IN_A_WINDOW {
            Err(Ordinary(429, 0))
        } else {
            Ok(())
        }
    }

    fn describe_window(&self, line: &str, response: &mut Response) {
        let Some(&(end, posts)) = self.windows.get(line) else {
            return;
        };
        let left = end.saturating_duration_since(Instant::now()) + Duration::from_millis(1);
        let headers = response.headers_mut();
        headers.insert("x-ratelimit-limit", POSTS_IN_A_WINDOW.into());
        headers.insert(
            "x-ratelimit-remaining",
            POSTS_IN_A_WINDOW.saturating_sub(posts).into(),
        );
        headers.insert(
            "x-ratelimit-reset-after",
            format!("{:.3}", left.as_secs_f64()).parse().unwrap(),
        );
    }

    fn route(&mut self, method: &str, path: &[&str], call: &Call) -> Outcome {
        match (method, path) {
            ("GET", ["users", "@me"]) => Ok(user(Member::THE_BOT)),
            ("GET", ["users", "@me", "guilds"]) => {
                let after = call
                    .query
                    .split('&')
                    .find_map(|pair| pair.strip_prefix("after="))
                    .map_or(Ok(0), id)?;
                let page = self
                    .servers
                    .keys()
                    .filter(|&&server| server > after)
                    .take(200);
                Ok(page
                    .map(|server| json!({ "id": server.to_string(), "name": "server" }))
                    .collect())
            }
            ("GET", ["oauth2", "applications", "@me"] | ["applications", "@me"]) => {
                Ok(self.application_json())
            }
            ("POST", ["users", "@me", "channels"]) => {
                let recipient = id(call.body["recipient_id"].as_str().unwrap_or_default())?;
                let recipient = *self.users.get(&recipient).ok_or(Ordinary(400, 50_033))?;
                let channel = self.open_direct_message(recipient);
                Ok(self.channel_json(channel))
            }
            ("GET", ["gateway"]) => Ok(json!({ "url": self.gateway_url })),
            ("GET", ["gateway", "bot"]) => {
                let limit = json!({ "total": 1_000, "remaining": 1_000 - self.gateway.identifies, "reset_after": 3_600_000, "max_concurrency": 1 });
                Ok(json!({ "url": self.gateway_url, "shards": 1, "session_start_limit": limit }))
            }
            ("GET", ["applications", _, "commands"]) => Ok(json!(self.commands_of(None)?)),
            ("GET", ["applications", _, "guilds", server, "commands"]) => {
                Ok(json!(self.commands_of(Some(id(server)?))?))
            }
            ("PUT", ["applications", _, "commands"]) => self.register(None, &call.body),
            ("PUT", ["applications", _, "guilds", server, "commands"]) => {
                self.register(Some(id(server)?), &call.body)
            }
            ("GET", ["channels", channel]) => self
                .reach(id(channel)?)
                .and(Ok(id(channel)?))
                .map(|id| self.channel_json(id)),
            ("POST", ["channels", channel, "messages"]) => self.post(id(channel)?, call),
            ("GET", ["channels", channel, "messages"]) => self.history(id(channel)?, &call.query),
            ("PATCH", ["channels", channel, "messages", message]) => {
                self.amend(id(channel)?, id(message)?, call)
            }
            ("DELETE", ["channels", channel, "messages", message]) => {
                self.remove(id(channel)?, id(message)?)
            }
            ("POST", ["channels", channel, "messages", message, "threads"]) => {
                self.open_thread(id(channel)?, Some(id(message)?), &call.body)
            }
            ("POST", ["channels", channel, "threads"]) => {
                self.open_thread(id(channel)?, None, &call.body)
            }
            ("PATCH", ["channels", thread]) => self.archive(id(thread)?, &call.body),
            ("GET", ["guilds", server, "threads", "active"]) => {
                let server = id(server)?;
                let active = self.channels.iter().filter(|(_, channel)| {
                    channel.server == server && channel.parent.is_some() && !channel.archived
                });
                let threads: Vec<_> = active.map(|(&id, _)| self.channel_json(id)).collect();
                Ok(json!({ "threads": threads, "members": [] }))
            }
            ("PUT" | "DELETE", ["guilds", server, "members", user, "roles", role]) => {
                self.set_role(id(server)?, id(user)?, id(role)?, method == "PUT")
            }
            ("POST", ["interactions", interaction, token, "callback"])
                if *token == format!("secret{interaction}") =>
            {
                self.callback(id(interaction)?, call)
            }
            ("PATCH", ["webhooks", _, token, "messages", "@original"]) => {
                self.edit_answer(id(token.trim_start_matches("secret"))?, call)
            }
            ("POST", ["webhooks", _, token]) => {
                self.follow_up(id(token.trim_start_matches("secret"))?, call)
            }
            _ => Err(Violation(404, 0, "no such route".to_owned())),
        }
    }

    fn commands_of(&mut self, server: Option<u64>) -> Result<&mut Vec<Value>, Refusal> {
        match server {
            None => Ok(&mut self.commands),
            Some(server) if self.servers.contains_key(&server) => {
                Ok(self.server_commands.entry(server).or_default())
            }
            Some(_) => Err(Ordinary(403, 50_001)),
        }
    }

    fn register(&mut self, server: Option<u64>, commands: &Value) -> Outcome {
        let registered = self.commands_of(server)?;
        limits::commands(commands, server.is_none())?;
        let commands = commands.as_array().unwrap();
        let has_entry_point =
            |list: &[Value]| list.iter().any(|command| command["type"] == ENTRY_POINT);
        if has_entry_point(registered) && !has_entry_point(commands) {
            return Err(Ordinary(400, 50_240));
        }
        registered.clone_from(commands);
        for (number, command) in (1..).zip(registered.iter_mut()) {
            drop_defaults(command);
            command["default_member_permissions"] = Value::Null;
            command["name_localizations"] = Value::Null;
            command["dm_permission"] = true.into();
            command["nsfw"] = false.into();
            command["id"] = format!("{number}").into();
            command["application_id"] = BOT.to_string().into();
            command["version"] = "1".into();
            command["type"] = command["type"].as_u64().unwrap_or(1).into();
            if let Some(server) = server {
                command["guild_id"] = server.to_string().into();
            }
        }
        Ok(json!(registered))
    }

    fn reach(&self, channel: u64) -> Result<&Channel, Refusal> {
        let channel = self.channels.get(&channel).ok_or(Ordinary(404, 10_003))?;
        match self.servers.get(&channel.server) {
            _ if channel.recipient.is_some() => Ok(channel),
            Some(false) => Err(Ordinary(503, 0)),
            Some(true) if channel.permissions & VIEW != 0 && !channel.shuts_out_the_bot() => {
                Ok(channel)
            }
            _ => Err(Ordinary(403, 50_001)),
        }
    }

    fn post(&mut self, channel_id: u64, call: &Call) -> Outcome {
        let channel = self.reach(channel_id)?;
        let mut body = call.body.clone();
        let lacks = |permission| channel.permissions & permission == 0;
        let embeds = body["embeds"]
            .as_array()
            .is_some_and(|embeds| !embeds.is_empty());
        if channel.forum {
            return Err(Ordinary(400, 50_008));
        }
        if channel.locked {
            return Err(Ordinary(
                403,
                if channel.recipient.is_some() {
                    50_007
                } else {
                    160_005
                },
            ));
        }
        if lacks(if channel.parent.is_some() {
            SEND_IN_THREADS
        } else {
            SEND
        }) || !call.uploads.is_empty() && lacks(ATTACH)
            || embeds && lacks(EMBED) && !self.strips_embeds
        {
            return Err(Ordinary(403, 50_013));
        }
        if let Some(target) = body["message_reference"]["message_id"].as_str() {
            if lacks(HISTORY) {
                return Err(Ordinary(403, 160_002));
            }
            if !channel.messages.contains_key(&id(target)?)
                && body["message_reference"]["fail_if_not_exists"] != false
            {
                return Err("a reply to a message that is gone".to_owned().into());
            }
        }
        if lacks(EMBED) {
            body["embeds"] = json!([]);
        }
        let nonce = body["nonce"].as_str().unwrap_or_default().to_owned();
        if nonce.len() > 25 {
            return Err("a nonce longer than 25".to_owned().into());
        }
        if let Some((_, earlier)) = self.nonces.get(&nonce).filter(|(at, _)| {
            self.remembers_nonces && body["enforce_nonce"] == true && self.now() - at < NONCE_LIFE
        }) {
            let exists = self
                .channels
                .get(&earlier.channel)
                .is_some_and(|it| it.messages.contains_key(&earlier.id));
            return if exists {
                Ok(self.message_json(earlier, true))
            } else {
                Err(Ordinary(404, 10_008))
            };
        }
        let mut message = self.draft(channel_id, Member::THE_BOT, "");
        fill(&mut message, &body, call, true)?;
        message.body["message_reference"] = body["message_reference"].clone();
        let answer = self.message_json(&message, true);
        if let Some(listener) = &self.listener {
            listener.send((channel_id, Instant::now())).ok();
            message.files.clear();
        } else {
            self.nonces.insert(nonce, (self.now(), message.clone()));
            self.posted.push(message.clone());
        }
        self.add(message);
        Ok(answer)
    }

    fn history(&self, channel: u64, query: &str) -> Outcome {
        let parameter = |name| {
            query
                .split('&')
                .find_map(|pair| pair.strip_prefix(name))
                .map(id)
                .transpose()
        };
        let before = parameter("before=")?.unwrap_or(u64::MAX);
        let limit = parameter("limit=")?.unwrap_or(50);
        if !(1..=100).contains(&limit) || query.contains("after=") || query.contains("around=") {
            return Err(format!("an unsupported query: {query}").into());
        }
        let &Channel {
            permissions, voice, ..
        } = self.reach(channel)?;
        if voice && permissions & CONNECT == 0 {
            return Err(Ordinary(403, 50_001));
        }
        let allowed = permissions & HISTORY != 0;
        let newest = self
            .visible(channel)
            .rev()
            .filter(|message| allowed && message.id < before)
            .take(limit as usize);
        Ok(newest
            .map(|message| self.message_json(message, self.content_intent))
            .collect())
    }

    fn amend(&mut self, channel_id: u64, id: u64, call: &Call) -> Outcome {
        let channel = self.reach(channel_id)?;
        match channel
            .messages
            .get(&id)
            .filter(|message| message.private_to.is_none())
        {
            None => Err(Ordinary(404, 10_008)),
            Some(message) if message.author.id != BOT => Err(Violation(
                403,
                50_005,
                "editing someone else's message".to_owned(),
            )),
            Some(_) if channel.archived => Err(Ordinary(400, 50_083)),
            Some(_) => self.rewrite(channel_id, Some(id), &call.body, call),
        }
    }

    fn remove(&mut self, channel_id: u64, message: u64) -> Outcome {
        let channel = self.reach(channel_id)?;
        match channel.messages.get(&message) {
            None => Err(Ordinary(404, 10_008)),
            Some(message) if message.author.id != BOT => Err(Violation(
                403,
                50_013,
                "deleting someone else's message".to_owned(),
            )),
            Some(_) => {
                self.delete(channel_id, message);
                self.record(Some(channel_id), Event::Deleted(message));
                Ok(Value::Null)
            }
        }
    }

    fn set_role(&mut self, server: u64, user: u64, role: u64, is_held: bool) -> Outcome {
        if !self
            .channels
            .values()
            .any(|channel| channel.server == server && channel.permissions & MANAGE_ROLES != 0)
        {
            return Err(Ordinary(403, 50_013));
        }
        self.roles.get(&role).ok_or(Ordinary(404, 10_011))?;
        if is_held {
            self.role_holders.insert((user, role));
        } else {
            self.role_holders.remove(&(user, role));
        }
        Ok(Value::Null)
    }

    fn archive(&mut self, thread: u64, body: &Value) -> Outcome {
        if self.reach(thread)?.parent.is_none() || *body != json!({ "archived": true }) {
            return Err(Violation(403, 50_013, "changing a channel".to_owned()));
        }
        self.update_channel(thread, |thread| thread.archived = true);
        Ok(self.channel_json(thread))
    }

    /// One on no message is private, unless it asks not to be.
    fn open_thread(&mut self, parent: u64, anchor: Option<u64>, body: &Value) -> Outcome {
        if anchor.is_none() && body["type"] != PUBLIC_THREAD {
            return Err(Violation(403, 50_013, "a private thread".to_owned()));
        }
        let message = anchor.unwrap_or_else(|| self.next_id());
        let channel = self.reach(parent)?;
        let name = body["name"].as_str().unwrap_or_default().to_owned();
        match () {
            () if channel.parent.is_some() => {
                return Err(Violation(400, 50_024, "a thread in a thread".to_owned()));
            }
            () if channel.voice => return Err(Ordinary(400, 50_024)),
            () if !(1..=100).contains(&name.chars().count()) => {
                return Err("a thread's name is 1 to 100 long".to_owned().into());
            }
            () if channel.permissions & CREATE_THREADS == 0 => return Err(Ordinary(403, 50_013)),
            () if self.blocked_word.is_some_and(|word| name.contains(word)) => {
                return Err(Ordinary(400, 200_001));
            }
            () if anchor.is_some() && !channel.messages.contains_key(&message) => {
                return Err(Ordinary(404, 10_008));
            }
            () if self.channels.contains_key(&message) => return Err(Ordinary(400, 160_004)),
            () => {}
        }
        let thread = Channel {
            server: channel.server,
            parent: Some(parent),
            name: name.clone(),
            permissions: channel.permissions,
            ..Channel::default()
        };
        self.channels.insert(message, thread);
        self.record(Some(parent), Event::OpenedThread(message, name));
        let data = self.channel_json(message);
        self.gateway.dispatch("THREAD_CREATE", data.clone());
        Ok(data)
    }

    fn callback(&mut self, id: u64, call: &Call) -> Outcome {
        let now = self.now();
        let interaction = self.interactions.get(&id).ok_or(Ordinary(404, 10_062))?;
        let channel = interaction.channel;
        let user = interaction.user;
        let source = interaction.source;
        let data = &call.body["data"];
        let kind = call.body["type"].as_u64().unwrap_or_default();
        let answer = match (interaction.kind, kind) {
            // A bot that was not told of its first answer's success can only try again.
            _ if interaction.callback.is_some() && self.lost_a_reply_to(id) => {
                return Err(Ordinary(400, 40_060));
            }
            _ if interaction.callback.is_some() => {
                return Err(Violation(
                    400,
                    40_060,
                    "a second acknowledgement".to_owned(),
                ));
            }
            _ if now - interaction.created > 3_000 => return Err(Ordinary(404, 10_062)),
            (4, 8) => {
                limits::choices(&data["choices"])?;
                self.record(Some(channel), Event::Suggested(data["choices"].clone()));
                None
            }
            (3, 6) => None,
            (3, 7) => self.rewrite(channel, source, data, call).map(|_| source)?,
            (2 | 3, 4 | 5) => {
                let mut message = self.draft(channel, Member::THE_BOT, "thinking");
                let flags = data["flags"].as_u64().unwrap_or_default();
                message.from_interaction = true;
                message.private_to = (flags & EPHEMERAL != 0).then_some(user);
                message.body["flags"] = flags.into();
                if kind == 4 {
                    message.body["content"] = "".into();
                    fill(&mut message, data, call, false)?;
                }
                let id = message.id;
                self.add(message);
                Some(id)
            }
            _ => return Err(format!("callback {kind} does not fit this interaction").into()),
        };
        let interaction = self.interactions.get_mut(&id).unwrap();
        interaction.callback = Some(kind);
        interaction.answer = answer;
        interaction.thinking = kind == 5;
        interaction.choices = data["choices"].clone();
        if !call.query.contains("with_response=true") {
            return Ok(Value::Null);
        }
        let mut response = json!({ "interaction": { "id": id.to_string(), "type": interaction.kind }, "resource": { "type": kind } });
        if let Some(message) = answer.and_then(|id| self.channels.get(&channel)?.messages.get(&id))
        {
            response["interaction"]["response_message_id"] = message.id.to_string().into();
            if kind != 5 {
                response["resource"]["message"] = self.message_json(message, true);
            }
        }
        Ok(response)
    }

    fn lost_a_reply_to(&self, interaction: u64) -> bool {
        let route = format!("/interactions/{interaction}/");
        self.requests
            .iter()
            .any(|(_, line, status)| line.contains(&route) && *status == 502)
    }

    /// It becomes the interaction's answer. The first after "thinking" only replaces that.
    fn follow_up(&mut self, id: u64, call: &Call) -> Outcome {
        let live = |it: &&super::state::Interaction| {
            it.callback.is_some() && self.now() - it.created <= 15 * 60_000
        };
        let interaction = self
            .interactions
            .get(&id)
            .filter(live)
            .ok_or(Ordinary(404, 10_015))?;
        if interaction.thinking {
            return self.edit_answer(id, call);
        }
        let channel = interaction.channel;
        let user = interaction.user;
        let mut message = self.draft(channel, Member::THE_BOT, "");
        let private = call.body["flags"].as_u64().unwrap_or_default() & EPHEMERAL != 0;
        message.from_interaction = true;
        message.private_to = private.then_some(user);
        fill(&mut message, &call.body, call, false)?;
        self.interactions.get_mut(&id).unwrap().answer = Some(message.id);
        let answer = self.message_json(&message, true);
        self.add(message);
        Ok(answer)
    }

    fn edit_answer(&mut self, id: u64, call: &Call) -> Outcome {
        let now = self.now();
        let live = |interaction: &&mut super::state::Interaction| {
            interaction.callback.is_some() && now - interaction.created <= 15 * 60_000
        };
        let interaction = self
            .interactions
            .get_mut(&id)
            .filter(live)
            .ok_or(Ordinary(401, 50_027))?;
        interaction.answer = interaction.answer.or(interaction.source);
        interaction.thinking = false;
        let channel = interaction.channel;
        let message = interaction.answer;
        self.rewrite(channel, message, &call.body, call)
    }

    /// An edit notifies nobody, and cannot change who sees the message.
    fn rewrite(&mut self, channel: u64, id: Option<u64>, body: &Value, call: &Call) -> Outcome {
        let old = id
            .and_then(|id| self.channels.get(&channel)?.messages.get(&id))
            .ok_or(Ordinary(404, 10_008))?;
        let mut message = old.clone();
        fill(&mut message, body, call, false)?;
        message.body["flags"] = old.body["flags"].clone();
        message.pinged.clear();
        message.edited = Some(self.now());
        let changed = message.body != old.body
            || !call.uploads.is_empty()
            || message.files.len() != old.files.len();
        self.picked.remove(&message.id);
        if message.private_to.is_none() {
            self.announce("MESSAGE_UPDATE", &message);
        }
        let answer = self.message_json(&message, true);
        if let Some(listener) = &self.listener
            && message.is_board()
        {
            listener.send((channel, Instant::now())).ok();
            message.files.clear();
        }
        if changed {
            self.record(Some(channel), Event::Edited(message.clone()));
        }
        self.channel(channel).messages.insert(message.id, message);
        Ok(answer)
    }
}

/// Discord does not send a command back as it was given.
fn drop_defaults(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(drop_defaults),
        Value::Object(fields) => {
            fields.retain(|_, field| {
                ![json!(null), json!(false), json!([]), json!({})].contains(field)
            });
            fields.values_mut().for_each(drop_defaults);
        }
        _ => {}
    }
}

/// Applies a request's fields to a message. By default an ordinary message may mention anything, and a reply only users.
fn fill(message: &mut Message, body: &Value, call: &Call, ordinary: bool) -> Result<(), Refusal> {
    for field in ["content", "embeds", "components", "flags"]
        .into_iter()
        .filter(|field| !body[field].is_null())
    {
        message.body[field] = body[field].clone();
    }
    let listed = body["attachments"].as_array();
    if listed.is_some() {
        message.files.clear();
    }
    for (part, name, bytes) in &call.uploads {
        let entry = listed
            .into_iter()
            .flatten()
            .find(|entry| *part == format!("files[{}]", entry["id"].to_string().trim_matches('"')));
        let alt =
            entry.ok_or_else(|| format!("{part} is not among the attachments"))?["description"]
                .as_str()
                .map(str::to_owned);
        message.files.push(File {
            name: name.clone(),
            alt,
            bytes: bytes.clone(),
        });
    }

    let allowed = &body["allowed_mentions"];
    let listed = |field: &str, item: &str| {
        allowed[field]
            .as_array()
            .is_some_and(|list| list.iter().any(|entry| entry == item))
    };
    let parses = |kind| {
        if allowed.is_null() {
            ordinary || kind == "users"
        } else {
            listed("parse", kind)
        }
    };
    let tags = message
        .content()
        .split("<@")
        .skip(1)
        .filter_map(|rest| Some(rest.split_once('>')?.0.trim_start_matches('!')));
    let tags = tags.filter(|tag| {
        tag.strip_prefix('&')
            .map_or(parses("users") || listed("users", tag), |_| parses("roles"))
    });
    let crowds = ["@everyone", "@here"]
        .into_iter()
        .filter(|crowd| message.content().contains(crowd) && parses("everyone"));
    let replied = (body["message_reference"].is_object()
        && (allowed.is_null() || allowed["replied_user"] == true))
        .then_some("the replied-to");
    message.mentioned = tags
        .chain(crowds)
        .chain(replied)
        .map(str::to_owned)
        .collect();
    let mut seen = std::collections::HashSet::new();
    message.mentioned.retain(|user| seen.insert(user.clone()));
    let silent = message.body["flags"].as_u64().unwrap_or_default() & SILENT != 0;
    message.pinged = if silent {
        Vec::new()
    } else {
        message.mentioned.clone()
    };
    Ok(limits::message(message)?)
}
