//! Both players' time. Whatever starts, stops, charges or gives back time goes through a [`Clock`].

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::countdown::Countdown;
use super::notated::Notated;
use super::{MessageId, Time, TimeControl};
use crate::rules::{ByColor, Color};

/// Neither a takeback nor an interruption costs the game on the spot.
const LEAST_LEFT: Duration = Duration::from_secs(1);
/// A player whose grace is used up still survives a brief refusal.
const LEAST_GRACE: Duration = Duration::from_secs(15);
const LONGEST_EXTENSION: Duration = Duration::from_mins(10);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clock {
    control: TimeControl,
    state: ClockState,
}

/// What changes about a clock. It is stored as JSON.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct ClockState {
    /// Each side's time when its clock last stood still. `None` is the full time.
    ///
    /// An increment can take it over the ceiling. The excess cannot be used, but lets a takeback undo that increment.
    #[serde(with = "super::pair")]
    left: ByColor<Option<Duration>>,
    /// `None` is the full grace.
    #[serde(with = "super::pair")]
    grace_left: ByColor<Option<Duration>>,
    /// Whether an interruption has already topped up this turn's time.
    renewed: bool,
    running: Option<(Purpose, Countdown)>,
}

/// What a clock is counting down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Purpose {
    /// A side's thinking time, from the message or request in which it was `shown` the position.
    Turn {
        side: Notated<Color>,
        shown: MessageId,
    },
    /// The wait for both players to say that they are here.
    CheckIn,
    /// The wait for a side that cannot be shown the position.
    Grace { side: Notated<Color> },
}

impl Clock {
    pub const CHECK_IN_WAIT: Duration = Duration::from_mins(5);

    pub fn new(control: TimeControl) -> Self {
        Self::restore(control, ClockState::default())
    }

    /// A clock as the store holds it.
    pub const fn restore(control: TimeControl, state: ClockState) -> Self {
        Self { control, state }
    }

    pub const fn control(&self) -> TimeControl {
        self.control
    }

    pub const fn state(&self) -> &ClockState {
        &self.state
    }

    /// What `side` had when its clock last stood still.
    pub fn left(&self, side: Color) -> Duration {
        self.credit(side).min(TimeControl::CEILING)
    }

    /// The same, if that is a bank for the whole game.
    pub fn bank(&self, side: Color) -> Option<Duration> {
        self.has_banks().then(|| self.left(side))
    }

    pub fn purpose(&self) -> Option<Purpose> {
        self.state.running.as_ref().map(|(purpose, _)| *purpose)
    }

    /// Of whatever is being counted down.
    pub fn deadline(&self) -> Option<Time> {
        self.state
            .running
            .as_ref()
            .map(|(_, countdown)| countdown.deadline())
    }

    pub fn is_overdue(&self, moment: Time) -> bool {
        self.deadline().is_some_and(|deadline| deadline <= moment)
    }

    /// Whether a turn or a check-in is being timed.
    pub fn is_ticking(&self) -> bool {
        matches!(
            self.purpose(),
            Some(Purpose::Turn { .. } | Purpose::CheckIn)
        )
    }

    pub fn is_in_grace(&self) -> bool {
        matches!(self.purpose(), Some(Purpose::Grace { .. }))
    }

    pub fn start(&mut self, side: Color, shown: MessageId, now: Time) {
        self.stop(None, now);
        self.run(
            Purpose::Turn {
                side: Notated(side),
                shown,
            },
            self.left(side),
            now,
        );
    }

    pub fn start_check_in(&mut self, now: Time) {
        self.stop(None, now);
        self.run(Purpose::CheckIn, Self::CHECK_IN_WAIT, now);
    }

    /// Charges what has run, up to the `request` that stopped it if there is one.
    pub fn stop(&mut self, request: Option<MessageId>, now: Time) {
        let spent = self.spent(request, now);
        match self.state.running.take() {
            Some((Purpose::Turn { side, .. }, _)) => self.deduct(side.0, spent),
            Some((Purpose::Grace { side }, countdown)) => {
                self.state.grace_left[side.0] = Some(countdown.left(now))
            }
            Some((Purpose::CheckIn, _)) | None => {}
        }
    }

