//! Where a game was won and lost, for both sides, with proof and estimate kept apart.

use super::Style::{Main, Plain};
use super::{Render, View, names};
use crate::commands::{Action, Control};
use crate::engine::{Mistake, Outlook, Review};
use crate::model::teaching::Fault;
use crate::model::{Ending, Pov, Preferences};
use crate::render::{Chart, Picture, Point, Verdict};
use crate::rules::{Color, Game};
use crate::wording::{Language, Text, fl};

/// A side's thrown wins are listed up to this many.
const MOST_LISTED: usize = 8;

pub struct Report {
    pub game: Pov,
    pub review: Review,
    /// The asker's side, if they played.
    pub reader: Option<Color>,
    pub preferences: Preferences,
}

/// What a review says, whether the game was played here or read from a file.
pub struct Findings<'a> {
    pub game: &'a Game,
    pub review: &'a Review,
    /// Unless the game was never decided.
    pub winner: Option<Color>,
    /// The side that is addressed as "you".
    pub reader: Option<Color>,
}

impl Render for Report {
    fn render(&self, language: Language) -> View {
        let winner = if let Some(Ending::Won(win, _)) = self.game.ending() {
            Some(win.winner_on_the_board())
        } else {
            None
        };
        let findings = Findings {
            game: self.game.record(),
            review: &self.review,
            winner,
            reader: self.reader,
        };
        let body = Text::paragraphs([names::sides(&self.game, language), findings.text(language)]);
        let mut view = View::card(
            fl!(language, "review-title", number = self.game.number()),
            body,
        );
        let lesson = findings.lesson();
        if let Some((mistake, before)) =
            lesson.and_then(|it| Some((it, findings.game.positions().nth(it.ply)?)))
        {
            let picture = Picture::new(before).proposing(mistake.better, Verdict::Good);
            view.body = Text::lines([view.body, fl!(language, "review-arrows").small()]);
            view = view.board(
                picture.also_proposing(mistake.played, Verdict::Bad),
                self.preferences,
                language,
            );
        }
        let control = |action| Control::on(&self.game, action);
        let again = lesson.map(|it| {
            Main.button(
                control(Action::TryAgain(it.ply)),
                fl!(language, "button-try-from-here"),
            )
        });
        let analyse = Plain.button(
            control(Action::Analyse(lesson.map_or(0, |it| it.ply))),
            fl!(language, "button-analyse"),
        );
        view.picture(
            "chances.png",
            findings.chart(language).png(),
            &fl!(language, "review-chart-alt"),
        )
        .buttons(again.into_iter().chain([analyse]))
    }
}

