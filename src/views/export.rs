//! The game record: tag lines, then numbered moves, after the manner of PGN.

use super::{File, Render, View, ending, names, position};
use crate::model::{Ending, Pov, Tally, Victory, Win, Zone};
use crate::rules::Color;
use crate::wording::{Language, Text, fl};

pub struct Export {
    pub game: Pov,
    pub zone: Zone,
}

impl Render for Export {
    fn render(&self, language: Language) -> View {
        let number = self.game.number();
        let file = File {
            name: format!("konane-{number}.txt"),
            bytes: record(&self.game, &self.zone, language).into(),
            alt: None,
        };
        View {
            files: vec![file],
            ..View::say(fl!(language, "export-record", number = number))
        }
    }
}

pub(super) fn record(game: &Pov, zone: &Zone, language: Language) -> String {
    let result = match game.ending() {
        Some(Ending::Won(
            Win {
                winner: Color::Dark,
                ..
            },
            _,
        )) => "1-0",
        Some(Ending::Won(..)) => "0-1",
        Some(Ending::Void(_)) | None => "*",
    };
    let start = game.terms().start;
    let tags = [
        ("Game", game.number().to_string()),
        ("Dark", names::seat(game, Color::Dark, language).to_string()),
        (
            "Light",
            names::seat(game, Color::Light, language).to_string(),
        ),
        (
            "Date",
            zone.local(game.header().started_at)
                .strftime("%Y.%m.%d")
                .to_string(),
        ),
        ("Size", format!("{:#}", start.size())),
        ("Opening", start.opening().to_string()),
        ("Result", result.to_owned()),
        (
            "Termination",
            termination(game.ending(), language).to_string(),
        ),
    ];
    let tags = tags
        .into_iter()
        .chain((!start.is_full()).then(|| ("Position", start.to_string())));
    let tag = |(tag, value): (&str, String)| {
        format!(
            "[{tag} \"{}\"]\n",
            value.replace('\\', "\\\\").replace('"', "\\\"")
        )
    };
    let moves = position::numbered(game.record(), 0, game.moves())
        .into_iter()
        .map(|line| line + "\n");
    format!(
        "{}\n{}{result}\n",
        tags.map(tag).collect::<String>(),
        moves.collect::<String>()
    )
}

fn termination(ending: Option<Ending>, language: Language) -> Text {
    match ending {
        None => fl!(language, "record-unfinished"),
        Some(Ending::Void(why)) => fl!(
            language,
            "record-void",
            reason = ending::void_reason(why, language)
        ),
        Some(Ending::Won(
            Win {
                winner,
                by,
                overruled,
            },
            tally,
        )) => {
            let color = language.color(winner);
            let win = match by {
                _ if overruled => fl!(language, "record-ruling", color = color),
                Victory::Abandonment => fl!(language, "record-abandonment", color = color),
                Victory::LastJump => fl!(language, "record-last-jump", color = color),
                Victory::Resignation => fl!(language, "record-resignation", color = color),
                Victory::NoShow => fl!(language, "record-no-show", color = color),
                Victory::OverTheBoard => fl!(language, "record-over-the-board", color = color),
                Victory::Time => fl!(language, "record-time", color = color),
            };
            if tally == Tally::Annulled {
                fl!(language, "record-annulled", result = win)
            } else {
                win
            }
        }
    }
}
