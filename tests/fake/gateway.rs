//! The gateway: one shard, with resuming, intents and the ways in which a connection dies.

use axum::extract::ws::{CloseFrame, Message as Frame, WebSocket};
use axum::extract::{State as Shared, WebSocketUpgrade};
use axum::response::Response;
use serde_json::{Value, json};
use tokio::sync::mpsc::{self, UnboundedSender};

use super::payloads::{MESSAGE_CONTENT, user};
use super::{BOT, Fake, Member, State, TOKEN};

const GUILDS: u64 = 1;
const GUILD_MESSAGES: u64 = 1 << 9;
const DIRECT_MESSAGES: u64 = 1 << 12;

#[derive(Clone, Copy, PartialEq)]
pub enum Hangup {
    /// The session can be resumed, and what it missed is replayed.
    Resumable,
    /// The session is gone, and so is what it missed.
    ForGood,
}

#[derive(Default)]
pub struct Gateway {
    socket: Option<UnboundedSender<Frame>>,
    session: Option<String>,
    sequence: usize,
    /// What the session has missed while it had no working socket.
    missed: Vec<Frame>,
    pub(super) intents: u64,
    pub identifies: u64,
    pub resumes: u64,
    pub(super) heartbeats: u64,
    /// Events that went out on a socket.
    pub sent: u64,
    /// Connected, but nothing gets through either way.
    pub mute: bool,
    /// What the bot has sent while it was mute.
    pub unheard: u64,
    /// How many connections will be accepted and never answered.
    pub hung_handshakes: u32,
    /// Every identify is answered with this close code.
    pub reject_with: Option<u16>,
    /// Events are kept here instead of being sent, for the test to send in its own order.
    pub held: Option<Vec<(String, Value)>>,
}

fn frame(payload: &Value) -> Frame {
    Frame::text(payload.to_string())
}

fn close(code: u16) -> Frame {
    Frame::Close(Some(CloseFrame {
        code,
        reason: "".into(),
    }))
}

impl Gateway {
    pub fn is_connected(&self) -> bool {
        self.socket
            .as_ref()
            .is_some_and(|socket| !socket.is_closed())
    }

    pub(super) fn is_open(&self) -> bool {
        self.is_connected() && !self.mute
    }

    /// Discord may ask at any time, and the bot has to answer at once. Returns how many have come so far.
    pub(super) fn ask_for_heartbeat(&self) -> u64 {
        if self.is_open()
            && let Some(socket) = &self.socket
        {
            socket.send(frame(&json!({ "op": 1, "d": null }))).ok();
        }
        self.heartbeats
    }

    pub fn dispatch(&mut self, event: &str, data: Value) {
        let intent = match event {
            _ if event.starts_with("MESSAGE_") && data["guild_id"].is_null() => DIRECT_MESSAGES,
            _ if event.starts_with("MESSAGE_") => GUILD_MESSAGES,
            "READY" | "RESUMED" | "INTERACTION_CREATE" | "GUILD_MEMBERS_CHUNK" => 0,
            _ => GUILDS,
        };
        if self.session.is_none() || self.intents & intent != intent {
            return;
        }
        if event != "GUILD_MEMBERS_CHUNK"
            && let Some(held) = &mut self.held
        {
            return held.push((event.to_owned(), data));
        }
        self.sequence += 1;
        let frame = frame(&json!({ "op": 0, "t": event, "s": self.sequence, "d": data }));
        if self.is_open() {
            self.send(frame)
        } else {
            self.missed.push(frame)
        }
    }

    fn send(&mut self, frame: Frame) {
        self.sent += u64::from(
            self.socket
                .as_ref()
                .is_some_and(|socket| socket.send(frame).is_ok()),
        );
    }

    pub fn hang_up(&mut self, how: Hangup) {
        self.mute = false;
        if let Some(socket) = self.socket.take() {
            socket
                .send(close(if how == Hangup::Resumable { 4000 } else { 4009 }))
                .ok();
        }
        if how == Hangup::ForGood {
            self.session = None;
        }
    }
}

