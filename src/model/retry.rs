//! When to try again what the front end has refused. A permission can return without any event.

use std::time::Duration;

use super::Time;

pub const FIRST_RETRY: Duration = Duration::from_secs(15);
const LONGEST_WAIT: Duration = Duration::from_hours(6);
const LAST_RETRY: Duration = Duration::from_hours(3 * 24);

/// Each wait is as long as all those before it. `None` three days after the first refusal.
pub fn next_try(first_refused: Time, now: Time) -> Option<Time> {
    let last = first_refused + LAST_RETRY;
    let wait = now.since(first_refused).clamp(FIRST_RETRY, LONGEST_WAIT);
    (now < last).then(|| last.min(now + wait))
}
