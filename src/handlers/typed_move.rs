//! Playing a move that was typed in the channel, whether it comes live or from the channel's history.

use super::meant::{self, Meant};
use super::{App, attendance, results};
use crate::model::{ChannelId, Home, Message};
use crate::rules::Typed;
use crate::store::Result;

/// Returns whether the message reads as a move, by someone who has a game in the channel and may mean it.
pub async fn play(app: &App, channel: ChannelId, message: &Message) -> Result<bool> {
    if !app.store.is_in_play(channel) {
        return Ok(false);
    }
    let Some(typed) = Typed::read(&message.text) else {
        return Ok(false);
    };
    app.note_request(message.changed);
    let mut tx = app.write_after_refund().await?;
    let mut games = tx.own_games_in(message.author, channel).await?;
    let Some(first) = games.first() else {
        return Ok(false);
    };
    let mut pov = if first.place.venue.home.is_direct() {
        match meant::by_message(&mut tx, games, message, &typed, app.now()).await? {
            Some(Meant::Game(pov)) => *pov,
            other => {
                tx.commit().await?;
                return Ok(!matches!(other, Some(Meant::Study)));
            }
        }
    } else {
        games.remove(0)
    };
    if let Some(next) = pov.receive(message, &typed, app.now()) {
        results::save(&mut tx, &mut pov, next, app.now()).await?;
        let author = pov
            .players()
            .find(|player| player.user == Some(message.author));
        if let Some(name) = &message.name
            && author.is_some_and(|author| author.name != message.name)
        {
            tx.upsert_player(pov.place.venue.home, message.author, name)
                .await?;
        }
        if pov.home() == Home::Global
            && let Some(name) = &message.display_name
        {
            tx.set_display_name(message.author, name, app.now()).await?;
        }
    }
    tx.commit().await?;
    // A move that is refused, or out of turn, still shows that its player has come.
    if pov
        .color_of(message.author)
        .is_some_and(|color| !pov.is_here(color))
    {
        attendance::note(app, message.author, channel).await;
    }
    Ok(true)
}
