//! Opening, starting, saving and cancelling a tournament, whether a member asked for it or its time has come.

use std::collections::HashMap;

use crate::model::tournament::{Announcements, Plan, Progress, Tournament, TournamentError};
use crate::model::{Announcement, Calendar, Time, TournamentId};
use crate::store::{Result, Transaction};

/// Adds the tournament, and queues its card.
pub async fn open(
    tx: &mut Transaction,
    plan: Plan,
    threads: bool,
    now: Time,
) -> Result<Tournament> {
    let threads = threads && !plan.over_the_board;
    let tournament = tx
        .add_tournament(
            plan,
            Progress {
                threads,
                ..Progress::default()
            },
        )
        .await?;
    save(
        tx,
        &tournament,
        vec![Announcement::Standings(tournament.id())],
        now,
    )
    .await?;
    Ok(tournament)
}

/// Starts it, seeded by the server's ratings.
pub async fn begin(
    tx: &mut Transaction,
    tournament: &mut Tournament,
    now: Time,
) -> Result<Result<(), TournamentError>> {
    let mut ratings = HashMap::new();
    for player in tournament.players() {
        let standing = tx
            .standing(tournament.plan().home, Calendar::ALL_TIME, player.member)
            .await?;
        ratings.insert(player.member, standing.unwrap_or_default().rating.rating);
    }
    Ok(tournament.start(|member| ratings[&member], now))
}

/// Writes all that a transition changed, queues its announcements, and has the next step taken.
pub async fn save(
    tx: &mut Transaction,
    tournament: &Tournament,
    announcements: Announcements,
    now: Time,
) -> Result<()> {
    tx.save_tournament(tournament).await?;
    for announcement in announcements {
        tx.queue_announcement(
            tournament.plan().home,
            tournament.plan().channel,
            announcement,
            now,
        )
        .await?;
    }
    tx.wake_tournament(tournament.id()).await
}

/// For one whose channel is gone, so that nothing can be announced.
pub async fn cancel(tx: &mut Transaction, id: TournamentId, now: Time) -> Result<()> {
    if let Some(mut tournament) = tx.tournament(id).await?
        && tournament.cancel().is_ok()
    {
        save(tx, &tournament, Vec::new(), now).await?;
    }
    Ok(())
}
