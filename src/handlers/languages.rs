//! Which language a reply is in.

use super::App;
use crate::commands::Request;
use crate::store::{Access, Db, Result};
use crate::wording::Language;

/// Puts what the member and the server have chosen in place of what the front end says of them.
pub async fn localise(app: &App, request: &mut Request) {
    if let Err(error) = async { apply_choices(&mut app.store.read().await?, request).await }.await {
        tracing::warn!(%error, "could not look up a language");
    }
}

async fn apply_choices(db: &mut Db<impl Access>, request: &mut Request) -> Result<()> {
    let chosen = |code: Option<String>| Language::of_locale(&code?);
    request.language =
        chosen(db.chosen_language(request.who.user).await?).unwrap_or(request.locale);
    request.public_language = match request.home.is_direct() {
        true => request.language,
        false => chosen(db.settings(request.home).await?.language).unwrap_or(request.server_locale),
    };
    Ok(())
}
