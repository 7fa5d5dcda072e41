//! Views as lines of text, with their files saved beside the database.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard};

use async_trait::async_trait;

use super::person;
use crate::club::{Courier, Message, Row, Undelivered, View};
use crate::store::{ChannelId, MessageId, Time, UserId};

pub struct Screen {
    folder: PathBuf,
    state: Mutex<State>,
}

struct State {
    /// Whoever was last spoken to speaks next.
    speaker: UserId,
    last_id: MessageId,
    /// Those of the latest view that had any. Buttons come first.
    controls: Vec<Control>,
}

#[derive(Clone)]
pub struct Control {
    pub id: String,
    /// What may be typed for it: a button's label, or a menu's move.
    word: String,
    pub choice: Option<String>,
    pub private: bool,
}

impl Screen {
    pub fn new(folder: &Path) -> Self {
        let folder = std::path::absolute(folder).unwrap_or_else(|_| folder.to_owned());
        Self { folder, state: Mutex::new(State { speaker: UserId(1), last_id: MessageId(0), controls: Vec::new() }) }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        crate::lock(&self.state)
    }

    pub fn speaker(&self) -> UserId {
        self.state().speaker
    }

    pub fn set_speaker(&self, user: UserId) {
        self.state().speaker = user;
    }

    pub fn last_id(&self) -> MessageId {
        self.state().last_id
    }

    /// Ids follow the clock, so that they keep growing from one run to the next.
    pub fn next_id(&self) -> MessageId {
        let mut state = self.state();
        state.last_id = MessageId((state.last_id.0 + 1).max(Time::now().0 * 1_000));
        state.last_id
    }

    pub fn control(&self, number: usize) -> Option<Control> {
        self.state().controls.get(number.checked_sub(1)?).filter(|control| control.choice.is_none()).cloned()
    }

    /// A lesson's or a puzzle's answer, which must not be taken for a move in the game.
    pub fn private_choice(&self, words: [&str; 2]) -> Option<Control> {
        self.state().controls.iter().find(|control| control.private && words.contains(&control.word.as_str())).cloned()
    }

    pub fn print(&self, text: &str) {
        // A closed pipe is no reason to lose a game.
        writeln!(std::io::stdout(), "\n{text}").ok();
    }

    pub fn show(&self, view: &View, private: bool) {
        let texts = [&view.line, &view.title, &view.body, &view.stand_in];
        let mut lines: Vec<_> = texts.into_iter().filter(|text| !text.is_empty()).map(|text| plain(text)).collect();
        for file in &view.files {
            let path = self.folder.join(&file.name);
            lines.push(match std::fs::write(&path, &file.bytes) {
                Ok(()) => format!("Saved: {}", path.display()),
                Err(error) => format!("Could not save {}: {error}", path.display()),
            });
        }
        let (mut buttons, mut labels, mut choices) = (Vec::new(), Vec::new(), Vec::new());
        for row in &view.rows {
            match row {
                Row::Buttons(row) => {
                    for button in row {
                        buttons.push(Control {
                            id: button.id.clone(),
                            word: button.label.clone(),
                            choice: None,
                            private,
                        });
                        labels.push(format!("[{}] {}", buttons.len(), button.label));
                    }
                }
                Row::Menu(menu) => {
                    let moves: Vec<_> = menu
                        .choices
                        .iter()
                        .map(|(_, value)| value.clone())
                        .filter(|value| value.starts_with(char::is_alphabetic))
                        .collect();
                    lines.extend((!moves.is_empty()).then(|| format!("Moves: {}", moves.join(" "))));
                    choices.extend(moves.into_iter().map(|play| Control {
                        id: menu.id.clone(),
                        word: play.clone(),
                        choice: Some(play),
                        private,
                    }));
                }
            }
        }
        lines.extend((!labels.is_empty()).then(|| labels.join("  ")));
        self.print(&lines.join("\n"));

        let mut state = self.state();
        state.speaker = view.mention.map_or(state.speaker, |(user, _)| user);
        if !view.rows.is_empty() {
            state.controls = [buttons, choices].concat();
        }
    }
}

/// The club's Markdown as it reads aloud: names for mentions, spans for timestamps, and no marks.
fn plain(markdown: &str) -> String {
    let text = markdown
        .replace("```\n", "")
        .replace("\n```", "")
        .replace("-# ", "")
        .replace("**", "")
        .replace(['`', '\\'], "");
    let mut pieces = text.split('<');
    let first = pieces.next().unwrap_or_default().to_owned();
    let text = pieces.fold(first, |text, piece| {
        let (tag, rest) = piece.split_once('>').unwrap_or(("", piece));
        let user = tag.strip_prefix('@').and_then(|id| id.parse().ok()).map(|id| person(UserId(id)).name);
        let time = tag.split(':').nth(1).and_then(|seconds| seconds.parse().ok()).map(relative);
        text + &user.or(time).unwrap_or_else(|| "this terminal".to_owned()) + rest
    });
    let mut pieces = text.split("](https://");
    let first = pieces.next().unwrap_or_default().to_owned();
    pieces
        .fold(first, |text, piece| text + piece.split_once(')').map_or(piece, |(_, rest)| rest))
        .replace("[game ", "game ")
}

fn relative(seconds: i64) -> String {
    let ahead = seconds + 1 - Time::now().0 / 1_000;
    let units = [(86_400, "day"), (3_600, "hour"), (60, "minute")];
    let (length, unit) = units.into_iter().find(|&(length, _)| ahead.abs() >= length).unwrap_or((1, "second"));
    let span = format!("{} {unit}{}", ahead.abs() / length, if ahead.abs() / length == 1 { "" } else { "s" });
    if ahead > 1 { format!("in {span}") } else { format!("{span} ago") }
}

#[async_trait]
impl Courier for Screen {
    async fn post(&self, _: ChannelId, view: &View, _: &str) -> Result<MessageId, Undelivered> {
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

    async fn open_thread(&self, channel: ChannelId, _: MessageId, _: &str) -> Result<ChannelId, Undelivered> {
        Ok(channel)
    }
}
