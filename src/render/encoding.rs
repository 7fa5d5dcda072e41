//! Palette pictures as PNG files.

use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;

use super::palette::Theme;

/// Rows compressed at a time: few enough to stay in the processor's cache.
const BATCH: usize = 32;

/// `paint` fills in each row when its turn comes, so the whole picture is never in memory.
/// `png::StreamWriter` could do this, but feeds the compressor a row at a time and is a sixth slower.
pub fn encode(dimensions: (u32, u32), theme: Theme, paint: impl FnMut(u32, &mut [u8])) -> Vec<u8> {
    write(dimensions, theme, paint).expect("writing to memory cannot fail")
}

fn write(
    (width, height): (u32, u32),
    theme: Theme,
    mut paint: impl FnMut(u32, &mut [u8]),
) -> Result<Vec<u8>, png::EncodingError> {
    // A row's first byte names its filter, and stays 0: a filter would hide the repeated tiles from the compressor.
    let stride = 1 + width as usize;
    let mut batch = vec![0; BATCH * stride];
    let mut pixels = ZlibEncoder::new(Vec::new(), Compression::new(2));
    for top in (0..height).step_by(BATCH) {
        let rows = &mut batch[..BATCH.min((height - top) as usize) * stride];
        for (y, row) in (top..).zip(rows.chunks_exact_mut(stride)) {
            paint(y, &mut row[1..]);
        }
        pixels.write_all(rows)?;
    }

    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(theme.palette().as_flattened());
    let mut writer = encoder.write_header()?;
    writer.write_chunk(png::chunk::IDAT, &pixels.finish()?)?;
    writer.finish()?;
    Ok(bytes)
}
