//! Takebacks, aborts and resignations.

use super::Style::{Danger, Main, Plain};
use super::{Render, View, names};
use crate::commands::{Action, Control};
use crate::model::{Agreement, OfferKind, Player, Pov, UserId};
use crate::rules::Color;
use crate::wording::{Language, Text, fl};

pub struct Offered {
    pub game: Pov,
    pub by: Color,
    pub kind: OfferKind,
}

/// To an opponent who plays somewhere else.
pub struct OfferSent(pub Player);

pub struct Agreed {
    pub game: Pov,
    pub agreement: Agreement,
}

pub struct Declined {
    pub game: Pov,
    pub by: Color,
}

pub struct ConfirmResignation {
    pub game: Pov,
    pub by: Color,
    pub user: UserId,
}

pub struct Resigned {
    pub number: i64,
}

/// The answer to backing out of a confirmation.
pub struct Dismissed;

impl Render for Offered {
    fn render(&self, language: Language) -> View {
        let Self { ref game, by, kind } = *self;
        if !game.plays_here(!by)
            && let Some(elsewhere) = game.seat(!by).player()
        {
            return OfferSent(elsewhere.clone()).render(language);
        }
        let player = game.seat(!by).player();
        let opponent = player
            .map(|player| names::mention(player, language))
            .unwrap_or_default();
        let name = names::seat(game, by, language);
        let line = match (kind, game.last_move_of(by)) {
            (OfferKind::Takeback, Some((_, play))) => {
                fl!(
                    language,
                    "offers-takeback",
                    opponent = opponent,
                    name = name,
                    play = play
                )
            }
            _ => fl!(
                language,
                "offers-abort",
                opponent = opponent,
                name = name,
                number = game.number()
            ),
        };
        View {
            mentions: names::pings(player),
            ..View::say(Text::lines(
                [line]
                    .into_iter()
                    .chain(names::in_direct_message(game, language)),
            ))
        }
        .buttons([
            Main.button(
                Control::on(game, Action::Agree(kind)),
                fl!(language, "button-agree"),
            ),
            Plain.button(
                Control::on(game, Action::Decline(kind)),
                fl!(language, "button-play-on"),
            ),
        ])
    }
}

impl Render for OfferSent {
    fn render(&self, language: Language) -> View {
        View::say(fl!(
            language,
            "offer-sent",
            name = names::player(&self.0, language)
        ))
    }
}

impl Render for Agreed {
    fn render(&self, language: Language) -> View {
        View::say(match self.agreement {
            Agreement::Aborted => fl!(language, "game-called-off", number = self.game.number()),
            Agreement::TakenBack { by, play } => {
                fl!(
                    language,
                    "move-taken-back",
                    name = names::seat(&self.game, by, language),
                    play = play
                )
            }
        })
    }
}

impl Render for Declined {
    fn render(&self, language: Language) -> View {
        View::say(fl!(
            language,
            "offer-declined",
            name = names::seat(&self.game, self.by, language)
        ))
    }
}

impl Render for ConfirmResignation {
    fn render(&self, language: Language) -> View {
        let cost = match self.game.can_be_forfeited() {
            true => fl!(
                language,
                "resign-loses",
                name = names::seat(&self.game, !self.by, language)
            ),
            false => fl!(language, "resign-voids"),
        };
        View::say(Text::sentences([
            fl!(language, "resign-question", number = self.game.number()),
            cost,
        ]))
        .buttons([
            Danger.button(
                Control::on(&self.game, Action::ResignAs(self.user)),
                fl!(language, "button-confirm-resign"),
            ),
            Plain.button(
                Control::KeepPlaying(self.user),
                fl!(language, "button-keep-playing"),
            ),
        ])
    }
}

impl Render for Resigned {
    fn render(&self, language: Language) -> View {
        View::say(fl!(language, "resigned", number = self.number))
    }
}

impl Render for Dismissed {
    fn render(&self, language: Language) -> View {
        View::say(fl!(language, "dismissed"))
    }
}
