//! A table of names and figures, such as a crosstable.

use image::GrayImage;

use super::canvas::draw_text;
use super::encoding::palette_png;
use super::font::{drawable, width};
use super::palette::Theme;

const TEXT_HEIGHT: f32 = 30.0;
const ROW_HEIGHT: u32 = 46;
const PADDING: u32 = 12;
const WIDEST_CELL: f32 = 280.0;

/// The first row is the heading. The second column holds names, and is set to the left.
pub fn table(rows: &[Vec<String>]) -> Vec<u8> {
    let theme = Theme::Koa;
    let rows: Vec<Vec<_>> = rows
        .iter()
        .map(|row| row.iter().map(|cell| fitted(cell)).collect())
        .collect();
    let widest = |column: usize| {
        rows.iter()
            .filter_map(|row| row.get(column))
            .map(|cell| width(cell, TEXT_HEIGHT) as u32)
            .max()
    };
    let columns: Vec<_> = (0..)
        .map_while(widest)
        .map(|text| text.max(TEXT_HEIGHT as u32 * 2 / 3) + 2 * PADDING)
        .collect();
    let edges: Vec<u32> = (0..=columns.len())
        .map(|column| columns[..column].iter().sum())
        .collect();
    let [ground, rule] =
        [theme.colors().frame, theme.colors().wood].map(|color| [theme.nearest(color)].into());
    let shade = |x: u32, y: u32| {
        if y.is_multiple_of(ROW_HEIGHT) || edges.contains(&x) {
            rule
        } else {
            ground
        }
    };
    let mut image = GrayImage::from_fn(
        edges[columns.len()] + 1,
        rows.len() as u32 * ROW_HEIGHT + 1,
        shade,
    );
    for (row, cells) in rows.iter().enumerate() {
        for (column, cell) in cells.iter().enumerate() {
            let inset = if column == 1 {
                PADDING as f32 + width(cell, TEXT_HEIGHT) / 2.0
            } else {
                columns[column] as f32 / 2.0
            };
            let centre = (
                edges[column] as f32 + inset,
                (row as f32 + 0.5) * ROW_HEIGHT as f32,
            );
            draw_text(&mut image, theme, cell, TEXT_HEIGHT, centre);
        }
    }
    palette_png(&image, theme)
}

fn fitted(text: &str) -> String {
    let mut text = drawable(text);
    let mut mark = "";
    while width(&text, TEXT_HEIGHT) > WIDEST_CELL {
        text.pop();
        mark = "…";
    }
    text + mark
}
