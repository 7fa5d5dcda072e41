//! A match: a game of the rules, with its players, its clock and its result. It knows nothing of where it is shown.
//!
//! It changes only through the transitions in this folder. Each returns what has to follow, which is saved with it.

mod attendance;
mod courtesies;
mod ending;
mod moves;
mod offers;

use std::time::Duration;

use serde::{Deserialize, Serialize};

use attendance::Attendance;
pub use courtesies::GiftError;
use courtesies::Greeted;
use offers::Offer;
pub use offers::{Agreement, OfferError};

use super::{
    Clock, GameId, Home, Job, Jobs, MemberId, MessageId, Outcome, Player, Terms, Time,
    TournamentId, UserId, Void, Win,
};
use crate::engine::Level;
use crate::rules::{ByColor, Color, Game, Move, Position};

#[derive(Clone, Debug)]
pub struct Match {
    header: Header,
    game: Game,
    clock: Clock,
    status: Status,
}

/// What never changes about a match.
#[derive(Clone, Debug)]
pub struct Header {
    pub id: GameId,
    /// Whose standings it counts in.
    pub home: Home,
    pub seats: ByColor<Seat>,
    pub friendly: bool,
    pub origin: Origin,
    pub started_at: Time,
    /// The request that began it. After a restore, a control on an earlier message is another game's.
    pub began_after: MessageId,
}

/// How the players came together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Challenge,
    Seek,
    Tournament(TournamentId),
    Computer,
}

/// What changes about a match, besides its moves and its clock.
#[derive(Clone, Debug)]
pub struct Status {
    /// Grows with every change that makes a control stale.
    pub revision: i64,
    pub state: State,
    pub turn: Turn,
    pub attendance: Attendance,
    /// Whether a hint or a takeback helped against the computer.
    pub assisted: bool,
    pub rematched: bool,
    pub greetings: Vec<Greeted>,
}

#[derive(Clone, Debug)]
pub enum Seat {
    Member(Player),
    Computer(Level),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum State {
    Running,
    /// A game against the computer that made way for one between members.
    SetAside,
    Over(Outcome),
}

/// The current turn. It is stored as JSON.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Turn {
    /// The request that began the turn. Only later messages belong to it.
    after: MessageId,
    offers: Vec<Offer>,
    /// By the opponent, to the side to move.
    given: Duration,
}

/// All that it takes to start a match.
pub struct NewMatch {
    pub seats: ByColor<Seat>,
    pub terms: Terms,
    pub origin: Origin,
    pub at: Time,
    /// Only later messages can be its moves.
    pub after: MessageId,
    /// The side whose request started it.
    pub asker: Option<Color>,
}

/// What follows a transition.
#[derive(Debug, PartialEq, Eq)]
#[must_use = "a game is saved together with what follows"]
pub enum Next {
    Jobs(Jobs),
    /// Whether it counts depends on the pair's other games. [`Match::finish`] then ends the match.
    Win(Win),
    Void(Void),
}

impl Next {
    pub const NOTHING: Self = Self::Jobs(Jobs::NONE);
}

impl From<Jobs> for Next {
    fn from(jobs: Jobs) -> Self {
        Self::Jobs(jobs)
    }
}

impl Origin {
    pub const fn tournament(self) -> Option<TournamentId> {
        match self {
            Self::Tournament(id) => Some(id),
            _ => None,
        }
    }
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

impl Match {
    pub fn start(id: GameId, home: Home, new: NewMatch) -> (Self, Jobs) {
        let status = Status {
            revision: 0,
            state: State::Running,
            turn: Turn {
                after: new.after,
                ..Turn::default()
            },
            attendance: Attendance::at_start(&new),
            assisted: false,
            rematched: false,
            greetings: Vec::new(),
        };
        let header = Header {
            id,
            home,
            seats: new.seats,
            friendly: new.terms.friendly,
            origin: new.origin,
            started_at: new.at,
            began_after: new.after,
        };
        let game = Game::starting_from(new.terms.start);
        let started = Self::restore(header, game, Clock::new(new.terms.time_control), status);
        let jobs = started.turn_jobs();
        (started, jobs)
    }

