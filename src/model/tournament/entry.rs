//! Joining, leaving, starting and cancelling.

use std::cmp::Reverse;

use super::{Announcements, Entrant, Format, Seed, Stage, Tournament, TournamentError, Withdrawal};
use crate::model::{Announcement, MemberId, Player, Time, UserId};

impl Tournament {
    pub fn seed_of(&self, user: UserId) -> Option<Seed> {
        self.players
            .iter()
            .position(|player| player.user == Some(user))
    }

    pub fn join(&mut self, player: Player) -> Result<Announcements, TournamentError> {
        let most = self.plan.format.most_players();
        match self.stage() {
            Stage::Open
                if self
                    .players
                    .iter()
                    .any(|other| other.member == player.member) =>
            {
                Err(TournamentError::AlreadyJoined)
            }
            Stage::Open if self.players.len() >= most => Err(TournamentError::Full(most)),
            Stage::Open => {
                self.progress.entrants.push(Entrant {
                    member: player.member,
                    withdrawal: None,
                    no_shows: 0,
                });
                self.players.push(player);
                Ok(self.refresh())
            }
            _ => Err(TournamentError::NotOpen),
        }
    }

    /// Before the start, this leaves no trace.
    pub fn withdraw(&mut self, user: UserId) -> Result<Announcements, TournamentError> {
        if self.is_over() {
            return Err(TournamentError::NotRunning);
        }
        self.remove(
            self.seed_of(user)
                .filter(|&seed| self.is_in(seed))
                .ok_or(TournamentError::NotEntered)?,
        );
        Ok(self.refresh())
    }

    /// Whoever asked to be forgotten has withdrawn.
    pub fn drop_forgotten(&mut self) {
        for seed in (0..self.players.len()).rev() {
            if self.players[seed].user.is_none() && self.is_in(seed) && !self.is_over() {
                self.remove(seed);
            }
        }
    }

    pub(super) fn remove(&mut self, seed: Seed) {
        if self.stage() == Stage::Open {
            self.progress.entrants.remove(seed);
            self.players.remove(seed);
            return;
        }
        let games = self
            .progress
            .pairings
            .iter()
            .filter(|pairing| pairing.has(seed) && pairing.seeds().count() == 2);
        let finished = games.filter(|pairing| pairing.is_decided()).count();
        let is_early =
            self.plan.format == Format::RoundRobin && 2 * finished < self.players.len() - 1;
        self.progress.entrants[seed].withdrawal = Some(if is_early {
            Withdrawal::Early
        } else {
            Withdrawal::Late
        });
    }

    /// Seeds the players by `rating`, and equals by who joined first.
    pub fn start(
        &mut self,
        rating: impl Fn(MemberId) -> f64,
        now: Time,
    ) -> Result<(), TournamentError> {
        match self.stage() {
            Stage::Open if self.players.len() < Self::FEWEST_PLAYERS => {
                return Err(TournamentError::TooFew);
            }
            Stage::Open => {
                (self.progress.stage, self.progress.started_at) = (Stage::Running, Some(now))
            }
            _ => return Err(TournamentError::NotOpen),
        }
        self.players
            .sort_by_key(|player| Reverse(rating(player.member).round() as i64));
        self.progress
            .entrants
            .sort_by_key(|entrant| Reverse(rating(entrant.member).round() as i64));
        Ok(())
    }

    pub fn is_due_to_start(&self, now: Time) -> bool {
        self.stage() == Stage::Open && self.plan.schedule.starts_at <= now
    }

    pub fn call_off_for_too_few(&mut self) -> Announcements {
        self.progress.stage = Stage::TooFewCame;
        vec![Announcement::Standings(self.id)]
    }

    pub fn cancel(&mut self) -> Result<Announcements, TournamentError> {
        if self.is_over() {
            return Err(TournamentError::NotRunning);
        }
        self.progress.stage = Stage::Cancelled;
        Ok(vec![Announcement::Standings(self.id)])
    }
}
