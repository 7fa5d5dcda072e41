//! A row of `games` and one of `places`, as the model's types.

use std::time::Duration;

use sqlx::sqlite::SqliteRow;
use sqlx::{FromRow, Result, Row};

use super::columns::{Columns, damaged, to_json, to_word};
use super::members::player;
use crate::engine::Level;
use crate::model::{
    Clock, Ending, Header, Match, Origin, Outcome, Place, PlaceId, Pov, RatingChange, Seat, State,
    Status, Tally, Terms, Time, TimeControl, Venue, Win,
};
use crate::rules::{ByColor, Color, Game, Position};

/// A game from its stored moves.
pub fn replay(start: Position, moves: &str) -> Result<Game> {
    let mut game = Game::starting_from(start);
    for text in moves.split_whitespace() {
        game.play(text.parse().map_err(damaged)?).map_err(damaged)?;
    }
    Ok(game)
}

impl FromRow<'_, SqliteRow> for Pov {
    fn from_row(row: &SqliteRow) -> Result<Self> {
        Ok(Self {
            game: Match::from_row(row)?,
            place: Place::from_row(row)?,
        })
    }
}

impl FromRow<'_, SqliteRow> for Match {
    fn from_row(row: &SqliteRow) -> Result<Self> {
        let terms = Terms::from_row(row)?;
        let seat = |color: Color| match player(row, color.name())? {
            Some(player) => Ok(Seat::Member(player)),
            None => Level::new(row.try_get("level")?)
                .map(Seat::Computer)
                .ok_or_else(|| damaged("no such level")),
        };
        let header = Header {
            id: row.try_get("id")?,
            home: row.try_get("server_id")?,
            seats: ByColor {
                dark: seat(Color::Dark)?,
                light: seat(Color::Light)?,
            },
            friendly: terms.friendly,
            origin: origin(row)?,
            started_at: row.try_get("started_at")?,
            began_after: row.try_get("began_after")?,
        };
        let status = Status {
            revision: row.try_get("revision")?,
            state: State::from_row(row)?,
            turn: row.json("turn")?,
            attendance: row.json("attendance")?,
            assisted: row.try_get("assisted")?,
            rematched: row.try_get("rematched")?,
            greetings: row.json("greetings")?,
        };
        let game = replay(terms.start, row.try_get("moves")?)?;
        Ok(Self::restore(header, game, Clock::from_row(row)?, status))
    }
}

impl FromRow<'_, SqliteRow> for Place {
    fn from_row(row: &SqliteRow) -> Result<Self> {
        Ok(Self {
            ordinal: row.try_get("ordinal")?,
            side: row.parsed("side")?,
            is_vacated: row.try_get("is_vacated")?,
            venue: Venue {
                home: row.try_get("place_home")?,
                channel: row.try_get("channel_id")?,
                parent: row.try_get("parent_id")?,
            },
            number: row.try_get("place_number")?,
            board: row.try_get("board_id")?,
            delivery: row.json("delivery")?,
        })
    }
}

impl FromRow<'_, SqliteRow> for PlaceId {
    fn from_row(row: &SqliteRow) -> Result<Self> {
        Ok(Self {
            game: row.try_get("game_id")?,
            ordinal: row.try_get("ordinal")?,
        })
    }
}

impl FromRow<'_, SqliteRow> for Clock {
    fn from_row(row: &SqliteRow) -> Result<Self> {
        Ok(Self::restore(time_control(row)?, row.json("clock_state")?))
    }
}

impl FromRow<'_, SqliteRow> for Terms {
    fn from_row(row: &SqliteRow) -> Result<Self> {
        let start = row
            .parsed("start")?
            .map_or_else(|| row.required::<Position>("size"), Ok)?;
        Ok(Self {
            start: start.with_opening(row.required("opening")?),
            time_control: time_control(row)?,
            friendly: row.try_get("friendly")?,
        })
    }
}

impl FromRow<'_, SqliteRow> for State {
    fn from_row(row: &SqliteRow) -> Result<Self> {
        Ok(match row.try_get("state")? {
            "running" => Self::Running,
            "aside" => Self::SetAside,
            _ => Self::Over(Outcome {
                at: row.try_get("ended_at")?,
                ending: Ending::from_row(row)?,
            }),
        })
    }
}

impl FromRow<'_, SqliteRow> for Ending {
    fn from_row(row: &SqliteRow) -> Result<Self> {
        Ok(match row.try_get::<Option<&str>, _>("winner")? {
            Some(_) => Self::Won(Win::from_row(row)?, Tally::from_row(row)?),
            None => Self::Void(row.word("ending")?),
        })
    }
}

