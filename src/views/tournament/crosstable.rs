//! Every result of a tournament, as a picture and for a spreadsheet.

use super::{live, title};
use crate::commands::Control;
use crate::model::tournament::{Basis, Format, Line, Pairing, Tournament};
use crate::render;
use crate::views::Style::Plain;
use crate::views::spreadsheet::Sheet;
use crate::views::{Render, View, names};
use crate::wording::{Language, Text, fl};

pub struct Crosstable(pub Tournament);

/// The announcement of who won.
pub struct Final {
    pub tournament: Tournament,
    pub show: Control,
    /// Whether it takes the place of an earlier announcement.
    pub is_correction: bool,
}

impl Render for Crosstable {
    fn render(&self, language: Language) -> View {
        let tournament = &self.0;
        let lines = self.0.standings();
        let (heading, rows) = grid(tournament, &lines, language);
        let columns = ["row", "name"]
            .map(String::from)
            .into_iter()
            .chain(heading.iter().cloned());
        let mut sheet = Sheet::new(
            columns.chain(
                "points,place,head_to_head,buchholz,sonneborn_berger,withdrawn"
                    .split(',')
                    .map(String::from),
            ),
        );
        for (row, line) in rows.iter().zip(&lines) {
            let figures = [
                line.place as u32,
                line.head_to_head,
                line.buchholz,
                line.sonneborn_berger,
            ]
            .map(|figure| figure.to_string());
            sheet.add(
                row.iter()
                    .cloned()
                    .chain(figures)
                    .chain([line.withdrawn.to_string()]),
            );
        }
        let mut view = pictured(
            tournament,
            (heading, rows),
            live::standings(tournament, language),
            language,
        );
        view.files.push(sheet.file("crosstable.csv".to_owned()));
        view
    }
}

impl Render for Final {
    fn render(&self, language: Language) -> View {
        let champions = self.tournament.champions();
        let name = title(&self.tournament);
        let winners = Text::join(
            champions
                .iter()
                .map(|champion| names::mention(champion, language)),
            ", ",
        );
        let crowning = fl!(
            language,
            "tournament-won",
            count = champions.len(),
            winners = winners,
            name = name
        );
        let cause = if self.is_correction {
            fl!(language, "title-changed")
        } else {
            Text::default()
        };
        let line = Text::lines([cause, crowning]);
        let grid = grid(&self.tournament, &self.tournament.standings(), language);
        View {
            line,
            mentions: names::pings(champions),
            ..pictured(&self.tournament, grid, Text::default(), language)
        }
        .buttons([Plain.button(self.show, fl!(language, "button-crosstable"))])
    }
}

fn pictured(
    tournament: &Tournament,
    (heading, mut rows): Grid,
    body: Text,
    language: Language,
) -> View {
    rows.insert(
        0,
        [String::new(), String::new()]
            .into_iter()
            .chain(heading)
            .chain(["Σ".to_owned()])
            .collect(),
    );
    let key = match tournament.plan().format {
        Format::RoundRobin => fl!(language, "crosstable-key-by-opponent"),
        Format::Swiss | Format::Knockout => fl!(language, "crosstable-key-by-round"),
    };
    let heading = fl!(language, "crosstable-title", number = tournament.number());
    let body = Text::lines([title(tournament), body, key.small()]);
    View::card(heading, body).picture(
        "crosstable.png",
        render::table(&rows),
        &fl!(language, "crosstable-alt"),
    )
}

/// The headings of the results, and for each player a row number, a name, those results and the points.
type Grid = (Vec<String>, Vec<Vec<String>>);

fn grid(tournament: &Tournament, lines: &[Line], language: Language) -> Grid {
    let progress = tournament.progress();
    let by_opponent = tournament.plan().format == Format::RoundRobin;
    let columns = 1..=if by_opponent && progress.round > 0 {
        lines.len()
    } else {
        progress.round
    };
    let row = |(number, line): (usize, &Line)| {
        let opponent = |pairing: &Pairing| {
            lines
                .iter()
                .position(|other| other != line && pairing.has(other.seed))
                .map(|index| index + 1)
        };
        let own: Vec<_> = progress
            .pairings
            .iter()
            .filter(|pairing| pairing.has(line.seed))
            .collect();
        let cell = |column: usize| {
            let pairing = own.iter().find(|pairing| {
                if by_opponent {
                    opponent(pairing) == Some(column)
                } else {
                    pairing.round == column
                }
            })?;
            let won = tournament.scorer(pairing) == Some(line.seed);
            let basis = tournament.result(pairing)?.1;
            let result = match opponent(pairing) {
                Some(_) if by_opponent => u8::from(won).to_string(),
                Some(opponent) => format!("{}{opponent}", if won { 'W' } else { 'L' }),
                None => "B".to_owned(),
            };
            Some(
                result
                    + if matches!(basis, Basis::Game | Basis::Bye) {
                        ""
                    } else {
                        "*"
                    },
            )
        };
        let cells = columns.clone().map(|column| {
            if by_opponent && column == number {
                "×".to_owned()
            } else {
                cell(column).unwrap_or_default()
            }
        });
        let name = names::player(&tournament.players()[line.seed], language).to_string();
        [number.to_string(), name]
            .into_iter()
            .chain(cells)
            .chain([line.points.to_string()])
            .collect()
    };
    (
        columns.clone().map(|column| column.to_string()).collect(),
        (1..).zip(lines).map(row).collect(),
    )
}
