//! What a member can do about a stranger: block them, or report them to the operator.

use std::time::Duration;

use super::reply::{Audience, Result, refuse, require};
use super::{App, find, results, start};
use crate::commands::Request;
use crate::model::{AbuseReport, GameId, Home, MemberId, Pov, Sanction};
use crate::store::Transaction;
use crate::views::Refusal;
use crate::views::abuse::{Stage, Stranger};
use crate::wording::Permission;

/// Keeps the asker from ever being paired with that game's opponent again.
pub async fn block(app: &App, request: &Request, id: GameId, confirmed: bool) -> Result {
    let mut tx = app.store.write().await?;
    let game = find::shown(&mut tx, request, id).await?;
    let own = find::askers_color(&game, request)?;
    let members = game.members().ok_or(Refusal::UnknownControl)?;
    let opponent = present_self(&mut tx, members[!own]).await?;
    if !confirmed {
        return Ok(Audience::Asker.reply(Stranger {
            game,
            side: !own,
            is_opponent: true,
            is_moderator: false,
            stage: Stage::ConfirmBlock,
        }));
    }
    tx.block(members[own], opponent).await?;
    tx.commit().await?;
    Ok(Audience::private(request).reply(Stranger {
        game,
        side: !own,
        is_opponent: true,
        is_moderator: false,
        stage: Stage::Blocked,
    }))
}

pub async fn choose(app: &App, request: &Request, id: GameId) -> Result {
    let game = find::shown(&mut app.store.read().await?, request, id).await?;
    Ok(Audience::Asker.reply(stranger(game, request, Stage::Choice)?))
}

pub async fn report(app: &App, request: &Request, id: GameId) -> Result {
    let mut tx = app.store.write().await?;
    let now = app.now();
    let game = find::shown(&mut tx, request, id).await?;
    let stranger = stranger(game, request, Stage::Reported)?;
    let player = stranger
        .game
        .seat(stranger.side)
        .player()
        .ok_or(Refusal::UnknownControl)?;
    let subject = present_self(&mut tx, player.member).await?;
    let reporter = start::asker(&mut tx, request).await?.member;
    // This server may be hiding it.
    let name = tx.name_of(Home::Global, player.member).await?;
    let name = name.as_deref();
    let is_news = !tx.has_reported(reporter, subject, name).await?
        && !tx.is_banned(Home::Global, subject).await?;
    if is_news {
        let (own, all) = tx
            .count_reports(reporter, now - Duration::from_hours(24))
            .await?;
        if own >= AbuseReport::MOST_A_DAY || all >= AbuseReport::MOST_KEPT {
            return refuse(Refusal::TooManyReports);
        }
        let number = tx.number_at_home(id).await?;
        let report = tx.add_report(reporter, subject, name, number, now).await?;
        tx.queue_report(report, now).await?;
        tx.commit().await?;
    }
    Ok(Audience::private(request).reply(stranger))
}

/// A moderator cannot name a stranger in a command, so this does what `/admin ban` and `/admin hide` would.
pub async fn keep_out(app: &App, request: &Request, id: GameId) -> Result {
    require(request.moderates(), Permission::ManageMessages)?;
    let mut tx = app.store.write().await?;
    let game = find::shown(&mut tx, request, id).await?;
    let stranger = stranger(game, request, Stage::KeptOut)?;
    let members = stranger.game.members().ok_or(Refusal::UnknownControl)?;
    let subject = present_self(&mut tx, members[stranger.side]).await?;
    for sanction in [Sanction::Hidden, Sanction::Banned] {
        tx.set_sanction(request.home, subject, sanction, true)
            .await?;
    }
    results::repost_board(&mut tx, &stranger.game).await?;
    tx.commit().await?;
    Ok(Audience::private(request).reply(stranger))
}

/// Anyone who sees the board may report the player from elsewhere, such as a teacher for a pupil.
fn stranger(game: Pov, request: &Request, stage: Stage) -> Result<Stranger> {
    let own = game.color_of(request.who.user);
    let here = own.or(game.place.side).ok_or(Refusal::UnknownControl)?;
    if game.home() != Home::Global {
        return refuse(Refusal::UnknownControl);
    }
    Ok(Stranger {
        game,
        side: !here,
        is_opponent: own.is_some(),
        is_moderator: request.moderates(),
        stage,
    })
}

async fn present_self(tx: &mut Transaction, member: MemberId) -> Result<MemberId> {
    Ok(tx
        .present_self(member)
        .await?
        .ok_or(Refusal::OpponentForgotten)?)
}
