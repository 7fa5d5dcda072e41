//! Move generation on bitboards.

use super::bits::Bits;
use crate::rules::{Color, Direction, Move, Opening, Pit, Position, Size};

/// A position as the search sees it. A stone's colour is its pit's, so one set holds both sides.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Board<B> {
    pub stones: B,
    pub turn: Color,
}

/// The masks of one papamū. Bit `rank * files + file` is a pit.
pub struct Layout<B> {
    pub size: Size,
    opening: Opening,
    pub files: u32,
    first_removals: B,
    colors: [B; 2],
    pub all: B,
    /// For each direction, the pits with room for a jump that way.
    pub room: [B; 4],
    /// For each direction, the pits with a neighbour that way.
    inside: [B; 4],
}

/// Runs `$body` once for each direction, unrolled so that each shift is known when compiling.
macro_rules! each_direction {
    (|$direction:ident| $body:expr) => {{
        use $crate::rules::Direction::{Down, Left, Right, Up};
        [
            {
                let $direction = Up;
                $body
            },
            {
                let $direction = Down;
                $body
            },
            {
                let $direction = Left;
                $body
            },
            {
                let $direction = Right;
                $body
            },
        ]
    }};
}
pub(super) use each_direction;

fn index(size: Size, pit: Pit) -> usize {
    usize::from(pit.rank()) * usize::from(size.files()) + usize::from(pit.file())
}

fn pits<B: Bits>(size: Size, wanted: impl Fn(Pit) -> bool) -> B {
    size.pits()
        .filter(|&pit| wanted(pit))
        .fold(B::NONE, |set, pit| set | B::single(index(size, pit)))
}

impl<B: Bits> Layout<B> {
    pub fn of(position: &Position) -> Self {
        let size = position.size();
        let opening = position.opening();
        let step = |pit: Pit, direction| pit.step(direction).filter(|&next| size.contains(next));
        Self {
            size,
            opening,
            files: size.files().into(),
            first_removals: pits(size, |pit| {
                pit.color() == Color::Dark && opening.allows(size, None, pit)
            }),
            colors: Color::BOTH.map(|color| pits(size, |pit| pit.color() == color)),
            all: pits(size, |_| true),
            room: Direction::ALL.map(|way| {
                pits(size, |pit| {
                    step(pit, way).and_then(|over| step(over, way)).is_some()
                })
            }),
            inside: Direction::ALL.map(|way| pits(size, |pit| step(pit, way).is_some())),
        }
    }

    pub fn board(&self, position: &Position) -> Board<B> {
        Board {
            stones: pits(self.size, |pit| !position.is_empty(pit)),
            turn: position.turn(),
        }
    }

    pub fn position(&self, board: Board<B>) -> Position {
        let gaps = self
            .size
            .pits()
            .filter(|&pit| !(board.stones & B::single(self.index(pit))).any());
        Position::with_gaps(self.size, board.turn, gaps).with_opening(self.opening)
    }

    /// The board after a legal move.
    pub fn after(&self, board: Board<B>, play: Move) -> Board<B> {
        let landing = play.path().skip(1).last();
        let changed = play.captures().chain([play.origin()]).chain(landing);
        Board {
            stones: changed.fold(board.stones, |stones, pit| {
                stones ^ B::single(self.index(pit))
            }),
            turn: !board.turn,
        }
    }

    /// The legal move that leads from `board` to `child`.
    pub fn move_between(&self, board: Board<B>, child: Board<B>) -> Option<Move> {
        self.position(board)
            .legal_moves()
            .into_iter()
            .find(|&play| self.after(board, play) == child)
    }

    pub fn index(&self, pit: Pit) -> usize {
        index(self.size, pit)
    }

    #[inline(always)]
    pub fn pits_of(&self, color: Color) -> B {
        self.colors[color as usize]
    }

    /// Moves every bit `steps` pits along. The caller masks what would wrap around an edge.
    #[inline(always)]
    pub fn shift(&self, set: B, direction: Direction, steps: u32) -> B {
        match direction {
            Direction::Up => set.raise(steps * self.files),
            Direction::Down => set.lower(steps * self.files),
            Direction::Left => set.lower(steps),
            Direction::Right => set.raise(steps),
        }
    }

