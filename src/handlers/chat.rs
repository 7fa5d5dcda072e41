//! Messages as they arrive. One may be a move, or a word for a command. Anything else is chat, and unless it mentions the bot is neither answered, stored nor logged.

use std::sync::Arc;
use std::time::Duration;

use super::{App, attendance, catch_up, offers, typed_command, typed_move};
use crate::lock;
use crate::model::{ChannelId, Message};
use crate::outbox::Failure;
use crate::rules::Typed;
use crate::store;

use crate::views::Refusal;
use crate::views::help::Pointer;

/// A member who mentions the bot is pointed to the help this often, and this many members are remembered.
const POINTER_INTERVAL: Duration = Duration::from_mins(10);
const MOST_POINTED: usize = 10_000;

/// Takes in a live message: new, repeated or edited.
pub async fn receive(app: &Arc<App>, channel: ChannelId, message: &Message) {
    let is_for_a_game =
        Typed::read(&message.text).is_some() || typed_command::read(&message.text).is_some();
    if is_for_a_game && app.is_behind(channel) {
        app.tasks
            .retry("catching up", Failure::is_temporary, || {
                catch_up::channel(app, channel)
            })
            .await;
        if app.tasks.is_stopping() {
            return;
        }
    }
    match take_in(app, channel, message).await {
        Ok(false) if is_new_mention(message) => point_to_help(app, channel, message).await,
        Ok(_) => {}
        Err(error) => {
            tracing::error!(%error, %channel, "a typed move could not be saved");
            app.note_gap();
            apologise(app, channel, message).await;
        }
    }
    attendance::note_chat(app, message.author, channel).await;
}

/// Returns whether the message meant something to the bot.
async fn take_in(app: &Arc<App>, channel: ChannelId, message: &Message) -> store::Result<bool> {
    if typed_move::play(app, channel, message).await?
        || typed_command::follow(app, channel, message).await?
    {
        return Ok(true);
    }
    Ok(is_new_mention(message) && typed_command::answer_study(app, channel, message).await?)
}

fn is_new_mention(message: &Message) -> bool {
    message.mentions_bot && message.changed == message.id
}

/// The database is what failed, so this cannot be queued. Reading usually still works.
async fn apologise(app: &App, channel: ChannelId, message: &Message) {
    let games = async {
        app.store
            .read()
            .await?
            .own_games_in(message.author, channel)
            .await
    };
    let games = games.await.unwrap_or_default();
    if Typed::read(&message.text).is_some_and(|typed| {
        games
            .iter()
            .any(|game| game.is_attempted_by(message, &typed))
    }) {
        app.outbox
            .sender
            .reply_now(channel, message, Refusal::NotSaved)
            .await;
    }
}

async fn point_to_help(app: &App, channel: ChannelId, message: &Message) {
    {
        let mut pointed = lock(&app.pointed_at);
        let now = app.now();
        pointed.retain(|_, &mut at| (at..at + POINTER_INTERVAL).contains(&now));
        if pointed.len() >= MOST_POINTED || pointed.contains_key(&message.author) {
            return;
        }
        pointed.insert(message.author, now);
    }
    let pointer = pointer(app, channel, message)
        .await
        .unwrap_or(Pointer::Lessons);
    app.outbox.sender.reply_now(channel, message, pointer).await;
}

async fn pointer(app: &App, channel: ChannelId, message: &Message) -> store::Result<Pointer> {
    let mut db = app.store.read().await?;
    let Some(member) = db.member(message.author).await? else {
        return Ok(Pointer::Lessons);
    };
    let mut games = db.open_games(member).await?;
    games.retain(|game| game.is_running());
    if let Some(home) = message.home {
        // Whoever has just finished is likely to be thanking their opponent.
        let last = db.last_finished(member, home).await?;
        games.extend(
            last.filter(|game| game.place.is_apart() && offers::is_recent(game, app.now())),
        );
    }

    Ok(
        if games
            .iter()
            .any(|game| game.channel() == channel && game.place.is_apart())
        {
            Pointer::Greetings
        } else if games.is_empty() {
            Pointer::Lessons
        } else {
            Pointer::Games
        },
    )
}
