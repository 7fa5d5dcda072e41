//! Where a finished game was won and lost, with proof and estimate kept apart.

use super::view::theme;
use super::{Render, View, names, position};
use crate::engine::{Mistake, Outlook, Review};
use crate::model::{Ending, Match, Preferences};
use crate::render::{self, Chart, Picture, Point, Verdict};
use crate::rules::Color;
use crate::wording::{Language, Text, fl};

pub struct Report {
    pub game: Match,
    pub review: Review,
    pub preferences: Preferences,
}

impl Render for Report {
    fn render(&self, language: Language) -> View {
        let loser = match self.game.ending() {
            Some(Ending::Won(win, _)) => !win.winner,
            _ if self.final_chance(Color::Dark) < 0.5 => Color::Dark,
            _ => Color::Light,
        };
        let mistake = self.review.mistake(self.game.record(), loser);
        let findings = Text::lines([self.turning_point(loser, language), self.blame(mistake, loser, language)]);
        let body = Text::paragraphs([names::sides(&self.game, language), findings]);
        let view = View::card(fl!(language, "review-title", number = self.game.number()), body);
        let view = view.picture("chances.png", self.chart(mistake, language).png(), &fl!(language, "review-chart-alt"));
        match mistake {
            Some(mistake) => self.with_comparison(view, mistake, language),
            None => view,
        }
    }
}

impl Report {
    fn chance(&self, ply: usize, color: Color) -> f32 {
        self.review.outlook(ply, color).map_or(0.5, Outlook::chance)
    }

    fn final_chance(&self, color: Color) -> f32 {
        self.chance(self.game.moves().len(), color)
    }

    /// Moves are numbered in pairs, as in the game record.
    fn numbered(&self, ply: usize, language: Language) -> Text {
        let color = language.color(Color::after(ply));
        fl!(language, "review-move", color = color, number = (ply / 2 + 1), play = self.game.moves()[ply])
    }

    fn turning_point(&self, loser: Color, language: Language) -> Text {
        match self.review.settled() {
            Some((0, winner)) => fl!(language, "review-won-from-start", color = language.color(winner)),
            Some((ply, winner)) => {
                fl!(
                    language,
                    "review-won-after",
                    play = self.numbered(ply - 1, language),
                    color = language.color(winner)
                )
            }
            None => {
                let percent = names::rounded(100.0 * self.final_chance(loser));
                fl!(language, "review-nothing-proved", color = language.color(loser), percent = percent)
            }
        }
    }

    fn blame(&self, mistake: Option<Mistake>, loser: Color, language: Language) -> Text {
        let Some(Mistake { ply, better, proved, .. }) = mistake else {
            return fl!(language, "review-no-mistake", color = language.color(loser));
        };
        let play = self.numbered(ply, language);
        match (proved, self.final_chance(loser) < 0.5) {
            (true, true) => fl!(language, "review-lost-the-game", play = play, better = better),
            (true, false) => fl!(language, "review-let-win-slip", play = play, better = better),
            (false, _) => {
                let [before, after] = [ply, ply + 1].map(|ply| names::rounded(100.0 * self.chance(ply, loser)));
                fl!(language, "review-cost-most", play = play, before = before, after = after, better = better)
            }
        }
    }

    fn chart(&self, mistake: Option<Mistake>, language: Language) -> Chart {
        let outlooks = (0..self.review.notes.len()).filter_map(|ply| self.review.outlook(ply, Color::Dark));
        let labels = [fl!(language, "chart-light"), fl!(language, "chart-even"), fl!(language, "chart-dark")];
        Chart {
            title: fl!(language, "review-chart-title").to_string(),
            points: outlooks.map(|outlook| Point { value: outlook.chance(), certain: outlook.is_proved() }).collect(),
            points_a_step: 2,
            levels: [0.0, 0.5, 1.0].into_iter().zip(labels.iter().map(Text::to_string)).collect(),
            marked: mistake.map(|mistake| mistake.ply + 1),
        }
    }

    /// Adds the mistake and the better move, side by side.
    fn with_comparison(&self, view: View, mistake: Mistake, language: Language) -> View {
        let Mistake { ply, played, better, .. } = mistake;
        let Some(before) = self.game.record().positions().nth(ply) else { return view };
        let picture = Picture::new(before).theme(theme(self.preferences));
        let (bad, good) =
            (fl!(language, "review-played", play = played), fl!(language, "review-better", play = better));
        let png = render::side_by_side([
            (picture.proposing(played, Verdict::Bad), &bad.to_string()),
            (picture.proposing(better, Verdict::Good), &good.to_string()),
        ]);
        let description = position::description(&before, language);
        let alt = fl!(language, "review-boards-alt", played = bad, better = good, description = description);
        View { stand_in: position::diagram(&before, language), ..view }.picture("mistake.png", png, &alt)
    }
}
