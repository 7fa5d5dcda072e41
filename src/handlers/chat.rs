//! Messages as they arrive. One may be a move. Anything else is chat, and unless it mentions the bot is neither answered, stored nor logged.

use std::sync::Arc;
use std::time::Duration;

use super::{App, Body, catch_up, dispatch, typed_move};
use crate::commands::{Command, MoveText, Person, PersonKind, Request};
use crate::lock;
use crate::model::{ChannelId, Message, Venue};
use crate::outbox::Failure;
use crate::rules::Typed;

use crate::views::Refusal;
use crate::views::help::Pointer;

/// A member who mentions the bot is pointed to the help this often, and this many members are remembered.
const POINTER_INTERVAL: Duration = Duration::from_mins(10);
const MOST_POINTED: usize = 10_000;

/// Takes in a live message: new, repeated or edited.
pub async fn receive(app: &Arc<App>, channel: ChannelId, message: &Message) {
    let is_move = Typed::read(&message.text).is_some();
    if is_move && app.is_behind(channel) {
        app.tasks
            .retry("catching up", Failure::is_temporary, || {
                catch_up::channel(app, channel)
            })
            .await;
        if app.tasks.is_stopping() {
            return;
        }
    }
    match typed_move::play(app, channel, message).await {
        Ok(false) if message.mentions_bot && message.changed == message.id => {
            if answer_study(app, channel, message).await.is_none() {
                point_to_help(app, channel, message).await;
            }
        }
        Ok(_) => {}
        Err(error) => {
            tracing::error!(%error, %channel, "a typed move could not be saved");
            app.note_gap();
            apologise(app, channel, message).await;
        }
    }
}

/// In a direct message nobody else can see a solution, so a typed move answers the open lesson or puzzle as `/move` does.
async fn answer_study(app: &Arc<App>, channel: ChannelId, message: &Message) -> Option<()> {
    let home = message.home.filter(|home| home.is_direct())?;
    let typed = Typed::read(&message.text)?;
    let user = message.author;
    let mut db = app.store.read().await.ok()?;
    let is_studying =
        db.open_lesson(user).await.ok()?.is_some() || db.attempt(home, user).await.ok()?.is_some();
    if !is_studying {
        return None;
    }
    let who = Person {
        user,
        name: db.name_in(home, user).await.ok()??,
        kind: PersonKind::Human,
    };
    drop(db);
    let request = Request::plain(
        message.id,
        Venue {
            home,
            channel,
            parent: None,
        },
        who,
        app.outbox.sender.language(home).await,
    );
    let reply = match dispatch::command(
        app,
        &request,
        Ok(Command::Move {
            play: MoveText(Some(typed)),
        }),
    )
    .await
    .body
    {
        Body::Ready(reply) => reply,
        Body::Deferred(work) => work.await,
        Body::Nothing => return None,
    };
    app.outbox.sender.reply_now(channel, message, reply).await;
    Some(())
}

/// The database is what failed, so this cannot be queued. Reading usually still works.
async fn apologise(app: &App, channel: ChannelId, message: &Message) {
    let game = async {
        app.store
            .read()
            .await?
            .game_of(message.author, channel)
            .await
    }
    .await
    .ok()
    .flatten();
    if game
        .zip(Typed::read(&message.text))
        .is_some_and(|(game, typed)| game.is_attempted_by(message, &typed))
    {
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
    app.outbox.sender.reply_now(channel, message, Pointer).await;
}
