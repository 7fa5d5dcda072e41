//! Queries on games.
//!
//! The frequent ones write `+?`. With a bare `?`, the partial indexes make SQLite plan the query afresh for each value.

use std::time::Duration;

use sqlx::query::Query;
use sqlx::sqlite::{SqliteArguments, SqliteRow};
use sqlx::{Row, Sqlite, query, query_as, query_scalar};

use super::columns::{Columns, damaged, to_json, to_word};
use super::members::player;
use super::{
    Access, ChannelId, Db, Ending, GameId, Match, MemberId, MessageId, Outcome, RatingChange, Result, Seat, ServerId,
    State, Terms, Time, Timer, Turn, UserId, Writer,
};
use crate::engine::Level;
use crate::rules::{ByColor, Color, Game};

/// Whole games, with their players.
macro_rules! games {
    ($($rest:expr),+) => {
        query(concat!(
            "SELECT g.*,
                d.user_id AS dark_user, dp.name AS dark_name, d.preferences AS dark_preferences,
                l.user_id AS light_user, lp.name AS light_name, l.preferences AS light_preferences
            FROM games g
            LEFT JOIN members d ON d.id = g.dark
            LEFT JOIN members l ON l.id = g.light
            LEFT JOIN players dp ON dp.server_id = g.server_id AND dp.member_id = g.dark
            LEFT JOIN players lp ON lp.server_id = g.server_id AND lp.member_id = g.light ",
            $($rest),+
        ))
    };
}

/// The games of member ?1 in server ?2, as `mine`. Each half can use an index.
macro_rules! mine {
    () => {
        "(SELECT *, 'dark' AS side, light AS opponent FROM games WHERE dark = ?1 AND server_id = ?2
          UNION ALL
          SELECT *, 'light' AS side, dark AS opponent FROM games WHERE light = ?1 AND server_id = ?2) AS mine"
    };
}

/// Just enough of a running game to pick it up after a gap.
pub struct RunningGame {
    pub id: GameId,
    pub channel: ChannelId,
    pub board: Option<MessageId>,
    pub stuck: bool,
}

/// Counted games between two members, from the first one's side.
pub struct Summary {
    pub wins: u32,
    pub losses: u32,
    pub forfeits: u32,
}

pub(super) fn terms(row: &SqliteRow) -> Result<Terms> {
    let clock = Duration::from_millis(row.try_get("clock")?);
    Ok(Terms { size: row.required("size")?, opening: row.required("opening")?, clock })
}

pub(super) fn ratings(row: &SqliteRow) -> Result<Option<ByColor<RatingChange>>> {
    Ok(row.json::<Option<[RatingChange; 2]>>("ratings")?.map(|[dark, light]| ByColor { dark, light }))
}

pub(super) fn ratings_column(ratings: Option<ByColor<RatingChange>>) -> Option<String> {
    ratings.map(|ratings| to_json(&[ratings.dark, ratings.light]))
}

fn decode(row: &SqliteRow) -> Result<Match> {
    let Terms { size, opening, clock } = terms(row)?;
    let mut game = Game::new(size, opening);
    for text in row.try_get::<&str, _>("moves")?.split_whitespace() {
        game.play(text.parse().map_err(damaged)?).map_err(damaged)?;
    }
    let seat = |color: Color| match player(row, color.name())? {
        Some(player) => Ok(Seat::Member(player)),
        None => Level::new(row.try_get("level")?).map(Seat::Computer).ok_or_else(|| damaged("no such level")),
    };
    let state = match row.try_get("state")? {
        "running" => State::Running,
        "aside" => State::Aside,
        _ => {
            let ending = match row.parsed("winner")? {
                Some(winner) => Ending::Won { winner, by: row.word("ending")?, tally: row.word("tally")? },
                None => Ending::Void(row.word("ending")?),
            };
            State::Over(Outcome { at: row.try_get("ended_at")?, ending, ratings: ratings(row)? })
        }
    };
    let timer = match (row.try_get("stuck_since")?, row.try_get("timer_start")?, row.try_get("deadline")?) {
        (Some(since), ..) => Timer::Stuck { since },
        (None, Some(start), Some(deadline)) => Timer::Ticking { start, deadline },
        _ => Timer::Waiting,
    };
    Ok(Match {
        id: row.try_get("id")?,
        number: row.try_get("number")?,
        server: row.try_get("server_id")?,
        channel: row.try_get("channel_id")?,
        seats: ByColor { dark: seat(Color::Dark)?, light: seat(Color::Light)? },
        game,
        clock,
        started_at: row.try_get("started_at")?,
        revision: row.try_get("revision")?,
        state,
        turn: row.json("turn")?,
        timer,
        board: row.try_get("board_id")?,
        assisted: row.try_get("assisted")?,
        rematched: row.try_get("rematched")?,
    })
}

