//! The same bot behind a terminal, with one person typing for every player.

mod input;
mod keyboard;
mod plain;
mod players;
mod screen;

use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;

use crate::commands::{Command, MoveText, Request};
use crate::handlers::{self, App, Audience, Body, chat};
use crate::model::{Home, Message, UserId, Venue};
use crate::rules::Typed;
use crate::runtime::Environment;
use crate::scheduler::{Change, Scheduler};
use crate::store::Location;
use crate::wording::fl;
use input::Line;
use keyboard::Keyboard;
use players::{CHANNEL, SERVER, person};
use screen::{Screen, Shortcut};

/// Plays until the input ends. The database and the pictures go in `folder`.
pub async fn play(folder: &Path) -> anyhow::Result<()> {
    let store = Location::file(&folder.join("play.db")).open().await?;
    let screen = Arc::new(Screen::new(folder));
    let app = App::open(store, screen.clone(), Environment::default()).await?;
    let scheduler = Scheduler::start(Arc::clone(&app));
    screen.print(&fl!(screen.language, "terminal-welcome"));
    scheduler.reconnected().await?;
    scheduler
        .handle(Change::ServerAvailable(SERVER, HashMap::new()))
        .await?;
    let running = app.store.read().await?.games_in(CHANNEL).await?;
    for player in running.iter().filter_map(|game| game.players().next()) {
        let Some((user, name)) = player.user.zip(player.name.as_ref()) else {
            continue;
        };
        screen.set_speaker(person(user, name));
        run_line(&app, &screen, "/board").await;
    }

    let mut keyboard = Keyboard::open(Arc::clone(&screen), folder.join("history.txt"))?;
    loop {
        app.tasks.finished().await;
        keyboard.prompt(&screen.speaker().name);
        let line = loop {
            tokio::select! {
                line = keyboard.line() => break line,
                // A tick that fails costs no time, and is made up for by the next.
                _ = scheduler.next_tick() => drop(scheduler.tick(Some(app.now())).await),
            };
        };
        match line.as_deref().map(str::trim) {
            None | Some("/quit" | "quit" | "exit") => break,
            Some(line) => run_line(&app, &screen, line).await,
        }
    }
    scheduler.tick(Some(app.now())).await.ok();
    app.close().await;
    Ok(())
}

async fn run_line(app: &Arc<App>, screen: &Screen, line: &str) {
    let (named, text) = input::speaker(line);
    let language = screen.language;
    let who = named.unwrap_or_else(|| screen.speaker());
    let user = who.user;
    screen.set_speaker(who.clone());
    let venue = Venue {
        home: Home::Server(SERVER),
        channel: CHANNEL,
        parent: None,
    };
    let mut known = Request {
        can_have_threads: true,
        manages_messages: true,
        manages_server: true,
        ..Request::plain(screen.last_id(), venue, who, language)
    };
    handlers::localise(app, &mut known).await;
    let request = |in_private| Request {
        id: screen.next_id(),
        in_private,
        ..known.clone()
    };
    let press = async |shortcut: Shortcut| {
        handlers::control(
            app,
            &request(shortcut.private),
            Some(shortcut.control),
            shortcut.choice.as_deref(),
        )
        .await
    };
    let reply = match input::read(text, user, language) {
        Err(problem) => return screen.print(&problem),
        Ok(Line::Blank) => return,
        Ok(Line::Command(command)) => handlers::command(app, &request(false), command).await,
        Ok(Line::Number(number)) => match screen.button(number) {
            Some(button) => press(button).await,
            None => {
                return screen.print(&fl!(language, "terminal-no-such-button", number = number));
            }
        },
        Ok(Line::Move(play)) => match screen.private_choice([&play, text]) {
            Some(choice) => press(choice).await,
            None if has_game(app, user).await => return type_move(app, screen, user, text).await,
            None => {
                handlers::command(
                    app,
                    &request(false),
                    Ok(Command::Move {
                        play: MoveText(Typed::read(text)),
                    }),
                )
                .await
            }
        },
    };
    let body = match reply.body {
        Body::Ready(body) => body,
        Body::Deferred(work) => work.await,
        Body::Nothing => return,
    };
    screen.show(
        &body.render(reply.audience.language(&Request {
            in_private: true,
            ..known
        })),
        reply.audience != Audience::Channel,
    );
}

async fn has_game(app: &App, user: UserId) -> bool {
    async { app.store.read().await?.game_of(user, CHANNEL).await }
        .await
        .is_ok_and(|game| game.is_some())
}

/// In a channel, a message that plays nothing may be chat. Here it can only be a slip, so it gets an answer.
async fn type_move(app: &Arc<App>, screen: &Screen, author: UserId, text: &str) {
    let id = screen.next_id();
    chat::receive(app, CHANNEL, &Message::new(id, author, text)).await;
    app.tasks.finished().await;
    if screen.last_id() == id {
        screen.print(&fl!(screen.language, "terminal-not-a-move"));
    }
}
