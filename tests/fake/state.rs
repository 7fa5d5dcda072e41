//! What the fake Discord knows.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering::SeqCst};
use std::time::{Duration, Instant};

use konane::model::Time;
use konane::runtime::{SystemClock, WallClock};
use serde_json::{Value, json};
use tokio::sync::mpsc::UnboundedSender;

use super::gateway::Gateway;
use super::{BOT, Event, Journal};

const EPOCH: i64 = 1_420_070_400_000;

pub mod permission {
    pub const MANAGE_SERVER: u64 = 1 << 5;
    pub const VIEW: u64 = 1 << 10;
    pub const SEND: u64 = 1 << 11;
    pub const MANAGE_MESSAGES: u64 = 1 << 13;
    pub const EMBED: u64 = 1 << 14;
    pub const ATTACH: u64 = 1 << 15;
    pub const HISTORY: u64 = 1 << 16;
    pub const CONNECT: u64 = 1 << 20;
    pub const MANAGE_ROLES: u64 = 1 << 28;
    pub const CREATE_THREADS: u64 = 1 << 35;
    pub const SEND_IN_THREADS: u64 = 1 << 38;
    pub const INVITED: u64 =
        VIEW | SEND | EMBED | ATTACH | HISTORY | CREATE_THREADS | SEND_IN_THREADS;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Member {
    pub id: u64,
    /// Their nickname in every server.
    pub name: &'static str,
    /// Their own name on Discord, if that is another.
    pub display_name: Option<&'static str>,
    pub permissions: u64,
    pub locale: &'static str,
    pub bot: bool,
    /// Wears an avatar decoration without a `sku_id`, which Discord's description allows and serenity cannot read.
    pub decorated: bool,
}

impl Member {
    pub const fn new(id: u64, name: &'static str) -> Self {
        Self {
            id,
            name,
            display_name: None,
            permissions: permission::VIEW | permission::SEND,
            locale: "en-US",
            bot: false,
            decorated: false,
        }
    }

    /// Of the application.
    pub const OWNER: Self = Self::new(1_002, "Owner");

    pub const THE_BOT: Self = Self {
        bot: true,
        ..Self::new(BOT, "Kōnane")
    };
}

#[derive(Default)]
pub struct Channel {
    pub server: u64,
    /// Set for a thread.
    pub parent: Option<u64>,
    pub name: String,
    /// The bot's.
    pub permissions: u64,
    pub voice: bool,
    pub forum: bool,

    /// Makes it a direct message, which is in no server. Locked, it is one that its member has closed.
    pub recipient: Option<Member>,
    /// For a thread: whether it is private, and whether the bot has been added to it.
    pub private: bool,
    pub joined: bool,
    pub archived: bool,
    pub locked: bool,
    /// Private replies too, which only their reader's interactions can see.
    pub messages: BTreeMap<u64, Message>,
    pub last_message: Option<u64>,
}

impl Channel {
    pub(super) fn shuts_out_the_bot(&self) -> bool {
        self.private && !self.joined
    }
}

#[derive(Clone, Debug)]
pub struct Message {
    pub id: u64,
    pub channel: u64,
    pub author: Member,
    /// `content`, `embeds`, `components` and `flags`.
    pub body: Value,
    pub files: Vec<File>,
    /// Who was mentioned for real, and who of them got a push notification.
    pub mentioned: Vec<String>,
    pub pinged: Vec<String>,
    pub private_to: Option<u64>,
    pub from_interaction: bool,
    pub edited: Option<i64>,
}

#[derive(Clone)]
pub struct File {
    pub name: String,
    pub alt: Option<String>,
    pub bytes: axum::body::Bytes,
}

impl std::fmt::Debug for File {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} ({} bytes)", self.name, self.bytes.len())
    }
}

pub struct Interaction {
    pub kind: u8,
    pub created: i64,
    pub channel: u64,
    pub user: u64,
    /// The message that holds the control.
    pub source: Option<u64>,
    /// The callback's type, once given.
    pub callback: Option<u64>,
    /// The message that answers it, and whether that is still "thinking".
    pub answer: Option<u64>,
    pub thinking: bool,
    pub choices: Value,
}

