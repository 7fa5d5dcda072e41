//! Queries on games.
//!
//! The frequent ones write `+?`. With a bare `?`, the partial indexes make SQLite plan the query afresh for each value.

use sqlx::query::Query;
use sqlx::sqlite::{SqliteArguments, SqliteRow};
use sqlx::{Sqlite, query, query_as, query_scalar};

use super::columns::{Columns, damaged, to_json};
use super::rows::{StateColumns, clock_columns, ratings, ratings_column, read_match, start_column};
use super::{Access, Db, Result, Transaction};
use crate::engine::Level;
use crate::model::{
    ChannelId, GameId, HeadToHead, Home, Job, Jobs, Match, MemberId, MessageId, NewMatch, Place, PlaceId, RatingChange,
    Time, TournamentId, UserId, Venue,
};
use crate::rules::{Color, Size};

/// Whole games, with their players and their places.
macro_rules! games {
    ($($rest:expr),+) => {
        query(concat!(
            "SELECT g.*,
                d.user_id AS dark_user, dp.name AS dark_name, d.preferences AS dark_preferences,
                l.user_id AS light_user, lp.name AS light_name, l.preferences AS light_preferences,
                (SELECT json_group_array(json_array(ordinal, side, server_id, channel_id, parent_id, number, board_id, shown))
                    FROM places WHERE game_id = g.id) AS places
            FROM games g
            LEFT JOIN members d ON d.id = g.dark
            LEFT JOIN members l ON l.id = g.light
            LEFT JOIN players dp ON dp.server_id = g.server_id AND dp.member_id = g.dark
            LEFT JOIN players lp ON lp.server_id = g.server_id AND lp.member_id = g.light ",
            $($rest),+
        ))
    };
}

/// The ids of member ?1's games that are shown to them in server ?2, or in a direct message of all their games.
macro_rules! shown_to_me {
    () => {
        "SELECT id FROM (SELECT id, ended_at, 'dark' AS own FROM games WHERE dark = ?1
                UNION ALL SELECT id, ended_at, 'light' FROM games WHERE light = ?1)
            WHERE EXISTS (SELECT 1 FROM places WHERE game_id = id AND coalesce(side = own, TRUE) AND (+server_id = ?2 OR ?2 < 0))"
    };
}

/// The games of member ?1 whose home is server ?2, as `mine`. Each half can use an index.
macro_rules! mine {
    () => {
        "(SELECT *, 'dark' AS side, light AS opponent FROM games WHERE dark = ?1 AND server_id = ?2
          UNION ALL
          SELECT *, 'light' AS side, dark AS opponent FROM games WHERE light = ?1 AND server_id = ?2) AS mine"
    };
}

/// Just enough of a running game to pick it up after a gap.
pub struct RunningGame {
    pub id: PlaceId,
    pub channel: ChannelId,
    pub board: Option<MessageId>,
    pub stuck: bool,
}

fn seen_by_member(game: Match, member: MemberId) -> Match {
    let user = game.players().find(|player| player.member == member).and_then(|player| player.user);
    game.seen_by(user.unwrap_or_default())
}

impl<C: Access> Db<C> {
    async fn matches(&mut self, query: Query<'_, Sqlite, SqliteArguments>) -> Result<Vec<Match>> {
        query.fetch_all(self.sql()).await?.iter().filter_map(|row| read_match(row).transpose()).collect()
    }

    async fn matches_from(
        &mut self,
        query: Query<'_, Sqlite, SqliteArguments>,
        here: impl Fn(&Place) -> bool,
    ) -> Result<Vec<Match>> {
        Ok(self.matches(query).await?.into_iter().filter_map(|game| game.seen_from(&here)).collect())
    }

    /// As seen from where the side to move plays.
    pub async fn game(&mut self, id: GameId) -> Result<Option<Match>> {
        Ok(self.matches(games!("WHERE g.id = +?").bind(id)).await?.pop())
    }

    pub async fn game_at(&mut self, id: PlaceId) -> Result<Option<Match>> {
        Ok(self.game(id.game).await?.and_then(|game| game.seen_from(|place| place.ordinal == id.ordinal)))
    }

    pub async fn game_numbered(&mut self, home: Home, number: i64) -> Result<Option<Match>> {
        let query = games!("WHERE g.id = (SELECT game_id FROM places WHERE server_id = ? AND number = ?)");
        Ok(self.matches_from(query.bind(home).bind(number), |place| place.venue.home == home).await?.pop())
    }

