//! A board cut into patches, so that its PNG is joined from parts that other boards have used.

use std::sync::Arc;

use image::GrayImage;
use image::math::Rect;

use super::cache::Cache;
use super::canvas::{GRAIN_PITS, bare, overlay, row, square};
use super::encoding::{self, Patch, Placed};
use super::palette::Theme;
use super::tile::Tile;
use crate::rules::{Pit, Size};

/// A part of the bare board, and the tile that lies on it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Cutting {
    area: Rect,
    tile: Option<Tile>,
}

struct Mosaic {
    size: Size,
    theme: Theme,
    bare: Arc<GrayImage>,
}

pub fn png(size: Size, theme: Theme, tiles: impl Iterator<Item = (Pit, Tile)>) -> Vec<u8> {
    let mosaic = Mosaic { size, theme, bare: bare(size, theme) };
    let (width, height) = mosaic.bare.dimensions();
    let mut tiles: Vec<_> = tiles.map(|(pit, tile)| (square(size, pit), tile)).collect();
    tiles.sort_by_key(|(area, _)| (area.y, area.x));
    let (first, last) = (tiles[0].0, tiles[tiles.len() - 1].0);
    let bottom = last.y + last.height;

    let mut bands = vec![vec![mosaic.frame(Rect { x: 0, y: 0, width, height: first.y })]];
    bands.extend(tiles.chunks(size.files().into()).map(|rank| mosaic.rank(rank)));
    bands.push(vec![mosaic.frame(Rect { x: 0, y: bottom, width, height: height - bottom })]);
    encoding::patched((width, height), theme, &bands)
}

impl Mosaic {
    fn rank(&self, tiles: &[(Rect, Tile)]) -> Vec<Placed> {
        let first = tiles[0].0;
        let right = first.x + first.width * tiles.len() as u32;
        // Pits on the same stretch of grain are cut from the first of them, and so share their patches.
        let grain = |file: usize| tiles[file % GRAIN_PITS as usize].0;
        let cutting = |file: usize| Cutting { area: grain(file), tile: Some(tiles[file].1) };
        let mut band = vec![self.frame(Rect { x: 0, width: first.x, ..first })];
        for (file, &(area, tile)) in tiles.iter().enumerate() {
            let twin = (0..file).max_by_key(|&other| (likeness(tile, tiles[other].1), grain(file) == grain(other)));
            let patch = self.patch(cutting(file), twin.map(cutting));
            band.push(Placed { patch, twin: twin.map(|other| (area.x - tiles[other].0.x) as u16) });
        }
        band.push(self.frame(Rect { x: right, width: self.bare.width() - right, ..first }));
        band
    }

    fn frame(&self, area: Rect) -> Placed {
        Placed { patch: self.patch(Cutting { area, tile: None }, None), twin: None }
    }

    fn patch(&self, cutting: Cutting, twin: Option<Cutting>) -> Arc<Patch> {
        static PATCHES: Cache<(Size, Theme, Cutting, Option<Cutting>), Patch> = Cache::new();
        PATCHES.get((self.size, self.theme, cutting, twin), || {
            Patch::new(&self.cut(cutting), twin.map(|twin| self.cut(twin)).as_ref())
        })
    }

    fn cut(&self, Cutting { area, tile }: Cutting) -> GrayImage {
        let mut image = GrayImage::new(area.width, area.height);
        let sprite = tile.map(|tile| tile.sprite(self.theme, area.width));
        for (y, pixels) in (0..).zip(image.chunks_exact_mut(area.width as usize)) {
            let wood = &row(&self.bare, area.y + y)[area.x as usize..][..pixels.len()];
            match &sprite {
                Some(sprite) => overlay(pixels, wood, row(sprite, y)),
                None => pixels.copy_from_slice(wood),
            }
        }
        image
    }
}

/// Greater for tiles that have more pixels in common.
fn likeness(one: Tile, other: Tile) -> impl Ord {
    (
        one.filling == other.filling,
        one.movable.is_some() == other.movable.is_some(),
        one.trail == other.trail,
        one == other,
    )
}
