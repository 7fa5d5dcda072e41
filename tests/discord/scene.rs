//! One server, one channel and a bot in this process, on the fake's clock. Every step waits until the bot is done.

use std::path::PathBuf;
use std::sync::{Arc, MutexGuard};
use std::time::Duration;

use konane::discord::{Bot, CloseCodes, Connection};
use konane::runtime::{Effort, Environment, Tasks};
use konane::store::Location;
use serde_json::Value;
use sqlx::ConnectOptions;
use sqlx::sqlite::{SqliteConnectOptions, SqliteConnection};
use tempfile::TempDir;
use tokio::task::JoinHandle;
use tokio_util::sync::CancellationToken;

use crate::fake::{
    Event, Fake, Hangup, Journal, Member, Message, PATIENCE, State, TOKEN, permission,
};
use crate::manual_clock::ManualClock;
use crate::transcript::{self, Boards, alias, with_names};

pub const SERVER: u64 = 10;
pub const CHANNEL: u64 = 20;
/// Another channel of the same server, and a channel of another.
pub const ANNEX: u64 = 21;
pub const ABROAD: u64 = 22;

pub const KAI: Member = Member::new(101, "Kai");
pub const LANI: Member = Member::new(102, "Lani");
pub const NOA: Member = Member::new(103, "Noa");
pub const MODERATOR: Member = Member {
    permissions: permission::MANAGE_MESSAGES,
    ..Member::new(104, "Moderator")
};
pub const MANAGER: Member = Member {
    permissions: permission::MANAGE_SERVER,
    ..Member::new(105, "Manager")
};
pub const OTHER_BOT: Member = Member {
    bot: true,
    ..Member::new(106, "Other")
};
/// The longest names, made of what needs escaping.
pub const STARS: Member = Member::new(
    9_000_000_000_000_000_001,
    "********************************",
);
pub const SHOUT: Member = Member::new(
    9_000_000_000_000_000_002,
    "@everyone <@103> [x](http://a.b)",
);
pub const EVERYONE: [Member; 9] = [
    KAI,
    LANI,
    NOA,
    MODERATOR,
    MANAGER,
    OTHER_BOT,
    STARS,
    SHOUT,
    Member::THE_BOT,
];

pub const SECOND: Duration = Duration::from_secs(1);
pub const MINUTE: Duration = Duration::from_mins(1);
pub const HOUR: Duration = Duration::from_hours(1);
pub const DAY: Duration = Duration::from_hours(24);
/// Wednesday 2025-01-15, 06:00 UTC.
const START: i64 = 1_736_920_800_000;

/// A whole game on 4×4, which dark wins.
pub const SHORT_GAME: [&str; 7] = ["a1", "a4", "a3-a1", "c2-a2", "a1-a3", "c4-c2", "c1-a1"];

pub struct Scene {
    pub fake: Fake,
    pub folder: TempDir,
    /// Without automatic backups, unless a test asks for them.
    pub location: Location,
    pub connection: Connection,
    /// Where the members are.
    pub channel: u64,
    pub effort: Effort,
    pub clock: Arc<ManualClock>,
    running: Option<Running>,
}

struct Running {
    tasks: Tasks,
    stop: CancellationToken,
    bot: JoinHandle<()>,
}

pub fn furnish(fake: &Fake) {
    for (server, channel) in [(SERVER, CHANNEL), (SERVER, ANNEX), (SERVER + 1, ABROAD)] {
        fake.state().add_channel(server, channel);
    }
    fake.state().journal = Some(Journal::default());
}

impl Scene {
    pub async fn new() -> Self {
        let mut scene = Self::unstarted().await;
        scene.start().await;
        scene
    }

    pub async fn unstarted() -> Self {
        let fake = Fake::start(Some(START)).await;
        furnish(&fake);
        let mut connection = Connection::new(TOKEN.to_owned(), Some(fake.url()), None).unwrap();
        connection.client = reqwest::Client::builder()
            .no_proxy()
            .timeout(Duration::from_secs(10))
            .build()
            .unwrap();
        let effort = Effort {
            move_time: Duration::from_millis(20),
            review_time: Duration::from_millis(500),
        };
        let clock = Arc::new(ManualClock::new(&fake));
        let folder = TempDir::new().unwrap();
        Self {
            fake,
            location: Location::file(&folder.path().join("konane.db")),
            folder,
            connection,
            channel: CHANNEL,
            effort,
            clock,
            running: None,
        }
    }

