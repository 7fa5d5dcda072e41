//! Tiles as palette images. Each is painted once and then only copied.

use std::collections::HashMap;
use std::sync::Arc;

use image::GrayImage;

use super::artwork;
use super::cache::Cache;
use super::palette::{TRANSPARENT, Theme, blend};
use super::tile::Tile;

/// The tile as palette indices, `TRANSPARENT` where the wood shows.
pub fn sprite(tile: Tile, theme: Theme, side: u32) -> Arc<GrayImage> {
    static SPRITES: Cache<(Tile, Theme, u32)> = Cache::new();
    SPRITES.get((tile, theme, side), || {
        let painting = artwork::paint(tile, theme, side);
        let wood = theme.colors().wood;
        let mut nearest = HashMap::new();
        GrayImage::from_fn(side, side, |x, y| {
            let index = painting
                .pixel(x, y)
                .filter(|pixel| pixel.alpha() > 14)
                .map_or(TRANSPARENT, |pixel| {
                    let paint = pixel.demultiply();
                    let color = blend(
                        wood,
                        [paint.red(), paint.green(), paint.blue()],
                        f32::from(paint.alpha()) / 255.0,
                    );
                    *nearest.entry(color).or_insert_with(|| theme.nearest(color))
                });
            [index].into()
        })
    })
}