    /// A match as the store holds it.
    pub const fn restore(header: Header, game: Game, clock: Clock, status: Status) -> Self {
        Self {
            header,
            game,
            clock,
            status,
        }
    }

    pub const fn header(&self) -> &Header {
        &self.header
    }

    pub const fn status(&self) -> &Status {
        &self.status
    }

    pub const fn clock(&self) -> &Clock {
        &self.clock
    }

    pub const fn clock_mut(&mut self) -> &mut Clock {
        &mut self.clock
    }

    /// The game as the rules know it.
    pub const fn record(&self) -> &Game {
        &self.game
    }

    pub const fn id(&self) -> GameId {
        self.header.id
    }

    pub const fn home(&self) -> Home {
        self.header.home
    }

    pub fn terms(&self) -> Terms {
        Terms {
            start: *self.game.start(),
            time_control: self.clock.control(),
            friendly: self.header.friendly,
        }
    }

    pub const fn tournament(&self) -> Option<TournamentId> {
        self.header.origin.tournament()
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
        matches!(self.status.state, State::Running)
    }

    pub fn seat(&self, color: Color) -> &Seat {
        &self.header.seats[color]
    }

    pub fn color_of(&self, user: UserId) -> Option<Color> {
        self.header.seats.find(|seat| {
            seat.player()
                .is_some_and(|player| player.user == Some(user))
        })
    }

    pub fn players(&self) -> impl Iterator<Item = &Player> {
        Color::BOTH
            .into_iter()
            .filter_map(|color| self.seat(color).player())
    }

    /// `None` if the computer plays.
    pub fn members(&self) -> Option<ByColor<MemberId>> {
        let member = |color| Some(self.seat(color).player()?.member);
        Some(ByColor {
            dark: member(Color::Dark)?,
            light: member(Color::Light)?,
        })
    }

    /// The computer's level, if it plays.
    pub fn level(&self) -> Option<Level> {
        Color::BOTH
            .into_iter()
            .find_map(|color| self.seat(color).level())
    }

    /// Of the side to move. A clock that has not started has all of its time.
    pub fn time_left(&self, now: Time) -> Duration {
        self.clock
            .deadline()
            .map_or(self.clock.left(self.to_move()), |deadline| {
                deadline.since(now)
            })
    }

    pub fn set_aside(&mut self) -> Jobs {
        self.change_state(State::SetAside, MessageId::default());
        Job::PostBoard.into()
    }

    /// `None` unless the game is set aside.
    pub fn resume(&mut self, request: MessageId, now: Time) -> Option<Jobs> {
        if self.state() != State::SetAside {
            return None;
        }
        self.begin_turn(request);
        for color in Color::BOTH {
            self.note_action(color, now);
        }
        Some(self.turn_jobs())
    }

    pub const fn mark_assisted(&mut self) {
        self.status.assisted = true;
    }

    pub const fn mark_rematched(&mut self) {
        self.status.rematched = true;
    }

    fn begin_turn(&mut self, request: MessageId) {
        self.change_state(State::Running, request);
    }

    /// Makes all earlier controls stale, and all messages up to `request` too early. It never changes a result.
    fn change_state(&mut self, state: State, request: MessageId) {
        if self.outcome().is_some() {
            return;
        }
        self.clock.end_turn();
        self.status.turn = Turn {
            after: request.max(self.status.turn.after),
            ..Turn::default()
        };
        self.status.revision += 1;
        self.status.state = state;
    }

    /// What a new turn calls for.
    fn turn_jobs(&self) -> Jobs {
        match self.seat(self.to_move()) {
            Seat::Member(_) => Job::PostBoard.into(),
            Seat::Computer(_) => Job::ComputerMove.into(),
        }
    }
}
