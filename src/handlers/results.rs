//! Saving a transition that may have decided the game.

use crate::model::rating::{self, Standings};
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

async fn tally(tx: &mut Transaction, game: &Match, Win { winner, by }: Win, now: Time) -> Result<Tally> {
    let (Some(members), server) = (game.members(), game.server()) else { return Ok(Tally::Practice) };
    let today = tx.head_to_head(members[winner], members[!winner], server, now.midnight()).await?;
    if !rating::counts(by, today) {
        return Ok(Tally::TooManyForfeits);
    }
    let mut standings = Standings::default();
    for (period, member) in Standings::keys(members, now) {
        if let Some(standing) = tx.standing(server, &period, member).await? {
            standings.0.insert((period, member), standing);
        }
    }
    let ratings = standings.add(members, winner, now, today.wins + today.losses);
    for ((period, member), standing) in standings.0 {
        tx.set_standing(server, &period, member, Some(standing)).await?;
    }
    tx.note_new_result(server).await?;
    Ok(Tally::Counted { ratings })
}
