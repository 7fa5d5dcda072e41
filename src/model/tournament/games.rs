//! A pairing's way to a game: its players are called, the game starts once both are free, and its end is noted.

use std::time::Duration;

use super::{
    Announcements, Basis, Pairing, PairingState, Ready, Seed, Stage, Tournament, TournamentError,
};
use crate::model::{ChannelId, Ending, GameId, MessageId, Player, Tally, Time, Victory, Void};
use crate::rules::{ByColor, Color};

/// After this many, a player is withdrawn, so that no more opponents wait for them.
const MOST_NO_SHOWS: u8 = 2;
/// How long a game waits for a player who has another in the channel.
const FAST_BUSY_WAIT: Duration = Duration::from_mins(30);
const SLOW_BUSY_WAIT: Duration = Duration::from_hours(3 * 24);

/// What an organiser has decided.
pub struct Ruling {
    pub loser: Seed,
    /// The pair's game, if they have begun one, and the winner's colour in it. Its result has to follow.
    pub game: Option<(GameId, Color)>,
    pub announcements: Announcements,
}

impl Tournament {
    pub fn players_of(&self, index: usize) -> Option<ByColor<&Player>> {
        let [dark, light] = self.progress.pairings.get(index)?.seats;
        Some(ByColor {
            dark: &self.players[dark?],
            light: &self.players[light?],
        })
    }

    /// Whether a queued call is still wanted.
    ///
    /// A slow round robin queues the calls of all its rounds at once. If it turns out that it cannot open threads,
    /// those of later rounds have to wait for their round.
    pub fn is_to_be_announced(&self, index: usize) -> bool {
        self.is_announcing(index) && self.is_due(index)
    }

    /// The players were called in the message `called`. Their game is to be in `thread`, or else in the channel.
    pub fn announced(
        &mut self,
        index: usize,
        called: MessageId,
        thread: Option<ChannelId>,
    ) -> Announcements {
        let was_all_at_once = self.is_all_at_once();
        if self.is_announcing(index) {
            self.progress.threads &= thread.is_some();
            let ready = Ready {
                channel: thread.unwrap_or(self.plan.channel),
                called,
                busy_since: [None; 2],
            };
            self.progress.pairings[index].state = if self.is_due(index) {
                PairingState::Ready(ready)
            } else {
                PairingState::Scheduled
            };
        }
        if self.is_all_at_once() == was_all_at_once {
            Vec::new()
        } else {
            self.refresh()
        }
    }

    fn is_announcing(&self, index: usize) -> bool {
        self.progress
            .pairings
            .get(index)
            .is_some_and(|pairing| pairing.state == PairingState::Announcing)
    }

    pub fn ready(&self) -> Vec<(usize, Ready)> {
        let ready = self
            .progress
            .pairings
            .iter()
            .enumerate()
            .filter_map(|(index, pairing)| match pairing.state {
                PairingState::Ready(ready) if self.stage() == Stage::Running => {
                    Some((index, ready))
                }
                _ => None,
            });
        ready.collect()
    }

    pub fn game_started(&mut self, index: usize, game: GameId) {
        self.progress.pairings[index].state = PairingState::Playing(game);
    }

    pub fn busy_wait(&self) -> Duration {
        if self.plan.terms.time_control.is_fast() {
            FAST_BUSY_WAIT
        } else {
            SLOW_BUSY_WAIT
        }
    }

    /// Notes who is `busy` with another game in the channel. A player who stays busy for too long forfeits.
    ///
    /// `uptime` is the time on a clock that stands still while the bot is down.
    pub fn wait_for(&mut self, index: usize, busy: ByColor<bool>, uptime: Time) {
        let wait = self.busy_wait();
        let pairing = &mut self.progress.pairings[index];
        let PairingState::Ready(ready) = &mut pairing.state else {
            return;
        };
        ready.busy_since = Color::BOTH
            .map(|color| busy[color].then(|| ready.busy_since[color as usize].unwrap_or(uptime)));
        let late = ready
            .busy_since
            .map(|since| since.is_some_and(|since| since + wait <= uptime));
        if late.contains(&true) {
            let free = (0..2).find(|&side| !late[side]);
            pairing.state =
                PairingState::Decided(free.and_then(|side| pairing.seats[side]), Basis::Forfeit);
        }
    }

    /// The games whose results it is waiting for.
    pub fn awaited_games(&self) -> Vec<GameId> {
        let playing = self
            .progress
            .pairings
            .iter()
            .filter_map(|pairing| match pairing.state {
                PairingState::Playing(game) if self.stage() == Stage::Running => Some(game),
                _ => None,
            });
        playing.collect()
    }

