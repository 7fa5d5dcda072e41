//! The papamū as palette indices: a prepared frame and wood, onto which tiles are copied.

use std::f32::consts::TAU;
use std::sync::Arc;

use image::GrayImage;
use image::math::Rect;

use super::cache::Cache;
use super::lettering::letter;
use super::palette::{BLACK, CLEAR, GRAINS, Theme, blend};
use super::sprite::sprite;
use super::tile::Tile;
use crate::rules::{Pit, Size};

/// The band with the coordinates, left and below; the other two sides are a plain lip.
const BAND: u32 = 60;
const LIP: u32 = 14;
/// Bare wood between the frame and the outer pits.
const MARGIN: u32 = 6;
/// The pits span at least this along the longer side, and no pit is smaller than `SMALLEST_TILE`.
const SPAN: u32 = 640;
const SMALLEST_TILE: u32 = 48;
/// The grain repeats with the stones, which is what keeps the file small.
const GRAIN_PITS: u32 = 2;

pub struct Canvas {
    pub image: GrayImage,
    bare: Arc<GrayImage>,
    size: Size,
    theme: Theme,
}

fn tile_side(size: Size) -> u32 {
    SPAN.div_ceil(size.files().max(size.ranks()).into()).max(SMALLEST_TILE)
}

fn square(size: Size, pit: Pit) -> Rect {
    let side = tile_side(size);
    let x = BAND + MARGIN + side * u32::from(pit.file());
    let y = LIP + MARGIN + side * u32::from(size.ranks() - 1 - pit.rank());
    Rect { x, y, width: side, height: side }
}

fn row(image: &GrayImage, y: u32) -> &[u8] {
    let width = image.width() as usize;
    &image.as_raw()[y as usize * width..][..width]
}

fn overlay(pixels: &mut [u8], wood: &[u8], paint: &[u8]) {
    for ((pixel, &wood), &paint) in pixels.iter_mut().zip(wood).zip(paint) {
        *pixel = if paint == CLEAR { wood } else { paint };
    }
}

impl Canvas {
    pub fn new(size: Size, theme: Theme) -> Self {
        let bare = bare(size, theme);
        Self { image: GrayImage::clone(&bare), bare, size, theme }
    }

    /// Repaints one pit, and says where.
    pub fn place(&mut self, pit: Pit, tile: Tile) -> Rect {
        let area = square(self.size, pit);
        let sprite = sprite(tile, self.theme, area.width);
        let (pixels, wood): (&mut [u8], &[u8]) = (&mut self.image, &self.bare);
        for y in 0..area.height {
            let start = ((area.y + y) * self.bare.width() + area.x) as usize;
            overlay(&mut pixels[start..], &wood[start..], row(&sprite, y));
        }
        area
    }
}

fn bare(size: Size, theme: Theme) -> Arc<GrayImage> {
    static BOARDS: Cache<(Size, Theme)> = Cache::new();
    BOARDS.get((size, theme), || paint_bare(size, theme))
}

fn paint_bare(size: Size, theme: Theme) -> GrayImage {
    let colors = theme.colors();
    let side = tile_side(size);
    let extent = |pits: u8| BAND + LIP + 2 * MARGIN + side * u32::from(pits);
    let (width, height) = (extent(size.files()), extent(size.ranks()));
    let (frame, shadow) = (theme.nearest(colors.frame), theme.nearest(blend(colors.wood, BLACK, 0.3)));
    // The frame's bright rim parts it from Discord's dark theme.
    let rim = theme.nearest(blend(colors.frame, colors.letters, 0.2));

    let period = GRAIN_PITS * side;
    let grain = GrayImage::from_fn(period, height, |x, y| {
        let (along, y) = (x as f32 / period as f32 * TAU, y as f32);
        let drift = y + 3.0 * (along + y / 53.0).sin();
        let figure = (drift / 3.1).sin() + (drift / 7.7).sin() + (drift / 29.0).sin();
        let shade = ((figure / 4.5 + 0.5) * f32::from(GRAINS)) as u8;
        [1 + if theme == Theme::Koa { shade.min(GRAINS - 1) } else { 0 }].into()
    });
    let mut image = GrayImage::from_fn(width, height, |x, y| match (x, y) {
        _ if x.min(y).min(width - 1 - x).min(height - 1 - y) < 2 => [rim].into(),
        _ if !(BAND..width - LIP).contains(&x) || !(LIP..height - BAND).contains(&y) => [frame].into(),
        _ if x < BAND + 3 || y < LIP + 3 => [shadow].into(),
        _ => grain[(x % period, y)],
    });

    let lettering = (side as f32 * 0.8).min(44.0);
    for pit in size.pits() {
        let area = square(size, pit);
        let (x, y) = ((area.x + side / 2) as f32, (area.y + side / 2) as f32);
        let (name, band) = (pit.to_string(), BAND as f32 / 2.0);
        if pit.rank() == 0 {
            write(&mut image, theme, &name[..1], lettering, (x, height as f32 - band - 2.0));
        }
        if pit.file() == 0 {
            write(&mut image, theme, &name[1..], lettering, (band + 1.0, y));
        }
    }
    image
}

/// Writes on the frame's colour.
pub fn write(image: &mut GrayImage, theme: Theme, text: &str, height: f32, centre: (f32, f32)) {
    let colors = theme.colors();
    let shades: [u8; 6] =
        std::array::from_fn(|step| theme.nearest(blend(colors.frame, colors.letters, step as f32 / 5.0)));
    letter(text, height, centre, |x, y, coverage| {
        if let Some(pixel) = image.get_pixel_mut_checked(x, y) {
            *pixel = [shades[(coverage * 5.0).round() as usize]].into();
        }
    });
}
