//! A match: a game of the rules, with its players, its clock and its result.
//!
//! It changes only through the transitions in this folder. Each returns what has to follow, which the store saves with it.

mod bank;
mod check_in;
mod clock;
mod delivery;
mod ending;
mod moves;
mod offers;
mod places;

use serde::{Deserialize, Serialize};

use check_in::CheckIn;
pub use clock::Timer;
pub use ending::{Ending, Outcome, Tally, Victory, Void, Win};
use offers::Offer;
pub use offers::{Agreement, OfferError, OfferKind};
pub use places::{Place, PlaceId, Venue};

use super::notated::Notated;
use super::{
    GameId, Home, Job, Jobs, MemberId, MessageId, Player, Preference, Preferences, Terms, Time, TimeControl,
    TournamentId, UserId,
};
use crate::engine::Level;
use crate::rules::{ByColor, Color, Game, Move, Position};

#[derive(Clone, Debug)]
pub struct Match {
    header: Header,
    game: Game,
    status: Status,
    /// Never empty.
    places: Vec<Place>,
    /// The index of the one that it is seen from.
    here: usize,
}

/// What never changes about a match.
#[derive(Clone, Debug)]
pub struct Header {
    pub id: GameId,
    /// The server in whose standings it counts.
    pub home: Home,
    pub seats: ByColor<Seat>,
    pub time_control: TimeControl,
    pub friendly: bool,
    pub tournament: Option<TournamentId>,
    pub started_at: Time,
    /// The request that began it.
    pub began_after: MessageId,
}

/// What changes about a match, besides its moves.
#[derive(Clone, Debug)]
pub struct Status {
    /// Grows with every change that makes a control stale.
    pub revision: i64,
    pub state: State,
    pub turn: Turn,
    /// Whether a hint or a takeback helped against the computer.
    pub assisted: bool,
    pub rematched: bool,
}

#[derive(Clone, Debug)]
pub enum Seat {
    Member(Player),
    Computer(Level),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum State {
    Running(Timer),
    /// A game against the computer that made way for one between members.
    SetAside,
    Over(Outcome),
}

/// What the current turn has seen so far, stored as JSON. Pairs are dark's, then light's.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Turn {
    /// The request that began the turn. Only later messages belong to it.
    after: MessageId,
    /// The latest message that was rejected, so that none is rejected twice.
    #[serde(rename = "answered")]
    last_rejected: MessageId,
    /// A move by the waiting player, in case it overtook the move that it answers.
    early: Option<(MessageId, Notated<Move>)>,
    #[serde(rename = "refusals")]
    rejections: [u8; 2],
    /// When a silent mention is to be followed by a ping.
    nudge_at: Option<Time>,
    warned: bool,
    offers: Vec<Offer>,
    /// When a stuck board is next tried.
    retry_at: Option<Time>,
    boards_posted: u32,
    board_posted_at: Time,
    /// No time before this is given back again.
    refunded_until: Time,
    /// How many boards in a row were deleted as soon as they were up, and when the first of them was.
    vanished: Option<(u32, Time)>,
    /// The board that started the clock.
    clock_board: MessageId,
    /// After the end: who has offered a rematch to the other place, and until when.
    rematch_offer: Option<(Notated<Color>, Time)>,

    // These are handed on from turn to turn.
    acted_at: [Time; 2],
    /// In milliseconds, once a bank has been touched.
    banks: [Option<u64>; 2],
    check_in: Option<CheckIn>,
    resigned: [bool; 2],
    /// Whether the players met through a seek.
    sought: bool,
}

/// All that it takes to start a match.
pub struct NewMatch {
    pub venues: ByColor<Venue>,
    pub seats: ByColor<Seat>,
    pub terms: Terms,
    pub at: Time,
    /// Only later messages can be its moves.
    pub after: MessageId,
    /// The side that has just acted, and so needs no ping. Without one, a fast game waits for both.
    pub present: Option<Color>,
    pub in_own_thread: bool,
    pub tournament: Option<TournamentId>,
}

