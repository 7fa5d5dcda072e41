//! Palette images as PNG files.

use std::cell::RefCell;
use std::io::{self, Write};

use flate2::Compression;
use flate2::write::ZlibEncoder;
use image::GrayImage;

use super::palette::Theme;

/// `image` holds indices into the theme's palette.
pub fn palette_png(image: &GrayImage, theme: Theme) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, image.width(), image.height());
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(theme.palette().as_flattened());
    encoder
        .write_header()
        .and_then(|mut png| png.write_chunk(png::chunk::IDAT, &compressed_rows(image)?))
        .expect("writing to memory cannot fail");
    bytes
}

fn compressed_rows(image: &GrayImage) -> io::Result<Vec<u8>> {
    thread_local! {
        /// The default level takes over twice as long. png would make a compressor for each picture, and glibc
        /// strands their aligned buffers, which cost the bot up to 20 MB.
        static COMPRESSOR: RefCell<ZlibEncoder<Vec<u8>>> = RefCell::new(ZlibEncoder::new(Vec::new(), Compression::new(2)));
    }
    // A filter would hide the repeated tiles from the compressor.
    const NO_FILTER: u8 = 0;
    let mut rows = Vec::with_capacity(image.len() + image.height() as usize);
    for row in image.chunks(image.width() as usize) {
        rows.push(NO_FILTER);
        rows.extend_from_slice(row);
    }
    COMPRESSOR.with_borrow_mut(|compressor| {
        compressor.write_all(&rows)?;
        compressor.reset(Vec::new())
    })
}
