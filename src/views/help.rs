use super::Style::{Main, Plain};
use super::{Render, View};
use crate::commands::{Control, SECTIONS};
use crate::wording::{Language, Text, fl};

pub struct Help {
    /// Whether the bot can read a plainly typed move.
    pub reads_chat: bool,
}

/// The answer to a mention that is no move.
pub struct Pointer;

impl Render for Pointer {
    fn render(&self, language: Language) -> View {
        View::say(fl!(language, "pointer"))
    }
}

impl Render for Help {
    fn render(&self, language: Language) -> View {
        let moving = if self.reads_chat { fl!(language, "help-typing") } else { fl!(language, "help-no-typing") };
        let sections = SECTIONS.iter().map(|section| {
            let commands = section.commands.iter().filter(|command| command.name != "help").map(|command| {
                Text::join([Text::words(format_args!("/{}", command.name)).code(), (command.about)(language)], " ")
            });
            Text::lines([(section.heading)(language).bold()].into_iter().chain(commands))
        });
        let body = Text::paragraphs([Text::lines([fl!(language, "help-intro"), moving])].into_iter().chain(sections));
        View::card(fl!(language, "help-title"), body).buttons([
            Main.button(Control::Lesson(0), fl!(language, "button-learn")),
            Plain.button(Control::FirstGame, fl!(language, "button-play-computer")),
        ])
    }
}
