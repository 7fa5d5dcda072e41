use std::sync::Arc;

use super::find::Wanted;
use super::reply::{Result, refuse};
use super::{App, fair_play};
use crate::commands::Request;
use crate::engine::{Budget, Review};
use crate::model::Match;
use crate::views::Refusal;
use crate::views::review::Report;

pub async fn show(app: &Arc<App>, request: &Request, wanted: Wanted) -> Result {
    let mut db = app.store.read().await?;
    let game = wanted.find(&mut db, request).await?;
    if game.outcome().is_none() {
        return refuse(Refusal::ReviewTooEarly(game.number()));
    }
    if game.record().jumps() == 0 {
        return refuse(Refusal::NothingToReview(game.number()));
    }
    if !game.terms().start.is_full() {
        // Its first position may have been copied from a game that is still running.
        fair_play::check(
            &mut app.store.write_unsynced().await?,
            request,
            &game.terms().start,
        )
        .await?;
    }
    let ticket = app.workers.admit(request.who.user)?;
    let app = Arc::clone(app);
    let preferences = db.preferences(request.who.user).await?;
    let reader = game.color_of(request.who.user);
    let report = async move {
        Ok(Report {
            review: analyse(&app, &game).await?,
            game,
            reader,
            preferences,
        })
    };
    Ok(wanted.audience().queue(ticket, report))
}

async fn analyse(app: &App, game: &Match) -> Result<Review> {
    // Both players often ask at once: the second waits for the first one's analysis.
    let _lock = app.review_locks.lock(game.id()).await;
    if let Some(review) = app.store.read().await?.review(game).await? {
        return Ok(review);
    }
    let record = game.record().clone();
    let analysis = app.workers.analyse(move |effort| {
        (
            Review::of(&record, Budget::Time(effort.review_time)),
            effort,
        )
    });
    let (review, effort) = analysis.await?;
    // One that had to share its time is shown, but not kept.
    if effort == app.workers.full_effort() {
        let mut tx = app.store.write_unsynced().await?;
        tx.add_review(game.id(), &review).await?;
        tx.commit().await?;
    }
    Ok(review)
}
