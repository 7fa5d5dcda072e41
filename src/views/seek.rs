//! Seeking an opponent, and blocking one.

use super::Style::{Danger, Main, Plain};
use super::{Render, View, names};
use crate::commands::{Action, Control};
use crate::model::{Pov, Seek, TermsChoice, Time};
use crate::rules::Color;
use crate::wording::{Language, Text, fl};

pub struct Waiting {
    pub seek: Seek,
    pub expires_at: Time,
    pub others: Vec<Seek>,
    /// Whether the member has yet to be told what other servers see of them.
    pub is_first: bool,
}

pub struct Paired {
    pub game: Pov,
    /// The asker's.
    pub color: Color,
    pub is_first: bool,
}

pub struct SeekCancelled;

pub struct ConfirmBlock {
    pub game: Pov,
    pub opponent: Color,
}

pub struct Blocked {
    pub game: Pov,
    pub opponent: Color,
}

impl Render for Waiting {
    fn render(&self, language: Language) -> View {
        let waiting = fl!(
            language,
            "seek-waiting",
            terms = terms(self.seek.terms, language),
            when = names::relative(self.expires_at)
        );
        let reach = match self.seek.lobby {
            true if self.is_first => fl!(
                language,
                "seek-privacy",
                name = names::player(&self.seek.player, language)
            ),
            true => Text::default(),
            false => fl!(language, "seek-only-here"),
        };
        let entry = |other: &Seek| {
            Text::join(
                [
                    names::player(&other.player, language),
                    terms(other.terms, language),
                ],
                " · ",
            )
        };
        let heading = (!self.others.is_empty()).then(|| fl!(language, "seek-others"));
        let others = Text::lines(heading.into_iter().chain(self.others.iter().map(entry)));
        View::say(Text::paragraphs([waiting, reach, others])).buttons([
            Main.button(Control::Computer, fl!(language, "button-play-computer")),
            Plain.button(
                Control::CancelSeek(self.seek.id),
                fl!(language, "button-cancel"),
            ),
        ])
    }
}

impl Render for Paired {
    fn render(&self, language: Language) -> View {
        let game = &self.game;
        let color = self.color;
        let side = |side| match game.player_here(side) {
            Some(waited) if side != color => {
                Text::sentences([names::stone(side), names::mention(waited, language)])
            }
            _ => names::side(game, side, language),
        };
        let lines = [
            fl!(
                language,
                "seek-paired",
                number = game.number(),
                dark = side(Color::Dark),
                light = side(Color::Light)
            ),
            fl!(
                language,
                "challenge-terms",
                terms = language.terms(game.terms())
            ),
        ];
        let privacy = self.is_first.then(|| {
            fl!(
                language,
                "seek-privacy",
                name = names::seat(game, color, language)
            )
        });
        View {
            mentions: names::pings(game.player_here(!color)),
            ..View::say(Text::lines(lines.into_iter().chain(privacy)))
        }
    }
}

impl Render for SeekCancelled {
    fn render(&self, language: Language) -> View {
        View::say(fl!(language, "seek-cancelled"))
    }
}

impl Render for ConfirmBlock {
    fn render(&self, language: Language) -> View {
        View::say(fl!(
            language,
            "block-question",
            name = names::seat(&self.game, self.opponent, language)
        ))
        .buttons([
            Danger.button(
                Control::on(&self.game, Action::ConfirmBlock),
                fl!(language, "button-block"),
            ),
            Plain.button(Control::Dismiss, fl!(language, "button-cancel")),
        ])
    }
}

impl Render for Blocked {
    fn render(&self, language: Language) -> View {
        View::say(fl!(
            language,
            "blocked",
            name = names::seat(&self.game, self.opponent, language)
        ))
    }
}

fn terms(
    TermsChoice {
        size,
        opening,
        time_control,
    }: TermsChoice,
    language: Language,
) -> Text {
    let opening = opening.map(|opening| {
        fl!(
            language,
            "seek-opening",
            opening = language.opening(opening)
        )
    });
    let given = [
        size.map(Text::words),
        opening,
        time_control.map(|control| language.time_control(control)),
    ];
    Some(Text::join(given.into_iter().flatten(), ", "))
        .filter(|given| !given.is_empty())
        .unwrap_or_else(|| fl!(language, "seek-any"))
}
