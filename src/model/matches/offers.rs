//! Takebacks and aborts. A member has to agree; the computer always does.

use serde::{Deserialize, Serialize};

use super::{Match, Void};
use crate::model::{Jobs, MemberId, MessageId, Time};
use crate::rules::{Color, Move};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Offer {
    #[serde(rename = "plea")]
    kind: OfferKind,
    by: MemberId,
    declined: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum OfferKind {
    Takeback,
    Abort,
}

/// An offer that has been carried out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Agreement {
    TakenBack { by: Color, play: Move },
    Aborted,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OfferError {
    NothingToTakeBack,
    AlreadyOffered,
    NoOffer,
}

impl Match {
    /// Without an [`Agreement`], the offer waits for the opponent's answer.
    pub fn offer(
        &mut self,
        by: Color,
        kind: OfferKind,
        request: MessageId,
        now: Time,
    ) -> Result<(Option<Agreement>, Jobs), OfferError> {
        if kind == OfferKind::Takeback {
            self.last_move_of(by).ok_or(OfferError::NothingToTakeBack)?;
        }
        let both_want_to_abort = kind == OfferKind::Abort && self.open_offer(!by, kind).is_ok();
        let Some(members) = self.members().filter(|_| !both_want_to_abort) else {
            self.status.assisted |= self.level().is_some();
            return self.carry_out(by, kind, request, now).map(|(agreement, jobs)| (Some(agreement), jobs));
        };
        let offers = &mut self.status.turn.offers;
        if offers.iter().any(|offer| offer.kind == kind && offer.by == members[by]) {
            return Err(OfferError::AlreadyOffered);
        }
        offers.push(Offer { kind, by: members[by], declined: false });
        Ok((None, Jobs::NONE))
    }

    pub fn agree(
        &mut self,
        color: Color,
        kind: OfferKind,
        request: MessageId,
        now: Time,
    ) -> Result<(Agreement, Jobs), OfferError> {
        self.open_offer(!color, kind)?;
        self.carry_out(!color, kind, request, now)
    }

    pub fn decline(&mut self, color: Color, kind: OfferKind) -> Result<Jobs, OfferError> {
        self.open_offer(!color, kind)?.declined = true;
        Ok(Jobs::NONE)
    }

    /// The move that a takeback by `color` would undo, and its index.
    pub fn last_move_of(&self, color: Color) -> Option<(usize, Move)> {
        self.moves().iter().copied().enumerate().rfind(|&(ply, _)| Color::after(ply) == color)
    }

    fn open_offer(&mut self, by: Color, kind: OfferKind) -> Result<&mut Offer, OfferError> {
        let member = self.seat(by).player().map(|player| player.member);
        let is_open = |offer: &&mut Offer| offer.kind == kind && Some(offer.by) == member && !offer.declined;
        self.status.turn.offers.iter_mut().find(is_open).ok_or(OfferError::NoOffer)
    }

    fn carry_out(
        &mut self,
        by: Color,
        kind: OfferKind,
        request: MessageId,
        now: Time,
    ) -> Result<(Agreement, Jobs), OfferError> {
        match kind {
            OfferKind::Abort => Ok((Agreement::Aborted, self.void(Void::Aborted, now))),
            OfferKind::Takeback => {
                let (ply, play) = self.last_move_of(by).ok_or(OfferError::NothingToTakeBack)?;
                self.game.rewind(ply);
                self.begin_turn(request);
                self.status.turn.acted_at[by as usize] = now;
                Ok((Agreement::TakenBack { by, play }, self.turn_job().into()))
            }
        }
    }
}