impl<C: Access> Db<C> {
    async fn matches(&mut self, query: Query<'_, Sqlite, SqliteArguments>) -> Result<Vec<Match>> {
        query.fetch_all(self.sql()).await?.iter().map(decode).collect()
    }

    pub async fn game(&mut self, id: GameId) -> Result<Option<Match>> {
        Ok(self.matches(games!("WHERE g.id = +?").bind(id)).await?.pop())
    }

    pub async fn game_numbered(&mut self, server: ServerId, number: i64) -> Result<Option<Match>> {
        Ok(self.matches(games!("WHERE g.server_id = ? AND g.number = ?").bind(server).bind(number)).await?.pop())
    }

    /// The one game that `user` is playing in `channel`.
    pub async fn game_of(&mut self, user: UserId, channel: ChannelId) -> Result<Option<Match>> {
        let query = games!(
            "WHERE g.channel_id = +?1 AND g.state = 'running' AND (SELECT id FROM members WHERE user_id = ?2) IN (+g.dark, +g.light)"
        );
        Ok(self.matches(query.bind(channel).bind(user)).await?.pop())
    }

    /// The running games, oldest first.
    pub async fn games_in(&mut self, channel: ChannelId) -> Result<Vec<Match>> {
        self.matches(games!("WHERE g.channel_id = +? AND g.state = 'running' ORDER BY g.id").bind(channel)).await
    }

    /// The game whose board was posted last; a running one if there is any.
    pub async fn latest_in(&mut self, server: ServerId, channel: ChannelId) -> Result<Option<Match>> {
        let running = self.games_in(channel).await?.into_iter().max_by_key(|game| game.board);
        if running.is_some() {
            return Ok(running);
        }
        let query = games!("WHERE g.server_id = ? AND g.channel_id = ? ORDER BY g.number DESC LIMIT 1");
        Ok(self.matches(query.bind(server).bind(channel)).await?.pop())
    }

    /// A member's games: those still open, then the finished ones, newest first.
    pub async fn games_of(&mut self, member: MemberId, server: ServerId, skip: u32, most: u32) -> Result<Vec<Match>> {
        let query = games!(
            "WHERE g.id IN (SELECT id FROM ",
            mine!(),
            " ORDER BY ended_at DESC NULLS FIRST, id DESC LIMIT ?3 OFFSET ?4) ORDER BY g.ended_at DESC NULLS FIRST, g.id DESC"
        );
        self.matches(query.bind(member).bind(server).bind(most).bind(skip)).await
    }

    pub async fn last_finished(&mut self, member: MemberId, server: ServerId) -> Result<Option<Match>> {
        let query = games!(
            "WHERE g.id = (SELECT id FROM ",
            mine!(),
            " WHERE ended_at NOT NULL ORDER BY ended_at DESC, id DESC LIMIT 1)"
        );
        Ok(self.matches(query.bind(member).bind(server)).await?.pop())
    }

