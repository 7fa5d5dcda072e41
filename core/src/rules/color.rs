use std::fmt;
use std::ops::{Index, IndexMut, Not};

/// A side: dark lava or light coral. Dark moves first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Color {
    Dark,
    Light,
}

impl Color {
    pub const BOTH: [Self; 2] = [Self::Dark, Self::Light];

    /// Who moves once `plies` moves have been made.
    pub const fn after(plies: usize) -> Self {
        Self::BOTH[plies % 2]
    }

    pub const fn name(self) -> &'static str {
        match self {
            Self::Dark => "dark",
            Self::Light => "light",
        }
    }
}

impl Not for Color {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::Dark => Self::Light,
            Self::Light => Self::Dark,
        }
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// One value for each side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ByColor<T> {
    pub dark: T,
    pub light: T,
}

impl<T> ByColor<T> {
    /// Gives `own` to `color` and `other` to its opponent.
    pub fn seating(color: Color, own: T, other: T) -> Self {
        match color {
            Color::Dark => Self {
                dark: own,
                light: other,
            },
            Color::Light => Self {
                dark: other,
                light: own,
            },
        }
    }

    pub fn from_fn(mut value: impl FnMut(Color) -> T) -> Self {
        Self {
            dark: value(Color::Dark),
            light: value(Color::Light),
        }
    }

    /// The first side whose value passes `test`.
    pub fn find(&self, test: impl Fn(&T) -> bool) -> Option<Color> {
        Color::BOTH.into_iter().find(|&color| test(&self[color]))
    }
}

impl<T> Index<Color> for ByColor<T> {
    type Output = T;

    fn index(&self, color: Color) -> &T {
        match color {
            Color::Dark => &self.dark,
            Color::Light => &self.light,
        }
    }
}

impl<T> IndexMut<Color> for ByColor<T> {
    fn index_mut(&mut self, color: Color) -> &mut T {
        match color {
            Color::Dark => &mut self.dark,
            Color::Light => &mut self.light,
        }
    }
}
