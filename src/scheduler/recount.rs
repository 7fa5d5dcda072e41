//! Rebuilding a server's standings from its games, after a result is struck or the database is upgraded.

use std::sync::Arc;

use anyhow::Result;

use crate::handlers::App;
use crate::model::ServerId;
use crate::model::rating::{self, Correction};

/// Rows to a transaction: few enough that a move waiting behind one is not noticeably late.
const BATCH: usize = 50;

/// Recounts each server that is marked for it. A pass that a new result overtakes is simply run again.
pub async fn run(app: Arc<App>) {
    app.tasks.retry("recounting", |_| true, || recount_all(&app)).await;
}

async fn recount_all(app: &App) -> Result<()> {
    while !app.tasks.is_stopping() {
        let Some(server) = app.store.read().await?.servers_to_recount().await?.pop() else { break };
        recount(app, server).await?;
    }
    Ok(())
}

async fn recount(app: &App, server: ServerId) -> Result<()> {
    let mut db = app.store.read().await?;
    let version = db.results_version(server).await?;
    let (games, stored) = (db.results(server).await?, db.all_standings(server).await?);
    drop(db);
    let corrections = app.workers.analyse(move |_| rating::recount(&games, stored)).await?;
    for batch in corrections.chunks(BATCH) {
        if app.tasks.is_stopping() {
            return Ok(());
        }
        let mut tx = app.store.write_unsynced().await?;
        for correction in batch {
            match correction {
                Correction::Standing((period, member), standing) => {
                    tx.set_standing(server, period, *member, *standing, app.now()).await?
                }
                Correction::Tally(game, tally) => tx.correct_tally(*game, *tally).await?,
            }
        }
        tx.commit().await?;
    }
    let mut tx = app.store.write().await?;
    tx.finish_recount(server, version).await?;
    Ok(tx.commit().await?)
}
