//! One pit's square of the picture. Each look is painted once and then only copied.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, LazyLock, Mutex};

use image::GrayImage;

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

/// Remembers images, up to a number of pixels, and then starts afresh.
pub struct Cache<K>(LazyLock<Mutex<HashMap<K, Arc<GrayImage>>>>);

impl<K: Eq + Hash> Cache<K> {
    const MOST_PIXELS: usize = 4 << 20;

    pub const fn new() -> Self {
        Self(LazyLock::new(Mutex::default))
    }

    pub fn get(&self, key: K, paint: impl FnOnce() -> GrayImage) -> Arc<GrayImage> {
        let images = || crate::lock(&self.0);
        if let Some(image) = images().get(&key) {
            return Arc::clone(image);
        }
        let image = Arc::new(paint());
        let mut images = images();
        if images.values().map(|image| image.len()).sum::<usize>() > Self::MOST_PIXELS {
            images.clear();
        }
        images.insert(key, Arc::clone(&image));
        image
    }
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
