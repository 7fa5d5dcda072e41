//! Requests to Discord, within its rate limits.
//!
//! serenity's own client is not used for them. Its limiter serves a channel in no order and is off behind a proxy,
//! and it refuses a whole answer over one field that the bot never reads.

use std::time::Duration;

use reqwest::multipart::{Form, Part};
use reqwest::{Method, RequestBuilder, StatusCode, header};
use serde_json::Value;

use super::errors::RestError;
use super::failures::Failures;
use super::pacer::{Pacer, Urgency};
use crate::model::ServerId;
use crate::runtime::KeyedLock;
use crate::views::File;

const REQUEST_TIMEOUT: Duration = Duration::from_secs(10);
/// A large upload gets longer: a second for each this many bytes, as on a line of 128 kbit/s.
const SLOWEST_UPLOAD: usize = 16 << 10;
/// Up to this size, such as a board's, the usual time is enough.
const SMALL_UPLOAD: usize = 100 << 10;
/// A rate limit that asks for more is no ordinary one: it is logged, and not everything can wait for it.
const USUAL_PAUSE: Duration = Duration::from_secs(15);
const SHORTEST_PAUSE: Duration = Duration::from_millis(50);
const LONGEST_PAUSE: Duration = Duration::from_hours(48);

/// How to reach Discord. Not `Debug`, so that the token cannot end up in a log.
#[derive(Clone)]
pub struct Connection {
    pub token: String,
    /// A rate-limiting proxy or a test server, used instead of Discord's own hosts.
    pub api_url: Option<String>,
    /// The one server to register the commands in.
    pub only_server: Option<ServerId>,
    pub client: reqwest::Client,
    /// Whether long rate limits are waited out, as the bot does, or are errors, as for a check.
    pub is_patient: bool,
}

impl Connection {
    pub fn new(
        token: String,
        api_url: Option<String>,
        only_server: Option<ServerId>,
    ) -> reqwest::Result<Self> {
        let client = reqwest::Client::builder()
            .use_rustls_tls()
            .timeout(REQUEST_TIMEOUT)
            .build()?;
        Ok(Self {
            token,
            api_url,
            only_server,
            client,
            is_patient: true,
        })
    }
}

pub struct Rest {
    pub connection: Connection,
    pacer: Pacer,
    failures: Failures,
    /// Discord limits each route in each channel, so those requests go one at a time, first come, first served.
    routes: KeyedLock<(Method, String)>,
}

pub struct Call<'a> {
    method: Method,
    path: String,
    body: Value,
    files: &'a [File],
    is_patient: bool,
}

impl<'a> Call<'a> {
    pub fn new(method: Method, path: String, body: Value) -> Self {
        Self {
            method,
            path,
            body,
            files: &[],
            is_patient: true,
        }
    }

    pub fn get(path: impl Into<String>) -> Self {
        Self::new(Method::GET, path.into(), Value::Null)
    }

    pub fn with_files(self, files: &'a [File]) -> Self {
        Self { files, ..self }
    }

    /// Fails instead of waiting out a long rate limit.
    pub fn impatient(self) -> Self {
        Self {
            is_patient: false,
            ..self
        }
    }

    fn timeout(&self) -> Duration {
        let bytes: usize = self.files.iter().map(|file| file.bytes.len()).sum();
        let seconds = bytes.saturating_sub(SMALL_UPLOAD) / SLOWEST_UPLOAD;
        REQUEST_TIMEOUT + Duration::from_secs(seconds as u64)
    }

    /// For the log. Without an interaction's token or a member's id.
    fn name(&self) -> String {
        let path = self.path.split('?').next().unwrap_or_default();
        let mut parts: Vec<_> = path.split('/').collect();
        if let ["interactions" | "webhooks", _, secret, ..] | ["guilds", _, "members", secret, ..] =
            &mut parts[..]
        {
            *secret = "…";
        }
        format!("{} /{}", self.method, parts.join("/"))
    }
}

impl Rest {
    pub fn new(connection: Connection) -> Self {
        Self {
            pacer: Pacer::new(connection.api_url.is_none()),
            connection,
            failures: Failures::default(),
            routes: KeyedLock::default(),
        }
    }

