//! A match as a row of `games`.

use std::time::Duration;

use sqlx::Row;
use sqlx::sqlite::SqliteRow;

use super::Result;
use super::columns::{Columns, damaged, to_json, to_word};
use super::members::player;
use crate::engine::Level;
use crate::model::{
    Ending, Header, Match, Outcome, Place, RatingChange, Seat, State, Status, Tally, Terms, Time, TimeControl, Timer,
    Venue, Win,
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

pub fn read_match(row: &SqliteRow) -> Result<Option<Match>> {
    let Terms { start, time_control, friendly } = terms(row)?;
    let game = replay(start, row.try_get("moves")?)?;
    let seat = |color: Color| match player(row, color.name())? {
        Some(player) => Ok(Seat::Member(player)),
        None => Level::new(row.try_get("level")?).map(Seat::Computer).ok_or_else(|| damaged("no such level")),
    };
    let header = Header {
        id: row.try_get("id")?,
        home: row.try_get("server_id")?,
        seats: ByColor { dark: seat(Color::Dark)?, light: seat(Color::Light)? },
        time_control,
        friendly,
        tournament: row.try_get("tournament_id")?,
        started_at: row.try_get("started_at")?,
        began_after: row.try_get("began_after")?,
    };
    let status = Status {
        revision: row.try_get("revision")?,
        state: state(row)?,
        turn: row.json("turn")?,

        assisted: row.try_get("assisted")?,
        rematched: row.try_get("rematched")?,
    };
    Ok(Match::restore(header, game, status, places(row)?))
}

fn places(row: &SqliteRow) -> Result<Vec<Place>> {
    let place =
        |(ordinal, side, home, channel, parent, number, board, shown): (_, Option<String>, _, _, _, _, _, _)| {
            let side = side.map(|side| side.parse()).transpose().map_err(damaged)?;
            Ok(Place {
                ordinal,
                side,
                venue: Venue { home: super::columns::home_of(home), channel, parent },
                number,
                board,
                shown,
            })
        };
    row.json::<Vec<_>>("places")?.into_iter().map(place).collect()
}

fn state(row: &SqliteRow) -> Result<State> {
    Ok(match row.try_get("state")? {
        "running" => {
            State::Running(match (row.try_get("stuck_since")?, row.try_get("timer_start")?, row.try_get("deadline")?) {
                (Some(since), ..) => Timer::Stuck { since },
                (None, Some(start), Some(deadline)) => Timer::Ticking { start, deadline },
                _ => Timer::Waiting,
            })
        }
        "aside" => State::SetAside,
        _ => {
            let ending = match row.parsed("winner")? {
                Some(winner) => Ending::Won(Win { winner, by: row.word("ending")? }, tally(row)?),
                None => Ending::Void(row.word("ending")?),
            };
            State::Over(Outcome { at: row.try_get("ended_at")?, ending })
        }
    })
}

pub fn tally(row: &SqliteRow) -> Result<Tally> {
    let stored: &str = row.try_get("tally")?;
    [Tally::Counted { ratings: ratings(row)? }, Tally::Practice, Tally::TooManyForfeits, Tally::Annulled]
        .into_iter()
        .find(|&tally| tally_column(tally) == stored)
        .ok_or_else(|| damaged("no such tally"))
}

pub const fn tally_column(tally: Tally) -> &'static str {
    match tally {
        Tally::Counted { .. } => "counted",
        Tally::Practice => "practice",
        Tally::TooManyForfeits => "too_many_forfeits",
        Tally::Annulled => "annulled",
    }
}

pub fn terms(row: &SqliteRow) -> Result<Terms> {
    let increment = row.try_get::<Option<u64>, _>("increment")?.map(Duration::from_millis);
    let time_control = TimeControl::new(Duration::from_millis(row.try_get("clock")?), increment)
        .ok_or_else(|| damaged("no such clock"))?;
    let start = row.parsed("start")?.map_or_else(|| row.required::<Position>("size"), Ok)?;
    Ok(Terms { start: start.with_opening(row.required("opening")?), time_control, friendly: row.try_get("friendly")? })
}

/// `clock` and `increment`.
pub fn clock_columns(Terms { time_control, .. }: Terms) -> (i64, Option<i64>) {
    (time_control.time().as_millis() as i64, time_control.increment().map(|increment| increment.as_millis() as i64))
}

pub fn start_column(terms: Terms) -> Option<String> {
    (!terms.start.is_full()).then(|| terms.start.to_string())
}

pub fn ratings(row: &SqliteRow) -> Result<Option<ByColor<RatingChange>>> {
    Ok(row.json::<Option<[RatingChange; 2]>>("ratings")?.map(|[dark, light]| ByColor { dark, light }))
}

pub fn ratings_column(ratings: Option<ByColor<RatingChange>>) -> Option<String> {
    ratings.map(|ratings| to_json(&[ratings.dark, ratings.light]))
}

/// The columns that hold a [`State`].
#[derive(Default)]
pub struct StateColumns {
    pub name: &'static str,
    pub timer_start: Option<Time>,
    pub deadline: Option<Time>,
    pub stuck_since: Option<Time>,
    pub ended_at: Option<Time>,
    pub ending: Option<String>,
    pub winner: Option<&'static str>,
    pub tally: Option<&'static str>,
    pub ratings: Option<ByColor<RatingChange>>,
}

impl StateColumns {
    pub fn of(state: State) -> Self {
        let named = |name| Self { name, ..Self::default() };
        match state {
            State::Running(Timer::Waiting) => named("running"),
            State::Running(Timer::Ticking { start, deadline }) => {
                Self { timer_start: Some(start), deadline: Some(deadline), ..named("running") }
            }
            State::Running(Timer::Stuck { since }) => Self { stuck_since: Some(since), ..named("running") },
            State::SetAside => named("aside"),
            State::Over(Outcome { at, ending: Ending::Void(why) }) => {
                Self { ended_at: Some(at), ending: Some(to_word(&why)), ..named("over") }
            }
            State::Over(Outcome { at, ending: Ending::Won(win, tally) }) => Self {
                ended_at: Some(at),
                ending: Some(to_word(&win.by)),
                winner: Some(win.winner.name()),
                tally: Some(tally_column(tally)),
                ratings: if let Tally::Counted { ratings } = tally { ratings } else { None },
                ..named("over")
            },
        }
    }
}
