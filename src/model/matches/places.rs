//! Where a match is shown: one place for both players, or one for each.
//!
//! A match is always seen from one of its places, *here*. Its number, its channel and its board are those of that place.

use super::Match;
use crate::model::{ChannelId, GameId, Home, Job, Jobs, MessageId, Notice, Player, To, UserId};
use crate::rules::{ByColor, Color};

/// A channel, with what holds it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Venue {
    pub home: Home,
    pub channel: ChannelId,
    /// The channel that holds `channel`, if that is a thread.
    pub parent: Option<ChannelId>,
}

#[derive(Clone, Copy, Debug)]
pub struct Place {
    /// Tells it from the game's other place.
    pub ordinal: u8,
    /// The one side that plays here, unless both do.
    pub side: Option<Color>,
    pub venue: Venue,
    /// What people call the game: each server numbers those that it shows from 1.
    pub number: i64,
    /// The live board, and the revision that it shows.
    pub board: Option<MessageId>,
    pub shown: Option<i64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PlaceId {
    pub game: GameId,
    pub ordinal: u8,
}

impl Place {
    /// The places of a new game, still without their numbers.
    pub fn at(venues: ByColor<Venue>) -> Vec<Self> {
        let place = |side: Option<Color>| {
            let color = side.unwrap_or(Color::Dark);
            Self { ordinal: color as u8, side, venue: venues[color], number: 0, board: None, shown: None }
        };
        if venues.dark.channel == venues.light.channel {
            vec![place(None)]
        } else {
            Color::BOTH.map(Some).map(place).into()
        }
    }

    pub fn seats(&self, color: Color) -> bool {
        self.side.is_none_or(|side| side == color)
    }
}

impl Match {
    pub fn here(&self) -> &Place {
        &self.places[self.here]
    }

    pub(super) fn here_mut(&mut self) -> &mut Place {
        &mut self.places[self.here]
    }

    pub fn places(&self) -> &[Place] {
        &self.places
    }

    pub fn place_id(&self) -> PlaceId {
        PlaceId { game: self.id(), ordinal: self.here().ordinal }
    }

    pub fn number(&self) -> i64 {
        self.here().number
    }

    pub fn channel(&self) -> ChannelId {
        self.here().venue.channel
    }

    pub fn board(&self) -> Option<MessageId> {
        self.here().board
    }

    /// `None` if that place's server has been erased.
    pub fn place_of(&self, color: Color) -> Option<&Place> {
        self.places.iter().find(|place| place.seats(color))
    }

    pub fn plays_here(&self, color: Color) -> bool {
        self.here().seats(color)
    }

    /// The member on that side, if they play here. Nobody else may be mentioned here, or have a say in the board.
    pub fn player_here(&self, color: Color) -> Option<&Player> {
        self.seat(color).player().filter(|_| self.plays_here(color))
    }

    /// Whether the clock depends on what can be shown here.
    pub fn is_turn_here(&self) -> bool {
        self.plays_here(self.to_move())
    }

    /// As seen from the first such place, if it has one.
    pub fn seen_from(mut self, wanted: impl Fn(&Place) -> bool) -> Option<Self> {
        self.here = self.places.iter().position(wanted)?;
        Some(self)
    }

    /// As seen from where `user` plays, if they do.
    pub fn seen_by(mut self, user: UserId) -> Self {
        let own = self.color_of(user).and_then(|color| self.places.iter().position(|place| place.seats(color)));
        self.here = own.unwrap_or(self.here);
        self
    }

    /// The places that a job is for.
    pub fn addressed(&self, to: To) -> impl Iterator<Item = &Place> {
        self.places.iter().filter(move |place| match to {
            To::Everywhere => true,
            To::Here => place.ordinal == self.here().ordinal,
            To::Side(color) => place.seats(color),
        })
    }

    /// Passes on to `color` what has been said here, unless they have seen it.
    pub(super) fn relay(&self, color: Color, notice: Notice) -> Jobs {
        if self.plays_here(color) { Jobs::NONE } else { Job::PostNotice(notice).to(To::Side(color)) }
    }

    pub fn move_to_thread(&mut self, thread: ChannelId) -> Jobs {
        let venue = &mut self.here_mut().venue;
        venue.parent = Some(std::mem::replace(&mut venue.channel, thread));
        Jobs::NONE
    }
}
