//! Finding the game that a request is about.

use super::reply::{Audience, Result, refuse};
use crate::commands::{GameNumber, Request};
use crate::model::{GameId, Match, State};
use crate::rules::Color;
use crate::store::{Access, Db, Reader};
use crate::views::Refusal;

/// In a direct message, a number may be that of one of so many of the member's games elsewhere.
const RECENT: u32 = 200;

/// A running game that the asker wants to act on.
#[derive(Clone, Copy)]
pub enum Running {
    /// The asker's, in this channel.
    Mine,
    /// The one on a control, at the revision it showed.
    Shown { id: GameId, revision: i64 },
}

/// A game that the asker wants to look at. Anyone in its server may.
#[derive(Clone, Copy)]
pub enum Wanted {
    /// The asker's last finished game, or else one that they are playing.
    Latest,
    Number(i64),
    /// The one whose button was pressed.
    Shown(GameId),
}

impl Running {
    /// The game and the asker's colour in it, or the reason why they may not act on it.
    pub async fn find(self, db: &mut Db<impl Access>, request: &Request) -> Result<(Match, Color)> {
        let game = match self {
            Self::Mine => db.game_of(request.who.user, request.channel).await?.ok_or(Refusal::NoGameOfYours)?,
            Self::Shown { id, .. } => shown(db, request, id).await?,
        };
        let color = askers_color(&game, request)?;
        match (game.state(), self) {
            (State::Over(_), _) => refuse(Refusal::GameOver(game.number())),
            (State::SetAside, _) => refuse(Refusal::GameSetAside(game.number())),
            (_, Self::Shown { revision, .. }) if revision != game.revision() => {
                refuse(Refusal::StaleControl(game.into()))
            }
            _ => Ok((game, color)),
        }
    }

    /// The game, if it is the asker's turn in it.
    pub async fn find_on_own_turn(self, db: &mut Db<impl Access>, request: &Request) -> Result<Match> {
        let (game, color) = self.find(db, request).await?;
        require_turn(game, color)
    }
}

impl Wanted {
    pub async fn find(self, db: &mut Reader, request: &Request) -> Result<Match> {
        match self {
            Self::Shown(id) => shown(db, request, id).await,
            Self::Number(number) => {
                let mut found = db.game_numbered(request.home, number).await?;
                if let Some(member) =
                    db.member(request.who.user).await?.filter(|_| found.is_none() && request.home.is_direct())
                {
                    found = db
                        .games_of(member, request.home, 0, RECENT)
                        .await?
                        .into_iter()
                        .find(|game| game.number() == number);
                }
                Ok(found.ok_or(Refusal::NoSuchGame(number))?)
            }
            Self::Latest => {
                let member = db.member(request.who.user).await?.ok_or(Refusal::YouHaveNotPlayed)?;
                match db.last_finished(member, request.home).await? {
                    Some(game) => Ok(game),
                    None => {
                        Ok(db.games_of(member, request.home, 0, 1).await?.pop().ok_or(Refusal::YouHaveNotPlayed)?)
                    }
                }
            }
        }
    }

    /// A button answers privately, so that a row of curious spectators does not fill the channel.
    pub const fn audience(self) -> Audience {
        if matches!(self, Self::Shown(_)) { Audience::Asker } else { Audience::Channel }
    }
}

impl From<Option<GameNumber>> for Wanted {
    fn from(number: Option<GameNumber>) -> Self {
        number.map_or(Self::Latest, |number| Self::Number(number.0))
    }
}

/// A control's game. One from another server looks just like one that never was.
pub async fn shown(db: &mut Db<impl Access>, request: &Request, id: GameId) -> Result<Match> {
    let is_its = |game: &Match| request.source.is_none_or(|message| message > game.began_after());
    let game = db.game(id).await?.filter(is_its).ok_or(Refusal::GameNotFound)?.seen_by(request.who.user);
    // A direct message shows all of its member's own games.
    let is_own = request.home.is_direct() && game.color_of(request.who.user).is_some();
    let found = (game.clone().seen_from(|place| place.venue.channel == request.channel))
        .or_else(|| (game.here().venue.home == request.home || is_own).then(|| game.clone()))
        .or_else(|| game.seen_from(|place| place.venue.home == request.home));
    Ok(found.ok_or(Refusal::GameNotFound)?)
}

pub fn askers_color(game: &Match, request: &Request) -> Result<Color> {
    Ok(game.color_of(request.who.user).ok_or_else(|| Refusal::NotYourGame(game.clone().into()))?)
}

pub fn require_turn(game: Match, color: Color) -> Result<Match> {
    if game.to_move() == color { Ok(game) } else { refuse(Refusal::NotYourTurn(game.into())) }
}