/// What follows a transition that may decide the game.
#[derive(Debug, PartialEq, Eq)]
#[must_use = "a game is saved together with what follows"]
pub enum Next {
    Jobs(Jobs),
    /// Whether it counts depends on the pair's other games. [`Match::finish`] then ends the match.
    Win(Win),
}

impl Seat {
    pub const fn player(&self) -> Option<&Player> {
        match self {
            Self::Member(player) => Some(player),
            Self::Computer(_) => None,
        }
    }

    pub const fn level(&self) -> Option<Level> {
        match self {
            Self::Computer(level) => Some(*level),
            Self::Member(_) => None,
        }
    }
}

impl NewMatch {
    pub fn home(&self) -> Home {
        if self.venues.dark.home == self.venues.light.home { self.venues.dark.home } else { Home::Global }
    }
}

impl Match {
    /// `places` are those [at](Place::at) its venues.
    pub fn start(id: GameId, places: Vec<Place>, new: NewMatch) -> (Self, Jobs) {
        let (home, NewMatch { seats, terms, at, after, present, in_own_thread, tournament, .. }) = (new.home(), new);
        // A tournament has only just pinged both.
        let acted_at =
            Color::BOTH.map(|color| if present == Some(color) || tournament.is_some() { at } else { Time::default() });
        let Terms { start, time_control, friendly } = terms;
        let check_in = (present.is_none() && time_control.is_fast()).then(CheckIn::default);
        let started = Self {
            header: Header { id, home, seats, time_control, friendly, tournament, started_at: at, began_after: after },
            game: Game::starting_from(start),
            status: Status {
                revision: 0,
                state: State::Running(Timer::Waiting),
                turn: Turn {
                    after,
                    acted_at,
                    check_in,
                    sought: present.is_none() && tournament.is_none(),
                    ..Turn::default()
                },
                assisted: false,
                rematched: false,
            },
            places,
            here: 0,
        };
        let jobs = if in_own_thread { Job::OpenThread.into() } else { Jobs::NONE }.and(started.turn_job().into());
        (started, jobs)
    }

    /// A match as the store holds it, seen from where the side to move plays. `None` if it is shown nowhere any more.
    pub fn restore(header: Header, game: Game, status: Status, places: Vec<Place>) -> Option<Self> {
        let here = places.iter().position(|place| place.seats(game.position().turn())).unwrap_or(0);
        (!places.is_empty()).then_some(Self { header, game, status, places, here })
    }

    pub const fn id(&self) -> GameId {
        self.header.id
    }

    pub const fn home(&self) -> Home {
        self.header.home
    }

    pub const fn started_at(&self) -> Time {
        self.header.started_at
    }

    /// Its controls are all on later messages. After a restore, one on an earlier message is another game's.
    pub const fn began_after(&self) -> MessageId {
        self.header.began_after
    }

    pub fn terms(&self) -> Terms {
        Terms { start: *self.game.start(), time_control: self.header.time_control, friendly: self.header.friendly }
    }

    pub const fn was_sought(&self) -> bool {
        self.status.turn.sought
    }

    pub const fn tournament(&self) -> Option<TournamentId> {
        self.header.tournament
    }

    /// The game as the rules know it.
    pub const fn record(&self) -> &Game {
        &self.game
    }

    pub const fn position(&self) -> &Position {
        self.game.position()
    }

    pub fn moves(&self) -> &[Move] {
        self.game.moves()
    }

    pub const fn to_move(&self) -> Color {
        self.position().turn()
    }

    pub const fn status(&self) -> &Status {
        &self.status
    }

    pub const fn revision(&self) -> i64 {
        self.status.revision
    }

    pub const fn state(&self) -> State {
        self.status.state
    }

    /// Only later messages belong to the current turn.
    pub const fn turn_began_after(&self) -> MessageId {
        self.status.turn.after
    }

    pub const fn is_running(&self) -> bool {
        matches!(self.status.state, State::Running(_))
    }

