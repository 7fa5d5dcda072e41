//! Saving a transition. Every game ends here, and every result is corrected here, so all that is derived can follow.

use crate::model::meetings::LONGEST_DAY;
use crate::model::rating::Standings;
use crate::model::{
    Announcement, ChannelId, Ending, Job, Jobs, Lane, Match, Next, Pov, Tally, Time, Victory, Void,
    Win,
};
use crate::store::{Result, Transaction};

/// Writes the match and the place that it was seen from, and queues what follows.
pub async fn save(
    tx: &mut Transaction,
    pov: &mut Pov,
    next: impl Into<Next>,
    now: Time,
) -> Result<()> {
    let ending = match next.into() {
        Next::Jobs(jobs) => return write(tx, pov, jobs).await,
        Next::Void(why) => Ending::Void(why),
        Next::Win(win) if is_blameless(tx, pov, win).await? => Ending::Void(Void::Unreachable),
        Next::Win(win) => Ending::Won(win, tally(tx, pov, win, now).await?),
    };
    let (winner, by) = match ending {
        Ending::Won(win, _) => (win.winner.name(), win.manner()),
        Ending::Void(why) => ("nobody", why.name()),
    };
    tracing::info!(server = %pov.place.venue.home, game = pov.number(), id = pov.id().0, %winner, by, "game ended");
    let jobs = pov.finish(ending, now);
    if let Some(tournament) = pov.tournament() {
        tx.wake_tournament(tournament).await?;
    }
    for player in pov.players() {
        tx.wake_seek_of(player.member).await?;
    }
    write(tx, pov, jobs).await
}

/// Nobody abandons a game whose own server has removed the bot, since its opponent is out of reach as well.
async fn is_blameless(tx: &mut Transaction, game: &Match, win: Win) -> Result<bool> {
    Ok(win.by == Victory::Abandonment && tx.removed_at(game.home()).await?.is_some())
}

async fn write(tx: &mut Transaction, pov: &Pov, jobs: Jobs) -> Result<()> {
    tx.save_match(pov).await?;
    tx.save_delivery(pov).await?;
    tx.queue(pov, jobs).await
}

/// Queues the board here again, unless one is on its way.
pub async fn repost_board(tx: &mut Transaction, pov: &Pov) -> Result<()> {
    if tx.jobs(pov.place_id()).await?.contains(&Job::PostBoard) {
        tx.resume(Lane::Place(pov.place_id()));
        return Ok(());
    }
    tx.queue(pov, pov.here(Job::PostBoard)).await
}

/// Saves a result that has been struck, brought back or overruled, and has every table made from it follow.
///
/// If that changes who won a season, it is announced where they were crowned, or failing that in `channel`.
pub async fn save_correction(
    tx: &mut Transaction,
    game: &Match,
    channel: ChannelId,
    now: Time,
) -> Result<()> {
    let home = game.home();
    tx.save_match(game).await?;
    tx.queue_recount(home).await?;
    let calendar = tx.calendar(home).await?;
    if let Some(season) = game
        .outcome()
        .and_then(|outcome| calendar.season_at(outcome.at))
    {
        tx.mark_season_corrected(home, season).await?;
        if season < calendar.seasons.len() {
            tx.set_season_channel(home, season, channel).await?;
        }
    }
    if let Some(id) = game.tournament()
        && let Some(tournament) = tx.tournament(id).await?
    {
        tx.queue_announcement(
            home,
            tournament.plan().channel,
            Announcement::Refresh(id),
            now,
        )
        .await?;
        tx.wake_tournament(id).await?;
    }
    Ok(())
}

/// Adds a win to the standings, if it counts.
async fn tally(tx: &mut Transaction, game: &Match, win: Win, now: Time) -> Result<Tally> {
    let members = match game.rivals(win) {
        Ok(members) => members,
        Err(uncounted) => return Ok(uncounted),
    };
    let home = game.home();
    let keys = tx.calendar(home).await?.keys(now);
    let mut standings = Standings::default();
    for (period, member) in keys
        .iter()
        .flat_map(|period| [(period, members.dark), (period, members.light)])
    {
        if let Some(standing) = tx.standing(home, period, member).await? {
            standings
                .0
                .entry(period.clone())
                .or_default()
                .insert(member, standing);
        }
    }
    let carried = tx.carried_meetings(home, members, now).await?;
    let meetings = tx.meetings(home, members, now - LONGEST_DAY).await?;
    let tally = standings.add(
        members,
        win,
        now,
        &keys,
        meetings.earlier(members, now, carried),
    );
    for (period, standings) in standings.0 {
        for (member, standing) in standings {
            tx.set_standing(home, &period, member, Some(standing), now)
                .await?;
        }
    }
    let day_ends = tx.settings(home).await?.day_ends(now);
    tx.set_limits(game.id(), day_ends, carried).await?;
    tx.note_new_result(home).await?;
    Ok(tally)
}
