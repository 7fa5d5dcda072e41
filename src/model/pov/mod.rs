//! A point of view: a match as one of its places sees it. It is made where it is needed, and never stored.

mod boards;
mod pings;
mod timing;
mod typing;

use std::ops::{Deref, DerefMut};

pub use boards::Obstacle;

use super::place::Delivery;
use super::{ChannelId, Job, Jobs, Match, Place, PlaceId, Player, Preference, Preferences, To};
use crate::rules::Color;

#[derive(Clone, Debug)]
pub struct Pov {
    pub game: Match,
    pub place: Place,
}

impl Deref for Pov {
    type Target = Match;

    fn deref(&self) -> &Match {
        &self.game
    }
}

impl DerefMut for Pov {
    fn deref_mut(&mut self) -> &mut Match {
        &mut self.game
    }
}

impl Pov {
    pub const fn place_id(&self) -> PlaceId {
        PlaceId {
            game: self.game.id(),
            ordinal: self.place.ordinal,
        }
    }

    pub const fn number(&self) -> i64 {
        self.place.number
    }

    pub const fn channel(&self) -> ChannelId {
        self.place.venue.channel
    }

    pub fn plays_here(&self, color: Color) -> bool {
        self.place.seats(color)
    }

    /// The member on that side, if they play here. Nobody else may be mentioned here, or have a say in the board.
    pub fn player_here(&self, color: Color) -> Option<&Player> {
        if self.plays_here(color) {
            self.seat(color).player()
        } else {
            None
        }
    }

    /// The side of the first member who plays here. In a direct message there is no other.
    pub fn own_side(&self) -> Color {
        if self.player_here(Color::Dark).is_some() {
            Color::Dark
        } else {
            Color::Light
        }
    }

    /// Whether the clock depends on what can be shown here.
    pub fn is_turn_here(&self) -> bool {
        self.is_running() && self.player_here(self.to_move()).is_some()
    }

    /// A board has every aid that its players here asked for.
    pub fn board_preferences(&self) -> Preferences {
        let is_wanted = |aid| {
            let mut players = Color::BOTH
                .into_iter()
                .filter_map(|color| self.player_here(color));
            players.any(|player| player.preferences.is_on(aid))
        };
        let aids = [Preference::TextBoards, Preference::HighContrast];
        aids.into_iter()
            .fold(Preferences::default(), |shared, aid| {
                shared.with(aid, is_wanted(aid))
            })
    }

    /// Queues `job` for this place alone.
    pub fn here(&self, job: impl Into<Job>) -> Jobs {
        job.into()
            .to(To::Side(self.place.side.unwrap_or(Color::Dark)))
    }

    /// The current turn's. Each turn begins with nothing delivered.
    fn delivery(&self) -> Delivery {
        if self.place.delivery.revision == self.revision() {
            self.place.delivery
        } else {
            Delivery {
                revision: self.revision(),
                ..Delivery::default()
            }
        }
    }

    fn delivery_mut(&mut self) -> &mut Delivery {
        self.place.delivery = self.delivery();
        &mut self.place.delivery
    }
}
