//! Saving a transition that may have decided the game.

use std::time::Duration;

use crate::model::rating::Standings;
use crate::model::{Match, Next, Tally, Time, Win};
use crate::store::{Result, Transaction};

/// With the end of summer time.
const LONGEST_DAY: Duration = Duration::from_hours(26);

/// A win goes into the standings in the same transaction that ends its game.
pub async fn save(tx: &mut Transaction, game: &mut Match, next: Next, now: Time) -> Result<()> {
    let jobs = match next {
        Next::Jobs(jobs) => jobs,
        Next::Win(win) => {
            let tally = tally(tx, game, win, now).await?;
            game.finish(win, tally, now)
        }
    };
    tx.save_match(game, jobs).await
}

async fn tally(tx: &mut Transaction, game: &Match, win: Win, now: Time) -> Result<Tally> {
    let (Some(members), home) = (game.rivals(), game.home()) else { return Ok(Tally::Practice) };
    let (keys, mut standings) = (tx.calendar(home).await?.keys(now), Standings::default());
    for (period, member) in keys.iter().flat_map(|period| [(period, members.dark), (period, members.light)]) {
        if let Some(standing) = tx.standing(home, period, member).await? {
            standings.0.entry(period.clone()).or_default().insert(member, standing);
        }
    }
    let tally = standings.add(members, win, now, &keys, &tx.meetings(home, members, now - LONGEST_DAY).await?);
    for (period, standings) in standings.0 {
        for (member, standing) in standings {
            tx.set_standing(home, &period, member, Some(standing), now).await?;
        }
    }
    let day_ends = tx.settings(home).await?.day_ends(now);
    tx.set_day_ends(game.id(), day_ends).await?;
    tx.note_new_result(home).await?;
    Ok(tally)
}
