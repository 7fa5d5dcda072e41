use super::{Color, Illegal, Move, Opening, Position, Size};

/// A game: where it started, its moves, all legal, and the position they lead to.
///
/// A *ply* is an index into the moves. People count each side's moves from 1: see [`move_number`](Self::move_number).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    start: Position,
    moves: Vec<Move>,
    position: Position,
}

impl Game {
    /// From the full board.
    pub const fn new(size: Size, opening: Opening) -> Self {
        Self::starting_from(Position::new(size, opening))
    }

    pub const fn starting_from(start: Position) -> Self {
        Self {
            start,
            moves: Vec::new(),
            position: start,
        }
    }

    pub const fn start(&self) -> &Position {
        &self.start
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn last_move(&self) -> Option<Move> {
        self.moves.last().copied()
    }

    pub const fn position(&self) -> &Position {
        &self.position
    }

    pub fn play(&mut self, play: Move) -> Result<(), Illegal> {
        self.position = self.position.play(play)?;
        self.moves.push(play);
        Ok(())
    }

    /// The start, then the position after each move.
    pub fn positions(&self) -> impl Iterator<Item = Position> {
        let later = self.moves.iter().scan(self.start, |position, &play| {
            *position = position.after(play);
            Some(*position)
        });
        [self.start].into_iter().chain(later)
    }

    /// Who moves once `ply` moves have been made.
    pub const fn mover(&self, ply: usize) -> Color {
        Color::after(self.start.turn() as usize + ply)
    }

    /// The number of the move that follows `ply` others. Dark's move and light's answer share one.
    pub const fn move_number(&self, ply: usize) -> usize {
        (self.start.turn() as usize + ply) / 2 + 1
    }

    /// Takes back every move after the first `plies`.
    pub fn rewind(&mut self, plies: usize) {
        self.moves.truncate(plies);
        self.position = self.positions().last().unwrap_or(self.position);
    }

    /// How many of the moves are jumps.
    pub fn jumps(&self) -> usize {
        self.moves
            .iter()
            .filter(|play| matches!(play, Move::Jump { .. }))
            .count()
    }

    /// Whether each side has made a jump, and not just its removal.
    pub fn both_have_jumped(&self) -> bool {
        self.jumps() >= 2
    }

    /// The moves in notation, separated by spaces.
    pub fn move_list(&self) -> String {
        self.moves
            .iter()
            .map(Move::to_string)
            .collect::<Vec<_>>()
            .join(" ")
    }
}
