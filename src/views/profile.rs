use super::{Render, View, leaderboard, names};
use crate::engine::Level;
use crate::model::{HeadToHead, RatingChange, Standing, Time};
use crate::render::{Chart, Point};
use crate::wording::{Language, Text, fl};

const MOST_TITLES: usize = 5;

pub struct Profile {
    pub name: String,
    pub standing: Option<Standing>,
    /// From the games between servers.
    pub global: Option<Standing>,
    /// In a direct message, which has no standings of its own.
    pub in_servers: HeadToHead,
    /// By rating. A hidden member has none.
    pub place: Option<u32>,
    /// Against the member who is looking, and that member's name.
    pub head_to_head: Option<(HeadToHead, String)>,
    /// The newest first.
    pub titles: Vec<String>,
    pub best_level: Option<Level>,
    pub puzzles_solved: u32,
    pub puzzle_rating: f64,
    pub puzzle_streak: u32,
    /// Oldest first.
    pub history: Vec<RatingChange>,
    pub now: Time,
}

impl Profile {
    /// A chart of one game says no more than the rating does.
    pub const fn has_chart(&self) -> bool {
        self.history.len() > 1
    }
}

impl Render for Profile {
    fn render(&self, language: Language) -> View {
        let mut lines = vec![Text::name(&self.name).bold()];
        if !self.titles.is_empty() {
            let titles = names::some(
                self.titles.iter().map(|title| Text::title(title)),
                MOST_TITLES,
                language,
            );
            lines.push(fl!(language, "profile-titles", titles = titles));
        }
        let heading = lines.len();
        if let Some(standing) = &self.standing {
            lines.extend([
                rating(standing, self.place, self.now, language),
                fl!(
                    language,
                    "profile-record",
                    record = leaderboard::record(standing, language)
                ),
                match standing.streak > 0 {
                    true => fl!(
                        language,
                        "profile-winning-streak",
                        count = standing.streak.unsigned_abs()
                    ),
                    false => fl!(
                        language,
                        "profile-losing-streak",
                        count = standing.streak.unsigned_abs()
                    ),
                },
            ]);
        }
        if let Some(global) = &self.global {
            let rating = names::rating(global.shown_rating(self.now));
            let record = leaderboard::record(global, language);
            lines.push(fl!(
                language,
                "profile-global",
                rating = rating,
                record = record
            ));
        }
        if self.in_servers.games() > 0 {
            lines.push(fl!(
                language,
                "profile-in-servers",
                wins = self.in_servers.wins,
                losses = self.in_servers.losses
            ));
        }
        if let Some((HeadToHead { wins, losses, .. }, ref name)) = self.head_to_head {
            lines.push(fl!(
                language,
                "profile-against",
                name = Text::name(name).bold(),
                wins = wins,
                losses = losses
            ));
        }
        if let Some(level) = self.best_level {
            lines.push(fl!(
                language,
                "profile-best-level",
                level = language.level(level)
            ));
        }
        if self.puzzles_solved > 0 {
            let rating = names::rounded(self.puzzle_rating);
            lines.push(fl!(
                language,
                "profile-puzzles",
                count = self.puzzles_solved,
                rating = rating,
                streak = self.puzzle_streak
            ));
        }
        if lines.len() == heading {
            lines.push(fl!(language, "profile-no-games"));
        }
        let view = View::card(fl!(language, "profile-title"), Text::lines(lines));
        if !self.has_chart() {
            return view;
        }
        match chart(&self.history, language) {
            Some((chart, alt)) => view.picture("rating.png", chart.png(), &alt),
            None => view,
        }
    }
}

fn rating(standing: &Standing, place: Option<u32>, now: Time, language: Language) -> Text {
    let mut rating = names::rounded(standing.rating.rating);
    if standing.is_provisional(now) {
        rating = fl!(language, "profile-provisional", rating = rating);
    }
    match place {
        Some(place) => fl!(
            language,
            "profile-rating-and-place",
            rating = rating,
            place = place
        ),
        None => fl!(language, "profile-rating", rating = rating),
    }
}

/// The chart and its description.
fn chart(history: &[RatingChange], language: Language) -> Option<(Chart, Text)> {
    let first = history.first()?.before;
    let last = history.last()?.after;
    let values: Vec<f32> = [first]
        .into_iter()
        .chain(history.iter().map(|change| change.after))
        .map(|rating| rating as f32)
        .collect();
    let low = (values.iter().copied().fold(f32::MAX, f32::min) / 100.0).floor() * 100.0;
    let high = (values.iter().copied().fold(f32::MIN, f32::max) / 100.0).floor() * 100.0 + 100.0;
    let title = |language: Language| fl!(language, "rating-chart-title", count = history.len());
    let first = names::rounded(first);
    let last = names::rounded(last);
    let alt = fl!(
        language,
        "rating-chart-alt",
        title = title(language),
        first = first,
        last = last
    );
    let levels = [low, f32::midpoint(low, high), high]
        .map(|level| (level, format!("{level:.0}")))
        .into();
    let points = values
        .into_iter()
        .map(|value| Point {
            value,
            certain: true,
        })
        .collect();
    Some((
        Chart {
            title: names::drawn(language, title),
            points,
            points_a_step: 1,
            levels,
            marked: None,
        },
        alt,
    ))
}
