//! Ending games, striking results and hiding members.

use super::reply::{Audience, Result, refuse};
use super::{App, results};
use crate::commands::{Person, Request};
use crate::model::{Next, Void};
use crate::views::Refusal;
use crate::views::admin::Moderated;
use crate::wording::Permission;

/// Checked on every use, because a server can override Discord's own command permissions.
pub fn require(held: bool, permission: Permission) -> Result<()> {
    if held { Ok(()) } else { refuse(Refusal::NeedsPermission(permission)) }
}

pub async fn end(app: &App, request: &Request, player: Person) -> Result {
    require(request.manages_messages, Permission::ManageMessages)?;
    let mut tx = app.store.write().await?;
    let mut game = tx.game_of(player.user, request.channel).await?.ok_or(Refusal::PlayerHasNoGame(player.name))?;
    // One server's moderator cannot take a win away from another's member.
    let (next, reply) = match game.color_of(player.user).filter(|_| game.home() != request.home) {
        Some(color) => (game.resign(color, app.now()), Moderated::Resigned { number: game.number() }),
        None => (Next::Jobs(game.void(Void::Moderator, app.now())), Moderated::Ended { number: game.number() }),
    };
    results::save(&mut tx, &mut game, next, app.now()).await?;
    tx.commit().await?;
    Ok(Audience::Asker.reply(reply))
}

pub async fn annul(app: &App, request: &Request, number: i64) -> Result {
    require(request.manages_server, Permission::ManageServer)?;
    let mut tx = app.store.write().await?;
    let mut game = tx.game_numbered(request.home, number).await?.ok_or(Refusal::NoSuchGame(number))?;
    game.outcome().ok_or(Refusal::VoidTooEarly(number))?;
    let jobs = game.annul().filter(|_| game.home() == request.home).ok_or(Refusal::NotInStandings(number))?;
    tx.save_match(&game, jobs).await?;
    tx.queue_recount(request.home).await?;
    tx.commit().await?;
    tracing::info!(server = %request.home, game = number, "result struck");
    Ok(Audience::Asker.reply(Moderated::Annulled { number }))
}

pub async fn hide(app: &App, request: &Request, person: Person, hidden: bool) -> Result {
    require(request.manages_server, Permission::ManageServer)?;
    let mut tx = app.store.write().await?;
    let player = tx.upsert_player(request.home, person.user, &person.name).await?;
    tx.set_hidden(request.home, player.member, hidden).await?;
    tx.commit().await?;
    Ok(Audience::Asker.reply(if hidden { Moderated::Hidden(player) } else { Moderated::Shown(player) }))
}