/// Makes the next `times` requests whose `METHOD path` holds `pattern` go wrong.
pub struct Fault {
    pub pattern: String,
    pub trouble: Trouble,
    pub times: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trouble {
    Status(u16),
    /// A status with one of Discord's codes.
    Code(u16, u32),
    /// The same, only for a request with an upload.
    Upload(u16, u32),
    /// A page from the firewall, which is not JSON.
    Html(u16),
    /// A 429 that asks for this many seconds. Coming back sooner is a violation.
    RetryAfter(u64),
    /// Carried out, but answered with a 502.
    LostReply,
    /// Neither carried out nor answered.
    Hang,
}

pub struct State {
    frozen: Option<Arc<AtomicI64>>,
    last_id: u64,
    pub gateway: Gateway,
    pub gateway_url: String,
    /// Each server that the bot is in, and whether it is available.
    pub servers: BTreeMap<u64, bool>,
    /// For the servers whose language is not English.
    pub locales: HashMap<u64, &'static str>,
    pub channels: BTreeMap<u64, Channel>,
    pub interactions: HashMap<u64, Interaction>,
    /// The global commands, and each server's own.
    pub commands: Vec<Value>,
    pub server_commands: BTreeMap<u64, Vec<Value>>,
    /// The portal's Public Bot and Requires OAuth2 Code Grant switches, and the scopes on its Installation page.
    pub public: bool,
    pub code_grant: bool,
    pub install_scopes: Vec<&'static str>,
    /// Whether the application is a team's, of which [`Member::OWNER`] is then the owner.
    pub has_team: bool,
    pub privacy_policy: Option<&'static str>,
    /// Each role's permissions, and who has which.
    pub roles: HashMap<u64, u64>,
    pub role_holders: BTreeSet<(u64, u64)>,
    /// What AutoMod refuses in a thread's name.
    pub blocked_word: Option<&'static str>,
    /// Everyone who has written, for the mentions of them.
    pub(super) users: HashMap<u64, Member>,
    /// What each member's client shows as picked in each message's menus: a control's id and a value.
    pub(super) picked: HashMap<u64, HashMap<u64, (String, String)>>,
    /// Requests that were told to wait, and until when.
    pub(super) embargoes: HashMap<String, tokio::time::Instant>,
    /// With this, a channel takes five posts in each window, and says so in its headers.
    pub post_window: Option<Duration>,
    /// When each channel's window ends, and the posts in it.
    pub(super) windows: HashMap<String, (Instant, u32)>,
    pub(super) nonces: HashMap<String, (i64, Message)>,
    /// Off, it is as if every retry came after the nonce had expired.
    pub remembers_nonces: bool,
    /// The portal's switch, and what the application's flags say of it.
    pub content_intent: bool,
    pub content_flag: bool,
    /// Without Embed Links, drop embeds instead of refusing. Discord does not document which it does.
    pub strips_embeds: bool,
    pub rate_limits: bool,
    /// The longest that a reply is held back after its request is carried out.
    pub lag: Duration,
    pub faults: Vec<Fault>,
    pub requests: Vec<(Instant, String, u16)>,
    /// Every message that the bot has posted in a channel, unless a `listener` takes them.
    pub posted: Vec<Message>,
    pub listener: Option<UnboundedSender<(u64, Instant)>>,
    pub violations: Vec<String>,
    /// Kept only if asked for, since it holds on to every picture.
    pub journal: Option<Journal>,
}

impl State {
    pub(super) fn new(frozen: Option<i64>, gateway_url: String) -> Self {
        Self {
            frozen: frozen.map(|time| Arc::new(AtomicI64::new(time))),
            last_id: 0,
            gateway: Gateway::default(),
            gateway_url,
            servers: BTreeMap::new(),
            locales: HashMap::new(),
            channels: BTreeMap::new(),
            interactions: HashMap::new(),
            commands: Vec::new(),
            server_commands: BTreeMap::new(),
            public: true,
            code_grant: false,
            install_scopes: vec!["applications.commands", "bot"],
            roles: HashMap::new(),
            role_holders: BTreeSet::new(),
            blocked_word: None,
            has_team: false,
            privacy_policy: None,
            users: HashMap::from([(BOT, Member::THE_BOT), (Member::OWNER.id, Member::OWNER)]),
            picked: HashMap::new(),
            embargoes: HashMap::new(),
            post_window: None,
            windows: HashMap::new(),
            nonces: HashMap::new(),
            remembers_nonces: true,
            content_intent: true,
            content_flag: true,
            strips_embeds: false,
            rate_limits: false,
            lag: Duration::ZERO,
            faults: Vec::new(),
            requests: Vec::new(),
            posted: Vec::new(),
            listener: None,
            violations: Vec::new(),
            journal: None,
        }
    }

