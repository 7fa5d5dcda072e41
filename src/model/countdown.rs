//! A deadline that moves when time is given back.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Time;

const MOST_SPANS: usize = 16;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Countdown {
    /// Nothing before this can be given back.
    since: Time,
    deadline: Time,
    /// In order and apart, so that no moment is given back twice.
    #[serde(default)]
    given_back: Vec<(Time, Time)>,
}

impl Countdown {
    pub fn new(now: Time, length: Duration) -> Self {
        Self {
            since: now,
            deadline: now + length,
            given_back: Vec::new(),
        }
    }

    pub const fn deadline(&self) -> Time {
        self.deadline
    }

    pub fn left(&self, now: Time) -> Duration {
        self.deadline.since(now)
    }

    pub fn extend_to(&mut self, deadline: Time) {
        self.deadline = self.deadline.max(deadline);
    }

    /// Adds whatever lies between `from` and `to` and has not been given back yet.
    pub fn give_back(&mut self, from: Time, to: Time) {
        let from = from.max(self.since);
        if to < self.since {
            // The machine's clock was set back, so the countdown moves back with it.
            *self = Self::new(to, self.left(from));
        } else if from < to {
            self.add_span(from, to);
        }
    }

    fn add_span(&mut self, from: Time, to: Time) {
        let mut fresh = to.since(from);
        let mut merged = (from, to);
        for (start, end) in self
            .given_back
            .extract_if(.., |(start, end)| *start <= to && from <= *end)
        {
            fresh = fresh.saturating_sub(end.min(to).since(start.max(from)));
            merged = (merged.0.min(start), merged.1.max(end));
        }
        self.deadline = self.deadline + fresh;
        self.given_back.push(merged);
        self.given_back.sort();
        if self.given_back.len() > MOST_SPANS {
            self.since = self.given_back.remove(0).1;
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn each_moment_since_the_start_is_given_back_once_in_whatever_order() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..2_000 {
            let mut countdown = Countdown::new(Time(50), Duration::from_millis(100));
            let mut moments = HashSet::new();
            for _ in 0..rng.usize(..=MOST_SPANS) {
                let to = rng.i64(50..300);
                let from = to - rng.i64(0..60);
                countdown.give_back(Time(from), Time(to));
                moments.extend(from.max(50)..to);
                assert_eq!(countdown.deadline(), Time(150 + moments.len() as i64));
            }
        }
    }

    #[test]
    fn many_gaps_take_bounded_room_and_are_still_given_back_once() {
        let mut countdown = Countdown::new(Time(0), Duration::ZERO);
        for gap in (0..100).chain(0..100) {
            countdown.give_back(
                Time(10 * gap),
                Time(1_000.min(10 * gap + 5).max(countdown.since.0)),
            );
        }
        assert_eq!(countdown.deadline(), Time(500));
        assert_eq!(countdown.given_back.len(), MOST_SPANS);
    }
}