    /// The one game that `user` is playing in `channel`.
    pub async fn game_of(&mut self, user: UserId, channel: ChannelId) -> Result<Option<Match>> {
        let query = games!(
            "WHERE g.id IN (SELECT game_id FROM places WHERE channel_id = +?1 AND is_open) AND +g.state = 'running'
                AND (SELECT id FROM members WHERE user_id = ?2) IN (+g.dark, +g.light)"
        );
        let games = self.matches(query.bind(channel).bind(user)).await?;
        Ok(games.into_iter().map(|game| game.seen_by(user)).rfind(|game| game.channel() == channel))
    }

    /// The running games, oldest first.
    pub async fn games_in(&mut self, channel: ChannelId) -> Result<Vec<Match>> {
        let query = games!(
            "WHERE g.id IN (SELECT game_id FROM places WHERE channel_id = +? AND is_open) AND +g.state = 'running' ORDER BY g.id"
        );
        self.matches_from(query.bind(channel), |place| place.venue.channel == channel).await
    }

    /// The game whose board was posted last; a running one if there is any.
    pub async fn latest_in(&mut self, home: Home, channel: ChannelId) -> Result<Option<Match>> {
        let running = self.games_in(channel).await?.into_iter().max_by_key(Match::board);
        if running.is_some() {
            return Ok(running);
        }
        let query = games!(
            "WHERE g.id = (SELECT game_id FROM places WHERE server_id = ? AND channel_id = ? ORDER BY number DESC)"
        );
        Ok(self.matches_from(query.bind(home).bind(channel), |place| place.venue.channel == channel).await?.pop())
    }

    /// A member's games: those still open, then the finished ones, newest first.
    pub async fn games_of(&mut self, member: MemberId, home: Home, skip: u32, most: u32) -> Result<Vec<Match>> {
        let query = games!(
            "WHERE g.id IN (",
            shown_to_me!(),
            " ORDER BY ended_at DESC NULLS FIRST, id DESC LIMIT ?3 OFFSET ?4) ORDER BY g.ended_at DESC NULLS FIRST, g.id DESC"
        );
        let games = self.matches(query.bind(member).bind(home).bind(most).bind(skip)).await?;
        Ok(games.into_iter().map(|game| seen_by_member(game, member)).collect())
    }

    /// All of a server's, newest first.
    pub async fn games_on(&mut self, home: Home, skip: u32, most: u32) -> Result<Vec<Match>> {
        let query = games!("WHERE g.server_id = ? ORDER BY g.number DESC LIMIT ? OFFSET ?");
        self.matches(query.bind(home).bind(most).bind(skip)).await
    }

    /// A server's games in order, each with the name of its tournament.
    pub async fn games_after(&mut self, home: Home, number: i64, most: u32) -> Result<Vec<(Match, Option<String>)>> {
        let query = games!("WHERE g.server_id = ? AND g.number > ? ORDER BY g.number LIMIT ?");
        let mut games = Vec::new();
        for game in self.matches(query.bind(home).bind(number).bind(most)).await? {
            let name = query_scalar("SELECT iif(schedule ->> 'edition' > 1, format('%s (%d)', name, schedule ->> 'edition'), name) FROM tournaments WHERE id = ?").bind(game.tournament());
            let name = if game.tournament().is_some() { name.fetch_optional(self.sql()).await? } else { None };
            games.push((game, name));
        }
        Ok(games)
    }

    /// Those among `awaited` that have ended, and any whose result was struck.
    pub async fn ended_tournament_games(&mut self, id: TournamentId, awaited: &[GameId]) -> Result<Vec<Match>> {
        let query = games!(
            "WHERE g.tournament_id = ? AND g.ended_at NOT NULL
                AND (g.tally = 'annulled' OR g.id IN (SELECT value FROM json_each(?))) ORDER BY g.ended_at"
        );
        self.matches(query.bind(id).bind(to_json(&awaited))).await
    }

    /// Those that are still running, but not among `awaited`.
    pub async fn other_tournament_games(&mut self, id: TournamentId, awaited: &[GameId]) -> Result<Vec<Match>> {
        let query =
            games!("WHERE g.tournament_id = ? AND g.ended_at IS NULL AND g.id NOT IN (SELECT value FROM json_each(?))");
        self.matches(query.bind(id).bind(to_json(&awaited))).await
    }

