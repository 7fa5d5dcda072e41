//! The lessons' content. The learner is always dark.

pub struct Lesson {
    pub title: &'static str,
    pub question: &'static str,
    pub position: &'static str,
    pub choices: &'static [(&'static str, Mark)],
}

pub enum Mark {
    Right(&'static str),
    /// Legal, but not what was asked for.
    Wrong(&'static str),
    /// The rules explain this one themselves.
    Illegal,
}

use Mark::{Illegal, Right, Wrong};

pub const COURSE: [Lesson; 6] = [
    Lesson {
        title: "Removing",
        question: "You are ⚫ dark. The board starts full, so each player first takes **one of their own stones** off. \
            A pit is named by its letter and number.\n\nWhich of these may you remove?",
        position: "4x4",
        choices: &[
            ("b3", Illegal),
            ("b2", Right("Any dark stone would do. Light removes one of its own next, and then the jumping begins.")),
            ("a2", Illegal),
        ],
    },
    Lesson {
        title: "Jumping",
        question: "From now on every move is a jump: **over a light neighbour, into the empty pit behind it**. \
            A move is written start-finish.\n\nWhich of these is a jump?",
        position: "oxox/x.xo/o.ox/xoxo d",
        choices: &[
            ("a1-b2", Illegal),
            ("a3-b3", Illegal),
            (
                "d2-b2",
                Right("The stone you jumped leaves the board. In a game, a ring shows each stone that can jump."),
            ),
            ("b4-b2", Illegal),
        ],
    },
    Lesson {
        title: "Multiple jumps",
        question: "A stone may keep jumping **in the same direction**.\n\nTake two stones in one move.",
        position: "....../....../..o.../xo.o.. d",
        choices: &[
            ("a1-c1", Wrong("That is legal, but it takes only one stone. From c1 you could jump straight on.")),
            ("a1-c1-c3", Illegal),
            ("a1-e1", Right("Two jumps in a line are one move, written by its start and its last landing.")),
        ],
    },
    Lesson {
        title: "Why the last move wins",
        question: "Captures are not a score. **Whoever cannot jump loses.**\n\nWin the game with this move.",
        position: "....../....../...xo./....../....../xo.o.. d",
        choices: &[
            ("a1-e1", Wrong("You take two stones, but light answers `e4-c4`. Then you have no jump, and lose.")),
            ("d4-f4", Right("You took only one stone, but light has no jump left. You win!")),
        ],
    },
    Lesson {
        title: "Stopping early",
        question: "You may **stop after any jump**, and the rest of it may still be there next turn.\n\nWhich move wins?",
        position: "....../x...../o...../xo.o.. d",
        choices: &[
            ("a1-e1", Wrong("That spends both jumps at once. Light answers `a2-a4`, and you have nothing left.")),
            (
                "a1-c1",
                Right(
                    "Now you have two jumps waiting, `c1-e1` and `a3-a1`. Light can spoil only one, and you make the last move.",
                ),
            ),
        ],
    },
    Lesson {
        title: "Keeping moves in reserve",
        question: "A stone in a corner can never be jumped, so its move **usually keeps**. \
            In the middle, whoever jumps first takes the other's move away.\n\nWhich jump should you play first?",
        position: "ox..../....../...xo./....../....../xo.... d",
        choices: &[
            ("a1-c1", Wrong("That move would have kept. Light answers `e4-c4`, and you have nothing left.")),
            (
                "d4-f4",
                Right(
                    "Light must spend its own reserve, `a6-c6`, and `a1-c1` is the last jump. Save your safe moves: that is the heart of kōnane.",
                ),
            ),
        ],
    },
];

#[cfg(test)]
mod tests {
    use super::*;
    use crate::club::learn::diagram;
    use crate::engine::Solver;
    use crate::rules::Typed;

    #[test]
    fn every_mark_agrees_with_the_rules_and_the_solver() {
        for (number, lesson) in COURSE.iter().enumerate() {
            let position = diagram(lesson.position);
            let winning = Solver::new().winning_moves(&position).unwrap();
            for (choice, mark) in lesson.choices {
                let legal = Typed::read(choice).unwrap().to_move().ok().filter(|&play| position.play(play).is_ok());
                assert_eq!(legal.is_none(), matches!(mark, Illegal), "{choice} in {}", lesson.title);
                if let Some(play) = legal.filter(|_| number >= 3) {
                    assert_eq!(winning.contains(&play), matches!(mark, Right(_)), "{choice} in {}", lesson.title);
                }
            }
        }
    }
}
