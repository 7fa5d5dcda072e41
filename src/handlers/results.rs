//! Saving a transition that may have decided the game.

use crate::model::rating::Standings;
use crate::model::{Match, Next, Tally, Time, Win};
use crate::store::{Result, Transaction};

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
    let (Some(members), server) = (game.rivals(), game.server()) else { return Ok(Tally::Practice) };
    let mut standings = Standings::default();
    for (period, member) in Standings::keys(members, now) {
        if let Some(standing) = tx.standing(server, &period, member).await? {
            standings.0.insert((period, member), standing);
        }
    }
    let tally = standings.add(members, win, now, &tx.meetings(server, members, now.midnight()).await?);
    for ((period, member), standing) in standings.0 {
        tx.set_standing(server, &period, member, Some(standing), now).await?;
    }
    tx.note_new_result(server).await?;
    Ok(tally)
}
