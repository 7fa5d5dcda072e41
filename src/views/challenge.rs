//! A challenge's card, and what takes its place.

use super::Style::{Main, Plain};
use super::{Render, View, names};
use crate::commands::Control;
use crate::model::{Challenge, Loudness, Player, Pov, Preferences, Rating, Response};
use crate::render::Picture;
use crate::rules::Color;
use crate::wording::{Language, Text, fl};

pub struct Card {
    pub challenge: Challenge,
    /// Whether its position was written with `a1` light.
    pub mirrored: bool,
    /// The author's and the opponent's.
    pub ratings: [Option<Rating>; 2],
}

pub struct Accepted {
    pub game: Pov,
    /// The colour of whoever accepted.
    pub color: Color,
    pub response: Response,
}

pub struct Declined {
    pub author: Player,
    pub by: String,
}

pub struct Cancelled {
    pub author: Player,
}

impl Render for Card {
    fn render(&self, language: Language) -> View {
        let proposal = self.challenge.proposal();
        let author = || names::player(&proposal.author, language);
        let rated_author = names::rated(author(), self.ratings[0]);
        let opponent = proposal
            .opponent
            .as_ref()
            .map(|opponent| names::rated(names::mention(opponent, language), self.ratings[1]));
        let call = match (opponent, proposal.rematch_of) {
            (Some(opponent), Some(_)) => fl!(
                language,
                "challenge-rematch",
                opponent = opponent,
                author = rated_author
            ),
            (Some(opponent), None) => fl!(
                language,
                "challenge-member",
                opponent = opponent,
                author = rated_author
            ),
            (None, _) => fl!(language, "challenge-anyone", author = rated_author),
        };
        let control = |response| Control::Challenge(self.challenge.id(), response);
        let (colors, accept) = match proposal.color {
            Some(color) => (
                fl!(
                    language,
                    "challenge-color",
                    author = author(),
                    color = names::color(color, language)
                ),
                vec![Main.button(control(Response::Accept), fl!(language, "button-accept"))],
            ),
            None => (
                fl!(language, "challenge-fists"),
                vec![
                    Main.button(
                        control(Response::LeftHand),
                        fl!(language, "button-left-hand"),
                    ),
                    Main.button(
                        control(Response::RightHand),
                        fl!(language, "button-right-hand"),
                    ),
                ],
            ),
        };
        let decline = Plain.button(control(Response::Decline), fl!(language, "button-decline"));
        let others = proposal
            .opponent
            .is_some()
            .then_some(decline)
            .into_iter()
            .chain([
                Plain.button(control(Response::Cancel), fl!(language, "button-cancel")),
                Plain.button(Control::Lesson(0), fl!(language, "button-learn")),
            ]);
        let terms = fl!(
            language,
            "challenge-terms",
            terms = language.terms(proposal.terms)
        );
        let expiry = fl!(
            language,
            "challenge-expires",
            when = names::relative(self.challenge.expires_at())
        )
        .small();
        let mention = proposal
            .opponent
            .as_ref()
            .and_then(|opponent| opponent.user)
            .map(|user| (user, Loudness::Ping));
        let start = proposal.terms.start;
        let position = (!start.is_full()).then(|| {
            fl!(
                language,
                "challenge-position",
                color = names::color(start.turn(), language)
            )
        });
        let friendly = proposal
            .terms
            .friendly
            .then(|| fl!(language, "challenge-friendly"));
        let mirrored = self.mirrored.then(|| fl!(language, "mirrored"));
        let lines = Text::lines(
            [call, terms]
                .into_iter()
                .chain(position)
                .chain(friendly)
                .chain(mirrored)
                .chain([colors, expiry]),
        );
        let view = View {
            mentions: mention.into_iter().collect(),
            ..View::say(lines)
        };
        let view = if start.is_full() {
            view
        } else {
            view.board(Picture::new(start), Preferences::default(), language)
        };
        view.buttons(accept).buttons(others)
    }
}

impl Render for Accepted {
    fn render(&self, language: Language) -> View {
        let name = names::seat(&self.game, self.color, language);
        let color = names::color(self.color, language);
        let draw = match self.response {
            Response::LeftHand => fl!(language, "picked-left-hand", name = name, color = color),
            Response::RightHand => fl!(language, "picked-right-hand", name = name, color = color),
            _ => fl!(language, "challenge-accepted", name = name, color = color),
        };
        let opponent = names::side(&self.game, !self.color, language);
        View::say(Text::sentences([
            draw,
            fl!(
                language,
                "game-begins",
                number = self.game.number(),
                opponent = opponent
            ),
        ]))
    }
}

impl Render for Declined {
    fn render(&self, language: Language) -> View {
        let name = Text::name(&self.by).bold();
        let author = names::player(&self.author, language);
        View::say(fl!(
            language,
            "challenge-declined",
            name = name,
            author = author
        ))
    }
}

impl Render for Cancelled {
    fn render(&self, language: Language) -> View {
        View::say(fl!(
            language,
            "challenge-cancelled",
            author = names::player(&self.author, language)
        ))
    }
}
