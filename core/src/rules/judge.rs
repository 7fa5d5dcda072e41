use super::{Color, Move, Pit, Position};

/// The rule that a move breaks.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]

pub enum Illegal {
    #[error("{0} is off the board")]
    OffBoard(String),
    #[error("a jump cannot turn: the stone keeps going in one direction")]
    Turns,
    #[error("there are no diagonal jumps: stones go up, down, left or right")]
    Diagonal,
    #[error("stones jump, they never slide")]
    Slides,
    #[error("each jump covers exactly two pits: over one stone and into the empty pit behind it")]
    Uneven,
    #[error("a jump has to land on another pit")]
    StandsStill,
    #[error("each player takes one stone off before anyone jumps")]
    RemovalFirst,
    #[error("stones are only taken off at the start: now a move is a jump")]
    RemovalsOver,
    #[error("there is no stone on {0}")]
    NoStone(Pit),
    #[error("the stone on {0} is {color}, not yours", color = .0.color())]
    NotYours(Pit),
    #[error("in the traditional opening, dark's stone comes from a corner or the centre")]
    NotCornerOrCentre,
    #[error("in the traditional opening, light's stone comes from beside the gap")]
    NotBesideGap,
    #[error("there is no stone on {0} to jump over")]
    NothingToJump(Pit),
    #[error("a jump must land in an empty pit, and {0} is taken")]
    Blocked(Pit),
    #[error("the stone on {0} cannot be jumped that way: there is no pit behind it")]
    NoPitBehind(Pit),
}

/// Checks what can be known of a jump without a board.
pub(super) fn judge_shape(from: Pit, to: Pit) -> Result<(), Illegal> {
    match (from.direction_to(to), from.distance(to)) {
        (None, 0) => Err(Illegal::StandsStill),
        (None, _) => Err(Illegal::Diagonal),
        (Some(_), 1) => Err(Illegal::Slides),
        (Some(_), distance) if distance % 2 == 1 => Err(Illegal::Uneven),
        (Some(_), _) => Ok(()),
    }
}

impl Position {
    /// The position after `play`, or the rule that forbids it.
    pub fn play(&self, play: Move) -> Result<Self, Illegal> {
        self.judge(play).map(|()| self.after(play))
    }

    fn judge(&self, play: Move) -> Result<(), Illegal> {
        match play {
            Move::Remove(pit) => self.judge_removal(pit),
            Move::Jump { from, to } => self.judge_jump(from, to),
        }
    }

    fn judge_removal(&self, pit: Pit) -> Result<(), Illegal> {
        if !self.is_removal() {
            return Err(Illegal::RemovalsOver);
        }
        self.require_on_board(pit)?;
        self.require_own(pit)?;
        match self.turn() {
            _ if self.opening().allows(self.size(), self.gaps().next(), pit) => Ok(()),
            Color::Dark => Err(Illegal::NotCornerOrCentre),
            Color::Light => Err(Illegal::NotBesideGap),
        }
    }

    fn judge_jump(&self, from: Pit, to: Pit) -> Result<(), Illegal> {
        if self.is_removal() {
            return Err(Illegal::RemovalFirst);
        }
        self.require_on_board(from)?;
        self.require_on_board(to)?;
        judge_shape(from, to)?;
        self.require_own(from)?;
        Move::Jump { from, to }.path().skip(1).try_for_each(|pit| {
            match (pit.color() == self.turn(), self.is_empty(pit)) {
                (false, true) => Err(Illegal::NothingToJump(pit)),
                (true, false) => Err(Illegal::Blocked(pit)),
                _ => Ok(()),
            }
        })
    }

    fn require_on_board(&self, pit: Pit) -> Result<(), Illegal> {
        if self.size().contains(pit) {
            Ok(())
        } else {
            Err(Illegal::OffBoard(pit.to_string()))
        }
    }

    fn require_own(&self, pit: Pit) -> Result<(), Illegal> {
        match self.stone(pit) {
            None => Err(Illegal::NoStone(pit)),
            Some(color) if color == self.turn() => Ok(()),
            Some(_) => Err(Illegal::NotYours(pit)),
        }
    }
}
