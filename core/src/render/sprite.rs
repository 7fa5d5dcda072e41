//! Tiles as palette images. Each is painted once and then only copied.

use std::collections::HashMap;
use std::sync::Arc;

use image::GrayImage;

use super::artwork;
use super::cache::Cache;
use super::font::{rasterize, width};
use super::palette::{BLACK, TRANSPARENT, Theme, WHITE, blend};
use super::tile::Tile;
use crate::rules::{Color, Pit};

/// A pit's name is at most this high and this wide, as shares of a tile.
const NAME_HEIGHT: f32 = 0.5;
const NAME_WIDTH: f32 = 0.66;
/// The stone is flat under its name, which reads better and compresses better.
const PLATE_RADIUS: f32 = 0.3;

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

/// A pit's name for the stone on it. An outline in the stone's colour keeps it readable over marks.
pub fn name_sprite(pit: Pit, theme: Theme, side: u32) -> Arc<GrayImage> {
    static NAMES: Cache<(Pit, Theme, u32)> = Cache::new();
    NAMES.get((pit, theme, side), || {
        let colors = theme.colors();
        let (stone, ink) = match pit.color() {
            Color::Dark => (colors.dark, WHITE),
            Color::Light => (colors.light, BLACK),
        };
        let shades: [u8; 4] =
            std::array::from_fn(|step| theme.nearest(blend(stone, ink, step as f32 / 3.0)));
        let name = pit.to_string();
        let height = side as f32 * NAME_HEIGHT.min(NAME_WIDTH / width(&name, 1.0));
        let centre = side as f32 / 2.0;
        let mut image = GrayImage::from_fn(side, side, |x, y| {
            let distance = (x as f32 + 0.5 - centre).hypot(y as f32 + 0.5 - centre);
            let is_on_plate = distance < side as f32 * PLATE_RADIUS;
            [if is_on_plate { shades[0] } else { TRANSPARENT }].into()
        });
        let mut write = |(dx, dy): (f32, f32), shade: &dyn Fn(f32) -> u8| {
            rasterize(
                &name,
                height,
                (centre + dx, centre + dy),
                |x, y, coverage| {
                    if let Some(pixel) = image.get_pixel_mut_checked(x, y) {
                        *pixel = [shade(coverage)].into();
                    }
                },
            );
        };
        for offset in [(-1.0, -1.0), (-1.0, 1.0), (1.0, -1.0), (1.0, 1.0)] {
            write(offset, &|_| shades[0]);
        }
        write((0.0, 0.0), &|coverage| {
            shades[(coverage * 3.0).round() as usize]
        });
        image
    })
}
