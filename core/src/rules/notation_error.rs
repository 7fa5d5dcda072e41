use super::Pit;

/// Why a text is not the notation it should be.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NotationError {
    #[error("a size is columns × rows, such as 8x8 or 14x17")]
    Size,
    #[error("boards have 4 to 20 columns and 4 to 20 rows, not {files}×{ranks}")]
    SizeRange { files: usize, ranks: usize },
    #[error("the colours are dark and light")]
    Color,
    #[error("the openings are free and traditional")]
    Opening,
    #[error("a move is one pit, such as d4, or a straight jump, such as d2-d4")]
    Move,
    #[error("a position ends with a space and then d or l for the side to move")]
    Turn,
    #[error("a position holds only x (dark), o (light), . (empty) and / between rows, not {0:?}")]
    Symbol(char),
    #[error("row {rank} has {found} pits but the top row has {expected}")]
    Ragged {
        rank: usize,
        found: usize,
        expected: usize,
    },
    #[error("only a {color} stone can stand on {0}: a1 is dark and colours alternate", color = .0.color())]
    Misplaced(Pit),
    #[error(
        "dark removes a dark stone, light a light one, and then dark jumps: no game reaches this position"
    )]
    Removals,
}
