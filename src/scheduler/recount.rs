//! Rebuilding a server's standings from its games, after a result is corrected, the zone changes or the database is upgraded.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use anyhow::{Result, ensure};

use crate::handlers::{App, titles};
use crate::model::rating::Recount;
use crate::model::{GameId, Home, MemberId, Standing, Tally};
use crate::store::Transaction;

/// Rows to a transaction: few enough that a move waiting behind one is not noticeably late.
const BATCH: usize = 50;

/// The standings are put right first, being the most seen. The games' own figures can take far longer.
#[derive(Clone, Copy, PartialEq)]
enum Pass {
    Standings,
    Tallies,
}

/// Recounts each server that is marked for it. One that a new result overtakes is simply recounted again.
pub async fn run(app: Arc<App>) {
    app.tasks
        .retry("recounting", |_| true, || recount_all(&app))
        .await;
}

async fn recount_all(app: &App) -> Result<()> {
    loop {
        let Some(home) = app.store.read().await?.servers_to_recount().await?.pop() else {
            return Ok(());
        };
        let version = app.store.read().await?.results_version(home).await?;
        for pass in [Pass::Standings, Pass::Tallies] {
            recount(app, home, pass).await?;
        }
        let mut tx = app.store.write().await?;
        if tx.results_version(home).await? == version {
            titles::recrown_seasons(&mut tx, home, app.now()).await?;
            tx.finish_recount(home).await?;
        }
        tx.commit().await?;
    }
}

async fn recount(app: &App, home: Home, pass: Pass) -> Result<()> {
    let mut unseen: HashSet<_> = app
        .store
        .read()
        .await?
        .periods(home)
        .await?
        .into_iter()
        .collect();
    let mut recount = Recount::new(app.store.read().await?.calendar(home).await?);
    let mut last = None;
    loop {
        ensure!(!app.tasks.is_stopping(), "the bot is stopping");
        let games = app.store.read().await?.results_after(home, last).await?;
        last = games.last().map(|game| (game.at, game.id));
        let (ended, wrong);
        ((ended, wrong), recount) = app
            .workers
            .analyse(move |_| (recount.add(&games), recount))
            .await?;
        match pass {
            Pass::Tallies => correct_tallies(app, &wrong).await?,
            Pass::Standings => {
                for (period, right) in ended.0 {
                    unseen.remove(&period);
                    correct_period(app, home, &period, right).await?;
                }
            }
        }
        if last.is_none() {
            break;
        }
    }
    if pass == Pass::Standings {
        for period in unseen {
            correct_period(app, home, &period, HashMap::new()).await?;
        }
    }
    Ok(())
}

async fn correct_period(
    app: &App,
    home: Home,
    period: &str,
    right: HashMap<MemberId, Standing>,
) -> Result<()> {
    let stored = app.store.read().await?.standings_in(home, period).await?;
    let gone = stored.keys().filter(|member| !right.contains_key(member));
    let wrong: Vec<_> = right
        .keys()
        .filter(|member| stored.get(member) != right.get(member))
        .chain(gone)
        .copied()
        .collect();
    for batch in wrong.chunks(BATCH) {
        let mut tx = write(app).await?;
        for &member in batch {
            tx.set_standing(home, period, member, right.get(&member).copied(), app.now())
                .await?;
        }
        tx.commit().await?;
    }
    Ok(())
}

async fn correct_tallies(app: &App, wrong: &[(GameId, Tally)]) -> Result<()> {
    for batch in wrong.chunks(BATCH) {
        let mut tx = write(app).await?;
        for &(game, tally) in batch {
            tx.correct_tally(game, tally).await?;
        }
        tx.commit().await?;
    }
    Ok(())
}

async fn write(app: &App) -> Result<Transaction> {
    ensure!(!app.tasks.is_stopping(), "the bot is stopping");
    Ok(app.store.write_unsynced().await?)
}
