//! From one round to the next, and to the end.

use std::time::Duration;

use super::pairings::{self, Pair, Standing};
use super::{
    Announcements, Basis, Format, Pairing, PairingState, Seed, Stage, Tournament, Withdrawal,
};
use crate::model::{Announcement, Time};

impl Tournament {
    /// Between fast rounds.
    pub const BREAK: Duration = Duration::from_mins(1);

    pub fn rounds(&self) -> usize {
        let players = self.players.len();
        let round_robin = players.next_multiple_of(2).saturating_sub(1);
        match self.plan.format {
            Format::RoundRobin => round_robin,
            Format::Swiss => match self.plan.rounds {
                // Beyond that, everyone has met.
                Some(rounds) if self.stage() != Stage::Open => {
                    rounds.min(round_robin).max(self.progress.round)
                }
                Some(rounds) => rounds,
                None => self
                    .progress
                    .rounds
                    .unwrap_or(pairings::swiss_rounds(players)),
            },
            Format::Knockout => players.next_power_of_two().ilog2() as usize,
        }
    }

    /// Whether it has no rounds to speak of, since every game has a thread and may take days.
    pub fn is_all_at_once(&self) -> bool {
        self.plan.format == Format::RoundRobin
            && self.progress.threads
            && !self.plan.terms.time_control.is_fast()
    }

    /// Does all that needs no game to end: byes, forfeits, the next round, the finish. Doing it again changes nothing.
    pub fn advance(&mut self, now: Time) -> Announcements {
        self.pair_anew(now);
        let round = self.progress.round;
        while self.stage() == Stage::Running {
            self.decide_unplayable();
            if self
                .progress
                .pairings
                .iter()
                .any(|pairing| pairing.round <= self.progress.round && !pairing.is_decided())
            {
                self.progress.next_round_at = None;
                break;
            }
            if self.takes_a_break(now) {
                break;
            }
            self.progress.next_round_at = None;
            if !self.begin_round(now) {
                self.progress.stage = Stage::Finished;
                self.progress.ended_at = Some(now);
                return vec![Announcement::Refresh(self.id), Announcement::Final(self.id)];
            }
        }
        let is_new_round = self.progress.round > round && (round == 0 || !self.is_all_at_once());
        let mut announcements: Vec<_> = is_new_round
            .then_some(Announcement::Standings(self.id))
            .into_iter()
            .collect();
        announcements.extend(self.call_players());
        announcements
    }

    /// Whether its games are played at one sitting, through the bot.
    pub fn is_fast(&self) -> bool {
        self.plan.terms.time_control.is_fast() && !self.plan.over_the_board
    }

    fn takes_a_break(&mut self, now: Time) -> bool {
        let is_between_rounds = (1..self.rounds()).contains(&self.progress.round);
        self.is_fast()
            && is_between_rounds
            && now < *self.progress.next_round_at.get_or_insert(now + Self::BREAK)
    }

    pub(super) fn is_due(&self, index: usize) -> bool {
        self.stage() == Stage::Running
            && (self.progress.pairings[index].round <= self.progress.round || self.is_all_at_once())
    }

    pub(super) fn left_early(&self, seed: Seed) -> bool {
        self.progress.entrants[seed].withdrawal == Some(Withdrawal::Early)
    }

    /// Byes, and the games of those who have withdrawn.
    fn decide_unplayable(&mut self) {
        for index in 0..self.progress.pairings.len() {
            let pairing = self.progress.pairings[index];
            let remaining: Vec<_> = pairing.seeds().filter(|&seed| self.is_in(seed)).collect();
            let left_early = |seed| self.left_early(seed);
            self.progress.pairings[index].state =
                match (pairing.is_decided(), pairing.seeds().count()) {
                    (false, ..2) => PairingState::Decided(remaining.first().copied(), Basis::Bye),
                    (_, 2) if pairing.seeds().any(left_early) => PairingState::Decided(
                        pairing.seeds().find(|&seed| !left_early(seed)),
                        Basis::Forfeit,
                    ),
                    // Not before its round: by then the opponent may be gone too, and then nobody scores.
                    (false, _) if remaining.len() < 2 && self.is_due(index) => {
                        PairingState::Decided(remaining.first().copied(), Basis::Forfeit)
                    }
                    _ => pairing.state,
                };
        }
    }

    /// `false` if there is no other round.
    fn begin_round(&mut self, now: Time) -> bool {
        let round = self.progress.round + 1;
        let rounds = match self.plan.format {
            _ if round > self.rounds() => return false,
            Format::RoundRobin if round == 1 => pairings::round_robin(self.players.len()),
            Format::RoundRobin => Vec::new(),
            Format::Swiss => match self.swiss_round(round) {
                Some(pairs) => vec![pairs],
                None => return false,
            },
            Format::Knockout => vec![self.knockout_round(round)],
        };
        for (round, pairs) in (round..).zip(rounds) {
            self.progress
                .pairings
                .extend(pairs.into_iter().map(|pair| Pairing::new(round, pair)));
        }
        self.progress.round = round;
        self.progress.paired_at = Some(now);
        true
    }

    /// `None` if those who are left cannot all have a new opponent.
    pub(super) fn swiss_round(&self, round: usize) -> Option<Vec<Pair>> {
        let standing = |seed| {
            let earlier = self
                .progress
                .pairings
                .iter()
                .filter(|pairing| pairing.round < round);
            let won =
                earlier.filter(|pairing| pairing.has(seed) && self.scorer(pairing) == Some(seed));
            Standing {
                seed,
                points: won.clone().count() as u32,
                free_points: won.filter(|pairing| !self.was_played(pairing)).count() as u32,
            }
        };
        let standings: Vec<_> = (0..self.players.len())
            .filter(|&seed| self.is_in(seed))
            .map(standing)
            .collect();
        if standings.len() < 2 {
            return None;
        }
        pairings::swiss(&standings, &self.played_before(round))
    }

    pub(super) fn knockout_round(&self, round: usize) -> Vec<Pair> {
        let places = match round {
            1 => pairings::bracket(self.players.len()),
            _ => self
                .in_round(round - 1)
                .map(|pairing| self.scorer(pairing))
                .collect(),
        };
        pairings::knockout(&places, &self.played_before(round))
    }

    /// A forfeit is no meeting, and gives nobody a colour.
    fn played_before(&self, round: usize) -> Vec<Pair> {
        let earlier = self
            .progress
            .pairings
            .iter()
            .filter(|pairing| pairing.round < round);
        earlier
            .filter(|pairing| self.was_played(pairing))
            .map(|pairing| pairing.seats)
            .collect()
    }
}
