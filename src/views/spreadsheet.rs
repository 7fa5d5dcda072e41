//! Tables as CSV and as a workbook, so that Excel and Sheets open them as they are meant.

use std::fmt::Display;

use csv::{Terminator, WriterBuilder};
use jiff::civil::DateTime;
use rust_xlsxwriter::{ExcelDateTime, Format, Workbook, XlsxError};

use super::File;

/// Without this mark, Excel takes UTF-8 for the system's code page.
const MARK: &str = "\u{FEFF}";
/// What makes a cell a formula. Excel takes the full-width signs too.
const FORMULA_SIGNS: &str = "=+-@＝＋－＠";
const TIME: &str = "%Y-%m-%d %H:%M";

#[derive(Clone)]
pub enum Cell {
    Empty,
    Text(String),
    Number(f64),
    Flag(bool),
    Time(DateTime),
}

impl Cell {
    pub fn text(text: impl Display) -> Self {
        Self::Text(text.to_string())
    }

    pub fn number(number: impl Into<f64>) -> Self {
        Self::Number(number.into())
    }

    fn for_csv(&self) -> String {
        match self {
            Self::Empty => String::new(),
            Self::Text(text) => as_text(text),
            Self::Number(number) => number.to_string(),
            Self::Flag(flag) => flag.to_string(),
            Self::Time(time) => time.strftime(TIME).to_string(),
        }
    }
}

pub struct Sheet {
    rows: Vec<Vec<Cell>>,
    csv: Vec<u8>,
}

impl Sheet {
    pub fn new<'a>(heading: impl IntoIterator<Item = &'a str>) -> Self {
        let mut sheet = Self {
            rows: Vec::new(),
            csv: MARK.into(),
        };
        sheet.add(heading.into_iter().map(Cell::text).collect());
        sheet
    }

    pub fn add(&mut self, row: Vec<Cell>) {
        let mut builder = WriterBuilder::new();
        let mut writer = builder
            .terminator(Terminator::CRLF)
            .buffer_capacity(1 << 10)
            .from_writer(&mut self.csv);
        writer
            .write_record(row.iter().map(Cell::for_csv))
            .expect("writing to memory cannot fail");
        self.rows.push(row);
    }

    /// As CSV. In a workbook it takes fewer.
    pub fn bytes(&self) -> usize {
        self.csv.len()
    }

    pub fn csv(&self, name: String) -> File {
        File {
            name,
            bytes: self.csv.clone(),
            alt: None,
        }
    }
}

/// Its cells have types, so no name becomes a number, a date or a formula, and no separator is in doubt.
pub fn workbook(name: String, sheets: &[(&str, &Sheet)]) -> Result<File, XlsxError> {
    let mut workbook = Workbook::new();
    let time_format = Format::new().set_num_format("yyyy-mm-dd hh:mm");
    for &(name, sheet) in sheets {
        let worksheet = workbook
            .add_worksheet()
            .set_name(name)?
            .set_freeze_panes(1, 0)?;
        for (row, cells) in (0..).zip(&sheet.rows) {
            for (column, cell) in (0..).zip(cells) {
                match cell {
                    Cell::Empty => continue,
                    Cell::Text(text) => worksheet.write_string(row, column, text)?,
                    Cell::Number(number) => worksheet.write_number(row, column, *number)?,
                    Cell::Flag(flag) => worksheet.write_boolean(row, column, *flag)?,
                    Cell::Time(time) => {
                        let time = ExcelDateTime::parse_from_str(&time.strftime(TIME).to_string())?;
                        worksheet.write_datetime_with_format(row, column, time, &time_format)?
                    }
                };
            }
        }
        worksheet.autofit();
    }
    Ok(File {
        name,
        bytes: workbook.save_to_buffer()?,
        alt: None,
    })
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
