//! A strict Discord on loopback: a gateway and a REST API over shared state.
//!
//! It refuses what Discord documents that it refuses. A refusal that no correct bot would provoke is also
//! recorded as a violation, and a violation fails the test.

mod gateway;
mod journal;
mod limits;
mod members;
mod payloads;
pub mod process;
mod rest;
mod schema;
mod state;
pub mod tls;

use std::net::SocketAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use axum::Router;
use axum::routing::get;
use axum::serve::ListenerExt;
use tokio::net::TcpListener;

pub use gateway::Hangup;
pub use journal::{Entry, Event, Journal};
pub use state::{Channel, Member, Message, State, Trouble, permission};

pub const TOKEN: &str = "MTAwMA.fake.token-for-loopback";
pub const BOT: u64 = 1_000;
/// The managed role that the invite makes, which has the bot's name.
pub const BOT_ROLE: u64 = 1_001;
/// Only a test that has already failed waits this long.
pub const PATIENCE: Duration = Duration::from_secs(60);

#[derive(Clone)]
pub struct Fake {
    state: Arc<Mutex<State>>,
    pub address: SocketAddr,
}

impl Fake {
    /// With `frozen`, time starts there and moves only with events and [`State::advance`].
    pub async fn start(frozen: Option<i64>) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let address = listener.local_addr().unwrap();
        let fake = Self {
            state: Arc::new(Mutex::new(State::new(
                frozen,
                format!("ws://{address}/gateway"),
            ))),
            address,
        };
        let listener = listener.tap_io(|stream| stream.set_nodelay(true).unwrap());
        tokio::spawn(axum::serve(listener, fake.router()).into_future());
        fake
    }

    fn router(&self) -> Router {
        let routes = Router::new()
            .route("/gateway", get(gateway::upgrade))
            .fallback(rest::serve);
        routes
            .layer(axum::extract::DefaultBodyLimit::max(25 << 20))
            .with_state(self.clone())
    }

    pub fn url(&self) -> String {
        format!("http://{}", self.address)
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Waits until `look` finds something.
    pub async fn until<T>(&self, what: &str, mut look: impl FnMut(&mut State) -> Option<T>) -> T {
        let started = std::time::Instant::now();
        loop {
            if let Some(found) = look(&mut self.state()) {
                return found;
            }
            self.assert_no_violations();
            assert!(started.elapsed() < PATIENCE, "gave up waiting for {what}");
            tokio::time::sleep(Duration::from_millis(1)).await;
        }
    }

    /// Returns once the bot has read all that was sent to it, if it can be reached.
    pub async fn round_trip(&self) {
        let before = self.state().gateway.ask_for_heartbeat();
        let answered = |state: &mut State| {
            (state.gateway.heartbeats > before || !state.gateway.is_open()).then_some(())
        };
        self.until("a heartbeat", answered).await;
    }

    /// The finished answer to an interaction; `None` if it was only acknowledged.
    pub async fn answer(&self, interaction: u64) -> Option<Message> {
        self.until("an answer", |state| state.answer(interaction))
            .await
    }

    /// Starts a game between dark and light, and waits for its first board.
    pub async fn begin(&self, channel: u64, [dark, light]: [Member; 2], options: &str) {
        let command = self.state().command(
            channel,
            dark,
            &format!("challenge color:dark {options}"),
            &[],
        );
        let card = self.answer(command).await.unwrap();
        self.state().tap(light, &card, "Accept");
        self.until("the first board", |state| {
            state
                .boards(channel)
                .pop()
                .filter(|board| board.id > card.id)
        })
        .await;
    }

    pub fn assert_no_violations(&self) {
        let violations = self.state().violations.clone();
        assert!(
            violations.is_empty(),
            "Discord would have refused: {violations:#?}"
        );
    }
}
