//! Finding the game that a request is about, as the asker sees it.

use super::reply::{Audience, Result, refuse};
use super::{App, looks};
use crate::commands::{Action, GameNumber, Request};
use crate::model::{GameId, MemberId, Pov, State};
use crate::rules::Color;
use crate::store::{self, Access, Db, Reader};
use crate::views::Refusal;
use crate::views::which_game::WhichGame;

/// A running game that the asker wants to act on.
#[derive(Clone, Copy)]
pub enum Running {
    /// The asker's, in this channel. If they have several, they are offered this action on each.
    Mine(Action),
    /// The one on a control, at the revision it showed.
    Shown { id: GameId, revision: i64 },
    /// The same on a private board, which may be of one of the asker's games in any server.
    Elsewhere { id: GameId, revision: i64 },
}

/// A game that the asker wants to look at. Anyone in its server may.
#[derive(Clone, Copy)]
pub enum Wanted {
    /// The asker's last finished game, or else one that they are playing.
    Latest,
    Number(GameNumber),
    /// The one whose button was pressed.
    Shown(GameId),
}

impl Running {
    /// The game and the asker's colour in it, or the reason why they may not act on it.
    pub async fn find(self, db: &mut Db<impl Access>, request: &Request) -> Result<(Pov, Color)> {
        let game = match self {
            Self::Mine(action) => only_own(db, request, action).await?,
            Self::Shown { id, .. } => shown(db, request, id).await?,
            Self::Elsewhere { id, .. } => {
                let is_own = |pov: &Pov| {
                    pov.color_of(request.who.user)
                        .is_some_and(|color| pov.plays_here(color))
                };
                let own = db.povs(id).await?.into_iter().find(is_own);
                own.filter(|_| request.in_private)
                    .ok_or(Refusal::GameNotFound)?
            }
        };
        let color = askers_color(&game, request)?;
        match (game.state(), self) {
            (State::Over(_), _) => refuse(Refusal::GameOver(game.number())),
            (State::SetAside, _) => refuse(Refusal::GameSetAside(game.number())),
            (_, Self::Shown { revision, .. } | Self::Elsewhere { revision, .. })
                if revision != game.revision() =>
            {
                refuse(Refusal::StaleControl(game.into()))
            }
            _ => Ok((game, color)),
        }
    }

    /// The game, if it is the asker's turn in it.
    pub async fn find_on_own_turn(
        self,
        db: &mut Db<impl Access>,
        request: &Request,
    ) -> Result<Pov> {
        let (game, color) = self.find(db, request).await?;
        require_turn(game, color)
    }
}

async fn only_own(db: &mut Db<impl Access>, request: &Request, action: Action) -> Result<Pov> {
    let mut games = db.own_games_in(request.who.user, request.channel).await?;
    if let Some(id) = request.quoted_game {
        games.retain(|game| game.id() == id);
        if games.is_empty() {
            return refuse(Refusal::GameOver(shown(db, request, id).await?.number()));
        }
    }
    if action == Action::Hint && games.iter().any(|game| game.level().is_some()) {
        games.retain(|game| game.level().is_some());
    }

    match games.len() {
        0 => refuse(no_game(db, request, Refusal::NoGameOfYours).await?),
        1 => Ok(games.remove(0)),
        _ => refuse(Refusal::WhichGame(WhichGame::to(action, games))),
    }
}

/// Why the asker has no game here, if there is more to say than `usual`.
pub async fn no_game(
    db: &mut Db<impl Access>,
    request: &Request,
    usual: Refusal,
) -> store::Result<Refusal> {
    if let Some(member) = db.member(request.who.user).await?
        && db.open_games(member).await?.iter().any(Pov::is_stranded)
    {
        return Ok(Refusal::Stranded);
    }
    Ok(if request.home.is_direct() {
        Refusal::NoGameInDirectMessage
    } else {
        usual
    })
}

impl Wanted {
    /// For a reply that shows the asker the game's moves.
    pub async fn look_at(self, app: &App, request: &Request) -> Result<Pov> {
        let game = self.find(&mut app.store.read().await?, request).await?;
        looks::note(app, request, &game).await?;
        Ok(game)
    }

