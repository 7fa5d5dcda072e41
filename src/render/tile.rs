//! One pit's square of the picture. Each look is painted once and then only copied.

use std::collections::HashMap;
use std::sync::Arc;

use image::GrayImage;

use super::cache::Cache;
use super::palette::{CLEAR, Theme, blend};
use super::{Verdict, artwork};
use crate::rules::{Color, Direction};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Tile {
    pub filling: Filling,
    /// Present on a stone that can move now: the ways it can jump, in the order of [`Direction::ALL`].
    pub movable: Option<[bool; 4]>,
    pub trail: Option<Trail>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Filling {
    Empty,
    /// `shape` picks one of two pebbles.
    Stone {
        color: Color,
        shape: bool,
    },
    /// A stone has just left the board from here.
    Taken(Color),
}

/// The stretch of a move's arrow that crosses a tile.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Trail {
    pub stretch: Stretch,
    /// `None` for the move just played.
    pub verdict: Option<Verdict>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Stretch {
    Start(Direction),
    Middle(Direction),
    End(Direction),
    /// A removal has no direction.
    Spot,
}

impl Tile {
    /// The tile as palette indices, `CLEAR` where the wood shows.
    pub fn sprite(self, theme: Theme, side: u32) -> Arc<GrayImage> {
        static SPRITES: Cache<(Tile, Theme, u32)> = Cache::new();
        SPRITES.get((self, theme, side), || {
            let painting = artwork::paint(self, theme, side);
            let wood = theme.colors().wood;
            let mut known = HashMap::new();
            GrayImage::from_fn(side, side, |x, y| {
                let index = painting.pixel(x, y).filter(|pixel| pixel.alpha() > 14).map_or(CLEAR, |pixel| {
                    let paint = pixel.demultiply();
                    let color =
                        blend(wood, [paint.red(), paint.green(), paint.blue()], f32::from(paint.alpha()) / 255.0);
                    *known.entry(color).or_insert_with(|| theme.nearest(color))
                });
                [index].into()
            })
        })
    }
}
