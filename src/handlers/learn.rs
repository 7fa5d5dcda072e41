//! `/help`, `/rules` and `/learn`.

use super::App;
use super::reply::{Audience, Reply, Result};
use crate::commands::Request;
use crate::views::Refusal;
use crate::views::help::Help;
use crate::views::lesson::LessonPage;
use crate::views::rules::RulesPage;

pub fn help(app: &App) -> Reply {
    Audience::Asker.reply(Help { reads_chat: app.transport.reads_chat() })
}

pub async fn rules(app: &App, request: &Request, page: usize) -> Result {
    let preferences = app.store.read().await?.preferences(request.who.user).await?;
    Ok(Audience::private(request).reply(RulesPage::new(page, preferences).ok_or(Refusal::NoSuchRulesPage)?))
}

pub async fn lesson(app: &App, request: &Request, lesson: usize, choice: Option<usize>) -> Result {
    let preferences = app.store.read().await?.preferences(request.who.user).await?;
    Ok(Audience::private(request).reply(LessonPage::new(lesson, choice, preferences).ok_or(Refusal::NoSuchLesson)?))
}
