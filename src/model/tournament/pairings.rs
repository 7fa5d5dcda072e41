//! Who plays whom, and with which colour. Players are their seeds, from 0, and a pair is dark and then light.

use std::cmp::Reverse;
use std::collections::HashSet;

pub type Seed = usize;
/// An empty seat is a bye.
pub type Pair = [Option<Seed>; 2];

/// After this many, a Swiss stops insisting on what it was trying for.
const MOST_DEAD_ENDS: usize = 20_000;
const WORST_BALANCE: i32 = 2;

/// Every round of FIDE's Berger table.
pub fn round_robin(players: usize) -> Vec<Vec<Pair>> {
    let last = players.next_multiple_of(2).max(2) - 1;
    let seat = |seed: Seed| (seed < players).then_some(seed);
    let round = |round: usize| {
        let pivot = round * last.div_ceil(2) % last;
        let first = if round.is_multiple_of(2) {
            [pivot, last]
        } else {
            [last, pivot]
        };
        let others =
            (1..=last / 2).map(|step| [(pivot + step) % last, (pivot + last - step) % last]);
        [first]
            .into_iter()
            .chain(others)
            .map(|pair| pair.map(seat))
            .collect()
    };
    (0..last).map(round).collect()
}

/// The first round's places from the top, such that the best seeds meet last and have the byes.
pub fn bracket(players: usize) -> Vec<Option<Seed>> {
    let mut places = vec![0];
    while places.len() < players {
        let last = 2 * places.len() - 1;
        places = places
            .into_iter()
            .flat_map(|seed| [seed, last - seed])
            .collect();
    }
    places
        .into_iter()
        .map(|seed| (seed < players).then_some(seed))
        .collect()
}

/// Neighbours in the bracket meet.
pub fn knockout(places: &[Option<Seed>], played: &[Pair]) -> Vec<Pair> {
    let pair = |(table, pair): (usize, &Pair)| match *pair {
        [Some(one), Some(other)] => colored(one, other, table, played),
        bye => bye,
    };
    places.as_chunks().0.iter().enumerate().map(pair).collect()
}

/// Enough to leave one player unbeaten, and never fewer than three.
pub fn swiss_rounds(players: usize) -> usize {
    (players.next_power_of_two().ilog2() as usize).max(3)
}

/// A player of a Swiss, before a round.
#[derive(Clone, Copy)]
pub struct Standing {
    pub seed: Seed,
    pub points: u32,
    /// From byes and forfeits.
    pub free_points: u32,
}

/// Within each score, the upper half meets the lower, by FIDE's basic rules (C.04.1). `None` if a pair would meet again.
pub fn swiss(standings: &[Standing], played: &[Pair]) -> Option<Vec<Pair>> {
    let mut ranked: Vec<_> = standings
        .iter()
        .map(|&standing| Record::of(standing, played))
        .collect();
    ranked.sort_by_key(|player| (Reverse(player.standing.points), player.standing.seed));
    let mut byes: Vec<_> = ranked
        .iter()
        .rev()
        .map(|player| Some(player.standing))
        .collect();
    if ranked.len() % 2 == 0 {
        byes = vec![None];
    }
    // No second free point comes before even colours, and those before the bye going to the last.
    let free_points = |bye: &Option<Standing>| bye.map(|standing| standing.free_points);
    byes.sort_by_key(free_points);
    for byes in byes.chunk_by(|one, other| free_points(one) == free_points(other)) {
        for minds_colors in [true, false] {
            let mut search = Search {
                minds_colors,
                dead_ends: HashSet::new(),
            };
            for bye in byes.iter().map(|bye| bye.map(|standing| standing.seed)) {
                let players: Vec<_> = ranked
                    .iter()
                    .filter(|player| Some(player.standing.seed) != bye)
                    .collect();
                if let Some(pairs) = search.match_up(&players) {
                    let tables = pairs.into_iter().rev().enumerate();
                    let pairs =
                        tables.map(|(table, (one, other))| colored(one, other, table, played));
                    return Some(pairs.chain(bye.map(|bye| [Some(bye), None])).collect());
                }
            }
        }
    }
    None
}

