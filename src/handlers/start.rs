//! What a member may ask to play, and where.

use std::time::Duration;

use super::new_game::{Where, game_in_the_way};
use super::reply::{Result, refuse};
use crate::commands::{PositionText, Request};
use crate::model::{Home, Player, Settings, Terms, TermsChoice, Time, Venue};
use crate::rules::{Color, Opening};
use crate::store::{self, Transaction};
use crate::views::Refusal;

/// For one member in one server.
const MOST_RUNNING: u32 = 20;
const MOST_STARTED_AN_HOUR: u32 = 60;

pub async fn check_limits(
    tx: &mut Transaction,
    home: Home,
    player: &Player,
    now: Time,
) -> Result<()> {
    match tx
        .count_games(player.member, home, now - Duration::from_hours(1))
        .await?
    {
        (MOST_RUNNING.., _) => refuse(Refusal::TooManyGames(player.clone(), MOST_RUNNING)),
        (_, MOST_STARTED_AN_HOUR..) => refuse(Refusal::StartingTooOften(
            player.clone(),
            MOST_STARTED_AN_HOUR,
        )),
        _ => Ok(()),
    }
}

/// For games between members. Anyone may play the computer.
pub async fn check_not_banned(tx: &mut Transaction, home: Home, player: &Player) -> Result<()> {
    if tx.is_banned(home, player.member).await? {
        return refuse(Refusal::Banned(player.clone()));
    }
    Ok(())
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
            Some(start) if start.winner().is_some() => {
                refuse(Refusal::PositionIsOver(start.turn()))
            }
            Some(start) if self.terms.size.is_some_and(|size| size != start.size()) => {
                refuse(Refusal::PositionHasSize(start.size()))
            }
            _ => {
                // A position in notation is always under the free opening, so only the other one is its own choice.
                let opening = self.terms.opening.or(start
                    .map(|start| start.opening())
                    .filter(|&it| it != Opening::Free));
                let terms = TermsChoice {
                    opening,
                    ..self.terms
                }
                .or(settings.default_terms)
                .complete_from(start);
                Ok(Terms {
                    friendly: self.friendly,
                    ..terms
                })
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
    match request.lacking.to_post {
        Some(permission) => refuse(Refusal::CannotPost(permission)),
        None => Ok(settings),
    }
}

/// The asker as a player of this server, under the name they now go by.
pub async fn asker(tx: &mut Transaction, request: &Request) -> store::Result<Player> {
    let player = tx
        .upsert_player(request.home, request.who.user, &request.who.name)
        .await?;
    tx.set_locale(request.home, request.locale_to_keep())
        .await?;
    tx.set_username(request.who.user, request.who.username.as_deref())
        .await?;
    tx.set_member_locale(request.who.user, request.locale.code())
        .await?;
    Ok(player)
}

/// For a game in the channel of the request, which may be to have a thread of its own.
pub fn where_asked(request: &Request, settings: &Settings) -> Result<Where> {
    if !settings.threads || !request.can_have_threads {
        return Ok(Where::Channel(request.venue()));
    }
    match request.lacking.to_post_in_threads {
        Some(permission) => refuse(Refusal::CannotPost(permission)),
        None => Ok(Where::Thread(request.venue())),
    }
}

/// Whether `player` may begin a game there now.
pub async fn check_free(
    tx: &mut Transaction,
    player: &Player,
    venue: Venue,
    now: Time,
) -> Result<()> {
    let settings = tx.settings(venue.home).await?;
    if !settings.allows(venue.channel, venue.parent) {
        return refuse(Refusal::ChannelNotAllowed(settings.channels));
    }
    match game_in_the_way(tx, player, venue).await? {
        Some(game) => refuse(Refusal::StillPlaying(game.into())),
        None => check_limits(tx, venue.home, player, now).await,
    }
}