    /// Sends a request in its turn, and again for as long as it is rate limited.
    pub async fn send(&self, urgency: Urgency, call: Call<'_>) -> Result<Value, RestError> {
        // The fourth part of a channel's route is a message's id, which has no limit of its own.
        let route = call
            .path
            .split('/')
            .enumerate()
            .filter(|&(index, _)| index != 3 || !call.path.starts_with("channels"));
        let route = route
            .filter_map(|(_, part)| part.split('?').next())
            .collect::<Vec<_>>()
            .join("/");
        let turn = self.routes.lock((call.method.clone(), route)).await;
        loop {
            let slot = self.pacer.wait(urgency).await;
            let response = self.try_once(&call).await?;
            drop(slot);
            let header = |name| {
                response
                    .headers()
                    .get(name)
                    .and_then(|value| value.to_str().ok())
            };
            let pause = |name| pause(&response, name);
            if response.status() == StatusCode::TOO_MANY_REQUESTS
                && let Some(pause) = pause("retry-after")
                && (pause <= USUAL_PAUSE || call.is_patient && self.connection.is_patient)
            {
                if header("x-ratelimit-global").is_some() {
                    self.pacer.pause(pause);
                }
                if pause > USUAL_PAUSE {
                    self.read(&call, response).await.ok();
                }
                tokio::time::sleep(pause).await;
                continue;
            }
            if header("x-ratelimit-remaining") == Some("0")
                && response.status() != StatusCode::TOO_MANY_REQUESTS
                && let Some(pause) = pause("x-ratelimit-reset-after")
            {
                tokio::spawn(async move {
                    tokio::time::sleep(pause).await;
                    drop(turn);
                });
            }
            return self.read(&call, response).await;
        }
    }

    /// For answering an interaction, which is exempt from the limits above. It fails only once a retry is allowed.
    pub async fn send_now(&self, call: &Call<'_>) -> Result<Value, RestError> {
        let response = self.try_once(call).await?;
        let pause = pause(&response, "retry-after");
        let answer = self.read(call, response).await;
        if let Some(pause) = pause {
            tokio::time::sleep(pause).await;
        }
        answer
    }

    async fn try_once(&self, call: &Call<'_>) -> Result<reqwest::Response, RestError> {
        let sent = self.request(call).timeout(call.timeout()).send().await;
        sent.map_err(RestError::from)
            .inspect_err(|error| self.failures.note(&call.name(), error))
    }

    async fn read(&self, call: &Call<'_>, response: reqwest::Response) -> Result<Value, RestError> {
        read(response)
            .await
            .inspect_err(|error| self.failures.note(&call.name(), error))
    }

    fn request(
        &self,
        Call {
            method,
            path,
            body,
            files,
            ..
        }: &Call,
    ) -> RequestBuilder {
        let Connection {
            token,
            api_url,
            client,
            ..
        } = &self.connection;
        let request = client
            .request(
                method.clone(),
                format!(
                    "{}/api/v10/{path}",
                    api_url.as_deref().unwrap_or("https://discord.com")
                ),
            )
            .header(header::AUTHORIZATION, format!("Bot {token}"))
            .header(header::USER_AGENT, serenity::constants::USER_AGENT);
        match files {
            // Discord refuses a PUT that does not state its length.
            [] if body.is_null() && method == Method::PUT => {
                request.header(header::CONTENT_LENGTH, 0)
            }
            [] if body.is_null() => request,
            [] => request
                .header(header::CONTENT_TYPE, "application/json")
                .body(body.to_string()),
            _ => request.multipart(files.iter().enumerate().fold(
                Form::new().text("payload_json", body.to_string()),
                |form, (index, file)| form.part(format!("files[{index}]"), part(file)),
            )),
        }
    }
}

fn part(file: &File) -> Part {
    let kind = match file.name.rsplit('.').next() {
        Some("png") => "image/png",
        Some("gif") => "image/gif",
        Some("xlsx") => "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
        _ => "text/plain; charset=utf-8",
    };
    Part::bytes(file.bytes.clone())
        .file_name(file.name.clone())
        .mime_str(kind)
        .expect("these types are valid")
}

fn pause(response: &reqwest::Response, header: &str) -> Option<Duration> {
    let seconds = response
        .headers()
        .get(header)?
        .to_str()
        .ok()?
        .parse()
        .ok()?;
    Some(
        Duration::try_from_secs_f64(seconds)
            .ok()?
            .clamp(SHORTEST_PAUSE, LONGEST_PAUSE),
    )
}

async fn read(response: reqwest::Response) -> Result<Value, RestError> {
    let status = response.status();
    let wait = pause(&response, "retry-after");
    let body: Value = serde_json::from_slice(&response.bytes().await?).unwrap_or_default();
    if status.is_success() {
        return Ok(body);
    }
    let refusal = RestError::refusal(status, &body);
    match status {
        StatusCode::TOO_MANY_REQUESTS => Err(refusal.after(wait)),
        _ => Err(refusal),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_largest_export_has_time_on_a_slow_line_and_a_board_has_no_more_than_usual() {
        let timeout = |bytes| {
            let file = File {
                name: String::new(),
                bytes: vec![0; bytes],
                alt: None,
            };
            Call::get("").with_files(&[file]).timeout()
        };
        assert_eq!(timeout(40 << 10), REQUEST_TIMEOUT);
        let at_128_kbit = Duration::from_secs(512);
        let life_of_an_interaction = Duration::from_mins(15);
        assert!((at_128_kbit..life_of_an_interaction).contains(&timeout(8 << 20)));
    }
}
