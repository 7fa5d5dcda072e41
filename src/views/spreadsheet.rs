//! CSV that Excel and Sheets open as it is meant.

use csv::{Terminator, WriterBuilder};

use super::File;

/// Without this mark, Excel takes UTF-8 for the system's code page.
const MARK: &str = "\u{FEFF}";
/// What makes a cell a formula. Excel takes the full-width signs too.
const FORMULA_SIGNS: &str = "=+-@＝＋－＠";

pub struct Sheet(Vec<u8>);

impl Sheet {
    pub fn new(heading: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let mut sheet = Self(MARK.into());
        sheet.add(heading);
        sheet
    }

    pub fn add(&mut self, cells: impl IntoIterator<Item = impl AsRef<str>>) {
        let mut builder = WriterBuilder::new();
        let mut writer = builder
            .terminator(Terminator::CRLF)
            .buffer_capacity(1 << 10)
            .from_writer(&mut self.0);
        writer
            .write_record(cells.into_iter().map(|cell| as_text(cell.as_ref())))
            .expect("writing to memory cannot fail");
    }

    pub fn bytes(&self) -> usize {
        self.0.len()
    }

    pub fn file(&self, name: String) -> File {
        File {
            name,
            bytes: self.0.clone(),
            alt: None,
        }
    }
}

/// Where a spreadsheet's own separator is the semicolon, a cell can begin after one too.
fn as_text(cell: &str) -> String {
    let guard = |part: &str| {
        let is_formula = part
            .trim_start_matches(|first: char| first.is_whitespace() || first == '"')
            .starts_with(|first| FORMULA_SIGNS.contains(first));
        format!("{}{part}", if is_formula { "'" } else { "" })
    };
    cell.split(';').map(guard).collect::<Vec<_>>().join(";")
}