impl Findings<'_> {
    pub fn text(&self, language: Language) -> Text {
        let first = self.reader.unwrap_or(self.loser());
        let sides = Text::lines([first, !first].map(|color| self.judgement(color, language)));
        let lesson = self
            .lesson()
            .map(|mistake| self.explanation(mistake, language))
            .unwrap_or_default();
        Text::paragraphs([sides, lesson, self.turning_point(language)])
    }

    fn outlook(&self, ply: usize, color: Color) -> Outlook {
        self.review
            .outlook(ply, color)
            .unwrap_or(Outlook::Chance(0.5))
    }

    fn loser(&self) -> Color {
        let is_behind = self.outlook(self.game.moves().len(), Color::Dark).chance() < 0.5;
        self.winner.map_or(
            if is_behind { Color::Dark } else { Color::Light },
            |winner| !winner,
        )
    }

    /// The one mistake that is explained: the reader's worst, or else the loser's, or else the winner's.
    fn lesson(&self) -> Option<Mistake> {
        self.reader
            .into_iter()
            .chain([self.loser(), !self.loser()])
            .find_map(|color| self.review.mistake(self.game, color))
    }

    /// Chooses the variant of a message that speaks to the reader, or of a side.
    fn who(&self, color: Color) -> &'static str {
        if self.reader == Some(color) {
            "you"
        } else {
            color.name()
        }
    }

    fn judgement(&self, color: Color, language: Language) -> Text {
        let who = self.who(color);
        let mistakes = self.review.mistakes(self.game, color);
        let thrown: Vec<_> = mistakes
            .iter()
            .filter(|it| it.proved)
            .map(|it| self.game.move_number(it.ply))
            .collect();
        let doomed = (self.outlook(0, color) == Outlook::Lost)
            .then(|| fl!(language, "review-lost-from-start", who = who));
        let verdict = match mistakes.last() {
            None => fl!(language, "review-no-mistake", who = who),
            Some(worst) if thrown.is_empty() => {
                fl!(
                    language,
                    "review-cost-most",
                    who = who,
                    number = self.game.move_number(worst.ply)
                )
            }
            Some(_) => {
                let last = thrown[thrown.len().saturating_sub(MOST_LISTED)..]
                    .iter()
                    .map(Text::words);
                let numbers = Text::join(
                    (thrown.len() > MOST_LISTED)
                        .then(|| Text::words('…'))
                        .into_iter()
                        .chain(last),
                    ", ",
                );
                fl!(
                    language,
                    "review-threw-away",
                    who = who,
                    count = thrown.len(),
                    numbers = numbers
                )
            }
        };
        Text::sentences(
            [names::stone(color)]
                .into_iter()
                .chain(doomed)
                .chain([verdict]),
        )
    }

    fn explanation(
        &self,
        Mistake {
            ply,
            played,
            better,
            proved,
            ..
        }: Mistake,
        language: Language,
    ) -> Text {
        let color = self.game.mover(ply);
        let number = self.game.move_number(ply);
        let who = self.who(color);
        let opponent = language.color(!color);
        let heading = fl!(
            language,
            "review-move",
            who = who,
            number = number,
            play = played
        )
        .bold();
        let fault = match self
            .game
            .positions()
            .nth(ply)
            .and_then(|before| Fault::of(&before, played, better))
        {
            Some(Fault::Spends(left, kept)) => {
                fl!(
                    language,
                    "review-spends",
                    count = left,
                    better = better,
                    kept = kept
                )
            }
            Some(Fault::GivesAway(left, kept)) => {
                fl!(
                    language,
                    "review-gives-away",
                    color = opponent.clone(),
                    count = left,
                    better = better,
                    kept = kept
                )
            }
            None => Text::default(),
        };
        let answer = self.review.notes.get(ply + 1).and_then(|note| note.best);
        let answer =
            answer.map(|answer| fl!(language, "review-punished", color = opponent, play = answer));
        let instead = match (proved, self.outlook(ply + 1, color)) {
            (true, _) => fl!(language, "review-better-wins", better = better),
            (false, Outlook::Lost) => fl!(language, "review-loses", better = better),
            (false, after) if self.outlook(ply, color) == Outlook::Won => {
                fl!(
                    language,
                    "review-had-a-win",
                    better = better,
                    after = names::percent(after.chance())
                )
            }
            (false, after) => {
                let before = names::percent(self.outlook(ply, color).chance());
                let after = names::percent(after.chance());
                fl!(
                    language,
                    "review-better-looks",
                    better = better,
                    before = before,
                    after = after
                )
            }
        };
        Text::lines([
            heading,
            Text::sentences([fault, answer.unwrap_or_default()]),
            instead,
        ])
    }

    fn turning_point(&self, language: Language) -> Text {
        match self.review.settled() {
            Some((_, ahead)) if self.winner == Some(!ahead) => {
                fl!(language, "review-won-at-the-end", who = self.who(ahead))
            }
            Some((0, winner)) => fl!(language, "review-won-throughout", who = self.who(winner)),
            Some((ply, winner)) => {
                fl!(
                    language,
                    "review-won-from",
                    who = self.who(winner),
                    number = self.game.move_number(ply)
                )
            }
            None => {
                let percent =
                    names::percent(self.outlook(self.game.moves().len(), self.loser()).chance());
                fl!(
                    language,
                    "review-nothing-proved",
                    who = self.who(self.loser()),
                    percent = percent
                )
            }
        }
    }

    fn chart(&self, language: Language) -> Chart {
        let outlooks = (0..self.review.notes.len()).map(|ply| self.outlook(ply, Color::Dark));
        let labels = [
            names::drawn(language, |it| fl!(it, "chart-light")),
            names::drawn(language, |it| fl!(it, "chart-even")),
            names::drawn(language, |it| fl!(it, "chart-dark")),
        ];
        Chart {
            title: names::drawn(language, |it| fl!(it, "review-chart-title")),
            points: outlooks
                .map(|outlook| Point {
                    value: outlook.chance(),
                    certain: outlook.is_proved(),
                })
                .collect(),
            points_a_step: 2,
            levels: [0.0, 0.5, 1.0].into_iter().zip(labels).collect(),
            marked: self.lesson().map(|mistake| mistake.ply + 1),
        }
    }
}
