//! The free opening's rules a second time, on a grid of letters, sharing nothing with the crate.

use std::collections::HashMap;

/// Each legal move of a position in notation, with the position after it.
pub fn successors(position: &str) -> Vec<(String, String)> {
    let (board, turn) = position.split_once(' ').unwrap();
    let grid: Vec<Vec<char>> = board
        .split('/')
        .map(|rank| rank.chars().collect())
        .collect();
    let (own, enemy, next) = if turn == "d" {
        ('x', 'o', 'l')
    } else {
        ('o', 'x', 'd')
    };
    let at = |(row, column): (isize, isize)| {
        grid.get(row as usize)
            .and_then(|row| row.get(column as usize))
            .copied()
    };
    let name = |(row, column): (isize, isize)| {
        format!(
            "{}{}",
            (b'a' + column as u8) as char,
            grid.len() as isize - row
        )
    };
    let after = |changes: &[((isize, isize), char)]| {
        let mut grid = grid.clone();
        for &((row, column), symbol) in changes {
            grid[row as usize][column as usize] = symbol;
        }
        format!(
            "{} {next}",
            grid.iter()
                .map(String::from_iter)
                .collect::<Vec<_>>()
                .join("/")
        )
    };

    let mut found = Vec::new();
    let pits = (0..20).flat_map(|row| (0..20).map(move |column| (row, column)));
    for start in pits.filter(|&pit| at(pit) == Some(own)) {
        if board.matches('.').count() < 2 {
            found.push((name(start), after(&[(start, '.')])));
            continue;
        }
        for (down, across) in [(1, 0), (-1, 0), (0, 1), (0, -1)] {
            let along = |steps: isize| (start.0 + steps * down, start.1 + steps * across);
            let mut landing = 2;
            while at(along(landing - 1)) == Some(enemy) && at(along(landing)) == Some('.') {
                let mut changes: Vec<_> = (0..landing).map(|steps| (along(steps), '.')).collect();
                changes.push((along(landing), own));
                found.push((
                    format!("{}-{}", name(start), name(along(landing))),
                    after(&changes),
                ));
                landing += 2;
            }
        }
    }
    found.sort();
    found
}

/// Whether the side to move wins, by trying everything.
pub fn wins(position: &str, known: &mut HashMap<String, bool>) -> bool {
    if !known.contains_key(position) {
        let wins = successors(position)
            .iter()
            .any(|(_, next)| !wins(next, known));
        known.insert(position.to_owned(), wins);
    }
    known[position]
}
