//! A member's list of games.

use crate::club::talk::control::Control;
use crate::club::talk::{Result, wording};
use crate::club::{Club, Request, Style, View};
use crate::rules::Color;
use crate::store::{Ending, Match, Outcome, State, Tally, UserId, Victory};

/// As many as fit a plain message when every name is at its longest.
const PAGE: u32 = 8;

impl Club {
    pub(in crate::club) async fn games(&self, request: &Request, user: UserId, page: u32) -> Result {
        const NONE: &str = "No games here yet. Start one with `/challenge` or `/computer`.";
        let mut db = self.store.read().await?;
        let member = db.member(user).await?.ok_or(NONE)?;
        let games = db.games_of(member, request.server, page.saturating_mul(PAGE), PAGE + 1).await?;
        let seated: Vec<_> =
            games.iter().take(PAGE as usize).filter_map(|game| Some((game, game.color_of(user)?))).collect();
        let &(first, color) = seated.first().ok_or(NONE)?;

        let mut lines = vec![wording::name(&first.seats[color])];
        lines.extend(seated.iter().map(|&(game, color)| entry(game, color, user == request.who.user)));
        let turns = [(page.checked_sub(1), "Newer"), ((games.len() > seated.len()).then(|| page + 1), "Older")];
        let turns =
            turns.into_iter().filter_map(|(page, label)| Some((Control::Games(user, page?), label, Style::Plain)));
        Ok(request.privately().sees(View::card("Games", lines.join("\n")).buttons(turns)))
    }
}

fn entry(game: &Match, color: Color, own: bool) -> String {
    let state = match game.state {
        State::Running => match (game.to_move() == color, own) {
            (true, true) => "**your turn**".to_owned(),
            (true, false) => "to move".to_owned(),
            (false, _) => "opponent's turn".to_owned(),
        },
        State::Aside => "set aside".to_owned(),
        State::Over(Outcome { ending: Ending::Void(_) | Ending::Won { tally: Tally::Annulled, .. }, .. }) => {
            "void".to_owned()
        }
        State::Over(Outcome { ending: Ending::Won { winner, by, .. }, at, .. }) => {
            let how = match by {
                Victory::LastJump => "",
                Victory::Resignation => " by resignation",
                Victory::Time => " on time",
            };
            format!("{}{how} {}", if winner == color { "won" } else { "lost" }, wording::relative(at))
        }
    };
    format!("{} {} v {} · {state}", wording::stone(color), wording::link(game), wording::name(&game.seats[!color]))
}
