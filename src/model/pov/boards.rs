//! Showing the board. The clock runs from when the player to move has seen it, and stops while they cannot.

use std::time::Duration;

use super::Pov;
use crate::model::place::{CutOff, Vanished};
use crate::model::retry::next_try;
use crate::model::{Ending, Job, Loudness, MessageId, Next, Notice, State, Time, To, UserId, Void};
use crate::rules::ByColor;

/// How long a game waits for a player who cannot be reached.
const GRACE: Duration = Duration::from_hours(3 * 24);
/// The same, when an opponent in another place is sitting at a fast clock.
const FAST_GRACE: Duration = Duration::from_mins(5);
/// Boards that are deleted this soon, this many times in a row, are being cleaned away by another bot.
const VANISHES_WITHIN: Duration = Duration::from_mins(1);
const MOST_VANISHED: u32 = 3;
/// Boards in one turn that the clock waits for. Without a limit, a player could put off losing by asking for more.
const MOST_AWAITED: u32 = 4;

/// What keeps a place from showing its game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    BoardRefused,
    /// The bot may not read the channel, or answer a move in it.
    NoAccess,
    /// The thread is locked, or the bot has been removed, so that nobody can move there.
    Closed,
    /// The channel is deleted.
    Gone,
}

impl Pov {
    pub fn is_cut_off(&self) -> bool {
        self.delivery().cut_off.is_some()
    }

    /// Whether its player may bring it somewhere else.
    pub fn is_stranded(&self) -> bool {
        self.place.is_apart() && self.is_cut_off()
    }

    pub fn boards_keep_vanishing(&self) -> bool {
        self.delivery()
            .vanished
            .is_some_and(|vanished| vanished.count >= MOST_VANISHED)
    }

    /// Whether no board of this turn has been up here yet.
    pub fn is_first_board(&self) -> bool {
        self.delivery().boards_posted == 0
    }

    /// Whether the next board here is news, and no mere repost.
    pub fn awaits_first_board(&self) -> bool {
        self.is_first_board() || (self.is_turn_here() && !self.clock().is_ticking())
    }

    /// Whether the player to move cannot fairly be on the clock until `job` is done.
    pub fn waits_for(&self, job: &Job) -> bool {
        let delivery = self.delivery();
        if !self.is_turn_here() || delivery.looked {
            return false;
        }
        match job {
            Job::PostBoard => delivery.boards_posted < MOST_AWAITED || self.clock().is_in_grace(),
            Job::PostNotice(Notice::Rejected { .. }) => true,
            _ => false,
        }
    }

    /// Gives the player to move the time for which `job` was held up, if they needed it.
    pub fn excuse_delay(&mut self, job: &Job, since: Time, now: Time) {
        if since < now && self.waits_for(job) {
            self.clock_mut().give_back(since, now);
        }
    }

    /// The current turn's board has been up since `shown`, as loudly as `loudness`.
    pub fn board_posted(
        &mut self,
        shown: MessageId,
        loudness: ByColor<Loudness>,
        now: Time,
    ) -> Next {
        let delivery = self.delivery_mut();
        delivery.boards_posted += 1;
        delivery.up_since = Some(now);
        delivery.cut_off = None;
        self.plan_nudge(loudness, now);
        self.show(shown, now)
    }

    /// `user` has been shown the position in answer to `request`. `None` if that changes nothing.
    pub fn look(&mut self, user: UserId, request: MessageId, now: Time) -> Option<Next> {
        let is_their_turn = self.is_turn_here() && self.color_of(user) == Some(self.to_move());
        if !is_their_turn || (self.delivery().shown.is_some() && self.clock().is_ticking()) {
            return None;
        }
        self.delivery_mut().looked = true;
        Some(self.show(request, now))
    }

    fn show(&mut self, shown: MessageId, now: Time) -> Next {
        self.delivery_mut().shown.get_or_insert(shown);
        self.start_clock(shown, now);
        self.take_up_early_move(now).unwrap_or(Next::NOTHING)
    }

