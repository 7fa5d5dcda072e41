//! A board as palette indices: a cached background of frame and wood, with each pit's sprite copied onto it.

use std::f32::consts::TAU;
use std::sync::Arc;

use image::GrayImage;
use image::math::Rect;

use super::cache::Cache;
use super::font::rasterize;
use super::palette::{BLACK, GRAIN_SHADES, TRANSPARENT, Theme, blend};
use super::sprite::{name_sprite, sprite};
use super::tile::Tile;
use crate::rules::{Pit, Size};

/// The frame's width in pixels, with coordinates and without.
const LABEL_BORDER: u32 = 60;
const PLAIN_BORDER: u32 = 14;
/// A board with a longer side than this has coordinates above it and on its right too.
const LONGEST_PLAIN_SIDE: u8 = 10;
/// Bare wood between the frame and the outer pits.
const MARGIN: u32 = 6;
/// The pits span at least this many pixels along the longer side, and no pit is smaller than `SMALLEST_TILE`.
const SMALLEST_GRID: u32 = 640;
const SMALLEST_TILE: u32 = 48;
/// In pits. The wood grain repeats as often as the stones' colours do, so that rows compress well.
const GRAIN_PERIOD: u32 = 2;

pub struct Canvas {
    pub image: GrayImage,
    background: Arc<GrayImage>,
    size: Size,
    theme: Theme,
}

fn tile_side(size: Size) -> u32 {
    SMALLEST_GRID
        .div_ceil(size.files().max(size.ranks()).into())
        .max(SMALLEST_TILE)
}

/// The frame's width above and on the right.
fn far_border(size: Size) -> u32 {
    if size.files().max(size.ranks()) > LONGEST_PLAIN_SIDE {
        LABEL_BORDER
    } else {
        PLAIN_BORDER
    }
}

fn tile_area(size: Size, pit: Pit) -> Rect {
    let side = tile_side(size);
    let x = LABEL_BORDER + MARGIN + side * u32::from(pit.file());
    let y = far_border(size) + MARGIN + side * u32::from(size.ranks() - 1 - pit.rank());
    Rect {
        x,
        y,
        width: side,
        height: side,
    }
}

fn row(image: &GrayImage, y: u32) -> &[u8] {
    let width = image.width() as usize;
    &image.as_raw()[y as usize * width..][..width]
}

fn overlay(pixels: &mut [u8], wood: &[u8], paint: &[u8]) {
    // Indices, because the release profile does not inline `zip`.
    let pixels = &mut pixels[..paint.len()];
    let wood = &wood[..paint.len()];
    for (x, pixel) in pixels.iter_mut().enumerate() {
        let under = wood[x];
        let over = paint[x];
        *pixel = if over == TRANSPARENT { under } else { over };
    }
}

impl Canvas {
    pub fn new(size: Size, theme: Theme) -> Self {
        let background = background(size, theme);
        Self {
            image: GrayImage::clone(&background),
            background,
            size,
            theme,
        }
    }

    /// Redraws one pit, and returns its area.
    pub fn draw_tile(&mut self, pit: Pit, tile: Tile) -> Rect {
        let area = tile_area(self.size, pit);
        let sprite = sprite(tile, self.theme, area.width);
        let pixels: &mut [u8] = &mut self.image;
        let wood: &[u8] = &self.background;
        for y in 0..area.height {
            let start = ((area.y + y) * self.background.width() + area.x) as usize;
            overlay(&mut pixels[start..], &wood[start..], row(&sprite, y));
        }
        area
    }

    /// Writes the pit's name on its stone, over whatever is drawn there.
    pub fn draw_name(&mut self, pit: Pit) {
        let area = tile_area(self.size, pit);
        let name = name_sprite(pit, self.theme, area.width);
        let width = self.image.width();
        let pixels: &mut [u8] = &mut self.image;
        for y in 0..area.height {
            let paint = row(&name, y);
            let start = ((area.y + y) * width + area.x) as usize;
            for (x, pixel) in pixels[start..][..paint.len()].iter_mut().enumerate() {
                *pixel = if paint[x] == TRANSPARENT {
                    *pixel
                } else {
                    paint[x]
                };
            }
        }
    }
}

