//! The file of `solve --resume`. Each line is a position, its opening and its winner, with tabs between.

use std::fs::{File, OpenOptions};
use std::io::{Read, Write};
use std::path::Path;

use anyhow::{Result, anyhow};

use crate::rules::{Color, Position};

/// Each line saves at least a second, so this is months of work.
const MOST_BYTES: u64 = 1 << 30;

pub struct ProofFile {
    file: File,
    pub known: Vec<(Position, Color)>,
}

impl ProofFile {
    pub fn open(path: &Path) -> Result<Self> {
        let refusal = |why: String| {
            anyhow!(
                "cannot resume from {} ({why}): choose another file",
                path.display()
            )
        };
        let mut text = String::new();
        let file = (OpenOptions::new()
            .read(true)
            .append(true)
            .create(true)
            .open(path))
        .and_then(|file| {
            (&file)
                .take(MOST_BYTES)
                .read_to_string(&mut text)
                .map(|_| file)
        })
        .map_err(|error| refusal(error.to_string()))?;
        let known = (1..)
            .zip(text.lines())
            .filter(|(_, line)| !line.is_empty())
            .map(|(number, line)| {
                proof(line).ok_or_else(|| {
                    refusal(format!(
                        "line {number} is not a position, an opening and a winner"
                    ))
                })
            });
        Ok(Self {
            file,
            known: known.collect::<Result<_>>()?,
        })
    }

    /// The line end goes first, since an editor may have dropped the last one. A failure does not stop the solve.
    pub fn add(&self, position: Position, winner: Color) {
        let line = format!("\n{position}\t{}\t{winner}", position.opening());
        if let Err(error) = (&self.file).write_all(line.as_bytes()) {
            writeln!(std::io::stderr(), "konane: a proof was not saved: {error}.").ok();
        }
    }
}

fn proof(line: &str) -> Option<(Position, Color)> {
    let [position, opening, winner] = line.split('\t').collect::<Vec<_>>()[..] else {
        return None;
    };
    let winner = Color::BOTH
        .into_iter()
        .find(|color| color.name() == winner)?;
    Some((
        position
            .parse::<Position>()
            .ok()?
            .with_opening(opening.parse().ok()?),
        winner,
    ))
}
