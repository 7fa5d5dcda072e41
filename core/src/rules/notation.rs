use std::fmt::{self, Write};
use std::str::FromStr;

use super::{Color, Move, NotationError, Opening, Pit, Position, Size, Typed};

impl Position {
    /// `x` for dark, `o` for light and `.` for an empty pit.
    pub fn symbol(&self, pit: Pit) -> char {
        match self.stone(pit) {
            Some(Color::Dark) => 'x',
            Some(Color::Light) => 'o',
            None => '.',
        }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for rank in (0..self.size().ranks()).rev() {
            for pit in (0..self.size().files()).filter_map(|file| Pit::new(file, rank)) {
                f.write_char(self.symbol(pit))?;
            }
            f.write_char(if rank == 0 { ' ' } else { '/' })?;
        }
        f.write_str(&self.turn().name()[..1])
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self} ({})", self.opening())
    }
}

/// Reads `oxox/xoxo/o.ox/xoxo l`, or a bare size for the full board. The opening is `free`.
impl FromStr for Position {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if !text.contains('/') {
            return Ok(Self::new(text.parse()?, Opening::Free));
        }
        let (board, turn) = text
            .trim()
            .split_once(char::is_whitespace)
            .ok_or(NotationError::Turn)?;
        let turn = match &*turn.trim().to_lowercase() {
            "d" | "dark" => Color::Dark,
            "l" | "light" => Color::Light,
            _ => return Err(NotationError::Turn),
        };
        let (size, ranks) = split_ranks(board)?;
        let symbol = |pit: Pit| {
            char::from(ranks[usize::from(pit.rank())][usize::from(pit.file())]).to_ascii_lowercase()
        };
        let position = Self::with_gaps(size, turn, size.pits().filter(|&pit| symbol(pit) == '.'));

        if let Some(pit) = size.pits().find(|&pit| position.symbol(pit) != symbol(pit)) {
            return Err(NotationError::Misplaced(pit));
        }
        let gaps: Vec<Color> = position.gaps().take(3).map(Pit::color).collect();
        match (gaps.as_slice(), turn) {
            ([], Color::Dark) | ([Color::Dark], Color::Light) | ([_, _, _], _) => Ok(position),
            ([one, other], Color::Dark) if one != other => Ok(position),
            _ => Err(NotationError::Removals),
        }
    }
}

/// The board's size and its ranks, from the bottom.
fn split_ranks(board: &str) -> Result<(Size, Vec<&[u8]>), NotationError> {
    if let Some(symbol) = board.chars().find(|symbol| !"xoXO./".contains(*symbol)) {
        return Err(NotationError::Symbol(symbol));
    }
    let ranks: Vec<&[u8]> = board.rsplit('/').map(str::as_bytes).collect();
    let expected = ranks.last().map_or(0, |top| top.len());
    if let Some(index) = ranks.iter().position(|rank| rank.len() != expected) {
        return Err(NotationError::Ragged {
            rank: index + 1,
            found: ranks[index].len(),
            expected,
        });
    }
    Ok((Size::new(expected, ranks.len())?, ranks))
}

impl FromStr for Color {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::BOTH
            .into_iter()
            .find(|color| color.name().eq_ignore_ascii_case(text.trim()))
            .ok_or(NotationError::Color)
    }
}

impl FromStr for Move {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Typed::read(text)
            .and_then(|typed| typed.to_move().ok())
            .ok_or(NotationError::Move)
    }
}

impl FromStr for Pit {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Typed::read(text)
            .filter(Typed::is_lone_pit)
            .and_then(|typed| typed.origin())
            .ok_or(NotationError::Move)
    }
}