    pub async fn find(self, db: &mut Reader, request: &Request) -> Result<Pov> {
        match self {
            Self::Shown(id) => shown(db, request, id).await,
            Self::Number(number) => Ok(numbered(db, request, number)
                .await?
                .ok_or(Refusal::NoSuchGame(number))?),
            Self::Latest => {
                let member = db
                    .member(request.who.user)
                    .await?
                    .ok_or(Refusal::YouHaveNotPlayed)?;
                match db.last_finished(member, request.home).await? {
                    Some(game) => Ok(game),
                    None => Ok(db
                        .games_of(member, request.home, 0, 1)
                        .await?
                        .pop()
                        .ok_or(Refusal::YouHaveNotPlayed)?),
                }
            }
        }
    }

    /// A button answers privately, so that a row of curious spectators does not fill the channel.
    pub const fn audience(self) -> Audience {
        if matches!(self, Self::Shown(_)) {
            Audience::Asker
        } else {
            Audience::Channel
        }
    }
}

impl From<Option<GameNumber>> for Wanted {
    fn from(number: Option<GameNumber>) -> Self {
        number.map_or(Self::Latest, Self::Number)
    }
}

/// In a direct message, a number can be that of any of the member's games, wherever they played it.
pub async fn numbered(
    db: &mut Db<impl Access>,
    request: &Request,
    wanted: GameNumber,
) -> store::Result<Option<Pov>> {
    if !request.home.is_direct() {
        return if wanted.namesake == 0 {
            db.game_numbered(request.home, wanted.number).await
        } else {
            Ok(None)
        };
    }
    let Some(member) = db.member(request.who.user).await? else {
        return Ok(None);
    };
    match db
        .namesakes(member, request.home, wanted.number)
        .await?
        .get(wanted.namesake)
    {
        Some(&place) => db.game_at(place).await,
        None => Ok(None),
    }
}

/// What to call one of `member`'s games here, so that [`numbered`] finds it.
pub async fn number_of(
    db: &mut Reader,
    request: &Request,
    member: MemberId,
    game: &Pov,
) -> store::Result<GameNumber> {
    let mut namesake = 0;
    if request.home.is_direct() && game.place.venue.home != request.home {
        let namesakes = db.namesakes(member, request.home, game.number()).await?;
        namesake = namesakes
            .iter()
            .position(|place| place.game == game.id())
            .unwrap_or_default();
    }
    Ok(GameNumber {
        number: game.number(),
        namesake,
    })
}

/// A control's game. One from another server looks just like one that never was.
pub async fn shown(db: &mut Db<impl Access>, request: &Request, id: GameId) -> Result<Pov> {
    let is_its = |game: &Pov| {
        request
            .source
            .is_none_or(|message| message > game.header().began_after)
    };
    Ok(seen_by_asker(db, request, id)
        .await?
        .filter(is_its)
        .ok_or(Refusal::GameNotFound)?)
}

/// From the asker's own place if they may see it here, and otherwise from one in this channel or this server.
pub async fn seen_by_asker(
    db: &mut Db<impl Access>,
    request: &Request,
    id: GameId,
) -> store::Result<Option<Pov>> {
    let is_own = |pov: &Pov| {
        pov.color_of(request.who.user)
            .is_some_and(|color| pov.plays_here(color))
    };
    let mut povs = db.povs(id).await?;
    // A direct message shows all of its member's own games.
    povs.retain(|pov| {
        pov.place.venue.home == request.home || (request.home.is_direct() && is_own(pov))
    });
    Ok(povs.into_iter().min_by_key(|pov| {
        (
            pov.place.is_vacated,
            pov.channel() != request.channel,
            !is_own(pov),
        )
    }))
}

pub fn askers_color(game: &Pov, request: &Request) -> Result<Color> {
    Ok(game
        .color_of(request.who.user)
        .ok_or_else(|| Refusal::NotYourGame(game.clone().into()))?)
}

pub fn require_turn(game: Pov, color: Color) -> Result<Pov> {
    if game.to_move() == color {
        Ok(game)
    } else {
        refuse(Refusal::NotYourTurn(game.into()))
    }
}
