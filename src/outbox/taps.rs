//! The taps through which a board can be changed in place, instead of being posted anew.
//!
//! All of this is in memory. Whatever is forgotten only means that a board is posted.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use quick_cache::unsync::Cache;
use tokio::sync::oneshot;

use crate::commands::Tap;
use crate::lock;
use crate::model::{ChannelId, MessageId, PlaceId, Pov, Time};

/// Discord allows a quarter of an hour.
const TAP_LASTS: Duration = Duration::from_mins(14);
const MOST_TAPS: usize = 10_000;
const MOST_CHANNELS: usize = 100_000;

pub struct Taps {
    moves: Mutex<Cache<PlaceId, TappedMove>>,
    /// The latest message in each channel where a game is being played.
    latest: Mutex<Cache<ChannelId, MessageId>>,
}

struct TappedMove {
    tap: Arc<Tap>,
    board: MessageId,
    at: Time,
    /// The game's revision and its number of moves, once the move was played.
    revision: i64,
    plies: usize,
    /// Whether the opponent is the computer or in another place, so that no tap here will bring their answer.
    brings_answer: bool,
    waiter: Option<oneshot::Sender<()>>,
}

/// A tap that is in use. Whoever waits to acknowledge it goes on when this is dropped.
pub(super) struct Lent {
    pub tap: Arc<Tap>,
    pub board: MessageId,
    _waiter: Option<oneshot::Sender<()>>,
}

impl Default for Taps {
    fn default() -> Self {
        Self {
            moves: Mutex::new(Cache::new(MOST_TAPS)),
            latest: Mutex::new(Cache::new(MOST_CHANNELS)),
        }
    }
}

impl Taps {
    /// `tap` on `board` has played the game's last move. The receiver hears when the outbox has used it, or will not.
    pub fn offer(
        &self,
        pov: &Pov,
        tap: Arc<Tap>,
        board: MessageId,
        now: Time,
    ) -> oneshot::Receiver<()> {
        let (waiter, done) = oneshot::channel();
        let tapped = TappedMove {
            tap,
            board,
            at: now,
            revision: pov.revision(),
            plies: pov.moves().len(),
            brings_answer: pov.is_running() && !pov.is_turn_here(),
            waiter: Some(waiter),
        };
        lock(&self.moves).insert(pov.place_id(), tapped);
        done
    }

    pub fn note_message(&self, channel: ChannelId, message: MessageId) {
        let mut latest = lock(&self.latest);
        if latest.get(&channel) < Some(&message) {
            latest.insert(channel, message);
        }
    }

    /// The tap that led to the board that is due, if the tapped board is the live one and the channel's latest message.
    pub(super) fn lend(&self, pov: &Pov, now: Time) -> Option<Lent> {
        let mut moves = lock(&self.moves);
        let (place, mut tapped) = moves.remove(&pov.place_id())?;
        let shows_the_move = pov.revision() == tapped.revision;
        let shows_the_answer = tapped.brings_answer && pov.moves().len() == tapped.plies + 1;
        let lent = Lent {
            tap: Arc::clone(&tapped.tap),
            board: tapped.board,
            _waiter: tapped.waiter.take(),
        };
        let is_usable = (shows_the_move || shows_the_answer)
            && pov.is_first_board()
            && now < tapped.at + TAP_LASTS
            && pov.place.board == Some(tapped.board)
            && lock(&self.latest).get(&pov.channel()) == Some(&tapped.board);
        if shows_the_move && tapped.brings_answer {
            moves.insert(place, tapped);
        }
        is_usable.then_some(lent)
    }
}
