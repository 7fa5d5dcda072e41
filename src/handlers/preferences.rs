use super::reply::{Audience, Result};
use super::{App, start};
use crate::commands::Request;
use crate::model::Preference;
use crate::views::preferences::Panel;

pub async fn show(app: &App, request: &Request) -> Result {
    Ok(Audience::private(request).reply(Panel(app.store.read().await?.preferences(request.who.user).await?)))
}

pub async fn set(app: &App, request: &Request, preference: Preference, on: bool) -> Result {
    let mut tx = app.store.write().await?;
    let player = start::asker(&mut tx, request).await?;
    let preferences = player.preferences.with(preference, on);
    tx.set_preferences(player.member, preferences).await?;
    tx.commit().await?;
    Ok(Audience::private(request).reply(Panel(preferences)))
}
