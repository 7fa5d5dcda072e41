//! What the games' results add up to: points, standings and champions. All of it is worked out afresh each time.

use super::ranking::{self, Line};
use super::{Basis, Format, Pairing, PairingState, Seed, Stage, Tournament, TournamentGame};
use crate::model::{Ending, Player, Tally};

impl Tournament {
    /// Who won a decided pairing, if anyone, and why.
    pub fn result(&self, pairing: &Pairing) -> Option<(Option<Seed>, Basis)> {
        match pairing.state {
            PairingState::Decided(winner, basis) => Some((winner, basis)),
            PairingState::Played => Some(self.result_of_game(pairing)),
            _ => None,
        }
    }

    fn result_of_game(&self, pairing: &Pairing) -> (Option<Seed>, Basis) {
        let Some(Ending::Won(win, tally)) = self.game_of(pairing).and_then(|game| game.ending)
        else {
            return (None, Basis::Void);
        };
        let winner = pairing.seats[win.winner as usize];
        match tally {
            Tally::Annulled => (None, Basis::Struck),
            _ if win.overruled => (winner, Basis::Organiser),
            Tally::Walkover => (winner, Basis::Forfeit),
            _ => (winner, Basis::Game),
        }
    }

    pub(super) fn game_of(&self, pairing: &Pairing) -> Option<TournamentGame> {
        let [dark, light] = pairing.seats;
        self.games
            .get(&[dark?, light?].map(|seed| self.players[seed].member))
            .copied()
    }

    /// Who gets a decided pairing's point. In a knockout that is who goes through.
    pub fn scorer(&self, pairing: &Pairing) -> Option<Seed> {
        if self.next_round_depends_on(pairing) {
            let next_round = self
                .progress
                .pairings
                .iter()
                .filter(|next| next.round == pairing.round + 1);
            return next_round
                .flat_map(Pairing::seeds)
                .find(|&seed| pairing.has(seed));
        }
        match (self.plan.format, self.result(pairing)?) {
            (Format::RoundRobin, (_, Basis::Bye)) => None,
            // To strike a final takes the title away. It does not hand it to the loser.
            (Format::Knockout, (_, Basis::Struck)) if pairing.round == self.rounds() => None,
            (Format::Knockout, (_, Basis::Void | Basis::Struck)) => pairing.seeds().min(),
            (_, (winner, _)) => winner,
        }
    }

    /// Whether this is a knockout whose next round has been paired from who won `pairing`.
    pub(super) fn next_round_depends_on(&self, pairing: &Pairing) -> bool {
        self.plan.format == Format::Knockout && pairing.round < self.progress.round
    }

    pub fn standings(&self) -> Vec<Line> {
        let withdrawn: Vec<_> = self
            .progress
            .entrants
            .iter()
            .map(|entrant| entrant.withdrawal.is_some())
            .collect();
        let decided = self
            .progress
            .pairings
            .iter()
            .filter(|pairing| pairing.is_decided());
        let results: Vec<_> = decided
            .map(|pairing| (pairing.seats, self.scorer(pairing)))
            .collect();
        ranking::rank(self.plan.format, &withdrawn, &results)
    }

    /// Nobody wins a tournament in which nothing was played.
    pub fn champions(&self) -> Vec<&Player> {
        let was_played = |pairing| {
            matches!(
                self.result(pairing),
                Some((_, Basis::Game | Basis::Organiser))
            )
        };
        if self.stage() != Stage::Finished || !self.progress.pairings.iter().any(was_played) {
            return Vec::new();
        }
        let needed = if self.plan.format == Format::Knockout {
            self.rounds() as u32
        } else {
            1
        };
        let has_won = |line: &Line| line.place == 1 && line.points >= needed && !line.withdrawn;
        self.standings()
            .into_iter()
            .filter(has_won)
            .map(|line| &self.players[line.seed])
            .collect()
    }
}
