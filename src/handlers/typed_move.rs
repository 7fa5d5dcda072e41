//! Moves typed in the channel. Anything else is chat, and is neither answered, stored nor logged.

use super::{App, results};
use crate::model::{ChannelId, Message};
use crate::rules::Typed;
use crate::store;
use crate::views::{Refusal, Render, View};
use crate::wording::Language;

/// Takes in a live message: new, repeated or edited.
pub async fn receive(app: &App, channel: ChannelId, message: &Message) {
    if let Err(error) = play(app, channel, message).await {
        tracing::error!(%error, %channel, "a typed move could not be saved");
        app.note_database_failure();
        apologise(app, channel, message).await;
    }
}

pub async fn play(app: &App, channel: ChannelId, message: &Message) -> store::Result<()> {
    let Some(typed) = Typed::read(&message.text).filter(|_| app.store.is_in_play(channel)) else { return Ok(()) };
    app.note_request(message.changed);
    let mut tx = app.store.write().await?;
    let Some(mut game) = tx.game_of(message.author, channel).await? else { return Ok(()) };
    let Some(next) = game.receive(message, &typed, app.now()) else { return Ok(()) };
    results::save(&mut tx, &mut game, next, app.now()).await?;
    if let Some(name) = &message.name {
        tx.rename(&game, message.author, name).await?;
    }
    tx.commit().await
}

/// This cannot go through the outbox, since the database is what failed. Reading usually still works.
async fn apologise(app: &App, channel: ChannelId, message: &Message) {
    let game = async { app.store.read().await?.game_of(message.author, channel).await }.await.ok().flatten();
    if game.zip(Typed::read(&message.text)).is_some_and(|(game, typed)| game.is_attempted_by(message, &typed)) {
        let apology = View { reply_to: Some(message.id), ..Refusal::NotSaved.render(Language::default()) };
        if let Err(error) = app.transport.post(channel, &apology, &format!("n{}", message.changed)).await {
            tracing::warn!(%error, %channel, "could not say that a move was not saved");
        }
    }
}