    /// The pits from which a hop in `direction` has a stone to take and a gap to land in.
    #[inline(always)]
    pub fn hops(&self, stones: B, direction: Direction) -> B {
        let back = direction.opposite();
        self.room[direction as usize] & self.shift(stones, back, 1) & !self.shift(stones, back, 2)
    }

    #[inline(always)]
    pub fn is_removal(&self, board: Board<B>) -> bool {
        let gaps = self.all ^ board.stones;
        gaps == gaps.lowest()
    }

    #[inline(always)]
    pub fn can_move(&self, board: Board<B>) -> bool {
        let [up, down, left, right] = each_direction!(|way| self.hops(board.stones, way));
        ((up | down | left | right) & board.stones & self.pits_of(board.turn)).any()
            || self.is_removal(board)
    }

    /// Counts jumps without making them. Within one direction, each jump's last hop starts on its own pit.
    #[inline(always)]
    pub fn count_jumps(&self, board: Board<B>) -> u32 {
        let own = board.stones & self.pits_of(board.turn);
        let hops = each_direction!(|way| self.hops(board.stones, way));
        let mut last = each_direction!(|way| own & hops[way as usize]);
        let mut count = 0;
        loop {
            count += last[0].count() + last[1].count() + last[2].count() + last[3].count();
            last =
                each_direction!(|way| self.shift(last[way as usize], way, 2) & hops[way as usize]);
            if !(last[0] | last[1] | last[2] | last[3]).any() {
                return count;
            }
        }
    }

    /// Visits the board after each legal move, always in the same order.
    #[inline(always)]
    pub fn each_child(&self, board: Board<B>, mut visit: impl FnMut(Board<B>)) {
        let turn = !board.turn;
        if self.is_removal(board) {
            return self.removals(board).each(|pit| {
                visit(Board {
                    stones: board.stones ^ pit,
                    turn,
                })
            });
        }
        let own = board.stones & self.pits_of(board.turn);
        each_direction!(|way| {
            let hops = self.hops(board.stones, way);
            let mut jumpers = own & hops;
            while jumpers.any() {
                let mut at = jumpers.lowest();
                jumpers = jumpers ^ at;
                let mut stones = board.stones;
                while (at & hops).any() {
                    let landing = self.shift(at, way, 2);
                    stones = stones ^ at ^ self.shift(at, way, 1) ^ landing;
                    visit(Board { stones, turn });
                    at = landing;
                }
            }
        });
    }

    pub fn children(&self, board: Board<B>) -> Vec<Board<B>> {
        let mut children = Vec::new();
        self.each_child(board, |child| children.push(child));
        children
    }

    pub fn neighbours(&self, set: B) -> B {
        let [up, down, left, right] =
            each_direction!(|way| self.shift(set & self.inside[way as usize], way, 1));
        up | down | left | right
    }

    #[cold]
    fn removals(&self, board: Board<B>) -> B {
        match (board.turn, self.opening) {
            (Color::Dark, _) => self.first_removals,
            (Color::Light, Opening::Free) => self.pits_of(Color::Light),
            (Color::Light, Opening::Traditional) => self.neighbours(self.all ^ board.stones),
        }
    }

    /// The least of the board's mirror images and rotations that keep `a1` dark.
    pub fn canonical(&self, stones: B) -> B {
        let files = usize::from(self.size.files());
        let ranks = usize::from(self.size.ranks());
        let image = |symmetry: usize, file: usize, rank: usize| {
            let file = if symmetry & 1 == 0 {
                file
            } else {
                files - 1 - file
            };
            let rank = if symmetry & 2 == 0 {
                rank
            } else {
                ranks - 1 - rank
            };
            B::single(if symmetry & 4 == 0 {
                rank * files + file
            } else {
                file * files + rank
            })
        };
        (0..if files == ranks { 8 } else { 4 })
            .filter(|&symmetry| (image(symmetry, 0, 0) & self.pits_of(Color::Dark)).any())
            .map(|symmetry| {
                (0..files * ranks)
                    .filter(|&index| (stones & B::single(index)).any())
                    .fold(B::NONE, |set, index| {
                        set | image(symmetry, index % files, index / files)
                    })
            })
            .fold(stones, B::min)
    }
}
