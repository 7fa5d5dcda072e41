//! How a game ended, and what that counts for.

use super::names;
use crate::model::meetings::{MOST_FORFEITS, MOST_RATED_GAMES};
use crate::model::{Ending, Home, Pov, Tally, Victory, Void, Win};
use crate::rules::Color;
use crate::wording::{Language, Text, fl};

pub fn result(game: &Pov, ending: Ending, language: Language) -> Text {
    match ending {
        Ending::Won(
            Win {
                winner,
                by,
                overruled,
            },
            _,
        ) => {
            let loser = names::address(game, !winner, language);
            let winner = names::address(game, winner, language);
            match by {
                _ if overruled => fl!(language, "won-by-ruling", winner = winner, loser = loser),
                Victory::Abandonment => fl!(
                    language,
                    "won-by-abandonment",
                    winner = winner,
                    loser = loser
                ),
                Victory::LastJump => {
                    fl!(language, "won-on-last-jump", winner = winner, loser = loser)
                }
                Victory::Resignation => fl!(
                    language,
                    "won-by-resignation",
                    winner = winner,
                    loser = loser
                ),
                Victory::Time => fl!(language, "won-on-time", winner = winner, loser = loser),
            }
        }
        Ending::Void(why) => fl!(
            language,
            "game-is-void",
            number = game.number(),
            reason = void_reason(why, language)
        ),
    }
}

pub fn void_reason(why: Void, language: Language) -> Text {
    match why {
        Void::EarlyResignation => fl!(language, "void-early-resignation"),
        Void::EarlyTimeout => fl!(language, "void-early-timeout"),
        Void::Aborted => fl!(language, "void-aborted"),
        Void::Moderator => fl!(language, "void-moderator"),
        Void::NoShow => fl!(language, "void-no-show"),
        Void::Tournament => fl!(language, "void-tournament"),
        Void::Unreachable => fl!(language, "void-unreachable"),
    }
}

pub fn consequences(game: &Pov, ending: Ending, language: Language) -> Text {
    let tally = match ending {
        Ending::Won(_, tally) => tally,
        // Its pairing may still be played again, or give a point.
        Ending::Void(_) if game.tournament().is_some() => {
            return fl!(language, "tally-void-in-tournament");
        }
        Ending::Void(_) => return fl!(language, "tally-void"),
    };
    match tally {
        Tally::Counted {
            ratings: Some(ratings),
        } => {
            let [dark, light] = Color::BOTH.map(|color| {
                let before = ratings[color].before.round();
                let after = ratings[color].after.round();
                names::stone(color)
                    + Text::words(format_args!(" {after:.0} ({:+.0})", after - before))
            });
            match game.home() {
                Home::Global => fl!(language, "tally-global", dark = dark, light = light),
                _ => fl!(language, "tally-rated", dark = dark, light = light),
            }
        }
        Tally::Counted { ratings: None } => {
            fl!(language, "tally-unrated", count = MOST_RATED_GAMES)
        }
        Tally::TooManyForfeits => fl!(language, "tally-too-many-forfeits", count = MOST_FORFEITS),
        Tally::Walkover => fl!(language, "tally-walkover"),
        Tally::Annulled => fl!(language, "tally-annulled", number = game.number()),
        Tally::Practice if game.level().is_some() => Text::default(),
        Tally::Practice if game.terms().friendly => fl!(language, "tally-friendly"),
        Tally::Practice => fl!(language, "tally-from-position"),
    }
}
