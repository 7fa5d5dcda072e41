//! The board message.

use super::{Render, View, board_controls, ending, move_controls, names, position};
use crate::commands::Action;
use crate::model::{
    BoardSetting, Clock, Ending, Loudness, Pov, Preference, Preferences, State, Time, UserId,
};
use crate::render::Picture;
use crate::rules::{ByColor, Color, Move, Opening};
use crate::wording::{Language, Permission, Text, fl};

/// The board that follows every turn.
pub struct Board {
    pub game: Pov,
    pub setting: BoardSetting,
    pub loudness: ByColor<Loudness>,
    pub now: Time,
    /// Whether the bot can read a plainly typed move.
    pub reads_chat: bool,
}

/// A board that only its asker sees.
pub struct PrivateBoard {
    pub board: Board,
    pub preferences: Preferences,
    pub as_text: bool,
    pub reason: Reason,
    /// The channel's other running games, for a spectator.
    pub others: Vec<Pov>,
}

/// Why a board is shown in private.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reason {
    Asked,
    Spectating,
    /// The asker's own, from the channel that holds its thread.
    InThread,
    /// The asker's own, from any other channel. What they say to the opponent belongs there, so it only takes moves.
    Elsewhere,
    Lacks(Permission),
    Undelivered,
}

pub struct BoardIsComing {
    pub number: i64,
}

impl Render for Board {
    fn render(&self, language: Language) -> View {
        let view = match self.game.state() {
            State::SetAside => self.text(false, language),
            _ => {
                let preferences = self.game.board_preferences();
                let in_words = preferences.is_on(Preference::TextBoards);
                self.text(in_words, language)
                    .board(picture(&self.game), preferences, language)
            }
        };
        board_controls::add(view, &self.game, self.setting, language)
    }
}

impl Render for PrivateBoard {
    fn render(&self, language: Language) -> View {
        let game = &self.board.game;
        let is_read_aloud = self.preferences.is_on(Preference::TextBoards);
        let mut view = self.board.text(self.as_text || is_read_aloud, language);
        if self.as_text {
            view.body = Text::lines([view.body, position::description(game.position(), language)]);
            if !is_read_aloud {
                view.body = Text::lines([view.body, position::diagram(game.position(), language)]);
            }
        } else {
            view = view.board(picture(game), self.preferences, language);
        }
        let note = match self.reason {
            Reason::Asked => Text::default(),
            Reason::Spectating => other_games(&self.others, language),
            Reason::InThread => Text::lines([
                fl!(
                    language,
                    "board-in-thread",
                    thread = names::channels(&[game.channel()])
                ),
                other_games(&self.others, language),
            ]),
            Reason::Elsewhere => fl!(
                language,
                "board-from-elsewhere",
                game = names::link(game, language)
            ),
            Reason::Lacks(lacking) => fl!(
                language,
                "board-only-for-you",
                permission = language.permission(lacking)
            ),
            Reason::Undelivered if game.place.venue.home.is_direct() => {
                fl!(language, "direct-messages-closed")
            }
            Reason::Undelivered => fl!(language, "board-undelivered"),
        };
        let is_stranded = matches!(self.reason, Reason::Lacks(_) | Reason::Undelivered)
            && game.place.is_apart()
            && game.is_running();
        let way_out = if is_stranded {
            fl!(language, "board-elsewhere")
        } else {
            Text::default()
        };
        view.line = Text::lines([view.line, note, way_out]);
        match self.reason {
            Reason::Spectating => view,
            Reason::Elsewhere => View {
                rows: board_controls::moves(
                    game,
                    Action::MoveElsewhere,
                    Action::BrowseElsewhere,
                    language,
                ),
                ..view
            },
            _ => board_controls::add(view, game, self.board.setting, language),
        }
    }
}

