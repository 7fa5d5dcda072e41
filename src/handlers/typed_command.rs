//! Commands that are typed as plain messages. They are answered by a reply that the whole channel sees.

use std::sync::{Arc, LazyLock};

use super::{App, Body, dispatch, offers, results};
use crate::commands::{Command, Control, MoveText, Person, PersonKind, Request};
use crate::model::{ChannelId, Message, Next, Pov, Venue};
use crate::rules::Typed;
use crate::store::Result;
use crate::wording::{Language, Text, fl};

/// In bytes.
const LONGEST_WORD: usize = 60;

static RESIGN: LazyLock<Vec<String>> = LazyLock::new(|| {
    words(["resign", "i resign"], |language| {
        fl!(language, "button-resign")
    })
});
static TAKE_BACK: LazyLock<Vec<String>> = LazyLock::new(|| {
    words(["undo", "takeback"], |language| {
        fl!(language, "button-take-back")
    })
});

/// The command that a message is wholly a word for.
pub fn read(text: &str) -> Option<Command> {
    let is_decoration =
        |character: char| character.is_whitespace() || "/.!*_`。！".contains(character);
    let word = text.trim_matches(is_decoration);
    if word.len() > LONGEST_WORD {
        return None;
    }
    let word = word.to_lowercase();
    if RESIGN.contains(&word) {
        Some(Command::Resign)
    } else if TAKE_BACK.contains(&word) {
        Some(Command::Takeback)
    } else {
        None
    }
}

/// The English words, and what the button says in each language.
fn words(english: [&str; 2], label: fn(Language) -> Text) -> Vec<String> {
    let labels = Language::all().map(|language| label(language).to_string().to_lowercase());
    labels.chain(english.map(str::to_owned)).collect()
}

/// Returns whether the message is such a word, from a player of a game in the channel.
pub async fn follow(app: &Arc<App>, channel: ChannelId, message: &Message) -> Result<bool> {
    let Some(command) = read(&message.text) else {
        return Ok(false);
    };
    // An edit of an old message is no request.
    if message.changed != message.id {
        return Ok(false);
    }
    let mut game = None;
    if app.store.is_in_play(channel) {
        let mut tx = app.store.write_unsynced().await?;
        // Of several in a direct message, the newest keeps count of the words.
        game = tx.own_games_in(message.author, channel).await?.pop();
        if let Some(game) = &mut game {
            if !game.admit_word(message) {
                return Ok(true);
            }
            results::save(&mut tx, game, Next::NOTHING, app.now()).await?;
            tx.commit().await?;
        }
    }
    if game.is_none() && matches!(command, Command::Takeback) {
        game = recent_loss(app, channel, message).await?;
    }
    let Some(game) = game else {
        return Ok(false);
    };
    let language = app.outbox.sender.game_language(&game).await;
    run(app, game.place.venue, message, command, language).await?;
    Ok(true)
}

async fn recent_loss(app: &App, channel: ChannelId, message: &Message) -> Result<Option<Pov>> {
    let Some(home) = message.home else {
        return Ok(None);
    };
    let venue = Venue {
        home,
        channel,
        parent: None,
    };
    let loss =
        offers::loss_to_take_back(&mut app.store.read().await?, message.author, venue).await?;
    Ok(loss.filter(|loss| offers::is_recent(loss, app.now())))
}

/// In a direct message nobody else can see a solution, so a typed move answers the open lesson or puzzle as `/move` does.
///
/// Returns whether it did.
pub async fn answer_study(app: &Arc<App>, channel: ChannelId, message: &Message) -> Result<bool> {
    let Some(home) = message.home.filter(|home| home.is_direct()) else {
        return Ok(false);
    };
    let Some(typed) = Typed::read(&message.text) else {
        return Ok(false);
    };
    let user = message.author;
    let mut db = app.store.read().await?;
    if db.open_lesson(user).await?.is_none() && db.attempt(home, user).await?.is_none() {
        return Ok(false);
    }
    drop(db);
    let venue = Venue {
        home,
        channel,
        parent: None,
    };
    let command = Command::Move {
        play: MoveText(Some(typed)),
    };
    let language = app.outbox.sender.language(home).await;
    run(app, venue, message, command, language).await
}

/// Returns whether the author is known there. A message says less of them than an interaction, so the rest is as stored.
async fn run(
    app: &Arc<App>,
    venue: Venue,
    message: &Message,
    command: Command,
    language: Language,
) -> Result<bool> {
    let user = message.author;
    let mut db = app.store.read().await?;
    let Some(name) = db.name_in(venue.home, user).await? else {
        return Ok(false);
    };
    let stored = |code: Option<String>| Language::of_locale(&code?);
    let who = Person {
        user,
        name,
        display_name: message.display_name.clone().unwrap_or_default(),
        username: None,
        kind: PersonKind::Human,
    };
    let request = Request {
        locale: stored(db.member_locale(user).await?).unwrap_or(language),
        server_locale: stored(db.locale(venue.home).await?).unwrap_or(language),
        quoted_game: Control::quoted_game(message).filter(|_| venue.home.is_direct()),
        ..Request::plain(message.id, venue, who, language)
    };
    drop(db);
    let reply = match dispatch::follow(app, &request, Ok(command)).await.body {
        Body::Ready(reply) => reply,
        Body::Deferred(work) => work.await,
        Body::Nothing => return Ok(true),
    };
    app.outbox
        .sender
        .reply_in(language, venue.channel, message, reply)
        .await;
    Ok(true)
}
