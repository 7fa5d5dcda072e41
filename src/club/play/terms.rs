//! The terms of a new game, and whether one may start here.

use std::time::Duration;

use crate::club::talk::{Result, refuse, wording};
use crate::club::{Args, Request};
use crate::rules::{Color, NotationError};
use crate::store::{Settings, Terms};

pub const LONGEST_CLOCK: Duration = Duration::from_hours(14 * 24);
const SHORTEST_CLOCK: Duration = Duration::from_secs(15);
const DEFAULT_CLOCK: Duration = Duration::from_hours(24);

pub fn clock(text: &str) -> Result<Duration> {
    // A phone sometimes sends a suggestion's label instead of its value.
    let text = text.trim().trim_end_matches("a move").to_lowercase();
    match humantime::parse_duration(&text) {
        Ok(clock) if (SHORTEST_CLOCK..=LONGEST_CLOCK).contains(&clock) => Ok(Duration::from_secs(clock.as_secs())),
        _ => refuse("The clock is the time for each move, from `15s` to `14d`: try `1m`, `8h` or `1d`."),
    }
}

fn parse<T: std::str::FromStr<Err = NotationError>>(text: Option<String>) -> Result<Option<T>> {
    Ok(text.map(|text| text.parse()).transpose().map_err(wording::sentence)?)
}

/// What was asked for, with the server's defaults for the rest.
pub fn read(args: &Args, settings: &Settings) -> Result<Terms> {
    Ok(Terms {
        size: parse(args.text("size").or_else(|| settings.size.clone()))?.unwrap_or_default(),
        opening: parse(args.text("opening").or_else(|| settings.opening.clone()))?.unwrap_or_default(),
        clock: args.text("clock").or_else(|| settings.clock.clone()).map_or(Ok(DEFAULT_CLOCK), |text| clock(&text))?,
    })
}

pub fn color(args: &Args) -> Result<Option<Color>> {
    parse(args.text("color"))
}

pub fn check_place(request: &Request, settings: &Settings) -> Result<()> {
    let allowed = |channel| settings.channels.contains(&channel);
    if !settings.channels.is_empty() && !allowed(request.channel) && !request.parent.is_some_and(allowed) {
        return refuse(format!("In this server, games are played in {}.", channel_list(settings)));
    }
    match request.lacking.to_post.or(request.lacking.to_post_in_threads.filter(|_| settings.threads)) {
        Some(permission) => refuse(format!(
            "I can't post boards here: I lack **{permission}**. Ask a moderator, or try another channel."
        )),
        None => Ok(()),
    }
}

pub fn channel_list(settings: &Settings) -> String {
    settings.channels.iter().map(|channel| format!("<#{channel}>")).collect::<Vec<_>>().join(", ")
}