/// Links to as many as fit in a message.
fn other_games(games: &[Pov], language: Language) -> Text {
    const MOST: usize = 12;
    let links = names::some(
        games.iter().map(|game| names::link(game, language)),
        MOST,
        language,
    );
    if games.is_empty() {
        Text::default()
    } else {
        fl!(language, "other-games", games = links)
    }
}

impl Render for BoardIsComing {
    fn render(&self, language: Language) -> View {
        View::say(fl!(language, "board-is-coming", number = self.number))
    }
}

impl Board {
    /// A board `in_words` lists the legal moves, which the picture would have shown.
    fn text(&self, in_words: bool, language: Language) -> View {
        let game = &self.game;
        if game.state() == State::SetAside {
            let name =
                Text::sentences(game.players().map(|player| names::player(player, language)));
            return View::say(fl!(
                language,
                "board-set-aside",
                number = game.number(),
                name = name
            ));
        }
        let mut lines = vec![last_moves(game, language)];
        if in_words && game.is_running() {
            let legal = move_controls::in_reading_order(&game.position().legal_moves());
            let legal = Text::join(legal.iter().map(Text::words), " ");
            lines.push(fl!(language, "legal-moves", moves = legal));
        }
        if game.is_turn_here() && !game.awaits_check_in() {
            lines.push(self.guidance(in_words, language));
        }
        lines.push(self.sides(language));
        lines.push(match game.ending() {
            Some(ending) => ending::consequences(game, ending, self.setting.aftermath, language),
            None => self.time_limit(language),
        });
        if !game.time_given().is_zero() {
            lines.push(fl!(
                language,
                "board-time-given",
                name = names::seat(game, !game.to_move(), language),
                time = language.duration(game.time_given())
            ));
        }
        let title = fl!(
            language,
            "board-title",
            number = game.number(),
            size = game.position().size(),
            turn = position::move_number(game.record())
        );
        lines.push(title.small());
        View {
            mentions: self.mentions(),
            body: Text::lines(lines),
            is_bare: true,
            ..View::say(self.headline(language))
        }
    }

    /// On one line, unless each has a bank of time or a new rating to show.
    fn sides(&self, language: Language) -> Text {
        let game = &self.game;
        let figure = |color| match game.clock().bank(color) {
            Some(left) if game.is_running() => Some(language.time_left(left).code()),
            _ => ending::rating(game, color, self.setting.aftermath?),
        };
        let side = |color| {
            let name = names::rated(
                names::side(game, color, language),
                self.setting.ratings[color],
            );
            Text::join([name].into_iter().chain(figure(color)), " · ")
        };
        match figure(Color::Dark) {
            Some(_) => Text::lines(Color::BOTH.map(side)),
            None => Text::join(Color::BOTH.map(side), " · "),
        }
    }

    /// What a notification shows.
    fn headline(&self, language: Language) -> Text {
        let game = &self.game;
        let address = |color| names::address(game, color, language);
        let mover = game.to_move();
        let name = address(mover);
        let color = names::color(mover, language);
        if let Some(ending) = game.ending() {
            ending::result(game, ending, language)
        } else if game.seat(mover).player().is_none() {
            fl!(language, "board-thinking", name = name)
        } else if game.awaits_check_in() {
            match game.place.side {
                Some(own) => fl!(
                    language,
                    "board-check-in-alone",
                    player = address(own),
                    name = address(!own)
                ),
                None => fl!(
                    language,
                    "board-check-in",
                    dark = address(Color::Dark),
                    light = address(Color::Light)
                ),
            }
        } else if !game.is_turn_here() && game.announces_start() {
            fl!(
                language,
                "board-you-wait",
                player = address(!mover),
                name = name
            )
        } else if !game.is_turn_here() {
            fl!(language, "board-waiting", name = name)
        } else if game.position().is_removal() {
            fl!(language, "board-your-removal", name = name, color = color)
        } else {
            fl!(language, "board-your-jump", name = name, color = color)
        }
    }

