//! Replies in a game against the computer.

use super::{Render, View, names};
use crate::engine::{Advice, Level, Outlook};
use crate::model::Preferences;
use crate::model::teaching::Merit;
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
        let color = language.color(!self.position.turn());
        let why = Merit::of(&self.position, self.advice.best).map(|merit| match merit {
            Merit::LastJump => fl!(language, "merit-last-jump", color = color),
            Merit::Spoils(before, after) => {
                fl!(
                    language,
                    "merit-spoils",
                    color = color,
                    before = before,
                    after = after
                )
            }
            Merit::Gains(before, after) => {
                fl!(language, "merit-gains", before = before, after = after)
            }
            Merit::Keeps(count) => fl!(language, "merit-keeps", color = color, count = count),
            Merit::Leaves(count) => fl!(language, "merit-leaves", color = color, count = count),
        });
        let outlook = Text::lines(why.into_iter().chain([outlook]));
        let picture = Picture::new(self.position).proposing(self.advice.best, Verdict::Good);
        View::card(
            fl!(language, "hint-title", play = self.advice.best),
            outlook,
        )
        .board(picture, self.preferences, language)
    }
}
