//! The buttons under a board.

use super::Style::{Main, Plain};
use super::move_controls::{MOST_ROWS, MoveControls};
use super::{Button, Row, View};
use crate::commands::{Action, Control};
use crate::model::{BoardSetting, Ending, Greeting, Home, OfferKind, Origin, Pov, State, Tally};
use crate::wording::{Language, Text, fl};

pub fn add(mut view: View, game: &Pov, setting: BoardSetting, language: Language) -> View {
    view.rows = moves(game, Action::Move(0), Action::Browse, language);
    let mut buttons = match game.state() {
        State::Running => while_running(game, language),
        State::SetAside => vec![button(game, Action::Resume, fl!(language, "button-resume"))],
        State::Over(_) => afterwards(game, language),
    };
    if game.home() == Home::Global {
        buttons.push(button(game, Action::Report, fl!(language, "button-report")));
    }

    let next = setting.has_other_games.then(|| {
        Main.button(
            Control::NextGame(game.id()),
            fl!(language, "button-next-game"),
        )
    });
    let extras: Vec<_> = next.into_iter().chain(greeting(game, language)).collect();

    // Under four rows of moves, an extra button takes the place of the rules.
    let room = (MOST_ROWS + 1 - view.rows.len()) * Row::MOST_BUTTONS;
    if buttons.len() + extras.len() > room {
        buttons.retain(|button| button.control != Control::Rules(0));
    }
    let spare = room - buttons.len();
    view.buttons(extras.into_iter().take(spare).chain(buttons))
}

pub fn moves(game: &Pov, play: Action, browse: Action, language: Language) -> Vec<Row> {
    let Some(player) = game
        .player_here(game.to_move())
        .filter(|_| game.is_running())
    else {
        return Vec::new();
    };
    let controls = MoveControls {
        moves: &game.position().legal_moves(),
        play: Control::on(game, play),
        browse: Control::on(game, browse),
        preferences: player.preferences,
    };
    controls.rows(MOST_ROWS, language)
}

fn button(game: &Pov, action: Action, label: Text) -> Button {
    Plain.button(Control::on(game, action), label)
}

/// Players in one channel can talk.
fn greeting(game: &Pov, language: Language) -> Option<Button> {
    let greeting = game.greeting(game.place.side?)?;
    let label = match greeting {
        Greeting::GoodLuck => fl!(language, "button-good-luck"),
        Greeting::GoodGame => fl!(language, "button-good-game"),
    };
    Some(button(game, Action::Greet(greeting), label))
}

/// With **Report**, at most one row wherever there are moves to choose.
fn while_running(game: &Pov, language: Language) -> Vec<Button> {
    let mut buttons = Vec::new();
    if game.awaits_check_in() {
        buttons.push(Main.button(
            Control::on(game, Action::CheckIn),
            fl!(language, "button-check-in"),
        ));
    }
    if game.level().is_some() {
        buttons.push(button(game, Action::Hint, fl!(language, "button-hint")));
    }
    if !(game.awaits_check_in() && game.home() == Home::Global) {
        buttons.push(button(
            game,
            Action::Offer(OfferKind::Takeback),
            fl!(language, "button-take-back"),
        ));
    }
    if game.level().is_none() {
        buttons.push(button(
            game,
            Action::Offer(OfferKind::Abort),
            fl!(language, "button-abort"),
        ));
    }
    if game.allows_gifts() && game.plays_here(!game.to_move()) {
        buttons.push(button(
            game,
            Action::GiveTime,
            fl!(language, "button-give-time"),
        ));
    }
    buttons.push(Plain.button(Control::Rules(0), fl!(language, "button-rules")));
    buttons.push(button(game, Action::Resign, fl!(language, "button-resign")));
    buttons
}

fn afterwards(game: &Pov, language: Language) -> Vec<Button> {
    let mut buttons = Vec::new();
    let rematch = if let Some(level) = game.next_level() {
        let label = fl!(language, "button-next-level", level = level.number());
        buttons.push(Main.button(Control::on(game, Action::NextLevel), label));
        Plain
    } else {
        Main
    };
    buttons.push(rematch.button(
        Control::on(game, Action::Rematch),
        fl!(language, "button-rematch"),
    ));
    if matches!(game.ending(), Some(Ending::Won(_, Tally::Counted { .. }))) {
        buttons.push(button(
            game,
            Action::Leaderboard,
            fl!(language, "button-leaderboard"),
        ));
    }
    if game.may_take_back_loss().is_some() {
        buttons.push(button(
            game,
            Action::TakeBackLoss,
            fl!(language, "button-take-back"),
        ));
    }
    if game.record().jumps() > 0 {
        buttons.push(button(game, Action::Replay, fl!(language, "button-replay")));
        buttons.push(button(game, Action::Review, fl!(language, "button-review")));
    }
    buttons.push(button(
        game,
        Action::Analyse(game.moves().len()),
        fl!(language, "button-analyse"),
    ));
    if game.header().origin == Origin::Seek {
        buttons.push(button(game, Action::Block, fl!(language, "button-block")));
    }
    buttons
}
