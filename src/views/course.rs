//! The content of the rules pages and the lessons. The learner is always dark.

use std::ops::Range;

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
    pub goal: Goal,
    pub choices: &'static [(&'static str, Mark)],
}

#[derive(Clone, Copy)]
pub enum Goal {
    AnyMove,
    TakeTwo,
    Win,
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
    Page {
        title: words!("rules-setting-up"),
        text: words!("rules-setting-up", "text"),
        position: "6x6",
        play: "c3",
    },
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

/// The lessons of the rules, and of strategy.
pub const COURSES: [Range<usize>; 2] = [0..6, 6..LESSONS.len()];

/// A lesson's index is on posted buttons, so new ones go at the end.
pub const LESSONS: [Lesson; 14] = [
    Lesson {
        title: words!("lesson-removing"),
        question: words!("lesson-removing", "question"),
        position: "4x4",
        goal: Goal::AnyMove,
        choices: &[
            ("b3", Illegal),
            ("b2", Right(words!("lesson-removing", "right"))),
            ("a2", Illegal),
        ],
    },
    Lesson {
        title: words!("lesson-jumping"),
        question: words!("lesson-jumping", "question"),
        position: "oxox/x.xo/o.ox/xoxo d",
        goal: Goal::AnyMove,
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
        goal: Goal::TakeTwo,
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
        goal: Goal::Win,
        choices: &[
            ("a1-e1", Wrong(words!("lesson-last-move", "wrong"))),
            ("d4-f4", Right(words!("lesson-last-move", "right"))),
        ],
    },
    Lesson {
        title: words!("lesson-stopping-early"),
        question: words!("lesson-stopping-early", "question"),
        position: "....../x...../o...../xo.o.. d",
        goal: Goal::Win,
        choices: &[
            ("a1-e1", Wrong(words!("lesson-stopping-early", "wrong"))),
            ("a1-c1", Right(words!("lesson-stopping-early", "right"))),
        ],
    },
    Lesson {
        title: words!("lesson-reserve"),
        question: words!("lesson-reserve", "question"),
        position: "ox..../....../...xo./....../....../xo.... d",
        goal: Goal::Win,
        choices: &[
            ("a1-c1", Wrong(words!("lesson-reserve", "wrong"))),
            ("d4-f4", Right(words!("lesson-reserve", "right"))),
        ],
    },
    Lesson {
        title: words!("lesson-counting"),
        question: words!("lesson-counting", "question"),
        position: "ox..../....../....../...o../...xo./xo...o d",
        goal: Goal::Win,
        choices: &[
            ("a1-c1", Wrong(words!("lesson-counting", "early"))),
            ("d2-f2", Wrong(words!("lesson-counting", "wrong"))),
            ("d2-d4", Right(words!("lesson-counting", "right"))),
        ],
    },
    Lesson {
        title: words!("lesson-spoiling"),
        question: words!("lesson-spoiling", "question"),
        position: "ox..../.o..../....../....../....../xo.... d",
        goal: Goal::Win,
        choices: &[
            ("b6-b4", Right(words!("lesson-spoiling", "right"))),
            ("a1-c1", Wrong(words!("lesson-spoiling", "wrong"))),
        ],
    },
    Lesson {
        title: words!("lesson-edges"),
        question: words!("lesson-edges", "question"),
        position: "ox..../....../....../.o..../..o.o./..xo.. d",
        goal: Goal::Win,
        choices: &[
            ("c1-c3", Wrong(words!("lesson-edges", "wrong"))),
            ("c1-e1", Right(words!("lesson-edges", "right"))),
        ],
    },
    Lesson {
        title: words!("lesson-corners"),
        question: words!("lesson-corners", "question"),
        position: "...xo./...o.o/....../....../....../....xo d",
        goal: Goal::Win,
        choices: &[
            ("d6-f6", Right(words!("lesson-corners", "right"))),
            ("d6-d4", Wrong(words!("lesson-corners", "wrong"))),
        ],
    },
    Lesson {
        title: words!("lesson-regions"),
        question: words!("lesson-regions", "question"),
        position: "ox...xo./.......o/......../..xo..../......../......../.....xo./........ d",
        goal: Goal::Win,
        choices: &[
            ("c5-e5", Wrong(words!("lesson-regions", "wrong"))),
            ("f2-h2", Wrong(words!("lesson-regions", "wrong"))),
            ("f8-h8", Right(words!("lesson-regions", "right"))),
        ],
    },
    Lesson {
        title: words!("lesson-opening"),
        question: words!("lesson-opening", "question"),
        position: "oxo..x/xoxoxo/ox..ox/xo..xo/oxoxox/xoxoxo d",
        goal: Goal::Win,
        choices: &[
            ("a3-c3", Wrong(words!("lesson-opening", "wrong"))),
            ("b6-d6", Right(words!("lesson-opening", "right"))),
            ("f4-d4", Wrong(words!("lesson-opening", "wrong"))),
        ],
    },
    Lesson {
        title: words!("lesson-greed"),
        question: words!("lesson-greed", "question"),
        position: "oxoxox/xoxoxo/oxo..x/xoxo.o/oxo..x/xox.xo d",
        goal: Goal::Win,
        choices: &[
            ("d6-d2", Wrong(words!("lesson-greed", "wrong"))),
            ("c3-e3", Right(words!("lesson-greed", "right"))),
        ],
    },
    Lesson {
        title: words!("lesson-choices"),
        question: words!("lesson-choices", "question"),
        position: "oxoxox/xoxoxo/o..x.x/xoxo.o/oxo..x/xoxo.. d",
        goal: Goal::Win,
        choices: &[
            ("b2-b4", Wrong(words!("lesson-choices", "wrong"))),
            ("d4-d2", Wrong(words!("lesson-choices", "wrong"))),
            ("c1-e1", Right(words!("lesson-choices", "right"))),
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
    (
        diagram(notation)
            .play(play)
            .expect("a diagram's move is legal"),
        play,
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Level, Solver};
    use crate::rules::{Color, Game, Opening, Pit, Size, Typed};

    /// The figures in the lessons are from 300 such games. A hundred are enough to show a change of heart.
    #[test]
    fn the_engines_own_games_bear_out_what_is_said_of_the_opening_and_the_middle_game() {
        let is_on_edge = |pit: Pit| {
            [pit.file(), pit.rank()]
                .iter()
                .any(|at| [0, 7].contains(at))
        };
        let lands_on_edge = |play: &Move| f64::from(play.path().last().is_some_and(is_on_edge));
        let stones_taken = |play: &Move| play.captures().count();
        let [mut edge, mut edge_by_chance, mut shorter, mut leader_wins] =
            [const { Vec::new() }; 4];
        for seed in 0..100 {
            let mut rng = fastrand::Rng::with_seed(seed);
            let mut game = Game::new(Size::default(), Opening::Free);
            while let Some(play) =
                Level::ALL[4].choose(game.position(), Level::FULL_TIME, rng.u64(..))
            {
                game.play(play).unwrap();
            }
            for (ply, (position, play)) in game.positions().zip(game.moves()).enumerate() {
                let legal = position.legal_moves();
                if (4..16).contains(&ply) {
                    edge.push(lands_on_edge(play));
                    edge_by_chance.push(mean(&legal.iter().map(lands_on_edge).collect::<Vec<_>>()));
                }
                let most = legal.iter().map(stones_taken).max().unwrap();
                if (10..30).contains(&ply) && most > 1 {
                    shorter.push(f64::from(stones_taken(play) < most));
                }
                let [dark, light] = Color::BOTH.map(|color| {
                    position
                        .stones(color)
                        .flat_map(|pit| position.jumps_from(pit))
                        .count()
                });
                if [12, 20, 28].contains(&ply) && dark.abs_diff(light) >= 3 {
                    leader_wins.push(f64::from(
                        (dark > light) == (game.position().winner() == Some(Color::Dark)),
                    ));
                }
            }
        }
        assert!(mean(&edge) > 1.25 * mean(&edge_by_chance));
        assert!(mean(&shorter) > 0.9);
        assert!(
            (0.6..0.75).contains(&mean(&leader_wins)),
            "{}",
            mean(&leader_wins)
        );
    }

    fn mean(values: &[f64]) -> f64 {
        values.iter().sum::<f64>() / values.len() as f64
    }

    #[test]
    fn every_mark_agrees_with_the_rules_and_the_solver() {
        for lesson in &LESSONS {
            let position = diagram(lesson.position);
            let winning = Solver::new().winning_moves(&position).unwrap();
            for (choice, mark) in lesson.choices {
                let legal = Typed::read(choice)
                    .unwrap()
                    .to_move()
                    .ok()
                    .filter(|&play| position.play(play).is_ok());
                assert_eq!(
                    legal.is_none(),
                    matches!(mark, Illegal),
                    "{choice} in {position}"
                );
                if matches!(lesson.goal, Goal::Win)
                    && let Some(play) = legal
                {
                    assert_eq!(
                        winning.contains(&play),
                        matches!(mark, Right(_)),
                        "{choice} in {position}"
                    );
                }
            }
        }
    }
}
