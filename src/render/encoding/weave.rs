//! Patches that lie side by side, woven into the rows of a PNG.

use std::sync::Arc;

use super::deflate::{self, SHORTEST_COPY, Token};
use super::patch::{Patch, Source};

/// The first byte of each row.
const NO_FILTER: Token = Token { distance: 0, value: 0 };

pub struct Placed {
    pub patch: Arc<Patch>,
    /// How many pixels to the left its twin is, if it has one.
    pub twin: Option<u16>,
}

impl Placed {
    fn distance(&self, source: Source, stride: u16) -> u16 {
        match source {
            Source::Palette => 0,
            Source::Left => 1,
            Source::AboveLeft => stride + 1,
            Source::Above => stride,
            Source::AboveRight => stride - 1,
            Source::Twin => self.twin.unwrap_or_default(),
        }
    }
}

/// The picture's compressed pixels.
pub fn weave(bands: &[Vec<Placed>]) -> Vec<u8> {
    let stride = 1 + bands[0].iter().map(|placed| placed.patch.width).sum::<u16>();
    let most = bands.iter().flatten().map(|placed| placed.patch.stroke_count() + placed.patch.height()).sum();
    let mut tokens = Vec::with_capacity(most);
    for band in bands {
        let distances: Vec<_> =
            band.iter().map(|placed| Source::ALL.map(|source| placed.distance(source, stride))).collect();
        for y in 0..band[0].patch.height() {
            if !prolong(&mut tokens, stride, 1) {
                tokens.push(NO_FILTER);
            }
            for (Placed { patch, .. }, distances) in band.iter().zip(&distances) {
                let row = patch
                    .row(y)
                    .iter()
                    .map(|stroke| Token { distance: distances[stroke.source as usize], value: stroke.value });
                let goes_on =
                    |first: Token| prolong(&mut tokens, first.distance, SHORTEST_COPY + usize::from(first.value));
                let mut rest = row.clone();
                let joined = rest.next().is_some_and(goes_on);
                tokens.extend(if joined { rest } else { row });
            }
        }
    }
    deflate::zlib(&tokens, stride + 1, adler32(stride.into(), bands))
}

/// Adds to the last token, if it is a copy from the same distance and has room.
fn prolong(tokens: &mut [Token], distance: u16, length: usize) -> bool {
    let Some(last) = tokens.last_mut().filter(|last| last.distance == distance && distance > 0) else { return false };
    u8::try_from(usize::from(last.value) + length).map(|value| last.value = value).is_ok()
}

/// The checksum adds up the bytes, and adds up each byte times its distance from the end.
fn adler32(stride: u64, bands: &[Vec<Placed>]) -> u32 {
    const MODULUS: u64 = 65_521;
    let (mut plain, mut bytes, mut weighted) = (1, 0, 0);
    for band in bands.iter().rev() {
        bytes += stride * band[0].patch.height() as u64;
        let mut to_end = bytes - 1;
        for Placed { patch, .. } in band {
            let [sum, by_x, by_y] = patch.moments;
            plain += sum;
            weighted += to_end * sum - by_x - stride * by_y;
            to_end -= u64::from(patch.width);
        }
    }
    ((((weighted + bytes) % MODULUS) << 16) | (plain % MODULUS)) as u32
}
