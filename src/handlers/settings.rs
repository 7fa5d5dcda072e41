//! A server's settings.

use std::sync::Arc;

use super::App;
use super::reply::{Audience, Result, refuse, require};
use crate::commands::{LanguageChoice, Request, Role};
use crate::model::{ChannelId, Settings, SettingsError, TermsChoice, Zone};
use crate::views::admin::{PuzzleChannelTrial, SettingsPanel};
use crate::views::{Refusal, Render};
use crate::wording::Permission;

/// The settings that were given.
pub struct Changes {
    pub threads: Option<bool>,
    pub keep_boards: Option<bool>,
    pub terms: TermsChoice,
    pub zone: Option<Zone>,
    pub daily_puzzle: Option<ChannelId>,
    pub stop_daily_puzzle: bool,
    pub lobby: Option<bool>,
    pub language: Option<LanguageChoice>,
    pub champion_role: Option<Role>,
    pub stop_champion_role: bool,
}

pub async fn change(app: &Arc<App>, request: &Request, changes: Changes) -> Result {
    require(request.manages_server, Permission::ManageServer)?;
    if changes.champion_role.is_some_and(|role| !role.is_harmless) {
        return refuse(Refusal::UnsuitableRole);
    }
    match changes.daily_puzzle {
        Some(channel) if channel != request.channel => {
            let app = Arc::clone(app);
            let request = request.clone();
            return Ok(Audience::Asker.defer(async move {
                try_posting(&app, &request, channel).await?;
                apply(&app, &request, changes).await
            }));
        }
        Some(channel) if request.lacking.to_post.is_some() => {
            return refuse(Refusal::CannotPostPuzzle(channel));
        }
        _ => {}
    }
    Ok(Audience::Asker.reply(apply(app, request, changes).await?))
}

/// A request says what the bot may do only in its own channel, so another is tried with a message that goes at once.
async fn try_posting(app: &App, request: &Request, channel: ChannelId) -> Result<()> {
    let view = PuzzleChannelTrial.render(request.public_language);
    let nonce = format!("p{}", request.id);
    let message = match app.transport.post(channel, &view, &nonce).await {
        Ok(message) => message,
        Err(why) if why.is_temporary() => return refuse(Refusal::Busy),
        Err(_) => return refuse(Refusal::CannotPostPuzzle(channel)),
    };
    let mut tx = app.store.write_unsynced().await?;
    tx.delete_now(channel, message, None).await?;
    Ok(tx.commit().await?)
}

async fn apply(app: &App, request: &Request, changes: Changes) -> Result<SettingsPanel> {
    edit(app, request, |settings| {
        settings.threads = changes.threads.unwrap_or(settings.threads);
        settings.keep_boards = changes.keep_boards.unwrap_or(settings.keep_boards);
        settings.default_terms = changes.terms.or(settings.default_terms);
        settings.daily_puzzle = if changes.stop_daily_puzzle {
            None
        } else {
            changes.daily_puzzle.or(settings.daily_puzzle)
        };
        settings.champion_role = if changes.stop_champion_role {
            None
        } else {
            changes
                .champion_role
                .map(|role| role.id)
                .or(settings.champion_role)
        };
        settings.no_lobby = changes.lobby.map_or(settings.no_lobby, |lobby| !lobby);
        if let Some(LanguageChoice(chosen)) = changes.language {
            settings.language = chosen.map(|language| language.code().to_owned());
        }
        changes
            .zone
            .into_iter()
            .for_each(|zone| settings.set_zone(zone, app.now()));
        Ok(())
    })
    .await
}

pub async fn allow_channel(
    app: &App,
    request: &Request,
    channel: Option<ChannelId>,
    allowed: bool,
) -> Result {
    require(request.manages_server, Permission::ManageServer)?;
    let panel = edit(app, request, |settings| {
        settings.set_allowed(channel, allowed)
    })
    .await?;
    Ok(Audience::Asker.reply(panel))
}

async fn edit(
    app: &App,
    request: &Request,
    edit: impl FnOnce(&mut Settings) -> std::result::Result<(), SettingsError>,
) -> Result<SettingsPanel> {
    let mut tx = app.store.write().await?;
    let mut settings = tx.settings(request.home).await?;
    let zone = settings.zone.clone();
    edit(&mut settings).map_err(Refusal::Settings)?;
    tx.set_settings(request.home, &settings).await?;
    if settings.no_lobby {
        tx.close_lobby(request.home).await?;
    }
    tx.set_locale(request.home, request.locale_to_keep())
        .await?;
    if settings.zone != zone {
        tx.queue_recount(request.home).await?;
    }
    tx.commit().await?;
    Ok(SettingsPanel {
        settings,
        now: app.now(),
        lacks_manage_roles: request.lacking.to_give_roles,
    })
}
