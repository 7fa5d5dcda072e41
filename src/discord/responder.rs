//! Answering an interaction.

use std::time::Duration;

use backon::{ExponentialBuilder, Retryable};
use reqwest::Method;
use serde_json::{Value, json};
use serenity::all::{CreateInteractionResponse, MessageFlags};

use super::errors::{Meaning, RestError};
use super::incoming::field;
use super::rest::Call;
use super::{Api, Snowflake, messages};
use crate::commands::{Control, Lacking};
use crate::handlers::{self, App, Audience, Body, Reply};
use crate::model::MessageId;
use crate::views::{File, NoPictures, Refusal, Render, View};
use crate::wording::Language;

/// An interaction has three seconds to be answered, and then a quarter of an hour for edits and follow-ups.
const RETRIES: ExponentialBuilder = ExponentialBuilder::new()
    .with_min_delay(Duration::from_millis(200))
    .with_factor(5.0)
    .with_max_times(2);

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

pub struct Responder<'a> {
    api: &'a Api,
    app: &'a App,
    id: &'a str,
    token: &'a str,
    /// The controls of the message whose menu was used.
    menu_controls: Option<&'a Value>,
}

impl<'a> Responder<'a> {
    pub fn new(api: &'a Api, app: &'a App, json: &'a Value) -> Option<Self> {
        let menu_controls = json
            .pointer("/data/values/0")
            .and(json.pointer("/message/components"));
        Some(Self {
            api,
            app,
            id: field(json, "/id")?,
            token: field(json, "/token")?,
            menu_controls,
        })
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
            (Body::Nothing, _) => {
                return log(self
                    .send(Target::Callback(Callback::Acknowledge), Value::Null, &[])
                    .await);
            }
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
        if let Ok(answer) = &result {
            self.remember_card(&view, answer).await;
        }
        log(result);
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
        let Self { id, token, .. } = self;
        let webhook = format!("webhooks/{}/{token}", self.api.application.id);
        let call = match target {
            Target::Callback(kind) => {
                let query = if matches!(kind, Callback::Message) {
                    "?with_response=true"
                } else {
                    ""
                };

                Call::new(
                    Method::POST,
                    format!("interactions/{id}/{token}/callback{query}"),
                    kind.with(body),
                )
            }
            Target::Original => {
                Call::new(Method::PATCH, format!("{webhook}/messages/@original"), body)
            }
            Target::FollowUp => Call::new(Method::POST, webhook, body),
        };
        let call = call.with_files(files);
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
        tracing::warn!(%error, "could not answer an interaction");
    }
}
