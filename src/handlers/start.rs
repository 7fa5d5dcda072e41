//! What every way of starting a game from a request has in common.

use std::time::Duration;

use super::reply::{Result, refuse};
use crate::commands::{PositionText, Request};
use crate::model::{ChannelId, Home, NewMatch, Player, Seat, Settings, Terms, TermsChoice, Time};
use crate::rules::{ByColor, Color, Opening};
use crate::store::{self, Transaction};
use crate::views::Refusal;

/// For one member in one server.
const MOST_RUNNING: u32 = 20;
const MOST_STARTED_AN_HOUR: u32 = 60;

pub async fn check_limits(tx: &mut Transaction, home: Home, player: &Player, now: Time) -> Result<()> {
    match tx.count_games(player.member, home, now - Duration::from_hours(1)).await? {
        (MOST_RUNNING.., _) => refuse(Refusal::TooManyGames(player.clone(), MOST_RUNNING)),
        (_, MOST_STARTED_AN_HOUR..) => refuse(Refusal::StartingTooOften(player.clone(), MOST_STARTED_AN_HOUR)),
        _ => Ok(()),
    }
}

/// What the asker wants to play.
#[derive(Clone, Copy, Default)]
pub struct Wish {
    pub terms: TermsChoice,
    pub color: Option<Color>,
    pub position: Option<PositionText>,
    pub friendly: bool,
}

impl Wish {
    pub fn terms(self, settings: &Settings) -> Result<Terms> {
        let start = self.position.map(|text| text.position);
        match start {
            Some(start) if start.winner().is_some() => refuse(Refusal::PositionIsOver(start.turn())),
            Some(start) if self.terms.size.is_some_and(|size| size != start.size()) => {
                refuse(Refusal::PositionHasSize(start.size()))
            }
            _ => {
                // A position in notation is always under the free opening, so only the other one is its own choice.
                let opening =
                    self.terms.opening.or(start.map(|start| start.opening()).filter(|&it| it != Opening::Free));
                let terms = TermsChoice { opening, ..self.terms }.or(settings.default_terms).complete_from(start);
                Ok(Terms { friendly: self.friendly, ..terms })
            }
        }
    }

    pub fn mirrored(self) -> bool {
        self.position.is_some_and(|text| text.mirrored)
    }
}

/// The server's settings, if they and the bot's permissions allow a game here.
pub async fn check_place(tx: &mut Transaction, request: &Request) -> Result<Settings> {
    if let Some(link) = &request.invite {
        return refuse(Refusal::NotInServer(link.clone()));
    }
    let settings = tx.settings(request.home).await?;
    if !settings.allows(request.channel, request.parent) {
        return refuse(Refusal::ChannelNotAllowed(settings.channels));
    }
    match request
        .lacking
        .to_post
        .or(request.lacking.to_post_in_threads.filter(|_| settings.threads && request.can_have_threads))
    {
        Some(permission) => refuse(Refusal::CannotPost(permission)),
        None => Ok(settings),
    }
}

/// The asker as a player of this server, under the name they now go by.
pub async fn asker(tx: &mut Transaction, request: &Request) -> store::Result<Player> {
    let player = tx.upsert_player(request.home, request.who.user, &request.who.name).await?;
    tx.set_locale(request.home, request.locale_to_keep()).await?;
    Ok(player)
}

/// A match where the request was made, in which the asker plays `color`.
pub fn new_match(
    request: &Request,
    settings: &Settings,
    seats: ByColor<Seat>,
    color: Color,
    terms: Terms,
    now: Time,
) -> NewMatch {
    NewMatch {
        venues: ByColor::from_fn(|_| request.venue()),
        seats,
        terms,
        at: now,
        after: request.id,
        present: Some(color),
        in_own_thread: settings.threads && request.can_have_threads,
        tournament: None,
    }
}

/// A member plays one game in a channel. One against the computer is set aside; another is a refusal.
pub async fn make_room(tx: &mut Transaction, player: &Player, channel: ChannelId) -> Result<()> {
    let Some(user) = player.user else { return Ok(()) };
    let Some(mut game) = tx.game_of(user, channel).await? else { return Ok(()) };
    if game.level().is_none() {
        return refuse(Refusal::PlayerIsBusy(player.clone(), game.into()));
    }
    let jobs = game.set_aside();
    Ok(tx.save_match(&game, jobs).await?)
}
