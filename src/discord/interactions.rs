//! Commands, controls and autocomplete.

use std::sync::Arc;
use std::time::Duration;

use backon::{ExponentialBuilder, Retryable};
use serenity::all::{
    self as dc, AutocompleteChoice, ChannelType, ComponentInteractionDataKind, CreateAttachment,
    CreateAutocompleteResponse, CreateInteractionResponse as Response,
    CreateInteractionResponseMessage as ResponseMessage, EditAttachments, EditInteractionResponse, Interaction,
    MessageFlags, Permissions,
};

use super::messages::{Parts, parts};
use super::transport::{cause, is_temporary};
use super::{Api, Snowflake, commands};
use crate::commands::{Control, Lacking, Request, Suggest};
use crate::handlers::{self, App, Audience, Body, Reply};
use crate::model::{ChannelId, MessageId, ServerId};
use crate::views::suggestions::Suggestion;
use crate::views::{Refusal, Render, View};
use crate::wording::{Language, Permission};

/// An interaction has three seconds to be answered.
const RETRIES: ExponentialBuilder =
    ExponentialBuilder::new().with_min_delay(Duration::from_millis(200)).with_factor(5.0).with_max_times(2);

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
                language: Language::default(),
                manages_messages: held(Permissions::MANAGE_MESSAGES),
                manages_server: held(Permissions::MANAGE_GUILD),
                lacking: lacking($interaction.app_permissions, thread.is_some()),
                in_private: false,
            }
        })
    };
}

fn lacking(held: Option<Permissions>, in_thread: bool) -> Lacking {
    let Some(held) = held.filter(|held| !held.administrator()) else { return Lacking::default() };
    let lacks = |permission, name| (!held.contains(permission)).then_some(name);
    let to_post_in_threads = lacks(Permissions::SEND_MESSAGES_IN_THREADS, Permission::SendMessagesInThreads);
    let to_send =
        if in_thread { to_post_in_threads } else { lacks(Permissions::SEND_MESSAGES, Permission::SendMessages) };
    let to_post = lacks(Permissions::VIEW_CHANNEL, Permission::ViewChannel).or(to_send);
    let for_pictures = match (held.attach_files(), held.embed_links()) {
        (true, true) => None,
        (false, true) => Some(Permission::AttachFiles),
        (true, false) => Some(Permission::EmbedLinks),
        (false, false) => Some(Permission::AttachFilesAndEmbedLinks),
    };
    Lacking { to_post, to_post_in_threads, for_pictures }
}

pub async fn handle(api: &Api, app: &Arc<App>, interaction: Interaction) {
    let responder = Responder { api, id: interaction.id(), token: interaction.token() };
    let (request, reply) = match &interaction {
        Interaction::Command(command) => {
            let Some(request) = request!(command, api.me) else { return responder.servers_only().await };
            let reply = handlers::command(app, &request, commands::read(&command.data, api.me, request.language)).await;
            (request, reply)
        }
        Interaction::Component(press) => {
            let Some(mut request) = request!(press, api.me) else { return responder.servers_only().await };
            request.in_private = press.message.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL));
            let choice = match &press.data.kind {
                ComponentInteractionDataKind::StringSelect { values } => values.first().map(String::as_str),
                _ => None,
            };
            let reply = handlers::control(app, &request, Control::read(&press.data.custom_id), choice).await;
            (request, reply)
        }
        Interaction::Autocomplete(typing) => {
            let Some((request, (what, typed))) = request!(typing, api.me).zip(commands::being_typed(&typing.data))
            else {
                return;
            };
            let choice = |suggestion: Suggestion| {
                let (label, value) = (suggestion.label(request.language), suggestion.value());
                match value.parse::<i64>() {
                    Ok(number) if what == Suggest::Games => AutocompleteChoice::new(label, number),
                    _ => AutocompleteChoice::new(label, value),
                }
            };
            let choices = handlers::suggest(app, &request, what, typed).await.into_iter().map(choice).collect();
            return responder
                .respond(Response::Autocomplete(CreateAutocompleteResponse::new().set_choices(choices)))
                .await;
        }
        _ => return,
    };
    responder.reply(reply, request.lacking, request.language).await;
}

struct Responder<'a> {
    api: &'a Api,
    id: dc::InteractionId,
    token: &'a str,
}

impl Responder<'_> {
    async fn reply(&self, Reply { audience, body }: Reply, lacking: Lacking, language: Language) {
        let fit = |view: View| {
            parts(&lacking.for_pictures.map(|permission| view.without_pictures(permission, language)).unwrap_or(view))
        };
        let blank = || ResponseMessage::new().ephemeral(audience == Audience::Asker);
        match body {
            Body::Nothing => self.respond(Response::Acknowledge).await,
            Body::Ready(reply) => {
                let Parts { content, embeds, files, components, mentions } = fit(reply.render(language));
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
            Body::Deferred(work) => {
                self.respond(if audience == Audience::InPlace {
                    Response::Acknowledge
                } else {
                    Response::Defer(blank())
                })
                .await;
                let view = self.api.renderer.render(work.await, language).await;
                let Parts { content, embeds, files, components, mentions } =
                    fit(view.unwrap_or_else(|_| Refusal::WorkerFailed.render(language)));
                let attachments =
                    files.into_iter().fold(EditAttachments::new(), |all, file: CreateAttachment| all.add(file));
                let edit = EditInteractionResponse::new().content(content).embeds(embeds).attachments(attachments);
                let edit = edit.components(components).allowed_mentions(mentions);
                self.retrying(|| dc::Builder::execute(edit.clone(), &self.api.answers, self.token)).await;
            }
        }
    }

    async fn servers_only(&self) {
        self.reply(Audience::Asker.reply(Refusal::ServersOnly), Lacking::default(), Language::default()).await;
    }

    async fn respond(&self, response: Response) {
        self.retrying(|| dc::Builder::execute(response.clone(), &self.api.answers, (self.id, self.token))).await;
    }

    /// What a request did is already committed, so an answer that cannot be given is only logged.
    async fn retrying<T, F: Future<Output = serenity::Result<T>>>(&self, request: impl Fn() -> F) {
        if let Err(error) = request.retry(RETRIES).when(is_temporary).await {
            tracing::warn!(cause = cause(&error), "could not answer an interaction");
        }
    }
}
