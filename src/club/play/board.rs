//! The board message.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use super::ending::MOST_FORFEITS;
use super::menu;
use crate::club::records::rating::MOST_RATED_GAMES;
use crate::club::talk::control::{Action, Control};
use crate::club::talk::view::text_board;
use crate::club::talk::{Result, refuse, wording};
use crate::club::{Audience, Club, Loudness, Request, Style, View};
use crate::render::{self, Picture};
use crate::rules::{Color, Move, Opening};
use crate::store::{Ending, Match, Outcome, Plea, Preferences, State, Tally, Timer, Victory, Void};

impl Match {
    /// The board is shared, so it has every aid that either player asked for.
    pub(in crate::club) fn preferences(&self) -> Preferences {
        Preferences {
            text_boards: self.players().any(|player| player.preferences.text_boards),
            high_contrast: self.players().any(|player| player.preferences.high_contrast),
            ..Preferences::default()
        }
    }

    /// The side whom the board addresses.
    pub(in crate::club) fn addressee(&self) -> Option<Color> {
        match self.state {
            State::Running => Some(self.to_move()),
            State::Over(Outcome { ending: Ending::Won { winner, .. }, .. }) => Some(winner),
            State::Over(_) | State::Aside => None,
        }
    }

    fn picture(&self) -> Picture {
        let picture = Picture::new(*self.game.position()).last_move(self.game.last_move());
        if self.is_running() { picture } else { picture.without_rings() }
    }
}

impl Club {
    pub(in crate::club) async fn show_board(self: &Arc<Self>, request: &Request, as_text: bool) -> Result {
        let mut db = self.store.read().await?;
        let own = db.game_of(request.who.user, request.channel).await?;
        if let Some(game) = own.as_ref().filter(|_| !as_text && request.lacking.to_post.is_none()) {
            drop(db);
            self.repost(game.id, Match::is_running).await?;
            return Ok(Audience::Asker.hears(format!("Here comes the board of game {}.", game.number)));
        }
        let playing = own.is_some();
        let Some(game) = (if playing { own } else { db.latest_in(request.server, request.channel).await? }) else {
            return refuse("There is no game in this channel yet. Start one with `/challenge` or `/computer`.");
        };
        let preferences = db.preferences(request.who.user).await?;
        drop(db);
        let mut view = self.board_text(&game, Loudness::Mute);
        if as_text {
            let position = game.game.position();
            view.body = format!("{}\n{}\n{}", view.body, render::description(position), text_board(position));
            if game.is_running() {
                view.body += &format!(
                    "\nLegal moves: {}",
                    position.legal_moves().iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
                );
            }
        } else {
            view = view.board(game.picture(), preferences);
        }
        if let Some(permission) = request.lacking.to_post.filter(|_| playing) {
            view.line += &format!("\nOnly you see this: I lack **{permission}** here, so I can't post boards.");
        }
        Ok(Audience::Asker.sees(if playing { with_controls(view, &game) } else { view }))
    }

    pub(in crate::club) fn board(&self, game: &Match, loudness: Loudness) -> View {
        let view = self.board_text(game, loudness);
        with_controls(
            if game.state == State::Aside { view } else { view.board(game.picture(), game.preferences()) },
            game,
        )
    }

    fn board_text(&self, game: &Match, loudness: Loudness) -> View {
        let player = game.addressee().and_then(|color| game.seats[color].player());
        let who = match (player, game.addressee()) {
            (Some(player), _) => wording::mention(player),
            (None, color) => color.map(|color| wording::name(&game.seats[color])).unwrap_or_default(),
        };
        let mut lines: Vec<String> = Color::BOTH.map(|color| wording::side(game, color)).into();
        lines.extend(last_moves(game));
        let line = match game.state {
            State::Running if player.is_none() => format!("{who} is thinking."),
            State::Running => {
                lines.extend(self.guidance(game));
                let deadline = match game.timer {
                    Timer::Ticking { deadline, .. } => deadline,
                    Timer::Waiting | Timer::Stuck { .. } => self.now() + game.clock,
                };
                lines.push(format!("Time runs out {}.", wording::relative(deadline)));
                let task = if game.game.position().is_removal() { "remove a stone" } else { "jump" };
                format!("{who}, your turn to {task} as {} {}.", wording::stone(game.to_move()), game.to_move())
            }
            State::Aside => {
                let name = game.players().map(wording::player_name).collect::<String>();
                return View::say(format!("Game {}, {name} against the computer, is set aside for now.", game.number));
            }
            State::Over(outcome) => {
                lines.extend(consequences(game, outcome));
                verdict(game, outcome.ending, &who)
            }
        };
        let title = format!("Game {} · {}", game.number, game.terms().size);
        View {
            line,
            mention: player.and_then(|player| player.user).map(|user| (user, loudness)),
            ..View::card(title, lines.join("\n"))
        }
    }

