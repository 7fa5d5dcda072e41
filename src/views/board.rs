//! The board message.

use super::Style::{Main, Plain};
use super::{Render, View, moves, names, position};
use crate::commands::{Action, Control};
use crate::model::rating::{MOST_FORFEITS, MOST_RATED_GAMES};
use crate::model::{Ending, Loudness, Match, OfferKind, Preferences, State, Tally, Time, Victory, Void, Win};
use crate::render::Picture;
use crate::rules::{Color, Move, Opening};
use crate::wording::{Language, Permission, Text, fl};

/// The board that follows every turn.
pub struct Board {
    pub game: Match,
    pub loudness: Loudness,
    pub now: Time,
    /// Whether the bot can read a plainly typed move.
    pub reads_chat: bool,
}

/// A board that only its asker sees.
pub struct PrivateBoard {
    pub board: Board,
    pub preferences: Preferences,
    pub as_text: bool,
    /// Whether the asker plays in the game.
    pub playing: bool,
    /// What keeps the bot from posting in the channel.
    pub lacking: Option<Permission>,
}

pub struct BoardIsComing {
    pub number: i64,
}

impl Render for Board {
    fn render(&self, language: Language) -> View {
        let view = match self.game.state() {
            State::SetAside => self.text(language),
            _ => self.text(language).board(picture(&self.game), self.game.board_preferences(), language),
        };
        with_controls(view, &self.game, language)
    }
}

impl Render for PrivateBoard {
    fn render(&self, language: Language) -> View {
        let (game, mut view) = (&self.board.game, self.board.text(language));
        if self.as_text {
            let position = game.position();
            let legal = Text::join(position.legal_moves().iter().map(Text::words), " ");
            let legal = game.is_running().then(|| fl!(language, "legal-moves", moves = legal));
            let words = [view.body, position::description(position, language), position::diagram(position, language)];
            view.body = Text::lines(words.into_iter().chain(legal));
        } else {
            view = view.board(picture(game), self.preferences, language);
        }
        if let Some(lacking) = self.lacking.filter(|_| self.playing) {
            let note = fl!(language, "board-only-for-you", permission = language.permission(lacking));
            view.line = Text::lines([view.line, note]);
        }
        if self.playing { with_controls(view, game, language) } else { view }
    }
}

impl Render for BoardIsComing {
    fn render(&self, language: Language) -> View {
        View::say(fl!(language, "board-is-coming", number = self.number))
    }
}

impl Board {
    fn text(&self, language: Language) -> View {
        let game = &self.game;
        let player = game.addressee().and_then(|color| game.seat(color).player());
        let who = match (player, game.addressee()) {
            (Some(player), _) => names::mention(player, language),
            (None, color) => color.map(|color| names::seat(game, color, language)).unwrap_or_default(),
        };
        let mut lines = vec![names::sides(game, language), last_moves(game, language)];
        let line = match game.state() {
            State::Running(_) if player.is_none() => fl!(language, "board-thinking", name = who),
            State::Running(_) => {
                let deadline = game.deadline().unwrap_or(self.now + game.terms().time_control.per_move());
                lines.extend([
                    self.guidance(language),
                    fl!(language, "board-deadline", when = names::relative(deadline)),
                ]);
                let color = names::color(game.to_move(), language);
                match game.position().is_removal() {
                    true => fl!(language, "board-your-removal", name = who, color = color),
                    false => fl!(language, "board-your-jump", name = who, color = color),
                }
            }
            State::SetAside => {
                let name = Text::sentences(game.players().map(|player| names::player(player, language)));
                return View::say(fl!(language, "board-set-aside", number = game.number(), name = name));
            }
            State::Over(outcome) => {
                lines.push(consequences(game, outcome.ending, language));
                result(game, outcome.ending, who, language)
            }
        };
        let title = fl!(language, "board-title", number = game.number(), size = game.terms().size);
        let mention = player.and_then(|player| player.user).map(|user| (user, self.loudness));
        View { line, mention, ..View::card(title, Text::lines(lines)) }
    }

