//! `/seek` and the lobby: an opponent from any server or direct message.

use super::reply::{Audience, Result, refuse};
use super::{App, pairing, start};
use crate::commands::{Control, Person, Request};
use crate::model::{Announcement, Calendar, Home, MemberId, Pov, Seek, SeekId, TermsChoice, Time};
use crate::rules::Color;
use crate::store::{self, Access, Db, Onlooker, Transaction};
use crate::views::Refusal;
use crate::views::seek::{ConfirmSharing, Lobby, Paired, SeekCancelled, Waiting};

const MOST_LISTED: u32 = 8;

/// Whether the member has just agreed to what crosses servers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Consent {
    Given,
    AsBefore,
}

/// Two seeks at one instant take their transactions in turn, so the second finds the first.
pub async fn make(app: &App, request: &Request, terms: TermsChoice, consent: Consent) -> Result {
    let mut tx = app.store.write().await?;
    let now = app.now();
    let mut seek = askers_seek(&mut tx, request, terms, consent, now).await?;
    let member = seek.player.member;
    if seek.lobby && !has_agreed(&mut tx, member).await? {
        return Ok(Audience::Asker.reply(confirm_sharing(request, Control::Seek(terms))));
    }

    seek.id = tx.add_seek(&seek).await?;
    if let Some((game, color)) = pairing::pair(app, &mut tx, &seek, request.id).await? {
        return paired(tx, request, game, color, now).await;
    }
    if !request.home.is_direct() {
        tx.queue_announcement(
            request.home,
            request.channel,
            Announcement::SeekCard(seek.id),
            now,
        )
        .await?;
    }
    let others = lobby(&mut tx, request, now).await?;
    let is_banned = tx.is_banned(Home::Global, member).await?;
    tx.commit().await?;
    Ok(Audience::private(request).reply(Waiting {
        seek,
        others,
        is_banned,
    }))
}

/// Of two taps at one instant, the second finds the seek gone.
pub async fn take(app: &App, request: &Request, id: SeekId, consent: Consent) -> Result {
    let mut tx = app.store.write().await?;
    let now = app.now();
    let wanted = tx.seek(id).await?.ok_or(Refusal::SeekGone)?;
    if wanted.player.user == Some(request.who.user) {
        return refuse(Refusal::OwnSeek(id));
    }

    let own = askers_seek(&mut tx, request, TermsChoice::default(), consent, now).await?;
    let onlooker = onlooker(&mut tx, request).await?;
    // Whoever is blocked learns no more than that.
    let other = tx
        .listed_seek(onlooker, now, id)
        .await?
        .ok_or(Refusal::SeekGone)?;
    if !pairing::is_free(&mut tx, &other, now).await? {
        return refuse(Refusal::OpponentUnavailable(other.player));
    }
    if other.venue.home != request.home && !has_agreed(&mut tx, own.player.member).await? {
        return Ok(Audience::Asker.reply(confirm_sharing(request, Control::AgreeToTake(id))));
    }

    let (game, color) = pairing::begin(app, &mut tx, &own, other, request.id).await?;
    paired(tx, request, game, color, now).await
}

pub async fn look(app: &App, request: &Request) -> Result {
    let lobby = lobby(&mut app.store.read().await?, request, app.now()).await?;
    Ok(Audience::private(request).reply(lobby))
}

pub async fn cancel(app: &App, request: &Request, id: SeekId) -> Result {
    let mut tx = app.store.write().await?;
    let is_theirs =
        |seek: &Seek| seek.player.user == Some(request.who.user) && app.now() < seek.expires_at;
    tx.seek(id)
        .await?
        .filter(is_theirs)
        .ok_or(Refusal::SeekGone)?;
    tx.drop_seek(id).await?;
    tx.commit().await?;
    Ok(Audience::private(request).reply(SeekCancelled))
}

/// Not yet stored. It is refused unless the asker could begin a game here now.
async fn askers_seek(
    tx: &mut Transaction,
    request: &Request,
    terms: TermsChoice,
    consent: Consent,
    now: Time,
) -> Result<Seek> {
    start::check_place(tx, request).await?;
    let player = start::asker(tx, request).await?;
    start::check_not_banned(tx, request.home, &player).await?;
    start::check_free(tx, &player, request.venue(), now).await?;

    let lobby = onlooker(tx, request).await?.lobby;
    if !lobby && request.home.is_direct() {
        return refuse(Refusal::BannedFromStrangers);
    }
    if lobby && consent == Consent::Given {
        let Person {
            user, display_name, ..
        } = &request.who;
        tx.upsert_player(Home::Global, *user, display_name).await?;
    }
    Ok(Seek {
        id: SeekId::default(),
        standing: tx
            .standing(request.home, Calendar::ALL_TIME, player.member)
            .await?,
        player,
        venue: request.venue(),
        terms,
        lobby,
        expires_at: now + Seek::lasts(terms),
    })
}

async fn onlooker(db: &mut Db<impl Access>, request: &Request) -> store::Result<Onlooker> {
    let member = db.member(request.who.user).await?;
    let mut lobby = !db.settings(request.home).await?.no_lobby;
    if let Some(member) = member {
        lobby &= !db.is_banned(Home::Global, member).await?;
    }
    Ok(Onlooker {
        member,
        home: request.home,
        lobby,
    })
}

async fn lobby(db: &mut Db<impl Access>, request: &Request, now: Time) -> store::Result<Lobby> {
    let onlooker = onlooker(db, request).await?;
    Ok(Lobby {
        seeks: db.listed_seeks(onlooker, now, MOST_LISTED).await?,
        now,
    })
}

/// Those who have agreed have a name that other servers may see.
async fn has_agreed(tx: &mut Transaction, member: MemberId) -> store::Result<bool> {
    Ok(tx.name_of(Home::Global, member).await?.is_some())
}

fn confirm_sharing(request: &Request, agree: Control) -> ConfirmSharing {
    ConfirmSharing {
        name: request.who.display_name.clone(),
        agree,
    }
}

async fn paired(
    mut tx: Transaction,
    request: &Request,
    game: Pov,
    color: Color,
    now: Time,
) -> Result {
    let ratings = tx.ratings(&game, now).await?;
    tx.commit().await?;

    // In a shared channel, this is also how the one who waited hears of it.
    let audience = if game.plays_here(!color) {
        Audience::Channel
    } else {
        Audience::private(request)
    };
    Ok(audience.reply(Paired {
        game,
        color,
        ratings,
    }))
}
