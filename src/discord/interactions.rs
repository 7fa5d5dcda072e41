//! Commands, controls and autocomplete, read from their JSON: serenity refuses one over a field that the bot never uses.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use serde_json::{Value, json};
use serenity::all::{
    self as dc, ChannelType, InteractionContext, InteractionType, MessageFlags, Permissions,
};

use super::incoming::person;
use super::json::field;
use super::responder::Responder;
use super::{Api, Snowflake, commands, registration};
use crate::commands::{Control, Lacking, Request, Tap};
use crate::handlers::{self, App, Audience};
use crate::lock;
use crate::model::{ChannelId, Home, MessageId, ServerId, UserId, Venue};
use crate::outbox::{Transport, Undelivered};
use crate::views::Refusal;
use crate::wording::{Language, Permission};

/// Of the three seconds in which an interaction has to be answered.
const MEMBERSHIP_TIMEOUT: Duration = Duration::from_millis(800);

pub async fn handle(api: &Api, app: &Arc<App>, json: &Value) {
    let Some(kind) = field(json, "/type") else {
        return;
    };
    let Some(tap) = tap(json) else {
        return;
    };
    let responder = Responder::new(api, app, &tap, json);
    let data = &json["data"];
    let Some(mut request) = request(api, json) else {
        if kind != InteractionType::Autocomplete {
            responder
                .reply(
                    Audience::Asker.reply(Refusal::NotHere),
                    Lacking::default(),
                    language(json, "/locale"),
                )
                .await;
        }
        return;
    };
    handlers::localise(app, &mut request).await;
    if kind != InteractionType::Autocomplete
        && is_shut_out_of_thread(api, json, request.channel).await
    {
        request.lacking.to_post = Some(Permission::ThreadMembership);
    }
    let reply = match kind {
        InteractionType::Command => {
            let known = known_names(app, request.home, commands::unresolved(data)).await;
            let command = commands::read(data, &known, api.me, request.language);
            handlers::command(app, &request, command).await
        }
        InteractionType::Component => {
            request.tap = Some(Arc::clone(&tap));
            let id = field(data, "/custom_id").unwrap_or_default();
            let choice = field(data, "/values/0").or(Control::choice_in(id));
            handlers::control(app, &request, Control::read(id), choice).await
        }
        InteractionType::Autocomplete => {
            let Some((what, typed)) = commands::being_typed(data) else {
                return;
            };
            let suggestions = handlers::suggest(app, &request, what, &typed).await;
            let choices = suggestions
                .iter()
                .map(|it| json!({ "name": it.label(request.language), "value": it.value() }));
            return responder.suggest(choices.collect()).await;
        }
        _ => return,
    };
    let language = reply.audience.language(&request);
    responder.reply(reply, request.lacking, language).await;
    // Only a command that is registered in a server names that server here.
    if let Some(server) = field(data, "/guild_id") {
        registration::clear(api, ServerId::ours(server)).await;
    }
}

fn tap(json: &Value) -> Option<Arc<Tap>> {
    Some(Arc::new(Tap {
        id: MessageId::ours(field(json, "/id")?),
        token: field(json, "/token")?,
        is_answered: false.into(),
    }))
}

/// The names that these members last had here.
async fn known_names(app: &App, home: Home, users: Vec<dc::UserId>) -> HashMap<dc::UserId, String> {
    let mut names = HashMap::new();
    for user in users {
        if let Ok(Some(name)) = handlers::known_name(app, home, UserId::ours(user)).await {
            names.insert(user, name);
        }
    }
    names
}

fn language(json: &Value, pointer: &str) -> Language {
    field(json, pointer)
        .and_then(Language::of_locale)
        .unwrap_or_default()
}

/// `None` in a conversation between members, where the bot could post no board.
fn request(api: &Api, json: &Value) -> Option<Request> {
    let kind = field(json, "/channel/type").unwrap_or(ChannelType::Text);
    let in_thread = matches!(
        kind,
        ChannelType::PublicThread | ChannelType::PrivateThread | ChannelType::NewsThread
    );
    let channel =
        ChannelId::ours(field(json, "/channel_id").or_else(|| field(json, "/channel/id"))?);
    let (home, user, lacking) = match field(json, "/guild_id") {
        Some(server) => (
            Home::Server(ServerId::ours(server)),
            &json["member"]["user"],
            lacking(field(json, "/app_permissions"), in_thread),
        ),
        // Here `app_permissions` lists neither View Channel nor Send Messages, though the bot may do both.
        None if field(json, "/context") == Some(InteractionContext::BotDm) => {
            (Home::Direct(channel), &json["user"], Lacking::default())
        }
        None => return None,
    };
    // Outside a thread, `parent_id` is a category.
    let parent = if in_thread {
        field(json, "/channel/parent_id").map(ChannelId::ours)
    } else {
        None
    };
    let venue = Venue {
        home,
        channel,
        parent,
    };
    let held: Permissions = field(json, "/member/permissions").unwrap_or_default();
    let not_invited = matches!(home, Home::Server(server) if !lock(&api.servers).contains(&server));
    Some(Request {
        can_have_threads: matches!(kind, ChannelType::Text | ChannelType::News),
        server_locale: language(json, "/guild_locale"),
        manages_messages: held.administrator() || held.manage_messages(),
        manages_server: held.administrator() || held.manage_guild(),
        lacking,
        invite: (not_invited && lacking.to_post.is_some())
            .then(|| api.application.invite_link.clone()),
        source: field::<dc::MessageId>(json, "/message/id").map(MessageId::ours),
        in_private: field(json, "/message/flags")
            .is_some_and(|flags: MessageFlags| flags.contains(MessageFlags::EPHEMERAL)),
        ..Request::plain(
            MessageId::ours(field(json, "/id")?),
            venue,
            person(user, &json["member"], api.me)?,
            language(json, "/locale"),
        )
    })
}

fn lacking(held: Option<Permissions>, in_thread: bool) -> Lacking {
    let Some(held) = held.filter(|held| !held.administrator()) else {
        return Lacking::default();
    };
    let lacks = |permission, name| (!held.contains(permission)).then_some(name);
    let to_post_in_threads = lacks(
        Permissions::SEND_MESSAGES_IN_THREADS,
        Permission::SendMessagesInThreads,
    );
    let to_send = if in_thread {
        to_post_in_threads
    } else {
        lacks(Permissions::SEND_MESSAGES, Permission::SendMessages)
    };
    let to_post = lacks(Permissions::VIEW_CHANNEL, Permission::ViewChannel).or(to_send);
    let for_pictures = lacks(Permissions::ATTACH_FILES, Permission::AttachFiles)
        .or(lacks(Permissions::EMBED_LINKS, Permission::EmbedLinks));
    Lacking {
        to_post,
        to_post_in_threads,
        for_pictures,
        to_give_roles: !held.manage_roles(),
    }
}

/// Commands arrive from a private thread that the bot is not in, and its permissions do not show that.
async fn is_shut_out_of_thread(api: &Api, json: &Value, channel: ChannelId) -> bool {
    field(json, "/channel/type") == Some(ChannelType::PrivateThread)
        && json["channel"]["thread_metadata"]["locked"] != true
        && tokio::time::timeout(MEMBERSHIP_TIMEOUT, api.check_unlocked(channel)).await
            == Ok(Err(Undelivered::Forbidden))
}