struct Record {
    standing: Standing,
    /// A bit for each seed.
    met: u64,
    balance: i32,
    need: i32,
}

impl Record {
    fn of(standing: Standing, played: &[Pair]) -> Self {
        let seed = standing.seed;
        let own = played.iter().filter(|pair| pair.contains(&Some(seed)));
        let met = own
            .flatten()
            .flatten()
            .fold(0, |met, &other| met | 1 << other);
        Self {
            standing,
            met,
            balance: balance(seed, played),
            need: need(seed, played),
        }
    }
}

struct Search {
    minds_colors: bool,
    /// The sets of players that cannot be paired, with a bit for each seed.
    dead_ends: HashSet<u64>,
}

impl Search {
    /// The pairs, the last first.
    fn match_up(&mut self, players: &[&Record]) -> Option<Vec<(Seed, Seed)>> {
        let Some((top, rest)) = players.split_first() else {
            return Some(Vec::new());
        };
        let set = players
            .iter()
            .fold(0, |set, player| set | 1 << player.standing.seed);
        if self.dead_ends.contains(&set) || self.dead_ends.len() >= MOST_DEAD_ENDS {
            return None;
        }
        let points = top.standing.points;
        let middle = rest
            .iter()
            .filter(|other| other.standing.points == points)
            .count()
            .saturating_sub(1)
            / 2;
        let may_meet = |other: &Record| {
            top.met >> other.standing.seed & 1 == 0
                && !(self.minds_colors && top.need * other.need > 0)
        };
        let mut rivals: Vec<_> = (0..rest.len()).filter(|&at| may_meet(rest[at])).collect();
        rivals.sort_by_key(|&at| {
            (
                points - rest[at].standing.points,
                top.balance * rest[at].balance > 0,
                at.abs_diff(middle),
            )
        });
        for at in rivals {
            if let Some(mut pairs) = self.match_up(&[&rest[..at], &rest[at + 1..]].concat()) {
                pairs.push((top.standing.seed, rest[at].standing.seed));
                return Some(pairs);
            }
        }
        self.dead_ends.insert(set);
        None
    }
}

/// 1 if the player must have dark, and -1 if light: the other would be their third running, or three more than this.
fn need(seed: Seed, played: &[Pair]) -> i32 {
    let colors: Vec<_> = colors(seed, played).collect();
    match (balance(seed, played), &colors[..]) {
        (balance, _) if balance.abs() >= WORST_BALANCE => -balance.signum(),
        (_, &[.., before, last]) if before == last => -last,
        _ => 0,
    }
}

/// For each of a player's games, 1 with dark and -1 with light.
fn colors(seed: Seed, played: &[Pair]) -> impl Iterator<Item = i32> {
    played.iter().filter_map(move |pair| match *pair {
        [Some(dark), Some(_)] if dark == seed => Some(1),
        [Some(_), Some(light)] if light == seed => Some(-1),
        _ => None,
    })
}

fn balance(seed: Seed, played: &[Pair]) -> i32 {
    colors(seed, played).sum()
}

