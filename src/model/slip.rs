//! The moves of a game that there is something to learn from.

use std::cmp::Reverse;

use super::teaching::{Fault, choices, counted};
use crate::engine::{Outlook, Review, jumps_in_reserve, moves_to_win};
use crate::rules::{Color, Game, Move, Position};

/// Of one side's moves in lost positions, only the costliest few are worth telling.
const MOST_CONCESSIONS: usize = 3;
/// The length of a win is looked for this many moves ahead, where both sides together have no more than so many jumps.
const HORIZON: u8 = 7;
const MOST_JUMPS: usize = 18;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slip {
    pub ply: usize,
    pub played: Move,
    pub better: Move,
    pub cost: Cost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cost {
    ProvedWin,
    /// Some of the chances, by estimate.
    Chances,
    /// Every move loses. The opponent can force the end in so many moves, and after the other move in so many.
    Time(u8, u8),
    /// Every move loses, and the other keeps up better in safe jumps.
    SafeJumps(Fault),
}

impl Slip {
    /// One side's, in the order of play. Slow: it searches.
    pub fn all(game: &Game, review: &Review, color: Color) -> Vec<Self> {
        let mistakes = review
            .mistakes(game, color)
            .into_iter()
            .map(|mistake| Self {
                ply: mistake.ply,
                played: mistake.played,
                better: mistake.better,
                cost: if mistake.proved {
                    Cost::ProvedWin
                } else {
                    Cost::Chances
                },
            });

        let turns = game.positions().zip(game.moves()).enumerate();
        let lost = turns.filter(|&(ply, _)| {
            game.mover(ply) == color && review.outlook(ply, color) == Some(Outlook::Lost)
        });
        let mut concessions: Vec<_> = lost
            .filter_map(|(ply, (position, &played))| Self::concession(ply, &position, played))
            .collect();
        concessions.sort_by_key(|&(_, size)| Reverse(size));
        concessions.truncate(MOST_CONCESSIONS);

        let mut slips: Vec<_> = mistakes
            .chain(concessions.into_iter().map(|(slip, _)| slip))
            .collect();
        slips.sort_by_key(|slip| slip.ply);
        slips
    }

    /// Whether it changed who should win, and did not just make a win easy.
    pub const fn is_mistake(&self) -> bool {
        matches!(self.cost, Cost::ProvedWin | Cost::Chances)
    }

    /// With the moves or the safe jumps that it gave up.
    fn concession(ply: usize, position: &Position, played: Move) -> Option<(Self, isize)> {
        if position.is_removal() {
            return None;
        }
        let slip = |better, cost| Self {
            ply,
            played,
            better,
            cost,
        };
        let legal = position.legal_moves();

        let is_narrow = legal.len() + choices(position, !position.turn()) <= MOST_JUMPS;
        let length = |play| moves_to_win(&position.play(play).ok().filter(|_| is_narrow)?, HORIZON);
        if let Some(sooner) = length(played) {
            let (later, better) = legal
                .iter()
                .filter_map(|&play| Some((length(play)?, play)))
                .max()?;
            if later > sooner {
                return Some((
                    slip(better, Cost::Time(sooner, later)),
                    isize::from(later - sooner),
                ));
            }
        }

        let lead = |play| {
            counted(position, play, jumps_in_reserve)
                .map_or(0, |[own, theirs]| own as isize - theirs as isize)
        };
        let better = legal.into_iter().max_by_key(|&play| lead(play))?;
        let fault = Fault::in_safe_jumps(position, played, better)?;
        let ends_sooner =
            length(better).is_some_and(|other| length(played).is_none_or(|own| other < own));
        (!ends_sooner).then(|| {
            (
                slip(better, Cost::SafeJumps(fault)),
                lead(better) - lead(played),
            )
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Budget, Solver};
    use crate::rules::Opening;

    #[test]
    fn every_slip_of_a_random_game_is_what_it_says() {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut costs = Vec::new();
        for _ in 0..12 {
            let mut game = Game::new("5x6".parse().unwrap(), Opening::Free);
            while let Some(play) = rng.choice(game.position().legal_moves()) {
                game.play(play).unwrap();
            }
            let review = Review::of(&game, Budget::Nodes(1_000_000));
            for slip in Color::BOTH
                .into_iter()
                .flat_map(|color| Slip::all(&game, &review, color))
            {
                let position = game.positions().nth(slip.ply).unwrap();
                let winning = Solver::new()
                    .memory(1 << 20)
                    .winning_moves(&position)
                    .unwrap();
                assert!(!winning.contains(&slip.played) && slip.played != slip.better);
                assert_eq!(winning.contains(&slip.better), slip.is_mistake());
                assert_eq!(winning.is_empty(), !slip.is_mistake());
                costs.push(slip.cost);
            }
        }
        assert!(costs.contains(&Cost::ProvedWin));
        assert!(costs.iter().any(|cost| matches!(cost, Cost::Time(..))));
        assert!(costs.iter().any(|cost| matches!(cost, Cost::SafeJumps(_))));
    }
}
