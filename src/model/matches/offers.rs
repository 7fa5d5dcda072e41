//! Takebacks, aborts and rematches. A member has to agree; the computer always does.

use serde::{Deserialize, Serialize};

use super::{Ending, Match, State, Timer, Victory, Void};
use crate::model::notated::Notated;
use crate::model::{Jobs, MemberId, MessageId, Notice, Time};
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
        Ok((None, self.relay(!by, Notice::Offered { by: Notated(by), kind })))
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
        Ok(self.relay(!color, Notice::Declined { by: Notated(color) }))
    }

    /// To the other place of a finished game. `None` if the opponent's own offer is open, so that both agree.
    pub fn offer_rematch(&mut self, by: Color, now: Time) -> Result<Option<Jobs>, OfferError> {
        match self.status.turn.rematch_offer.filter(|&(_, until)| now < until) {
            Some((Notated(author), _)) if author == by => Err(OfferError::AlreadyOffered),
            Some(_) => Ok(None),
            None => {
                let until = now + self.header.time_control.offer_lasts();
                self.status.turn.rematch_offer = Some((Notated(by), until));
                Ok(Some(self.relay(!by, Notice::RematchOffered { by: Notated(by), until })))
            }
        }
    }

    /// The member who may take back their loss, which only the computer allows.
    pub fn may_take_back_loss(&self) -> Option<Color> {
        let Some(Ending::Won(win, _)) = self.ending() else { return None };
        let can_move_again = win.by != Victory::LastJump || self.last_move_of(!win.winner).is_some();
        (self.seat(win.winner).level().is_some() && can_move_again).then_some(!win.winner)
    }

    /// Plays on from before the loser's last move, or from where they gave up.
    pub fn take_back_loss(&mut self, request: MessageId, now: Time) -> Option<Jobs> {
        let loser = self.may_take_back_loss()?;
        if self.position().winner().is_some() {
            self.game.rewind(self.last_move_of(loser)?.0);
        }
        (self.status.state, self.status.assisted) = (State::Running(Timer::Waiting), true);
        self.begin_turn(request);
        self.status.turn.acted_at[loser as usize] = now;
        Some(self.turn_job().into())
    }

    /// The move that a takeback by `color` would undo, and its index.
    pub fn last_move_of(&self, color: Color) -> Option<(usize, Move)> {
        self.moves().iter().copied().enumerate().rfind(|&(ply, _)| self.game.mover(ply) == color)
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
                self.charge_so_far(Some(request), now);
                self.take_back_increments(ply);
                self.game.rewind(ply);
                self.begin_turn(request);
                self.status.turn.acted_at[by as usize] = now;
                let news = self.relay(by, Notice::TakenBack { by: Notated(by), play: Notated(play) });
                Ok((Agreement::TakenBack { by, play }, Jobs::from(self.turn_job()).and(news)))
            }
        }
    }
}
