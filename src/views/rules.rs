//! The illustrated rules.

use super::Style::{Main, Plain};
use super::course::{RULES, diagram_after};
use super::{Render, View};
use crate::commands::Control;
use crate::model::Preferences;
use crate::render::Picture;
use crate::wording::{Language, fl};

pub struct RulesPage {
    index: usize,
    preferences: Preferences,
}

impl RulesPage {
    pub fn new(index: usize, preferences: Preferences) -> Option<Self> {
        RULES.get(index).map(|_| Self { index, preferences })
    }
}

impl Render for RulesPage {
    fn render(&self, language: Language) -> View {
        let index = self.index;
        let page = &RULES[self.index];
        let (position, play) = diagram_after(page.position, page.play);
        let back = index
            .checked_sub(1)
            .map(|index| Plain.button(Control::Rules(index), fl!(language, "button-back")));
        let on = match RULES.get(index + 1) {
            Some(next) => Main.button(Control::Rules(index + 1), (next.title)(language)),
            None => Main.button(Control::Lesson(0), fl!(language, "button-try-lessons")),
        };
        let title = fl!(
            language,
            "rules-title",
            page = (index + 1),
            pages = RULES.len(),
            title = (page.title)(language)
        );
        View::card(title, (page.text)(language))
            .board(
                Picture::new(position).last_move(Some(play)),
                self.preferences,
                language,
            )
            .buttons(back.into_iter().chain([on]))
    }
}