    pub async fn last_finished(&mut self, member: MemberId, home: Home) -> Result<Option<Match>> {
        let query =
            games!("WHERE g.id = (", shown_to_me!(), " AND ended_at NOT NULL ORDER BY ended_at DESC, id DESC LIMIT 1)");
        Ok(self.matches(query.bind(member).bind(home)).await?.pop().map(|game| seen_by_member(game, member)))
    }

    /// A member's unfinished games in every server, oldest first.
    pub async fn open_games(&mut self, member: MemberId) -> Result<Vec<Match>> {
        self.matches(games!("WHERE (g.dark = ?1 OR g.light = ?1) AND g.ended_at IS NULL ORDER BY g.id").bind(member))
            .await
    }

    /// The unfinished games on boards of this shape that are in `server`, or that `user` is playing anywhere.
    pub async fn open_games_near(&mut self, home: Home, user: UserId, size: Size) -> Result<Vec<Match>> {
        let query = games!(
            "WHERE g.size IN (?3, ?4) AND g.id IN (
                SELECT game_id FROM places INDEXED BY open_places_by_server WHERE server_id = ?1 AND is_open UNION
                SELECT id FROM games WHERE dark = (SELECT id FROM members WHERE user_id = ?2) AND ended_at IS NULL UNION
                SELECT id FROM games WHERE light = (SELECT id FROM members WHERE user_id = ?2) AND ended_at IS NULL)"
        );
        let turned = format!("{}x{}", size.ranks(), size.files());
        let games = self.matches(query.bind(home).bind(user).bind(format!("{size:#}")).bind(turned)).await?;
        Ok(games
            .into_iter()
            .map(|game| game.clone().seen_from(|place| place.venue.home == home).unwrap_or(game.seen_by(user)))
            .collect())
    }

    /// The unfinished games in a channel and in its threads.
    pub async fn open_games_under(&mut self, home: Home, channel: ChannelId) -> Result<Vec<Match>> {
        let query = games!(
            "WHERE g.id IN (SELECT game_id FROM places INDEXED BY open_places_by_server
                WHERE server_id = ? AND is_open AND ? IN (channel_id, parent_id))"
        );
        self.matches(query.bind(home).bind(channel)).await
    }

    pub async fn channels_with_games_set_aside(&mut self, home: Home) -> Result<Vec<ChannelId>> {
        let sql =
            "SELECT DISTINCT channel_id FROM places p INDEXED BY open_places_by_server CROSS JOIN games ON id = game_id
            WHERE p.server_id = ? AND is_open AND state = 'aside'";
        Ok(query_scalar(sql).bind(home).fetch_all(self.sql()).await?)
    }

    pub async fn running_on(&mut self, home: Home) -> Result<Vec<RunningGame>> {
        let sql = "SELECT id, ordinal, channel_id, board_id, stuck_since NOT NULL
            FROM places p INDEXED BY open_places_by_server CROSS JOIN games ON id = game_id
            WHERE p.server_id = +? AND is_open AND +state = 'running'";
        let rows = query_as(sql).bind(home).fetch_all(self.sql()).await?;
        Ok(rows
            .into_iter()
            .map(|(game, ordinal, channel, board, stuck)| RunningGame {
                id: PlaceId { game, ordinal },
                channel,
                board,
                stuck,
            })
            .collect())
    }

    /// The direct messages that have a game under way, or a post to come.
    pub async fn busy_direct_messages(&mut self) -> Result<Vec<Home>> {
        let sql = "SELECT server_id FROM places INDEXED BY open_places_by_server WHERE server_id < 0 AND is_open
            UNION SELECT server_id FROM errands CROSS JOIN places USING (game_id, ordinal) WHERE server_id < 0";
        Ok(query_scalar(sql).fetch_all(self.sql()).await?)
    }

    /// The games that asked to be looked at by `now`, and when, earliest first.
    pub async fn due_games(&mut self, now: Time, most: u32) -> Result<Vec<(GameId, Time)>> {
        let sql = "SELECT id, wake_at FROM games WHERE wake_at <= ? ORDER BY wake_at LIMIT ?";
        Ok(query_as(sql).bind(now).bind(most).fetch_all(self.sql()).await?)
    }

    pub async fn head_to_head(&mut self, member: MemberId, opponent: MemberId, home: Home) -> Result<HeadToHead> {
        let sql = concat!(
            "SELECT count(*) FILTER (WHERE winner = side), count(*) FILTER (WHERE winner != side) FROM ",
            mine!(),
            " WHERE opponent = ?3 AND tally = 'counted'"
        );
        let (wins, losses) = query_as(sql).bind(member).bind(home).bind(opponent).fetch_one(self.sql()).await?;
        Ok(HeadToHead { wins, losses })
    }

    /// How many games the member is playing in the server, and how many they have started there since `since`.
    /// Games between servers count in each, and a tournament's in none.
    pub async fn count_games(&mut self, member: MemberId, home: Home, since: Time) -> Result<(u32, u32)> {
        let sql = "SELECT count(*) FILTER (WHERE state = 'running'), count(*) FILTER (WHERE started_at > ?3) FROM games
            WHERE (dark = ?1 AND server_id IN (?2, 0) OR light = ?1 AND server_id IN (?2, 0))
                AND (ended_at IS NULL OR ended_at > ?3) AND tournament_id IS NULL";
        Ok(query_as(sql).bind(member).bind(home).bind(since).fetch_one(self.sql()).await?)
    }

    /// The member's latest rated games, oldest first.
    pub async fn rating_history(&mut self, member: MemberId, home: Home, most: u32) -> Result<Vec<RatingChange>> {
        let sql = concat!(
            "SELECT side, ratings FROM ",
            mine!(),
            " WHERE ratings NOT NULL ORDER BY ended_at DESC, id DESC LIMIT ?3"
        );
        let rows = query(sql).bind(member).bind(home).bind(most).fetch_all(self.sql()).await?;
        let change = |row: &SqliteRow| Ok(ratings(row)?.ok_or_else(|| damaged("no ratings"))?[row.required("side")?]);
        rows.iter().rev().map(change).collect()
    }

    /// The highest level beaten from the full board, without hints or takebacks.
    pub async fn best_level(&mut self, member: MemberId, home: Home) -> Result<Option<Level>> {
        let sql =
            concat!("SELECT max(level) FROM ", mine!(), " WHERE winner = side AND NOT assisted AND start IS NULL");
        let level: Option<u8> = query_scalar(sql).bind(member).bind(home).fetch_one(self.sql()).await?;
        Ok(level.and_then(Level::new))
    }
}