    /// Stops the time of a side that can no longer be reached, and runs what is left of its `grace` instead.
    ///
    /// The time that has run stays spent. But whoever comes back needs time to answer, so a time for each move is
    /// topped up to a quarter, and so is a bank whose trouble was only found at the deadline. That happens once in a
    /// turn, or a player could put off losing for ever.
    pub fn interrupt(&mut self, side: Color, grace: Duration, now: Time) {
        let is_timing_turn = matches!(self.purpose(), Some(Purpose::Turn { .. }));
        let may_be_short = !self.has_banks() || self.is_overdue(now);
        let least = self.left(side) / 4;
        self.stop(None, now);
        if is_timing_turn && may_be_short && !self.state.renewed && self.left(side) < least {
            self.state.renewed = true;
            self.state.left[side] = Some(least);
        }
        let grace = self.state.grace_left[side]
            .unwrap_or(grace)
            .max(LEAST_GRACE);
        self.run(
            Purpose::Grace {
                side: Notated(side),
            },
            grace,
            now,
        );
    }

    /// Charges `side` for the move in the request `sent`, and adds its increment.
    ///
    /// A move that came too late stands, since the deadline may not have been checked yet. It leaves the bank empty.
    pub fn charge_move(&mut self, side: Color, sent: MessageId, now: Time) {
        let left = self.left(side).saturating_sub(self.spent(Some(sent), now));
        self.stop(Some(sent), now);
        if let Some(increment) = self.control.increment() {
            self.state.left[side] = Some(if left.is_zero() {
                left
            } else {
                left + increment
            });
        }
        // A fast game has one grace for all its turns, or being cut off would buy time to think.
        if !self.control.is_fast() {
            self.state.grace_left[side] = None;
        }
        self.end_turn();
    }

    /// Gives more time to the side to move. Returns whether there was room for it under the ceiling.
    pub fn add(&mut self, side: Color, time: Duration, now: Time) -> bool {
        let left = self.left(side).saturating_sub(self.spent(None, now));
        if left + time > TimeControl::CEILING {
            return false;
        }

        self.state.left[side] = Some(left + time);
        if let Some(turn @ Purpose::Turn { .. }) = self.purpose() {
            self.run(turn, left + time, now);
        }
        true
    }

    /// For a move of `side` that is taken back. The time that the move took stays spent.
    pub fn take_back_increment(&mut self, side: Color) {
        self.deduct(side, self.control.increment().unwrap_or_default());
    }

    /// Stands still until the next start, and charges nothing.
    pub fn end_turn(&mut self) {
        self.state.running = None;
        self.state.renewed = false;
        if !self.has_banks() {
            self.state.left = ByColor::default();
        }
    }

    /// Charges nobody for the time between `from` and `to`. Doing it again changes nothing.
    pub fn give_back(&mut self, from: Time, to: Time) {
        if let Some((_, countdown)) = &mut self.state.running {
            countdown.give_back(from, to);
        }
    }

    /// For a deadline at which the bot could not reach the channel, since the player may not have either.
    pub fn extend(&mut self, now: Time) {
        if let Some((_, countdown)) = &mut self.state.running {
            countdown.extend_to(now + self.control.time().min(LONGEST_EXTENSION));
        }
    }

    /// How long the running turn has taken.
    ///
    /// There are two measures. The ids hold the front end's times, which leave out the bot's delays. The countdown
    /// leaves out the bot's downtime. The player is charged the shorter.
    fn spent(&self, request: Option<MessageId>, now: Time) -> Duration {
        let Some((Purpose::Turn { side, shown }, countdown)) = &self.state.running else {
            return Duration::ZERO;
        };
        let by_countdown = self.left(side.0).saturating_sub(countdown.left(now));
        let by_ids = request.map_or(Duration::MAX, |request| request.time().since(shown.time()));
        by_countdown.min(by_ids)
    }

    fn run(&mut self, purpose: Purpose, length: Duration, now: Time) {
        self.state.running = Some((purpose, Countdown::new(now, length)));
    }