impl FromRow<'_, SqliteRow> for Win {
    fn from_row(row: &SqliteRow) -> Result<Self> {
        Ok(Self {
            winner: row.required("winner")?,
            by: row.word("ending")?,
            overruled: row.try_get("overruled")?,
        })
    }
}

impl FromRow<'_, SqliteRow> for Tally {
    fn from_row(row: &SqliteRow) -> Result<Self> {
        let stored: &str = row.try_get("tally")?;
        let counted = Self::Counted {
            ratings: ratings(row)?,
        };
        [
            counted,
            Self::Practice,
            Self::TooManyForfeits,
            Self::Walkover,
            Self::Annulled,
        ]
        .into_iter()
        .find(|&tally| tally_column(tally) == stored)
        .ok_or_else(|| damaged("no such tally"))
    }
}

pub const fn tally_column(tally: Tally) -> &'static str {
    match tally {
        Tally::Counted { .. } => "counted",
        Tally::Practice => "practice",
        Tally::TooManyForfeits => "too_many_forfeits",
        Tally::Walkover => "walkover",
        Tally::Annulled => "annulled",
    }
}

fn origin(row: &SqliteRow) -> Result<Origin> {
    Ok(match row.try_get("origin")? {
        "challenge" => Origin::Challenge,
        "seek" => Origin::Seek,
        "computer" => Origin::Computer,
        "tournament" => Origin::Tournament(row.try_get("tournament_id")?),
        _ => return Err(damaged("no such origin")),
    })
}

pub const fn origin_column(origin: Origin) -> &'static str {
    match origin {
        Origin::Challenge => "challenge",
        Origin::Seek => "seek",
        Origin::Computer => "computer",
        Origin::Tournament(_) => "tournament",
    }
}

fn time_control(row: &SqliteRow) -> Result<TimeControl> {
    let increment = row
        .try_get::<Option<u64>, _>("increment")?
        .map(Duration::from_millis);
    TimeControl::new(Duration::from_millis(row.try_get("clock")?), increment)
        .ok_or_else(|| damaged("no such clock"))
}

pub fn ratings(row: &SqliteRow) -> Result<Option<ByColor<RatingChange>>> {
    Ok(row
        .json::<Option<[RatingChange; 2]>>("ratings")?
        .map(|[dark, light]| ByColor { dark, light }))
}

pub fn ratings_column(tally: Tally) -> Option<String> {
    tally
        .ratings()
        .map(|ratings| to_json(&[ratings.dark, ratings.light]))
}

/// The columns that hold [`Terms`].
pub struct TermsRow {
    pub size: String,
    pub opening: &'static str,
    /// `None` for the full board.
    pub start: Option<String>,
    pub clock: i64,
    pub increment: Option<i64>,
}

impl From<Terms> for TermsRow {
    fn from(
        Terms {
            start,
            time_control,
            ..
        }: Terms,
    ) -> Self {
        Self {
            size: format!("{:#}", start.size()),
            opening: start.opening().name(),
            start: (!start.is_full()).then(|| start.to_string()),
            clock: time_control.time().as_millis() as i64,
            increment: time_control
                .increment()
                .map(|increment| increment.as_millis() as i64),
        }
    }
}

/// The columns that hold a [`State`].
#[derive(Default)]
pub struct StateRow {
    pub state: &'static str,
    pub ended_at: Option<Time>,
    pub ending: Option<String>,
    pub winner: Option<&'static str>,
    pub overruled: bool,
    pub tally: Option<&'static str>,
    pub ratings: Option<String>,
}

impl From<State> for StateRow {
    fn from(state: State) -> Self {
        let named = |state| Self {
            state,
            ..Self::default()
        };
        match state {
            State::Running => named("running"),
            State::SetAside => named("aside"),
            State::Over(Outcome {
                at,
                ending: Ending::Void(why),
            }) => Self {
                ended_at: Some(at),
                ending: Some(to_word(&why)),
                ..named("over")
            },
            State::Over(Outcome {
                at,
                ending: Ending::Won(win, tally),
            }) => Self {
                state: "over",
                ended_at: Some(at),
                ending: Some(to_word(&win.by)),
                winner: Some(win.winner.name()),
                overruled: win.overruled,
                tally: Some(tally_column(tally)),
                ratings: ratings_column(tally),
            },
        }
    }
}
