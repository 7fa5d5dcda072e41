use super::Style::{Main, Plain};
use super::{Render, View};
use crate::commands::{Control, SECTIONS};
use crate::wording::{Language, Span, Text, fl};

const BUTTONS_A_ROW: usize = 4;

/// One phone screen. Every command is a tap away.
pub struct Help {
    /// Whether the bot can read a plainly typed move.
    pub reads_chat: bool,
    /// Of the table of commands. Without one, this is the first page.
    pub section: Option<usize>,
    /// Its address.
    pub privacy_policy: Option<String>,
}

/// The answer to a mention that is no move.
pub enum Pointer {
    Lessons,
    /// For a player in mid-game.
    Games,
    /// For one whose opponent is in another place.
    Greetings,
}

impl Render for Pointer {
    fn render(&self, language: Language) -> View {
        View::say(match self {
            Self::Lessons => fl!(language, "pointer"),
            Self::Games => fl!(language, "pointer-to-games"),
            Self::Greetings => fl!(language, "pointer-to-greetings"),
        })
    }
}

impl Render for Help {
    fn render(&self, language: Language) -> View {
        let view = match self.section.and_then(|section| SECTIONS.get(section)) {
            Some(section) => {
                let commands = section.commands.iter().map(|command| {
                    Text::join(
                        [
                            Text::words(format_args!("/{}", command.name)).code(),
                            (command.about)(language),
                        ],
                        " ",
                    )
                });
                View::card((section.heading)(language), Text::lines(commands))
            }
            None => {
                let moving = if self.reads_chat {
                    fl!(language, "help-typing")
                } else {
                    fl!(language, "help-no-typing")
                };
                let steps = Text::lines([
                    fl!(language, "help-challenge"),
                    moving,
                    fl!(language, "help-leaderboard"),
                ]);
                let privacy = self.privacy_policy.clone().map(|url| {
                    fl!(
                        language,
                        "help-privacy",
                        link = Text::from(Span::Address(url))
                    )
                });
                View::say(Text::paragraphs([
                    fl!(language, "help-intro"),
                    steps,
                    fl!(language, "help-seek"),
                    fl!(language, "help-previews"),
                    privacy.unwrap_or_default(),
                ]))
                .buttons([
                    Main.button(Control::Lesson(0), fl!(language, "button-learn")),
                    Plain.button(Control::FirstGame, fl!(language, "button-play-computer")),
                ])
            }
        };
        let others = SECTIONS
            .iter()
            .enumerate()
            .filter(|&(index, _)| Some(index) != self.section);
        let others: Vec<_> = others
            .map(|(index, section)| Plain.button(Control::Help(index), (section.heading)(language)))
            .collect();
        others
            .chunks(BUTTONS_A_ROW)
            .fold(view, |view, row| view.buttons(row.to_vec()))
    }
}
