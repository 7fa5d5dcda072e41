//! Playing moves, and telling a typed move from chat.

use super::{Match, Next, Victory, Win};
use crate::model::notated::Notated;
use crate::model::{IllegalMove, Jobs, Message, MessageId, Notice, Rejection, Time};
use crate::rules::{Color, Illegal, Move, Typed};

impl Match {
    /// Replies to one player's rejected moves in one turn.
    pub const MOST_REJECTIONS: u8 = 8;

    /// Plays for the side to move, and then the opponent's answer if that reached us first.
    pub fn play(&mut self, play: Move, sent: MessageId, now: Time) -> Result<Next, Illegal> {
        let mover = self.to_move();
        self.position().play(play)?;
        if self.bank(mover).is_some_and(|bank| bank.is_zero()) {
            return Ok(self.lose_on_time(now));
        }
        self.charge_move(sent, now);
        self.note_action(mover, now);
        self.game.play(play)?;
        let early = self.status.turn.early.filter(|&(answer_sent, _)| answer_sent > sent);
        self.begin_turn(sent);
        let after_answer = early.and_then(|(sent, Notated(answer))| self.play(answer, sent, now).ok());
        Ok(after_answer.unwrap_or_else(|| match self.position().winner() {
            Some(winner) => Next::Win(Win { winner, by: Victory::LastJump }),
            None => Next::Jobs(self.turn_job().into()),
        }))
    }

    /// The same, for a move as a member wrote it.
    pub fn play_typed(&mut self, typed: &Typed, sent: MessageId, now: Time) -> Result<(Move, Next), IllegalMove> {
        let played = typed.to_move().and_then(|play| Ok((play, self.play(play, sent, now)?)));
        played.map_err(|rule| IllegalMove::new(rule, typed.origin(), self.position()))
    }

    /// Takes in a message that reads as the move `typed`. `None` if it is only chat, or has been dealt with.
    pub fn receive(&mut self, message: &Message, typed: &Typed, now: Time) -> Option<Next> {
        let color = self.color_of(message.author).filter(|_| message.id > self.turn_began_after())?;
        if self.is_attempted_by(message, typed) {
            return match self.play_typed(typed, message.changed, now) {
                Ok((_, next)) => Some(next),
                Err(illegal) => self.reject(color, message, Rejection::Illegal(illegal)).map(Next::Jobs),
            };
        }
        // Out of turn, a lone pit can only be light's removal, sent just after dark's.
        if color == self.to_move() || (typed.is_lone_pit() && !self.position().is_full()) {
            return None;
        }
        if let Ok(play) = typed.to_move()
            && self.status.turn.early.is_none_or(|(sent, _)| sent <= message.id)
        {
            self.status.turn.early = Some((message.id, Notated(play)));
        }
        let why = Rejection::NotYourTurn { to_move: Notated(self.to_move()) };
        let jobs = if typed.is_lone_pit() { None } else { self.reject(color, message, why) };
        Some(Next::Jobs(jobs.unwrap_or_default()))
    }

    /// Whether the message is an attempt at this turn's move, by the player whose turn it is.
    pub fn is_attempted_by(&self, message: &Message, typed: &Typed) -> bool {
        message.id > self.turn_began_after()
            && self.color_of(message.author) == Some(self.to_move())
            && (!typed.is_lone_pit() || self.position().is_removal())
    }

    fn reject(&mut self, color: Color, message: &Message, why: Rejection) -> Option<Jobs> {
        let turn = &mut self.status.turn;
        let rejections = &mut turn.rejections[color as usize];
        if message.changed <= turn.last_rejected || *rejections >= Self::MOST_REJECTIONS {
            return None;
        }
        *rejections += 1;
        turn.last_rejected = message.changed;
        Some(Notice::Rejected { reply_to: message.id, why, last: *rejections == Self::MOST_REJECTIONS }.into())
    }
}
