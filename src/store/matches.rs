//! Writing games, and counting a member's.

use sqlx::sqlite::SqliteRow;
use sqlx::{FromRow, Row, query, query_as, query_scalar};

use super::columns::{Columns, damaged, to_json};
use super::rows::{StateRow, TermsRow, origin_column, ratings};
use super::statements::{insert, update};
use super::{Access, Db, Result, Transaction};
use crate::engine::Level;
use crate::model::{
    Clock, GameId, HeadToHead, Home, Match, MemberId, NewMatch, Pov, RatingChange, State, Time,
};
use crate::rules::Color;

/// The games of member ?1 whose home is server ?2, as `mine`. Each half can use an index.
macro_rules! mine {
    () => {
        "(SELECT *, 'dark' AS side, light AS opponent FROM games WHERE dark = ?1 AND server_id = ?2
          UNION ALL
          SELECT *, 'light' AS side, dark AS opponent FROM games WHERE light = ?1 AND server_id = ?2) AS mine"
    };
}

impl<C: Access> Db<C> {
    pub async fn head_to_head(
        &mut self,
        member: MemberId,
        opponent: MemberId,
        home: Home,
    ) -> Result<HeadToHead> {
        let sql = concat!(
            "SELECT count(*) FILTER (WHERE winner = side), count(*) FILTER (WHERE winner != side) FROM ",
            mine!(),
            " WHERE opponent = ?3 AND tally = 'counted'"
        );
        let (wins, losses) = query_as(sql)
            .bind(member)
            .bind(home)
            .bind(opponent)
            .fetch_one(self.sql())
            .await?;
        Ok(HeadToHead { wins, losses })
    }

    /// How many games the member is playing in `home`, and how many they have started there since `since`.
    /// Games between servers count in each, and a tournament's in none.
    pub async fn count_games(
        &mut self,
        member: MemberId,
        home: Home,
        since: Time,
    ) -> Result<(u32, u32)> {
        let sql = "SELECT count(*) FILTER (WHERE state = 'running'), count(*) FILTER (WHERE started_at > ?3) FROM games
                   WHERE (dark = ?1 AND server_id IN (?2, 0) OR light = ?1 AND server_id IN (?2, 0))
                       AND (ended_at IS NULL OR ended_at > ?3) AND tournament_id IS NULL";
        Ok(query_as(sql)
            .bind(member)
            .bind(home)
            .bind(since)
            .fetch_one(self.sql())
            .await?)
    }

    /// Whether the player who has just moved in this place has other games running. At a fast clock, they stay with this one.
    pub async fn has_other_games(&mut self, pov: &Pov) -> Result<bool> {
        let side = if pov.place.is_apart() || pov.level().is_some() {
            pov.own_side()
        } else {
            !pov.to_move()
        };
        let is_free = pov.outcome().is_some()
            || pov.is_running() && pov.to_move() != side && !pov.clock().control().is_fast();
        let Some(player) = pov.player_here(side).filter(|_| is_free) else {
            return Ok(false);
        };

        let sql = "SELECT EXISTS (SELECT 1 FROM games WHERE (dark = ?1 OR light = ?1) AND ended_at IS NULL AND +state = 'running' AND id != ?2)";
        Ok(query_scalar(sql)
            .bind(player.member)
            .bind(pov.id())
            .fetch_one(self.sql())
            .await?)
    }

    /// The member's latest rated games, oldest first.
    pub async fn rating_history(
        &mut self,
        member: MemberId,
        home: Home,
        most: u32,
    ) -> Result<Vec<RatingChange>> {
        let sql = concat!(
            "SELECT side, ratings FROM ",
            mine!(),
            " WHERE ratings NOT NULL ORDER BY ended_at DESC, id DESC LIMIT ?3"
        );
        let rows = query(sql)
            .bind(member)
            .bind(home)
            .bind(most)
            .fetch_all(self.sql())
            .await?;
        let change = |row: &SqliteRow| {
            Ok(ratings(row)?.ok_or_else(|| damaged("no ratings"))?[row.required("side")?])
        };
        rows.iter().rev().map(change).collect()
    }

