//! A tournament's one live message: its card, and then its standings. It is plain text, which any channel can show.

use super::standings;
use super::words::{self, start, title};
use crate::commands::{Control, TournamentAction};
use crate::model::Clock;
use crate::model::tournament::{Format, Repeat, Stage, Tournament};
use crate::views::Style::{Main, Plain};
use crate::views::{Render, View, names};
use crate::wording::{Language, Text, fl};

/// As many as fit a message when every name is at its longest.
const MOST_LISTED: usize = 16;
/// What a message leaves for the standings.
const ROOM: usize = 1_500;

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
        let control = |action| Control::Tournament(tournament.id(), action);
        let join = Main.button(
            control(TournamentAction::Join),
            fl!(language, "button-join"),
        );
        match tournament.stage() {
            Stage::Open => View::say(Text::lines([heading, card(tournament, language)])).buttons([
                join,
                Plain.button(
                    control(TournamentAction::Leave),
                    fl!(language, "button-leave"),
                ),
                Plain.button(self.show, fl!(language, "button-players")),
            ]),
            Stage::TooFewCame => {
                let called_off = fl!(
                    language,
                    "tournament-called-off",
                    name = title(tournament),
                    count = Tournament::FEWEST_PLAYERS
                );
                let ended = tournament.ends_its_series().then(|| {
                    fl!(
                        language,
                        "tournament-series-ended",
                        count = Tournament::MOST_EMPTY_EDITIONS
                    )
                });
                View::say(Text::lines([called_off].into_iter().chain(ended)))
            }
            Stage::Cancelled => View::say(fl!(
                language,
                "tournament-cancelled",
                name = title(tournament)
            )),
            Stage::Running | Stage::Finished => {
                let text = Text::lines([
                    heading,
                    standings::state(tournament, language),
                    standings::lines(tournament, ROOM, language),
                ]);
                let show = Plain.button(self.show, words::table(tournament, language));
                View::say(text).buttons(
                    tournament
                        .can_be_joined()
                        .then_some(join)
                        .into_iter()
                        .chain([show]),
                )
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
        wait = language.duration(Clock::CHECK_IN_WAIT),
        pause = language.duration(Tournament::BREAK)
    );
    let listed = names::some(
        (0..players.len()).map(|seed| words::player(tournament, seed, language)),
        MOST_LISTED,
        language,
    );
    let terms = if plan.over_the_board {
        fl!(language, "tournament-over-the-board")
    } else {
        fl!(
            language,
            "challenge-terms",
            terms = language.terms(plan.terms)
        )
    };
    let length = plan
        .rounds
        .map(|rounds| fl!(language, "tournament-rounds", count = rounds));
    let late = (plan.format == Format::Swiss).then(|| fl!(language, "tournament-latecomers"));
    Text::lines([
        Text::sentences([terms].into_iter().chain(length).chain(late)),
        Text::sentences([start(tournament, language)].into_iter().chain(repeat)),
        if tournament.is_fast() {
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
