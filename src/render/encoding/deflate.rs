//! Patches joined into the zlib stream of a PNG (RFC 1950 and 1951).

use std::sync::Arc;

use super::huffman::{BitWriter, Bits, canonical, codes};
use super::patch::{Patch, Source};

const ZLIB_HEADER: Bits = Bits::new(0x01_78, 16);
/// The first byte of each row of a PNG.
const NO_FILTER: usize = 0;
const END_OF_BLOCK: usize = 256;
const LETTERS: usize = 286;
const DISTANCES: usize = 30;

pub struct Placed {
    pub patch: Arc<Patch>,
    /// How many pixels to the left its twin is, if it has one.
    pub twin: Option<u32>,
}

/// A symbol to be coded, and the bits that follow its code as they are.
type Spelling = (usize, Bits);

impl Placed {
    fn distance(&self, source: Source, stride: u32) -> Option<Spelling> {
        let distance = match source {
            Source::Palette => return None,
            Source::Left => 1,
            Source::AboveLeft => stride + 1,
            Source::Above => stride,
            Source::AboveRight => stride - 1,
            Source::Twin => self.twin?,
        };
        Some(bracket(distance - 1, 1))
    }
}

/// Lengths and distances share their symbols: `1 << precision` for each power of two.
fn bracket(number: u32, precision: u32) -> Spelling {
    let extra = number.max(1).ilog2().saturating_sub(precision);
    (((extra << precision) + (number >> extra)) as usize, Bits::new((number % (1 << extra)).into(), extra))
}

fn letter(source: Source, value: u8) -> Spelling {
    match (source, bracket(value.into(), 2)) {
        (Source::Palette, _) => (value.into(), Bits::default()),
        _ if value == u8::MAX => (LETTERS - 1, Bits::default()),
        (_, (symbol, extra)) => (END_OF_BLOCK + 1 + symbol, extra),
    }
}

pub fn join((width, height): (u32, u32), bands: &[Vec<Placed>]) -> Vec<u8> {
    let stride = 1 + width;
    let (letters, distances) = alphabets(stride, height, bands);
    let spell = |codes: &[Bits], (symbol, extra): Spelling| codes[symbol].then(extra);
    let heads: [[Bits; 256]; 6] =
        Source::ALL.map(|source| std::array::from_fn(|value| spell(&letters, letter(source, value as u8))));
    let tails = |placed: &Placed| {
        Source::ALL
            .map(|source| placed.distance(source, stride).map_or_else(Bits::default, |far| spell(&distances, far)))
    };

    let mut out = BitWriter::default();
    out.write(ZLIB_HEADER);
    open_block(&mut out, &letters, &distances);
    for band in bands {
        let patches: Vec<_> = band.iter().map(|placed| (&*placed.patch, tails(placed))).collect();
        for y in 0..band[0].patch.height() {
            out.write(letters[NO_FILTER]);
            for (patch, tails) in &patches {
                for stroke in patch.row(y) {
                    let source = stroke.source as usize;
                    out.write(heads[source][usize::from(stroke.value)].then(tails[source]));
                }
            }
        }
    }
    out.write(letters[END_OF_BLOCK]);
    let mut bytes = out.finish();
    bytes.extend(adler32(stride, height, bands).to_be_bytes());
    bytes
}

/// The codes that suit this picture: for pixels and lengths, and for distances.
fn alphabets(stride: u32, height: u32, bands: &[Vec<Placed>]) -> (Vec<Bits>, Vec<Bits>) {
    let (mut strokes, mut letters, mut distances) = ([[0; 256]; 6], [0; LETTERS], [0; DISTANCES]);
    for placed in bands.iter().flatten() {
        for stroke in placed.patch.strokes() {
            strokes[stroke.source as usize][usize::from(stroke.value)] += 1;
        }
        for (source, count) in Source::ALL.into_iter().zip(placed.patch.sources) {
            if let Some((symbol, _)) = placed.distance(source, stride) {
                distances[symbol] += count;
            }
        }
    }
    for (source, counts) in Source::ALL.into_iter().zip(strokes) {
        for (value, count) in (0..=u8::MAX).zip(counts) {
            letters[letter(source, value).0] += count;
        }
    }
    letters[NO_FILTER] += height;
    letters[END_OF_BLOCK] += 1;
    (codes(&letters), codes(&distances))
}

/// Starts the only block, which lists its codes by their lengths, in four bits each.
fn open_block(out: &mut BitWriter, letters: &[Bits], distances: &[Bits]) {
    let (last, own_codes) = ((1, 1), (2, 2));
    let sizes = [(LETTERS - 257, 5), (DISTANCES - 1, 5), (19 - 4, 4)];
    // The three symbols that shorten a list come first, and go unused.
    let list_code = [(0, 3); 3].into_iter().chain([(4, 3); 16]);
    for (value, count) in [last, own_codes].into_iter().chain(sizes).chain(list_code) {
        out.write(Bits::new(value as u64, count));
    }
    let lengths = canonical(&[4; 16]);
    for code in letters.iter().chain(distances) {
        out.write(lengths[code.count as usize]);
    }
}

/// The checksum adds up the bytes, and adds up each byte times its distance from the end.
fn adler32(stride: u32, height: u32, bands: &[Vec<Placed>]) -> u32 {
    const MODULUS: u64 = 65_521;
    let stride = u64::from(stride);
    let mut below = stride * u64::from(height);
    let (mut plain, mut weighted) = (1, below);
    for band in bands {
        let mut to_end = below - 1;
        for Placed { patch, .. } in band {
            let [sum, by_x, by_y] = patch.moments;
            plain += sum;
            weighted += to_end * sum - by_x - stride * by_y;
            to_end -= u64::from(patch.width);
        }
        below -= stride * band[0].patch.height() as u64;
    }
    ((weighted % MODULUS) << 16 | plain % MODULUS) as u32
}