    pub fn database(&self) -> PathBuf {
        self.location.path().to_owned()
    }

    pub async fn open_database(&self) -> SqliteConnection {
        SqliteConnectOptions::new()
            .filename(self.database())
            .create_if_missing(true)
            .connect()
            .await
            .unwrap()
    }

    /// Goes behind the bot's back. Returns the first column, which must be text.
    pub async fn sql(&self, sql: &str) -> Vec<String> {
        let mut database = self.open_database().await;
        let column = sqlx::query_scalar(sqlx::AssertSqlSafe(sql))
            .fetch_all(&mut database)
            .await
            .unwrap();
        sqlx::Connection::close(database).await.unwrap();
        column
    }

    /// Starts the bot, without waiting for it to connect.
    pub async fn launch(&mut self) {
        self.clock.skip_to_now();
        let tasks = Tasks::default();
        let stop = CancellationToken::new();
        let environment = Environment {
            clock: self.clock.clone(),
            seed: 1,
            effort: self.effort,
            tasks: tasks.clone(),
        };
        let store = self.location.open().await.unwrap();
        let bot = Bot::new(self.connection.clone(), store, environment)
            .await
            .unwrap();
        let stopped = stop.clone();
        let bot = tokio::spawn(async move {
            bot.run(&CloseCodes::default(), stopped.cancelled())
                .await
                .unwrap()
        });
        self.running = Some(Running { tasks, stop, bot });
    }

    pub async fn start(&mut self) {
        self.launch().await;
        self.connected().await;
    }

    /// Waits until the bot is connected, has caught up, and has put its clocks right.
    pub async fn connected(&self) {
        self.fake
            .until("the bot to connect", |state| {
                state.gateway.is_connected().then_some(())
            })
            .await;
        self.settle().await;
        self.tick().await;
    }

    pub async fn stop(&mut self) {
        let Running { stop, bot, .. } = self.running.take().unwrap();
        stop.cancel();
        bot.await.unwrap();
        self.discord().gateway.hang_up(Hangup::ForGood);
    }

    pub async fn restart(&mut self) {
        self.note("the bot restarts");
        self.stop().await;
        self.start().await;
    }

