//! A tournament's results under its name and date: a crosstable, or a bracket.

use image::GrayImage;

use super::canvas::draw_text;
use super::encoding::palette_png;
use super::font::width;
use super::palette::Theme;

const THEME: Theme = Theme::Koa;
const TEXT_HEIGHT: f32 = 30.0;
const ROW_HEIGHT: u32 = 46;
const PADDING: u32 = 12;
const WIDEST_CELL: f32 = 280.0;
/// The name and the date.
const HEADING_HEIGHT: u32 = 2 * ROW_HEIGHT + PADDING;
const WIDEST_HEADING: f32 = 700.0;
const LINE_WIDTH: u32 = 3;

struct Page(GrayImage);

impl Page {
    /// With this much room under the heading, or more if the heading is wider.
    fn new(heading: &[String; 2], room: (u32, u32)) -> Self {
        let widest = WIDEST_HEADING.max(room.0 as f32 - 2.0 * PADDING as f32);
        let heading = heading.each_ref().map(|line| fitted(line, widest));
        let across = heading
            .iter()
            .map(|line| cell_width(line))
            .fold(room.0, u32::max);
        let ground = [THEME.nearest(THEME.colors().frame)].into();
        let mut page = Self(GrayImage::from_pixel(
            across,
            HEADING_HEIGHT + room.1,
            ground,
        ));
        for (row, line) in (0..).zip(&heading) {
            page.write(line, PADDING, PADDING / 2 + row * ROW_HEIGHT);
        }
        page
    }

    /// From the left, in a row whose top is at `y`.
    fn write(&mut self, text: &str, x: u32, y: u32) {
        let centre = (
            x as f32 + width(text, TEXT_HEIGHT) / 2.0,
            (y + ROW_HEIGHT / 2) as f32,
        );
        draw_text(&mut self.0, THEME, text, TEXT_HEIGHT, centre);
    }

    fn fill(&mut self, (x, y): (u32, u32), (across, down): (u32, u32)) {
        let rule = [THEME.nearest(THEME.colors().wood)].into();
        for row in y..(y + down).min(self.0.height()) {
            for column in x..(x + across).min(self.0.width()) {
                self.0.put_pixel(column, row, rule);
            }
        }
    }
}

/// The first row names the columns. The second column holds names, and is set to the left.
pub fn table(heading: &[String; 2], rows: &[Vec<String>]) -> Vec<u8> {
    let rows: Vec<Vec<_>> = rows
        .iter()
        .map(|row| row.iter().map(|cell| fitted(cell, WIDEST_CELL)).collect())
        .collect();
    let widest = |column: usize| {
        rows.iter()
            .filter_map(|row| row.get(column))
            .map(|cell| cell_width(cell))
            .max()
    };
    let columns: Vec<_> = (0..).map_while(widest).collect();
    let across = columns.iter().sum::<u32>() + 1;
    let down = rows.len() as u32 * ROW_HEIGHT + 1;
    let mut page = Page::new(heading, (across, down));
    for (row, cells) in (0..).zip(&rows) {
        let y = HEADING_HEIGHT + row * ROW_HEIGHT;
        page.fill((0, y), (across, 1));
        let mut x = 0;
        for (column, cell) in cells.iter().enumerate() {
            let spare = columns[column] - width(cell, TEXT_HEIGHT) as u32;
            page.write(cell, x + if column == 1 { PADDING } else { spare / 2 }, y);
            page.fill((x, y), (1, ROW_HEIGHT));
            x += columns[column];
        }
        page.fill((x, y), (1, ROW_HEIGHT));
    }
    page.fill((0, HEADING_HEIGHT + down - 1), (across, 1));
    palette_png(&page.0, THEME)
}

/// Each column has half the names of the one before: who won each pair of them. An empty name is a bye, or not yet known.
pub fn bracket(heading: &[String; 2], rounds: &[String], columns: &[Vec<String>]) -> Vec<u8> {
    let columns: Vec<Vec<_>> = columns
        .iter()
        .map(|names| names.iter().map(|name| fitted(name, WIDEST_CELL)).collect())
        .collect();
    let labels: Vec<_> = rounds.iter().map(String::as_str).chain(["★"]).collect();
    let name_width = columns
        .iter()
        .flatten()
        .map(|name| cell_width(name))
        .max()
        .unwrap_or_default();
    let widths: Vec<_> = labels
        .iter()
        .map(|label| cell_width(label).max(name_width))
        .collect();
    let seats = columns.first().map_or(0, Vec::len) as u32;
    let mut page = Page::new(
        heading,
        (
            widths.iter().sum::<u32>() + PADDING,
            (seats + 1) * ROW_HEIGHT + 2 * PADDING,
        ),
    );
    page.fill((0, HEADING_HEIGHT + ROW_HEIGHT), (page.0.width(), 1));
    let mut x = 0;
    for (round, ((names, label), across)) in columns.iter().zip(labels).zip(widths).enumerate() {
        page.write(label, x + PADDING, HEADING_HEIGHT);
        let spacing = ROW_HEIGHT << round;
        for (seat, name) in (0..).zip(names) {
            let y =
                HEADING_HEIGHT + ROW_HEIGHT + PADDING + seat * spacing + (spacing - ROW_HEIGHT) / 2;
            let line = y + ROW_HEIGHT;
            page.write(name, x + PADDING, y);
            page.fill((x, line), (across, LINE_WIDTH));
            if seat % 2 == 0 && names.len() > 1 {
                page.fill((x + across, line), (LINE_WIDTH, spacing + LINE_WIDTH));
            }
        }
        x += across;
    }
    palette_png(&page.0, THEME)
}

fn cell_width(text: &str) -> u32 {
    width(text, TEXT_HEIGHT).max(TEXT_HEIGHT * 2.0 / 3.0) as u32 + 2 * PADDING
}

/// Cut in the middle, since two names often differ only at their ends.
fn fitted(text: &str, widest: f32) -> String {
    const KEPT_END: usize = 4;
    let mut start: Vec<_> = text.chars().collect();
    let end: String = start
        .split_off(start.len().saturating_sub(KEPT_END))
        .into_iter()
        .collect();
    let mut fitted = text.to_owned();
    while width(&fitted, TEXT_HEIGHT) > widest && start.pop().is_some() {
        fitted = format!("{}…{end}", String::from_iter(&start));
    }
    fitted
}
