//! Answering an interaction.

use std::time::Duration;

use backon::{ExponentialBuilder, Retryable};
use reqwest::Method;
use serde_json::{Value, json};
use serenity::all::{CreateInteractionResponse, MessageFlags};

use super::errors::{Meaning, RestError};
use super::incoming::id_at;
use super::json::field;
use super::rest::Call;
use super::{Api, Snowflake, messages};
use crate::commands::{Control, Lacking, Tap};
use crate::handlers::{self, App, Audience, Body, Reply};
use crate::model::MessageId;
use crate::outbox::Undelivered;
use crate::views::{File, NoPictures, Refusal, Render, View};
use crate::wording::Language;

/// An interaction has three seconds to be answered, and then a quarter of an hour for edits and follow-ups.
const RETRIES: ExponentialBuilder = ExponentialBuilder::new()
    .with_min_delay(Duration::from_millis(200))
    .with_factor(5.0)
    .with_max_times(2);

/// After this long a board is posted instead, and there is still time to acknowledge its tap.
const LONGEST_EDIT: Duration = Duration::from_secs(2);

#[derive(Clone, Copy)]
enum Callback {
    Message,
    Thinking,
    Acknowledge,
    Update,
    Suggestions,
}

impl Callback {
    fn with(self, data: Value) -> Value {
        let mut response = json!(match self {
            Self::Message => CreateInteractionResponse::Message(Default::default()),
            Self::Thinking => CreateInteractionResponse::Defer(Default::default()),
            Self::Acknowledge => CreateInteractionResponse::Acknowledge,
            Self::Update => CreateInteractionResponse::UpdateMessage(Default::default()),
            Self::Suggestions => CreateInteractionResponse::Autocomplete(Default::default()),
        });
        response["data"] = data;
        if let Some(fields) = response.as_object_mut() {
            fields.retain(|_, value| !value.is_null());
        }
        response
    }
}

/// Where a view goes.
#[derive(Clone, Copy)]
enum Target {
    Callback(Callback),
    /// In place of "thinking", or of the message whose control was acknowledged.
    Original,
    FollowUp,
}

impl Target {
    fn call<'a>(self, api: &Api, Tap { id, token, .. }: &Tap, body: Value) -> Call<'a> {
        let webhook = format!("webhooks/{}/{token}", api.application.id);
        match self {
            Self::Callback(kind) => {
                let query = match kind {
                    Callback::Message | Callback::Update => "?with_response=true",
                    _ => "",
                };
                Call::new(
                    Method::POST,
                    format!("interactions/{id}/{token}/callback{query}"),
                    kind.with(body),
                )
            }
            Self::Original => {
                Call::new(Method::PATCH, format!("{webhook}/messages/@original"), body)
            }
            Self::FollowUp => Call::new(Method::POST, webhook, body),
        }
    }
}

/// Changes the message that was tapped, which counts towards none of Discord's rate limits for the bot.
pub async fn replace(api: &Api, tap: &Tap, view: &View) -> Result<MessageId, Undelivered> {
    let edit = async {
        let mut is_answered = tap.is_answered.lock().await;
        let (target, edited_at) = if *is_answered {
            (Target::Original, "/edited_timestamp")
        } else {
            (
                Target::Callback(Callback::Update),
                "/resource/message/edited_timestamp",
            )
        };
        let call = target.call(api, tap, messages::body(view));
        let answer = api.rest.send_now(&call.with_files(&view.files)).await?;
        *is_answered = true;
        let edited = field(&answer, edited_at).map(id_at);
        Ok(edited.unwrap_or(tap.id).max(tap.id))
    };
    let too_slow = || Undelivered::Temporary("the edit took too long".to_owned());
    tokio::time::timeout(LONGEST_EDIT, edit)
        .await
        .map_err(|_| too_slow())?
}

pub struct Responder<'a> {
    api: &'a Api,
    app: &'a App,
    tap: &'a Tap,
    /// The controls of the message whose menu was used.
    menu_controls: Option<&'a Value>,
}

impl<'a> Responder<'a> {
    pub fn new(api: &'a Api, app: &'a App, tap: &'a Tap, json: &'a Value) -> Self {
        let menu_controls = json
            .pointer("/data/values/0")
            .and(json.pointer("/message/components"));
        Self {
            api,
            app,
            tap,
            menu_controls,
        }
    }

