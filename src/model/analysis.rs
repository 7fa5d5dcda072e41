//! An analysis board: a game's line, and one variation from it.

use serde::{Deserialize, Serialize};

use super::GameId;
use crate::rules::{Game, Illegal, Move, Position};

#[derive(Clone, Debug)]
pub struct AnalysisBoard {
    /// The game that it was opened on, if that was played here.
    pub source: Option<GameId>,
    /// The game or record as it was given.
    pub main: Game,
    /// The line that `Next` and `End` follow: `main`, or a variation from it.
    pub line: Game,
    /// How many moves of `line` are on the board.
    pub ply: usize,
    pub engine: bool,
    /// Whether a teacher has set its position, to be answered without the engine.
    pub is_question: bool,
}

/// The buttons that move through a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Step {
    Start,
    Back,
    Next,
    End,
    /// To where the variation left the game's line.
    Return,
}

impl AnalysisBoard {
    /// For one member. Opening another closes the one that was used longest ago.
    pub const MOST_OPEN: u32 = 10;

    pub fn new(source: Option<GameId>, main: Game, ply: usize) -> Self {
        Self {
            source,
            ply: ply.min(main.moves().len()),
            line: main.clone(),
            main,
            engine: false,
            is_question: false,
        }
    }

    /// The line as far as it is on the board.
    pub fn shown(&self) -> Game {
        let mut shown = self.line.clone();
        shown.rewind(self.ply);
        shown
    }

    pub fn position(&self) -> Position {
        *self.shown().position()
    }

    /// After how many moves the line leaves the game's, if it does.
    pub fn branch(&self) -> Option<usize> {
        let shared = self
            .line
            .moves()
            .iter()
            .zip(self.main.moves())
            .take_while(|(one, other)| one == other)
            .count();
        (self.line != self.main && !self.main.moves().is_empty()).then_some(shared)
    }

    pub fn step(&mut self, step: Step) {
        match step {
            Step::Start => self.go_to(0),
            Step::Back => self.go_to(self.ply.saturating_sub(1)),
            Step::Next => self.go_to(self.ply + 1),
            Step::End => self.go_to(usize::MAX),
            Step::Return => {
                if let Some(branch) = self.branch() {
                    self.ply = self.ply.min(branch);
                    self.line = self.main.clone();
                }
            }
        }
    }

    pub fn go_to(&mut self, ply: usize) {
        self.ply = ply.min(self.line.moves().len());
    }

    /// A move that the game or the variation has next follows it. Any other begins a new variation.
    pub fn play(&mut self, play: Move) -> Result<(), Illegal> {
        let mut played = self.shown();
        played.play(play)?;
        let known = [&self.main, &self.line]
            .into_iter()
            .find(|line| line.moves().starts_with(played.moves()));
        self.line = known.cloned().unwrap_or(played);
        self.ply += 1;
        Ok(())
    }
}
