//! Who plays whom, and with which colour. Players are their seeds, from 0, and a pair is dark and then light.

use std::cmp::Reverse;

pub type Seed = usize;
/// An empty seat is a bye.
pub type Pair = [Option<Seed>; 2];

/// How many pairs a Swiss tries while it insists on balanced colours.
const MOST_TRIES: u32 = 20_000;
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

/// Within each score, the upper half meets the lower. `None` if someone would have to meet an opponent again.
pub fn swiss(points: &[(Seed, u32)], played: &[Pair]) -> Option<Vec<Pair>> {
    let mut ranked = points.to_vec();
    ranked.sort_by_key(|&(seed, points)| (Reverse(points), seed));
    let record = |&(seed, points): &(Seed, u32)| {
        let own = played.iter().filter(|pair| pair.contains(&Some(seed)));
        let met = own
            .flatten()
            .flatten()
            .fold(0, |met, &other| met | 1 << other);
        Record {
            seed,
            points,
            met,
            balance: balance(seed, played),
        }
    };
    let ranked: Vec<_> = ranked.iter().map(record).collect();
    let byes = |seed| {
        played
            .iter()
            .filter(|pair| pair.contains(&Some(seed)) && pair.contains(&None))
            .count()
    };
    let mut resting: Vec<_> = ranked
        .iter()
        .rev()
        .map(|player| Some(player.seed))
        .collect();
    resting.sort_by_key(|seed| seed.map(byes));
    let resting = if ranked.len() % 2 == 1 {
        resting
    } else {
        vec![None]
    };

    let attempt = |bye: Option<Seed>, (mut tries, worst): (u32, i32)| {
        let players: Vec<_> = ranked
            .iter()
            .filter(|player| Some(player.seed) != bye)
            .collect();
        let pairs = match_up(&players, worst, &mut tries)?
            .into_iter()
            .rev()
            .enumerate();
        let pairs = pairs.map(|(table, (one, other))| colored(one, other, table, played));
        Some(pairs.chain(bye.map(|bye| [Some(bye), None])).collect())
    };
    let strictness = [(MOST_TRIES, WORST_BALANCE), (u32::MAX, i32::MAX)];
    resting.into_iter().find_map(|bye| {
        strictness
            .into_iter()
            .find_map(|strictness| attempt(bye, strictness))
    })
}

struct Record {
    seed: Seed,
    points: u32,
    /// A bit for each seed.
    met: u64,
    balance: i32,
}

/// The pairs, the last first, in which nobody's balance of colours has to get beyond `worst`.
fn match_up(players: &[&Record], worst: i32, tries: &mut u32) -> Option<Vec<(Seed, Seed)>> {
    let Some((top, rest)) = players.split_first() else {
        return Some(Vec::new());
    };
    let middle = rest
        .iter()
        .filter(|other| other.points == top.points)
        .count()
        .saturating_sub(1)
        / 2;
    let clash = |other: &Record| {
        if top.balance * other.balance > 0 {
            top.balance.abs().min(other.balance.abs())
        } else {
            0
        }
    };
    let mut rivals: Vec<_> = (0..rest.len())
        .filter(|&at| top.met >> rest[at].seed & 1 == 0 && clash(rest[at]) < worst)
        .collect();
    rivals.sort_by_key(|&at| {
        (
            top.points - rest[at].points,
            clash(rest[at]),
            at.abs_diff(middle),
        )
    });
    rivals.into_iter().find_map(|at| {
        *tries = tries.checked_sub(1)?;
        let mut pairs = match_up(&[&rest[..at], &rest[at + 1..]].concat(), worst, tries)?;
        pairs.push((top.seed, rest[at].seed));
        Some(pairs)
    })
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

/// Dark goes to whoever has had it less, or else less lately, or else alternately down the tables.
fn colored(one: Seed, other: Seed, table: usize, played: &[Pair]) -> Pair {
    let claim = |seed| {
        (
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

    #[test]
    fn a_swiss_never_repeats_a_pair_or_a_bye_and_keeps_colours_even() {
        let mut rng = fastrand::Rng::with_seed(1);
        for players in (3..=64).cycle().take(62 * 20) {
            let mut points: Vec<_> = (0..players).map(|seed| (seed, 0)).collect();
            let mut played = Vec::new();
            for _ in 0..swiss_rounds(players) {
                let round = swiss(&points, &played).unwrap();
                assert_seats_everyone(&round, players);
                round
                    .iter()
                    .for_each(|pair| points[pair[rng.usize(..2)].or(pair[0]).unwrap()].1 += 1);
                played.extend(round);
            }
            assert_no_pair_meets_twice(&played);
            assert!(
                (0..players).all(|seed| balance(seed, &played).abs() <= WORST_BALANCE),
                "{played:?}"
            );
        }
        let first = swiss(&[(0, 0), (1, 0), (2, 0), (3, 0), (4, 0)], &[]).unwrap();
        assert_eq!(
            first,
            [[Some(0), Some(2)], [Some(3), Some(1)], [Some(4), None]]
        );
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
