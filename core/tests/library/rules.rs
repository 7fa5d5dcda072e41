use konane_core::rules::{Illegal, Move, Opening, Position, Typed};
use proptest::prelude::*;

use crate::{games, plain, rows, seeded};

fn leaves(position: &Position, depth: usize) -> u64 {
    if depth == 0 {
        1
    } else {
        position
            .successors()
            .map(|(_, next)| leaves(&next, depth - 1))
            .sum()
    }
}

fn sorted(moves: Vec<Move>) -> String {
    let mut names: Vec<_> = moves.iter().map(Move::to_string).collect();
    names.sort();
    names.join(" ")
}

#[test]
fn every_perft_row_holds_for_the_engine_and_its_smaller_counts_for_the_rules() {
    for row in rows(include_str!("../data/perft.tsv")) {
        let position: Position = row[0].parse().unwrap();
        for (depth, count) in
            (1..).zip(row[1].split(' ').map(|count| count.parse::<u64>().unwrap()))
        {
            assert_eq!(
                konane_core::engine::perft(&position, depth as u32),
                count,
                "{position} to depth {depth}"
            );
            assert!(
                count > 200_000 || leaves(&position, depth) == count,
                "{position} to depth {depth}"
            );
        }
    }
}

#[test]
fn every_typed_row_reads_as_stated() {
    for row in rows(include_str!("../data/typed-moves.tsv")) {
        let reading = match Typed::read(row[0]).map(|typed| typed.to_move()) {
            None => "chat".to_owned(),
            Some(Ok(Move::Remove(pit))) => format!("{pit} on your removal turn, otherwise chat"),
            Some(Ok(jump)) => jump.to_string(),
            Some(Err(Illegal::Turns)) => "refused: a jump cannot turn".to_owned(),
            Some(Err(Illegal::Diagonal)) => "refused: no diagonal jumps".to_owned(),
            Some(Err(Illegal::OffBoard(_))) => "refused: off the board".to_owned(),
            Some(Err(other)) => format!("refused: {other}"),
        };
        assert_eq!(reading, row[1], "{}", row[0]);
    }
}

#[test]
fn the_traditional_opening_starts_from_a_corner_or_the_centre_and_goes_on_beside_the_gap() {
    let start = |size: &str| {
        size.parse::<Position>()
            .unwrap()
            .with_opening(Opening::Traditional)
    };
    for (size, first) in [
        ("8", "a1 d4 e5 h8"),
        ("5", "a1 a5 c3 e1 e5"),
        ("7x6", "a1 d4 g1"),
        ("7x5", "a1 a5 c3 d2 d4 e3 g1 g5"),
    ] {
        assert_eq!(sorted(start(size).legal_moves()), first);
    }
    for (gap, second) in [("a1", "a2 b1"), ("d4", "c4 d3 d5 e4")] {
        assert_eq!(
            sorted(start("8").play(gap.parse().unwrap()).unwrap().legal_moves()),
            second
        );
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_generator_agrees_with_a_plain_one(game in games(20)) {
        for position in game.positions().map(|position| position.with_opening(Opening::Free)) {
            let mut ours: Vec<_> = position.successors().map(|(play, next)| (play.to_string(), next.to_string())).collect();
            ours.sort();
            prop_assert_eq!(position.winner(), ours.is_empty().then_some(!position.turn()));
            prop_assert_eq!(ours, plain::successors(&position.to_string()));
        }
    }

    #[test]
    fn exactly_the_generated_moves_can_be_played(game in games(7)) {
        for position in game.positions() {
            let pits = || position.size().pits();
            let all = pits().flat_map(|from| pits().map(move |to| Move::Jump { from, to })).chain(pits().map(Move::Remove));
            prop_assert_eq!(sorted(all.filter(|&play| position.play(play).is_ok()).collect()), sorted(position.legal_moves()));
        }
    }

    #[test]
    fn notation_reads_back(game in games(20)) {
        for (position, &play) in game.positions().zip(game.moves()) {
            prop_assert_eq!(position.to_string().parse(), Ok(position.with_opening(Opening::Free)));
            prop_assert_eq!(play.to_string().parse(), Ok(play));
            prop_assert_eq!(Typed::read(&play.to_string().to_uppercase()).map(|typed| typed.to_move()), Some(Ok(play)));
        }
    }
}

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn no_text_panics_a_parser(text in r"\PC{0,12}|([a-zA-Zｄ][0-9２]{0,4}[-x→, ]{0,2}){1,4}|([xo.é]{3,5}/){3,5}[xo.]{4} [dl]|[0-9]{1,22} ?[x×] ?[0-9]{1,3}") {
        let board: Position = ".xox/xoxo/o.ox/xoxo d".parse().unwrap();
        if let Some(Ok(play)) = Typed::read(&text).map(|typed| typed.to_move()) {
            prop_assert_eq!(board.play(play).is_ok(), board.legal_moves().contains(&play));
        }
        if let Ok(play) = text.parse::<Move>() {
            prop_assert_eq!(play.to_string().parse(), Ok(play));
        }
        if let Ok(position) = text.parse::<Position>() {
            prop_assert_eq!(position.to_string().parse(), Ok(position));
        }
    }
}