/// Dark goes to whoever must have it, or else has had it less, or else less lately, or else alternately down the tables.
fn colored(one: Seed, other: Seed, table: usize, played: &[Pair]) -> Pair {
    let claim = |seed| {
        (
            -need(seed, played),
            balance(seed, played),
            colors(seed, played).last().unwrap_or(0),
            (seed == one) == (table % 2 == 1),
        )
    };
    if claim(one) < claim(other) {
        [Some(one), Some(other)]
    } else {
        [Some(other), Some(one)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_no_pair_meets_twice(played: &[Pair]) {
        let mut pairs: Vec<_> = played
            .iter()
            .map(|&[dark, light]| (dark.min(light), dark.max(light)))
            .collect();
        pairs.sort();
        assert!(
            pairs.windows(2).all(|two| two[0] != two[1]),
            "nobody has an opponent, or a bye, twice: {played:?}"
        );
    }

    fn assert_seats_everyone(round: &[Pair], players: usize) {
        let mut seated: Vec<_> = round.iter().flatten().flatten().copied().collect();
        seated.sort();
        assert!(seated.into_iter().eq(0..players), "{round:?}");
    }

    /// From the FIDE Handbook, C.05, Annex 1.
    #[test]
    fn six_players_follow_fides_berger_table() {
        let written = |round: Vec<Pair>| {
            round
                .iter()
                .map(|pair| pair.map(|seed| seed.unwrap() + 1))
                .collect::<Vec<_>>()
        };
        assert_eq!(
            round_robin(6).into_iter().map(written).collect::<Vec<_>>(),
            [
                [[1, 6], [2, 5], [3, 4]],
                [[6, 4], [5, 3], [1, 2]],
                [[2, 6], [3, 1], [4, 5]],
                [[6, 5], [1, 4], [2, 3]],
                [[3, 6], [4, 2], [5, 1]],
            ]
        );
    }

    #[test]
    fn in_a_round_robin_all_meet_once_with_even_colours() {
        for players in 3..=16 {
            let rounds = round_robin(players);
            rounds
                .iter()
                .for_each(|round| assert_seats_everyone(round, players));
            let played = rounds.concat();
            assert_no_pair_meets_twice(&played);
            assert!(
                (0..players).all(|seed| colors(seed, &played).count() == players - 1
                    && balance(seed, &played).abs() <= 1)
            );
        }
    }

    fn newcomers(players: usize) -> Vec<Standing> {
        (0..players)
            .map(|seed| Standing {
                seed,
                points: 0,
                free_points: 0,
            })
            .collect()
    }

    #[test]
    fn a_swiss_never_repeats_a_pair_or_a_bye_and_keeps_colours_even() {
        let mut rng = fastrand::Rng::with_seed(1);
        for players in (3..=64).cycle().take(62 * 10) {
            let mut standings = newcomers(players);
            let mut played = Vec::new();
            for _ in 0..swiss_rounds(players) {
                let round = swiss(&standings, &played).unwrap();
                assert_seats_everyone(&round, players);
                for pair in &round {
                    let winner = &mut standings[pair[rng.usize(..2)].or(pair[0]).unwrap()];
                    winner.points += 1;
                    winner.free_points += u32::from(pair.contains(&None));
                }
                played.extend(round);
            }
            assert_no_pair_meets_twice(&played);
            // Among few players, the last opponent who is left can force a colour.
            for seed in 0..if players > 5 { players } else { 0 } {
                let colors: Vec<_> = colors(seed, &played).collect();
                assert!(balance(seed, &played).abs() <= WORST_BALANCE, "{played:?}");
                assert!(
                    colors
                        .windows(3)
                        .all(|three| three.iter().sum::<i32>().abs() < 3),
                    "{played:?}"
                );
            }
        }
        let first = swiss(&newcomers(5), &[]).unwrap();
        assert_eq!(
            first,
            [[Some(0), Some(2)], [Some(3), Some(1)], [Some(4), None]]
        );
    }

    #[test]
    fn the_longest_swiss_can_be_paired_and_a_forfeit_win_rules_out_a_bye() {
        let mut standings = newcomers(63);
        let mut played = Vec::new();
        for _ in 0..15 {
            let round = swiss(&standings, &played).unwrap();
            for pair in &round {
                standings[*pair.iter().flatten().min().unwrap()].points += 1;
            }
            played.extend(round);
        }

        let mut standings = newcomers(3);
        standings[2].free_points = 1;
        assert_eq!(swiss(&standings, &[]).unwrap()[1], [Some(1), None]);
    }

    #[test]
    fn in_a_knockout_the_best_seeds_have_the_byes_and_meet_last() {
        for players in 3..=64 {
            let mut places = bracket(players);
            let mut played = Vec::new();
            let first = knockout(&places, &[]);
            assert_seats_everyone(&first, players);
            assert!(
                first
                    .iter()
                    .filter(|pair| pair.contains(&None))
                    .flatten()
                    .flatten()
                    .all(|&seed| seed < places.len() - players)
            );
            while places.len() > 1 {
                let round = knockout(&places, &played);
                places = round
                    .iter()
                    .map(|pair| pair.iter().flatten().min().copied())
                    .collect();
                assert!(places.iter().all(|&seed| seed.unwrap() < places.len()));
                played.extend(round);
            }
        }
    }
}
