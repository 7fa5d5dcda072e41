//! Telling a typed move from chat, and from a move that came before what it would answer.

use super::Pov;
use crate::model::notated::Notated;
use crate::model::place::EarlyMove;
use crate::model::{IllegalMove, Message, MessageId, Next, Notice, Rejection, Time};
use crate::rules::{Color, Move, Pit, Typed};

impl Pov {
    /// Replies in one turn to what one player types that is no legal move.
    pub const MOST_REJECTIONS: u8 = 8;

    /// Plays a move as a member wrote it, and then the opponent's answer if that reached the bot first.
    pub fn play_typed(
        &mut self,
        typed: &Typed,
        sent: MessageId,
        now: Time,
    ) -> Result<(Move, Next), IllegalMove> {
        let answer = self
            .delivery()
            .early
            .filter(|early| !self.place.is_apart() && early.message > sent);
        let played = typed
            .to_move()
            .and_then(|play| Ok((play, self.play(play, sent, now)?)));
        let (play, next) =
            played.map_err(|rule| IllegalMove::new(rule, typed.origin(), self.position()))?;
        match (answer, &next) {
            (Some(answer), Next::Jobs(_)) => Ok((
                play,
                self.play(answer.play.0, answer.message, now)
                    .unwrap_or(next),
            )),
            _ => Ok((play, next)),
        }
    }

    /// Takes in a message that reads as the move `typed`. `None` if it is only chat, or has been dealt with.
    pub fn receive(&mut self, message: &Message, typed: &Typed, now: Time) -> Option<Next> {
        if self.is_attempted_by(message, typed) {
            return self.attempt(message, typed, now);
        }
        let color = self.color_of(message.author)?;
        if message.id <= self.turn_began_after() {
            return None;
        }
        if color == self.to_move() {
            return self.answer_lone_pit(message, typed.origin()?);
        }
        // Out of turn, a lone pit can only be light's removal, sent just after dark's.
        if typed.is_lone_pit() && !self.position().is_full() {
            return None;
        }
        self.keep_early_move(message, typed);
        if typed.is_lone_pit() {
            return Some(Next::NOTHING);
        }
        let why = Rejection::NotYourTurn {
            to_move: Notated(self.to_move()),
        };
        Some(self.reject(color, message, why).unwrap_or(Next::NOTHING))
    }

    /// Whether the player here could have meant `play` for this turn, in the message or request `sent`.
    pub fn could_take(&self, play: Move, sent: MessageId) -> bool {
        let was_unseen = self.place.is_apart() && self.delivery().shown > Some(sent);
        self.is_turn_here()
            && sent > self.turn_began_after()
            && !was_unseen
            && self.position().play(play).is_ok()
    }

    /// Whether the message is an attempt at this turn's move, by the player whose turn it is.
    pub fn is_attempted_by(&self, message: &Message, typed: &Typed) -> bool {
        message.id > self.turn_began_after()
            && self.color_of(message.author) == Some(self.to_move())
            && (!typed.is_lone_pit() || self.position().is_removal())
    }

    /// A player in a place of their own learns of the opponent's move from the board alone. What they typed before
    /// that board is no answer to it.
    fn attempt(&mut self, message: &Message, typed: &Typed, now: Time) -> Option<Next> {
        let color = self.to_move();
        if self.place.is_apart() {
            match self.delivery().shown {
                None => {
                    // The board may be up, and not yet on record.
                    self.keep_early_move(message, typed);
                    return Some(Next::NOTHING);
                }
                Some(shown) if message.changed < shown => {
                    return self.reject(color, message, Rejection::TooEarly);
                }
                Some(_) => {}
            }
        }
        match self.play_typed(typed, message.changed, now) {
            Ok((_, next)) => Some(next),
            Err(illegal) => self.reject(color, message, Rejection::Illegal(illegal)),
        }
    }

    fn answer_lone_pit(&mut self, message: &Message, pit: Pit) -> Option<Next> {
        // The answer would give away a position that has not been shown, with no clock running.
        let is_unseen = self.place.is_apart() && self.delivery().shown.is_none();
        if is_unseen || !self.position().size().contains(pit) {
            return None;
        }
        self.reject(self.to_move(), message, Rejection::LonePit(Notated(pit)))
    }

    fn keep_early_move(&mut self, message: &Message, typed: &Typed) {
        let early = &mut self.delivery_mut().early;
        if let Ok(play) = typed.to_move()
            && early.is_none_or(|earlier| earlier.message <= message.id)
        {
            *early = Some(EarlyMove {
                message: message.id,
                changed: message.changed,
                play: Notated(play),
            });
        }
    }

    /// Plays or rejects the move that was waiting for the position to be shown.
    pub(super) fn take_up_early_move(&mut self, now: Time) -> Option<Next> {
        if !self.place.is_apart() || !self.is_turn_here() {
            return None;
        }
        let early = self.delivery_mut().early.take()?;
        let author = self.player_here(self.to_move())?.user?;
        let message = Message {
            changed: early.changed,
            ..Message::new(early.message, author, "")
        };
        self.attempt(&message, &Typed::read(&early.play.0.to_string())?, now)
    }

    /// Whether a command that a player typed as a word is to be followed. None is followed twice.
    pub fn admit_word(&mut self, message: &Message) -> bool {
        // A takeback begins a turn, whose count of replies knows nothing of the word that asked for it.
        message.id != self.turn_began_after()
            && self
                .color_of(message.author)
                .is_some_and(|color| self.count_reply(color, message))
    }

    /// Returns whether the message may have a reply.
    fn count_reply(&mut self, color: Color, message: &Message) -> bool {
        let delivery = self.delivery_mut();
        if message.changed <= delivery.last_rejected
            || delivery.rejections[color] >= Self::MOST_REJECTIONS
        {
            return false;
        }
        delivery.rejections[color] += 1;
        delivery.last_rejected = message.changed;
        true
    }

    fn reject(&mut self, color: Color, message: &Message, why: Rejection) -> Option<Next> {
        if !self.count_reply(color, message) {
            return None;
        }
        let last = self.delivery().rejections[color] == Self::MOST_REJECTIONS;
        Some(
            self.here(Notice::Rejected {
                reply_to: message.id,
                why,
                last,
            })
            .into(),
        )
    }
}
