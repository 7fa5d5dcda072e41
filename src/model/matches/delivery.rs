//! What becomes of a match whose board cannot be posted, or does not stay.

use std::time::Duration;

use super::{Ending, Match, Outcome, State, Timer, Void};
use crate::model::{Job, Jobs, MessageId, Notice, Time, To};

/// How long a game waits for its board to become deliverable again.
const LONGEST_STUCK: Duration = Duration::from_hours(3 * 24);
const FIRST_RETRY: Duration = Duration::from_secs(15);
const LONGEST_RETRY: Duration = Duration::from_hours(6);
/// Boards that are deleted this soon, this many times in a row, are being cleaned away by another bot.
const VANISHES_WITHIN: Duration = Duration::from_mins(1);
const MOST_VANISHED: u32 = 3;
/// Boards in one turn that the clock waits for. Without a limit, a player could put off losing by asking for more.
const MOST_AWAITED: u32 = 4;

impl Match {
    /// Whether the player to move cannot fairly be on the clock until `job` is done.
    pub fn waits_for(&self, job: &Job) -> bool {
        self.is_turn_here()
            && match job {
                Job::PostBoard => self.status.turn.boards_posted < MOST_AWAITED,
                Job::PostNotice(Notice::Rejected { .. } | Notice::Text { .. }) => true,
                _ => false,
            }
    }

    /// When to try a finished game's refused board again, if it is still worth announcing.
    pub fn final_board_retry(&self, now: Time) -> Option<Time> {
        let Outcome { at, ending } = self.outcome()?;
        (ending != Ending::Void(Void::Unreachable) && now < at + LONGEST_STUCK).then(|| next_try(at, now))
    }

    pub fn board_posted(&mut self, message: MessageId, revision: i64, now: Time) -> Jobs {
        (self.here_mut().board, self.here_mut().shown) = (Some(message), Some(revision));
        if self.is_turn_here() {
            self.status.turn.board_posted_at = now;
            self.status.turn.boards_posted += 1;
        }
        Jobs::NONE
    }

    /// Stops the clock, if the player to move is who cannot be shown the board. A try that fails after three days ends the game.
    pub fn stall(&mut self, now: Time) -> Jobs {
        match self.status.state {
            _ if !self.is_turn_here() => Jobs::NONE,
            State::Running(Timer::Stuck { since }) if since + LONGEST_STUCK <= now => self.void(Void::Unreachable, now),
            State::Running(Timer::Stuck { since }) => self.stick(since, now),
            State::Running(_) => {
                // Trouble that is found only at the deadline may have begun at any time.
                if !self.is_overdue(now) {
                    self.charge_so_far(None, now);
                }
                self.stick(now, now).and(self.relay(!self.to_move(), Notice::OpponentCutOff))
            }
            State::SetAside | State::Over(_) => Jobs::NONE,
        }
    }

    /// The channel could not be looked at, which says nothing of whether the board can be posted.
    pub fn put_off_retry(&mut self, now: Time) -> Jobs {
        self.status.turn.retry_at = Some(now + FIRST_RETRY);
        Jobs::NONE
    }

    pub(super) fn retry_board(&mut self, now: Time) -> Jobs {
        self.status.turn.retry_at = Some(now + LONGEST_RETRY);
        Job::PostBoard.to(To::Here)
    }

    /// Someone deleted the live board. Where it is only being watched, the next turn brings another.
    pub fn board_deleted(&mut self, now: Time) -> Jobs {
        if !self.is_turn_here() {
            return Jobs::NONE;
        }
        let turn = &mut self.status.turn;
        let (count, since) = turn.vanished.map_or((1, now), |(count, since)| (count + 1, since));
        turn.vanished = (now < turn.board_posted_at + VANISHES_WITHIN).then_some((count, since));
        if !self.boards_keep_vanishing() {
            return Job::PostBoard.to(To::Here);
        }
        self.set_timer(Timer::Stuck { since });
        let jobs = self.stall(now);
        if count == MOST_VANISHED && self.is_running() {
            Jobs::from(Notice::BoardsKeepVanishing).and(self.relay(!self.to_move(), Notice::OpponentCutOff))
        } else {
            jobs
        }
    }

    pub fn boards_keep_vanishing(&self) -> bool {
        self.status.turn.vanished.is_some_and(|(count, _)| count >= MOST_VANISHED)
    }

    fn stick(&mut self, since: Time, now: Time) -> Jobs {
        self.set_timer(Timer::Stuck { since });
        self.status.turn.retry_at = Some(next_try(since, now));
        Jobs::NONE
    }
}

/// Each wait is as long as all those before it.
fn next_try(stuck_since: Time, now: Time) -> Time {
    (now + now.since(stuck_since).clamp(FIRST_RETRY, LONGEST_RETRY)).min(stuck_since + LONGEST_STUCK)
}
