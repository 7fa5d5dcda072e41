pub mod board;
mod challenge;
mod computer;
mod consent;
mod ending;
pub mod menu;
mod moving;
mod rematch;
mod resign;
pub mod terms;
mod turn;
mod typed;

use super::talk::request::Request;
use super::talk::{Result, refuse, wording};
use crate::rules::Color;
use crate::store::{Access, Db, GameId, Match, State};

const NO_GAME: &str =
    "You have no game in this channel. Start one with `/challenge` or `/computer`, or find yours with `/games`.";

/// The running game that a request is about.
#[derive(Clone, Copy)]
pub enum Which {
    /// The asker's, in this channel.
    Mine,
    /// The one on a control, at the revision it showed.
    Shown(GameId, i64),
}

impl Which {
    /// The game and the asker's colour in it, or the reason why they may not act on it.
    async fn find(self, db: &mut Db<impl Access>, request: &Request) -> Result<(Match, Color)> {
        let (game, revision) = match self {
            Self::Mine => (db.game_of(request.who.user, request.channel).await?.ok_or(NO_GAME)?, None),
            Self::Shown(id, revision) => (shown_game(db, request, id).await?, Some(revision)),
        };
        let color = seat_in(&game, request)?;
        match game.state {
            State::Over(_) => refuse(format!("Game {} is over.", game.number)),
            State::Aside => refuse(format!("Game {} is set aside. `/computer` picks it up again.", game.number)),
            State::Running if revision.is_some_and(|revision| revision != game.revision) => {
                refuse(format!("The game has moved on since then. Here is the live board: {}.", wording::link(&game)))
            }
            State::Running => Ok((game, color)),
        }
    }
}

/// A control's game. One from another server looks just like one that never was.
pub(super) async fn shown_game(db: &mut Db<impl Access>, request: &Request, id: GameId) -> Result<Match> {
    Ok(db
        .game(id)
        .await?
        .filter(|game| game.server == request.server)
        .ok_or("I can't find that game in this server.")?)
}

fn seat_in(game: &Match, request: &Request) -> Result<Color> {
    game.color_of(request.who.user).ok_or_else(|| {
        let [dark, light] = Color::BOTH.map(|color| wording::name(&game.seats[color]));
        format!("That game is between {dark} and {light}. Start your own with `/challenge` or `/computer`.").into()
    })
}