    pub fn discord(&self) -> MutexGuard<'_, State> {
        self.fake.state()
    }

    /// Waits until the bot has dealt with every event, those that its own posts cause included.
    pub async fn settle(&self) {
        let Some(Running { tasks, .. }) = &self.running else {
            return;
        };
        let quiet = async {
            let mut dealt_with = None;
            while dealt_with.replace(self.discord().gateway.sent) != dealt_with {
                self.fake.round_trip().await;
                tasks.finished().await;
            }
        };
        tokio::time::timeout(PATIENCE, quiet)
            .await
            .expect("the bot never finished");
        self.fake.assert_no_violations();
    }

    /// One look at the clocks. What that starts may still be under way.
    pub async fn tick(&self) {
        self.clock.tick(&self.fake).await;
    }

    /// Shows the bot that it is connected at this moment, and lets it act on what is due.
    pub async fn prove_connection(&self) {
        // It notes the time, finds a heartbeat acknowledged since then, and acts a tick later.
        self.tick().await;
        self.fake.round_trip().await;
        self.fake.round_trip().await;
        self.tick().await;
        self.tick().await;
    }

    /// Lets time pass with the bot connected.
    pub async fn wait(&self, span: Duration) {
        self.discord().advance(span);
        self.prove_connection().await;
        self.settle().await;
    }

    /// Makes the bot's own timeouts run, without waiting for them.
    pub async fn skip(&self, span: Duration) {
        tokio::time::pause();
        tokio::time::advance(span).await;
        tokio::time::resume();
    }

    /// Does something in Discord, and lets the bot react.
    pub async fn happen<T>(&self, event: impl FnOnce(&mut State) -> T) -> T {
        let result = event(&mut self.discord());
        self.settle().await;
        result
    }

    /// Returns what the bot posted in answer.
    pub async fn say(&self, member: Member, text: &str) -> Vec<Message> {
        let before = self.discord().posted.len();
        self.happen(|state| state.say(self.channel, member, text))
            .await;
        self.discord().posted[before..].to_vec()
    }

    /// A slash command, in which `@Name` stands for a member.
    pub async fn run(&self, member: Member, line: &str) -> Message {
        let line = EVERYONE.iter().fold(line.to_owned(), |line, member| {
            line.replace(&format!(":@{}", member.name), &format!(":{}", member.id))
        });
        let id = self
            .happen(|state| state.command(self.channel, member, &line, &EVERYONE))
            .await;
        self.fake.answer(id).await.unwrap()
    }

    /// The same, but a member's first seek is agreed to.
    pub async fn run_agreeing(&self, member: Member, line: &str) -> Message {
        let answer = self.run(member, line).await;
        if !answer.control_ids().any(|id| id.starts_with(r#"{"seek":"#)) {
            return answer;
        }
        self.tap(member, &answer, answer.buttons()[0]).await
    }

    /// The answer, or the message itself if the tap was only acknowledged.
    pub async fn tap(&self, member: Member, message: &Message, label: &str) -> Message {
        let id = self.happen(|state| state.tap(member, message, label)).await;
        self.fake
            .answer(id)
            .await
            .unwrap_or_else(|| message.clone())
    }

    /// Sends a control's id as if from `message`, whether or not it has such a control.
    pub async fn forge(
        &self,
        member: Member,
        message: &Message,
        id: &str,
        choice: Option<&str>,
    ) -> Message {
        let id = self
            .happen(|state| state.forge(member, message, id, choice))
            .await;
        self.fake
            .answer(id)
            .await
            .unwrap_or_else(|| message.clone())
    }

    /// Taps that reach the bot at the same instant.
    pub async fn tap_together(&self, message: &Message, taps: [(Member, &str); 2]) -> [Message; 2] {
        let [one, other] = self
            .happen(|state| taps.map(|(member, label)| state.tap(member, message, label)))
            .await;
        [
            self.fake.answer(one).await.unwrap(),
            self.fake.answer(other).await.unwrap(),
        ]
    }

    /// Does something in Discord, and keeps its events from the bot.
    pub fn hold<T>(&self, event: impl FnOnce(&mut State) -> T) -> Vec<(String, Value)> {
        let mut discord = self.discord();
        discord.gateway.held = Some(Vec::new());
        event(&mut discord);
        discord.gateway.held.take().unwrap()
    }

    pub async fn release(&self, events: impl IntoIterator<Item = &(String, Value)>) {
        self.happen(|state| {
            events
                .into_iter()
                .for_each(|(name, data)| state.gateway.dispatch(name, data.clone()))
        })
        .await;
    }

    /// Drops the gateway, and waits until the bot is back.
    pub async fn reconnect(&self, how: Hangup) {
        self.discord().gateway.hang_up(how);
        self.connected().await;
    }

    /// The moves that the database holds for a game.
    pub async fn moves(&self, number: i64) -> Vec<String> {
        let moves = self
            .sql(&format!(
                "SELECT moves FROM games WHERE server_id = {SERVER} AND number = {number}"
            ))
            .await;
        moves[0].split_whitespace().map(str::to_owned).collect()
    }

    pub async fn suggestions(&self, member: Member, line: &str) -> Vec<Value> {
        let id = self
            .happen(|state| state.autocomplete(self.channel, member, line))
            .await;
        self.discord().interactions[&id]
            .choices
            .as_array()
            .unwrap()
            .iter()
            .map(|choice| choice["value"].clone())
            .collect()
    }

    pub fn boards(&self) -> Vec<Message> {
        self.discord().boards(self.channel)
    }

    pub fn board(&self) -> Message {
        self.boards().pop().expect("there is no board")
    }

    pub fn last_posted(&self) -> Message {
        self.discord().posted.last().unwrap().clone()
    }

    /// All that has happened, for a snapshot.
    pub fn transcript(&self) -> String {
        transcript::write(self.discord().journal.as_ref().unwrap(), Boards::Whole)
    }

    /// The same without what is on the boards, except those that the test [looks](Self::look) at.
    pub fn transcript_without_boards(&self) -> String {
        transcript::write(self.discord().journal.as_ref().unwrap(), Boards::Folded)
    }

    /// Tells the transcript's reader what the channel does not show.
    pub fn note(&self, note: &str) {
        self.discord()
            .record(Some(self.channel), Event::Note(note.to_owned(), None));
    }

    /// Puts the latest board in the transcript.
    pub fn look(&self) -> Message {
        let board = self.board();
        self.show("is the board", &board);
        board
    }

    /// Puts a message from a step that was summed up in the transcript.
    pub fn show(&self, caption: &str, message: &Message) {
        self.discord().record(
            Some(message.channel),
            Event::Note(caption.to_owned(), Some(message.clone())),
        );
    }

    /// Takes steps that the transcript only sums up.
    pub async fn briefly<T>(&self, summary: &str, steps: impl Future<Output = T>) -> T {
        let before = self.discord().journal.as_ref().unwrap().entries.len();
        let result = steps.await;
        self.discord()
            .journal
            .as_mut()
            .unwrap()
            .entries
            .truncate(before);
        self.note(summary);
        result
    }

    pub async fn begin(&self, dark: Member, light: Member, options: &str) {
        let summary = format!(
            "{} and {} begin a game{}",
            alias(dark),
            alias(light),
            with(options)
        );
        self.briefly(&summary, async {
            let card = self
                .run(
                    dark,
                    format!("challenge opponent:{} color:dark {options}", light.id).trim(),
                )
                .await;
            self.tap(light, &card, "Accept").await.says("begins");
        })
        .await;
    }

    /// Types moves in turn, starting with the first player's.
    pub async fn play(&self, players: [Member; 2], moves: &[&str]) {
        let turns = || players.into_iter().cycle().zip(moves);
        let summary: Vec<_> = turns()
            .map(|(player, play)| with_names(&format!("{} {play}", alias(player))))
            .collect();
        self.briefly(&format!("played: {}", summary.join(", ")), async {
            for (player, play) in turns() {
                let answers = self.say(player, play).await;
                assert!(
                    answers.last().is_some_and(Message::is_board),
                    "{play} was answered with {answers:#?}"
                );
            }
        })
        .await;
    }

    /// A whole game, won on the board.
    pub async fn beat(&self, winner: Member, loser: Member) -> Message {
        self.briefly(
            &format!("{} beats {}", alias(winner), alias(loser)),
            async {
                self.begin(winner, loser, "size:4").await;
                self.play([winner, loser], &SHORT_GAME).await;
            },
        )
        .await;
        self.board()
    }

    /// An 8×8 game in which both have jumped, with Kai to move.
    pub async fn midgame(&self, options: &str) {
        self.briefly(
            &format!("Kai and Lani have both jumped in a game{}", with(options)),
            async {
                self.begin(KAI, LANI, options).await;
                self.play([KAI, LANI], &["d4", "e4", "b4-d4", "e6-e4"])
                    .await;
            },
        )
        .await;
    }

    /// The same on 6×6, where `a1-a3`, `c2-a2` and `c3-e3` can follow.
    pub async fn small_midgame(&self, options: &str) {
        self.begin(KAI, LANI, format!("size:6 {options}").trim())
            .await;
        self.play([KAI, LANI], &["c3", "d3", "a3-c3", "f3-d3"])
            .await;
    }

    /// Waits until a request has been answered with `status`.
    pub async fn refused(&self, status: u16) {
        self.fake
            .until("a refusal", |state| {
                state
                    .requests
                    .iter()
                    .find(|request| request.2 == status)
                    .map(drop)
            })
            .await;
    }

    pub async fn resign(&self, member: Member) -> Message {
        self.briefly(&format!("{} resigns", alias(member)), async {
            let question = self.run(member, "resign").await;
            self.tap(member, &question, "Yes, resign").await;
        })
        .await;
        self.board()
    }
}

impl Drop for Scene {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            self.fake.assert_no_violations();
        }
    }
}

fn with(options: &str) -> String {
    if options.is_empty() {
        String::new()
    } else {
        format!(" with {options}")
    }
}

pub fn mention(member: Member) -> String {
    format!("<@{}>", member.id)
}

pub fn only(member: Member) -> [String; 1] {
    [member.id.to_string()]
}