fn background(size: Size, theme: Theme) -> Arc<GrayImage> {
    static BACKGROUNDS: Cache<(Size, Theme)> = Cache::new();
    BACKGROUNDS.get((size, theme), || paint_background(size, theme))
}

fn paint_background(size: Size, theme: Theme) -> GrayImage {
    let colors = theme.colors();
    let side = tile_side(size);
    let far_border = far_border(size);
    let extent = |pits: u8| LABEL_BORDER + far_border + 2 * MARGIN + side * u32::from(pits);
    let width = extent(size.files());
    let height = extent(size.ranks());
    let frame = theme.nearest(colors.frame);
    let shadow = theme.nearest(blend(colors.wood, BLACK, 0.3));
    // A bright rim keeps the frame visible against Discord's dark theme.
    let rim = theme.nearest(blend(colors.frame, colors.letters, 0.2));

    let period = GRAIN_PERIOD * side;
    let grain = GrayImage::from_fn(period, height, |x, y| {
        let along = x as f32 / period as f32 * TAU;
        let y = y as f32;
        let warped = y + 3.0 * (along + y / 53.0).sin();
        let wave = (warped / 3.1).sin() + (warped / 7.7).sin() + (warped / 29.0).sin();
        let shade = ((wave / 4.5 + 0.5) * f32::from(GRAIN_SHADES)) as u8;
        [1 + if theme == Theme::Koa {
            shade.min(GRAIN_SHADES - 1)
        } else {
            0
        }]
        .into()
    });
    let wood_x = LABEL_BORDER..width - far_border;
    let wood_y = far_border..height - LABEL_BORDER;
    let mut image = GrayImage::from_fn(width, height, |x, y| match (x, y) {
        _ if x.min(y).min(width - 1 - x).min(height - 1 - y) < 2 => [rim].into(),
        _ if !wood_x.contains(&x) || !wood_y.contains(&y) => [frame].into(),
        _ if x < LABEL_BORDER + 3 || y < far_border + 3 => [shadow].into(),
        _ => grain[(x % period, y)],
    });

    let label_height = (side as f32 * 0.8).min(44.0);
    for pit in size.pits() {
        let area = tile_area(size, pit);
        let x = (area.x + side / 2) as f32;
        let y = (area.y + side / 2) as f32;
        let name = pit.to_string();
        let inset = LABEL_BORDER as f32 / 2.0;
        if pit.rank() == 0 {
            draw_text(
                &mut image,
                theme,
                &name[..1],
                label_height,
                (x, height as f32 - inset - 2.0),
            );
        }
        if pit.file() == 0 {
            draw_text(
                &mut image,
                theme,
                &name[1..],
                label_height,
                (inset + 1.0, y),
            );
        }
        if far_border == LABEL_BORDER && pit.rank() == 0 {
            draw_text(&mut image, theme, &name[..1], label_height, (x, inset));
        }
        if far_border == LABEL_BORDER && pit.file() == 0 {
            draw_text(
                &mut image,
                theme,
                &name[1..],
                label_height,
                (width as f32 - inset - 1.0, y),
            );
        }
    }
    image
}

/// Anti-aliases against the frame's colour, so the text must lie on that colour.
pub fn draw_text(image: &mut GrayImage, theme: Theme, text: &str, height: f32, centre: (f32, f32)) {
    let colors = theme.colors();
    let shades: [u8; 6] = std::array::from_fn(|step| {
        theme.nearest(blend(colors.frame, colors.letters, step as f32 / 5.0))
    });
    rasterize(text, height, centre, |x, y, coverage| {
        if let Some(pixel) = image.get_pixel_mut_checked(x, y) {
            *pixel = [shades[(coverage * 5.0).round() as usize]].into();
        }
    });
}
