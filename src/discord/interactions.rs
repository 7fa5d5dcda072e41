//! Commands, controls and autocomplete.

use std::sync::Arc;
use std::time::Duration;

use serenity::all::{
    self as dc, AutocompleteChoice, ChannelType, CommandOptionType, ComponentInteractionDataKind, CreateAttachment,
    CreateAutocompleteResponse, CreateInteractionResponse as Response,
    CreateInteractionResponseMessage as ResponseMessage, EditAttachments, EditInteractionResponse, Interaction,
    MessageFlags, Permissions,
};

use super::courier::{cause, is_passing};
use super::messages::{Parts, parts};
use super::{Api, Snowflake, commands};
use crate::club::{Audience, Body, Club, Lacking, Reply, Request, View};
use crate::store::{ChannelId, MessageId, ServerId};

const RETRY_PAUSES: [Duration; 2] = [Duration::from_millis(200), Duration::from_secs(1)];

/// Both kinds of interaction have these fields, but no common type.
macro_rules! request {
    ($interaction:expr, $me:expr) => {
        $interaction.guild_id.zip($interaction.member.as_ref()).map(|(server, member)| {
            let thread = $interaction.channel.as_ref().filter(|channel| {
                matches!(channel.kind, ChannelType::PublicThread | ChannelType::PrivateThread | ChannelType::NewsThread)
            });
            let held =
                |permission| member.permissions.is_some_and(|held| held.administrator() || held.contains(permission));
            Request {
                id: MessageId($interaction.id.get().cast_signed()),
                server: ServerId::ours(server),
                channel: ChannelId::ours($interaction.channel_id),
                parent: thread.and_then(|thread| thread.parent_id).map(ChannelId::ours),
                who: commands::person(&member.user, member.nick.as_deref(), $me),
                moderates: held(Permissions::MANAGE_MESSAGES),
                manages: held(Permissions::MANAGE_GUILD),
                lacking: lacking($interaction.app_permissions, thread.is_some()),
                in_private: false,
            }
        })
    };
}

fn lacking(held: Option<Permissions>, in_thread: bool) -> Lacking {
    let Some(held) = held.filter(|held| !held.administrator()) else { return Lacking::default() };
    let lacks = |permission, name| (!held.contains(permission)).then_some(name);
    let to_post_in_threads = lacks(Permissions::SEND_MESSAGES_IN_THREADS, "Send Messages in Threads");
    let to_send = if in_thread { to_post_in_threads } else { lacks(Permissions::SEND_MESSAGES, "Send Messages") };
    let to_post = lacks(Permissions::VIEW_CHANNEL, "View Channel").or(to_send);
    let for_pictures = match (held.attach_files(), held.embed_links()) {
        (true, true) => None,
        (false, true) => Some("Attach Files"),
        (true, false) => Some("Embed Links"),
        (false, false) => Some("Attach Files and Embed Links"),
    };
    Lacking { to_post, to_post_in_threads, for_pictures }
}

pub async fn handle(api: &Api, club: &Arc<Club>, interaction: Interaction) {
    let exchange = Exchange { api, id: interaction.id(), token: interaction.token() };
    let (request, reply) = match &interaction {
        Interaction::Command(command) => {
            let Some(request) = request!(command, api.me) else { return exchange.servers_only().await };
            let (name, args) = commands::read(&command.data, api.me);
            let reply = club.command(&request, &name, &args).await;
            (request, reply)
        }
        Interaction::Component(press) => {
            let Some(mut request) = request!(press, api.me) else { return exchange.servers_only().await };
            request.in_private = press.message.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL));
            let choice = match &press.data.kind {
                ComponentInteractionDataKind::StringSelect { values } => values.first().map(String::as_str),
                _ => None,
            };
            let reply = club.press(&request, &press.data.custom_id, choice).await;
            (request, reply)
        }
        Interaction::Autocomplete(typing) => {
            let Some((request, option)) = request!(typing, api.me).zip(typing.data.autocomplete()) else { return };
            let choice = |(label, value): (String, String)| match value.parse::<i64>() {
                Ok(number) if option.kind == CommandOptionType::Integer => AutocompleteChoice::new(label, number),
                _ => AutocompleteChoice::new(label, value),
            };
            let choices = club.suggest(&request, option.name, option.value).await.into_iter().map(choice).collect();
            return exchange
                .respond(Response::Autocomplete(CreateAutocompleteResponse::new().set_choices(choices)))
                .await;
        }
        _ => return,
    };
    exchange.reply(reply, request.lacking).await;
}

struct Exchange<'a> {
    api: &'a Api,
    id: dc::InteractionId,
    token: &'a str,
}

impl Exchange<'_> {
    async fn reply(&self, Reply { audience, body }: Reply, lacking: Lacking) {
        let fitted = |view: View| {
            parts(&lacking.for_pictures.map(|permission| view.without_pictures(permission)).unwrap_or(view))
        };
        let blank = || ResponseMessage::new().ephemeral(audience == Audience::Asker);
        match body {
            Body::Nothing => self.respond(Response::Acknowledge).await,
            Body::Ready(view) => {
                let Parts { content, embeds, files, components, mentions } = fitted(view);
                let fill = |message: ResponseMessage| {
                    message
                        .content(content)
                        .embeds(embeds)
                        .files(files)
                        .components(components)
                        .allowed_mentions(mentions)
                };
                self.respond(match audience {
                    Audience::InPlace => Response::UpdateMessage(fill(ResponseMessage::new())),
                    Audience::Channel | Audience::Asker => Response::Message(fill(blank())),
                })
                .await;
            }
            Body::Slow(work) => {
                self.respond(if audience == Audience::InPlace {
                    Response::Acknowledge
                } else {
                    Response::Defer(blank())
                })
                .await;
                let Parts { content, embeds, files, components, mentions } = fitted(work.await);
                let attachments =
                    files.into_iter().fold(EditAttachments::new(), |all, file: CreateAttachment| all.add(file));
                let edit = EditInteractionResponse::new().content(content).embeds(embeds).attachments(attachments);
                let edit = edit.components(components).allowed_mentions(mentions);
                self.retrying(|| dc::Builder::execute(edit.clone(), &self.api.answers, self.token)).await;
            }
        }
    }

    async fn servers_only(&self) {
        self.reply(
            Reply { audience: Audience::Asker, body: Body::Ready(View::say("Kōnane is played in servers.")) },
            Lacking::default(),
        )
        .await;
    }

    async fn respond(&self, response: Response) {
        self.retrying(|| dc::Builder::execute(response.clone(), &self.api.answers, (self.id, self.token))).await;
    }

    /// What a request did is already committed, so an answer that cannot be given is only logged.
    async fn retrying<T, F: Future<Output = serenity::Result<T>>>(&self, request: impl Fn() -> F) {
        let mut pauses = RETRY_PAUSES.into_iter();
        loop {
            let Err(error) = request().await else { return };
            match pauses.next().filter(|_| is_passing(&error)) {
                Some(pause) => tokio::time::sleep(pause).await,
                None => return tracing::warn!(cause = cause(&error), "could not answer an interaction"),
            }
        }
    }
}
