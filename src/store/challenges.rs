//! Challenges, from being made until a day after they expire.

use sqlx::sqlite::SqliteRow;
use sqlx::{FromRow, Row, query, query_as};

use super::columns::{Columns, damaged, to_word};
use super::members::player;
use super::rows::TermsRow;
use super::statements::insert;
use super::{Access, Db, Result, Transaction};
use crate::model::{
    Challenge, ChallengeId, ChannelId, GameId, Home, MemberId, MessageId, Proposal,
    RecentChallenges, Terms, Time,
};
use crate::rules::Color;

macro_rules! challenges {
    ($rest:literal) => {
        query_as(concat!(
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

/// A challenge's message, while that has its buttons.
pub struct Card {
    pub challenge: ChallengeId,
    pub home: Home,
    pub channel: ChannelId,
    pub message: MessageId,
}

impl FromRow<'_, SqliteRow> for Card {
    fn from_row(row: &SqliteRow) -> sqlx::Result<Self> {
        Ok(Self {
            challenge: row.try_get("id")?,
            home: row.try_get("server_id")?,
            channel: row.try_get("channel_id")?,
            message: row.try_get("card_id")?,
        })
    }
}

impl FromRow<'_, SqliteRow> for Challenge {
    fn from_row(row: &SqliteRow) -> sqlx::Result<Self> {
        let proposal = Proposal {
            home: row.try_get("server_id")?,
            channel: row.try_get("channel_id")?,
            author: player(row, "author")?.ok_or_else(|| damaged("a challenge has no author"))?,
            opponent: player(row, "opponent")?,
            terms: Terms::from_row(row)?,
            color: row.parsed("color")?,
            rematch_of: row.try_get("rematch_of")?,
        };
        Ok(Self::restore(
            row.try_get("id")?,
            proposal,
            row.try_get("expires_at")?,
            row.word("answer")?,
        ))
    }
}

impl<C: Access> Db<C> {
    /// The challenge whose button is on `card`. After a restore, its id may be on an older card too.
    pub async fn challenge(
        &mut self,
        id: ChallengeId,
        channel: ChannelId,
        card: Option<MessageId>,
    ) -> Result<Option<Challenge>> {
        let find =
            challenges!("WHERE c.id = ? AND c.channel_id = ? AND coalesce(c.card_id <= ?, TRUE)")
                .bind(id)
                .bind(channel)
                .bind(card);
        Ok(find.fetch_optional(self.sql()).await?)
    }

    pub async fn open_rematch(&mut self, game: GameId, now: Time) -> Result<Option<Challenge>> {
        let find = challenges!("WHERE c.rematch_of = ? AND c.answer IS NULL AND c.expires_at > ?")
            .bind(game)
            .bind(now);
        Ok(find.fetch_optional(self.sql()).await?)
    }

    /// The first few.
    pub async fn expired_cards(&mut self, now: Time) -> Result<Vec<Card>> {
        let sql = "SELECT * FROM challenges WHERE card_id IS NOT NULL AND answer IS NULL AND expires_at <= ? LIMIT 50";
        Ok(query_as(sql).bind(now).fetch_all(self.sql()).await?)
    }

    /// Those by the member, and those for them.
    pub async fn cards_of(&mut self, member: MemberId) -> Result<Vec<Card>> {
        let sql = "SELECT * FROM challenges WHERE card_id IS NOT NULL AND answer IS NULL AND ? IN (author, opponent)";
        Ok(query_as(sql).bind(member).fetch_all(self.sql()).await?)
    }

    pub async fn recent_challenges(
        &mut self,
        proposal: &Proposal,
        now: Time,
    ) -> Result<RecentChallenges> {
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
    pub async fn add_challenge(
        &mut self,
        proposal: Proposal,
        now: Time,
        expires_at: Time,
    ) -> Result<Challenge> {
        let terms = TermsRow::from(proposal.terms);
        let insert = insert!("INSERT INTO challenges", {
            server_id: proposal.home,
            channel_id: proposal.channel,
            author: proposal.author.member,
            opponent: proposal.opponent.as_ref().map(|opponent| opponent.member),
            size: terms.size,
            opening: terms.opening,
            start: terms.start,
            clock: terms.clock,
            increment: terms.increment,
            friendly: proposal.terms.friendly,
            color: proposal.color.map(Color::name),
            rematch_of: proposal.rematch_of,
            created_at: now,
            expires_at: expires_at,
        });
        let id = ChallengeId(insert.execute(self.sql()).await?.last_insert_rowid());
        Ok(Challenge::restore(id, proposal, expires_at, None))
    }

    pub async fn save_challenge(&mut self, challenge: &Challenge) -> Result<()> {
        let update = query("UPDATE challenges SET answer = ? WHERE id = ?");
        update
            .bind(challenge.answer().as_ref().map(to_word))
            .bind(challenge.id())
            .execute(self.sql())
            .await?;
        Ok(())
    }

    pub async fn set_card(&mut self, id: ChallengeId, card: Option<MessageId>) -> Result<()> {
        query("UPDATE challenges SET card_id = ? WHERE id = ?")
            .bind(card)
            .bind(id)
            .execute(self.sql())
            .await?;
        Ok(())
    }

    pub async fn drop_challenges(&mut self, expired_before: Time) -> Result<()> {
        query(
            "DELETE FROM challenges WHERE expires_at < ? AND (card_id IS NULL OR answer NOT NULL)",
        )
        .bind(expired_before)
        .execute(self.sql())
        .await?;
        Ok(())
    }
}
