//! From one round to the next, and to the end.

use super::pairings::{self, Pair};
use super::{
    Announcements, Basis, Format, Pairing, PairingState, Seed, Stage, Tournament, Withdrawal,
};
use crate::model::Announcement;

impl Tournament {
    pub fn rounds(&self) -> usize {
        let players = self.players.len();
        match self.plan.format {
            Format::RoundRobin => players.next_multiple_of(2).saturating_sub(1),
            Format::Swiss => pairings::swiss_rounds(players),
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
    pub fn advance(&mut self) -> Announcements {
        let round = self.progress.round;
        while self.stage() == Stage::Running {
            self.decide_unplayable();
            if self
                .progress
                .pairings
                .iter()
                .any(|pairing| pairing.round <= self.progress.round && !pairing.is_decided())
            {
                break;
            }
            if !self.begin_round() {
                self.progress.stage = Stage::Finished;
                return vec![Announcement::Refresh(self.id), Announcement::Final(self.id)];
            }
        }
        let is_new_round = self.progress.round > round && (round == 0 || !self.is_all_at_once());
        let mut announcements: Vec<_> = is_new_round
            .then_some(Announcement::Standings(self.id))
            .into_iter()
            .collect();
        for index in 0..self.progress.pairings.len() {
            if self.progress.pairings[index].state == PairingState::Scheduled && self.is_due(index)
            {
                self.progress.pairings[index].state = PairingState::Announcing;
                announcements.push(Announcement::Pairing(self.id, index));
            }
        }
        announcements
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
    fn begin_round(&mut self) -> bool {
        let round = self.progress.round + 1;
        let players = self.players.len();
        let played: Vec<_> = self
            .progress
            .pairings
            .iter()
            .map(|pairing| pairing.seats)
            .collect();
        let rounds: Vec<Vec<Pair>> = match self.plan.format {
            _ if round > self.rounds() => return false,
            Format::RoundRobin if round == 1 => pairings::round_robin(players),
            Format::RoundRobin => Vec::new(),
            Format::Swiss => {
                let lines = self.standings().into_iter().filter(|line| !line.withdrawn);
                let points: Vec<_> = lines.map(|line| (line.seed, line.points)).collect();
                if points.len() < 2 {
                    return false;
                }
                let Some(pairs) = pairings::swiss(&points, &played) else {
                    return false;
                };
                vec![pairs]
            }
            Format::Knockout if round == 1 => {
                vec![pairings::knockout(&pairings::bracket(players), &played)]
            }
            Format::Knockout => {
                let last = self
                    .progress
                    .pairings
                    .iter()
                    .filter(|pairing| pairing.round == round - 1);
                vec![pairings::knockout(
                    &last.map(|pairing| self.scorer(pairing)).collect::<Vec<_>>(),
                    &played,
                )]
            }
        };
        for (round, pairs) in (round..).zip(rounds) {
            let pairing = |seats| Pairing {
                round,
                seats,
                state: PairingState::Scheduled,
                replayed: false,
            };
            self.progress
                .pairings
                .extend(pairs.into_iter().map(pairing));
        }
        self.progress.round = round;
        true
    }
}