    /// Nothing against the computer, which is happy to wait, and nothing while the opponent is out of reach.
    fn time_limit(&self, language: Language) -> Text {
        let game = &self.game;
        let when = names::relative(self.deadline());
        if game.awaits_check_in() {
            match game.tournament() {
                Some(_) => fl!(language, "board-check-in-ends", when = when),
                None => fl!(language, "board-check-in-or-void", when = when),
            }
        } else if game.level().is_some() || (!game.is_turn_here() && game.clock().is_in_grace()) {
            Text::default()
        } else {
            fl!(language, "board-deadline", when = when)
        }
    }

    fn mentions(&self) -> Vec<(UserId, Loudness)> {
        let game = &self.game;
        let mention = |color| Some((game.player_here(color)?.user?, self.loudness[color]));
        let addressed = match game.ending() {
            Some(Ending::Won(win, _)) => vec![win.winner, !win.winner],
            Some(Ending::Void(_)) => Vec::new(),
            None if game.awaits_check_in() || game.announces_start() => {
                vec![game.to_move(), !game.to_move()]
            }
            None => vec![game.to_move()],
        };
        addressed.into_iter().filter_map(mention).collect()
    }

    /// As it will be if the clock starts now.
    fn deadline(&self) -> Time {
        let clock = self.game.clock();
        match clock.deadline() {
            Some(deadline) if clock.is_ticking() => deadline,
            _ if self.game.awaits_check_in() => self.now + Clock::CHECK_IN_WAIT,
            _ => self.now + clock.left(self.game.to_move()),
        }
    }

    /// Each player's first removal and first jump say exactly what to do.
    fn guidance(&self, in_words: bool, language: Language) -> Text {
        let position = self.game.position();
        let moves = position.legal_moves();
        let Some(&example) = moves.get(moves.len() / 2) else {
            return Text::default();
        };
        let rule = match (position.is_removal(), position.opening(), position.turn()) {
            (true, Opening::Free, color) => fl!(
                language,
                "guide-free-removal",
                color = language.color(color)
            ),
            (true, Opening::Traditional, Color::Dark) => fl!(language, "guide-first-removal"),
            (true, Opening::Traditional, Color::Light) => fl!(language, "guide-second-removal"),
            (false, ..) if !self.game.record().both_have_jumped() => fl!(language, "guide-jump"),
            (false, ..) => Text::default(),
        };
        // A direct message is read without any intent.
        let how = match self.reads_chat || self.game.place.venue.home.is_direct() {
            true if rule.is_empty() || in_words => Text::default(),
            true => fl!(language, "guide-typing", example = example),
            false => fl!(language, "guide-no-typing", example = example),
        };
        Text::lines([rule, how])
    }
}

fn picture(game: &Pov) -> Picture {
    let picture = Picture::new(*game.position())
        .last_move(game.record().last_move())
        .earlier_move(answered(game));
    if game.is_running() {
        picture
    } else {
        picture.without_rings()
    }
}

/// The computer answers at once, so the move that it answered is shown too.
fn answered(game: &Pov) -> Option<Move> {
    let [.., own, _] = *game.moves() else {
        return None;
    };
    game.seat(!game.to_move()).level().map(|_| own)
}

fn last_moves(game: &Pov, language: Language) -> Text {
    let told = |play: Move| match play {
        Move::Remove(_) => fl!(language, "last-removal", play = play),
        Move::Jump { .. } if play.captures().count() == 1 => {
            fl!(language, "last-jump", play = play)
        }
        Move::Jump { .. } => fl!(
            language,
            "last-multiple-jump",
            play = play,
            count = play.captures().count()
        ),
    };
    match (game.record().last_move(), answered(game)) {
        (Some(answer), Some(own)) => {
            fl!(language, "last-move-after", last = told(answer), play = own)
        }
        (Some(last), None) => told(last),
        (None, _) => Text::default(),
    }
}
