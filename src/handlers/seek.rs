//! `/seek`: an opponent from any server or direct message.

use super::new_game::{Where, start_game};
use super::reply::{Audience, Error, Result, refuse};
use super::{App, start};
use crate::commands::{Person, Request};
use crate::model::{Home, NewMatch, Origin, Seat, Seek, SeekId, TermsChoice, TimeControl};
use crate::rules::{ByColor, Color};
use crate::store::Transaction;
use crate::views::Refusal;
use crate::views::seek::{ConfirmSharing, Paired, SeekCancelled, Waiting};

const MOST_LISTED: u32 = 8;

pub async fn make(app: &App, request: &Request, terms: TermsChoice) -> Result {
    seek(app, app.store.write().await?, request, terms).await
}

/// Gives the member the name that other servers will see, and then seeks.
pub async fn agree(app: &App, request: &Request, terms: TermsChoice) -> Result {
    let mut tx = app.store.write().await?;
    let Person {
        user, display_name, ..
    } = &request.who;
    let member = start::asker(&mut tx, request).await?.member;
    if !tx.is_banned(Home::Global, member).await? {
        tx.upsert_player(Home::Global, *user, display_name).await?;
    }
    seek(app, tx, request, terms).await
}

/// Two seeks at one instant take their transactions in turn, so the second finds the first.
async fn seek(app: &App, mut tx: Transaction, request: &Request, terms: TermsChoice) -> Result {
    let now = app.now();
    let settings = start::check_place(&mut tx, request).await?;
    let player = start::asker(&mut tx, request).await?;
    start::check_not_banned(&mut tx, request.home, &player).await?;
    start::check_free(&mut tx, &player, request.venue(), now).await?;
    let is_banned = tx.is_banned(Home::Global, player.member).await?;
    if is_banned && request.home.is_direct() {
        return refuse(Refusal::BannedFromStrangers);
    }
    let lobby = !settings.no_lobby && !is_banned;
    if lobby && tx.name_of(Home::Global, player.member).await?.is_none() {
        let name = request.who.display_name.clone();
        return Ok(Audience::Asker.reply(ConfirmSharing { name, terms }));
    }
    let seek = Seek {
        id: SeekId::default(),
        player,
        venue: request.venue(),
        terms,
        lobby,
    };

    for other in tx.fitting_seeks(&seek, now).await? {
        match start::check_free(&mut tx, &other.player, other.venue, now).await {
            Err(Error::Refused(_)) => continue,
            free => free?,
        }
        let usual = if other.venue.home == request.home {
            settings.default_terms
        } else {
            TermsChoice::default()
        };
        let color = Color::after(app.seed() as usize);
        let terms = terms.or(other.terms).or(usual).complete();
        let seats = ByColor::seating(color, Seat::Member(seek.player), Seat::Member(other.player));
        let new = NewMatch {
            seats,
            terms,
            origin: Origin::Seek,
            at: now,
            after: request.id,
            asker: Some(color),
        };
        let game = start_game(
            &mut tx,
            new,
            Where::Own(ByColor::seating(color, seek.venue, other.venue)),
        )
        .await?;

        tx.commit().await?;
        // In a shared channel, this is also how the one who waited hears of it.
        let audience = if game.plays_here(!color) {
            Audience::Channel
        } else {
            Audience::private(request)
        };
        return Ok(audience.reply(Paired { game, color }));
    }

    let expires_at = now
        + terms
            .time_control
            .unwrap_or(TimeControl::LONGEST)
            .offer_lasts();
    let id = tx.add_seek(&seek, expires_at).await?;
    let others = tx.other_seeks(&seek, now, MOST_LISTED).await?;
    tx.commit().await?;
    Ok(Audience::private(request).reply(Waiting {
        seek: Seek { id, ..seek },
        expires_at,
        others,
        is_banned,
    }))
}

pub async fn cancel(app: &App, request: &Request, id: SeekId) -> Result {
    let mut tx = app.store.write().await?;
    if !tx.cancel_seek(id, request.who.user, app.now()).await? {
        return refuse(Refusal::SeekGone);
    }
    tx.commit().await?;
    Ok(Audience::private(request).reply(SeekCancelled))
}
