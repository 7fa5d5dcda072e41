//! A pairing's way to a game, and what the end of that game means for it.

use std::time::Duration;

use super::{Announcements, Basis, Format, Pairing, PairingState, Ready, Seed, Stage, Tournament, TournamentError};
use crate::model::{ChannelId, Ending, GameId, Match, MessageId, Player, Tally, Time, Void};
use crate::rules::{ByColor, Color};

/// After this many, a player is withdrawn, so that no more opponents wait for them.
const MOST_NO_SHOWS: u8 = 2;
/// How long a game waits for a player who has another in the channel, with a fast clock and with a slow one.
const BUSY_WAIT: [Duration; 2] = [Duration::from_mins(30), Duration::from_hours(3 * 24)];

impl Tournament {
    pub fn players_of(&self, index: usize) -> Option<ByColor<&Player>> {
        let [dark, light] = self.progress.pairings.get(index)?.seats;
        Some(ByColor { dark: &self.players[dark?], light: &self.players[light?] })
    }

    /// Without threads, a round robin that began all at once goes round by round after all.
    pub fn is_to_be_announced(&self, index: usize) -> bool {
        self.progress.pairings.get(index).is_some_and(|pairing| pairing.state == PairingState::Announcing)
            && self.is_due(index)
    }

    /// Its game is to be in `thread`, or without one in the channel.
    pub fn announced(&mut self, index: usize, called: MessageId, thread: Option<ChannelId>) -> Announcements {
        let was_all_at_once = self.is_all_at_once();
        if self.progress.pairings.get(index).is_some_and(|pairing| pairing.state == PairingState::Announcing) {
            self.progress.threads &= thread.is_some();
            let ready = Ready { channel: thread.unwrap_or(self.plan.channel), called, busy_since: [None; 2] };
            self.progress.pairings[index].state =
                if self.is_due(index) { PairingState::Ready(ready) } else { PairingState::Scheduled };
        }
        if self.is_all_at_once() == was_all_at_once { Vec::new() } else { self.refresh() }
    }

    pub fn ready(&self) -> Vec<(usize, Ready)> {
        let ready = self.progress.pairings.iter().enumerate().filter_map(|(index, pairing)| match pairing.state {
            PairingState::Ready(ready) if self.stage() == Stage::Running => Some((index, ready)),
            _ => None,
        });
        ready.collect()
    }

    pub fn game_started(&mut self, index: usize, game: GameId) {
        self.progress.pairings[index].state = PairingState::Playing(game);
    }

    pub fn busy_wait(&self) -> Duration {
        BUSY_WAIT[usize::from(!self.plan.terms.time_control.is_fast())]
    }

    /// A player has another game in the channel, and in the end forfeits. `uptime` leaves out the bot's downtime.
    pub fn wait_for(&mut self, index: usize, busy: ByColor<bool>, uptime: Time) {
        let (wait, pairing) = (self.busy_wait(), &mut self.progress.pairings[index]);
        let PairingState::Ready(ready) = &mut pairing.state else { return };
        ready.busy_since =
            Color::BOTH.map(|color| ready.busy_since[color as usize].or(Some(uptime)).filter(|_| busy[color]));
        let late = ready.busy_since.map(|since| since.is_some_and(|since| since + wait <= uptime));
        if late.contains(&true) {
            let free = (0..2).find(|&side| !late[side]);
            pairing.state = PairingState::Decided(free.and_then(|side| pairing.seats[side]), Basis::Forfeit);
        }
    }

    /// The games whose results it is waiting for.
    pub fn games(&self) -> Vec<GameId> {
        let playing = self.progress.pairings.iter().filter_map(|pairing| match pairing.state {
            PairingState::Playing(game) if self.stage() == Stage::Running => Some(game),
            _ => None,
        });
        playing.collect()
    }

    /// Takes in a game that has ended, or whose result a moderator has struck.
    pub fn record(&mut self, game: &Match) {
        let is_its = |pairing: &Pairing| {
            pairing.state == PairingState::Playing(game.id())
                || pairing.result().is_some_and(|(_, basis)| basis == Basis::Game(game.id()))
        };
        let (Some(index), Some(ending)) = (self.progress.pairings.iter().position(is_its), game.ending()) else {
            return;
        };
        let pairing = self.progress.pairings[index];
        let seat = |color: Color| pairing.seats[color as usize];
        self.progress.pairings[index].state = match ending {
            Ending::Won(_, Tally::Annulled) if self.has_been_built_on(&pairing) => return,
            Ending::Won(_, Tally::Annulled) => PairingState::Decided(None, Basis::Void),
            Ending::Won(win, _) => PairingState::Decided(seat(win.winner), Basis::Game(game.id())),
            Ending::Void(Void::EarlyTimeout | Void::EarlyResignation) => PairingState::Decided(
                Color::BOTH.into_iter().find(|&color| !game.was_left_by(color)).and_then(seat),
                Basis::Forfeit,
            ),
            Ending::Void(Void::Aborted | Void::Unreachable) if !pairing.replayed => {
                self.progress.pairings[index].replayed = true;
                PairingState::Scheduled
            }
            Ending::Void(_) => PairingState::Decided(None, Basis::Void),
        };
        if ending == Ending::Void(Void::EarlyTimeout) {
            Color::BOTH
                .into_iter()
                .filter(|&color| game.was_left_by(color))
                .filter_map(seat)
                .for_each(|seed| self.note_no_show(seed));
        }
    }

    fn note_no_show(&mut self, seed: Seed) {
        self.progress.entrants[seed].no_shows += 1;
        if self.progress.entrants[seed].no_shows >= MOST_NO_SHOWS && self.is_in(seed) {
            self.remove(seed);
        }
    }

    fn has_been_built_on(&self, pairing: &Pairing) -> bool {
        self.plan.format == Format::Knockout && pairing.round < self.progress.round
    }

    /// The organiser's word on `winner`'s game against `loser`, or else on the one game that they have now.
    /// Returns who lost.
    pub fn set_result(&mut self, winner: Seed, loser: Option<Seed>) -> Result<(Seed, Announcements), TournamentError> {
        if !matches!(self.stage(), Stage::Running | Stage::Finished) {
            return Err(TournamentError::NotRunning);
        }
        let opponent = |pairing: &Pairing| pairing.seeds().find(|&seed| seed != winner).filter(|_| pairing.has(winner));
        let games =
            self.progress.pairings.iter().enumerate().filter_map(|(index, pairing)| Some((index, opponent(pairing)?)));
        let is_meant = |&(index, opponent): &(usize, Seed)| match loser {
            Some(loser) => loser == opponent,
            None => self.progress.pairings[index].result().is_none() && self.is_due(index),
        };
        let (index, loser) = match (&games.filter(is_meant).collect::<Vec<_>>()[..], loser) {
            (&[game], _) => game,
            (_, Some(_)) => return Err(TournamentError::NoSuchPairing),
            (_, None) => return Err(TournamentError::WhichPairing),
        };
        if self.left_early(winner) || self.left_early(loser) {
            return Err(TournamentError::NotEntered);
        }
        if self.has_been_built_on(&self.progress.pairings[index]) {
            return Err(TournamentError::NextRoundIsPaired);
        }
        self.progress.pairings[index].state = PairingState::Decided(Some(winner), Basis::Organiser);
        Ok((loser, self.refresh()))
    }
}
