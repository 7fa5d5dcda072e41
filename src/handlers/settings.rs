//! A server's settings.

use super::reply::{Audience, Result};
use super::{App, moderation};
use crate::commands::Request;
use crate::model::{ChannelId, Settings, SettingsError, TermsChoice};
use crate::views::Refusal;
use crate::views::admin::SettingsPanel;
use crate::wording::Permission;

pub async fn change(
    app: &App,
    request: &Request,
    threads: Option<bool>,
    keep_boards: Option<bool>,
    terms: TermsChoice,
) -> Result {
    edit(app, request, |settings| {
        settings.threads = threads.unwrap_or(settings.threads);
        settings.keep_boards = keep_boards.unwrap_or(settings.keep_boards);
        settings.default_terms = terms.or(settings.default_terms);
        Ok(())
    })
    .await
}

pub async fn allow_channel(app: &App, request: &Request, channel: Option<ChannelId>, allowed: bool) -> Result {
    edit(app, request, |settings| settings.set_allowed(channel, allowed)).await
}

async fn edit(
    app: &App,
    request: &Request,
    edit: impl FnOnce(&mut Settings) -> std::result::Result<(), SettingsError>,
) -> Result {
    moderation::require(request.manages_server, Permission::ManageServer)?;
    let mut tx = app.store.write().await?;
    let mut settings = tx.settings(request.server).await?;
    edit(&mut settings).map_err(Refusal::Settings)?;
    tx.set_settings(request.server, &settings).await?;
    tx.commit().await?;
    Ok(Audience::Asker.reply(SettingsPanel(settings)))
}