    /// A member's unfinished games in every server, oldest first.
    pub async fn open_games(&mut self, member: MemberId) -> Result<Vec<Match>> {
        self.matches(games!("WHERE (g.dark = ?1 OR g.light = ?1) AND g.ended_at IS NULL ORDER BY g.id").bind(member))
            .await
    }

    pub async fn running_on(&mut self, server: ServerId) -> Result<Vec<RunningGame>> {
        let sql = "SELECT id, channel_id, board_id, stuck_since NOT NULL FROM games WHERE server_id = +? AND state = 'running'";
        let rows = query_as(sql).bind(server).fetch_all(self.sql()).await?;
        Ok(rows.into_iter().map(|(id, channel, board, stuck)| RunningGame { id, channel, board, stuck }).collect())
    }

    pub async fn busy_channels(&mut self) -> Result<Vec<ChannelId>> {
        Ok(query_scalar("SELECT DISTINCT channel_id FROM games WHERE state = 'running'").fetch_all(self.sql()).await?)
    }

    /// The running game whose live board is `message`.
    pub async fn game_shown_by(&mut self, channel: ChannelId, message: MessageId) -> Result<Option<GameId>> {
        let sql = "SELECT id FROM games WHERE channel_id = +? AND state = 'running' AND board_id = +?";
        Ok(query_scalar(sql).bind(channel).bind(message).fetch_optional(self.sql()).await?)
    }

    /// The games that asked to be looked at by `now`, and when, earliest first.
    pub async fn due_games(&mut self, now: Time, most: u32) -> Result<Vec<(GameId, Time)>> {
        let sql = "SELECT id, wake_at FROM games WHERE wake_at <= ? ORDER BY wake_at LIMIT ?";
        Ok(query_as(sql).bind(now).bind(most).fetch_all(self.sql()).await?)
    }

    pub async fn between(
        &mut self,
        member: MemberId,
        opponent: MemberId,
        server: ServerId,
        since: Time,
    ) -> Result<Summary> {
        let sql = concat!(
            "SELECT count(*) FILTER (WHERE winner = side), count(*) FILTER (WHERE winner != side),
                count(*) FILTER (WHERE ending != 'last_jump') FROM ",
            mine!(),
            " WHERE opponent = ?3 AND ended_at >= ?4 AND tally = 'counted'"
        );
        let (wins, losses, forfeits) =
            query_as(sql).bind(member).bind(server).bind(opponent).bind(since).fetch_one(self.sql()).await?;
        Ok(Summary { wins, losses, forfeits })
    }

    /// The member's latest rated games, oldest first.
    pub async fn rating_history(&mut self, member: MemberId, server: ServerId, most: u32) -> Result<Vec<RatingChange>> {
        let sql = concat!(
            "SELECT side, ratings FROM ",
            mine!(),
            " WHERE ratings NOT NULL ORDER BY ended_at DESC, id DESC LIMIT ?3"
        );
        let rows = query(sql).bind(member).bind(server).bind(most).fetch_all(self.sql()).await?;
        let change = |row: &SqliteRow| Ok(ratings(row)?.ok_or_else(|| damaged("no ratings"))?[row.required("side")?]);
        rows.iter().rev().map(change).collect()
    }

    /// The highest level beaten without hints or takebacks.
    pub async fn best_level(&mut self, member: MemberId, server: ServerId) -> Result<Option<Level>> {
        let sql = concat!("SELECT max(level) FROM ", mine!(), " WHERE winner = side AND NOT assisted");
        let level: Option<u8> = query_scalar(sql).bind(member).bind(server).fetch_one(self.sql()).await?;
        Ok(level.and_then(Level::new))
    }
}

