use super::{Illegal, Move, Opening, Position, Size};

/// A game from the full board: its moves, all legal, and the position they lead to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    moves: Vec<Move>,
    position: Position,
}

impl Game {
    pub const fn new(size: Size, opening: Opening) -> Self {
        Self { moves: Vec::new(), position: Position::new(size, opening) }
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

    /// The full board, then the position after each move.
    pub fn positions(&self) -> impl Iterator<Item = Position> {
        let start = Position::new(self.position.size(), self.position.opening());
        let later = self.moves.iter().scan(start, |position, &play| {
            *position = position.after(play);
            Some(*position)
        });
        [start].into_iter().chain(later)
    }

    /// Takes back every move after the first `plies`.
    pub fn rewind(&mut self, plies: usize) {
        self.moves.truncate(plies);
        self.position = self.positions().last().unwrap_or(self.position);
    }

    /// Whether each side has made a jump, and not just its removal.
    pub fn both_have_jumped(&self) -> bool {
        self.moves.len() >= 4
    }

    /// The moves in notation, separated by spaces.
    pub fn move_list(&self) -> String {
        self.moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
    }
}
