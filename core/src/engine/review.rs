//! Looking back over a game.

use super::budget::Budget;
use super::search::{Advice, Outlook, analyse, search_at_least};
use crate::rules::{Color, Game, Move, Position};

/// The least loss of estimated chance that is called a mistake.
const NOTICEABLE: f32 = 0.1;
/// What each position gets, however small the budget.
const FEWEST_NODES: u64 = 5_000;
/// How many positions get a second try at a proof.
const SECOND_TRIES: usize = 4;
/// The start of a board with up to this many pits can be proved within a review.
const SMALL_BOARD: usize = 36;
const ENOUGH_FOR_A_SMALL_BOARD: u64 = 20_000_000;
/// On a quiet core, for boards of one word and for wider ones.
const NODES_A_MILLISECOND: u64 = 4_000;
const WIDE_NODES_A_MILLISECOND: u64 = 1_500;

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
    const fn won_by(play: Move) -> Self {
        Self {
            outlook: Outlook::Won,
            best: Some(play),
        }
    }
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
    /// A budget in time is for the whole game; any other is for each position. Time is counted in the nodes that a
    /// quiet core gets through, so a review says the same on any machine, and a busy one only takes longer.
    ///
    /// It works from the end, where proofs are cheap, and spends most where they begin to run out. A third is kept for a
    /// second look at the positions that the findings rest on. A board of up to 36 pits is proved from its first move.
    pub fn of(game: &Game, budget: Budget) -> Self {
        let Budget::Time(time) = budget else {
            return Self::from_the_end(game, |position, _| judge(position, budget));
        };
        let area = game.start().size().area();
        if area <= SMALL_BOARD {
            return Self::from_the_end(game, |position, _| {
                judge(position, Budget::Nodes(ENOUGH_FOR_A_SMALL_BOARD))
            });
        }

        let speed = if area <= 64 {
            NODES_A_MILLISECOND
        } else {
            WIDE_NODES_A_MILLISECOND
        };
        let whole = u64::try_from(time.as_millis())
            .unwrap_or(u64::MAX)
            .saturating_mul(speed);
        let mut left = whole / 3 * 2;
        let mut review = Self::from_the_end(game, |position, parts| {
            judge_within(position, parts, &mut left)
        });

        left += whole / 3;
        let mut tried = Vec::new();
        while tried.len() < SECOND_TRIES
            && let Some(ply) = review.doubtful(game, &tried)
        {
            let position = game.positions().nth(ply);
            if let Some(advice) =
                position.and_then(|position| judge_within(&position, 2, &mut left))
            {
                review.revise(game, ply, advice);
            }
            tried.push(ply);
        }
        review
    }

    /// `judge` is told into how many parts to divide what is left.
    fn from_the_end(game: &Game, mut judge: impl FnMut(&Position, u64) -> Option<Advice>) -> Self {
        let positions: Vec<_> = game.positions().collect();
        let mut notes: Vec<Note> = Vec::new();
        for (ply, position) in positions.iter().enumerate().rev() {
            let next = notes.last().map(|note| note.outlook);
            if next == Some(Outlook::Lost) {
                notes.push(Note::won_by(game.moves()[ply]));
                continue;
            }

            let remaining = ply as u64 + 1;
            let parts = if next.is_some_and(Outlook::is_proved) {
                remaining.min(4)
            } else {
                remaining
            };
            notes.push(match judge(position, parts) {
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
            });
        }
        notes.reverse();
        Self {
            first: game.mover(0),
            notes,
        }
    }

    /// An unproved and untried position beside a mistake. The latest are the likeliest to be proved.
    fn doubtful(&self, game: &Game, tried: &[usize]) -> Option<usize> {
        let mistakes = Color::BOTH
            .into_iter()
            .flat_map(|color| self.mistakes(game, color));
        mistakes
            .flat_map(|mistake| [mistake.ply, mistake.ply + 1])
            .filter(|ply| !tried.contains(ply) && !self.notes[*ply].outlook.is_proved())
            .max()
    }

    fn revise(&mut self, game: &Game, ply: usize, advice: Advice) {
        let is_refuted = game.moves().get(ply) == Some(&advice.best)
            && self.notes[ply + 1].outlook == Outlook::Won;
        if advice.outlook.is_proved() || !is_refuted {
            self.notes[ply] = Note {
                outlook: advice.outlook,
                best: Some(advice.best),
            };
        }
        if advice.outlook == Outlook::Lost && ply > 0 {
            self.notes[ply - 1] = Note::won_by(game.moves()[ply - 1]);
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
            // Where proofs begin, an estimate jumps to certainty. That is a mistake only if the other side was then ahead.
            let changes_leader = before.chance() >= 0.5 && after.chance() < 0.5;
            if before.is_proved() != after.is_proved() && !changes_leader {
                return None;
            }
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

fn judge(position: &Position, budget: Budget) -> Option<Advice> {
    search_at_least(FEWEST_NODES, position, budget, 0)
}

/// With one of that many `parts` of the nodes that are `left`.
fn judge_within(position: &Position, parts: u64, left: &mut u64) -> Option<Advice> {
    let advice = judge(position, Budget::Nodes(*left / parts))?;
    *left = left.saturating_sub(advice.nodes);
    Some(advice)
}