impl Writer {
    pub async fn create_game(
        &mut self,
        (server, channel): (ServerId, ChannelId),
        seats: ByColor<Seat>,
        terms: Terms,
        now: Time,
    ) -> Result<Match> {
        let count = query_scalar("UPDATE servers SET last_number = last_number + 1 WHERE id = ? RETURNING last_number");
        let mut game = Match {
            id: GameId::default(),
            number: count.bind(server).fetch_one(self.sql()).await?,
            server,
            channel,
            seats,
            game: Game::new(terms.size, terms.opening),
            clock: terms.clock,
            started_at: now,
            revision: 0,
            state: State::Running,
            turn: Turn::default(),
            timer: Timer::Waiting,
            board: None,
            assisted: false,
            rematched: false,
        };
        let member = |color| game.seats[color].player().map(|player| player.member);
        let insert = query(
            "INSERT INTO games (server_id, number, channel_id, dark, light, level, size, opening, clock, started_at)
            VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        )
        .bind(server)
        .bind(game.number)
        .bind(channel)
        .bind(member(Color::Dark))
        .bind(member(Color::Light))
        .bind(game.level().map(Level::number))
        .bind(format!("{:#}", terms.size))
        .bind(terms.opening.name())
        .bind(terms.clock.as_millis() as i64)
        .bind(now);
        game.id = GameId(insert.execute(self.sql()).await?.last_insert_rowid());
        Ok(game)
    }

    /// Writes what changes from move to move. `wake_at` is when the clocks should next look at the game.
    pub async fn save_turn(&mut self, game: &Match, wake_at: Option<Time>) -> Result<()> {
        let (start, deadline, stuck_since) = match game.timer {
            Timer::Waiting => (None, None, None),
            Timer::Ticking { start, deadline } => (Some(start), Some(deadline), None),
            Timer::Stuck { since } => (None, None, Some(since)),
        };
        query(
            "UPDATE games SET moves = ?, revision = ?, turn = ?, assisted = ?, rematched = ?, board_id = ?,
                timer_start = ?, deadline = ?, stuck_since = ?, wake_at = ? WHERE id = ?",
        )
        .bind(game.game.move_list())
        .bind(game.revision)
        .bind(to_json(&game.turn))
        .bind(game.assisted)
        .bind(game.rematched)
        .bind(game.board)
        .bind(start)
        .bind(deadline)
        .bind(stuck_since)
        .bind(wake_at)
        .bind(game.id)
        .execute(self.sql())
        .await?;
        Ok(())
    }

    /// Writes the game's channel and state. Apart from the turn, because it touches most of the indexes.
    pub async fn save_state(&mut self, game: &Match) -> Result<()> {
        let state = match game.state {
            State::Running => "running",
            State::Aside => "aside",
            State::Over(_) => "over",
        };
        let (ending, winner, tally) = match game.outcome().map(|outcome| outcome.ending) {
            Some(Ending::Won { winner, by, tally }) => (Some(to_word(&by)), Some(winner.name()), Some(to_word(&tally))),
            Some(Ending::Void(why)) => (Some(to_word(&why)), None, None),
            None => (None, None, None),
        };
        query("UPDATE games SET channel_id = ?, state = ?, ended_at = ?, ending = ?, winner = ?, tally = ?, ratings = ? WHERE id = ?")
            .bind(game.channel)
            .bind(state)
            .bind(game.outcome().map(|outcome| outcome.at))
            .bind(ending)
            .bind(winner)
            .bind(tally)
            .bind(ratings_column(game.outcome().and_then(|outcome| outcome.ratings)))
            .bind(game.id)
            .execute(self.sql())
            .await?;
        Ok(())
    }

    /// Gives back to every ticking clock, in one server or in all, the time that passed between `from` and `to`.
    pub async fn refund(&mut self, server: Option<ServerId>, from: Time, to: Time) -> Result<()> {
        let sql = "UPDATE games SET deadline = deadline + max(0, ?3 - max(?2, timer_start))
            WHERE state = 'running' AND deadline NOT NULL AND coalesce(server_id = ?1, TRUE)";
        query(sql).bind(server).bind(from).bind(to).execute(self.sql()).await?;
        Ok(())
    }
}