    pub fn seat(&self, color: Color) -> &Seat {
        &self.header.seats[color]
    }

    pub fn color_of(&self, user: UserId) -> Option<Color> {
        self.header.seats.find(|seat| seat.player().is_some_and(|player| player.user == Some(user)))
    }

    pub fn players(&self) -> impl Iterator<Item = &Player> {
        Color::BOTH.into_iter().filter_map(|color| self.seat(color).player())
    }

    pub fn name_of(&self, user: UserId) -> Option<&str> {
        self.players().find(|player| player.user == Some(user))?.name.as_deref()
    }

    /// `None` if the computer plays.
    pub fn members(&self) -> Option<ByColor<MemberId>> {
        let member = |color| Some(self.seat(color).player()?.member);
        Some(ByColor { dark: member(Color::Dark)?, light: member(Color::Light)? })
    }

    /// The two members, if a win between them can count.
    pub fn rivals(&self) -> Option<ByColor<MemberId>> {
        self.members().filter(|_| self.game.start().is_full() && !self.header.friendly)
    }

    /// Whether to know the best move in `position` would help with this game's present turn, or its next.
    pub fn is_at_stake_in(&self, position: &Position) -> bool {
        let now = self.position();
        let stones = |position: &Position| position.size().area() - position.gaps().count();
        if position.is_removal()
            || position.size().area() != now.size().area()
            || stones(position).abs_diff(stones(now)) > 10
        {
            return false;
        }
        let recent = self.game.positions().skip(self.moves().len().saturating_sub(1));
        recent.chain(now.successors().map(|(_, next)| next)).any(|near| near.is_image_of(position))
    }

    /// The computer's level, if it plays.
    pub fn level(&self) -> Option<Level> {
        Color::BOTH.into_iter().find_map(|color| self.seat(color).level())
    }

    /// A board has every aid that its players asked for.
    pub fn board_preferences(&self) -> Preferences {
        [Preference::TextBoards, Preference::HighContrast].into_iter().fold(Preferences::default(), |shared, aid| {
            shared.with(
                aid,
                Color::BOTH
                    .into_iter()
                    .filter_map(|color| self.player_here(color))
                    .any(|player| player.preferences.is_on(aid)),
            )
        })
    }

    pub fn set_aside(&mut self) -> Jobs {
        self.change_state(State::SetAside, MessageId::default());
        Job::PostBoard.into()
    }

    /// `None` unless the game is set aside.
    pub fn resume(&mut self, request: MessageId, now: Time) -> Option<Jobs> {
        (self.state() == State::SetAside).then(|| {
            self.begin_turn(request);
            self.status.turn.acted_at = [now; 2];
            self.turn_job().into()
        })
    }

    pub fn mark_assisted(&mut self) -> Jobs {
        self.status.assisted = true;
        Jobs::NONE
    }

    /// `None` if it has had its rematch.
    pub fn mark_rematched(&mut self) -> Option<Jobs> {
        (!std::mem::replace(&mut self.status.rematched, true)).then_some(Jobs::NONE)
    }

    fn begin_turn(&mut self, request: MessageId) {
        self.change_state(State::Running(Timer::Waiting), request);
    }

    /// Makes all earlier controls stale, and all messages up to `request` too early. It never changes a result.
    fn change_state(&mut self, state: State, request: MessageId) {
        if self.outcome().is_some() {
            return;
        }
        let Turn { after, acted_at, banks, check_in, resigned, sought, .. } = self.status.turn;
        self.status.turn =
            Turn { after: request.max(after), acted_at, banks, check_in, resigned, sought, ..Turn::default() };
        self.status.revision += 1;
        self.status.state = state;
    }

    /// What a new turn calls for.
    fn turn_job(&self) -> Job {
        match self.seat(self.to_move()) {
            Seat::Member(_) => Job::PostBoard,
            Seat::Computer(_) => Job::ComputerMove,
        }
    }
}