    /// Those that are still running, though their pairing has been decided or the tournament is cancelled.
    pub fn needless_games(&self) -> Vec<GameId> {
        let awaited = self.awaited_games();
        let running = self.games.values().filter(|game| game.ending.is_none());
        let mut needless: Vec<_> = running
            .map(|game| game.id)
            .filter(|id| !awaited.contains(id))
            .collect();
        needless.sort();
        needless
    }

    /// Moves on each pairing whose game has ended.
    pub fn note_endings(&mut self) {
        if self.stage() != Stage::Running {
            return;
        }
        for index in 0..self.progress.pairings.len() {
            let pairing = self.progress.pairings[index];
            let game = self
                .game_of(&pairing)
                .filter(|game| pairing.state == PairingState::Playing(game.id));
            if let Some(ending) = game.and_then(|game| game.ending) {
                self.note_ending(index, ending);
            }
        }
    }

    fn note_ending(&mut self, index: usize, ending: Ending) {
        let pairing = &mut self.progress.pairings[index];
        pairing.state = match ending {
            Ending::Won(..) => PairingState::Played,
            // Neither player came.
            Ending::Void(Void::EarlyTimeout) => PairingState::Decided(None, Basis::Forfeit),
            Ending::Void(Void::Aborted | Void::Unreachable) if !pairing.replayed => {
                pairing.replayed = true;
                PairingState::Scheduled
            }
            Ending::Void(_) => PairingState::Decided(None, Basis::Void),
        };
        let no_shows = match ending {
            Ending::Won(win, Tally::Walkover) if win.by == Victory::Time => {
                [pairing.seats[!win.winner as usize], None]
            }
            Ending::Void(Void::EarlyTimeout) => pairing.seats,
            _ => [None; 2],
        };
        for seed in no_shows.into_iter().flatten() {
            self.note_no_show(seed);
        }
    }

    fn note_no_show(&mut self, seed: Seed) {
        self.progress.entrants[seed].no_shows += 1;
        if self.progress.entrants[seed].no_shows >= MOST_NO_SHOWS && self.is_in(seed) {
            self.remove(seed);
        }
    }

    /// The organiser says that `winner` beat `loser`. Without a loser, that is about the winner's one open pairing.
    pub fn set_result(
        &mut self,
        winner: Seed,
        loser: Option<Seed>,
    ) -> Result<Ruling, TournamentError> {
        if !matches!(self.stage(), Stage::Running | Stage::Finished) {
            return Err(TournamentError::NotRunning);
        }
        let (index, loser) = self.find_pairing(winner, loser)?;
        let pairing = self.progress.pairings[index];
        if self.left_early(winner) || self.left_early(loser) {
            return Err(TournamentError::NotEntered);
        }
        if self.next_round_depends_on(&pairing) {
            return Err(TournamentError::NextRoundIsPaired);
        }
        let game = self.game_of(&pairing);
        self.progress.pairings[index].state = match game.and_then(|game| game.ending) {
            Some(Ending::Won(_, tally)) if tally != Tally::Annulled => PairingState::Played,
            _ => PairingState::Decided(Some(winner), Basis::Organiser),
        };
        let color = if pairing.seats[0] == Some(winner) {
            Color::Dark
        } else {
            Color::Light
        };
        Ok(Ruling {
            loser,
            game: game.map(|game| (game.id, color)),
            announcements: self.refresh(),
        })
    }

    /// Its index, and the opponent of `seed` in it.
    fn find_pairing(
        &self,
        seed: Seed,
        opponent: Option<Seed>,
    ) -> Result<(usize, Seed), TournamentError> {
        let meant = |(index, pairing): (usize, &Pairing)| {
            let other = pairing.seeds().find(|&other| other != seed)?;
            let fits = match opponent {
                Some(opponent) => opponent == other,
                None => !pairing.is_decided() && self.is_due(index),
            };
            (pairing.has(seed) && fits).then_some((index, other))
        };
        let found: Vec<_> = self
            .progress
            .pairings
            .iter()
            .enumerate()
            .filter_map(meant)
            .collect();
        match (&found[..], opponent) {
            (&[only], _) => Ok(only),
            (_, Some(_)) => Err(TournamentError::NoSuchPairing),
            (_, None) => Err(TournamentError::WhichPairing),
        }
    }
}
