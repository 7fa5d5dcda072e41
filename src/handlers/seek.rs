//! `/seek`: an opponent from any server or direct message.

use super::new_game::{Where, start_game};
use super::reply::{Audience, Error, Result, refuse};
use super::{App, find, start};
use crate::commands::Request;
use crate::model::{GameId, Home, NewMatch, Origin, Seat, Seek, SeekId, TermsChoice, TimeControl};
use crate::rules::{ByColor, Color};

use crate::views::Refusal;
use crate::views::seek::{Blocked, ConfirmBlock, Paired, SeekCancelled, Waiting};

const MOST_LISTED: u32 = 8;

/// Two seeks at one instant take their transactions in turn, so the second finds the first.
pub async fn make(app: &App, request: &Request, terms: TermsChoice) -> Result {
    let mut tx = app.store.write().await?;
    let now = app.now();
    let settings = start::check_place(&mut tx, request).await?;
    let player = start::asker(&mut tx, request).await?;
    start::check_free(&mut tx, &player, request.venue(), now).await?;
    let member = player.member;
    let seek = Seek {
        id: SeekId::default(),
        player,
        venue: request.venue(),
        terms,
        lobby: !settings.no_lobby,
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
        let is_first = game.home() == Home::Global && tx.note_seek(member).await?;
        tx.commit().await?;
        // In a shared channel, this is also how the one who waited hears of it.
        let audience = if game.plays_here(!color) {
            Audience::Channel
        } else {
            Audience::Asker
        };
        return Ok(audience.reply(Paired {
            is_first,
            game,
            color,
        }));
    }
    let is_first = seek.lobby && tx.note_seek(member).await?;
    let expires_at = now
        + terms
            .time_control
            .unwrap_or(TimeControl::LONGEST)
            .offer_lasts();
    let id = tx.add_seek(&seek, expires_at).await?;
    let others = tx.other_seeks(&seek, now, MOST_LISTED).await?;
    tx.commit().await?;
    Ok(Audience::Asker.reply(Waiting {
        seek: Seek { id, ..seek },
        expires_at,
        others,
        is_first,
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

/// Keeps the asker from ever being paired with that game's opponent again.
pub async fn block(app: &App, request: &Request, id: GameId, confirmed: bool) -> Result {
    let mut tx = app.store.write().await?;
    let game = find::shown(&mut tx, request, id).await?;
    let color = find::askers_color(&game, request)?;
    let members = game.members().ok_or(Refusal::UnknownControl)?;
    if !confirmed {
        return Ok(Audience::Asker.reply(ConfirmBlock {
            game,
            opponent: !color,
        }));
    }
    tx.block(members[color], members[!color]).await?;
    tx.commit().await?;
    Ok(Audience::private(request).reply(Blocked {
        game,
        opponent: !color,
    }))
}
