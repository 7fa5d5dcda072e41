//! The operator's bans, which keep a member from strangers.

use super::reply::{Audience, Result, refuse};
use super::{App, results};
use crate::commands::Request;
use crate::model::{Home, ReportId, Time};
use crate::store::{self, Transaction};
use crate::views::Refusal;
use crate::views::abuse::Banned;

pub async fn ban(app: &App, request: &Request, id: ReportId, made_at: Time) -> Result {
    if app.transport.operator() != Some(request.who.user) {
        return refuse(Refusal::UnknownControl);
    }
    let mut tx = app.store.write().await?;
    let report = tx
        .report(id)
        .await?
        .filter(|report| report.made_at == made_at)
        .ok_or(Refusal::ReportGone)?;
    tx.ban_from_strangers(report.subject).await?;
    enforce(&mut tx, app.now()).await?;
    tx.commit().await?;
    Ok(Audience::InPlace.reply(Banned(report)))
}

/// Each member who has just been banned resigns their games with strangers.
pub async fn enforce(tx: &mut Transaction, now: Time) -> store::Result<()> {
    for member in tx.pending_bans().await? {
        tx.finish_ban(member).await?;
        for mut game in tx.open_games(member).await? {
            if game.home() == Home::Global
                && let Some(side) = game.place.side
            {
                let next = game.resign(side);
                results::save(tx, &mut game, next, now).await?;
            }
        }
        tracing::info!("a member was banned from games between servers");
    }
    Ok(())
}
