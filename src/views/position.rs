//! Positions and rules in words.

use super::names;
use crate::model::IllegalMove;
use crate::render::text_board;
use crate::rules::{Color, Game, Illegal, Move, Pit, Position};
use crate::wording::{Language, Span, Text, fl};

const MOST_EXAMPLES: usize = 6;

pub fn diagram(position: &Position, language: Language) -> Text {
    Text::lines([
        Span::Block(text_board(position)).into(),
        fl!(language, "diagram-key"),
    ])
}

/// The whole position, for a screen reader. It lists the empty pits or the stones, whichever are fewer.
pub fn description(position: &Position, language: Language) -> Text {
    let list = |pits: &mut dyn Iterator<Item = Pit>| Text::join(pits.map(Text::words), " ");
    let size = position.size();
    let state = match position.winner() {
        Some(winner) => fl!(
            language,
            "describe-over",
            size = size,
            color = language.color(!winner)
        ),
        None => fl!(
            language,
            "describe-turn",
            size = size,
            color = language.color(position.turn())
        ),
    };
    let stones = match position.gaps().count() {
        0 => fl!(language, "describe-full"),
        gaps if gaps <= size.area() / 2 => {
            fl!(language, "describe-gaps", pits = list(&mut position.gaps()))
        }
        _ => {
            let [dark, light] = Color::BOTH.map(|color| list(&mut position.stones(color)));
            fl!(language, "describe-stones", dark = dark, light = light)
        }
    };
    Text::sentences([state, stones])
}

/// The number of the move that is to be played, or of the last one if the game is over.
pub fn move_number(game: &Game) -> usize {
    game.move_number(
        game.moves()
            .len()
            .saturating_sub(usize::from(game.position().winner().is_some())),
    )
}

/// Numbered moves, the first of which follows `ply` moves of `game`.
pub fn numbered(game: &Game, ply: usize, moves: &[Move]) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for (ply, play) in (ply..).zip(moves) {
        match (game.mover(ply), lines.last_mut()) {
            (Color::Light, Some(line)) => *line += &format!(" {play}"),
            (Color::Light, None) => lines.push(format!("{}... {play}", game.move_number(ply))),
            (Color::Dark, _) => lines.push(format!("{}. {play}", game.move_number(ply))),
        }
    }
    lines
}

/// The same on one line.
pub fn line(game: &Game, ply: usize, moves: &[Move]) -> Text {
    Text::join(
        numbered(game, ply, moves)
            .into_iter()
            .map(|pair| Text::words(pair).code()),
        " ",
    )
}

/// The first few of the moves, and how many were left out.
pub fn examples(moves: &[Move], language: Language) -> Text {
    names::some(
        moves.iter().map(|play| Text::words(play).code()),
        MOST_EXAMPLES,
        language,
    )
}

/// Which rule was broken, and what that stone, or else some other, can do instead.
pub fn not_played(illegal: &IllegalMove, language: Language) -> Text {
    let position = illegal.position();
    let legal = position.legal_moves();
    let own: Vec<_> = legal
        .iter()
        .copied()
        .filter(|play| Some(play.origin()) == illegal.origin())
        .collect();
    let moves = examples(&legal, language);
    let instead = match illegal
        .origin()
        .filter(|&pit| position.stone(pit) == Some(position.turn()))
    {
        _ if position.is_removal() => fl!(language, "instead-remove", moves = moves),
        Some(pit) if own.is_empty() => {
            fl!(language, "instead-another-stone", pit = pit, moves = moves)
        }
        Some(pit) => fl!(
            language,
            "instead-this-stone",
            pit = pit,
            moves = examples(&own, language)
        ),
        None => fl!(
            language,
            "instead-any",
            color = language.color(position.turn()),
            moves = moves
        ),
    };
    Text::sentences([
        fl!(
            language,
            "not-played",
            rule = broken_rule(&illegal.rule, language)
        ),
        instead,
    ])
}

/// A clause, without a capital or a full stop.
pub fn broken_rule(rule: &Illegal, language: Language) -> Text {
    match *rule {
        Illegal::OffBoard(ref pit) => fl!(language, "illegal-off-board", pit = Text::words(pit)),
        Illegal::Turns => fl!(language, "illegal-turns"),
        Illegal::Diagonal => fl!(language, "illegal-diagonal"),
        Illegal::Slides => fl!(language, "illegal-slides"),
        Illegal::Uneven => fl!(language, "illegal-uneven"),
        Illegal::StandsStill => fl!(language, "illegal-stands-still"),
        Illegal::RemovalFirst => fl!(language, "illegal-removal-first"),
        Illegal::RemovalsOver => fl!(language, "illegal-removals-over"),
        Illegal::NoStone(pit) => fl!(language, "illegal-no-stone", pit = pit),
        Illegal::NotYours(pit) => fl!(
            language,
            "illegal-not-yours",
            pit = pit,
            color = language.color(pit.color())
        ),
        Illegal::NotCornerOrCentre => fl!(language, "illegal-not-corner-or-centre"),
        Illegal::NotBesideGap => fl!(language, "illegal-not-beside-gap"),
        Illegal::NothingToJump(pit) => fl!(language, "illegal-nothing-to-jump", pit = pit),
        Illegal::NoPitBehind(pit) => fl!(language, "illegal-no-pit-behind", pit = pit),
        Illegal::Blocked(pit) => fl!(language, "illegal-blocked", pit = pit),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Level;
    use crate::rules::{Game, Opening, Size};

    #[test]
    fn the_catalogue_agrees_with_the_english_of_the_public_api() {
        let language = Language::ENGLISH;
        let mut rng = fastrand::Rng::with_seed(1);
        let mut game = Game::new(Size::default(), Opening::Traditional);
        let pits: Vec<_> = Size::default().pits().collect();
        while let Some(play) = rng.choice(game.position().legal_moves()) {
            for _ in 0..50 {
                let [from, to] = [(); 2].map(|()| pits[rng.usize(..pits.len())]);
                for rule in [Move::Remove(from), Move::Jump { from, to }]
                    .into_iter()
                    .filter_map(|play| game.position().play(play).err())
                {
                    assert_eq!(broken_rule(&rule, language).to_string(), rule.to_string());
                }
            }
            game.play(play).unwrap();
            assert_eq!(
                description(game.position(), language).to_string(),
                crate::render::description(game.position())
            );
        }
        for level in Level::ALL {
            assert_eq!(language.creature(level).to_string(), level.meaning());
        }
    }
}
