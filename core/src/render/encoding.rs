//! Palette images as PNG files.

use image::GrayImage;

use super::palette::Theme;

/// `image` holds indices into the theme's palette.
pub fn palette_png(image: &GrayImage, theme: Theme) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, image.width(), image.height());
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(theme.palette().as_flattened());
    // A filter would hide the repeated tiles from the compressor.
    encoder.set_filter(png::Filter::NoFilter);
    // The default level takes over twice as long.
    encoder.set_deflate_compression(png::DeflateCompression::Level(2));
    encoder
        .write_header()
        .and_then(|mut png| png.write_image_data(image))
        .expect("writing to memory cannot fail");
    bytes
}
