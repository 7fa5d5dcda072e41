//! What the club shows, in Markdown, for a front end to turn into its own messages.

use std::pin::Pin;

use super::control::Control;
use crate::render::{self, Picture, Theme};
use crate::store::{MessageId, Preferences, UserId};

#[derive(Clone, Debug, Default)]
pub struct View {
    /// The opening line, which is also what a notification shows.
    pub line: String,
    /// The one member whom `line` may ping.
    pub mention: Option<(UserId, Loudness)>,
    pub title: String,
    pub body: String,
    pub files: Vec<File>,
    /// What stands in for the pictures where they cannot be shown.
    pub stand_in: String,
    pub rows: Vec<Row>,
    pub reply_to: Option<MessageId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loudness {
    Ping,
    /// Marked as a mention, without a push notification.
    Silent,
    /// Only named.
    Mute,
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
    pub id: String,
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
    pub id: String,
    pub prompt: String,
    /// Labels and values.
    pub choices: Vec<(String, String)>,
}

pub struct Reply {
    pub audience: Audience,
    pub body: Body,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    Channel,
    Asker,
    /// Takes the place of the message whose control was used.
    InPlace,
}

pub enum Body {
    Ready(View),
    /// The front end shows that the bot is thinking, and then this.
    Slow(Pin<Box<dyn Future<Output = View> + Send>>),
    /// The control did its job, and the next board says the rest.
    Nothing,
}

impl Audience {
    pub(in crate::club) fn sees(self, view: View) -> Reply {
        Reply { audience: self, body: Body::Ready(view) }
    }

    pub(in crate::club) fn hears(self, line: impl Into<String>) -> Reply {
        self.sees(View::say(line))
    }

    pub(in crate::club) fn awaits(self, work: impl Future<Output = super::Result<View>> + Send + 'static) -> Reply {
        let view = async { work.await.unwrap_or_else(super::Refusal::into_view) };
        Reply { audience: self, body: Body::Slow(Box::pin(view)) }
    }
}

impl Preferences {
    pub(in crate::club) fn theme(self) -> Theme {
        if self.high_contrast { Theme::HighContrast } else { Theme::Koa }
    }
}

impl View {
    pub fn say(line: impl Into<String>) -> Self {
        Self { line: line.into(), ..Self::default() }
    }

    pub(in crate::club) fn card(title: impl Into<String>, body: impl Into<String>) -> Self {
        Self { title: title.into(), body: body.into(), ..Self::default() }
    }

    pub(in crate::club) fn buttons(
        mut self,
        buttons: impl IntoIterator<Item = (Control, impl Into<String>, Style)>,
    ) -> Self {
        let button =
            |(control, label, style): (Control, _, _)| Button { id: control.id(), label: Into::into(label), style };
        let row: Vec<_> = buttons.into_iter().map(button).collect();
        if !row.is_empty() {
            self.rows.push(Row::Buttons(row));
        }
        self
    }

    pub(in crate::club) fn picture(mut self, name: impl Into<String>, bytes: Vec<u8>, alt: impl Into<String>) -> Self {
        self.files.push(File { name: name.into(), bytes, alt: Some(alt.into()) });
        self
    }

    /// Adds a board, drawn as the viewer likes it.
    pub(in crate::club) fn board(mut self, picture: Picture, preferences: Preferences) -> Self {
        let (text, description) = (text_board(picture.position()), render::description(picture.position()));
        if preferences.text_boards {
            self.body = format!("{}\n{description}\n{text}", self.body);
        } else {
            self.stand_in = text;
        }
        self.picture("board.png", picture.theme(preferences.theme()).png(), description)
    }

    /// The same in one piece of plain text, for a channel that lacks the permission named.
    pub fn without_pictures(&self, lacking: &str) -> Self {
        let title = if self.title.is_empty() { String::new() } else { format!("**{}**", self.title) };
        let note = match self.files.len() {
            0 => String::new(),
            _ => format!("-# No pictures or files here: I lack **{lacking}**. A moderator can grant it."),
        };
        let parts = [&self.line, &note, &title, &self.body, &self.stand_in];
        let line = parts.into_iter().filter(|part| !part.is_empty()).cloned().collect::<Vec<_>>().join("\n");
        Self { mention: self.mention, rows: self.rows.clone(), reply_to: self.reply_to, ..Self::say(line) }
    }
}

pub fn text_board(position: &crate::rules::Position) -> String {
    format!("```\n{}\n```\nx dark, o light, . empty", render::text_board(position))
}
