use std::sync::Arc;

use super::find::{self, Running};
use super::reply::{Audience, Result, refuse};
use super::{App, fair_play};
use crate::commands::Request;
use crate::engine::{Budget, search};
use crate::views::Refusal;
use crate::views::computer::Hint;

pub async fn give(app: &Arc<App>, request: &Request, which: Running) -> Result {
    let mut tx = app.store.write().await?;
    let (game, color) = which.find(&mut tx, request).await?;
    if game.level().is_none() {
        return refuse(Refusal::HintsOnlyAgainstComputer);
    }
    let mut game = find::require_turn(game, color)?;
    fair_play::check(&mut tx, request, game.position()).await?;
    let ticket = app.workers.admit(request.who.user)?;
    game.mark_assisted();
    tx.save_match(&game).await?;
    tx.commit().await?;

    let app = Arc::clone(app);
    let position = *game.position();
    Ok(Audience::Asker.queue(ticket, async move {
        let advice = app
            .workers
            .analyse(move |effort| search(&position, Budget::Time(effort.move_time / 2), 0))
            .await?;
        Ok(Hint {
            position,
            advice: advice.ok_or(Refusal::NothingToHint)?,
            preferences: game.board_preferences(),
        })
    }))
}
