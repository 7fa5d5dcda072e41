//! From a command or a control to the code that answers it.

use std::sync::Arc;

use super::commands::Args;
use super::control::{Action, Control};
use super::request::Request;
use super::view::{Audience, Reply};
use super::{Refusal, Result, refuse};
use crate::club::Club;
use crate::club::play::Which;
use crate::club::records::Wanted;
use crate::store::Plea;

const UNKNOWN_CONTROL: &str = "I don't recognise that control. `/board` brings up your game.";

impl Club {
    pub async fn command(self: &Arc<Self>, request: &Request, name: &str, args: &Args) -> Reply {
        self.note(request);
        tracing::debug!(command = name, server = %request.server, channel = %request.channel, "command");
        self.answer(self.run(request, name, args).await)
    }

    /// `choice` is the value picked from a menu.
    pub async fn press(self: &Arc<Self>, request: &Request, id: &str, choice: Option<&str>) -> Reply {
        self.note(request);
        self.answer(match Control::read(id) {
            Some(control) => self.operate(request, control, choice.unwrap_or_default()).await,
            None => refuse(UNKNOWN_CONTROL),
        })
    }

    fn answer(&self, result: Result) -> Reply {
        if matches!(result, Err(Refusal::Store(_))) {
            self.falter();
        }
        result.unwrap_or_else(|refusal| Audience::Asker.sees(refusal.into_view()))
    }

    fn note(&self, request: &Request) {
        self.saw(request.id);
        match request.lacking.for_pictures {
            Some(permission) => self.notes().plain.insert(request.channel, permission),
            None => self.notes().plain.remove(&request.channel),
        };
    }

    async fn run(self: &Arc<Self>, request: &Request, name: &str, args: &Args) -> Result {
        let player = || args.member("player").unwrap_or_else(|| request.who.clone());
        let wanted = args.number("game").map_or(Wanted::Latest, Wanted::Number);
        match name {
            "learn" => self.lesson(request, 0).await,
            "rules" => self.rules(request, 0).await,
            "help" => Ok(self.help()),
            "challenge" => self.challenge(request, args).await,
            "computer" => self.computer(request, args).await,
            "move" => self.make_move(request, Which::Mine, &args.text("move").unwrap_or_default()).await,
            "board" => self.show_board(request, args.flag("text") == Some(true)).await,
            "hint" => self.hint(request, Which::Mine).await,
            "takeback" => self.ask(request, Which::Mine, Plea::Takeback).await,
            "abort" => self.ask(request, Which::Mine, Plea::Abort).await,
            "resign" => self.offer_resignation(request, Which::Mine).await,
            "puzzle" => self.puzzle(request, args.text("difficulty").as_deref()).await,
            "leaderboard" => self.leaderboard_command(request, args).await,
            "profile" => self.profile(request, player()).await,
            "games" => self.games(request, player().user, 0).await,
            "replay" => self.replay(request, wanted).await,
            "review" => self.review(request, wanted).await,
            "export" => self.export(request, wanted).await,
            "preferences" => self.preferences(request, None).await,
            "forget-me" => Ok(Self::offer_forgetting(request)),
            "admin end" => self.end_for(request, &player()).await,
            "admin settings" => self.configure(request, args).await,
            "admin channel" => self.allow_channel(request, args).await,
            "admin hide" => self.hide(request, &player(), args.flag("hidden") != Some(false)).await,
            "admin void" => self.annul(request, args.number("game").unwrap_or_default()).await,
            _ => refuse("I don't know that command. `/help` lists the ones I do."),
        }
    }

    async fn operate(self: &Arc<Self>, request: &Request, control: Control, choice: &str) -> Result {
        match control {
            Control::Challenge(id, response) => self.respond(request, id, response).await,
            Control::Game(id, revision, action) => {
                let which = Which::Shown(id, revision);
                match action {
                    Action::Move(_) => self.make_move(request, which, choice).await,
                    Action::Browse => self.browse(request, which, choice).await,
                    Action::Resign => self.offer_resignation(request, which).await,
                    Action::ConfirmResign => self.resign(request, which).await,
                    Action::Ask(plea) => self.ask(request, which, plea).await,
                    Action::Agree(plea) => self.answer_plea(request, which, plea, true).await,
                    Action::Decline(plea) => self.answer_plea(request, which, plea, false).await,
                    Action::Hint => self.hint(request, which).await,
                    Action::Resume => self.resume(request, id).await,
                    Action::Rematch => self.rematch(request, id).await,
                    Action::Replay => self.replay(request, Wanted::Shown(id)).await,
                    Action::Review => self.review(request, Wanted::Shown(id)).await,
                }
            }
            Control::Leaderboard(by, period, page) => {
                Ok(Audience::InPlace.sees(self.leaderboard(request, by, period, page).await?))
            }
            Control::Games(user, page) => self.games(request, user, page).await,
            Control::Rules(page) => self.rules(request, page).await,
            Control::Lesson(lesson) => self.lesson(request, lesson).await,
            Control::Answer(lesson, choice) => self.mark_answer(request, lesson, choice).await,
            Control::FirstGame => self.first_game(request).await,
            Control::Puzzle(difficulty) => self.puzzle(request, Some(&difficulty)).await,
            Control::Solve(attempt) => self.solve(request, attempt, choice).await,
            Control::Reveal(attempt) => self.reveal(request, attempt).await,
            Control::Prefer(preference, on) => self.preferences(request, Some((preference, on))).await,
            Control::Forget(user) if user == request.who.user => self.forget(request).await,
            Control::Dismiss if request.in_private => Ok(Audience::InPlace.hears("Nothing has changed.")),
            Control::Forget(_) | Control::Dismiss => refuse(UNKNOWN_CONTROL),
        }
    }
}

impl Request {
    /// For the asker alone: a private message turns its own page, and anything else gets a new one.
    pub(in crate::club) fn privately(&self) -> Audience {
        if self.in_private { Audience::InPlace } else { Audience::Asker }
    }
}
