//! Finding games, each as one of its places sees it.
//!
//! The frequent queries write `+?`. With a bare `?`, SQLite plans them afresh for each value where there is a partial
//! index, and wherever the value is 0 or 1, as an ordinal is.

use sqlx::query_as;

use super::{Access, Db, Result};
use crate::model::{ChannelId, GameId, Home, MemberId, PlaceId, Pov, UserId};
use crate::rules::{Color, Size};

/// A stranger who is hidden in the server of place `p` is a number there.
#[rustfmt::skip]
macro_rules! shown_name {
    ($player:literal) => {
        concat!(
            "iif(g.server_id = 0 AND EXISTS (SELECT 1 FROM sanctions s WHERE s.member_id = ", $player, ".member_id
                 AND s.server_id = p.server_id AND kind = 'hidden'), '#' || ", $player, ".member_id, ", $player, ".name)"
        )
    };
}

/// Each place `p`, with its game `g` and that game's members `d` and `l`.
macro_rules! povs {
    ($($rest:expr),+) => {
        query_as::<_, Pov>(concat!(
            "SELECT g.*, d.user_id AS dark_user, d.preferences AS dark_preferences, ", shown_name!("dp"), " AS dark_name,
                 l.user_id AS light_user, l.preferences AS light_preferences, ", shown_name!("lp"), " AS light_name,
                 ordinal, side, is_vacated, p.server_id AS place_home, channel_id, parent_id, p.number AS place_number,
                 board_id, delivery
             FROM places p
             CROSS JOIN games g ON g.id = p.game_id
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
    () => { shown_to_me!("?2 < 0") };
    ($everywhere:literal) => {
        concat!(
            "SELECT id FROM (SELECT id, ended_at, 'dark' AS own FROM games WHERE dark = ?1
                UNION ALL SELECT id, ended_at, 'light' FROM games WHERE light = ?1)
            WHERE EXISTS (SELECT 1 FROM places WHERE game_id = id AND coalesce(side = own, TRUE) AND (+server_id = ?2 OR ",
            $everywhere,
            "))"
        )
    };
}

/// Keeps a place only if it is member ?1's own.
macro_rules! my_side {
    () => {
        " AND side IS NOT iif(g.dark = ?1, 'light', 'dark') "
    };
}

/// The first of each game's places, which the query has put next to each other.
fn first_of_each(mut povs: Vec<Pov>) -> Vec<Pov> {
    povs.dedup_by_key(|pov| pov.id());
    povs
}

impl<C: Access> Db<C> {
    pub async fn game_at(&mut self, id: PlaceId) -> Result<Option<Pov>> {
        let find = povs!("WHERE p.game_id = +? AND ordinal = +?");
        Ok(find
            .bind(id.game)
            .bind(id.ordinal)
            .fetch_optional(self.sql())
            .await?)
    }

    /// From each of its places, the vacated ones last.
    pub async fn povs(&mut self, id: GameId) -> Result<Vec<Pov>> {
        Ok(povs!("WHERE p.game_id = +? ORDER BY is_vacated, ordinal")
            .bind(id)
            .fetch_all(self.sql())
            .await?)
    }

    /// From any one of its places.
    pub async fn game(&mut self, id: GameId) -> Result<Option<Pov>> {
        Ok(self.povs(id).await?.into_iter().next())
    }

    /// From where `side` plays. `None` if that place has been erased with its home.
    pub async fn game_for(&mut self, id: GameId, side: Color) -> Result<Option<Pov>> {
        Ok(self
            .povs(id)
            .await?
            .into_iter()
            .find(|pov| pov.plays_here(side)))
    }

    pub async fn game_numbered(&mut self, home: Home, number: i64) -> Result<Option<Pov>> {
        let find = povs!("WHERE p.server_id = ? AND p.number = ? ORDER BY is_vacated, ordinal");
        Ok(find
            .bind(home)
            .bind(number)
            .fetch_optional(self.sql())
            .await?)
    }

    /// The one game that `user` is playing in a server's `channel`.
    pub async fn game_of(&mut self, user: UserId, channel: ChannelId) -> Result<Option<Pov>> {
        Ok(self.own_games_in(user, channel).await?.pop())
    }

    /// All that `user` is playing in `channel`, oldest first. Only a direct message holds more than one.
    pub async fn own_games_in(&mut self, user: UserId, channel: ChannelId) -> Result<Vec<Pov>> {
        let find = povs!(
            "WHERE channel_id = +?1 AND is_open AND +g.state = 'running' AND (SELECT id FROM members WHERE user_id = ?2)
            IN (iif(side = 'light', NULL, g.dark), iif(side = 'dark', NULL, g.light)) ORDER BY p.game_id"
    );
        Ok(find.bind(channel).bind(user).fetch_all(self.sql()).await?)
    }

    /// The running games, oldest first.
    pub async fn games_in(&mut self, channel: ChannelId) -> Result<Vec<Pov>> {
        let find =
            povs!("WHERE channel_id = +? AND is_open AND +g.state = 'running' ORDER BY p.game_id");
        Ok(find.bind(channel).fetch_all(self.sql()).await?)
    }

    /// The running games in the threads of `channel`, oldest first.
    pub async fn games_under(&mut self, channel: ChannelId) -> Result<Vec<Pov>> {
        let find =
            povs!("WHERE parent_id = +? AND is_open AND +g.state = 'running' ORDER BY p.game_id");
        Ok(find.bind(channel).fetch_all(self.sql()).await?)
    }

    /// The running games that `user` plays in `channel` or its threads, oldest first.
    pub async fn games_near(&mut self, user: UserId, channel: ChannelId) -> Result<Vec<Pov>> {
        let find = povs!(
            "WHERE p.game_id IN (SELECT game_id FROM places WHERE channel_id = +?1 AND is_open
                     UNION ALL SELECT game_id FROM places WHERE parent_id = +?1 AND is_open)
                 AND is_open AND ?1 IN (channel_id, parent_id) AND +g.state = 'running'
                 AND ?2 IN (iif(side = 'light', NULL, d.user_id), iif(side = 'dark', NULL, l.user_id)) ORDER BY p.game_id"
);
        Ok(find.bind(channel).bind(user).fetch_all(self.sql()).await?)
    }

    /// The game whose board was posted last; a running one if there is any.
    pub async fn latest_in(&mut self, home: Home, channel: ChannelId) -> Result<Option<Pov>> {
        let running = self
            .games_in(channel)
            .await?
            .into_iter()
            .max_by_key(|pov| pov.place.board);
        if running.is_some() {
            return Ok(running);
        }
        let find = povs!(
            "WHERE p.server_id = ? AND channel_id = ? AND NOT is_vacated ORDER BY p.number DESC LIMIT 1"
        );
        Ok(find
            .bind(home)
            .bind(channel)
            .fetch_optional(self.sql())
            .await?)
    }

    /// A member's games: those still open, then the finished ones, newest first.
    pub async fn games_of(
        &mut self,
        member: MemberId,
        home: Home,
        skip: u32,
        most: u32,
    ) -> Result<Vec<Pov>> {
        let find = povs!(
            "WHERE p.game_id IN (",
            shown_to_me!(),
            " ORDER BY ended_at DESC NULLS FIRST, id DESC LIMIT ?3 OFFSET ?4)",
            my_side!(),
            "ORDER BY g.ended_at DESC NULLS FIRST, g.id DESC, p.server_id != ?2, is_vacated"
        );
        Ok(first_of_each(
            find.bind(member)
                .bind(home)
                .bind(most)
                .bind(skip)
                .fetch_all(self.sql())
                .await?,
        ))
    }

    /// A member's finished games, newest first: those shown in `home`, or with `everywhere` all of them.
    pub async fn finished_games(
        &mut self,
        member: MemberId,
        home: Home,
        everywhere: bool,
        skip: u32,
        most: u32,
    ) -> Result<Vec<Pov>> {
        let find = povs!(
            "WHERE p.game_id IN (",
            shown_to_me!("?5"),
            " AND ended_at NOT NULL ORDER BY ended_at DESC, id DESC LIMIT ?3 OFFSET ?4)",
            my_side!(),
            "ORDER BY g.ended_at DESC, g.id DESC, p.server_id != ?2, is_vacated"
        );
        let find = find
            .bind(member)
            .bind(home)
            .bind(most)
            .bind(skip)
            .bind(everywhere);
        Ok(first_of_each(find.fetch_all(self.sql()).await?))
    }

    pub async fn last_finished(&mut self, member: MemberId, home: Home) -> Result<Option<Pov>> {
        let find = povs!(
            "WHERE p.game_id = (",
            shown_to_me!(),
            " AND ended_at NOT NULL ORDER BY ended_at DESC, id DESC LIMIT 1)",
            my_side!(),
            "ORDER BY p.server_id != ?2, is_vacated"
        );
        Ok(find
            .bind(member)
            .bind(home)
            .fetch_optional(self.sql())
            .await?)
    }

    /// A member's games that bear `number` where they play them. One in `home` is first, and then the oldest.
    pub async fn namesakes(
        &mut self,
        member: MemberId,
        home: Home,
        number: i64,
    ) -> Result<Vec<PlaceId>> {
        let find = query_as(concat!(
            "SELECT game_id, ordinal FROM games g CROSS JOIN places p ON game_id = g.id
             WHERE (g.dark = ?1 OR g.light = ?1) AND p.number = ?3 AND (NOT is_vacated OR p.server_id = ?2)",
            my_side!(),
            "ORDER BY p.server_id != ?2, g.id"
        ));
        Ok(find
            .bind(member)
            .bind(home)
            .bind(number)
            .fetch_all(self.sql())
            .await?)
    }

    /// All that are shown in `home`, newest first.
    pub async fn games_on(&mut self, home: Home, skip: u32, most: u32) -> Result<Vec<Pov>> {
        let find = povs!(
            "WHERE p.game_id IN (SELECT game_id FROM places WHERE server_id = ?1 GROUP BY number ORDER BY number DESC LIMIT ?2 OFFSET ?3)
            AND +p.server_id = ?1 ORDER BY p.number DESC, is_vacated"
        );
        Ok(first_of_each(
            find.bind(home)
                .bind(most)
                .bind(skip)
                .fetch_all(self.sql())
                .await?,
        ))
    }

    /// The next few that count in `home`, each with the name of its tournament and its round.
    pub async fn games_after(
        &mut self,
        home: Home,
        number: i64,
        most: u32,
    ) -> Result<Vec<(Pov, Option<(String, u32)>)>> {
        let find = povs!(
            "WHERE p.game_id IN (SELECT id FROM games WHERE server_id = ?1 AND number > ?2 ORDER BY number LIMIT ?3)
                 AND +p.server_id = ?1 ORDER BY g.number"
        );
        let mut games = Vec::new();
        for game in first_of_each(
            find.bind(home)
                .bind(number)
                .bind(most)
                .fetch_all(self.sql())
                .await?,
        ) {
            let name = match game.tournament() {
                Some(_) => self.tournament_and_round(game.id()).await?,
                None => None,
            };
            games.push((game, name));
        }
        Ok(games)
    }

    /// A member's unfinished games everywhere, from where they play them, oldest first.
    pub async fn open_games(&mut self, member: MemberId) -> Result<Vec<Pov>> {
        let find = povs!(
            "WHERE p.game_id IN (SELECT id FROM games WHERE (dark = ?1 OR light = ?1) AND ended_at IS NULL) AND NOT is_vacated",
            my_side!(),
            "ORDER BY g.id"
        );
        Ok(find.bind(member).fetch_all(self.sql()).await?)
    }

    /// The unfinished games on boards of this shape that are shown in `home`, or that `user` is playing anywhere.
    pub async fn open_games_near(
        &mut self,
        home: Home,
        user: UserId,
        size: Size,
    ) -> Result<Vec<Pov>> {
        let find = povs!(
            "WHERE g.size IN (?3, ?4) AND p.game_id IN (
                 SELECT game_id FROM places INDEXED BY open_places_by_server WHERE server_id = ?1 AND is_open UNION
                 SELECT id FROM games WHERE dark = (SELECT id FROM members WHERE user_id = ?2) AND ended_at IS NULL UNION
                 SELECT id FROM games WHERE light = (SELECT id FROM members WHERE user_id = ?2) AND ended_at IS NULL)
             ORDER BY g.id, p.server_id != ?1, iif(side = 'light', l.user_id, d.user_id) IS NOT ?2, is_vacated"
        );
        let turned = format!("{}x{}", size.ranks(), size.files());
        let find = find
            .bind(home)
            .bind(user)
            .bind(format!("{size:#}"))
            .bind(turned);
        Ok(first_of_each(find.fetch_all(self.sql()).await?))
    }
}
