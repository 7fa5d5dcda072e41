//! The same club behind a terminal, with one person typing for both players.

mod input;
mod screen;

use std::io::{IsTerminal, Write};
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::mpsc;

use crate::club::{Audience, Body, Club, Kind, Lacking, Message, Person, Request, Surroundings};
use crate::store::{ChannelId, Location, ServerId, Time, UserId};
use input::Line;
use screen::{Control, Screen};

const SERVER: ServerId = ServerId(1);
const CHANNEL: ChannelId = ChannelId(1);
const WELCOME: &str = "Kōnane. You type for both players, One and Two.
  /learn            a three-minute course
  /computer         play the computer, or /computer level:3 size:6
  /challenge two    play yourself; /help lists every command
  d2-d4             make a move
  2                 press the button marked [2]
  two: /resign      speak as the other player
  /quit             leave; your games are kept";

fn person(user: UserId) -> Person {
    Person { user, name: if user.0 == 1 { "One" } else { "Two" }.to_owned(), kind: Kind::Human }
}

/// Plays until the input ends. The database and the pictures go in `folder`.
pub async fn play(folder: &Path) -> anyhow::Result<()> {
    let store = Location::file(&folder.join("play.db")).open().await?;
    let screen = Arc::new(Screen::new(folder));
    let club = Club::open(store, screen.clone(), Surroundings::default()).await?;
    screen.print(WELCOME);
    club.reconnected().await?;
    club.server_seen(SERVER, &Default::default()).await;
    let running = club.store().read().await?.games_in(CHANNEL).await?;
    for user in running.iter().filter_map(|game| game.players().next()?.user) {
        screen.set_speaker(user);
        obey(&club, &screen, "/board").await;
    }

    // A thread of its own, because a read of the terminal cannot be cancelled.
    let (sender, mut lines) = mpsc::channel(1);
    std::thread::spawn(move || {
        let lines = std::io::BufRead::split(std::io::stdin().lock(), b'\n').map_while(Result::ok);
        lines.map(|line| String::from_utf8_lossy(&line).into_owned()).try_for_each(|line| sender.blocking_send(line))
    });
    loop {
        settle(&club).await;
        if std::io::stdin().is_terminal() {
            eprint!("{}> ", person(screen.speaker()).name);
            std::io::stderr().flush().ok();
        }
        let line = loop {
            tokio::select! {
                line = lines.recv() => break line,
                // A tick that fails costs no time, and is made up for by the next.
                () = tokio::time::sleep(Duration::from_secs(1)) => drop(club.tick(Time::now()).await),
            };
        };
        match line.as_deref().map(str::trim) {
            None | Some("/quit" | "quit" | "exit") => break,
            Some(line) => obey(&club, &screen, line).await,
        }
    }
    club.tick(Time::now()).await.ok();
    club.close().await;
    Ok(())
}

async fn obey(club: &Arc<Club>, screen: &Screen, text: &str) {
    let (named, text) = input::speaker(text);
    let request = |user, in_private| Request {
        id: screen.next_id(),
        server: SERVER,
        channel: CHANNEL,
        parent: None,
        who: person(user),
        moderates: true,
        manages: true,
        lacking: Lacking::default(),
        in_private,
    };
    let user = named.unwrap_or_else(|| screen.speaker());
    screen.set_speaker(user);
    let press = async |control: Control| {
        club.press(&request(user, control.private), &control.id, control.choice.as_deref()).await
    };
    let reply = match input::read(text, user) {
        Err(problem) => return screen.print(&problem),
        Ok(Line::Blank) => return,
        Ok(Line::Command(name, args)) => club.command(&request(user, false), name, &args).await,
        Ok(Line::Number(number)) => match screen.control(number) {
            Some(control) => press(control).await,
            None => return screen.print(&format!("There is no button [{number}].")),
        },
        Ok(Line::Move(play)) => match screen.private_choice([&play, text]) {
            Some(control) => press(control).await,
            None => return type_move(club, screen, user, text).await,
        },
    };
    let private = reply.audience != Audience::Channel;
    match reply.body {
        Body::Ready(view) => screen.show(&view, private),
        Body::Slow(work) => screen.show(&work.await, private),
        Body::Nothing => {}
    }
}

/// In a channel, a message that plays nothing may be chat. Here it can only be a slip, so it gets an answer.
async fn type_move(club: &Arc<Club>, screen: &Screen, author: UserId, text: &str) {
    let id = screen.next_id();
    club.hear(CHANNEL, &Message::new(id, author, text)).await;
    settle(club).await;
    if screen.last_id() == id {
        screen.print("That is not a move for you just now. /board shows the game, and /help the commands.");
    }
}

async fn settle(club: &Club) {
    while !club.is_idle() {
        tokio::time::sleep(Duration::from_millis(2)).await;
    }
}
