//! A message, for a front end to show in its own way.

use super::position;
use crate::commands::Control;
use crate::model::{Loudness, MessageId, Preference, Preferences, UserId};
use crate::render::{Picture, Theme};
use crate::wording::{Language, Permission, Text, fl};

#[derive(Clone, Debug, Default)]
pub struct View {
    /// The opening line, which is also what a notification shows.
    pub line: Text,
    /// The only members whom `line` may ping.
    pub mentions: Vec<(UserId, Loudness)>,
    pub title: Text,
    pub body: Text,
    /// Whether it is to be the message's own text and attachments. A member can turn off the cards that others come in.
    pub is_bare: bool,
    pub files: Vec<File>,
    /// What stands in for the pictures where they cannot be shown.
    pub stand_in: Text,
    /// The board in the pictures, for a front end that draws its own.
    pub board: Option<Picture>,
    pub rows: Vec<Row>,
    pub reply_to: Option<MessageId>,
}

#[derive(Clone, Debug)]
pub struct File {
    pub name: String,
    pub bytes: Vec<u8>,
    /// Present for pictures.
    pub alt: Option<String>,
}

#[derive(Clone, Debug)]
pub enum Row {
    Buttons(Vec<Button>),
    Menu(Menu),
}

#[derive(Clone, Debug)]
pub struct Button {
    pub control: Control,
    /// For a button that stands for one choice of a menu: that choice's value.
    pub choice: Option<String>,
    pub label: String,
    pub style: Style,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Main,
    Plain,
    Danger,
}

#[derive(Clone, Debug)]
pub struct Menu {
    pub control: Control,
    pub prompt: String,
    /// Labels and values.
    pub choices: Vec<(String, String)>,
}

/// Why a view is shown without its pictures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoPictures {
    Lacks(Permission),
    /// By the filter for explicit content, which now and then refuses a harmless picture.
    Filtered,
    UploadsLimited,
    TooLarge,
    Refused,
}

impl Style {
    pub(super) fn button(self, control: Control, label: Text) -> Button {
        Button {
            control,
            choice: None,
            label: label.to_string(),
            style: self,
        }
    }
}

impl Button {
    pub(super) fn choosing(self, choice: impl ToString) -> Self {
        Self {
            choice: Some(choice.to_string()),
            ..self
        }
    }
}

impl Menu {
    pub(super) const MOST_CHOICES: usize = 25;
}

impl Row {
    pub(super) const MOST_BUTTONS: usize = 5;

    /// In as few rows as they fit, evenly filled.
    pub(super) fn of_buttons(buttons: impl IntoIterator<Item = Button>) -> Vec<Self> {
        let buttons: Vec<_> = buttons.into_iter().collect();
        let rows = buttons.len().div_ceil(Self::MOST_BUTTONS);
        let length = buttons.len().div_ceil(rows.max(1)).max(1);
        buttons
            .chunks(length)
            .map(|row| Self::Buttons(row.to_vec()))
            .collect()
    }
}

pub(super) const fn theme(preferences: Preferences) -> Theme {
    if preferences.is_on(Preference::HighContrast) {
        Theme::HighContrast
    } else {
        Theme::Koa
    }
}

impl View {
    pub fn say(line: Text) -> Self {
        Self {
            line,
            ..Self::default()
        }
    }

    pub fn first_button(&self) -> Option<Control> {
        self.rows.iter().find_map(|row| {
            if let Row::Buttons(buttons) = row {
                Some(buttons.first()?.control)
            } else {
                None
            }
        })
    }

    pub(super) fn card(title: Text, body: Text) -> Self {
        Self {
            title,
            body,
            ..Self::default()
        }
    }

    pub(super) fn buttons(mut self, buttons: impl IntoIterator<Item = Button>) -> Self {
        self.rows.extend(Row::of_buttons(buttons));
        self
    }

    pub(super) fn picture(mut self, name: &str, bytes: Vec<u8>, alt: &Text) -> Self {
        self.files.push(File {
            name: name.to_owned(),
            bytes,
            alt: Some(alt.to_string()),
        });
        self
    }

    /// Adds a board, drawn as the viewer likes it. A screen reader is told its position once.
    pub(super) fn board(
        mut self,
        picture: Picture,
        preferences: Preferences,
        language: Language,
    ) -> Self {
        let position = picture.position();
        let mut alt = position::description(position, language);
        if preferences.is_on(Preference::TextBoards) {
            self.body = Text::lines([self.body, alt]);
            alt = fl!(language, "describe-picture");
        } else {
            self.board = Some(picture);
        }
        self.stand_in = position::diagram(position, language);
        self.is_bare = true;
        self.picture("board.png", picture.theme(theme(preferences)).png(), &alt)
    }

    /// All of its words in one piece.
    pub fn text(&self) -> Text {
        let title = if self.title.is_empty() {
            Text::default()
        } else {
            self.title.clone().bold()
        };
        Text::lines([self.line.clone(), title, self.body.clone()])
    }

    /// Whether it has anything to put in a card.
    pub fn is_card(&self) -> bool {
        !self.is_bare
            && (!self.title.is_empty() || self.files.iter().any(|file| file.alt.is_some()))
    }

    /// As much of it as can be shown in spite of `why`.
    pub fn despite(&self, why: NoPictures, language: Language) -> Self {
        if why != NoPictures::Lacks(Permission::EmbedLinks) {
            return self.without_pictures(why, language);
        }
        Self {
            line: self.text(),
            title: Text::default(),
            body: Text::default(),
            is_bare: true,
            ..self.clone()
        }
    }

    /// The same in one piece of text, which says why.
    fn without_pictures(&self, why: NoPictures, language: Language) -> Self {
        let note = match why {
            NoPictures::Lacks(lacking) => fl!(
                language,
                "no-pictures",
                permission = language.permission(lacking)
            ),
            NoPictures::Filtered => fl!(language, "picture-filtered"),
            NoPictures::UploadsLimited => fl!(language, "picture-uploads-limited"),
            NoPictures::TooLarge => fl!(language, "picture-too-large"),
            NoPictures::Refused => fl!(language, "picture-refused"),
        };
        let note = if self.files.is_empty() {
            Text::default()
        } else {
            note.small()
        };
        let line = Text::lines([self.text(), self.stand_in.clone(), note]);
        Self {
            mentions: self.mentions.clone(),
            rows: self.rows.clone(),
            reply_to: self.reply_to,
            ..Self::say(line)
        }
    }
}
