//! Every shortcut of the solver, held to a search that takes none.

use std::collections::BTreeMap;

use fastrand::Rng;

use super::bits::with_bits;
use super::board::{Board, Layout};
use super::endgame::Endgame;
use super::eval::{Evaluator, evaluate};
use super::patterns::Weights;
use super::proofs::Provable;
use super::prover::{Prover, Shared};
use super::regions::Regions;
use super::reserve::is_outlasted;
use crate::rules::{Color, Pit, Position};

/// Boards of one, two, four and seven words, and narrow ones, where every stone is near an edge.
const SIZES: [&str; 8] = [
    "6x6", "8x8", "4x16", "16x4", "10x10", "9x13", "14x17", "20x20",
];
const ENDINGS: usize = 3_000;

/// Two or three clusters close together, so that groups nearly touch and stones can travel to meet.
fn ending(start: &Position, rng: &mut Rng) -> Position {
    let size = start.size();
    let mut near = |pit: Pit, reach: i8| {
        let mut along = |at: u8, length: u8| {
            at.saturating_add_signed(rng.i8(-reach..=reach))
                .min(length - 1)
        };
        Pit::new(
            along(pit.file(), size.files()),
            along(pit.rank(), size.ranks()),
        )
        .unwrap()
    };
    let centre = near(Pit::new(size.files() / 2, size.ranks() / 2).unwrap(), 10);
    let clusters = [centre, near(centre, 4), near(centre, 5)];
    let stones: Vec<_> = (0..21)
        .map(|number| near(clusters[number % 3], 1 + (number / 15) as i8))
        .collect();
    let stones = &stones[..rng.usize(6..=stones.len())];
    Position::with_gaps(
        size,
        Color::BOTH[rng.usize(..2)],
        size.pits().filter(|pit| !stones.contains(pit)),
    )
}

fn wins<B: Provable>(
    layout: &Layout<B>,
    board: Board<B>,
    known: &mut BTreeMap<(B, usize), bool>,
) -> bool {
    let key = (board.stones, board.turn as usize);
    if !known.contains_key(&key) {
        let wins = layout
            .children(board)
            .into_iter()
            .any(|child| !wins(layout, child, known));
        known.insert(key, wins);
    }
    known[&key]
}

fn check_endings<B: Provable>(start: &Position) {
    let shared = Shared::new(Layout::<B>::of(start), 1 << 14);
    let mut rng = Rng::with_seed(1);
    let layout = &shared.layout;
    let mut prover = Prover::new(&shared, 1 << 12);
    let mut endgame = Endgame::new(layout);
    let mut regions = Regions::new(layout);
    let mut added_up = 0;
    let mut outlasted = 0;
    let mut ended = 0;
    for _ in 0..ENDINGS {
        let position = ending(start, &mut rng);
        let board = layout.board(&position);
        let mut known = BTreeMap::new();
        let truth = wins(layout, board, &mut known);
        assert_eq!(
            prover.wins(board).unwrap(),
            truth,
            "the prover, on {position}"
        );
        if let Some(loses) = endgame.loses(board) {
            assert_eq!(loses, !truth, "the endgame search, on {position}");
            ended += 1;
        }
        if let Some(wins) = regions.wins(board) {
            assert_eq!(wins, truth, "the regions, on {position}");
            added_up += 1;
        }
        for board in layout
            .children(board)
            .into_iter()
            .chain([board])
            .filter(|&board| is_outlasted(layout, board))
        {
            assert!(
                !wins(layout, board, &mut known),
                "the reserve, on {}",
                layout.position(board)
            );
            outlasted += usize::from(layout.can_move(board));
        }
    }
    assert!(
        outlasted > ENDINGS / 10 && ended > ENDINGS / 2 && added_up > ENDINGS / 5,
        "too few were tested: {outlasted}, {ended} and {added_up}"
    );
}

#[test]
fn no_shortcut_changes_the_winner_of_an_ending() {
    for start in SIZES.map(|size| size.parse::<Position>().unwrap()) {
        with_bits!(start.size(), check_endings(&start));
    }
}

/// Many small groups, some of which can meet, so that the sum has several terms.
#[test]
fn the_sum_of_many_regions_has_the_winner_that_search_finds() {
    let start = "11x11".parse::<Position>().unwrap();
    with_bits!(start.size(), check_sums(&start));
}

fn check_sums<B: Provable>(start: &Position) {
    let layout = Layout::<B>::of(start);
    let mut rng = Rng::with_seed(1);
    let mut regions = Regions::new(&layout);
    let mut added_up = 0;
    for _ in 0..ENDINGS {
        let mut stones = B::NONE;
        for (file, rank) in [(0, 0), (0, 8), (8, 0), (8, 8), (4, 4)] {
            for _ in 0..4 {
                let pit = Pit::new(file + rng.u8(..3), rank + rng.u8(..3)).unwrap();
                stones = stones | B::single(layout.index(pit));
            }
        }
        let turn = Color::BOTH[rng.usize(..2)];
        let board = Board { stones, turn };
        if let Some(answer) = regions.wins(board) {
            let truth = wins(&layout, board, &mut BTreeMap::new());
            assert_eq!(answer, truth, "{}", layout.position(board));
            added_up += 1;
        }
    }
    assert!(added_up > ENDINGS / 2, "too few were tested: {added_up}");
}

fn check_updates<B: Provable>(start: &Position) {
    let layout = Layout::<B>::of(start);
    let mut rng = Rng::with_seed(1);
    let mut kept = Evaluator::new(&layout, Weights::tuned());
    let mut board = layout.board(start);
    while let Some(next) = rng.choice(layout.children(board)) {
        board = next;
        let fresh = evaluate(&mut Evaluator::new(&layout, Weights::tuned()), board);
        assert_eq!(
            evaluate(&mut kept, board),
            fresh,
            "{}",
            layout.position(board)
        );
    }
}

#[test]
fn an_evaluation_kept_move_by_move_equals_a_fresh_one() {
    for start in SIZES.map(|size| size.parse::<Position>().unwrap()) {
        with_bits!(start.size(), check_updates(&start));
    }
}
