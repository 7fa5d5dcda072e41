//! Views as lines of text, with their files saved beside the database.

use std::io::{IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard};

use async_trait::async_trait;
use textwrap::{Options, WordSplitter};

use super::plain::{board, plain};
use super::players::{one, person};
use crate::commands::{AnalysisAction, Control, Person, Tap};
use crate::model::{ChannelId, Message, MessageId};
use crate::outbox::{Transport, Undelivered};
use crate::runtime::{SystemClock, WallClock};
use crate::views::{Button, Row, View};
use crate::wording::{Language, Span, Text, fl};

pub struct Screen {
    folder: PathBuf,
    pub language: Language,
    state: Mutex<State>,
}

struct State {
    /// Whoever was last spoken to speaks next.
    speaker: Person,
    last_id: MessageId,
    /// Those of the latest view that had any. Buttons come first.
    shortcuts: Vec<Shortcut>,
}

/// A button, or one choice of a menu.
#[derive(Clone)]
pub struct Shortcut {
    pub control: Control,
    /// What may be typed for it: a button's label, or a menu's move.
    word: String,
    pub choice: Option<String>,
    pub private: bool,
}

impl Screen {
    pub fn new(folder: &Path) -> Self {
        let folder = std::path::absolute(folder).unwrap_or_else(|_| folder.to_owned());
        Self {
            folder,
            language: Language::TERMINAL,
            state: Mutex::new(State {
                speaker: one(),
                last_id: MessageId(0),
                shortcuts: Vec::new(),
            }),
        }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        crate::lock(&self.state)
    }

    pub fn speaker(&self) -> Person {
        self.state().speaker.clone()
    }

    pub fn set_speaker(&self, speaker: Person) {
        self.state().speaker = speaker;
    }

    pub fn last_id(&self) -> MessageId {
        self.state().last_id
    }

    /// Ids follow the clock, so that they keep growing from one run to the next.
    pub fn next_id(&self) -> MessageId {
        let mut state = self.state();
        state.last_id = MessageId((state.last_id.0 + 1).max(MessageId::at(SystemClock.now()).0));
        state.last_id
    }

    pub fn button(&self, number: usize) -> Option<Shortcut> {
        self.state()
            .shortcuts
            .get(number.checked_sub(1)?)
            .filter(|shortcut| shortcut.choice.is_none())
            .cloned()
    }

    /// The moves that were offered last.
    pub fn moves(&self) -> Vec<String> {
        self.state()
            .shortcuts
            .iter()
            .filter_map(|shortcut| shortcut.choice.clone())
            .collect()
    }

    /// An answer to a lesson or a puzzle, or any move on an analysis board. It must not be taken for a move in the game.
    pub fn private_choice(&self, [play, written]: [&str; 2]) -> Option<Shortcut> {
        self.state()
            .shortcuts
            .iter()
            .filter(|shortcut| shortcut.private)
            .find_map(|shortcut| match shortcut.control {
                Control::Analysis(_, AnalysisAction::Move) => Some(Shortcut {
                    choice: Some(play.to_owned()),
                    ..shortcut.clone()
                }),
                _ => [play, written]
                    .contains(&shortcut.word.as_str())
                    .then(|| shortcut.clone()),
            })
    }

    pub fn print(&self, text: &Text) {
        self.write(&self.wrapped(text));
    }

    fn wrapped(&self, text: &Text) -> String {
        let text = plain(text, SystemClock.now(), self.language);
        if !std::io::stdout().is_terminal() {
            return text;
        }
        let options = Options::with_termwidth()
            .word_splitter(WordSplitter::NoHyphenation)
            .break_words(false);
        textwrap::fill(&text, options)
    }

    fn write(&self, text: &str) {
        // A closed pipe is no reason to lose a game.
        writeln!(anstream::stdout().lock(), "\n{}", text.trim_end()).ok();
    }

