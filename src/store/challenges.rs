//! Challenges, from being made until a day after they expire.

use sqlx::sqlite::SqliteRow;
use sqlx::{Row, query, query_as};

use super::columns::{Columns, damaged, to_word};
use super::members::player;
use super::rows::{clock_columns, start_column, terms};
use super::{Access, Db, Result, Transaction};
use crate::model::{Challenge, ChallengeId, ChannelId, GameId, Home, MessageId, Proposal, RecentChallenges, Time};
use crate::rules::Color;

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
    let proposal = Proposal {
        home: row.try_get("server_id")?,
        channel: row.try_get("channel_id")?,
        author: player(row, "author")?.ok_or_else(|| damaged("a challenge has no author"))?,
        opponent: player(row, "opponent")?,
        terms: terms(row)?,
        color: row.parsed("color")?,
        rematch_of: row.try_get("rematch_of")?,
    };
    Ok(Challenge::restore(row.try_get("id")?, proposal, row.try_get("expires_at")?, row.word("answer")?))
}

impl<C: Access> Db<C> {
    /// The challenge whose button is on `card`. After a restore, its id may be on an older card too.
    pub async fn challenge(
        &mut self,
        id: ChallengeId,
        channel: ChannelId,
        card: Option<MessageId>,
    ) -> Result<Option<Challenge>> {
        let find = challenges!("WHERE c.id = ? AND c.channel_id = ? AND coalesce(c.card_id <= ?, TRUE)")
            .bind(id)
            .bind(channel)
            .bind(card);
        find.fetch_optional(self.sql()).await?.as_ref().map(decode).transpose()
    }

    pub async fn open_rematch(&mut self, game: GameId, now: Time) -> Result<Option<Challenge>> {
        let find = challenges!("WHERE c.rematch_of = ? AND c.answer IS NULL AND c.expires_at > ?").bind(game).bind(now);
        find.fetch_optional(self.sql()).await?.as_ref().map(decode).transpose()
    }

    /// An expired challenge whose card still has its buttons.
    pub async fn expired_card(&mut self, now: Time) -> Result<Option<(ChallengeId, Home, ChannelId, MessageId)>> {
        let sql = "SELECT id, server_id, channel_id, card_id FROM challenges WHERE card_id IS NOT NULL AND answer IS NULL AND expires_at <= ?";
        Ok(query_as(sql).bind(now).fetch_optional(self.sql()).await?)
    }

    pub async fn recent_challenges(&mut self, proposal: &Proposal, now: Time) -> Result<RecentChallenges> {
        let count = query_as(
            "SELECT count(*) FILTER (WHERE answer IS NULL AND expires_at > ?5),
                count(*) FILTER (WHERE opponent = ?3 AND created_at > ?4 AND answer IS NOT 'accepted')
            FROM challenges WHERE author = ?1 AND server_id = ?2",
        )
        .bind(proposal.author.member)
        .bind(proposal.home)
        .bind(proposal.opponent.as_ref().map(|opponent| opponent.member))
        .bind(now - Proposal::REPEAT_WINDOW)
        .bind(now);
        let (open, unaccepted) = count.fetch_one(self.sql()).await?;
        Ok(RecentChallenges { open, unaccepted })
    }
}

impl Transaction {
    pub async fn add_challenge(&mut self, proposal: Proposal, now: Time, expires_at: Time) -> Result<Challenge> {
        let (clock, increment) = clock_columns(proposal.terms);
        let insert = query(
            "INSERT INTO challenges (server_id, channel_id, author, opponent, size, opening, clock, color, rematch_of, created_at, expires_at, start, increment, friendly)
            VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        )
        .bind(proposal.home)
        .bind(proposal.channel)
        .bind(proposal.author.member)
        .bind(proposal.opponent.as_ref().map(|opponent| opponent.member))
        .bind(format!("{:#}", proposal.terms.start.size()))
        .bind(proposal.terms.start.opening().name())
        .bind(clock)
        .bind(proposal.color.map(Color::name))
        .bind(proposal.rematch_of)
        .bind(now)
        .bind(expires_at)
        .bind(start_column(proposal.terms)).bind(increment).bind(proposal.terms.friendly);
        let id = ChallengeId(insert.execute(self.sql()).await?.last_insert_rowid());
        Ok(Challenge::restore(id, proposal, expires_at, None))
    }

    pub async fn save_challenge(&mut self, challenge: &Challenge) -> Result<()> {
        let update = query("UPDATE challenges SET answer = ? WHERE id = ?");
        update.bind(challenge.answer().as_ref().map(to_word)).bind(challenge.id()).execute(self.sql()).await?;
        Ok(())
    }

    pub async fn set_card(&mut self, id: ChallengeId, card: Option<MessageId>) -> Result<()> {
        query("UPDATE challenges SET card_id = ? WHERE id = ?").bind(card).bind(id).execute(self.sql()).await?;
        Ok(())
    }

    pub async fn drop_challenges(&mut self, expired_before: Time) -> Result<()> {
        query("DELETE FROM challenges WHERE expires_at < ? AND (card_id IS NULL OR answer NOT NULL)")
            .bind(expired_before)
            .execute(self.sql())
            .await?;
        Ok(())
    }
}
