//! A tournament, from its card to its champion. Its progress is stored as JSON.

mod calls;
mod corrections;
mod entry;
mod games;
mod pairings;
mod ranking;
mod results;
mod rounds;
mod schedule;

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

pub use corrections::Ruling;
pub use entry::Edit;
pub use pairings::Seed;
pub use ranking::{Line, TieBreak};
pub use schedule::{Repeat, Schedule, Start};

use super::{
    Announcement, ChannelId, Ending, GameId, Home, MemberId, MessageId, Player, Terms, Time,
    TournamentId,
};

#[derive(Clone, Debug)]
pub struct Tournament {
    id: TournamentId,
    /// Tournaments are numbered from 1 in each server.
    number: i64,
    plan: Plan,
    progress: Progress,
    /// One for each entrant.
    players: Vec<Player>,
    games: Games,
    usernames: HashMap<MemberId, String>,
}

/// The latest game of each pairing, by its round and its dark and light member. Results are read from here, and never copied.
pub type Games = HashMap<(usize, [MemberId; 2]), TournamentGame>;

#[derive(Clone, Copy, Debug)]
pub struct TournamentGame {
    pub id: GameId,
    pub has_moves: bool,
    pub ending: Option<Ending>,
}

#[derive(Clone, Debug)]
pub struct Plan {
    pub home: Home,
    pub channel: ChannelId,
    pub parent: Option<ChannelId>,
    pub organiser: MemberId,
    pub name: String,
    pub format: Format,
    pub terms: Terms,
    pub schedule: Schedule,
    /// A Swiss's, if its organiser has set them.
    pub rounds: Option<usize>,
    /// Whether it is played on real boards, and its results are entered.
    pub over_the_board: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Format {
    #[default]
    RoundRobin,
    Swiss,
    Knockout,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    pub stage: Stage,
    /// In order of joining, and from the start in order of seeding.
    pub entrants: Vec<Entrant>,
    pub pairings: Vec<Pairing>,
    /// The latest to have begun, from 1.
    pub round: usize,
    pub started_at: Option<Time>,
    /// Whether games get threads.
    pub threads: bool,
    /// A Swiss's rounds as they were before its first latecomer.
    pub rounds: Option<usize>,
    /// When the latest round was paired.
    pub paired_at: Option<Time>,
    /// The end of the break between two rounds, while there is one.
    pub next_round_at: Option<Time>,
    /// Whether a result has been corrected since a Swiss's latest round was paired from it.
    pub is_mispaired: bool,
    /// When its last game was decided.
    pub ended_at: Option<Time>,
    /// On real boards, the posts that players sit down by.
    pub posted_calls: Vec<PostedCall>,
    /// How many posts have called players.
    pub calls: u32,
    /// Whether it has ended before, and so has had its next edition.
    pub is_continued: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    #[default]
    Open,
    Running,
    Finished,
    TooFewCame,
    Cancelled,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entrant {
    pub member: MemberId,
    withdrawal: Option<Withdrawal>,
    no_shows: u8,
    /// Whether they were crowned under the tie-breaks of an earlier release. That then comes before the others.
    keeps_title: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Withdrawal {
    /// From a round robin, before half of their games. Every opponent gets the point, so that all are treated alike.
    Early,
    Late,
    /// Left out for not coming, until they join again.
    Absent,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pairing {
    pub round: usize,
    pub seats: pairings::Pair,
    pub state: PairingState,
    /// Whether its first game came to nothing.
    replayed: bool,
    /// The number of the post that calls its players.
    pub call: Option<u32>,
    /// Whether a corrected result put it in the place of another.
    #[serde(default)]
    pub is_anew: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PairingState {
    Scheduled,
    /// Its thread is being opened.
    Announcing,
    /// It has its channel, and waits for its players to be called.
    Seated(ChannelId),
    /// It is being played on a real board.
    AtTheBoard,
    Ready(Ready),
    Playing(GameId),
    /// Its game has a winner, and holds the result.
    Played,
    /// Settled without a game that has a winner: who gets the point, and why.
    Decided(Option<Seed>, Basis),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PostedCall {
    number: u32,
    message: MessageId,
    /// Each pair that it shows, with its winner.
    shows: Vec<(pairings::Pair, Option<Seed>)>,
}

/// A game that starts once both players are free.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ready {
    pub channel: ChannelId,
    /// The message that called the players.
    pub called: MessageId,
    /// Since when each has had another game there, without the bot's downtime.
    busy_since: [Option<Time>; 2],
}

/// Why a pairing's point went where it did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Basis {
    Game,
    Forfeit,
    Organiser,
    Bye,
    Void,
    /// A moderator has struck its game's result.
    Struck,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TournamentError {
    TooMany,
    NotFound,
    NotOpen,
    TooLateToJoin,
    HasWithdrawn,
    NotRunning,
    Full(usize),
    AlreadyJoined,
    NotEntered,
    TooFew,
    NoSuchPairing,
    WhichPairing,
    NextGameHasBegun,
    NotSwiss,
    /// With the fewest and the most that it can have.
    Rounds(usize, usize),
}

/// What a transition calls for, in order.
pub type Announcements = Vec<Announcement>;

impl Format {
    pub const fn name(self) -> &'static str {
        ["round-robin", "swiss", "knockout"][self as usize]
    }

    pub const fn most_players(self) -> usize {
        if matches!(self, Self::RoundRobin) {
            16
        } else {
            64
        }
    }
}

impl Pairing {
    const fn new(round: usize, seats: pairings::Pair) -> Self {
        Self {
            round,
            seats,
            state: PairingState::Scheduled,
            replayed: false,
            call: None,
            is_anew: false,
        }
    }

    pub const fn is_decided(&self) -> bool {
        matches!(self.state, PairingState::Played | PairingState::Decided(..))
    }

    pub fn seeds(&self) -> impl Iterator<Item = Seed> + use<> {
        self.seats.into_iter().flatten()
    }

    pub fn has(&self, seed: Seed) -> bool {
        self.seats.contains(&Some(seed))
    }
}

impl Tournament {
    pub const FEWEST_PLAYERS: usize = 3;
    /// Of a Swiss.
    pub const MOST_ROUNDS: usize = 15;
    /// That are not over, in one server.
    pub const MOST_AT_ONCE: usize = 10;

    /// A tournament as the store holds it.
    pub const fn restore(
        id: TournamentId,
        number: i64,
        plan: Plan,
        progress: Progress,
        players: Vec<Player>,
        games: Games,
        usernames: HashMap<MemberId, String>,
    ) -> Self {
        Self {
            id,
            number,
            plan,
            progress,
            players,
            games,
            usernames,
        }
    }

    pub const fn id(&self) -> TournamentId {
        self.id
    }

    pub const fn number(&self) -> i64 {
        self.number
    }

    pub const fn plan(&self) -> &Plan {
        &self.plan
    }

    pub const fn progress(&self) -> &Progress {
        &self.progress
    }

    pub const fn stage(&self) -> Stage {
        self.progress.stage
    }

    pub fn players(&self) -> &[Player] {
        &self.players
    }

    pub fn username(&self, seed: Seed) -> Option<&str> {
        self.usernames
            .get(&self.players[seed].member)
            .map(String::as_str)
    }

    pub const fn is_over(&self) -> bool {
        !matches!(self.stage(), Stage::Open | Stage::Running)
    }

    /// Its name, and from the second edition on that number.
    pub fn title(&self) -> String {
        match self.plan.schedule.edition {
            1 => self.plan.name.clone(),
            edition => format!("{} ({edition})", self.plan.name),
        }
    }

    /// Adds an edit of the live message, if that shows something else than it did `before`.
    pub fn with_refresh(&self, mut announcements: Announcements, before: &Self) -> Announcements {
        let shown = |it: &Self| {
            (
                it.progress.entrants.clone(),
                it.progress.next_round_at,
                it.progress
                    .pairings
                    .iter()
                    .map(|pairing| it.result(pairing))
                    .collect::<Vec<_>>(),
            )
        };
        let is_renewed = announcements
            .iter()
            .any(|it| matches!(it, Announcement::Standings(_) | Announcement::Refresh(_)));
        if !is_renewed && shown(self) != shown(before) {
            announcements.extend(self.refresh());
        }
        announcements
    }

    fn refresh(&self) -> Announcements {
        vec![Announcement::Refresh(self.id)]
    }

    pub fn is_absent(&self, seed: Seed) -> bool {
        self.progress.entrants[seed].withdrawal == Some(Withdrawal::Absent)
    }

    pub fn has_withdrawn(&self, seed: Seed) -> bool {
        !self.is_in(seed) && !self.is_absent(seed)
    }

    pub fn in_round(&self, round: usize) -> impl Iterator<Item = &Pairing> + Clone {
        self.progress
            .pairings
            .iter()
            .filter(move |pairing| pairing.round == round)
    }

    fn is_in(&self, seed: Seed) -> bool {
        self.progress.entrants[seed].withdrawal.is_none()
    }
}
