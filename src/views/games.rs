//! Lists of games: a member's, and the whole server's.

use super::Style::Plain;
use super::{Button, Render, View, names};
use crate::commands::{Control, GameNumber};
use crate::model::{Ending, Home, Outcome, Pov, State, Tally, UserId};
use crate::rules::Color;
use crate::wording::{Language, Text, fl};

pub struct GameList {
    pub user: UserId,
    /// Whether `user` is the one who asked.
    pub own: bool,
    /// Where it is shown.
    pub home: Home,
    pub games: Vec<ListedGame>,
    pub page: u32,
    pub has_older: bool,
}

pub struct ListedGame {
    pub game: Pov,
    /// The listed member's.
    pub color: Color,
    pub number: GameNumber,
}

pub struct ServerGames {
    pub games: Vec<Pov>,
    pub page: u32,
    pub has_older: bool,
}

impl GameList {
    /// As many as fit a plain message when every name is at its longest.
    pub const PAGE: u32 = 8;
}

impl Render for GameList {
    fn render(&self, language: Language) -> View {
        let name = self
            .games
            .first()
            .map(|first| names::seat(&first.game, first.color, language));
        let entries = self.games.iter().map(
            |&ListedGame {
                 ref game,
                 color,
                 number,
             }| {
                let elsewhere = match game.place.venue.home {
                    home if home == self.home => None,
                    Home::Direct(_) => Some(fl!(language, "games-in-direct-message")),
                    _ => Some(fl!(language, "games-elsewhere")),
                };
                let link = Text::sentences(
                    [names::link_as(number, game, language)]
                        .into_iter()
                        .chain(elsewhere),
                );
                let opponent = names::seat(game, !color, language);
                let state = Text::join(
                    [state(game, color, self.own, language), deadline(game)],
                    " ",
                );
                fl!(
                    language,
                    "games-entry",
                    stone = names::stone(color),
                    game = link,
                    opponent = opponent,
                    state = state
                )
            },
        );
        View::card(
            fl!(language, "games-title"),
            Text::lines(name.into_iter().chain(entries)),
        )
        .buttons(
            turns(
                self.page,
                self.has_older,
                |page| Control::Games(self.user, page),
                language,
            )
            .chain(self.own.then(|| lobby_button(language))),
        )
    }
}

impl Render for ServerGames {
    fn render(&self, language: Language) -> View {
        let entries = self.games.iter().map(|game| {
            let [dark, light] = Color::BOTH.map(|color| names::seat(game, color, language));
            let state = match game.state() {
                State::Running => fl!(language, "games-running"),
                State::Over(Outcome {
                    ending: Ending::Won(win, tally),
                    ..
                }) if tally != Tally::Annulled => Text::words(if win.winner == Color::Dark {
                    "1–0"
                } else {
                    "0–1"
                }),
                _ => state(game, Color::Dark, false, language),
            };
            fl!(
                language,
                "server-games-entry",
                game = names::link(game, language),
                dark = dark,
                light = light,
                state = state
            )
        });
        View::card(fl!(language, "games-title"), Text::lines(entries)).buttons(turns(
            self.page,
            self.has_older,
            Control::ServerGames,
            language,
        ))
    }
}

pub(super) fn lobby_button(language: Language) -> Button {
    Plain.button(Control::Lobby, fl!(language, "button-lobby"))
}

fn turns(
    page: u32,
    has_older: bool,
    control: impl Fn(u32) -> Control,
    language: Language,
) -> impl Iterator<Item = Button> {
    let newer = page
        .checked_sub(1)
        .map(|page| Plain.button(control(page), fl!(language, "button-newer")));
    newer
        .into_iter()
        .chain(has_older.then(|| Plain.button(control(page + 1), fl!(language, "button-older"))))
}

/// The computer is happy to wait.
fn deadline(game: &Pov) -> Text {
    match game.clock().deadline() {
        Some(at) if game.level().is_none() => {
            Text::sentences([Text::words("⏳"), names::relative(at)])
        }
        _ => Text::default(),
    }
}

fn state(game: &Pov, color: Color, own: bool, language: Language) -> Text {
    match game.state() {
        State::Running if own && game.is_stranded() => {
            fl!(language, "games-cut-off")
        }
        State::Running if game.to_move() != color => fl!(language, "games-opponents-turn"),
        State::Running if own => fl!(language, "games-your-turn"),
        State::Running => fl!(language, "games-to-move"),
        State::SetAside => fl!(language, "games-set-aside"),
        State::Over(Outcome {
            ending: Ending::Void(_) | Ending::Won(_, Tally::Annulled),
            ..
        }) => {
            fl!(language, "games-void")
        }
        State::Over(Outcome {
            ending: Ending::Won(win, _),
            at,
        }) => {
            let by = win.manner();
            match win.winner == color {
                true => fl!(language, "games-won", by = by, when = names::relative(at)),
                false => fl!(language, "games-lost", by = by, when = names::relative(at)),
            }
        }
    }
}