    /// Each player's first removal and first jump say exactly what to do.
    fn guidance(&self, language: Language) -> Text {
        let position = self.game.position();
        let moves = position.legal_moves();
        let Some(&example) = moves.get(moves.len() / 2) else { return Text::default() };
        let rule = match (self.game.moves().len(), position.opening()) {
            (0 | 1, Opening::Free) => fl!(language, "guide-free-removal", color = language.color(position.turn())),
            (0, Opening::Traditional) => fl!(language, "guide-first-removal"),
            (1, Opening::Traditional) => fl!(language, "guide-second-removal"),
            (2 | 3, _) => fl!(language, "guide-jump"),
            _ => Text::default(),
        };
        let how = match self.reads_chat {
            true if rule.is_empty() => Text::default(),
            true => fl!(language, "guide-typing", example = example),
            false => fl!(language, "guide-no-typing", example = example),
        };
        Text::lines([rule, how])
    }
}

fn picture(game: &Match) -> Picture {
    let picture = Picture::new(*game.position()).last_move(game.record().last_move());
    if game.is_running() { picture } else { picture.without_rings() }
}

/// The computer answers at once, so its opponent's own move is told too.
fn last_moves(game: &Match, language: Language) -> Text {
    let told = |play: Move| match play {
        Move::Remove(_) => fl!(language, "last-removal", play = play),
        Move::Jump { .. } => fl!(language, "last-jump", play = play, count = play.captures().count()),
    };
    match *game.moves() {
        [.., own, answer] if game.seat(!game.to_move()).player().is_none() => {
            fl!(language, "last-move-after", last = told(answer), play = own)
        }
        [.., last] => told(last),
        [] => Text::default(),
    }
}

fn result(game: &Match, ending: Ending, addressee: Text, language: Language) -> Text {
    match ending {
        Ending::Won(Win { winner, by }, _) => {
            let (winner, loser) = (addressee, names::seat(game, !winner, language));
            match by {
                Victory::LastJump => fl!(language, "won-on-last-jump", winner = winner, loser = loser),
                Victory::Resignation => fl!(language, "won-by-resignation", winner = winner, loser = loser),
                Victory::Time => fl!(language, "won-on-time", winner = winner, loser = loser),
            }
        }
        Ending::Void(why) => fl!(language, "game-is-void", number = game.number(), reason = void_reason(why, language)),
    }
}

pub(super) fn void_reason(why: Void, language: Language) -> Text {
    match why {
        Void::EarlyResignation => fl!(language, "void-early-resignation"),
        Void::EarlyTimeout => fl!(language, "void-early-timeout"),
        Void::Aborted => fl!(language, "void-aborted"),
        Void::Moderator => fl!(language, "void-moderator"),
        Void::Unreachable => fl!(language, "void-unreachable"),
    }
}

fn consequences(game: &Match, ending: Ending, language: Language) -> Text {
    let Ending::Won(_, tally) = ending else { return fl!(language, "tally-void") };
    match tally {
        Tally::Counted { ratings: Some(ratings) } => {
            let [dark, light] = Color::BOTH.map(|color| {
                let (before, after) = (ratings[color].before.round(), ratings[color].after.round());
                names::stone(color) + Text::words(format_args!(" {after:.0} ({:+.0})", after - before))
            });
            fl!(language, "tally-rated", dark = dark, light = light)
        }
        Tally::Counted { ratings: None } => fl!(language, "tally-unrated", count = MOST_RATED_GAMES),
        Tally::TooManyForfeits => fl!(language, "tally-too-many-forfeits", count = MOST_FORFEITS),
        Tally::Annulled => fl!(language, "tally-annulled", number = game.number()),
        Tally::Practice => Text::default(),
    }
}

fn with_controls(mut view: View, game: &Match, language: Language) -> View {
    let button = |action, label| Plain.button(Control::on(game, action), label);
    let mut buttons = Vec::new();
    match game.state() {
        State::Running(_) => {
            if game.seat(game.to_move()).player().is_some() {
                view.rows = moves::menus(game, language);
            }
            if game.level().is_some() {
                buttons.push(button(Action::Hint, fl!(language, "button-hint")));
                buttons.push(button(Action::Offer(OfferKind::Takeback), fl!(language, "button-take-back")));
            }
            buttons.push(Plain.button(Control::Rules(0), fl!(language, "button-rules")));
            buttons.push(button(Action::Resign, fl!(language, "button-resign")));
        }
        State::SetAside => buttons.push(button(Action::Resume, fl!(language, "button-resume"))),
        State::Over(_) => {
            buttons.push(Main.button(Control::on(game, Action::Rematch), fl!(language, "button-rematch")));
            if game.moves().len() > 2 {
                buttons.push(button(Action::Replay, fl!(language, "button-replay")));
                buttons.push(button(Action::Review, fl!(language, "button-review")));
            }
        }
    }
    view.buttons(buttons)
}
