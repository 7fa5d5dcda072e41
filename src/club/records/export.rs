//! The game record: tag lines, then numbered moves, after the manner of PGN.

use super::Wanted;
use crate::club::play::board::void_reason;
use crate::club::talk::{Result, wording};
use crate::club::{Audience, Club, File, Request, View};
use crate::rules::{Color, Move};
use crate::store::{Ending, Match, Tally, Victory};

impl Club {
    pub(in crate::club) async fn export(&self, request: &Request, wanted: Wanted) -> Result {
        let game = wanted.find(&mut self.store.read().await?, request).await?;
        let file = File { name: format!("konane-{}.txt", game.number), bytes: record(&game).into_bytes(), alt: None };
        Ok(Audience::Asker
            .sees(View { files: vec![file], ..View::say(format!("The record of game {}.", game.number)) }))
    }
}

fn record(game: &Match) -> String {
    let (result, termination) = match game.outcome().map(|outcome| outcome.ending) {
        None => ("*", "unfinished".to_owned()),
        Some(Ending::Void(why)) => ("*", format!("void: {}", void_reason(why))),
        Some(Ending::Won { winner, by, tally }) => {
            let how = match by {
                Victory::LastJump => "on the last jump",
                Victory::Resignation => "by resignation",
                Victory::Time => "on time",
            };
            let struck = if tally == Tally::Annulled { "; struck from the standings" } else { "" };
            (if winner == Color::Dark { "1-0" } else { "0-1" }, format!("{winner} wins {how}{struck}"))
        }
    };
    let terms = game.terms();
    let tags = [
        ("Game", game.number.to_string()),
        ("Dark", wording::bare_name(&game.seats.dark)),
        ("Light", wording::bare_name(&game.seats.light)),
        ("Date", game.started_at.date().replace('-', ".")),
        ("Size", format!("{:#}", terms.size)),
        ("Opening", terms.opening.to_string()),
        ("Result", result.to_owned()),
        ("Termination", termination),
    ];
    let tags = tags.map(|(tag, value)| format!("[{tag} \"{}\"]\n", value.replace('\\', "\\\\").replace('"', "\\\"")));
    let round = |(number, pair): (usize, &[Move])| {
        pair.iter().fold(format!("{number}."), |line, play| format!("{line} {play}")) + "\n"
    };
    format!("{}\n{}{result}\n", tags.concat(), (1..).zip(game.game.moves().chunks(2)).map(round).collect::<String>())
}
