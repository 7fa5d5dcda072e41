//! Calling a round's players: each game gets its thread, and then one post lists them all.

use super::pairings::Pair;
use super::{Announcements, Basis, Pairing, PairingState, PostedCall, Ready, Seed, Tournament};
use crate::model::{Announcement, ChannelId, MessageId};

/// As many as fit a message: with mentions, and with names at their longest.
const PAIRINGS_A_CALL: usize = 16;
const NAMED_PAIRINGS_A_CALL: usize = 10;

impl Tournament {
    /// Takes each pairing that is due as far as it goes without an answer from the front end.
    pub(super) fn call_players(&mut self) -> Announcements {
        let mut announcements = Vec::new();
        for index in 0..self.progress.pairings.len() {
            if self.progress.pairings[index].state == PairingState::Scheduled && self.is_due(index)
            {
                let pairing = &mut self.progress.pairings[index];
                pairing.call = None;
                pairing.state = PairingState::Seated(self.plan.channel);
                if self.progress.threads {
                    pairing.state = PairingState::Announcing;
                    announcements.push(Announcement::Pairing(self.id, index));
                }
            }
        }

        let most = if self.plan.over_the_board {
            NAMED_PAIRINGS_A_CALL
        } else {
            PAIRINGS_A_CALL
        };
        let is_complete = self
            .progress
            .pairings
            .iter()
            .all(|pairing| pairing.state != PairingState::Announcing);
        let uncalled: Vec<_> = (0..self.progress.pairings.len())
            .filter(|&index| self.is_uncalled(index))
            .collect();
        for call in uncalled
            .chunks(most)
            .filter(|call| is_complete || call.len() == most)
        {
            self.progress.calls += 1;
            for &index in call {
                self.progress.pairings[index].call = Some(self.progress.calls);
            }
            announcements.push(Announcement::Call(self.id, self.progress.calls));
        }
        announcements
    }

    /// A player who has a bye or an absent opponent is told too.
    fn is_uncalled(&self, index: usize) -> bool {
        let pairing = &self.progress.pairings[index];
        let is_to_be_told = match pairing.state {
            PairingState::Seated(_) => true,
            PairingState::Decided(Some(_), Basis::Bye | Basis::Forfeit) => {
                pairing.round == self.progress.round
                    && self.game_of(pairing).is_none()
                    && !self.is_all_at_once()
            }
            _ => false,
        };
        is_to_be_told && pairing.call.is_none() && !self.is_over()
    }

    /// Whether a thread that was asked for is still wanted.
    pub fn needs_thread(&self, index: usize) -> bool {
        self.is_announcing(index) && self.is_due(index) && self.progress.threads
    }

    /// The pairing's game is to be in `thread`. Without one, it and all later games are in the channel.
    ///
    /// A slow round robin asks for the threads of all its rounds at once. Without them, later rounds wait their turn.
    pub fn seat(&mut self, index: usize, thread: Option<ChannelId>) -> Announcements {
        let was_all_at_once = self.is_all_at_once();
        if self.is_announcing(index) {
            self.progress.threads &= thread.is_some();
            self.progress.pairings[index].state = if self.is_due(index) {
                PairingState::Seated(thread.unwrap_or(self.plan.channel))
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

    pub fn in_call(&self, call: u32) -> impl Iterator<Item = &Pairing> + Clone {
        self.progress
            .pairings
            .iter()
            .filter(move |pairing| pairing.call == Some(call))
    }

    fn shown_in(&self, call: u32) -> Vec<(Pair, Option<Seed>)> {
        let winner = |pairing| self.result(pairing)?.0;
        self.in_call(call)
            .map(|pairing| (pairing.seats, winner(pairing)))
            .collect()
    }

    /// An edit for each posted call whose pairs or results have changed.
    pub fn outdated_calls(&mut self) -> Announcements {
        let mut edits = Vec::new();
        for index in 0..self.progress.posted_calls.len() {
            let shows = self.shown_in(self.progress.posted_calls[index].number);
            let posted = &mut self.progress.posted_calls[index];
            if posted.shows != shows {
                posted.shows = shows;
                edits.push(Announcement::EditCall(
                    self.id,
                    posted.number,
                    posted.message,
                ));
            }
        }
        self.progress
            .posted_calls
            .retain(|posted| !posted.shows.is_empty());
        edits
    }

    /// That call was posted as the message `called`.
    pub fn called(&mut self, call: u32, called: MessageId) {
        if self.plan.over_the_board && called != MessageId::default() {
            let shows = self.shown_in(call);
            self.progress.posted_calls.push(PostedCall {
                number: call,
                message: called,
                shows,
            });
        }
        for pairing in &mut self.progress.pairings {
            pairing.state = match pairing.state {
                PairingState::Seated(_) if pairing.call != Some(call) => continue,
                PairingState::Seated(_) if self.plan.over_the_board => PairingState::AtTheBoard,
                PairingState::Seated(channel) => PairingState::Ready(Ready {
                    channel,
                    called,
                    busy_since: [None; 2],
                }),
                _ => continue,
            };
        }
    }
}
