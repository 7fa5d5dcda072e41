//! Crowning whoever the results put first, and doing so again when a result is corrected.

use crate::model::tournament::Tournament;
use crate::model::{
    Announcement, ChannelId, Contest, Home, MemberId, Period, Ranked, Ranking, Time,
};
use crate::store::{Result, Scope, Transaction};

/// Returns whether its champions have changed. A forgotten member holds no title.
pub async fn crown_tournament(
    tx: &mut Transaction,
    tournament: &Tournament,
    has_just_ended: bool,
    now: Time,
) -> Result<bool> {
    let known = tournament
        .champions()
        .into_iter()
        .filter(|player| player.user.is_some());
    let champions: Vec<_> = known.map(|player| player.member).collect();
    let plan = tournament.plan();
    let contest = Contest::Tournament(tournament.id());
    let has_changed = crown(tx, plan.home, contest, champions).await?;
    if has_changed {
        pass_role(tx, plan.home, plan.channel, contest, has_just_ended, now).await?;
    }
    Ok(has_changed)
}

/// Gives the server's champion role to those who won `contest`, if that has just ended or is the one that it was given for.
pub async fn pass_role(
    tx: &mut Transaction,
    home: Home,
    channel: ChannelId,
    contest: Contest,
    has_just_ended: bool,
    now: Time,
) -> Result<()> {
    let Some(role) = tx.settings(home).await?.champion_role else {
        return Ok(());
    };
    let champions: Vec<_> = tx
        .champions(home, contest)
        .await?
        .into_iter()
        .map(|(member, _)| member)
        .collect();
    let holders = tx.role_holders(home, contest).await?;
    let is_theirs = if has_just_ended {
        !champions.is_empty()
    } else {
        holders.iter().all(|&(_, _, is_for_it)| is_for_it)
    };
    if !is_theirs {
        return Ok(());
    }
    for (member, held, _) in holders {
        if held != role || !champions.contains(&member) {
            tx.queue_announcement(home, channel, Announcement::TakeRole(member, held), now)
                .await?;
        }
    }
    for &member in &champions {
        tx.queue_announcement(home, channel, Announcement::GiveRole(member, role), now)
            .await?;
    }
    tx.set_role_holders(home, contest, role, &champions).await
}

/// Crowns whoever won the most in it. Returns them, and whether they have changed.
pub async fn crown_season(
    tx: &mut Transaction,
    home: Home,
    number: usize,
    now: Time,
) -> Result<(Vec<Ranked>, bool)> {
    let key = tx.calendar(home).await?.key(Period::Season(number), now);
    let mut leaders = tx
        .ranked(Scope::of(home), &key, Ranking::Wins, 0, u32::MAX, now)
        .await?;
    leaders.retain(|row| row.place == 1 && row.standing.wins > 0);
    let has_changed = crown(
        tx,
        home,
        Contest::Season(number),
        leaders.iter().map(|row| row.member).collect(),
    )
    .await?;
    Ok((leaders, has_changed))
}

/// For the past seasons in which a result was corrected, once their standings have been recounted.
pub async fn recrown_seasons(tx: &mut Transaction, home: Home, now: Time) -> Result<()> {
    let under_way = tx.calendar(home).await?.seasons.len();
    for (number, channel) in tx.take_corrected_seasons(home).await? {
        let number = usize::from(number);
        if number == under_way {
            continue;
        }
        let (_, has_changed) = crown_season(tx, home, number, now).await?;
        if has_changed && let Some(channel) = channel {
            tx.queue_announcement(home, channel, Announcement::NewSeasonChampion(number), now)
                .await?;
            pass_role(tx, home, channel, Contest::Season(number), false, now).await?;
        }
    }
    Ok(())
}

/// Has the past seasons that `member` played in crowned again, since a hidden member holds no title.
pub async fn reopen_seasons_of(
    tx: &mut Transaction,
    home: Home,
    member: MemberId,
    now: Time,
) -> Result<()> {
    let calendar = tx.calendar(home).await?;
    for number in 1..calendar.seasons.len() {
        let key = calendar.key(Period::Season(number), now);
        if tx.standing(home, &key, member).await?.is_some() {
            tx.mark_season_corrected(home, number).await?;
            tx.queue_recount(home).await?;
        }
    }
    Ok(())
}

async fn crown(
    tx: &mut Transaction,
    home: Home,
    contest: Contest,
    mut champions: Vec<MemberId>,
) -> Result<bool> {
    champions.sort();
    let crowned = tx.champions(home, contest).await?;
    if crowned.iter().map(|(member, _)| member).eq(&champions) {
        return Ok(false);
    }
    tx.set_champions(home, contest, &champions).await?;
    Ok(true)
}
