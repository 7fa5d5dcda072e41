//! The bot from start to stop.

use std::sync::Arc;
use std::sync::atomic::Ordering::SeqCst;
use std::time::Duration;

use serenity::all::{ActivityData, ClientBuilder, GatewayError, GatewayIntents, ShardManager, StatusCode};
use tokio::time::{sleep, timeout};

use super::courier::{cause, is_passing, refusal};
use super::events::{Events, Handler};
use super::{Api, CloseCodes, Connection, watchdog};
use crate::club::{Club, Surroundings};
use crate::store::{self, Store};

/// How long a stop waits for the gateway to close, and then for the work in hand.
const GOODBYE: Duration = Duration::from_secs(1);
const GRACE: Duration = Duration::from_secs(5);
const NO_INTENT: &str = "Plain typed moves are off. To switch them on, open https://discord.com/developers/applications, \
    choose the application, then Bot, turn on Message Content Intent, save, and restart. \
    Until then, players use the menu, /move or an @mention.";

#[derive(Debug, thiserror::Error)]
pub enum Fatal {
    #[error(
        "Discord rejected the token. Open https://discord.com/developers/applications, choose the application, then Bot, \
        then Reset Token, and put the new one in .env as DISCORD_TOKEN"
    )]
    Token,
    #[error("Discord closed the gateway for good ({0}): update konane, and report this if that does not help")]
    Closed(&'static str),
    #[error("cannot reach Discord ({0}): check the network, and DISCORD_API_URL if it is set")]
    Unreachable(String),
    #[error("Discord refused a request ({0}): check DISCORD_GUILD_ID and DISCORD_API_URL if they are set")]
    Refused(String),
    #[error("{0}: check the disk, or restore a backup")]
    Store(#[from] store::Error),
}

impl From<serenity::Error> for Fatal {
    fn from(error: serenity::Error) -> Self {
        match &error {
            serenity::Error::Gateway(GatewayError::InvalidAuthentication) => Self::Token,
            serenity::Error::Gateway(GatewayError::InvalidGatewayIntents) => Self::Closed("4013, invalid intents"),
            serenity::Error::Gateway(GatewayError::DisallowedGatewayIntents) => {
                Self::Closed("4014, disallowed intents")
            }
            _ if refusal(&error).is_some_and(|(status, _)| status == StatusCode::UNAUTHORIZED) => Self::Token,
            _ if is_passing(&error) => Self::Unreachable(cause(&error)),
            _ => Self::Refused(cause(&error)),
        }
    }
}

pub struct Bot(Arc<Events>);

impl Bot {
    pub async fn new(connection: Connection, store: Store, surroundings: Surroundings) -> Result<Self, Fatal> {
        let api = patiently(|| Api::sign_in(connection.clone())).await?;
        tracing::info!("Invite {} to a server: {}", api.application.name, api.application.invite_link);
        if api.application.diverted {
            tracing::warn!(
                "Commands will not arrive: clear the Interactions Endpoint URL under General Information in the Developer Portal."
            );
        }
        let club = Club::open(store, api.clone(), surroundings).await?;
        Ok(Self(Arc::new(Events::new(api, club))))
    }

    pub fn club(&self) -> &Arc<Club> {
        &self.0.club
    }

    /// How many gateway events have been dealt with.
    pub fn events_handled(&self) -> u64 {
        self.0.handled.load(SeqCst)
    }

    /// Whether the clocks have been refunded for the latest gap in the connection.
    pub fn is_caught_up(&self) -> bool {
        self.0.unrefunded.load(SeqCst) == 0
    }

    /// Runs until `stop` or a fatal error, and then finishes the work in hand.
    pub async fn run(&self, close_codes: &CloseCodes, stop: impl Future<Output = ()>) -> Result<(), Fatal> {
        let mut shards = None;
        let result = tokio::select! {
            fatal = self.serve(close_codes, &mut shards) => Err(fatal),
            () = stop => Ok(()),
        };
        if let Some(shards) = shards {
            timeout(GOODBYE, shards.shutdown_all()).await.ok();
        }
        if timeout(GRACE, self.club().close()).await.is_err() {
            tracing::warn!("stopping with requests still unanswered; what is owed will be delivered at the next start");
        }
        result
    }

    async fn serve(&self, close_codes: &CloseCodes, shards: &mut Option<Arc<ShardManager>>) -> Fatal {
        let api = &self.0.api;
        match patiently(|| async { Ok(api.register_commands().await?) }).await {
            Err(Fatal::Refused(cause)) if api.connection.only_server.is_some() => {
                tracing::error!(
                    cause,
                    "No commands were registered: invite the bot to the server in DISCORD_GUILD_ID, then restart."
                );
            }
            Err(fatal) => return fatal,
            Ok(()) => {}
        }
        let mut reads_chat = api.application.reads_chat;
        loop {
            if !reads_chat {
                tracing::warn!("{NO_INTENT}");
            }
            self.club().set_reads_chat(reads_chat);
            match self.connect(reads_chat, close_codes, shards).await {
                Err(Fatal::Closed(code)) if reads_chat && code.starts_with("4014") => reads_chat = false,
                Err(fatal) => return fatal,
                Ok(()) => tracing::warn!("the gateway has gone silent: connecting afresh"),
            }
            if let Some(shards) = shards.take() {
                timeout(GOODBYE, shards.shutdown_all()).await.ok();
            }
        }
    }

    /// Returns without an error only if the connection has to be made anew.
    async fn connect(
        &self,
        reads_chat: bool,
        close_codes: &CloseCodes,
        shards: &mut Option<Arc<ShardManager>>,
    ) -> Result<(), Fatal> {
        let api = &self.0.api;
        let gateway = loop {
            let gateway = patiently(|| async { Ok(api.http.get_bot_gateway().await?) }).await?;
            let Some(pause) = watchdog::wait_for_budget(&gateway.session_start_limit, gateway.shards) else {
                break gateway;
            };
            tracing::warn!(
                ?pause,
                "today's connections are nearly used up, and Discord resets the token of a bot that runs out: waiting"
            );
            sleep(pause.max(GRACE)).await;
        };
        let mut intents = GatewayIntents::GUILDS | GatewayIntents::GUILD_MESSAGES;
        intents.set(GatewayIntents::MESSAGE_CONTENT, reads_chat);
        let builder = ClientBuilder::new_with_http(api.connection.http(false), intents);
        let mut client = builder
            .raw_event_handler(Handler(Arc::clone(&self.0)))
            .activity(ActivityData::custom("/learn kōnane"))
            .await?;
        // serenity falls back to Discord's own gateway if its look-up fails, even behind a proxy.
        *client.ws_url.lock().await = gateway.url;

        let (manager, url, count) =
            (Arc::clone(&client.shard_manager), Arc::clone(&client.ws_url), gateway.shards.max(1));
        *shards = Some(Arc::clone(&manager));
        // The first identify of each shard is expected.
        let remaining = gateway.session_start_limit.remaining - u64::from(gateway.shards);
        Err(tokio::select! {
            result = client.start_shards(count) => result.map_or_else(Fatal::from, |()| Fatal::Unreachable("the gateway stopped".to_owned())),
            fatal = watchdog::keep_time(&self.0, &manager, count, close_codes) => fatal,
            () = watchdog::ration_identifies(&self.0, &url, count, remaining) => return Ok(()),
        })
    }
}

/// Waits for Discord or the network to come back, as it may have to just after a reboot.
async fn patiently<T, F: Future<Output = Result<T, Fatal>>>(request: impl Fn() -> F) -> Result<T, Fatal> {
    let mut pause = Duration::from_millis(500);
    loop {
        match request().await {
            Err(error @ Fatal::Unreachable(_)) => tracing::warn!("{error}. Trying again in {pause:?}."),
            result => return result,
        }
        sleep(pause).await;
        pause = (pause * 2).min(Duration::from_mins(1));
    }
}
