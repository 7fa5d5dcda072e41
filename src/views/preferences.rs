//! A member's own settings and data.

use super::Style::{Danger, Main, Plain};
use super::{Render, View};
use crate::commands::Control;
use crate::model::{Preference, Preferences, UserId};
use crate::wording::{Language, Text, fl};

pub struct Panel(pub Preferences);

/// In the language that has only just been chosen.
pub struct Translated(pub Panel, pub Language);

pub struct ConfirmForgetting(pub UserId);

pub struct Forgotten {
    /// Whether the bytes are overwritten yet.
    pub completely: bool,
}

impl Render for Panel {
    fn render(&self, language: Language) -> View {
        let words = |preference| match preference {
            Preference::Challenges => (
                fl!(language, "prefer-challenges"),
                fl!(language, "prefer-challenges", "about"),
            ),
            Preference::Pings => (
                fl!(language, "prefer-pings"),
                fl!(language, "prefer-pings", "about"),
            ),
            Preference::TextBoards => (
                fl!(language, "prefer-text-boards"),
                fl!(language, "prefer-text-boards", "about"),
            ),
            Preference::HighContrast => (
                fl!(language, "prefer-contrast"),
                fl!(language, "prefer-contrast", "about"),
            ),
            Preference::MoveMenu => (
                fl!(language, "prefer-move-menu"),
                fl!(language, "prefer-move-menu", "about"),
            ),
        };
        let lines = Preference::ALL.map(|preference| words(preference).1);
        let switches = Preference::ALL.map(|preference| {
            let (name, _) = words(preference);
            match self.0.is_on(preference) {
                true => Main.button(
                    Control::Prefer(preference, false),
                    fl!(language, "button-on", name = name),
                ),
                false => Plain.button(
                    Control::Prefer(preference, true),
                    fl!(language, "button-off", name = name),
                ),
            }
        });
        let body = Text::lines(lines.into_iter().chain([
            fl!(language, "preferences-note").small(),
            fl!(
                language,
                "preferences-language",
                name = fl!(language, "language-name")
            ),
        ]));
        View::card(fl!(language, "preferences-title"), body).buttons(switches)
    }
}

impl Render for Translated {
    fn render(&self, _: Language) -> View {
        self.0.render(self.1)
    }
}

impl Render for ConfirmForgetting {
    fn render(&self, language: Language) -> View {
        View::say(Text::paragraphs([
            fl!(language, "forget-question"),
            fl!(language, "forget-kept"),
        ]))
        .buttons([
            Danger.button(Control::Forget(self.0), fl!(language, "button-erase")),
            Plain.button(Control::Dismiss, fl!(language, "button-keep-data")),
        ])
    }
}

impl Render for Forgotten {
    fn render(&self, language: Language) -> View {
        let done = if self.completely {
            fl!(language, "forgotten")
        } else {
            fl!(language, "forgotten-soon")
        };
        View::say(Text::lines([done, fl!(language, "forget-kept").small()]))
    }
}
