use super::Style::Plain;
use super::{Render, View, moves, names};
use crate::commands::Control;
use crate::engine::Difficulty;
use crate::model::{Attempt, AttemptId, Preferences};
use crate::render::{Picture, Verdict};
use crate::rules::{Move, Position};
use crate::wording::{Language, Text, fl};

/// A puzzle that waits for a move.
pub struct Question {
    pub id: AttemptId,
    pub attempt: Attempt,
    pub progress: Progress,
    pub moves_to_win: u8,
    pub preferences: Preferences,
}

#[derive(Clone, Copy)]
pub enum Progress {
    Fresh,
    Wrong { play: Move, refutation: Move },
    Right { play: Move, defence: Move },
}

pub struct Solved {
    pub attempt: Attempt,
    pub last_move: Move,
    pub position: Position,
    pub count: u32,
    /// Set if this solve lengthened it.
    pub streak: Option<u32>,
    pub preferences: Preferences,
}

pub struct Revealed {
    pub attempt: Attempt,
    pub solution: Move,
    pub preferences: Preferences,
}

pub struct DailyIsDone {
    pub streak: u32,
}

impl Render for Question {
    fn render(&self, language: Language) -> View {
        let position = self.attempt.position;
        let (news, last_move) = match self.progress {
            Progress::Fresh => (fl!(language, "puzzle-task", color = names::color(position.turn(), language)), None),
            Progress::Wrong { play, refutation } => {
                let color = language.color(!position.turn());
                (fl!(language, "puzzle-wrong", play = play, color = color, refutation = refutation), None)
            }
            Progress::Right { play, defence } => {
                (fl!(language, "puzzle-right", play = play, defence = defence), Some(defence))
            }
        };
        let body = Text::lines([news, fl!(language, "puzzle-length", count = self.moves_to_win)]);
        let menu = moves::menu(Control::Solve(self.id), &fl!(language, "pick-jump"), &position.legal_moves(), language);
        let reveal = Plain.button(Control::Reveal(self.id), fl!(language, "button-show-me"));
        View { rows: vec![menu], ..card(&self.attempt, body, language) }
            .board(Picture::new(position).last_move(last_move), self.preferences, language)
            .buttons(self.attempt.day.is_none().then_some(reveal))
    }
}

impl Render for Solved {
    fn render(&self, language: Language) -> View {
        let streak = self.streak.map(|days| fl!(language, "puzzle-streak", count = days)).unwrap_or_default();
        let body = Text::lines([fl!(language, "puzzle-solved", count = self.count), streak]);
        let picture = Picture::new(self.position).last_move(Some(self.last_move));
        offer_more(card(&self.attempt, body, language).board(picture, self.preferences, language), language)
    }
}

impl Render for Revealed {
    fn render(&self, language: Language) -> View {
        let view = card(&self.attempt, fl!(language, "puzzle-solution", play = self.solution), language);
        let picture = Picture::new(self.attempt.position).proposing(self.solution, Verdict::Good);
        offer_more(view.board(picture, self.preferences, language), language)
    }
}

impl Render for DailyIsDone {
    fn render(&self, language: Language) -> View {
        offer_more(View::say(fl!(language, "puzzle-daily-done", count = self.streak)), language)
    }
}

fn card(attempt: &Attempt, body: Text, language: Language) -> View {
    let difficulty = language.difficulty(attempt.difficulty);
    let title = match attempt.day {
        Some(_) => fl!(language, "puzzle-daily-title", difficulty = difficulty),
        None => fl!(language, "puzzle-title", difficulty = difficulty),
    };
    View::card(title, body)
}

fn offer_more(view: View, language: Language) -> View {
    view.buttons(Difficulty::ALL.map(|difficulty| {
        Plain.button(
            Control::Puzzle(difficulty),
            fl!(language, "button-new-puzzle", difficulty = language.difficulty(difficulty)),
        )
    }))
}
