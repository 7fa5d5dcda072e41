//! A rectangle of pixels, written as copies from its own rows and from a twin. It fits anywhere in any picture.

use image::GrayImage;

use super::deflate::{LONGEST_COPY, SHORTEST_COPY};
use crate::render::cache::Bulky;
use crate::render::canvas::row;

/// Where a stroke's pixels come from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Source {
    Palette,
    Left,
    AboveLeft,
    Above,
    AboveRight,
    /// The same place in another patch of the same band.
    Twin,
}

impl Source {
    /// In the order of their numbers.
    pub const ALL: [Self; 6] = [Self::Palette, Self::Left, Self::AboveLeft, Self::Above, Self::AboveRight, Self::Twin];

    /// About how many bits a stroke takes.
    const fn price(self) -> u32 {
        match self {
            Self::Palette | Self::Left => 7,
            Self::AboveLeft | Self::Above | Self::AboveRight | Self::Twin => 14,
        }
    }
}

/// `value` is one pixel from the palette, or else a copy's length beyond the shortest.
#[derive(Clone, Copy)]
pub struct Stroke {
    pub source: Source,
    pub value: u8,
}

pub struct Patch {
    pub(super) width: u16,
    strokes: Box<[Stroke]>,
    /// Where each row's strokes start, and where the last one's end.
    starts: Box<[u32]>,
    /// The sums of each pixel, of it times its x, and of it times its y: all that the file's checksum needs.
    pub(super) moments: [u64; 3],
}

impl Patch {
    pub fn new(image: &GrayImage, twin: Option<&GrayImage>) -> Self {
        let (mut strokes, mut starts, mut moments) = (Vec::new(), vec![0], [0; 3]);
        for y in 0..image.height() {
            let pixels = row(image, y);
            let above = y.checked_sub(1).map(|y| row(image, y)).unwrap_or_default();
            trace(pixels, above, twin.map(|twin| row(twin, y)).unwrap_or_default(), &mut strokes);
            starts.push(strokes.len() as u32);
            for (x, &pixel) in (0..).zip(pixels) {
                let pixel = u64::from(pixel);
                moments = [moments[0] + pixel, moments[1] + pixel * x, moments[2] + pixel * u64::from(y)];
            }
        }
        Self { width: image.width() as u16, strokes: strokes.into(), starts: starts.into(), moments }
    }

    pub(super) fn height(&self) -> usize {
        self.starts.len() - 1
    }

    pub(super) fn stroke_count(&self) -> usize {
        self.strokes.len()
    }

    pub(super) fn row(&self, y: usize) -> &[Stroke] {
        &self.strokes[self.starts[y] as usize..self.starts[y + 1] as usize]
    }
}

impl Bulky for Patch {
    fn bytes(&self) -> usize {
        size_of_val(&*self.strokes) + size_of_val(&*self.starts)
    }
}

/// Adds the cheapest strokes for a row, worked out from its right end.
fn trace(pixels: &[u8], above: &[u8], twin: &[u8], strokes: &mut Vec<Stroke>) {
    // For each x: the price of the rest of the row, and the source and length of the stroke that starts it.
    let mut best = vec![(0, Source::Palette, 0); pixels.len() + 1];
    let mut lengths = [0; 5];
    for (x, pixel) in pixels.iter().enumerate().rev() {
        let left = x.wrapping_sub(1);
        let copies = [
            (Source::Left, pixels.get(left)),
            (Source::Above, above.get(x)),
            (Source::AboveLeft, above.get(left)),
            (Source::AboveRight, above.get(x + 1)),
            (Source::Twin, twin.get(x)),
        ];
        let mut choice = (Source::Palette.price() + best[x + 1].0, Source::Palette, 1);
        for ((source, original), length) in copies.into_iter().zip(&mut lengths) {
            *length = if original == Some(pixel) { LONGEST_COPY.min(*length + 1) } else { 0 };
            let price = source.price() + best[x + *length].0;
            if *length >= SHORTEST_COPY && price < choice.0 {
                choice = (price, source, *length);
            }
        }
        best[x] = choice;
    }
    let mut x = 0;
    while let Some(&pixel) = pixels.get(x) {
        let (_, source, length) = best[x];
        let value = if source == Source::Palette { pixel } else { (length - SHORTEST_COPY) as u8 };
        strokes.push(Stroke { source, value });
        x += length;
    }
}
