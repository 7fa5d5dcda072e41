//! A server's standings, games and records as files. Programs read them, so their columns are in no one's language.

use super::Style::Main;
use super::spreadsheet::Sheet;
use super::{File, Render, View, export, names};
use crate::commands::Control;
use crate::model::{Ending, Pov, Ranked, Tally, Time, Zone};
use crate::rules::Color;
use crate::wording::{Language, Text, fl};

/// For all the files of one message, which Discord limits to 10 MiB. The last batch may go beyond it.
const MOST_BYTES: usize = 8 << 20;

pub struct ServerExport {
    part: u32,
    zone: Zone,
    standings: Sheet,
    games: Sheet,
    records: String,
    last_game: i64,
    is_complete: bool,
}

impl ServerExport {
    pub fn new(part: u32, last_game: i64, zone: Zone) -> Self {
        let standings = Sheet::new("period,place,name,wins,losses,rating,provisional".split(','));
        let columns = "game,started,ended,dark,light,winner,ending,counted,dark_rating,light_rating,size,opening,clock,moves,tournament";
        Self {
            part,
            zone,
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
            name,
            standing,
            ..
        } in rows
        {
            let figures = [
                standing.wins.to_string(),
                standing.losses.to_string(),
                format!("{:.0}", standing.rating.rating),
            ];
            let who = [
                Text::title(period).to_string(),
                place.to_string(),
                Text::name(name).to_string(),
            ];
            self.standings.add(
                who.into_iter()
                    .chain(figures)
                    .chain([standing.is_provisional(now).to_string()]),
            );
        }
    }

    /// Each game with the name of its tournament. None at all means that there are no more.
    pub fn with_games(mut self, games: &[(Pov, Option<String>)], language: Language) -> Self {
        self.is_complete = games.is_empty();
        for (game, tournament) in games {
            if !self.has_room() {
                break;
            }
            self.games
                .add(self.row(game, tournament.as_deref(), language));
            self.records += &(export::record(game, &self.zone, language) + "\n");
            self.last_game = game.number();
        }
        self
    }

    /// The winner is a colour, since a spreadsheet would take `1-0` for a date.
    fn row(&self, game: &Pov, tournament: Option<&str>, language: Language) -> Vec<String> {
        let local = |time| self.zone.local(time).strftime("%Y-%m-%d %H:%M").to_string();
        let (winner, ending, tally) = match game.ending() {
            Some(Ending::Won(win, tally)) => (win.winner.name(), win.manner(), Some(tally)),
            Some(Ending::Void(_)) => ("", "void", None),
            None => ("", "unfinished", None),
        };
        let ratings = tally.and_then(Tally::ratings);
        let terms = game.terms();
        let ended = game.outcome().map(|outcome| local(outcome.at));
        let mut row = vec![
            game.number().to_string(),
            local(game.header().started_at),
            ended.unwrap_or_default(),
        ];
        row.extend(Color::BOTH.map(|color| names::seat(game, color, language).to_string()));
        row.extend([
            winner.to_owned(),
            ending.to_owned(),
            matches!(tally, Some(Tally::Counted { .. })).to_string(),
        ]);
        row.extend(Color::BOTH.map(|color| {
            ratings
                .map(|it| format!("{:.0}", it[color].after))
                .unwrap_or_default()
        }));
        row.extend([
            format!("{:#}", terms.start.size()),
            terms.start.opening().to_string(),
            terms.time_control.to_string(),
        ]);
        row.extend([
            game.moves().len().div_ceil(2).to_string(),
            tournament
                .map(|name| Text::title(name).to_string())
                .unwrap_or_default(),
        ]);
        row
    }
}

impl Render for ServerExport {
    fn render(&self, language: Language) -> View {
        let suffix = if self.part == 1 {
            String::new()
        } else {
            format!("-{}", self.part)
        };
        let standings = (self.part == 1).then(|| self.standings.file("standings.csv".to_owned()));
        let records = (!self.records.is_empty()).then(|| File {
            name: format!("records{suffix}.txt"),
            bytes: self.records.clone().into(),
            alt: None,
        });
        let files = standings
            .into_iter()
            .chain([self.games.file(format!("games{suffix}.csv"))])
            .chain(records)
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