    fn start_clock(&mut self, shown: MessageId, now: Time) {
        if self.clock().is_ticking() {
            return;
        }
        if self.awaits_check_in() {
            self.clock_mut().start_check_in(now);
        } else if self.is_turn_here() {
            let side = self.to_move();
            self.clock_mut().start(side, shown, now);
        }
    }

    /// Plans another try at the board. The player to move, if they cannot play meanwhile, has their grace.
    pub fn cut_off(&mut self, obstacle: Obstacle, now: Time) -> Next {
        let is_gone = obstacle == Obstacle::Gone;
        match self.state() {
            State::Over(outcome)
                if is_gone || outcome.ending == Ending::Void(Void::Unreachable) =>
            {
                self.delivery_mut().cut_off = None;
                return Next::NOTHING;
            }
            State::Running | State::SetAside if is_gone && !self.place.is_apart() => {
                return Next::Void(Void::Unreachable);
            }
            _ => self.plan_retry(now),
        }
        if self.awaits_check_in() && self.place.is_apart() {
            // The opponent waits no longer for a player who cannot be asked than for one who does not answer.
            self.start_clock(MessageId::default(), now);
            return Next::NOTHING;
        }
        if !self.is_turn_here() {
            return Next::NOTHING;
        }
        if self.clock().is_in_grace() {
            return if self.clock().is_overdue(now) {
                self.give_up()
            } else {
                Next::NOTHING
            };
        }
        if self.can_play_despite(obstacle) {
            return Next::NOTHING;
        }
        let side = self.to_move();
        let grace = self.grace();
        self.delivery_mut().looked = false;
        self.clock_mut().interrupt(side, grace, now);
        Notice::OpponentCutOff.to(To::Apart(!side)).into()
    }

    /// Someone deleted the live board. Where it is only being watched, the next turn brings another.
    pub fn board_deleted(&mut self, now: Time) -> Next {
        if !self.is_turn_here() {
            return Next::NOTHING;
        }
        let delivery = self.delivery_mut();
        let earlier = delivery.vanished.unwrap_or(Vanished {
            count: 0,
            since: now,
        });
        let vanished = Vanished {
            count: earlier.count + 1,
            ..earlier
        };
        let was_brief = delivery
            .up_since
            .take()
            .is_some_and(|posted| now < posted + VANISHES_WITHIN);
        delivery.vanished = was_brief.then_some(vanished);
        if !self.boards_keep_vanishing() {
            return self.here(Job::PostBoard).into();
        }
        if vanished.since + self.grace() <= now {
            return self.give_up();
        }
        match self.cut_off(Obstacle::BoardRefused, now) {
            Next::Jobs(jobs) if vanished.count == MOST_VANISHED => {
                self.here(Notice::BoardsKeepVanishing).and(jobs).into()
            }
            // Both players have been told already.
            Next::Jobs(_) => Next::NOTHING,
            ending => ending,
        }
    }

    /// This place is lost for good. If it is one player's own, they have abandoned the game.
    pub fn give_up(&self) -> Next {
        self.place
            .side
            .map_or(Next::Void(Void::Unreachable), |side| self.abandon(side))
    }

    fn can_play_despite(&self, obstacle: Obstacle) -> bool {
        let delivery = self.delivery();
        match obstacle {
            Obstacle::BoardRefused => {
                delivery.looked || (delivery.up_since.is_some() && self.clock().is_ticking())
            }
            Obstacle::NoAccess => delivery.looked,
            Obstacle::Closed | Obstacle::Gone => false,
        }
    }

    fn plan_retry(&mut self, now: Time) {
        let delivery = self.delivery_mut();
        let since = match (delivery.cut_off, delivery.vanished) {
            (Some(cut_off), _) => cut_off.since,
            (None, Some(vanished)) if vanished.count >= MOST_VANISHED => vanished.since,
            (None, _) => now,
        };
        delivery.cut_off = Some(CutOff {
            since,
            retry_at: next_try(since, now),
        });
    }

    fn grace(&self) -> Duration {
        if self.place.is_apart() && self.clock().control().is_fast() {
            FAST_GRACE
        } else {
            GRACE
        }
    }
}
