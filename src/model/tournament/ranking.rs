//! Points, tie-breaks and places.

use std::cmp::Reverse;

use super::Format;
use super::pairings::{Pair, Seed};

/// One player's line in the standings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Line {
    pub seed: Seed,
    /// From 1, and shared if no tie-break parts them.
    pub place: usize,
    pub points: u32,
    /// Wins against those with the same points, if all of them have met.
    pub head_to_head: u32,
    /// The points of every opponent.
    pub buchholz: u32,
    /// The points of every opponent who was beaten.
    pub sonneborn_berger: u32,
    pub withdrawn: bool,
}

/// The best first, and those who withdrew last. Each result is a pair, and who got its point.
pub fn rank(format: Format, withdrawn: &[bool], results: &[(Pair, Option<Seed>)]) -> Vec<Line> {
    let seeds = || 0..withdrawn.len();
    let points: Vec<_> = seeds()
        .map(|seed| {
            results
                .iter()
                .filter(|(_, winner)| *winner == Some(seed))
                .count() as u32
        })
        .collect();
    let games = |seed: Seed| {
        let own = results
            .iter()
            .filter(move |(pair, _)| pair.contains(&Some(seed)));
        own.filter_map(move |&(pair, winner)| {
            Some((
                pair.into_iter().flatten().find(|&other| other != seed)?,
                winner == Some(seed),
            ))
        })
    };
    let line = |seed: Seed| {
        let is_tied =
            |other: Seed| points[other] == points[seed] && withdrawn[other] == withdrawn[seed];
        let tied = seeds().filter(|&other| is_tied(other));
        let rivals = tied.clone().count() - 1;
        let all_met = tied
            .into_iter()
            .all(|one| games(one).filter(|&(other, _)| is_tied(other)).count() == rivals);
        let beaten = || games(seed).filter(|&(_, won)| won).map(|(other, _)| other);
        Line {
            seed,
            place: 0,
            points: points[seed],
            head_to_head: beaten().filter(|&other| all_met && is_tied(other)).count() as u32,
            buchholz: games(seed).map(|(other, _)| points[other]).sum(),
            sonneborn_berger: beaten().map(|other| points[other]).sum(),
            withdrawn: withdrawn[seed],
        }
    };
    let merit = |line: &Line| {
        let tie_breaks = match format {
            Format::RoundRobin => [line.head_to_head, line.sonneborn_berger, 0],
            Format::Swiss => [line.head_to_head, line.buchholz, line.sonneborn_berger],
            Format::Knockout => [0; 3],
        };
        (!line.withdrawn, line.points, tie_breaks)
    };
    let mut lines: Vec<_> = seeds().map(line).collect();
    lines.sort_by_key(|line| Reverse(merit(line)));
    let placed = |line: &Line| Line {
        place: 1 + lines.partition_point(|other| merit(other) > merit(line)),
        ..*line
    };
    lines.iter().map(placed).collect()
}

#[cfg(test)]
mod tests {
    use super::super::pairings::round_robin;
    use super::*;

    /// Each is the winner and then the loser.
    fn ranked(format: Format, players: usize, wins: &[[Seed; 2]]) -> Vec<Line> {
        let results: Vec<_> = wins
            .iter()
            .map(|pair| (pair.map(Some), Some(pair[0])))
            .collect();
        rank(format, &vec![false; players], &results)
    }

    #[test]
    fn head_to_head_parts_two_and_sonneborn_berger_a_circle_of_three() {
        let lines = ranked(
            Format::RoundRobin,
            4,
            &[[1, 0], [0, 2], [0, 3], [1, 2], [3, 1], [2, 3]],
        );
        assert_eq!(
            lines.iter().map(|line| line.seed).collect::<Vec<_>>(),
            [1, 0, 2, 3]
        );

        // 0, 1 and 2 beat each other in a circle and have 3 points. 0 lost to 5, 1 to 4, and 2 to 3.
        let circle = [
            [0, 1],
            [1, 2],
            [2, 0],
            [0, 3],
            [0, 4],
            [5, 0],
            [1, 3],
            [4, 1],
            [1, 5],
            [3, 2],
            [2, 4],
            [2, 5],
        ];
        let lines = ranked(
            Format::RoundRobin,
            6,
            &[&circle[..], &[[3, 4], [4, 5], [5, 3]]].concat(),
        );
        assert_eq!(
            lines
                .iter()
                .map(|line| (line.place, line.sonneborn_berger))
                .take(3)
                .collect::<Vec<_>>(),
            [(1, 7); 3]
        );
        let lines = ranked(
            Format::RoundRobin,
            5,
            &[
                [0, 1],
                [1, 2],
                [2, 0],
                [0, 3],
                [4, 0],
                [1, 4],
                [3, 1],
                [2, 3],
                [2, 4],
                [3, 4],
            ],
        );
        let summary: Vec<_> = lines
            .iter()
            .map(|line| (line.seed, line.points, line.sonneborn_berger))
            .collect();
        assert_eq!(
            summary,
            [(2, 3, 5), (0, 2, 4), (3, 2, 3), (1, 2, 4), (4, 1, 2)]
        );
    }

    #[test]
    fn in_a_swiss_buchholz_parts_those_who_have_not_met() {
        let lines = ranked(
            Format::Swiss,
            6,
            &[[0, 3], [1, 4], [2, 5], [1, 2], [0, 5], [3, 4]],
        );
        let summary: Vec<_> = lines
            .iter()
            .map(|line| (line.seed, line.points, line.buchholz))
            .take(4)
            .collect();
        assert_eq!(summary, [(0, 2, 1), (1, 2, 1), (2, 1, 2), (3, 1, 2)]);
        let lines = ranked(
            Format::Swiss,
            6,
            &[[0, 3], [1, 4], [2, 5], [1, 2], [0, 5], [4, 3]],
        );
        assert_eq!(
            lines
                .iter()
                .map(|line| (line.seed, line.buchholz))
                .take(2)
                .collect::<Vec<_>>(),
            [(1, 2), (0, 0)]
        );
    }

    #[test]
    fn places_do_not_depend_on_the_seeding() {
        let mut rng = fastrand::Rng::with_seed(1);
        for players in 3..=16 {
            let pairs = round_robin(players)
                .concat()
                .into_iter()
                .filter_map(|[dark, light]| Some([dark?, light?]));
            let wins: Vec<_> = pairs
                .map(|[dark, light]| {
                    if rng.bool() {
                        [dark, light]
                    } else {
                        [light, dark]
                    }
                })
                .collect();
            let reversed: Vec<_> = wins
                .iter()
                .map(|pair| pair.map(|seed| players - 1 - seed))
                .collect();
            let lines = ranked(Format::RoundRobin, players, &wins);
            let mirrored = ranked(Format::RoundRobin, players, &reversed);
            assert_eq!(
                lines.iter().map(|line| line.points as usize).sum::<usize>(),
                wins.len()
            );
            assert!(lines.iter().all(|line| mirrored.contains(&Line {
                seed: players - 1 - line.seed,
                ..*line
            })));
        }
    }
}