    fn deduct(&mut self, side: Color, time: Duration) {
        if !time.is_zero() {
            self.state.left[side] = Some(self.credit(side).saturating_sub(time).max(LEAST_LEFT));
        }
    }

    fn credit(&self, side: Color) -> Duration {
        self.state.left[side].unwrap_or(self.control.time())
    }

    const fn has_banks(&self) -> bool {
        self.control.increment().is_some()
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;

    const START: Time = Time(1_800_000_000_000);
    const GRACE: Duration = Duration::from_mins(5);

    fn clock(control: &str) -> Clock {
        Clock::new(TimeControl::read(control).unwrap())
    }

    fn up_to(seconds: u64, rng: &mut Rng) -> Duration {
        Duration::from_millis(rng.u64(..seconds * 1_000))
    }

    #[test]
    fn a_bank_pays_for_its_own_thinking_and_for_nothing_else() {
        let mut rng = Rng::with_seed(1);
        for _ in 0..300 {
            let mut clock = clock("90+3");
            let mut expected = ByColor::from_fn(|side| clock.left(side));
            let mut now = START;
            for side in (0..20).map(Color::after) {
                clock.start(side, MessageId::at(now), now);
                for _ in 0..rng.usize(..4) {
                    let thought = up_to(60, &mut rng);
                    expected[side] -= thought;
                    let trouble_began = now + thought;
                    now = trouble_began + up_to(5, &mut rng);
                    if rng.bool() {
                        clock.give_back(trouble_began, now);
                        clock.give_back(trouble_began, now);
                    } else {
                        clock.interrupt(side, GRACE, trouble_began);
                        clock.start(side, MessageId::at(now), now);
                    }
                    assert_eq!(clock.deadline(), Some(now + expected[side]));
                }
                clock.charge_move(side, MessageId::at(now), now);
                expected[side] += Duration::from_secs(3);
                assert_eq!(ByColor::from_fn(|side| clock.left(side)), expected);
                assert_eq!(clock.deadline(), None);
                now = now + up_to(100, &mut rng);
            }
        }
    }

    #[test]
    fn a_move_that_is_taken_back_never_gains_time() {
        let mut rng = Rng::with_seed(2);
        for control in ["1+30", "5+0", "14d+14d", "13d+2d", "1m"].repeat(100) {
            let mut clock = clock(control);
            let before = clock.left(Color::Dark);
            let moved = START + up_to(100, &mut rng);
            clock.start(Color::Dark, MessageId::at(START), START);
            clock.charge_move(Color::Dark, MessageId::at(moved), moved);
            clock.take_back_increment(Color::Dark);
            assert!(clock.left(Color::Dark) <= before, "{control}");
            assert_eq!(clock.left(Color::Light), before);
        }
    }

    #[test]
    fn interruptions_stretch_a_turn_by_at_most_a_quarter_and_one_grace() {
        let mut rng = Rng::with_seed(3);
        for control in ["1m", "1+0", "10m"].repeat(100) {
            let mut clock = clock(control);
            let mut now = START;
            let interruptions = rng.u32(1..20);
            for _ in 0..interruptions {
                clock.start(Color::Dark, MessageId::at(now), now);
                now = clock.deadline().unwrap() - Duration::from_millis(rng.u64(..1_000));
                clock.interrupt(Color::Dark, GRACE, now);
                now = clock.deadline().unwrap();
            }
            let most =
                clock.control().time() * 5 / 4 + GRACE + interruptions * (LEAST_GRACE + LEAST_LEFT);
            assert!(now.since(START) <= most, "{control}");
        }
    }

    #[test]
    fn only_a_slow_game_has_a_fresh_grace_in_each_turn() {
        for (control, expected) in [("5+3", GRACE / 5), ("1d", GRACE)] {
            let mut clock = clock(control);
            let back = START + GRACE * 4 / 5;
            clock.interrupt(Color::Dark, GRACE, START);
            clock.charge_move(Color::Dark, MessageId::at(back), back);
            clock.interrupt(Color::Dark, GRACE, back);
            assert_eq!(clock.deadline(), Some(back + expected));
        }
    }
}