    /// The highest level beaten from the full board, without hints or takebacks.
    pub async fn best_level(&mut self, member: MemberId, home: Home) -> Result<Option<Level>> {
        let sql = concat!(
            "SELECT max(level) FROM ",
            mine!(),
            " WHERE winner = side AND NOT assisted AND start IS NULL"
        );
        let level: Option<u8> = query_scalar(sql)
            .bind(member)
            .bind(home)
            .fetch_one(self.sql())
            .await?;
        Ok(level.and_then(Level::new))
    }

    /// Of every running game.
    pub async fn clocks(&mut self) -> Result<Vec<(GameId, Clock)>> {
        let find =
            query("SELECT id, clock, increment, clock_state FROM games WHERE state = 'running'");
        let read = |row: SqliteRow| Ok((row.try_get("id")?, Clock::from_row(&row)?));
        Ok(find.try_map(read).fetch_all(self.sql()).await?)
    }
}

impl Transaction {
    /// Writes what never changes about a match. [`save_match`](Self::save_match) writes the rest.
    pub async fn add_match(&mut self, home: Home, number: i64, new: &NewMatch) -> Result<GameId> {
        let member = |color| new.seats[color].player().map(|player| player.member);
        let terms = TermsRow::from(new.terms);
        let insert = insert!("INSERT INTO games", {
            server_id: home,
            number: number,
            dark: member(Color::Dark),
            light: member(Color::Light),
            level: new.seats.dark.level().or(new.seats.light.level()).map(Level::number),
            size: terms.size,
            opening: terms.opening,
            start: terms.start,
            clock: terms.clock,
            increment: terms.increment,
            friendly: new.terms.friendly,
            origin: origin_column(new.origin),
            tournament_id: new.origin.tournament(),
            started_at: new.at,
            began_after: new.after,
        });
        Ok(GameId(
            insert.execute(self.sql()).await?.last_insert_rowid(),
        ))
    }

    pub async fn save_match(&mut self, game: &Match) -> Result<()> {
        let status = game.status();
        let update = update!("games", {
            moves: game.record().move_list(),
            revision: status.revision,
            turn: to_json(&status.turn),
            attendance: to_json(&status.attendance),
            clock_state: to_json(game.clock().state()),
            assisted: status.assisted,
            rematched: status.rematched,
            greetings: to_json(&status.greetings),
        }, "id = ? RETURNING state, ended_at, ending, winner, overruled, tally, ratings");
        let stored = update
            .bind(game.id())
            .try_map(|row| State::from_row(&row))
            .fetch_all(self.sql())
            .await?;
        // The state's columns are in several indexes, so they are written only when they change.
        if stored != [game.state()] {
            self.save_state(game).await?;
        }
        Ok(())
    }

    async fn save_state(&mut self, game: &Match) -> Result<()> {
        let row = StateRow::from(game.state());
        let update = update!("games", {
            state: row.state,
            ended_at: row.ended_at,
            ending: row.ending,
            winner: row.winner,
            overruled: row.overruled,
            tally: row.tally,
            ratings: row.ratings,
        }, "id = ?");
        update.bind(game.id()).execute(self.sql()).await?;
        self.index_places(game.id()).await
    }

    /// In one statement, since after a restart there is one for every running game.
    pub async fn save_clocks(&mut self, clocks: &[(GameId, Clock)]) -> Result<()> {
        let states: Vec<_> = clocks
            .iter()
            .map(|(game, clock)| (game, clock.state()))
            .collect();
        let sql = "UPDATE games SET clock_state = value -> 1 FROM json_each(?) WHERE games.id = value ->> 0";
        query(sql)
            .bind(to_json(&states))
            .execute(self.sql())
            .await?;
        Ok(())
    }
}
