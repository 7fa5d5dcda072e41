//! A tournament's messages.

mod crosstable;
mod live;

pub use crosstable::{Crosstable, Final};
pub use live::Live;

use std::time::Duration;

use super::Style::Plain;
use super::{Render, View, names};
use crate::commands::Control;
use crate::model::tournament::{Seed, Tournament, TournamentError};
use crate::model::{Player, Zone};
use crate::rules::{ByColor, Color};
use crate::wording::{Language, Span, Text, fl};

/// Calls two players to their game.
pub struct Call {
    title: String,
    round: usize,
    players: ByColor<Player>,
    /// How long another game in the channel is waited for, if this one is to be there too.
    wait: Option<Duration>,
    show: Control,
}

/// What the asker is told that they did.
pub enum Noted {
    Created(Zone),
    Joined,
    Withdrawn(String),
    Started,
    Cancelled,
}

pub struct ResultSet {
    pub tournament: Tournament,
    pub winner: Seed,
    pub loser: Seed,
    pub by: String,
    /// The number of their game, if a moderator has struck it.
    pub struck: Option<i64>,
}

impl Call {
    pub fn new(tournament: &Tournament, index: usize, show: Control) -> Option<Self> {
        let players = tournament.players_of(index)?;
        let round = tournament.progress().pairings[index].round;
        Some(Self {
            title: tournament.title(),
            round,
            players: ByColor::from_fn(|color| players[color].clone()),
            wait: (!tournament.progress().threads).then(|| tournament.busy_wait()),
            show,
        })
    }

    pub fn thread_name(&self, language: Language) -> String {
        let [dark, light] = Color::BOTH.map(|color| names::player(&self.players[color], language));
        fl!(
            language,
            "tournament-thread",
            round = self.round,
            dark = dark,
            light = light
        )
        .to_string()
    }
}

impl Render for Call {
    fn render(&self, language: Language) -> View {
        let [dark, light] = Color::BOTH.map(|color| {
            Text::sentences([
                names::stone(color),
                names::mention(&self.players[color], language),
            ])
        });
        let line = fl!(
            language,
            "tournament-call",
            name = Text::title(&self.title).bold(),
            round = self.round,
            dark = dark,
            light = light
        );
        let wait = self.wait.map(|wait| {
            fl!(
                language,
                "tournament-other-game",
                wait = language.duration(wait)
            )
            .small()
        });
        View {
            mentions: names::pings([&self.players.dark, &self.players.light]),
            ..View::say(Text::lines([line].into_iter().chain(wait)))
        }
        .buttons([Plain.button(self.show, fl!(language, "button-crosstable"))])
    }
}

impl Render for (Noted, Tournament) {
    fn render(&self, language: Language) -> View {
        let name = title(&self.1);
        let schedule = self.1.plan().schedule;
        View::say(match &self.0 {
            Noted::Created(zone) => Text::lines([
                fl!(
                    language,
                    "tournament-created",
                    name = name,
                    number = self.1.number()
                ),
                start(&self.1, language),
                schedule
                    .first
                    .map(|_| {
                        fl!(
                            language,
                            "tournament-zone",
                            zone = Text::words(zone.name()).code()
                        )
                        .small()
                    })
                    .unwrap_or_default(),
            ]),
            Noted::Joined => Text::lines([
                fl!(language, "tournament-joined", name = name),
                start(&self.1, language),
            ]),
            Noted::Withdrawn(player) => {
                fl!(
                    language,
                    "tournament-withdrawn",
                    player = Text::name(player).bold(),
                    name = name
                )
            }
            Noted::Started => fl!(language, "tournament-started", name = name),
            Noted::Cancelled => fl!(language, "tournament-cancelled", name = name),
        })
    }
}

impl Render for ResultSet {
    fn render(&self, language: Language) -> View {
        let [winner, loser] = [self.winner, self.loser]
            .map(|seed| names::player(&self.tournament.players()[seed], language));
        let by = Text::name(&self.by).bold();
        let name = title(&self.tournament);
        let set = fl!(
            language,
            "tournament-result-set",
            by = by,
            name = name,
            winner = winner,
            loser = loser
        );
        let struck = self
            .struck
            .map(|number| fl!(language, "tournament-result-struck", number = number));
        View::say(Text::sentences([set].into_iter().chain(struck)))
    }
}

pub(super) fn refusal(error: TournamentError, language: Language) -> Text {
    match error {
        TournamentError::TooMany => fl!(
            language,
            "too-many-tournaments",
            count = Tournament::MOST_AT_ONCE
        ),
        TournamentError::NotFound => fl!(language, "tournament-not-found"),
        TournamentError::NotOpen => fl!(language, "tournament-not-open"),
        TournamentError::NotRunning => fl!(language, "tournament-not-running"),
        TournamentError::Full(most) => fl!(language, "tournament-full", count = most),
        TournamentError::AlreadyJoined => fl!(language, "tournament-already-joined"),
        TournamentError::NotEntered => fl!(language, "tournament-not-entered"),
        TournamentError::TooFew => fl!(
            language,
            "tournament-too-few",
            count = Tournament::FEWEST_PLAYERS
        ),
        TournamentError::NoSuchPairing => fl!(language, "tournament-no-such-pairing"),
        TournamentError::WhichPairing => fl!(language, "tournament-which-pairing"),
        TournamentError::NextRoundIsPaired => fl!(language, "tournament-next-round-is-paired"),
    }
}

fn title(tournament: &Tournament) -> Text {
    Text::title(&tournament.title()).bold()
}

fn start(tournament: &Tournament, language: Language) -> Text {
    let schedule = tournament.plan().schedule;
    let date = Text::from(Span::Date(schedule.starts_at));
    let when = names::relative(schedule.starts_at);
    match schedule.first {
        Some(_) => fl!(language, "tournament-starts-at", date = date, when = when),
        None => fl!(language, "tournament-starts-by-command", when = when),
    }
}
