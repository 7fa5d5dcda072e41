//! The content of the rules pages and the lessons. The learner is always dark.

use crate::rules::{Move, Position};
use crate::wording::{Language, Text, fl};

type Words = fn(Language) -> Text;

macro_rules! words {
    ($($id:literal),+) => {
        |language| fl!(language, $($id),+)
    };
}

pub struct Page {
    pub title: Words,
    pub text: Words,
    pub position: &'static str,
    pub play: &'static str,
}

pub struct Lesson {
    pub title: Words,
    pub question: Words,
    pub position: &'static str,
    pub choices: &'static [(&'static str, Mark)],
}

pub enum Mark {
    Right(Words),
    /// Legal, but not what was asked for.
    Wrong(Words),
    /// The rules explain this one themselves.
    Illegal,
}

use Mark::{Illegal, Right, Wrong};

pub const RULES: [Page; 3] = [
    Page { title: words!("rules-setting-up"), text: words!("rules-setting-up", "text"), position: "6x6", play: "c3" },
    Page {
        title: words!("rules-jumping"),
        text: words!("rules-jumping", "text"),
        position: "oxoxox/xoxoxo/ox.x.x/xo.o.o/oxoxox/xoxoxo d",
        play: "a3-e3",
    },
    Page {
        title: words!("rules-winning"),
        text: words!("rules-winning", "text"),
        position: "o...o./.o.o../...xo./....../o.o.../xo...o d",
        play: "d4-f4",
    },
];

pub const LESSONS: [Lesson; 6] = [
    Lesson {
        title: words!("lesson-removing"),
        question: words!("lesson-removing", "question"),
        position: "4x4",
        choices: &[("b3", Illegal), ("b2", Right(words!("lesson-removing", "right"))), ("a2", Illegal)],
    },
    Lesson {
        title: words!("lesson-jumping"),
        question: words!("lesson-jumping", "question"),
        position: "oxox/x.xo/o.ox/xoxo d",
        choices: &[
            ("a1-b2", Illegal),
            ("a3-b3", Illegal),
            ("d2-b2", Right(words!("lesson-jumping", "right"))),
            ("b4-b2", Illegal),
        ],
    },
    Lesson {
        title: words!("lesson-multiple-jumps"),
        question: words!("lesson-multiple-jumps", "question"),
        position: "....../....../..o.../xo.o.. d",
        choices: &[
            ("a1-c1", Wrong(words!("lesson-multiple-jumps", "wrong"))),
            ("a1-c1-c3", Illegal),
            ("a1-e1", Right(words!("lesson-multiple-jumps", "right"))),
        ],
    },
    Lesson {
        title: words!("lesson-last-move"),
        question: words!("lesson-last-move", "question"),
        position: "....../....../...xo./....../....../xo.o.. d",
        choices: &[
            ("a1-e1", Wrong(words!("lesson-last-move", "wrong"))),
            ("d4-f4", Right(words!("lesson-last-move", "right"))),
        ],
    },
    Lesson {
        title: words!("lesson-stopping-early"),
        question: words!("lesson-stopping-early", "question"),
        position: "....../x...../o...../xo.o.. d",
        choices: &[
            ("a1-e1", Wrong(words!("lesson-stopping-early", "wrong"))),
            ("a1-c1", Right(words!("lesson-stopping-early", "right"))),
        ],
    },
    Lesson {
        title: words!("lesson-reserve"),
        question: words!("lesson-reserve", "question"),
        position: "ox..../....../...xo./....../....../xo.... d",
        choices: &[
            ("a1-c1", Wrong(words!("lesson-reserve", "wrong"))),
            ("d4-f4", Right(words!("lesson-reserve", "right"))),
        ],
    },
];

/// Reads a position written in this file. The tests open every page, so none is wrong.
pub(super) fn diagram(notation: &str) -> Position {
    notation.parse().expect("a diagram is valid notation")
}

/// A diagram after one legal move.
pub(super) fn diagram_after(notation: &str, play: &str) -> (Position, Move) {
    let play = play.parse().expect("a diagram's move is valid notation");
    (diagram(notation).play(play).expect("a diagram's move is legal"), play)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Solver;
    use crate::rules::Typed;

    #[test]
    fn every_mark_agrees_with_the_rules_and_the_solver() {
        for (number, lesson) in LESSONS.iter().enumerate() {
            let position = diagram(lesson.position);
            let winning = Solver::new().winning_moves(&position).unwrap();
            for (choice, mark) in lesson.choices {
                let legal = Typed::read(choice).unwrap().to_move().ok().filter(|&play| position.play(play).is_ok());
                assert_eq!(legal.is_none(), matches!(mark, Illegal), "{choice} in {position}");
                if let Some(play) = legal.filter(|_| number >= 3) {
                    assert_eq!(winning.contains(&play), matches!(mark, Right(_)), "{choice} in {position}");
                }
            }
        }
    }
}
