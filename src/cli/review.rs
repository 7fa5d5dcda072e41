//! `konane review FILE`.

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::time::Duration;

use anyhow::{Result, anyhow, ensure};
use encoding_rs::UTF_8;

use super::say;
use crate::engine::{Budget, Review};
use crate::model::Slip;
use crate::rules::{ByColor, Record};
use crate::views::findings::Findings;
use crate::wording::{Language, Text, fl};

/// The record of the longest game is a hundredth of this.
const LARGEST_FILE: u64 = 1 << 20;

pub fn review(path: &Path, ms: u64) -> Result<()> {
    let name = path.display();
    let mut bytes = Vec::new();
    let read =
        File::open(path).and_then(|file| file.take(LARGEST_FILE + 1).read_to_end(&mut bytes));
    read.map_err(|error| anyhow!("cannot read {name} ({error}): check the path"))?;
    ensure!(
        bytes.len() as u64 <= LARGEST_FILE,
        "{name} is over 1 MiB, too large to be one game's record"
    );
    let record: Record = UTF_8
        .decode(&bytes)
        .0
        .parse()
        .map_err(|error| anyhow!("cannot review {name}: {error}"))?;
    let game = &record.game;
    ensure!(
        game.jumps() > 0,
        "{name} ends before the first jump, so there is nothing to review"
    );

    let review = Review::of(game, Budget::Time(Duration::from_millis(ms)));
    let language = Language::default();
    let slips = ByColor::from_fn(|color| Slip::all(game, &review, color));
    let findings = Findings {
        game,
        review: &review,
        slips: &slips,
        chosen: None,
        winner: game.position().winner(),
        reader: None,
    };
    let count = game.move_number(game.moves().len() - 1);
    let heading = fl!(
        language,
        "review-of-record",
        size = game.position().size(),
        count = count
    );
    let mirrored = record.mirrored.then(|| fl!(language, "mirrored"));
    say(Text::paragraphs([
        Text::lines([heading].into_iter().chain(mirrored)),
        findings.text(usize::MAX, language),
    ]))
}
