use super::Style::{Main, Plain};
use super::{Render, View, names};
use crate::commands::Control;
use crate::model::{Calendar, MemberId, Period, Ranked, Ranking, Standing, Time};
use crate::wording::{Language, Span, Text, fl};

pub struct Leaderboard {
    /// Whether it ranks the games between servers.
    pub is_global: bool,
    pub by: Ranking,
    pub period: Period,
    pub page: u32,
    pub pages: u32,
    pub rows: Vec<Ranked>,
    pub asker: Asker,
    pub calendar: Calendar,
    pub now: Time,
}

/// Where whoever asked stands.
pub enum Asker {
    OnThisPage(MemberId),
    Elsewhere(Ranked),
    Unranked,
}

impl Render for Leaderboard {
    fn render(&self, language: Language) -> View {
        let Self {
            by,
            period,
            page,
            pages,
            ..
        } = *self;
        let is_own =
            |row: &Ranked| matches!(self.asker, Asker::OnThisPage(member) if member == row.member);
        let rows = Text::lines(
            self.rows
                .iter()
                .map(|row| self.entry(row, is_own(row), language)),
        );
        let standings = match &self.asker {
            _ if rows.is_empty() && self.is_global => fl!(language, "leaderboard-global-empty"),
            _ if rows.is_empty() => fl!(language, "leaderboard-empty", period = key(period)),
            Asker::OnThisPage(_) | Asker::Unranked => rows,
            Asker::Elsewhere(row) => Text::paragraphs([rows, self.entry(row, true, language)]),
        };
        let notes = [
            (by == Ranking::Rating && !self.rows.is_empty())
                .then(|| fl!(language, "leaderboard-provisional")),
            (pages > 1).then(|| {
                fl!(
                    language,
                    "leaderboard-page",
                    page = (page + 1),
                    pages = pages
                )
            }),
        ];
        let season = if let Period::Season(number) = period {
            self.calendar.season(number)
        } else {
            None
        };
        let season = season
            .map(|season| Text::title(&season.name).bold())
            .unwrap_or_default();
        let body = Text::lines(
            [
                if self.is_global {
                    fl!(language, "leaderboard-global").bold()
                } else {
                    season
                },
                standings,
            ]
            .into_iter()
            .chain(notes.into_iter().flatten().map(Text::small)),
        );

        let name = |period| fl!(language, "period", period = key(period));
        let (title, other, switch) = match by {
            Ranking::Wins => (
                fl!(language, "leaderboard-wins", period = name(period)),
                Ranking::Rating,
                fl!(language, "button-by-rating"),
            ),
            Ranking::Rating => (
                fl!(language, "leaderboard-rating", period = name(period)),
                Ranking::Wins,
                fl!(language, "button-by-wins"),
            ),
        };
        let control = if self.is_global {
            Control::GlobalLeaderboard
        } else {
            Control::Leaderboard
        };
        let turn = |page, label| Main.button(control(by, period, page), label);
        let previous = page
            .checked_sub(1)
            .map(|page| turn(page, fl!(language, "button-previous")));
        let next = (page + 1 < pages).then(|| turn(page + 1, fl!(language, "button-next")));
        let season = (!self.calendar.seasons.is_empty())
            .then_some(Period::Season(self.calendar.seasons.len()));
        let periods = [Period::All, Period::Month, Period::Week]
            .into_iter()
            .chain(season)
            .filter(|&other| other != period);
        let periods = periods.map(|other| Plain.button(control(by, other, 0), name(other)));
        View::card(title, body)
            .buttons(previous.into_iter().chain(next))
            .buttons(
                [Plain.button(control(other, period, 0), switch)]
                    .into_iter()
                    .chain(periods),
            )
    }
}

impl Leaderboard {
    fn entry(&self, row: &Ranked, own: bool, language: Language) -> Text {
        let standing = &row.standing;
        let record = match self.by {
            Ranking::Wins => record(standing, language),
            Ranking::Rating => {
                let doubt = Text::words(if standing.is_provisional(self.now) {
                    "?"
                } else {
                    ""
                });
                let rating = names::rounded(standing.rating.rating) + doubt;
                fl!(
                    language,
                    "rating-and-games",
                    rating = rating,
                    count = standing.games()
                )
            }
        };
        // Verbatim, so that no front end numbers the list its own way.
        let place = Span::Verbatim(format!("{}.", row.place)).into();
        let pointer = if own {
            Text::words('◀')
        } else {
            Text::default()
        };
        Text::join(
            [
                place,
                Text::name(&row.name).bold(),
                Text::words('·'),
                record,
                pointer,
            ],
            " ",
        )
    }
}

pub(super) fn record(standing: &Standing, language: Language) -> Text {
    let percent =
        names::rounded(100.0 * f64::from(standing.wins) / f64::from(standing.games().max(1)));
    fl!(
        language,
        "won-and-lost",
        wins = standing.wins,
        losses = standing.losses,
        percent = percent
    )
}

const fn key(period: Period) -> &'static str {
    match period {
        Period::All => "all",
        Period::Month => "month",
        Period::Week => "week",
        Period::Season(_) => "season",
    }
}
