//! A tournament's one live message: its card, and then its standings. It is plain text, which any channel can show.

use super::{start, title};
use crate::commands::{Control, TournamentAction};
use crate::model::Clock;
use crate::model::tournament::{Basis, Line, Repeat, Stage, Tournament};
use crate::views::Style::{Main, Plain};
use crate::views::{Render, View, names};
use crate::wording::{Language, Span, Text, fl};

/// As many as fit a message when every name is at its longest.
const MOST_LISTED: usize = 16;

pub struct Live {
    pub tournament: Tournament,
    pub show: Control,
}

impl Render for Live {
    fn render(&self, language: Language) -> View {
        let tournament = &self.tournament;
        let plan = self.tournament.plan();
        let heading = fl!(
            language,
            "tournament-heading",
            name = title(tournament),
            format = plan.format.name()
        );
        match tournament.stage() {
            Stage::Open => {
                let control = |action| Control::Tournament(tournament.id(), action);
                View::say(Text::lines([heading, card(tournament, language)])).buttons([
                    Main.button(
                        control(TournamentAction::Join),
                        fl!(language, "button-join"),
                    ),
                    Plain.button(
                        control(TournamentAction::Leave),
                        fl!(language, "button-leave"),
                    ),
                    Plain.button(self.show, fl!(language, "button-players")),
                ])
            }
            Stage::TooFewCame => View::say(fl!(
                language,
                "tournament-called-off",
                name = title(tournament),
                count = Tournament::FEWEST_PLAYERS
            )),
            Stage::Cancelled => View::say(fl!(
                language,
                "tournament-cancelled",
                name = title(tournament)
            )),
            Stage::Running | Stage::Finished => {
                View::say(Text::lines([heading, standings(tournament, language)]))
                    .buttons([Plain.button(self.show, fl!(language, "button-crosstable"))])
            }
        }
    }
}

fn card(tournament: &Tournament, language: Language) -> Text {
    let plan = tournament.plan();
    let players = tournament.players();
    let repeat = plan.schedule.repeat.map(|repeat| match repeat {
        Repeat::Weekly => fl!(language, "tournament-weekly"),
        Repeat::Monthly => fl!(language, "tournament-monthly"),
    });
    let check_in = fl!(
        language,
        "tournament-check-in",
        wait = language.duration(Clock::CHECK_IN_WAIT)
    );
    let listed = names::some(
        players.iter().map(|player| names::player(player, language)),
        MOST_LISTED,
        language,
    );
    Text::lines([
        fl!(
            language,
            "challenge-terms",
            terms = language.terms(plan.terms)
        ),
        Text::sentences([start(tournament, language)].into_iter().chain(repeat)),
        if plan.terms.time_control.is_fast() {
            check_in.small()
        } else {
            Text::default()
        },
        fl!(
            language,
            "tournament-players",
            count = players.len(),
            most = plan.format.most_players()
        ),
        listed,
    ])
}

pub(super) fn standings(tournament: &Tournament, language: Language) -> Text {
    let progress = tournament.progress();
    let lines = tournament.standings();
    let current = progress
        .pairings
        .iter()
        .filter(|pairing| pairing.round == progress.round || tournament.is_all_at_once());
    let left = current
        .clone()
        .filter(|pairing| !pairing.is_decided())
        .count();
    let state = match tournament.stage() {
        Stage::Running if tournament.is_all_at_once() => {
            fl!(language, "tournament-games-left", count = left)
        }
        Stage::Running => {
            fl!(
                language,
                "tournament-round",
                round = progress.round,
                rounds = tournament.rounds(),
                count = left
            )
        }
        Stage::Finished => fl!(language, "tournament-final-standings"),
        _ => Text::default(),
    };
    let shows_byes = tournament.stage() == Stage::Running && !tournament.is_all_at_once();
    let resting: Vec<_> = current
        .filter_map(|pairing| {
            tournament
                .result(pairing)
                .filter(|(_, basis)| shows_byes && *basis == Basis::Bye)?
                .0
        })
        .collect();
    let entry = |line: &Line| {
        let note = match () {
            () if line.withdrawn => fl!(language, "tournament-has-withdrawn"),
            () if resting.contains(&line.seed) => fl!(language, "tournament-bye"),
            () => Text::default(),
        };
        let place = Span::Verbatim(format!("{}.", line.place)).into();
        let name = names::player(&tournament.players()[line.seed], language);
        Text::sentences([
            place,
            name,
            Text::words(format_args!("· {}", line.points)),
            note,
        ])
    };
    let rest = (lines.len() > MOST_LISTED).then(|| {
        fl!(
            language,
            "tournament-more",
            count = (lines.len() - MOST_LISTED)
        )
        .small()
    });
    Text::lines(
        [state]
            .into_iter()
            .chain(lines.iter().take(MOST_LISTED).map(entry))
            .chain(rest),
    )
}
