//! Palette pictures as PNG files.
//!
//! Most of compression is the search for repeats. A board is joined from [`Patch`]es, in each of which that search
//! has been done once and for all.

mod deflate;
mod huffman;
mod patch;
mod weave;

use image::GrayImage;
use png::{EncodingError, Writer};

pub use patch::Patch;
pub use weave::Placed;

use super::palette::Theme;

/// A picture that is drawn only once.
pub fn whole(image: &GrayImage, theme: Theme) -> Vec<u8> {
    file(image.dimensions(), theme, |png| png.write_image_data(image))
}

/// `bands` run from top to bottom, and their patches from left to right.
pub fn patched(dimensions: (u32, u32), theme: Theme, bands: &[Vec<Placed>]) -> Vec<u8> {
    file(dimensions, theme, |png| png.write_chunk(png::chunk::IDAT, &weave::weave(bands)))
}

fn file(
    (width, height): (u32, u32),
    theme: Theme,
    pixels: impl FnOnce(&mut Writer<&mut Vec<u8>>) -> Result<(), EncodingError>,
) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(theme.palette().as_flattened());
    // A filter would hide the repeated tiles from the compressor.
    encoder.set_filter(png::Filter::NoFilter);
    // The default level takes over twice as long.
    encoder.set_deflate_compression(png::DeflateCompression::Level(2));
    let written = encoder.write_header().and_then(|mut png| pixels(&mut png).and_then(|()| png.finish()));
    written.expect("writing to memory cannot fail");
    bytes
}

#[cfg(test)]
pub(super) mod tests {
    use std::io::{Cursor, Read};
    use std::sync::Arc;

    use proptest::prelude::*;

    use super::*;

    /// Palette indices, if two decoders find no fault: the `png` crate's own, and a port of zlib.
    pub fn decode(file: &[u8]) -> Vec<u8> {
        let mut decoder = png::Decoder::new(Cursor::new(file));
        decoder.ignore_checksums(false);
        let mut reader = decoder.read_info().unwrap();
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        reader.next_frame(&mut pixels).unwrap();
        reader.finish().unwrap();

        let stream = file.windows(4).position(|name| name == b"IDAT").unwrap() + 4;
        let mut rows = Vec::new();
        flate2::read::ZlibDecoder::new(&file[stream..]).read_to_end(&mut rows).unwrap();
        assert_eq!(rows.len(), pixels.len() + reader.info().height as usize);
        pixels
    }

    proptest! {
        /// From flat colour, with the longest copies, to noise, with none.
        #[test]
        fn any_pixels_come_back(width in 1..600_u32, height in 1..12_u32, rarity in 0..12_u32, seed: u64) {
            let mut rng = fastrand::Rng::with_seed(seed);
            let mut speckle = |pixel| if rng.u32(..1 << rarity) == 0 { rng.u8(..100) } else { pixel };
            let left = GrayImage::from_fn(width, height, |_, _| [speckle(7)].into());
            let right = GrayImage::from_fn(width, height, |x, y| [speckle(left[(x, y)][0])].into());
            let band = || vec![
                Placed { patch: Arc::new(Patch::new(&left, None)), twin: None },
                Placed { patch: Arc::new(Patch::new(&right, Some(&left))), twin: Some(width as u16) },
            ];
            let expected = GrayImage::from_fn(2 * width, 2 * height, |x, y| {
                (if x < width { &left } else { &right })[(x % width, y % height)]
            });
            let file = patched(expected.dimensions(), Theme::Koa, &[band(), band()]);
            prop_assert!(decode(&file) == *expected);
        }
    }
}
