//! Line editing, with history and completion.

use std::io::{ErrorKind, IsTerminal};
use std::path::PathBuf;
use std::sync::Arc;

use rustyline::completion::Completer;
use rustyline::error::ReadlineError;
use rustyline::{CompletionType, Config, Context, Editor, Helper, Highlighter, Hinter, Validator};
use tokio::sync::mpsc;

use super::screen::Screen;
use crate::commands::{self, Input};

/// Reads on a thread of its own, because a read of the terminal cannot be cancelled.
pub struct Keyboard {
    prompts: mpsc::UnboundedSender<String>,
    lines: mpsc::Receiver<String>,
}

#[derive(Helper, Highlighter, Hinter, Validator)]
struct Completions(Arc<Screen>);

impl Keyboard {
    pub fn open(screen: Arc<Screen>, history: PathBuf) -> rustyline::Result<Self> {
        let config = Config::builder()
            .auto_add_history(true)
            .completion_type(CompletionType::List)
            .build();
        let mut editor = Editor::with_config(config)?;
        editor.set_helper(Some(Completions(screen)));
        // There is none at first, and one that cannot be kept is no reason not to play.
        editor.load_history(&history).ok();
        let (prompts, mut prompted) = mpsc::unbounded_channel::<String>();
        let (typed, lines) = mpsc::channel(1);
        std::thread::spawn(move || {
            while let Some(prompt) = prompted.blocking_recv() {
                let line = match editor.readline(&prompt) {
                    Ok(line) => line,
                    Err(ReadlineError::Io(error)) if error.kind() == ErrorKind::InvalidData => {
                        char::REPLACEMENT_CHARACTER.into()
                    }
                    Err(_) => break,
                };
                editor.append_history(&history).ok();
                typed.blocking_send(line).ok();
            }
        });
        Ok(Self { prompts, lines })
    }

    pub fn prompt(&self, name: &str) {
        self.prompts
            .send(if std::io::stdin().is_terminal() {
                format!("{name}> ")
            } else {
                String::new()
            })
            .ok();
    }

    /// `None` at the end of the input.
    pub async fn line(&mut self) -> Option<String> {
        self.lines.recv().await
    }
}

impl Completer for Completions {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context<'_>,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        Ok(completions(&line[..cursor], self.0.moves()))
    }
}

/// Where the word being typed begins, and what it could be: a command, one of its options, or one of `moves`.
fn completions(typed: &str, moves: Vec<String>) -> (usize, Vec<String>) {
    let word = typed.rfind(' ').map_or(0, |space| space + 1);
    let command =
        commands::specs().find(|command| typed.starts_with(&format!("/{} ", command.name)));
    let (start, mut all) = match command {
        Some(command) => {
            let options = command
                .options
                .iter()
                .flat_map(|option| match option.input {
                    Input::Choice(choices) => choices
                        .iter()
                        .map(|choice| format!("{}:{choice}", option.name))
                        .collect(),
                    _ => vec![format!("{}:", option.name)],
                });
            (word, options.collect())
        }
        None if typed.starts_with('/') => (
            0,
            commands::specs()
                .map(|command| format!("/{} ", command.name))
                .collect(),
        ),
        None => (word, moves),
    };
    all.retain(|candidate: &String| candidate.starts_with(&typed[start..]));
    (start, all)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn commands_options_and_moves_are_completed() {
        let complete = |typed| completions(typed, vec!["a1-a3".to_owned(), "c3-a3".to_owned()]);
        assert_eq!(complete("/admin v"), (0, vec!["/admin void ".to_owned()]));
        assert_eq!(
            complete("/computer level:2 color:l"),
            (18, vec!["color:light".to_owned()])
        );
        assert_eq!(complete("two: c"), (5, vec!["c3-a3".to_owned()]));
    }
}
