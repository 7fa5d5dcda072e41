//! Text in DejaVu Sans Bold, which is compiled in.

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, ScaleFont, point};

static FONT: LazyLock<FontRef> = LazyLock::new(|| {
    FontRef::try_from_slice(dejavu::sans::bold()).expect("the bundled font is valid")
});

pub fn width(text: &str, height: f32) -> f32 {
    let font = FONT.as_scaled(height);
    text.chars()
        .map(|character| font.h_advance(font.glyph_id(character)))
        .sum()
}

/// Whether `text` comes out as it is written. Letters are set one by one from the left, which some scripts cannot be.
pub fn can_draw(text: &str) -> bool {
    let needs_shaping = |character| matches!(character, '\u{300}'..='\u{36F}' | '\u{590}'..='\u{8FF}' | '\u{E00}'..='\u{EFF}' | '\u{FB1D}'..='\u{FEFF}');
    text.chars()
        .all(|character| FONT.glyph_id(character).0 != 0 && !needs_shaping(character))
}

/// Calls `plot(x, y, coverage)` for each pixel of `text`, centred on `centre`.
pub fn rasterize(text: &str, height: f32, centre: (f32, f32), mut plot: impl FnMut(u32, u32, f32)) {
    let font = FONT.as_scaled(height);
    let width = width(text, height);
    let mut cursor = point(
        (centre.0 - width / 2.0).round(),
        (centre.1 + height * 0.29).round(),
    );
    for character in text.chars() {
        let mut glyph = font.scaled_glyph(character);
        glyph.position = cursor;
        cursor.x += font.h_advance(glyph.id);
        let Some(outline) = font.outline_glyph(glyph) else {
            continue;
        };
        let corner = outline.px_bounds().min;
        outline.draw(|x, y, coverage| {
            let x = corner.x + x as f32;
            let y = corner.y + y as f32;
            if x >= 0.0 && y >= 0.0 && coverage > 0.05 {
                plot(x as u32, y as u32, coverage.min(1.0));
            }
        });
    }
}
