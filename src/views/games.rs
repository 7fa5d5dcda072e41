//! A member's list of games.

use super::Style::Plain;
use super::{Render, View, names};
use crate::commands::Control;
use crate::model::{Ending, Match, Outcome, State, Tally, UserId, Victory};
use crate::rules::Color;
use crate::wording::{Language, Text, fl};

pub struct GameList {
    pub user: UserId,
    /// Whether `user` is the one who asked.
    pub own: bool,
    /// Each with the colour that `user` has in it.
    pub games: Vec<(Match, Color)>,
    pub page: u32,
    pub has_older: bool,
}

impl GameList {
    /// As many as fit a plain message when every name is at its longest.
    pub const PAGE: u32 = 8;
}

impl Render for GameList {
    fn render(&self, language: Language) -> View {
        let name = self.games.first().map(|(game, color)| names::seat(game, *color, language));
        let entries = self.games.iter().map(|&(ref game, color)| {
            let (link, opponent) = (names::link(game, language), names::seat(game, !color, language));
            let state = state(game, color, self.own, language);
            fl!(language, "games-entry", stone = names::stone(color), game = link, opponent = opponent, state = state)
        });
        let turn = |page, label| Plain.button(Control::Games(self.user, page), label);
        let newer = self.page.checked_sub(1).map(|page| turn(page, fl!(language, "button-newer")));
        let older = self.has_older.then(|| turn(self.page + 1, fl!(language, "button-older")));
        View::card(fl!(language, "games-title"), Text::lines(name.into_iter().chain(entries)))
            .buttons(newer.into_iter().chain(older))
    }
}

fn state(game: &Match, color: Color, own: bool, language: Language) -> Text {
    match game.state() {
        State::Running(_) if game.to_move() != color => fl!(language, "games-opponents-turn"),
        State::Running(_) if own => fl!(language, "games-your-turn"),
        State::Running(_) => fl!(language, "games-to-move"),
        State::SetAside => fl!(language, "games-set-aside"),
        State::Over(Outcome { ending: Ending::Void(_) | Ending::Won(_, Tally::Annulled), .. }) => {
            fl!(language, "games-void")
        }
        State::Over(Outcome { ending: Ending::Won(win, _), at }) => {
            let by = match win.by {
                Victory::LastJump => "jump",
                Victory::Resignation => "resignation",
                Victory::Time => "time",
            };
            match win.winner == color {
                true => fl!(language, "games-won", by = by, when = names::relative(at)),
                false => fl!(language, "games-lost", by = by, when = names::relative(at)),
            }
        }
    }
}
