//! The bot from start to stop.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use backon::{ExponentialBuilder, Retryable};
use serenity::all::{ActivityData, ClientBuilder, GatewayIntents, Http, HttpBuilder, ShardManager};
use tokio::time::{sleep, timeout};

use super::errors::RestError;
use super::events::{Events, Handler};
use super::{Api, CloseCodes, Connection, Fatal, registration, watchdog};
use crate::handlers::App;
use crate::runtime::Environment;
use crate::store::{Provenance, Store};
use crate::wording::{Language, fl};

/// How long a stop waits for the gateway to close, and then for the work in hand.
const GATEWAY_CLOSE_TIMEOUT: Duration = Duration::from_secs(1);
const SHUTDOWN_TIMEOUT: Duration = Duration::from_secs(5);
const NO_INTENT: &str = "Plain typed moves are off. To switch them on, open https://discord.com/developers/applications, \
    choose the application, then Bot, turn on Message Content Intent, save, and restart. \
    Until then, players use the menu, /move or an @mention.";

pub const MADE_ANEW: &str = "If it has run before, this host may not keep its disk, or DATABASE_URL or the folder has \
    changed: see docs/hosting.md, and `konane restore`";

pub struct Bot(Arc<Events>);

impl Bot {
    pub async fn new(
        connection: Connection,
        store: Store,
        environment: Environment,
    ) -> Result<Self, Fatal> {
        let api = until_reachable(|| Api::sign_in(connection.clone())).await?;
        tracing::info!(
            "Invite {} to a server: {}",
            api.application.name,
            api.application.invite_link
        );
        if api.application.diverted {
            tracing::warn!(
                "Commands will not arrive: clear the Interactions Endpoint URL under General Information in the Developer Portal."
            );
        }
        let app = App::open(store, api.clone(), environment).await?;
        if app.store.provenance() == Provenance::New && api.is_in_servers().await {
            tracing::warn!("The bot is already in servers, but its database is new. {MADE_ANEW}.");
            let mut tx = app.store.write().await?;
            tx.note_made_anew(app.now()).await?;
            tx.commit().await?;
        }
        Ok(Self(Arc::new(Events::new(api, app))))
    }

    /// Runs until `stop` or a fatal error, and then finishes the work in hand.
    pub async fn run(
        &self,
        close_codes: &CloseCodes,
        stop: impl Future<Output = ()>,
    ) -> Result<(), Fatal> {
        let mut shards = None;
        let result = tokio::select! {
            fatal = self.serve(close_codes, &mut shards) => Err(fatal),
            () = stop => Ok(()),
        };
        if let Some(shards) = shards {
            timeout(GATEWAY_CLOSE_TIMEOUT, shards.shutdown_all())
                .await
                .ok();
        }
        if timeout(SHUTDOWN_TIMEOUT, self.0.app.close()).await.is_err() {
            tracing::warn!(
                "stopping with requests still unanswered; queued posts will be delivered at the next start"
            );
        }
        result
    }

    async fn serve(
        &self,
        close_codes: &CloseCodes,
        shards: &mut Option<Arc<ShardManager>>,
    ) -> Fatal {
        let api = &self.0.api;
        let is_registered = match registration::register(api).await {
            Ok(is_registered) => is_registered,
            Err(fatal) => return fatal,
        };
        let shared = Arc::clone(api);
        let tasks = self.0.app.tasks.clone();
        self.0.app.tasks.spawn(async move {
            let clear = || registration::clear_other_servers(&shared);
            tasks
                .unless_stopped(tasks.retry(
                    "clearing old commands",
                    RestError::is_temporary,
                    clear,
                ))
                .await;
        });
        tokio::select! {
            Err(fatal) = registration::register_later(api), if !is_registered => fatal,
            fatal = self.stay_connected(close_codes, shards) => fatal,
        }
    }

    async fn stay_connected(
        &self,
        close_codes: &CloseCodes,
        shards: &mut Option<Arc<ShardManager>>,
    ) -> Fatal {
        let api = &self.0.api;
        let mut reads_chat = api.application.reads_chat;
        loop {
            if !reads_chat {
                tracing::warn!("{NO_INTENT}");
            }
            api.reads_chat.store(reads_chat, Relaxed);
            match self.connect(reads_chat, close_codes, shards).await {
                Err(Fatal::IntentRefused) if reads_chat => reads_chat = false,
                Err(fatal) => return fatal,
                Ok(()) => tracing::warn!("the gateway has gone silent: connecting afresh"),
            }
            if let Some(shards) = shards.take() {
                timeout(GATEWAY_CLOSE_TIMEOUT, shards.shutdown_all())
                    .await
                    .ok();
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
            let gateway = until_reachable(|| async { Ok(api.gateway().await?) }).await?;
            let Some(pause) =
                watchdog::wait_for_budget(&gateway.session_start_limit, gateway.shards)
            else {
                break gateway;
            };
            tracing::warn!(
                ?pause,
                "today's connections are nearly used up, and Discord resets the token of a bot that runs out: waiting"
            );
            sleep(pause.max(SHUTDOWN_TIMEOUT)).await;
        };
        let mut intents = GatewayIntents::GUILDS
            | GatewayIntents::GUILD_MESSAGES
            | GatewayIntents::DIRECT_MESSAGES;
        intents.set(GatewayIntents::MESSAGE_CONTENT, reads_chat);
        let builder = ClientBuilder::new_with_http(http(&api.rest.connection), intents);
        let mut client = builder
            .raw_event_handler(Handler(Arc::clone(&self.0)))
            .activity(ActivityData::custom(
                fl!(Language::default(), "bot-status").to_string(),
            ))
            .await?;
        // serenity falls back to Discord's own gateway if its look-up fails, even behind a proxy.
        *client.ws_url.lock().await = gateway.url;

        let manager = Arc::clone(&client.shard_manager);
        let url = Arc::clone(&client.ws_url);
        let count = gateway.shards.max(1);
        *shards = Some(Arc::clone(&manager));
        // The first identify of each shard is expected.
        let remaining = gateway.session_start_limit.remaining - u64::from(gateway.shards);
        Err(tokio::select! {
            result = client.start_shards(count) => result.map_or_else(Fatal::from, |()| Fatal::Unreachable("the gateway stopped".to_owned())),
            fatal = watchdog::drive_clocks(&self.0, &manager, count, close_codes) => fatal,
            () = watchdog::ration_identifies(&self.0, &url, count, remaining) => return Ok(()),
        })
    }
}

/// serenity needs this to start its gateway client. It ignores a proxy unless its own limiter is off.
fn http(connection: &Connection) -> Http {
    let builder = HttpBuilder::new(&connection.token)
        .client(connection.client.clone())
        .ratelimiter_disabled(true);
    connection
        .api_url
        .iter()
        .fold(builder, HttpBuilder::proxy)
        .build()
}

/// Waits for Discord or the network to come back, as it may have to just after a reboot.
async fn until_reachable<T, F: Future<Output = Result<T, Fatal>>>(
    request: impl Fn() -> F,
) -> Result<T, Fatal> {
    let backoff = ExponentialBuilder::new()
        .with_min_delay(Duration::from_millis(500))
        .without_max_times();
    request
        .retry(backoff)
        .when(|error| matches!(error, Fatal::Unreachable(_) | Fatal::MustWait(_)))
        .notify(|error, pause| tracing::warn!("{error}. Trying again in {pause:?}."))
        .await
}
