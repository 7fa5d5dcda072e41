//! A challenge, from being made to being answered.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{ChallengeId, ChannelId, GameId, Home, Player, Preference, Terms, Time, UserId};
use crate::rules::Color;

#[derive(Clone, Debug)]
pub struct Challenge {
    id: ChallengeId,
    proposal: Proposal,
    expires_at: Time,
    answer: Option<Answer>,
}

#[derive(Clone, Debug)]
pub struct Proposal {
    pub home: Home,
    pub channel: ChannelId,
    pub author: Player,
    /// `None` when anyone may accept.
    pub opponent: Option<Player>,
    pub terms: Terms,
    /// The author's colour, unless it is to be drawn by hand.
    pub color: Option<Color>,
    pub rematch_of: Option<GameId>,
}

/// The challenges that an author has already made.
pub struct RecentChallenges {
    pub open: u32,
    /// To the same opponent, within [`Proposal::REPEAT_WINDOW`].
    pub unaccepted: u32,
}

/// The buttons of a challenge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Response {
    LeftHand,
    RightHand,
    Accept,
    Decline,
    Cancel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Answer {
    Accepted,
    Declined,
    Cancelled,
}

#[derive(Clone, Debug)]
pub enum ChallengeError {
    NotTakingChallenges(Player),
    TooManyOpen,
    AskedTooOften,
    AlreadyAccepted,
    Closed,
    Expired,
    OwnChallenge,
    MeantFor(Player),
    OnlyAuthorCancels(Player),
}

impl Proposal {
    pub const MOST_OPEN: u32 = 10;
    pub const MOST_UNACCEPTED: u32 = 5;
    pub const REPEAT_WINDOW: Duration = Duration::from_hours(1);

    /// When the challenge will expire, if it may be made at all.
    pub fn check(&self, recent: &RecentChallenges, now: Time) -> Result<Time, ChallengeError> {
        match &self.opponent {
            Some(opponent) if !opponent.preferences.is_on(Preference::Challenges) => {
                Err(ChallengeError::NotTakingChallenges(opponent.clone()))
            }
            _ if recent.open >= Self::MOST_OPEN => Err(ChallengeError::TooManyOpen),
            _ if recent.unaccepted >= Self::MOST_UNACCEPTED => Err(ChallengeError::AskedTooOften),
            _ => Ok(now + self.terms.time_control.offer_lasts()),
        }
    }
}

impl Challenge {
    /// A challenge as the store holds it.
    pub const fn restore(
        id: ChallengeId,
        proposal: Proposal,
        expires_at: Time,
        answer: Option<Answer>,
    ) -> Self {
        Self {
            id,
            proposal,
            expires_at,
            answer,
        }
    }

    pub const fn id(&self) -> ChallengeId {
        self.id
    }

    pub const fn proposal(&self) -> &Proposal {
        &self.proposal
    }

    pub const fn expires_at(&self) -> Time {
        self.expires_at
    }

    pub const fn answer(&self) -> Option<Answer> {
        self.answer
    }

    pub fn respond(
        &mut self,
        user: UserId,
        response: Response,
        now: Time,
    ) -> Result<Answer, ChallengeError> {
        match self.answer {
            Some(Answer::Accepted) => return Err(ChallengeError::AlreadyAccepted),
            Some(Answer::Declined | Answer::Cancelled) => return Err(ChallengeError::Closed),
            None if self.expires_at <= now => return Err(ChallengeError::Expired),
            None => {}
        }
        let Proposal {
            author, opponent, ..
        } = &self.proposal;
        let refuses = matches!(response, Response::Cancel | Response::Decline);
        let answer = match opponent {
            _ if author.user == Some(user) && refuses => Answer::Cancelled,
            _ if author.user == Some(user) => return Err(ChallengeError::OwnChallenge),
            Some(opponent) if opponent.user != Some(user) => {
                return Err(ChallengeError::MeantFor(opponent.clone()));
            }
            Some(_) if refuses => Answer::Declined,
            None if refuses => return Err(ChallengeError::OnlyAuthorCancels(author.clone())),
            _ => Answer::Accepted,
        };
        Ok(*self.answer.insert(answer))
    }

    /// The colour of whoever accepts with `response`.
    pub fn accepters_color(&self, response: Response, in_left_hand: Color) -> Color {
        match (self.proposal.color, response) {
            (Some(authors), _) => !authors,
            (None, Response::LeftHand) => in_left_hand,
            (None, _) => !in_left_hand,
        }
    }
}