impl Transaction {
    async fn next_number(&mut self, home: Home) -> Result<i64> {
        let count = query_scalar("UPDATE servers SET last_number = last_number + 1 WHERE id = ? RETURNING last_number");
        Ok(count.bind(home).fetch_one(self.sql()).await?)
    }

    pub async fn start_match(&mut self, new: NewMatch) -> Result<Match> {
        let (home, number) = (new.home(), self.next_number(new.home()).await?);
        let member = |color| new.seats[color].player().map(|player| player.member);
        let level = Color::BOTH.into_iter().find_map(|color| new.seats[color].level()).map(Level::number);
        let (clock, increment) = clock_columns(new.terms);
        let insert = query(
            "INSERT INTO games (server_id, number, dark, light, level, size, opening, clock, started_at, began_after, start, increment, friendly, tournament_id)
            VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        )
        .bind(home).bind(number)
        .bind(member(Color::Dark))
        .bind(member(Color::Light))
        .bind(level)
        .bind(format!("{:#}", new.terms.start.size()))
        .bind(new.terms.start.opening().name())
        .bind(clock)
        .bind(new.at)
        .bind(new.after)

        .bind(start_column(new.terms)).bind(increment).bind(new.terms.friendly).bind(new.tournament);
        let id = GameId(insert.execute(self.sql()).await?.last_insert_rowid());
        tracing::info!(server = %home, game = number, size = %new.terms.start.size(), level, "game started");
        let mut places = Place::at(new.venues);
        for place in &mut places {
            let Venue { home, channel, parent } = place.venue;
            place.number = if home == new.home() { number } else { self.next_number(home).await? };
            query("INSERT INTO places (game_id, ordinal, side, server_id, number, channel_id, parent_id) VALUES (?, ?, ?, ?, ?, ?, ?)")
                .bind(id).bind(place.ordinal).bind(place.side.map(Color::name)).bind(home).bind(place.number).bind(channel).bind(parent)
                .execute(self.sql()).await?;
        }
        let (game, jobs) = Match::start(id, places, new);
        self.save_match(&game, jobs).await?;
        Ok(game)
    }

