//! Requests to Discord, within its rate limits.
//!
//! serenity's own client is not used for them. Its limiter serves a channel in no order and is off behind a proxy,
//! and it refuses a whole answer over one field that the bot never reads.

use std::time::Duration;

use reqwest::multipart::{Form, Part};
use reqwest::{Method, RequestBuilder, StatusCode, header};
use serde_json::Value;

use super::errors::{RestError, meaning};
use super::pacer::{Pacer, Urgency};
use crate::model::ServerId;
use crate::runtime::KeyedLock;
use crate::views::File;

const REQUEST_TIMEOUT: Duration = Duration::from_secs(10);
const SHORTEST_PAUSE: Duration = Duration::from_millis(50);
const LONGEST_PAUSE: Duration = Duration::from_hours(1);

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
        })
    }
}

pub struct Rest {
    pub connection: Connection,
    pacer: Pacer,
    /// Discord limits each route in each channel, so those requests go one at a time, first come, first served.
    routes: KeyedLock<(Method, String)>,
}

pub struct Call<'a> {
    method: Method,
    path: String,
    body: Value,
    files: &'a [File],
}

impl<'a> Call<'a> {
    pub fn new(method: Method, path: String, body: Value) -> Self {
        Self {
            method,
            path,
            body,
            files: &[],
        }
    }

    pub fn get(path: impl Into<String>) -> Self {
        Self::new(Method::GET, path.into(), Value::Null)
    }

    pub fn with_files(self, files: &'a [File]) -> Self {
        Self { files, ..self }
    }
}

impl Rest {
    pub fn new(connection: Connection) -> Self {
        Self {
            pacer: Pacer::new(connection.api_url.is_none()),
            connection,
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
            let response = self.request(&call).send().await?;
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
            {
                if header("x-ratelimit-global").is_some() {
                    self.pacer.pause(pause);
                }
                tokio::time::sleep(pause).await;
                continue;
            }
            if header("x-ratelimit-remaining") == Some("0")
                && let Some(pause) = pause("x-ratelimit-reset-after")
            {
                tokio::spawn(async move {
                    tokio::time::sleep(pause).await;
                    drop(turn);
                });
            }
            return read(response).await;
        }
    }

    /// For answering an interaction, which is exempt from the limits above. It fails only once a retry is allowed.
    pub async fn send_now(&self, call: &Call<'_>) -> Result<Value, RestError> {
        let response = self.request(call).send().await?;
        if let Some(pause) = pause(&response, "retry-after") {
            tokio::time::sleep(pause).await;
        }
        read(response).await
    }

    fn request(
        &self,
        Call {
            method,
            path,
            body,
            files,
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
    let body: Value = serde_json::from_slice(&response.bytes().await?).unwrap_or_default();
    if status.is_success() {
        return Ok(body);
    }
    let code = body["code"].as_u64().unwrap_or_default();
    let cause = format!(
        "{status}, code {code}: {}",
        body["message"].as_str().unwrap_or("no message")
    );
    Err(RestError {
        meaning: meaning(status.as_u16(), code),
        cause,
    })
}