    pub async fn suggest(&self, choices: Vec<Value>) {
        log(self
            .send(
                Target::Callback(Callback::Suggestions),
                json!({ "choices": choices }),
                &[],
            )
            .await);
    }

    pub async fn reply(
        &self,
        Reply { audience, body }: Reply,
        lacking: Lacking,
        language: Language,
    ) {
        let flags = if audience == Audience::Asker {
            MessageFlags::EPHEMERAL
        } else {
            MessageFlags::empty()
        };
        let (target, mut view) = match (body, audience) {
            (Body::Nothing, _) => return self.acknowledge().await,
            (Body::Ready(reply), Audience::InPlace) => {
                (Target::Callback(Callback::Update), reply.render(language))
            }
            (Body::Ready(reply), _) if self.reset_menu().await => {
                (Target::FollowUp, reply.render(language))
            }
            (Body::Ready(reply), _) => {
                (Target::Callback(Callback::Message), reply.render(language))
            }
            (Body::Deferred(work), _) => {
                log(match audience {
                    Audience::InPlace => {
                        self.send(Target::Callback(Callback::Acknowledge), Value::Null, &[])
                            .await
                    }
                    _ => {
                        self.send(
                            Target::Callback(Callback::Thinking),
                            json!({ "flags": flags }),
                            &[],
                        )
                        .await
                    }
                });
                let view = self.api.renderer.render(work.await, language).await;
                (
                    Target::Original,
                    view.unwrap_or_else(|_| Refusal::WorkerFailed.render(language)),
                )
            }
        };
        if let Some(permission) = lacking.for_pictures {
            view = view.despite(NoPictures::Lacks(permission), language);
        }
        let mut result = self.show(target, &view, flags).await;
        if let Err(RestError {
            meaning: meaning @ (Meaning::Picture(_) | Meaning::Refused),
            ..
        }) = result
            && !view.files.is_empty()
        {
            let why = if let Meaning::Picture(why) = meaning {
                why
            } else {
                NoPictures::Refused
            };
            result = self.show(target, &view.despite(why, language), flags).await;
        }
        if let Ok(answer) = &result
            && audience != Audience::InPlace
        {
            self.remember_card(&view, answer).await;
        }
        log(result);
    }

    /// Unless the next board has answered the tap already.
    async fn acknowledge(&self) {
        let mut is_answered = self.tap.is_answered.lock().await;
        if !*is_answered {
            log(self
                .send(Target::Callback(Callback::Acknowledge), Value::Null, &[])
                .await);
            *is_answered = true;
        }
    }

    /// A menu stays on the option picked, and picking that again sends nothing, until its message is edited.
    /// Returns whether that edit used up the interaction's one callback.
    async fn reset_menu(&self) -> bool {
        let Some(controls) = self.menu_controls else {
            return false;
        };
        self.send(
            Target::Callback(Callback::Update),
            json!({ "components": messages::controls(controls) }),
            &[],
        )
        .await
        .is_ok()
    }

    async fn remember_card(&self, view: &View, answer: &Value) {
        if let (Some(Control::Challenge(id, _)), Some(card)) =
            (view.first_button(), field(answer, "/resource/message/id"))
            && let Err(error) = handlers::card_posted(self.app, id, MessageId::ours(card)).await
        {
            tracing::warn!(%error, "a challenge will keep its buttons when it expires");
        }
    }

    async fn show(
        &self,
        target: Target,
        view: &View,
        flags: MessageFlags,
    ) -> Result<Value, RestError> {
        let mut body = messages::body(view);
        if matches!(
            target,
            Target::Callback(Callback::Message) | Target::FollowUp
        ) {
            body["flags"] = json!(flags);
        }
        self.send(target, body, &view.files).await
    }

    async fn send(&self, target: Target, body: Value, files: &[File]) -> Result<Value, RestError> {
        let call = target.call(self.api, self.tap, body).with_files(files);
        let retries = if matches!(target, Target::Callback(_)) {
            RETRIES
        } else {
            RETRIES.with_max_times(8)
        };
        (|| self.api.rest.send_now(&call))
            .retry(retries)
            .when(RestError::is_temporary)
            .await
    }
}

/// What a request did is already committed, so an answer that cannot be given is only logged.
fn log(result: Result<Value, RestError>) {
    if let Err(error) = result {
        tracing::debug!(%error, "could not answer an interaction");
    }
}