    /// Writes all that a transition changed, and queues the jobs that it returned.
    pub async fn save_match(&mut self, game: &Match, jobs: Jobs) -> Result<()> {
        let (here, status, state) = (game.here(), game.status(), StateColumns::of(game.state()));
        // Statements that touch indexes run only when they change something.
        // A finished game keeps its next try at a final board that its other place has refused.
        query(
            "UPDATE games SET moves = $1, revision = $2, turn = $3, assisted = $4, rematched = $5,
                timer_start = $6, deadline = $7, stuck_since = $8,
                wake_at = iif(ended_at NOT NULL AND EXISTS (SELECT 1 FROM errands WHERE game_id = $10 AND ordinal != $11), wake_at, $9)
                WHERE id = $10;
            UPDATE games SET (state, ended_at, ending, winner, tally, ratings) = ($12, $13, $14, $15, $16, $17)
                WHERE id = $10 AND (state, tally) IS NOT ($12, $16);
            UPDATE places SET (board_id, shown) = ($18, $19) WHERE game_id = $10 AND ordinal = $11 AND board_id IS NOT $18;
            UPDATE places SET (channel_id, parent_id) = ($20, $21) WHERE game_id = $10 AND ordinal = $11 AND channel_id != $20;
            UPDATE places SET is_open = NOT is_open WHERE game_id = $10 AND is_open = ($13 NOT NULL)",
        )
        .bind(game.record().move_list())
        .bind(status.revision)
        .bind(to_json(&status.turn))
        .bind(status.assisted)
        .bind(status.rematched)
        .bind(state.timer_start)
        .bind(state.deadline)
        .bind(state.stuck_since)
        .bind(game.wake_at())
        .bind(game.id())
        .bind(here.ordinal)
        .bind(state.name)
        .bind(state.ended_at)
        .bind(state.ending)
        .bind(state.winner)
        .bind(state.tally)
        .bind(ratings_column(state.ratings))
        .bind(here.board)
        .bind(here.shown)
        .bind(here.venue.channel)
        .bind(here.venue.parent)
        .execute(self.sql())
        .await?;

        for channel in game.places().iter().map(|place| place.venue.channel) {
            let in_play = game.is_running() || !self.games_in(channel).await?.is_empty();
            self.note_channel(channel, in_play);
        }
        // A finished game is saved again when its board is up, but only its ending queues that board.
        if let Some(ending) = game.ending().filter(|_| jobs.0.iter().any(|(job, _)| *job == Job::PostBoard)) {
            tracing::info!(server = %game.home(), game = game.number(), ?ending, "game ended");
        }
        if let Some(tournament) = game.tournament().filter(|_| game.outcome().is_some()) {
            self.wake_tournament(tournament).await?;
        }
        for (job, to) in &jobs.0 {
            self.queue(game, job, *to).await?;
        }
        Ok(())
    }

    /// Leaves a game out of [`due_games`](Self::due_games) until then.
    pub async fn postpone(&mut self, game: GameId, until: Time) -> Result<()> {
        query("UPDATE games SET wake_at = ? WHERE id = ?").bind(until).bind(game).execute(self.sql()).await?;
        Ok(())
    }

    /// Gives back to every ticking clock, in one server or in all, the time that passed between `from` and `to`.
    pub async fn refund(&mut self, home: Option<Home>, from: Time, to: Time) -> Result<()> {
        // A turn that began after `to` did so before the clock was set back, and moves back with it.
        let sql = "UPDATE games SET
                deadline = deadline + iif(timer_start > ?3, ?3 - max(?2, timer_start), max(0, ?3 - max(?2, timer_start))),
                wake_at = iif(timer_start > ?3, ?3, wake_at),
                timer_start = min(timer_start, ?3)
            WHERE state = 'running' AND deadline NOT NULL
                AND (?1 IS NULL OR id IN (SELECT game_id FROM places WHERE server_id = ?1 AND is_open))";
        let tournaments =
            "UPDATE tournaments SET downtime = downtime + ?3 - ?2 WHERE NOT is_over AND coalesce(server_id = ?1, TRUE)";
        for sql in [sql, tournaments] {
            query(sql).bind(home).bind(from).bind(to).execute(self.sql()).await?;
        }
        Ok(())
    }
}
