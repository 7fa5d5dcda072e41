//! How a tournament, its rounds and its players are named.

use crate::model::tournament::{Format, Seed, Stage, Tournament};
use crate::model::{Zone, fold};
use crate::render;
use crate::views::names;
use crate::wording::{Language, Span, Text, fl};

/// So that it fits a button, beside a username.
const LONGEST_SHARED_NAME: usize = 10;

pub fn title(tournament: &Tournament) -> Text {
    Text::title(&tournament.title()).bold()
}

/// Nothing once it has started.
pub fn start(tournament: &Tournament, language: Language) -> Text {
    let schedule = tournament.plan().schedule;
    let date = Text::from(Span::Date(schedule.starts_at));
    let when = names::relative(schedule.starts_at);
    match schedule.first {
        _ if tournament.stage() != Stage::Open => Text::default(),
        Some(_) => fl!(language, "tournament-starts-at", date = date, when = when),
        None => fl!(language, "tournament-starts-by-command", when = when),
    }
}

/// A knockout's last rounds have names.
pub fn round(tournament: &Tournament, round: usize, language: Language) -> Text {
    let rounds = tournament.rounds();
    match (tournament.plan().format, rounds.saturating_sub(round)) {
        (Format::Knockout, 0) => fl!(language, "round-final"),
        (Format::Knockout, 1) => fl!(language, "round-semi-finals"),
        (Format::Knockout, 2) => fl!(language, "round-quarter-finals"),
        _ => fl!(language, "round-of", round = round, rounds = rounds),
    }
}

/// Their name, with their username if another player has the same.
pub fn player(tournament: &Tournament, seed: Seed, language: Language) -> Text {
    let folded = |seed: Seed| tournament.players()[seed].name.as_deref().map(fold);
    let own = folded(seed);
    let has_namesake =
        (0..tournament.players().len()).any(|other| other != seed && folded(other) == own);
    match tournament.username(seed) {
        Some(username) if has_namesake => {
            let name = tournament.players()[seed]
                .name
                .iter()
                .flat_map(|name| name.chars());
            let short: String = name.take(LONGEST_SHARED_NAME).collect();
            Text::name(&format!("{short} ({username})")).bold()
        }
        _ => names::player(&tournament.players()[seed], language),
    }
}

/// For a picture: their name if that can be drawn truly, or else their username, or else their seed.
pub fn drawn_player(tournament: &Tournament, seed: Seed, language: Language) -> String {
    let name = names::drawn(language, |language| player(tournament, seed, language));
    let username = tournament.username(seed).map(str::to_owned);
    let mut names = [Some(name), username].into_iter().flatten();
    names
        .find(|name| render::can_draw(name))
        .unwrap_or_else(|| format!("#{}", seed + 1))
}

/// A picture's first lines: the tournament's name and its date.
pub fn drawn_heading(tournament: &Tournament, zone: &Zone, language: Language) -> [String; 2] {
    let mut name = Text::title(&tournament.title()).to_string();
    if !render::can_draw(&name) {
        name = names::drawn(language, |language| {
            fl!(
                language,
                "tournament-numbered",
                number = tournament.number()
            )
        });
    }
    let started_at = tournament
        .progress()
        .started_at
        .unwrap_or(tournament.plan().schedule.starts_at);
    [name, zone.local(started_at).date().to_string()]
}

/// What the button that shows every result says.
pub fn table(tournament: &Tournament, language: Language) -> Text {
    match tournament.plan().format {
        Format::Knockout => fl!(language, "button-bracket"),
        Format::RoundRobin | Format::Swiss => fl!(language, "button-crosstable"),
    }
}
