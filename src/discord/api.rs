//! Who the bot is, and how its application is set up in the Developer Portal.

use std::collections::HashSet;
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use serde_json::Value;
use serenity::all::{
    self as dc, ApplicationFlags, BotGateway, GatewayIntents, Permissions, Shard, ShardInfo,
};

use super::Snowflake;
use super::errors::RestError;
use super::fatal::Fatal;
use super::json::field;
use super::pacer::Urgency;
use super::rest::{Call, Connection, Rest};
use crate::model::{ServerId, UserId};
use crate::views::Renderer;

const INVITE_PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::EMBED_LINKS)
    .union(Permissions::ATTACH_FILES)
    .union(Permissions::READ_MESSAGE_HISTORY)
    .union(Permissions::CREATE_PUBLIC_THREADS)
    .union(Permissions::SEND_MESSAGES_IN_THREADS);

pub struct Api {
    pub(super) rest: Rest,
    /// For deferred replies, which may hold charts.
    pub(super) renderer: Renderer,
    pub(super) me: dc::UserId,
    /// The role that each server made for the bot. Members often mention it by mistake, since it has the bot's name.
    pub(super) own_roles: Mutex<HashSet<dc::RoleId>>,
    /// The servers that the bot is a member of.
    pub(super) servers: Mutex<HashSet<ServerId>>,
    /// Whether the present connection has the Message Content intent.
    pub(super) reads_chat: AtomicBool,
    pub application: Application,
}

pub struct Application {
    pub(super) id: dc::ApplicationId,
    pub name: String,
    pub invite_link: String,
    /// Whether the Message Content intent is switched on.
    pub reads_chat: bool,
    /// With an Interactions Endpoint URL set, commands never reach the gateway.
    pub diverted: bool,
    /// Whether anyone but its owner may add the bot to a server.
    pub public: bool,
    /// With this set, the invite link adds no bot.
    pub requires_code_grant: bool,
    /// Whether Discord's Add App button would add the commands without the bot.
    pub installs_without_bot: bool,
    /// Its own, or its team's.
    pub(super) owner: Option<UserId>,
    pub privacy_policy: Option<String>,
}

impl Api {
    /// Checks the token and learns who the bot is.
    pub async fn sign_in(connection: Connection) -> Result<Arc<Self>, Fatal> {
        let rest = Rest::new(connection);
        let user = rest.send(Urgency::Now, Call::get("users/@me")).await?;
        let info = rest
            .send(Urgency::Now, Call::get("oauth2/applications/@me"))
            .await?;
        let me = serde_json::from_value(user["id"].clone()).map_err(RestError::from)?;
        let application = Application::read(&info, user["username"].as_str().unwrap_or_default())?;
        Ok(Arc::new(Self {
            rest,
            renderer: Renderer::default(),
            me,
            own_roles: Mutex::default(),
            servers: Mutex::default(),
            reads_chat: AtomicBool::new(application.reads_chat),
            application,
        }))
    }

    pub async fn is_in_servers(&self) -> bool {
        let servers = self
            .rest
            .send(Urgency::Now, Call::get("users/@me/guilds").impatient())
            .await;
        servers.is_ok_and(|servers| servers[0].is_object())
    }

    pub(super) async fn gateway(&self) -> Result<BotGateway, RestError> {
        Ok(serde_json::from_value(
            self.rest
                .send(Urgency::Now, Call::get("gateway/bot"))
                .await?,
        )?)
    }

    /// Opens a connection to the gateway and drops it. It does not identify, so it uses none of the day's sessions.
    pub async fn try_gateway(&self) -> Result<(), String> {
        let url = Arc::new(
            self.gateway()
                .await
                .map_err(|error| error.cause)?
                .url
                .into(),
        );
        let info: ShardInfo =
            serde_json::from_value([0, 1].as_slice().into()).map_err(|error| error.to_string())?;
        let connect = Shard::new(url, "", info, GatewayIntents::empty(), None);
        let connected = tokio::time::timeout(Duration::from_secs(10), connect)
            .await
            .map_err(|_| "no answer in time")?;
        connected.map(drop).map_err(|error| error.to_string())
    }
}

impl Application {
    fn read(info: &Value, name: &str) -> Result<Self, RestError> {
        let id = serde_json::from_value(info["id"].clone())?;
        let intent = ApplicationFlags::GATEWAY_MESSAGE_CONTENT
            | ApplicationFlags::GATEWAY_MESSAGE_CONTENT_LIMITED;
        let scopes = [
            "/integration_types_config/0/oauth2_install_params/scopes",
            "/install_params/scopes",
        ]
        .into_iter()
        .find_map(|pointer| info.pointer(pointer)?.as_array());
        let permissions = INVITE_PERMISSIONS.bits();
        Ok(Self {
            id,
            name: name.to_owned(),
            invite_link: format!(
                "https://discord.com/oauth2/authorize?client_id={id}&scope=bot%20applications.commands&permissions={permissions}"
            ),
            reads_chat: info["flags"]
                .as_u64()
                .is_some_and(|flags| flags & intent.bits() != 0),
            diverted: info["interactions_endpoint_url"]
                .as_str()
                .is_some_and(|url| !url.is_empty()),
            public: info["bot_public"] != false,
            requires_code_grant: info["bot_require_code_grant"] == true,
            owner: field(info, "/team/owner_user_id")
                .or(field(info, "/owner/id"))
                .map(UserId::ours),
            privacy_policy: field(info, "/privacy_policy_url")
                .and_then(|url| reqwest::Url::parse(url).ok())
                .map(String::from),
            installs_without_bot: scopes
                .is_some_and(|scopes| scopes.iter().all(|scope| scope != "bot")),
        })
    }
}
