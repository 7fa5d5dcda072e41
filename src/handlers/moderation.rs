//! Ending games, striking results and hiding and banning members.

use super::reply::{Audience, Result, refuse, require};
use super::tournament::lifecycle;
use super::{App, find, results, titles};
use crate::commands::{GameNumber, Person, Request};
use crate::model::{Announcement, Next, Sanction, Void};
use crate::views::Refusal;
use crate::views::admin::Moderated;
use crate::wording::Permission;

pub async fn end(app: &App, request: &Request, player: Person) -> Result {
    require(request.manages_messages, Permission::ManageMessages)?;
    let mut tx = app.store.write().await?;
    let mut games = tx.games_near(player.user, request.channel).await?;
    if games.iter().any(|game| game.channel() == request.channel) {
        games.retain(|game| game.channel() == request.channel);
    }
    if games.len() > 1 {
        return refuse(Refusal::WhichThread(
            games.iter().map(|game| game.channel()).collect(),
        ));
    }
    let mut game = games.pop().ok_or(Refusal::PlayerHasNoGame(player.name))?;
    if let Some(id) = game.tournament()
        && let Some(mut tournament) = tx.tournament(id).await?
    {
        tournament.ended_against(game.id(), player.user);
        lifecycle::save(
            &mut tx,
            &tournament,
            vec![Announcement::Refresh(id)],
            app.now(),
        )
        .await?;
    }
    // One server's moderator cannot take a win away from another's member.
    let (next, reply) = match game.color_of(player.user) {
        Some(color) if game.home() != request.home => (
            game.resign(color),
            Moderated::Resigned {
                number: game.number(),
            },
        ),
        _ => (
            Next::Void(Void::Moderator),
            Moderated::Ended {
                number: game.number(),
            },
        ),
    };
    results::save(&mut tx, &mut game, next, app.now()).await?;
    tx.commit().await?;
    Ok(Audience::Asker.reply(reply))
}

/// Strikes a result, or with `undo` brings it back.
pub async fn annul(app: &App, request: &Request, wanted: GameNumber, undo: bool) -> Result {
    require(request.manages_server, Permission::ManageServer)?;
    let mut tx = app.store.write().await?;
    let mut game = find::numbered(&mut tx, request, wanted)
        .await?
        .ok_or(Refusal::NoSuchGame(wanted))?;
    let number = game.number();
    game.outcome().ok_or(Refusal::VoidTooEarly(number))?;
    if game.home() != request.home {
        return refuse(Refusal::BetweenServers(number));
    }
    let reply = match undo {
        true if game.reinstate() => Moderated::Reinstated { number },
        true => return refuse(Refusal::NotStruck(number)),
        false if game.annul() => Moderated::Annulled { number },
        false => return refuse(Refusal::NotInStandings(number)),
    };
    results::save_correction(&mut tx, &game, request.channel, app.now()).await?;
    tx.commit().await?;
    tracing::info!(server = %request.home, game = number, undo, "result struck");
    Ok(Audience::Asker.reply(reply))
}

pub async fn hide(app: &App, request: &Request, person: Person, hidden: bool) -> Result {
    require(request.manages_server, Permission::ManageServer)?;
    let mut tx = app.store.write().await?;
    let player = tx
        .upsert_player(request.home, person.user, &person.name)
        .await?;
    tx.set_sanction(request.home, player.member, Sanction::Hidden, hidden)
        .await?;
    if hidden {
        tx.drop_seek_card(request.home, player.member).await?;
    }
    titles::reopen_seasons_of(&mut tx, request.home, player.member, app.now()).await?;
    tx.commit().await?;
    Ok(Audience::Asker.reply(if hidden {
        Moderated::Hidden(player)
    } else {
        Moderated::Shown(player)
    }))
}

/// Keeps a member from playing other members here, or lets them again.
pub async fn ban(app: &App, request: &Request, person: Person, banned: bool) -> Result {
    require(request.moderates(), Permission::ManageMessages)?;
    let mut tx = app.store.write().await?;
    let player = tx
        .upsert_player(request.home, person.user, &person.name)
        .await?;
    tx.set_sanction(request.home, player.member, Sanction::Banned, banned)
        .await?;
    if banned {
        tx.drop_seek_in(request.home, player.member).await?;
        for listed in tx.tournaments(request.home).await? {
            if !listed.is_over()
                && let Some(mut tournament) = tx.tournament(listed.id).await?
                && let Ok(announcements) = tournament.withdraw(person.user)
            {
                lifecycle::save(&mut tx, &tournament, announcements, app.now()).await?;
            }
        }
    }
    tx.commit().await?;
    Ok(Audience::Asker.reply(if banned {
        Moderated::Banned(player)
    } else {
        Moderated::Unbanned(player)
    }))
}
