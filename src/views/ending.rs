//! How a game ended, and what that counts for.

use super::names;
use crate::model::meetings::{MOST_FORFEITS, MOST_RATED_GAMES};
use crate::model::{Aftermath, Ending, HeadToHead, Home, Pov, Tally, Victory, Void, Win};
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
                Victory::NoShow => fl!(language, "won-by-no-show", winner = winner, loser = loser),
                Victory::OverTheBoard => fl!(
                    language,
                    "won-over-the-board",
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

/// `1662? (+162)`, if the game was rated. The `?` is there while the rating is provisional.
pub fn rating(game: &Pov, color: Color, aftermath: Aftermath) -> Option<Text> {
    let Ending::Won(_, Tally::Counted { ratings }) = game.ending()? else {
        return None;
    };
    let change = ratings?[color];
    let after = change.after.round();
    let gain = after - change.before.round();
    let doubt = if aftermath.is_provisional[color] {
        "?"
    } else {
        ""
    };
    Some(Text::words(format_args!("{after:.0}{doubt} ({gain:+.0})")))
}

/// The pair's score so far, and what the win has done for the winner.
fn standing(game: &Pov, winner: Color, aftermath: Aftermath, language: Language) -> Text {
    let name = |color| names::seat(game, color, language);
    let HeadToHead { wins, losses } = aftermath.score;
    let score = fl!(
        language,
        "ending-score",
        winner = name(winner),
        wins = wins,
        losses = losses,
        loser = name(!winner)
    );
    let place = aftermath.place.map(|(place, wins)| match game.home() {
        Home::Global => fl!(
            language,
            "ending-global-place",
            name = name(winner),
            place = place,
            count = wins
        ),
        _ => fl!(
            language,
            "ending-place",
            name = name(winner),
            place = place,
            count = wins
        ),
    });
    Text::lines([score].into_iter().chain(place))
}

pub fn consequences(
    game: &Pov,
    ending: Ending,
    aftermath: Option<Aftermath>,
    language: Language,
) -> Text {
    let (win, tally) = match ending {
        Ending::Won(win, tally) => (win, tally),
        // Its pairing may still be played again, or give a point.
        Ending::Void(Void::NoShow) if game.tournament().is_some() => {
            return fl!(language, "tournament-left-out");
        }
        Ending::Void(_) if game.tournament().is_some() => {
            return fl!(language, "tally-void-in-tournament");
        }
        Ending::Void(_) => return fl!(language, "tally-void"),
    };
    match tally {
        Tally::Counted { ratings } => {
            let standing =
                aftermath.map(|aftermath| standing(game, win.winner, aftermath, language));
            let unrated = ratings
                .is_none()
                .then(|| fl!(language, "tally-unrated", count = MOST_RATED_GAMES));
            Text::lines(standing.into_iter().chain(unrated))
        }
        Tally::TooManyForfeits => fl!(language, "tally-too-many-forfeits", count = MOST_FORFEITS),
        Tally::Walkover if win.by == Victory::NoShow && game.terms().time_control.is_fast() => {
            fl!(language, "tournament-left-out")
        }
        Tally::Walkover => fl!(language, "tally-walkover"),
        Tally::Annulled => fl!(language, "tally-annulled", number = game.number()),
        Tally::Practice if game.level().is_some() => Text::default(),
        Tally::Practice if game.terms().friendly => fl!(language, "tally-friendly"),
        Tally::Practice => fl!(language, "tally-from-position"),
    }
}
