//! Looking back over a game.

use std::time::{Duration, Instant};

use super::budget::Budget;
use super::search::{Outlook, analyse, search, search_at_least};
use crate::rules::{Color, Game, Move, Position};

/// The least loss of estimated chance that is called a mistake.
const NOTICEABLE: f32 = 0.1;
/// What each position gets, however small the budget.
const FEWEST_NODES: u64 = 5_000;
/// How many positions get a second try at a proof.
const SECOND_TRIES: usize = 4;
/// The start of a board with up to this many pits can be proved within a review.
const SMALL_BOARD: usize = 36;

/// The engine's view of every position of a game.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// The side that made the first move.
    pub first: Color,
    /// One for the start and one after each move.
    pub notes: Vec<Note>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    /// For the side to move.
    pub outlook: Outlook,
    pub best: Option<Move>,
}

impl Note {
    /// The view of `position` once `refuted` is known to lose.
    fn without(refuted: Move, position: &Position) -> Self {
        let verdicts = analyse(position, Budget::Nodes(10 * FEWEST_NODES))
            .into_iter()
            .flat_map(|it| it.verdicts);
        let mut others = verdicts.filter(|verdict| verdict.play != refuted);
        others.next().map_or(
            Self {
                outlook: Outlook::Lost,
                best: Some(refuted),
            },
            |best| Self {
                outlook: best.outlook,
                best: Some(best.play),
            },
        )
    }
}

/// A move that threw away a win, or much of a chance.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mistake {
    /// How many moves came before it.
    pub ply: usize,
    pub played: Move,
    pub better: Move,
    /// Whether `better` is proved to win and `played` proved to lose.
    pub proved: bool,
}

impl Review {
    /// A budget in time is for the whole game; any other is for each position.
    ///
    /// It works from the end, where proofs are cheap, and spends most where they begin to run out. A third of the time
    /// is kept for proving the positions that the findings rest on.
    pub fn of(game: &Game, budget: Budget) -> Self {
        let Budget::Time(whole) = budget else {
            return Self::from_the_end(game, budget);
        };
        let started = Instant::now();
        let mut review = Self::from_the_end(game, Budget::Time(whole / 3 * 2));
        let mut tried = Vec::new();
        while tried.len() < SECOND_TRIES
            && let Some(ply) = review.doubtful(game, &tried)
        {
            review.try_to_prove(game, ply, whole.saturating_sub(started.elapsed()) / 3 * 2);
            tried.push(ply);
        }
        review
    }

    fn from_the_end(game: &Game, budget: Budget) -> Self {
        let started = Instant::now();
        let positions: Vec<_> = game.positions().collect();
        let mut notes: Vec<Note> = Vec::new();
        for (ply, position) in positions.iter().enumerate().rev() {
            let next = notes.last().map(|note| note.outlook);
            let share = match budget {
                Budget::Time(whole) => {
                    let parts = if next.is_some_and(Outlook::is_proved) {
                        (ply + 1).min(4)
                    } else {
                        ply + 1
                    };
                    Budget::Time(whole.saturating_sub(started.elapsed()) / parts as u32)
                }
                each => each,
            };
            notes.push(if next == Some(Outlook::Lost) {
                Note {
                    outlook: Outlook::Won,
                    best: Some(game.moves()[ply]),
                }
            } else {
                let advice = search_at_least(FEWEST_NODES, position, share, 0);
                match advice {
                    None => Note {
                        outlook: Outlook::Lost,
                        best: None,
                    },
                    Some(it)
                        if next == Some(Outlook::Won)
                            && it.best == game.moves()[ply]
                            && !it.outlook.is_proved() =>
                    {
                        Note::without(it.best, position)
                    }
                    Some(it) => Note {
                        outlook: it.outlook,
                        best: Some(it.best),
                    },
                }
            });
        }
        notes.reverse();
        Self {
            first: game.mover(0),
            notes,
        }
    }

    /// An unproved and untried position: the one before a side's worst move, or the start of a small board.
    fn doubtful(&self, game: &Game, tried: &[usize]) -> Option<usize> {
        let start = (game.start().size().area() <= SMALL_BOARD).then_some(0);
        let blamed = Color::BOTH
            .into_iter()
            .filter_map(|color| Some(self.mistake(game, color)?.ply));
        blamed
            .chain(start)
            .find(|ply| !tried.contains(ply) && !self.notes[*ply].outlook.is_proved())
    }

    fn try_to_prove(&mut self, game: &Game, ply: usize, time: Duration) {
        let advice = game
            .positions()
            .nth(ply)
            .and_then(|position| search(&position, Budget::Time(time), 0));
        let Some(advice) = advice.filter(|advice| advice.outlook.is_proved()) else {
            return;
        };
        self.notes[ply] = Note {
            outlook: advice.outlook,
            best: Some(advice.best),
        };
        if advice.outlook == Outlook::Lost && ply > 0 {
            self.notes[ply - 1] = Note {
                outlook: Outlook::Won,
                best: Some(game.moves()[ply - 1]),
            };
        }
    }

    /// How `color` stood after `ply` moves.
    pub fn outlook(&self, ply: usize, color: Color) -> Option<Outlook> {
        let outlook = self.notes.get(ply)?.outlook;
        let to_move = Color::after(self.first as usize + ply);
        Some(if to_move == color {
            outlook
        } else {
            outlook.reversed()
        })
    }

    /// The number of moves after which every position is proved to favour the same side, and that side.
    pub fn settled(&self) -> Option<(usize, Color)> {
        let last = self.notes.len().checked_sub(1)?;
        let winner = Color::BOTH
            .into_iter()
            .find(|&color| self.outlook(last, color) == Some(Outlook::Won))?;
        let first = (0..=last)
            .rev()
            .take_while(|&ply| self.outlook(ply, winner) == Some(Outlook::Won))
            .last()?;
        Some((first, winner))
    }

    /// The last move with which `color` threw away a proved win, or else its costliest by estimate.
    pub fn mistake(&self, game: &Game, color: Color) -> Option<Mistake> {
        self.mistakes(game, color).pop()
    }

    /// All of `color`'s, the worst last: estimated ones by their cost, and then proved ones in the order of play.
    pub fn mistakes(&self, game: &Game, color: Color) -> Vec<Mistake> {
        let own = game
            .moves()
            .iter()
            .enumerate()
            .filter(|&(ply, _)| game.mover(ply) == color);
        let judge = |(ply, &played): (usize, &Move)| {
            let before = self.outlook(ply, color)?;
            let after = self.outlook(ply + 1, color)?;
            let better = self.notes[ply].best.filter(|&best| best != played)?;
            let mistake = Mistake {
                ply,
                played,
                better,
                proved: (before, after) == (Outlook::Won, Outlook::Lost),
            };
            Some((mistake, before.chance() - after.chance()))
                .filter(|&(_, cost)| cost >= NOTICEABLE)
        };
        let mut mistakes: Vec<_> = own.filter_map(judge).collect();
        mistakes.sort_by(|(one, cost), (other, other_cost)| {
            one.proved
                .cmp(&other.proved)
                .then(cost.total_cmp(other_cost))
        });
        mistakes.into_iter().map(|(mistake, _)| mistake).collect()
    }
}
