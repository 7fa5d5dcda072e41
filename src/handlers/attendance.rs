//! Whoever does anything at a tournament's game, or in the channel that holds its thread, has shown up.

use super::{App, results};
use crate::model::{ChannelId, UserId};
use crate::store::Result;

pub async fn note(app: &App, user: UserId, channel: ChannelId) {
    if let Err(error) = check_in(app, user, channel).await {
        tracing::warn!(%error, "could not note that a player has come");
    }
}

async fn check_in(app: &App, user: UserId, channel: ChannelId) -> Result<()> {
    let games = app.store.read().await?.games_near(user, channel).await?;
    for game in games.iter().filter(|game| game.tournament().is_some()) {
        // A slow round robin has many games at once, and to come to the channel is to come to none of them.
        let is_meant = game.channel() == channel || game.awaits_check_in();
        let Some(color) = game
            .color_of(user)
            .filter(|&color| is_meant && !game.is_here(color))
        else {
            continue;
        };
        let mut tx = app.store.write().await?;
        if let Some(mut game) = tx.game_at(game.place_id()).await?
            && let Some(jobs) = game.check_in(color, app.now())
        {
            results::save(&mut tx, &mut game, jobs, app.now()).await?;
            tx.commit().await?;
        }
    }
    Ok(())
}