    /// Each player's first removal and first jump say exactly what to do.
    fn guidance(&self, game: &Match) -> Vec<String> {
        let position = game.game.position();
        let moves = position.legal_moves();
        let Some(example) = moves.get(moves.len() / 2) else { return Vec::new() };
        let color = game.to_move();
        let rule = match (game.game.moves().len(), position.opening()) {
            (0 | 1, Opening::Free) => Some(format!("First, take **any one** of your {color} stones off the board.")),
            (0, Opening::Traditional) => {
                Some("First, take one **ringed** stone, from a corner or the centre, off the board.".to_owned())
            }
            (1, Opening::Traditional) => {
                Some("First, take one **ringed** stone, from beside the gap, off the board.".to_owned())
            }
            (2 | 3, _) => Some(
                "Jump a **ringed** stone over a neighbour into the empty pit behind it. Whoever cannot jump loses."
                    .to_owned(),
            ),
            _ => None,
        };
        let how = match self.reads_chat.load(Relaxed) {
            true => rule.is_some().then(|| format!("Type it here, like `{example}`, or pick it from the menu.")),
            false => Some(format!(
                "Plain typing is off. Use the menu, `/move`, or @mention me with your move, like `{example}`."
            )),
        };
        rule.into_iter().chain(how).collect()
    }
}

/// The computer answers at once, so its opponent's own move is told too.
fn last_moves(game: &Match) -> Option<String> {
    let told = |play: &Move| match play {
        Move::Remove(_) => format!("`{play}` removed"),
        Move::Jump { .. } => format!("`{play}`, taking {}", play.captures().count()),
    };
    match game.game.moves() {
        [.., own, answer] if game.seats[!game.to_move()].player().is_none() => {
            Some(format!("Last move: {} (after `{own}`)", told(answer)))
        }
        [.., last] => Some(format!("Last move: {}", told(last))),
        [] => None,
    }
}

fn verdict(game: &Match, ending: Ending, winner_name: &str) -> String {
    match ending {
        Ending::Won { winner, by, .. } => {
            let why = match by {
                Victory::LastJump => "has no jump left",
                Victory::Resignation => "resigned",
                Victory::Time => "ran out of time",
            };
            format!("{winner_name} wins! {} {why}.", wording::name(&game.seats[!winner]))
        }
        Ending::Void(why) => format!("Game {} is void: {}.", game.number, void_reason(why)),
    }
}

pub const fn void_reason(why: Void) -> &'static str {
    match why {
        Void::EarlyResignation => "it was resigned before both players had jumped",
        Void::EarlyTimeout => "time ran out before both players had jumped",
        Void::Aborted => "both players agreed to call it off",
        Void::Moderator => "a moderator ended it",
        Void::Unreachable => "its board could no longer be posted",
    }
}

fn consequences(game: &Match, outcome: Outcome) -> Vec<String> {
    if let Some(ratings) = outcome.ratings {
        let change = |color| {
            let (before, after) = (ratings[color].before.round(), ratings[color].after.round());
            format!("{} {after:.0} ({:+.0})", wording::stone(color), after - before)
        };
        return vec![format!("Ratings: {}", Color::BOTH.map(change).join(" · "))];
    }
    let Ending::Won { tally, .. } = outcome.ending else { return vec!["It counts for nobody.".to_owned()] };
    match tally {
        Tally::Counted => vec![format!(
            "The win counts, but ratings stay: only {MOST_RATED_GAMES} games a day between the same two players are rated."
        )],
        Tally::TooManyForfeits => {
            vec![format!("This did not count: only {MOST_FORFEITS} forfeits a day count between the same two players.")]
        }
        Tally::Annulled => vec![format!("A moderator struck game {} from the standings.", game.number)],
        Tally::Practice => Vec::new(),
    }
}

fn with_controls(mut view: View, game: &Match) -> View {
    let button = |action, label, style| (Control::on(game, action), label, style);
    let mut buttons = Vec::new();
    match game.state {
        State::Running => {
            if game.seats[game.to_move()].player().is_some() {
                view.rows = menu::for_board(game, &game.game.position().legal_moves());
            }
            if game.level().is_some() {
                buttons.extend([
                    button(Action::Hint, "Hint", Style::Plain),
                    button(Action::Ask(Plea::Takeback), "Take back", Style::Plain),
                ]);
            }
            buttons
                .extend([(Control::Rules(0), "Rules", Style::Plain), button(Action::Resign, "Resign", Style::Plain)]);
        }
        State::Aside => buttons.push(button(Action::Resume, "Resume", Style::Plain)),
        State::Over(_) => {
            buttons.push(button(Action::Rematch, "Rematch", Style::Main));
            if game.game.moves().len() > 2 {
                buttons.extend([
                    button(Action::Replay, "Replay", Style::Plain),
                    button(Action::Review, "Review", Style::Plain),
                ]);
            }
        }
    }
    view.buttons(buttons)
}