    pub fn clock(&self) -> impl Fn() -> Time + Send + Sync + use<> {
        let frozen = self.frozen.clone();
        move || {
            frozen
                .as_ref()
                .map_or_else(|| SystemClock.now(), |time| Time(time.load(SeqCst)))
        }
    }

    pub fn now(&self) -> i64 {
        self.clock()().0
    }

    pub fn advance(&mut self, span: Duration) {
        self.move_clock(span);
        self.record(None, Event::Passed(span));
    }

    fn move_clock(&self, span: Duration) {
        if let Some(time) = &self.frozen {
            time.fetch_add(span.as_millis() as i64, SeqCst);
        }
    }

    pub fn next_id(&mut self) -> u64 {
        self.move_clock(Duration::from_millis(1));
        self.last_id = (self.last_id + 1).max(((self.now() - EPOCH) as u64) << 22);
        self.last_id
    }

    pub(super) fn time_of(id: u64) -> i64 {
        (id >> 22) as i64 + EPOCH
    }

    /// Before the bot connects; later, [`invite`](Self::invite) announces the server.
    pub fn add_channel(&mut self, server: u64, channel: u64) {
        self.servers.insert(server, true);
        self.channels.insert(
            channel,
            Channel {
                server,
                name: "games".to_owned(),
                permissions: permission::INVITED,
                ..Channel::default()
            },
        );
    }

    /// Returns its channel.
    pub fn open_direct_message(&mut self, member: Member) -> u64 {
        let id = member.id + 7_000_000;
        let permissions = permission::INVITED;
        self.channels.entry(id).or_insert_with(|| Channel {
            recipient: Some(member),
            permissions,
            ..Channel::default()
        });
        id
    }

    pub fn channel(&mut self, id: u64) -> &mut Channel {
        self.channels.get_mut(&id).expect("no such channel")
    }

    pub fn fail(&mut self, pattern: &str, trouble: Trouble, times: u32) {
        self.faults.push(Fault {
            pattern: pattern.to_owned(),
            trouble,
            times,
        });
    }

    pub fn count_requests(&self, pattern: &str) -> usize {
        self.requests
            .iter()
            .filter(|(_, request, _)| request.contains(pattern))
            .count()
    }

    /// The messages that everyone in the channel sees.
    pub fn visible(&self, channel: u64) -> impl DoubleEndedIterator<Item = &Message> {
        self.channels
            .get(&channel)
            .into_iter()
            .flat_map(|channel| channel.messages.values())
            .filter(|message| message.private_to.is_none())
    }

    pub fn boards(&self, channel: u64) -> Vec<Message> {
        self.visible(channel)
            .filter(|message| message.is_board())
            .cloned()
            .collect()
    }

    pub fn answer(&self, interaction: u64) -> Option<Option<Message>> {
        let interaction = self
            .interactions
            .get(&interaction)
            .filter(|it| it.callback.is_some() && !it.thinking)?;
        Some(interaction.answer.and_then(|id| {
            self.channels
                .get(&interaction.channel)?
                .messages
                .get(&id)
                .cloned()
        }))
    }

