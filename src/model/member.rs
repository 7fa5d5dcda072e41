use serde::{Deserialize, Serialize};

use super::{MemberId, UserId};
use crate::rules::ByColor;

/// A member as one server knows them. One who asked to be forgotten has neither user nor name.
#[derive(Clone, Debug)]
pub struct Player {
    pub member: MemberId,
    pub user: Option<UserId>,
    pub name: Option<String>,
    pub preferences: Preferences,
}

/// A member's own settings, which follow them to every server.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    no_challenges: bool,
    no_pings: bool,
    text_boards: bool,
    high_contrast: bool,
    move_menu: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Preference {
    Challenges,
    Pings,
    TextBoards,
    HighContrast,
    /// Moves in a menu, where a slip of the thumb plays nothing.
    MoveMenu,
}

impl Preference {
    pub const ALL: [Self; 5] = [
        Self::Challenges,
        Self::Pings,
        Self::TextBoards,
        Self::HighContrast,
        Self::MoveMenu,
    ];
}

impl Preferences {
    pub const fn is_on(self, preference: Preference) -> bool {
        match preference {
            Preference::Challenges => !self.no_challenges,
            Preference::Pings => !self.no_pings,
            Preference::TextBoards => self.text_boards,
            Preference::HighContrast => self.high_contrast,
            Preference::MoveMenu => self.move_menu,
        }
    }

    pub const fn with(self, preference: Preference, on: bool) -> Self {
        match preference {
            Preference::Challenges => Self {
                no_challenges: !on,
                ..self
            },
            Preference::Pings => Self {
                no_pings: !on,
                ..self
            },
            Preference::TextBoards => Self {
                text_boards: on,
                ..self
            },
            Preference::HighContrast => Self {
                high_contrast: on,
                ..self
            },
            Preference::MoveMenu => Self {
                move_menu: on,
                ..self
            },
        }
    }
}

/// How a message gets a member's attention.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loudness {
    Ping,
    /// Marked as a mention, without a push notification.
    Silent,
    /// Only named.
    Mute,
}

impl Loudness {
    pub const MUTED: ByColor<Self> = ByColor {
        dark: Self::Mute,
        light: Self::Mute,
    };
}