pub async fn upgrade(Shared(fake): Shared<Fake>, upgrade: WebSocketUpgrade) -> Response {
    let hung = fake.state().gateway.hung_handshakes.checked_sub(1);
    if let Some(left) = hung {
        fake.state().gateway.hung_handshakes = left;
        return std::future::pending().await;
    }
    upgrade.on_upgrade(move |socket| converse(fake, socket))
}

async fn converse(fake: Fake, mut socket: WebSocket) {
    let (outbox, mut outgoing) = mpsc::unbounded_channel();
    outbox
        .send(frame(
            &json!({ "op": 10, "d": { "heartbeat_interval": 41_250 } }),
        ))
        .ok();
    loop {
        tokio::select! {
            Some(frame) = outgoing.recv() => {
                if socket.send(frame).await.is_err() {
                    return;
                }
            }
            incoming = socket.recv() => match incoming {
                Some(Ok(Frame::Text(text))) => fake.state().receive(&serde_json::from_str(&text).unwrap(), &outbox),
                Some(Ok(_)) => {}
                Some(Err(_)) | None => return,
            }
        }
    }
}

impl State {
    fn receive(&mut self, payload: &Value, socket: &UnboundedSender<Frame>) {
        let data = &payload["d"];
        let authentic = data["token"]
            .as_str()
            .map(|token| token.trim_start_matches("Bot "))
            == Some(TOKEN);
        let reply = match payload["op"].as_u64() {
            _ if self.gateway.mute => return self.gateway.unheard += 1,
            Some(1) => {
                self.gateway.heartbeats += 1;
                frame(&json!({ "op": 11 }))
            }
            Some(2 | 6) if !authentic => close(4004),
            Some(2) => {
                self.gateway.identifies += 1;
                let intents = data["intents"].as_u64().unwrap();
                match self
                    .gateway
                    .reject_with
                    .or((intents & MESSAGE_CONTENT != 0 && !self.content_intent).then_some(4014))
                {
                    Some(code) => close(code),
                    None => return self.begin_session(intents, socket),
                }
            }
            Some(6) if self.gateway.session.as_deref() == data["session_id"].as_str() => {
                self.gateway.resumes += 1;
                self.gateway.socket = Some(socket.clone());
                std::mem::take(&mut self.gateway.missed)
                    .into_iter()
                    .for_each(|frame| self.gateway.send(frame));
                return self.gateway.dispatch("RESUMED", json!({}));
            }
            Some(6) => frame(&json!({ "op": 9, "d": false })),
            // Listing every member takes an intent that the bot does not have; naming some does not.
            Some(8) if data["user_ids"].is_array() => {
                let chunk = json!({ "guild_id": data["guild_id"], "members": [], "chunk_index": 0, "chunk_count": 1 });
                return self.gateway.dispatch("GUILD_MEMBERS_CHUNK", chunk);
            }
            _ => {
                self.violations.push(format!("gateway payload {payload}"));
                close(4001)
            }
        };
        socket.send(reply).ok();
    }

    fn begin_session(&mut self, intents: u64, socket: &UnboundedSender<Frame>) {
        let session = format!("session{}", self.gateway.identifies);
        let gateway = &mut self.gateway;
        gateway.socket = Some(socket.clone());
        gateway.session = Some(session.clone());
        gateway.intents = intents;
        gateway.sequence = 0;
        gateway.missed.clear();
        let guilds: Vec<_> = self
            .servers
            .keys()
            .map(|id| json!({ "id": id.to_string(), "unavailable": true }))
            .collect();
        let ready = json!({
            "v": 10, "user": user(Member::THE_BOT), "guilds": guilds, "session_id": session, "shard": [0, 1],
            "resume_gateway_url": self.gateway_url, "application": { "id": BOT.to_string(), "flags": 0 },
        });
        self.gateway.dispatch("READY", ready);
        let available: Vec<_> = self
            .servers
            .iter()
            .filter(|&(_, &available)| available)
            .map(|(&id, _)| id)
            .collect();
        for server in self.server_jsons(&available) {
            self.gateway.dispatch("GUILD_CREATE", server);
        }
    }
}
