//! How a match ends, and how its result is corrected afterwards.

use super::{Match, Next, State};
use crate::engine::Level;
use crate::model::{
    Ending, Job, Jobs, MemberId, MessageId, Outcome, Tally, Time, Victory, Void, Win,
};
use crate::rules::{ByColor, Color};

impl Match {
    pub const fn outcome(&self) -> Option<Outcome> {
        match self.status.state {
            State::Over(outcome) => Some(outcome),
            State::Running | State::SetAside => None,
        }
    }

    pub fn ending(&self) -> Option<Ending> {
        self.outcome().map(|outcome| outcome.ending)
    }

    /// The level after the one that has just been beaten.
    pub fn next_level(&self) -> Option<Level> {
        let Some(Ending::Won(win, _)) = self.ending() else {
            return None;
        };
        Level::new(self.seat(!win.winner).level()?.number() + 1)
    }

    /// Whether to give up now is to lose. Outside a tournament, nobody wins a game in which both have not yet jumped.
    pub fn can_be_forfeited(&self) -> bool {
        self.game.both_have_jumped() || self.tournament().is_some()
    }

    pub fn resign(&self, loser: Color) -> Next {
        self.forfeit(loser, Victory::Resignation, Void::EarlyResignation)
    }

    /// For a side that could not be reached.
    pub fn abandon(&self, loser: Color) -> Next {
        self.forfeit(loser, Victory::Abandonment, Void::Unreachable)
    }

    /// For the end of the check-in, or of the time of the side to move.
    pub fn time_out(&mut self) -> Next {
        if self.awaits_check_in() {
            self.stop_waiting()
        } else {
            self.lose_on_time()
        }
    }

    pub(super) fn lose_on_time(&self) -> Next {
        if !self.is_here(self.to_move()) {
            return self.forfeit(self.to_move(), Victory::NoShow, Void::NoShow);
        }
        self.forfeit(self.to_move(), Victory::Time, Void::EarlyTimeout)
    }

    fn forfeit(&self, loser: Color, by: Victory, too_early: Void) -> Next {
        if self.can_be_forfeited() {
            Next::Win(Win::new(!loser, by))
        } else {
            Next::Void(too_early)
        }
    }

    /// The two members if `win` can count between them, or else why it cannot.
    pub fn rivals(&self, win: Win) -> Result<ByColor<MemberId>, Tally> {
        let members = self.members().ok_or(Tally::Practice)?;
        if self.header.friendly || !self.game.start().is_full() {
            return Err(Tally::Practice);
        }
        if win.by.is_forfeit() && !self.game.both_have_jumped() {
            return Err(Tally::Walkover);
        }
        Ok(members)
    }

    pub fn finish(&mut self, ending: Ending, at: Time) -> Jobs {
        if let Ending::Won(
            Win {
                winner,
                by: Victory::Resignation,
                ..
            },
            _,
        ) = ending
        {
            self.note_action(!winner, at);
        }
        self.change_state(State::Over(Outcome { at, ending }), MessageId::default());
        match ending {
            Ending::Won(win, _) if win.by == Victory::OverTheBoard => Jobs::NONE,
            _ => Job::PostBoard.into(),
        }
    }

    /// Strikes the result from the standings and from its tournament. Returns whether it was in either.
    pub fn annul(&mut self) -> bool {
        let is_in_tournament = self.tournament().is_some();
        let Some((_, tally)) = self.win_mut() else {
            return false;
        };
        let counts = match tally {
            Tally::Counted { .. } | Tally::TooManyForfeits => true,
            Tally::Practice | Tally::Walkover => is_in_tournament,
            Tally::Annulled => false,
        };
        if counts {
            *tally = Tally::Annulled;
        }
        counts
    }

    /// Brings a struck result back, for the next recount to rate. Returns whether it had been struck.
    pub fn reinstate(&mut self) -> bool {
        let State::Over(Outcome {
            at,
            ending: Ending::Won(win, Tally::Annulled),
        }) = self.status.state
        else {
            return false;
        };
        let tally = match self.rivals(win) {
            Ok(_) => Tally::Counted { ratings: None },
            Err(uncounted) => uncounted,
        };
        self.status.state = State::Over(Outcome {
            at,
            ending: Ending::Won(win, tally),
        });
        true
    }

    /// An organiser's word on who won. Returns whether that changed the result.
    pub fn overrule(&mut self, winner: Color) -> bool {
        let Some((win, _)) = self.win_mut().filter(|(win, _)| win.winner != winner) else {
            return false;
        };
        win.winner = winner;
        // On a real board, the organiser's word is the only result.
        win.overruled = !win.overruled && win.by != Victory::OverTheBoard;
        true
    }

    fn win_mut(&mut self) -> Option<(&mut Win, &mut Tally)> {
        match &mut self.status.state {
            State::Over(Outcome {
                ending: Ending::Won(win, tally),
                ..
            }) => Some((win, tally)),
            _ => None,
        }
    }
}
