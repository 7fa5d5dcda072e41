//! Takebacks and aborts. A member has to agree; the computer always does.

use serde::{Deserialize, Serialize};

use super::{Match, Next, State};
use crate::model::notated::Notated;
use crate::model::{Ending, Jobs, MemberId, MessageId, Notice, OfferKind, Time, To, Victory, Void};
use crate::rules::{Color, Move};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Offer {
    kind: OfferKind,
    by: MemberId,
    declined: bool,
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
    ) -> Result<(Option<Agreement>, Next), OfferError> {
        if kind == OfferKind::Takeback {
            self.last_move_of(by).ok_or(OfferError::NothingToTakeBack)?;
        }
        let both_want_to_abort = kind == OfferKind::Abort && self.open_offer(!by, kind).is_ok();
        match self.members() {
            Some(members) if !both_want_to_abort => {
                let offers = &mut self.status.turn.offers;
                if offers
                    .iter()
                    .any(|offer| offer.kind == kind && offer.by == members[by])
                {
                    return Err(OfferError::AlreadyOffered);
                }
                offers.push(Offer {
                    kind,
                    by: members[by],
                    declined: false,
                });
                Ok((
                    None,
                    Notice::Offered {
                        by: Notated(by),
                        kind,
                    }
                    .to(To::Apart(!by))
                    .into(),
                ))
            }
            _ => {
                self.status.assisted |= self.level().is_some();
                let (agreement, next) = self.carry_out(by, kind, request, now)?;
                self.note_action(by, now);
                Ok((Some(agreement), next))
            }
        }
    }

    pub fn agree(
        &mut self,
        color: Color,
        kind: OfferKind,
        request: MessageId,
        now: Time,
    ) -> Result<(Agreement, Next), OfferError> {
        self.open_offer(!color, kind)?;
        // Whoever asked may have left long ago.
        self.note_action(color, now);
        self.carry_out(!color, kind, request, now)
    }

    pub fn decline(&mut self, color: Color, kind: OfferKind) -> Result<Jobs, OfferError> {
        self.open_offer(!color, kind)?.declined = true;
        Ok(Notice::Declined { by: Notated(color) }.to(To::Apart(!color)))
    }

    /// The member who may take back their loss, which only the computer allows.
    pub fn may_take_back_loss(&self) -> Option<Color> {
        let Some(Ending::Won(win, _)) = self.ending() else {
            return None;
        };
        let can_move_again =
            win.by != Victory::LastJump || self.last_move_of(!win.winner).is_some();
        (self.seat(win.winner).level().is_some() && can_move_again).then_some(!win.winner)
    }

    /// Plays on from before the loser's last move, or from where they gave up.
    pub fn take_back_loss(&mut self, request: MessageId, now: Time) -> Option<Jobs> {
        let loser = self.may_take_back_loss()?;
        if self.position().winner().is_some() {
            self.game.rewind(self.last_move_of(loser)?.0);
        }
        self.status.state = State::Running;
        self.mark_assisted();
        self.begin_turn(request);
        self.note_action(loser, now);
        Some(self.turn_jobs())
    }

    /// The move that a takeback by `color` would undo, and its index.
    pub fn last_move_of(&self, color: Color) -> Option<(usize, Move)> {
        self.moves()
            .iter()
            .copied()
            .enumerate()
            .rfind(|&(ply, _)| self.game.mover(ply) == color)
    }

    fn open_offer(&mut self, by: Color, kind: OfferKind) -> Result<&mut Offer, OfferError> {
        let member = self.seat(by).player().map(|player| player.member);
        let is_open =
            |offer: &&mut Offer| offer.kind == kind && Some(offer.by) == member && !offer.declined;
        self.status
            .turn
            .offers
            .iter_mut()
            .find(is_open)
            .ok_or(OfferError::NoOffer)
    }

    fn carry_out(
        &mut self,
        by: Color,
        kind: OfferKind,
        request: MessageId,
        now: Time,
    ) -> Result<(Agreement, Next), OfferError> {
        if kind == OfferKind::Abort {
            return Ok((Agreement::Aborted, Next::Void(Void::Aborted)));
        }
        let (ply, play) = self.last_move_of(by).ok_or(OfferError::NothingToTakeBack)?;
        self.clock.stop(Some(request), now);
        for undone in ply..self.moves().len() {
            self.clock.take_back_increment(self.game.mover(undone));
        }
        self.game.rewind(ply);
        self.begin_turn(request);
        let news = Notice::TakenBack {
            by: Notated(by),
            play: Notated(play),
        }
        .to(To::Apart(by));
        Ok((
            Agreement::TakenBack { by, play },
            self.turn_jobs().and(news).into(),
        ))
    }
}
