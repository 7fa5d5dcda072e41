//! An organiser's word on a result, and pairing anew what followed from a wrong one.

use std::time::Duration;

use super::pairings::Pair;
use super::{
    Announcements, Basis, Format, Pairing, PairingState, Seed, Stage, Tournament, TournamentError,
};
use crate::model::{Ending, GameId, Tally, Time, Victory};
use crate::rules::Color;

/// The bot cannot see a real board, so after this long it takes a Swiss's round to have begun.
const TIME_TO_SIT_DOWN: Duration = Duration::from_mins(5);

/// What an organiser has decided.
pub struct Ruling {
    /// Of the pairing.
    pub index: usize,
    pub loser: Seed,
    pub winners_color: Color,
    /// The pair's game, if they have one. Its result has to follow.
    pub game: Option<GameId>,
    pub announcements: Announcements,
}

impl Tournament {
    /// The organiser says that `winner` beat `loser`, who is otherwise the winner's present or latest opponent.
    pub fn set_result(
        &mut self,
        winner: Seed,
        loser: Option<Seed>,
        now: Time,
    ) -> Result<Ruling, TournamentError> {
        if !matches!(self.stage(), Stage::Running | Stage::Finished) {
            return Err(TournamentError::NotRunning);
        }
        let (index, loser) = self.find_pairing(winner, loser)?;
        let pairing = self.progress.pairings[index];
        if self.left_early(winner) || self.left_early(loser) {
            return Err(TournamentError::NotEntered);
        }
        if self.is_final(&pairing) {
            return Err(TournamentError::NextGameHasBegun);
        }
        let is_changed = self.scorer(&pairing) != Some(winner);
        self.progress.is_mispaired |=
            is_changed && pairing.round < self.progress.round && self.can_pair_swiss_anew(now);
        let game = self.game_of(&pairing);
        self.progress.pairings[index].state = match game.and_then(|game| game.ending) {
            Some(Ending::Won(_, tally)) if tally != Tally::Annulled => PairingState::Played,
            None if self.plan.over_the_board => PairingState::Played,
            _ => PairingState::Decided(Some(winner), Basis::Organiser),
        };
        Ok(Ruling {
            index,
            loser,
            winners_color: if pairing.seats[0] == Some(winner) {
                Color::Dark
            } else {
                Color::Light
            },
            game: game.map(|game| game.id),
            announcements: self.refresh(),
        })
    }

    /// Its index, and the opponent of `seed` in it.
    fn find_pairing(
        &self,
        seed: Seed,
        opponent: Option<Seed>,
    ) -> Result<(usize, Seed), TournamentError> {
        let own = |(index, pairing): (usize, &Pairing)| {
            let other = pairing.seeds().find(|&other| other != seed)?;
            pairing.has(seed).then_some((index, other))
        };
        let mut found: Vec<_> = self
            .progress
            .pairings
            .iter()
            .enumerate()
            .filter_map(own)
            .collect();
        if let Some(opponent) = opponent {
            return found
                .into_iter()
                .rfind(|&(_, other)| other == opponent)
                .ok_or(TournamentError::NoSuchPairing);
        }
        found.retain(|&(index, _)| {
            self.progress.pairings[index].round <= self.progress.round || self.is_all_at_once()
        });
        let open: Vec<_> = found
            .iter()
            .filter(|&&(index, _)| !self.progress.pairings[index].is_decided())
            .collect();
        match (&open[..], found.last()) {
            (&[&only], _) => Ok(only),
            ([], Some(&latest)) if !self.is_all_at_once() => Ok(latest),
            _ => Err(TournamentError::WhichPairing),
        }
    }

    /// Whether this is a knockout in which a game that depends on who won `pairing` has begun.
    pub(super) fn is_final(&self, pairing: &Pairing) -> bool {
        if self.plan.format != Format::Knockout {
            return false;
        }
        let table = self
            .in_round(pairing.round)
            .position(|other| other.seats == pairing.seats);
        let next = table.and_then(|table| self.in_round(pairing.round + 1).nth(table / 2));
        let later = self
            .progress
            .pairings
            .iter()
            .filter(|later| later.round > pairing.round + 1);
        next.into_iter()
            .chain(later)
            .any(|pairing| self.has_begun(pairing))
    }

    /// By a move, or by the organiser's word that it was played.
    fn has_begun(&self, pairing: &Pairing) -> bool {
        let is_ruled = |ending| matches!(ending, Ending::Won(win, _) if win.overruled || win.by == Victory::OverTheBoard);
        matches!(pairing.state, PairingState::Decided(_, Basis::Organiser))
            || self
                .game_of(pairing)
                .is_some_and(|game| game.has_moves || game.ending.is_some_and(is_ruled))
    }

    /// Each pair of a Swiss depends on every result before it.
    fn can_pair_swiss_anew(&self, now: Time) -> bool {
        let have_sat_down = self.plan.over_the_board
            && self
                .progress
                .paired_at
                .is_none_or(|at| now > at + TIME_TO_SIT_DOWN);
        let is_untouched = |pairing: &Pairing| {
            pairing.seeds().count() < 2 || !pairing.is_decided() && !self.has_begun(pairing)
        };
        self.plan.format == Format::Swiss
            && self.stage() == Stage::Running
            && !have_sat_down
            && self.in_round(self.progress.round).all(is_untouched)
    }

    /// Makes the rounds that have not begun agree with the results before them.
    pub(super) fn pair_anew(&mut self, now: Time) {
        let latest = self.progress.round;
        if std::mem::take(&mut self.progress.is_mispaired)
            && self.can_pair_swiss_anew(now)
            && let Some(pairs) = self.swiss_round(latest)
        {
            self.replace_round(latest, pairs);
        }
        if self.plan.format != Format::Knockout
            || !matches!(self.stage(), Stage::Running | Stage::Finished)
        {
            return;
        }
        for round in 2..=latest {
            let pairs = self.knockout_round(round);
            if !self
                .in_round(round)
                .zip(&pairs)
                .all(|(pairing, &pair)| are_same(pairing.seats, pair))
            {
                return self.replace_round(round, pairs);
            }
        }
    }

    /// Those who are still paired with each other keep their game. Later rounds go.
    fn replace_round(&mut self, round: usize, pairs: Vec<Pair>) {
        let kept_or_new = |pair| match self.in_round(round).find(|old| are_same(old.seats, pair)) {
            // Its thread was asked for by its place in the list, which may change.
            Some(&old) if old.state != PairingState::Announcing => old,
            _ => Pairing {
                is_anew: true,
                ..Pairing::new(round, pair)
            },
        };
        let pairings: Vec<_> = pairs.into_iter().map(kept_or_new).collect();
        self.progress
            .pairings
            .retain(|pairing| pairing.round < round);
        self.progress.pairings.extend(pairings);
        self.progress.round = round;
        self.progress.stage = Stage::Running;
    }
}

fn are_same(pair: Pair, [one, other]: Pair) -> bool {
    pair == [one, other] || pair == [other, one]
}
