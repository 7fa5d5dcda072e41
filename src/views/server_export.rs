//! A server's standings, games and records as files. Programs read them, so their columns are in no one's language.

use std::collections::HashMap;

use super::Style::Main;
use super::spreadsheet::{self, Cell, Sheet};
use super::{File, Render, View, export, names};
use crate::commands::Control;
use crate::model::{Ending, MemberId, Pov, Ranked, Tally, Time, Victory, Zone};
use crate::rules::Color;
use crate::wording::{Language, Text, fl};

/// For the text files of one message. Discord allows 10 MiB for each file, and 25 MiB with the workbook.
const MOST_BYTES: usize = 8 << 20;

pub struct ServerExport {
    part: u32,
    zone: Zone,
    usernames: HashMap<MemberId, String>,
    standings: Sheet,
    games: Sheet,
    records: String,
    last_game: i64,
    is_complete: bool,
}

impl ServerExport {
    pub fn new(
        part: u32,
        last_game: i64,
        zone: Zone,
        usernames: HashMap<MemberId, String>,
    ) -> Self {
        let standings =
            Sheet::new("period,place,name,wins,losses,rating,provisional,id,username".split(','));
        let columns = "game,started,ended,dark,light,winner,ending,counted,dark_rating,light_rating,size,opening,clock,moves,tournament,\
            round,winner_name,dark_id,light_id";
        Self {
            part,
            zone,
            usernames,
            standings,
            games: Sheet::new(columns.split(',')),
            records: String::new(),
            last_game,
            is_complete: false,
        }
    }

    pub const fn last_game(&self) -> i64 {
        self.last_game
    }

    pub fn has_room(&self) -> bool {
        !self.is_complete
            && self.standings.bytes() + self.games.bytes() + self.records.len() < MOST_BYTES
    }

    pub fn add_standings(&mut self, period: &str, rows: &[Ranked], now: Time) {
        for Ranked {
            place,
            member,
            name,
            standing,
        } in rows
        {
            self.standings.add(vec![
                Cell::text(Text::title(period)),
                Cell::number(*place),
                Cell::text(Text::name(name)),
                Cell::number(standing.wins),
                Cell::number(standing.losses),
                Cell::number(standing.rating.rating.round()),
                Cell::Flag(standing.is_provisional(now)),
                Cell::number(member.0 as f64),
                self.usernames.get(member).map_or(Cell::Empty, Cell::text),
            ]);
        }
    }

    /// Each game with the name of its tournament and its round. None at all means that there are no more.
    pub fn with_games(
        mut self,
        games: &[(Pov, Option<(String, u32)>)],
        language: Language,
    ) -> Self {
        self.is_complete = games.is_empty();
        for (game, tournament) in games {
            if !self.has_room() {
                break;
            }
            self.games
                .add(self.row(game, tournament.as_ref(), language));
            self.records += &(export::record(game, &self.zone, language) + "\n");
            self.last_game = game.number();
        }
        self
    }

    /// The winner is a colour, since a spreadsheet would take `1-0` for a date.
    fn row(&self, game: &Pov, tournament: Option<&(String, u32)>, language: Language) -> Vec<Cell> {
        let local = |time| Cell::Time(self.zone.local(time).datetime());
        let name = |color| Cell::text(names::seat(game, color, language));
        let id = |color| {
            game.seat(color)
                .player()
                .map_or(Cell::Empty, |player| Cell::number(player.member.0 as f64))
        };
        let (winner, ending, tally) = match game.ending() {
            Some(Ending::Won(win, tally)) => (Some(win.winner), win.manner(), Some(tally)),
            Some(Ending::Void(_)) => (None, "void", None),
            None => (None, "unfinished", None),
        };
        let rating = |color| {
            tally
                .and_then(Tally::ratings)
                .map_or(Cell::Empty, |it| Cell::number(it[color].after.round()))
        };
        let terms = game.terms();
        let is_timed =
            !matches!(game.ending(), Some(Ending::Won(win, _)) if win.by == Victory::OverTheBoard);
        vec![
            Cell::number(game.number() as f64),
            local(game.header().started_at),
            game.outcome()
                .map_or(Cell::Empty, |outcome| local(outcome.at)),
            name(Color::Dark),
            name(Color::Light),
            winner.map_or(Cell::Empty, Cell::text),
            Cell::text(ending),
            Cell::Flag(matches!(tally, Some(Tally::Counted { .. }))),
            rating(Color::Dark),
            rating(Color::Light),
            Cell::Text(format!("{:#}", terms.start.size())),
            Cell::text(terms.start.opening()),
            if is_timed {
                Cell::text(terms.time_control)
            } else {
                Cell::Empty
            },
            Cell::number(game.moves().len().div_ceil(2) as u32),
            tournament.map_or(Cell::Empty, |(name, _)| Cell::text(Text::title(name))),
            tournament.map_or(Cell::Empty, |&(_, round)| Cell::number(round)),
            winner.map_or(Cell::Empty, name),
            id(Color::Dark),
            id(Color::Light),
        ]
    }
}

impl Render for ServerExport {
    fn render(&self, language: Language) -> View {
        let suffix = if self.part == 1 {
            String::new()
        } else {
            format!("-{}", self.part)
        };
        let standings = (self.part == 1).then(|| self.standings.csv("standings.csv".to_owned()));
        let records = (!self.records.is_empty()).then(|| File {
            name: format!("records{suffix}.txt"),
            bytes: self.records.clone().into(),
            alt: None,
        });
        let sheets = [("standings", &self.standings), ("games", &self.games)];
        let workbook = spreadsheet::workbook(
            format!("results{suffix}.xlsx"),
            &sheets[usize::from(self.part > 1)..],
        );
        let workbook =
            workbook.inspect_err(|error| tracing::warn!(%error, "an export has no workbook"));
        let files = standings
            .into_iter()
            .chain([self.games.csv(format!("games{suffix}.csv"))])
            .chain(records)
            .chain(workbook)
            .collect();
        let zone = Text::words(self.zone.name()).code();
        let line = match self.is_complete && self.part == 1 {
            true => fl!(language, "export-server", zone = zone),
            false => fl!(
                language,
                "export-part",
                part = self.part,
                number = self.last_game,
                zone = zone
            ),
        };
        let next = Main.button(
            Control::Export(self.part.saturating_add(1), self.last_game),
            fl!(language, "button-next-part"),
        );
        View {
            files,
            ..View::say(line)
        }
        .buttons((!self.is_complete).then_some(next))
    }
}
