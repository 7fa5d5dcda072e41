//! Replies in a game against the computer.

use super::{Render, View, names, reasons};
use crate::engine::{Advice, Level, Outlook};
use crate::model::Preferences;
use crate::render::{Picture, Verdict};
use crate::rules::{Color, Position};
use crate::wording::{Language, Text, fl};

pub struct Started {
    pub number: i64,
    pub color: Color,
    pub level: Level,
    pub start: Position,
    /// Whether `start` was written with `a1` light.
    pub mirrored: bool,
}

pub struct Resumed {
    pub number: i64,
}

pub struct Hint {
    pub position: Position,
    pub advice: Advice,
    pub preferences: Preferences,
}

impl Render for Started {
    fn render(&self, language: Language) -> View {
        let begins = fl!(
            language,
            "computer-game-begins",
            number = self.number,
            color = names::color(self.color, language),
            name = Text::words(self.level.name()),
            creature = language.creature(self.level),
            level = self.level.number()
        );
        let help = if self.start.is_full() {
            fl!(language, "computer-help")
        } else {
            fl!(language, "computer-from-position")
        };
        View::say(Text::sentences(
            [begins, help]
                .into_iter()
                .chain(self.mirrored.then(|| fl!(language, "mirrored"))),
        ))
    }
}

impl Render for Resumed {
    fn render(&self, language: Language) -> View {
        View::say(fl!(language, "game-resumed", number = self.number))
    }
}

impl Render for Hint {
    fn render(&self, language: Language) -> View {
        let outlook = match self.advice.outlook {
            Outlook::Won => fl!(language, "hint-wins"),
            Outlook::Lost => fl!(language, "hint-loses"),
            Outlook::Chance(chance) => {
                fl!(language, "hint-estimate", percent = names::percent(chance))
            }
        };
        let why = reasons::merit(&self.position, self.advice.best, language);
        let outlook = Text::lines(why.into_iter().chain([outlook]));
        let picture = Picture::new(self.position).proposing(self.advice.best, Verdict::Good);
        View::card(
            fl!(language, "hint-title", play = self.advice.best),
            outlook,
        )
        .board(picture, self.preferences, language)
    }
}
