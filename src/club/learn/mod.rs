mod course;
mod help;
mod lessons;
mod puzzles;
mod rules;

use crate::rules::{Move, Position};

/// Reads a position written in this folder. The tests open every page, so none is wrong.
fn diagram(notation: &str) -> Position {
    notation.parse().expect("a diagram is valid notation")
}

/// A diagram after one legal move.
fn diagram_after(notation: &str, play: &str) -> (Position, Move) {
    let play = play.parse().expect("a diagram's move is valid notation");
    (diagram(notation).play(play).expect("a diagram's move is legal"), play)
}
