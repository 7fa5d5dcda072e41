use std::time::Duration;

use crate::model::{Job, Jobs, Match, Time};

/// A post that takes longer than this was held up.
const USUAL_DELAY: Duration = Duration::from_secs(5);

/// One try at a job.
#[derive(Clone, Copy)]
pub struct Attempt {
    /// An earlier try failed, or may have worked without our learning of it.
    pub in_doubt: bool,
    /// When the first try was made.
    pub began: Time,
}

impl Attempt {
    /// Gives the player to move the time for which a post that they needed was held up.
    pub fn refund_delay(self, game: &mut Match, job: &Job, now: Time) -> Jobs {
        let held_up = self.in_doubt || now > self.began + USUAL_DELAY;
        if held_up && game.waits_for(job) { game.refund(self.began, now) } else { Jobs::NONE }
    }
}
