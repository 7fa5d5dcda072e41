//! A server's settings.

use super::reply::{Audience, Result};
use super::{App, moderation};
use crate::commands::{LanguageChoice, Request};
use crate::model::{ChannelId, Settings, SettingsError, TermsChoice, Zone};
use crate::views::Refusal;
use crate::views::admin::SettingsPanel;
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
}

pub async fn change(app: &App, request: &Request, changes: Changes) -> Result {
    edit(app, request, |settings| {
        settings.threads = changes.threads.unwrap_or(settings.threads);
        settings.keep_boards = changes.keep_boards.unwrap_or(settings.keep_boards);
        settings.default_terms = changes.terms.or(settings.default_terms);
        settings.daily_puzzle = if changes.stop_daily_puzzle {
            None
        } else {
            changes.daily_puzzle.or(settings.daily_puzzle)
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
    edit(app, request, |settings| {
        settings.set_allowed(channel, allowed)
    })
    .await
}

async fn edit(
    app: &App,
    request: &Request,
    edit: impl FnOnce(&mut Settings) -> std::result::Result<(), SettingsError>,
) -> Result {
    moderation::require(request.manages_server, Permission::ManageServer)?;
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
    Ok(Audience::Asker.reply(SettingsPanel(settings)))
}
