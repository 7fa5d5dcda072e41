mod export;
mod games;
mod leaderboard;
mod profile;
pub mod rating;
mod recount;
mod replay;
mod review;

use super::play::shown_game;
use super::talk::Result;
use super::{Audience, Request};
use crate::store::{GameId, Match, Reader};

/// The game that a request wants to look at. Anyone in its server may.
#[derive(Clone, Copy)]
pub enum Wanted {
    Latest,
    Number(i64),
    /// The one whose button was pressed.
    Shown(GameId),
}

impl Wanted {
    /// `Latest` is the asker's last finished game, or else one that they are playing.
    pub(super) async fn find(self, db: &mut Reader, request: &Request) -> Result<Match> {
        const NONE: &str =
            "You haven't played here yet. Start with `/challenge` or `/computer`, or give a game's number.";
        match self {
            Self::Shown(id) => shown_game(db, request, id).await,
            Self::Number(number) => {
                Ok(db.game_numbered(request.server, number).await?.ok_or_else(|| no_such_game(number))?)
            }
            Self::Latest => {
                let member = db.member(request.who.user).await?.ok_or(NONE)?;
                match db.last_finished(member, request.server).await? {
                    Some(game) => Ok(game),
                    None => Ok(db.games_of(member, request.server, 0, 1).await?.pop().ok_or(NONE)?),
                }
            }
        }
    }

    /// A button answers privately, so that a row of curious spectators does not fill the channel.
    fn audience(self) -> Audience {
        if matches!(self, Self::Shown(_)) { Audience::Asker } else { Audience::Channel }
    }
}

pub fn no_such_game(number: i64) -> String {
    format!("This server has no game {number}. The number is at the top of each board.")
}
