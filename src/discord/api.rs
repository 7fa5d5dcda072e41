//! The REST clients, and what is asked of Discord before connecting.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use serenity::all::{self as dc, ApplicationFlags, Http, HttpBuilder, Permissions};

use super::pacer::{Pacer, Urgency};
use super::{Fatal, Snowflake, commands};
use crate::model::ServerId;
use crate::views::Renderer;

/// serenity sets no timeout of its own.
const REQUEST_TIMEOUT: Duration = Duration::from_secs(10);

const INVITE_PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::EMBED_LINKS)
    .union(Permissions::ATTACH_FILES)
    .union(Permissions::READ_MESSAGE_HISTORY)
    .union(Permissions::CREATE_PUBLIC_THREADS)
    .union(Permissions::SEND_MESSAGES_IN_THREADS);

/// How to reach Discord. Not `Debug`, so that the token cannot end up in a log.
#[derive(Clone)]
pub struct Connection {
    pub token: String,
    /// A rate-limiting proxy or a test server, used instead of Discord's own hosts.
    pub api_url: Option<String>,
    /// The one server to register the commands in.
    pub only_server: Option<ServerId>,
    pub client: reqwest::Client,
}

impl Connection {
    pub fn new(token: String, api_url: Option<String>, only_server: Option<ServerId>) -> reqwest::Result<Self> {
        let client = reqwest::Client::builder().use_rustls_tls().timeout(REQUEST_TIMEOUT).build()?;
        Ok(Self { token, api_url, only_server, client })
    }

    /// serenity ignores a proxy unless its own limiter is off.
    pub(super) fn http(&self, limited: bool) -> Http {
        let builder = HttpBuilder::new(&self.token).client(self.client.clone());
        match &self.api_url {
            Some(url) => builder.proxy(url).ratelimiter_disabled(true),
            None => builder.ratelimiter_disabled(!limited),
        }
        .build()
    }
}

pub struct Api {
    pub(super) connection: Connection,
    pub(super) http: Http,
    /// Interactions are exempt from the global limit, and serenity's limiter would keep a bucket for each for ever.
    pub(super) answers: Http,
    pub(super) pacer: Pacer,
    /// For deferred replies, which may hold charts.
    pub(super) renderer: Renderer,
    pub(super) me: dc::UserId,
    /// Whether the present connection has the Message Content intent.
    pub(super) reads_chat: AtomicBool,
    pub application: Application,
}

pub struct Application {
    pub name: String,
    pub invite_link: String,
    /// Whether the Message Content intent is switched on in the Developer Portal.
    pub reads_chat: bool,
    /// With an Interactions Endpoint URL set, commands never reach the gateway.
    pub diverted: bool,
}

#[derive(serde::Deserialize)]
struct ApplicationInfo {
    id: dc::ApplicationId,
    flags: Option<ApplicationFlags>,
    interactions_endpoint_url: Option<String>,
}

impl Api {
    /// Checks the token and learns who the bot is.
    pub async fn sign_in(connection: Connection) -> Result<Arc<Self>, Fatal> {
        let (http, answers) = (connection.http(true), connection.http(false));
        let user = http.get_current_user().await?;
        let info: ApplicationInfo =
            http.fire(dc::Request::new(dc::Route::Oauth2ApplicationCurrent, dc::LightMethod::Get)).await?;
        http.set_application_id(info.id);
        answers.set_application_id(info.id);
        let intent = ApplicationFlags::GATEWAY_MESSAGE_CONTENT | ApplicationFlags::GATEWAY_MESSAGE_CONTENT_LIMITED;
        let application = Application {
            name: user.name.clone(),
            invite_link: format!(
                "https://discord.com/oauth2/authorize?client_id={}&scope=bot%20applications.commands&permissions={}",
                info.id,
                INVITE_PERMISSIONS.bits()
            ),
            reads_chat: info.flags.is_some_and(|flags| flags.intersects(intent)),
            diverted: info.interactions_endpoint_url.is_some_and(|url| !url.is_empty()),
        };
        let pacer = Pacer::new(connection.api_url.is_none());
        let reads_chat = AtomicBool::new(application.reads_chat);
        Ok(Arc::new(Self {
            connection,
            http,
            answers,
            pacer,
            renderer: Renderer::default(),
            me: user.id,
            reads_chat,
            application,
        }))
    }

    pub(super) async fn register_commands(&self) -> serenity::Result<()> {
        self.pacer.wait(Urgency::Now).await;
        match self.connection.only_server {
            Some(server) => self.http.create_guild_commands(server.theirs(), &commands::all(false)).await?,
            None => self.http.create_global_commands(&commands::all(true)).await?,
        };
        Ok(())
    }

    /// The names of our commands that Discord does not have.
    pub async fn unregistered_commands(&self) -> Result<Vec<&'static str>, Fatal> {
        let registered = match self.connection.only_server {
            Some(server) => self.http.get_guild_commands(server.theirs()).await?,
            None => self.http.get_global_commands().await?,
        };
        Ok(commands::names()
            .into_iter()
            .filter(|name| registered.iter().all(|command| command.name != *name))
            .collect())
    }
}
