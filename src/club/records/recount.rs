//! Rebuilding a server's standings from its games, after a result is struck or the database is upgraded.

use std::collections::HashMap;
use std::sync::Arc;

use super::rating::{counted, settle};
use crate::club::Club;
use crate::rules::{ByColor, Color};
use crate::store::{self, Counted, GameId, MemberId, Period, RatingChange, ServerId, Standing};

/// Rows to a transaction: few enough that a move waiting behind one is not noticeably late.
const BATCH: usize = 50;

type Key = (String, MemberId);

enum Correction {
    Standing(Key, Option<Standing>),
    Ratings(GameId, Option<ByColor<RatingChange>>),
}

impl Club {
    /// Recounts each server that is marked for it. A pass that a new result overtakes is simply run again.
    pub(in crate::club) fn recount(self: &Arc<Self>) {
        if !self.recounts.enter(()) {
            return;
        }
        let club = Arc::clone(self);
        self.spawn(async move {
            let recount_all = || async {
                while !club.closing.is_cancelled() {
                    let Some(server) = club.store.read().await?.servers_to_recount().await?.pop() else { break };
                    club.recount_server(server).await?;
                }
                Ok(())
            };
            loop {
                club.persist("recounting", recount_all).await;
                if !club.recounts.again(()) {
                    break;
                }
            }
        });
    }

    async fn recount_server(&self, server: ServerId) -> store::Result<()> {
        let mut db = self.store.read().await?;
        let mark = db.results_mark(server).await?;
        let (results, stored) = (db.counted(server).await?, db.all_standings(server).await?);
        drop(db);
        let Ok(corrections) = self.workshop.study(move |_| corrections(&results, stored)).await else {
            self.back_off(2).await;
            return Ok(());
        };
        for batch in corrections.chunks(BATCH) {
            if self.closing.is_cancelled() {
                return Ok(());
            }
            let mut tx = self.store.jot().await?;
            for correction in batch {
                match correction {
                    Correction::Standing((period, member), standing) => {
                        tx.set_standing(server, period, *member, *standing).await?
                    }
                    Correction::Ratings(game, ratings) => tx.set_ratings(*game, *ratings).await?,
                }
            }
            tx.commit().await?;
        }
        let mut tx = self.store.write().await?;
        tx.finish_recount(server, mark).await?;
        tx.commit().await.map(drop)
    }
}

/// Where what is stored differs from playing the results through again. Standings come first, being the most seen.
fn corrections(results: &[Counted], stored: Vec<(Key, Standing)>) -> Vec<Correction> {
    let mut truth = HashMap::<Key, Standing>::new();
    let (mut today, mut meetings) = (0, HashMap::new());
    let mut games = Vec::new();
    for &Counted { game, members, winner, at, ratings } in results {
        let key = |period: Period, color: Color| (period.key(at), members[color]);
        let mut standings = ByColor::from_fn(|color| truth.get(&key(Period::All, color)).copied().unwrap_or_default());
        let pair = (members.dark.min(members.light), members.dark.max(members.light));
        if std::mem::replace(&mut today, at.day()) != at.day() {
            meetings.clear();
        }
        let met = meetings.entry(pair).or_insert(0);
        let rated = settle(&mut standings, winner, at, *met);
        *met += 1;
        if rated != ratings {
            games.push(Correction::Ratings(game, rated));
        }
        for color in Color::BOTH {
            for period in Period::ALL {
                let so_far = truth.entry(key(period, color)).or_default();
                *so_far = counted(standings[color], *so_far, color == winner);
            }
        }
    }
    let mut corrections = Vec::new();
    for (key, standing) in stored {
        let right = truth.remove(&key);
        if right != Some(standing) {
            corrections.push(Correction::Standing(key, right));
        }
    }
    corrections.extend(truth.into_iter().map(|(key, standing)| Correction::Standing(key, Some(standing))).chain(games));
    corrections
}