    pub fn draft(&mut self, channel: u64, author: Member, content: &str) -> Message {
        self.users.insert(author.id, author);
        Message {
            id: self.next_id(),
            channel,
            author,
            body: json!({ "content": content, "embeds": [], "components": [], "flags": 0 }),
            files: Vec::new(),
            mentioned: Vec::new(),
            pinged: Vec::new(),
            private_to: None,
            from_interaction: false,
            edited: None,
        }
    }

    /// Puts a message in its channel, and tells the bot if it is public.
    pub fn add(&mut self, message: Message) {
        self.record_message(&message);
        if message.private_to.is_none() {
            let channel = self.channel(message.channel);
            channel.last_message = Some(message.id);
            channel.archived = false;
            if channel.shuts_out_the_bot() && message.content().contains(&format!("<@{BOT}>")) {
                channel.joined = true;
                let thread = self.channel_json(message.channel);
                self.gateway.dispatch("THREAD_CREATE", thread);
            }
            self.announce("MESSAGE_CREATE", &message);
        }
        self.channel(message.channel)
            .messages
            .insert(message.id, message);
    }
}

impl Message {
    pub fn content(&self) -> &str {
        self.body["content"].as_str().unwrap_or_default()
    }

    /// All that a reader sees in words.
    pub fn text(&self) -> String {
        let embeds = self.body["embeds"].as_array().into_iter().flatten();
        let parts = embeds
            .flat_map(|embed| [embed["title"].as_str(), embed["description"].as_str()])
            .flatten();
        [self.content()]
            .into_iter()
            .chain(parts)
            .filter(|part| !part.is_empty())
            .collect::<Vec<_>>()
            .join("\n")
    }

    pub fn controls(&self) -> impl Iterator<Item = &Value> {
        self.body["components"]
            .as_array()
            .into_iter()
            .flatten()
            .flat_map(|row| row["components"].as_array().into_iter().flatten())
    }

    pub fn control_ids(&self) -> impl Iterator<Item = &str> {
        self.controls()
            .filter_map(|control| control["custom_id"].as_str())
    }

    pub fn buttons(&self) -> Vec<&str> {
        self.controls()
            .filter_map(|control| control["label"].as_str())
            .collect()
    }

    /// The values of all its menus.
    pub fn choices(&self) -> Vec<&str> {
        self.controls()
            .flat_map(|control| control["options"].as_array().into_iter().flatten())
            .filter_map(|option| option["value"].as_str())
            .collect()
    }

    /// The moves and other choices that its buttons stand for, and then its menus' choices.
    pub fn moves(&self) -> Vec<&str> {
        let buttons = self.controls().filter(|control| control["type"] == 2);
        buttons
            .filter_map(|button| button["custom_id"].as_str()?.split_once('|'))
            .map(|(_, choice)| choice)
            .chain(self.choices())
            .collect()
    }

    pub fn is_board(&self) -> bool {
        let ends = |id: &str| {
            [r#""resign"]}"#, r#""rematch"]}"#, r#""resume"]}"#]
                .iter()
                .any(|end| id.ends_with(end))
        };
        !self.from_interaction && self.control_ids().any(ends)
    }

    /// Whether one of its controls acts on the game with this id.
    pub fn is_about(&self, game: i64) -> bool {
        let start = format!(r#"{{"game":[{game},"#);
        self.control_ids().any(|id| id.starts_with(&start))
    }

    pub fn alt(&self) -> &str {
        self.files
            .first()
            .and_then(|file| file.alt.as_deref())
            .unwrap_or_default()
    }

    #[track_caller]
    pub fn says(&self, expected: &str) -> &Self {
        assert!(
            self.text().contains(expected),
            "expected {expected:?} in:\n{}",
            self.text()
        );
        self
    }

    #[track_caller]
    pub fn lacks(&self, unexpected: &str) -> &Self {
        assert!(
            !self.text().contains(unexpected),
            "did not expect {unexpected:?} in:\n{}",
            self.text()
        );
        self
    }

    #[track_caller]
    pub fn privately(&self, expected: &str) -> &Self {
        assert!(self.private_to.is_some(), "everyone sees:\n{}", self.text());
        self.says(expected)
    }
}