    pub fn show(&self, view: &View, private: bool) {
        let heading = self.wrapped(&Text::lines(
            [&view.line, &view.title, &view.body].map(Text::clone),
        ));
        let (drawn, mut lines) = match &view.board {
            Some(picture) => (
                board(picture),
                vec![fl!(self.language, "terminal-key").small()],
            ),
            None => (String::new(), vec![view.stand_in.clone()]),
        };
        for file in &view.files {
            let path = self.folder.join(&file.name);
            let saved = std::fs::write(&path, &file.bytes);
            let path = Text::words(path.display());
            lines.push(match saved {
                Ok(()) => fl!(self.language, "terminal-saved", path = path),
                Err(error) => fl!(
                    self.language,
                    "terminal-not-saved",
                    path = path,
                    cause = Text::words(error)
                ),
            });
        }
        let (buttons, choices) = shortcuts(view, private);
        if !choices.is_empty() {
            let moves = Text::join(choices.iter().map(|choice| Text::words(&choice.word)), " ");
            lines.push(fl!(self.language, "terminal-moves", moves = moves));
        }
        let labels = (1..)
            .zip(&buttons)
            .map(|(number, button)| Text::words(format_args!("[{number}] {}", button.word)));
        lines.push(Text::join(labels, "  "));
        let parts = [heading, drawn, self.wrapped(&Text::lines(lines))];
        self.write(
            &parts
                .into_iter()
                .filter(|part| !part.is_empty())
                .collect::<Vec<_>>()
                .join("\n"),
        );

        let mut state = self.state();
        for span in view.line.spans() {
            if let Span::Mention { user, name } = span
                && view
                    .mentions
                    .first()
                    .is_some_and(|(first, _)| first == user)
            {
                state.speaker = person(*user, &name.to_string());
            }
        }
        if !view.rows.is_empty() {
            state.shortcuts = [buttons, choices].concat();
        }
    }
}

/// A view's numbered buttons, and its moves, which are typed as they are written.
fn shortcuts(view: &View, private: bool) -> (Vec<Shortcut>, Vec<Shortcut>) {
    let mut buttons = Vec::new();
    let mut moves = Vec::new();
    let shortcut = |control, word: &String, choice: Option<&String>| Shortcut {
        control,
        word: word.clone(),
        choice: choice.cloned(),
        private,
    };
    for row in &view.rows {
        match row {
            Row::Buttons(row) => {
                for Button {
                    control,
                    choice,
                    label,
                    ..
                } in row
                {
                    match (control, choice) {
                        (Control::Answer(..), Some(play)) => {
                            buttons.push(shortcut(*control, play, None))
                        }
                        (_, Some(play)) => moves.push(shortcut(*control, play, Some(play))),
                        (_, None) => buttons.push(shortcut(*control, label, None)),
                    }
                }
            }
            Row::Menu(menu) => {
                let choices = menu.choices.iter();
                moves.extend(choices.map(|(_, play)| shortcut(menu.control, play, Some(play))));
            }
        }
    }
    // The other choices are numbers.
    moves.retain(|play| play.word.starts_with(char::is_alphabetic));
    (buttons, moves)
}

#[async_trait]
impl Transport for Screen {
    async fn post(&self, _: ChannelId, view: &View, _: &str) -> Result<MessageId, Undelivered> {
        self.show(view, false);
        Ok(self.next_id())
    }

    async fn edit(&self, _: ChannelId, _: MessageId, view: &View) -> Result<(), Undelivered> {
        self.show(view, false);
        Ok(())
    }

    async fn replace(&self, _: &Tap, view: &View) -> Result<MessageId, Undelivered> {
        self.show(view, false);
        Ok(self.next_id())
    }

    async fn delete(&self, _: ChannelId, _: MessageId) -> Result<(), Undelivered> {
        Ok(())
    }

    async fn history(&self, _: ChannelId, _: MessageId) -> Result<Vec<Message>, Undelivered> {
        Ok(Vec::new())
    }

    async fn check_unlocked(&self, _: ChannelId) -> Result<(), Undelivered> {
        Ok(())
    }

    async fn open_thread(
        &self,
        channel: ChannelId,
        _: MessageId,
        _: &str,
    ) -> Result<ChannelId, Undelivered> {
        Ok(channel)
    }

    fn reads_chat(&self) -> bool {
        true
    }

    fn language(&self) -> Language {
        self.language
    }
}
