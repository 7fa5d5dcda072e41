//! `/seek`: an opponent from any server or direct message.

use super::reply::{Audience, Error, Result, refuse};
use super::{App, find, start};
use crate::commands::Request;
use crate::model::{GameId, Home, Match, NewMatch, Player, Seat, Seek, SeekId, Terms, TermsChoice, TimeControl, Venue};
use crate::rules::{ByColor, Color};
use crate::store::Transaction;
use crate::views::Refusal;
use crate::views::seek::{Blocked, ConfirmBlock, Paired, SeekCancelled, Waiting};

const MOST_LISTED: u32 = 8;

/// Two seeks at one instant take their transactions in turn, so the second finds the first.
pub async fn make(app: &App, request: &Request, terms: TermsChoice) -> Result {
    let (mut tx, now) = (app.store.write().await?, app.now());
    let settings = start::check_place(&mut tx, request).await?;
    let player = start::asker(&mut tx, request).await?;
    check_free(app, &mut tx, &player, request.venue()).await?;
    let member = player.member;
    let seek = Seek { id: SeekId::default(), player, venue: request.venue(), terms, lobby: !settings.no_lobby };

    for other in tx.fitting_seeks(&seek, now).await? {
        match check_free(app, &mut tx, &other.player, other.venue).await {
            Err(Error::Refused(_)) => continue,
            free => free?,
        }
        let usual = if other.venue.home == request.home { settings.default_terms } else { TermsChoice::default() };
        let (color, terms) = (Color::after(app.seed() as usize), terms.or(other.terms).or(usual).complete());
        let sides = ByColor::seating(color, (seek.player, seek.venue), (other.player, other.venue));
        let game = pair(app, &mut tx, request, sides, terms).await?;
        let is_first = game.home() == Home::Global && tx.note_seek(member).await?;
        tx.commit().await?;
        // In a shared channel, this is also how the one who waited hears of it.
        let audience = if game.plays_here(!color) { Audience::Channel } else { Audience::Asker };
        return Ok(audience.reply(Paired { is_first, game, color }));
    }
    let is_first = seek.lobby && tx.note_seek(member).await?;
    let expires_at = now + terms.time_control.unwrap_or(TimeControl::LONGEST).offer_lasts();
    let (id, others) = (tx.add_seek(&seek, expires_at).await?, tx.other_seeks(&seek, now, MOST_LISTED).await?);
    tx.commit().await?;
    Ok(Audience::Asker.reply(Waiting { seek: Seek { id, ..seek }, expires_at, others, is_first }))
}

/// Whether `player` may begin a game there now.
pub async fn check_free(app: &App, tx: &mut Transaction, player: &Player, venue: Venue) -> Result<()> {
    let settings = tx.settings(venue.home).await?;
    if !settings.allows(venue.channel, venue.parent) {
        return refuse(Refusal::ChannelNotAllowed(settings.channels));
    }
    let game = tx.game_of(player.user.unwrap_or_default(), venue.channel).await?;
    match game.filter(|game| game.level().is_none()) {
        Some(game) => refuse(Refusal::StillPlaying(game.into())),
        None => start::check_limits(tx, venue.home, player, app.now()).await,
    }
}

/// Starts a game in which each side has a board where they are. It is returned as the asker sees it.
pub async fn pair(
    app: &App,
    tx: &mut Transaction,
    request: &Request,
    sides: ByColor<(Player, Venue)>,
    terms: Terms,
) -> Result<Match> {
    for (player, venue) in [&sides.dark, &sides.light] {
        start::make_room(tx, player, venue.channel).await?;
        tx.drop_seek_of(player.member).await?;
        if let Some((user, name)) =
            player.user.zip(player.name.as_ref()).filter(|_| sides.dark.1.home != sides.light.1.home)
        {
            tx.upsert_player(Home::Global, user, name).await?;
        }
    }
    let new = NewMatch {
        venues: ByColor::from_fn(|color| sides[color].1),
        seats: ByColor::from_fn(|color| Seat::Member(sides[color].0.clone())),
        terms,
        at: app.now(),
        after: request.id,
        present: None,
        in_own_thread: false,
        tournament: None,
    };
    Ok(tx.start_match(new).await?.seen_by(request.who.user))
}

pub async fn cancel(app: &App, request: &Request, id: SeekId) -> Result {
    let mut tx = app.store.write().await?;
    if !tx.cancel_seek(id, request.who.user, app.now()).await? {
        return refuse(Refusal::SeekGone);
    }
    tx.commit().await?;
    Ok(Audience::private(request).reply(SeekCancelled))
}

/// Keeps the asker from ever being paired with that game's opponent again.
pub async fn block(app: &App, request: &Request, id: GameId, confirmed: bool) -> Result {
    let mut tx = app.store.write().await?;
    let game = find::shown(&mut tx, request, id).await?;
    let (color, members) = (find::askers_color(&game, request)?, game.members().ok_or(Refusal::UnknownControl)?);
    if !confirmed {
        return Ok(Audience::Asker.reply(ConfirmBlock { game, opponent: !color }));
    }
    tx.block(members[color], members[!color]).await?;
    tx.commit().await?;
    Ok(Audience::private(request).reply(Blocked { game, opponent: !color }))
}
