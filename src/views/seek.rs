//! Seeking an opponent.

use super::Style::{Main, Plain};
use super::{Render, View, names};
use crate::commands::Control;
use crate::model::{Pov, Seek, TermsChoice, Time};
use crate::rules::Color;
use crate::wording::{Language, Text, fl};

pub struct Waiting {
    pub seek: Seek,
    pub expires_at: Time,
    pub others: Vec<Seek>,
    /// Whether it is the operator's ban that keeps it in its server.
    pub is_banned: bool,
}

pub struct Paired {
    pub game: Pov,
    /// The asker's.
    pub color: Color,
}

pub struct SeekCancelled;

/// Before a member's first seek that can leave their server.
pub struct ConfirmSharing {
    pub name: String,
    pub terms: TermsChoice,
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
            true => Text::default(),
            false if self.is_banned => fl!(language, "banned-from-strangers"),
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

        View {
            mentions: names::pings(game.player_here(!color)),
            ..View::say(Text::lines(lines))
        }
    }
}

impl Render for SeekCancelled {
    fn render(&self, language: Language) -> View {
        View::say(fl!(language, "seek-cancelled"))
    }
}

impl Render for ConfirmSharing {
    fn render(&self, language: Language) -> View {
        View::say(fl!(
            language,
            "seek-privacy",
            name = Text::name(&self.name).bold()
        ))
        .buttons([
            Main.button(Control::Seek(self.terms), fl!(language, "button-continue")),
            Plain.button(Control::Dismiss, fl!(language, "button-cancel")),
        ])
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
