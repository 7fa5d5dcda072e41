//! The computer opponents.

use std::fmt;
use std::time::Duration;

use fastrand::Rng;

use super::budget::Budget;
use super::search::{search, search_at_least, search_biased};
use crate::rules::{Move, Position};

const LEVEL_5_NODES: u64 = 2_500;

/// A strength from 1 to 6, each named for a sea creature.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

/// What weakens a level: a shallow search, a bias towards captures, and random noise.
struct Handicap {
    depth: u8,
    /// Added for each stone that a move takes, in score units.
    capture_bonus: i32,
    /// The most that is randomly added to or taken from a move's score.
    noise: i32,
}

impl Level {
    pub const ALL: [Self; 6] = [Self(1), Self(2), Self(3), Self(4), Self(5), Self(6)];
    /// What level 6 spends on a move when it has the machine to itself.
    pub const FULL_TIME: Duration = Duration::from_secs(1);

    pub fn new(number: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.0 == number)
    }

    pub const fn number(self) -> u8 {
        self.0
    }

    pub const fn name(self) -> &'static str {
        ["ʻOpihi", "Pāpaʻi", "Honu", "Heʻe", "Naiʻa", "Manō"][self.0 as usize - 1]
    }

    /// The name in English.
    pub const fn meaning(self) -> &'static str {
        ["limpet", "crab", "turtle", "octopus", "dolphin", "shark"][self.0 as usize - 1]
    }

    /// This level's move, or `None` if the game is over. Only level 6 uses all of `time`.
    pub fn choose(self, position: &Position, time: Duration, seed: u64) -> Option<Move> {
        let handicap = match self.0 {
            1 => return greedy_move(position, seed),
            2 => Handicap {
                depth: 1,
                capture_bonus: 95,
                noise: 200,
            },
            3 => Handicap {
                depth: 2,
                capture_bonus: 55,
                noise: 140,
            },
            4 => Handicap {
                depth: 4,
                capture_bonus: 0,
                noise: 85,
            },
            6 if position.legal_moves().len() > 1 => {
                return search_at_least(LEVEL_5_NODES, position, Budget::Time(time), seed)
                    .map(|advice| advice.best);
            }
            _ => {
                return search(position, Budget::Nodes(LEVEL_5_NODES), seed)
                    .map(|advice| advice.best);
            }
        };
        let mut rng = Rng::with_seed(seed);
        let mut bias = |play: Move| {
            handicap.capture_bonus * play.captures().count() as i32
                + rng.i32(-handicap.noise..=handicap.noise)
        };
        search_biased(position, Budget::Depth(handicap.depth), &mut bias).map(|advice| advice.best)
    }
}

/// Takes the most stones, and among equals avoids landing where the jumper can be taken back.
fn greedy_move(position: &Position, seed: u64) -> Option<Move> {
    let mut rng = Rng::with_seed(seed);
    let preference = |(play, next): &(Move, Position)| {
        let landing = play.path().last();
        let taken_back = next
            .legal_moves()
            .iter()
            .any(|reply| reply.captures().next() == landing);
        (play.captures().count(), !taken_back, rng.u32(..))
    };
    position
        .successors()
        .max_by_key(preference)
        .map(|(play, _)| play)
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Level {} {}", self.0, self.name())
    }
}
