//! Challenges, from being made until a day after they expire.

use serde::{Deserialize, Serialize};
use sqlx::sqlite::SqliteRow;
use sqlx::{Row, query, query_as};

use super::columns::{Columns, damaged, to_word};
use super::games::terms;
use super::members::player;
use super::{Access, ChallengeId, ChannelId, Db, GameId, MemberId, Player, Result, ServerId, Terms, Time, Writer};
use crate::rules::Color;

#[derive(Clone, Debug)]
pub struct Challenge {
    pub id: ChallengeId,
    pub server: ServerId,
    pub channel: ChannelId,
    pub author: Player,
    /// `None` when anyone may accept.
    pub opponent: Option<Player>,
    pub terms: Terms,
    /// The author's colour, unless it is to be drawn by hand.
    pub color: Option<Color>,
    pub rematch_of: Option<GameId>,
    pub expires_at: Time,
    pub answer: Option<Answer>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Answer {
    Accepted,
    Declined,
    Cancelled,
}

macro_rules! challenges {
    ($rest:literal) => {
        query(concat!(
            "SELECT c.*,
                a.user_id AS author_user, ap.name AS author_name, a.preferences AS author_preferences,
                o.user_id AS opponent_user, op.name AS opponent_name, o.preferences AS opponent_preferences
            FROM challenges c
            JOIN members a ON a.id = c.author
            LEFT JOIN members o ON o.id = c.opponent
            LEFT JOIN players ap ON ap.server_id = c.server_id AND ap.member_id = c.author
            LEFT JOIN players op ON op.server_id = c.server_id AND op.member_id = c.opponent ",
            $rest
        ))
    };
}

fn decode(row: &SqliteRow) -> Result<Challenge> {
    Ok(Challenge {
        id: row.try_get("id")?,
        server: row.try_get("server_id")?,
        channel: row.try_get("channel_id")?,
        author: player(row, "author")?.ok_or_else(|| damaged("a challenge has no author"))?,
        opponent: player(row, "opponent")?,
        terms: terms(row)?,
        color: row.parsed("color")?,
        rematch_of: row.try_get("rematch_of")?,
        expires_at: row.try_get("expires_at")?,
        answer: row.word("answer")?,
    })
}

impl<C: Access> Db<C> {
    pub async fn challenge(&mut self, id: ChallengeId, channel: ChannelId) -> Result<Option<Challenge>> {
        let find = challenges!("WHERE c.id = ? AND c.channel_id = ?").bind(id).bind(channel);
        find.fetch_optional(self.sql()).await?.as_ref().map(decode).transpose()
    }

    pub async fn open_rematch(&mut self, game: GameId, now: Time) -> Result<Option<Challenge>> {
        let find = challenges!("WHERE c.rematch_of = ? AND c.answer IS NULL AND c.expires_at > ?").bind(game).bind(now);
        find.fetch_optional(self.sql()).await?.as_ref().map(decode).transpose()
    }

    /// How many challenges by `author` are open, and how many to `opponent` since `since` were not accepted.
    pub async fn challenges_by(
        &mut self,
        (author, server): (MemberId, ServerId),
        opponent: Option<MemberId>,
        since: Time,
        now: Time,
    ) -> Result<(u32, u32)> {
        let sql = "SELECT count(*) FILTER (WHERE answer IS NULL AND expires_at > ?5),
                count(*) FILTER (WHERE opponent = ?3 AND created_at > ?4 AND answer IS NOT 'accepted')
            FROM challenges WHERE author = ?1 AND server_id = ?2";
        Ok(query_as(sql).bind(author).bind(server).bind(opponent).bind(since).bind(now).fetch_one(self.sql()).await?)
    }
}

impl Writer {
    /// Stores the challenge and gives it its id.
    pub async fn add_challenge(&mut self, challenge: &mut Challenge, now: Time) -> Result<()> {
        let insert = query(
            "INSERT INTO challenges (server_id, channel_id, author, opponent, size, opening, clock, color, rematch_of, created_at, expires_at)
            VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        )
        .bind(challenge.server)
        .bind(challenge.channel)
        .bind(challenge.author.member)
        .bind(challenge.opponent.as_ref().map(|opponent| opponent.member))
        .bind(format!("{:#}", challenge.terms.size))
        .bind(challenge.terms.opening.name())
        .bind(challenge.terms.clock.as_millis() as i64)
        .bind(challenge.color.map(Color::name))
        .bind(challenge.rematch_of)
        .bind(now)
        .bind(challenge.expires_at);
        challenge.id = ChallengeId(insert.execute(self.sql()).await?.last_insert_rowid());
        Ok(())
    }

    pub async fn answer_challenge(&mut self, id: ChallengeId, answer: Answer) -> Result<()> {
        query("UPDATE challenges SET answer = ? WHERE id = ?")
            .bind(to_word(&answer))
            .bind(id)
            .execute(self.sql())
            .await?;
        Ok(())
    }

    pub async fn drop_challenges(&mut self, expired_before: Time) -> Result<()> {
        query("DELETE FROM challenges WHERE expires_at < ?").bind(expired_before).execute(self.sql()).await?;
        Ok(())
    }
}
