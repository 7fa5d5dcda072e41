//! `/admin season`.

use super::reply::{Audience, Result, refuse};
use super::{App, moderation};
use crate::commands::{Request, Title};
use crate::model::{Calendar, Period, Ranking, Season};
use crate::store::Scope;
use crate::views::Refusal;
use crate::views::admin::SeasonBegun;
use crate::wording::Permission;

/// A tie between more than this is no contest.
const MOST_CHAMPIONS: u32 = 10;

/// Crowns whoever won the most in the season before.
pub async fn begin(app: &App, request: &Request, Title(name): Title) -> Result {
    moderation::require(request.manages_server, Permission::ManageServer)?;
    let (mut tx, home, now) = (app.store.write().await?, request.home, app.now());
    let calendar = tx.calendar(home).await?;
    if calendar.season_named(&name).is_some() {
        return refuse(Refusal::SeasonNameTaken);
    }
    if calendar.seasons.len() >= Calendar::MOST_SEASONS {
        return refuse(Refusal::TooManySeasons);
    }
    let key = calendar.key(Period::Season(calendar.seasons.len()), now);
    let mut champions = tx.ranked(Scope::of(home), &key, Ranking::Wins, 0, MOST_CHAMPIONS, now).await?;
    champions.retain(|row| row.place == 1 && row.standing.wins > 0);
    let last = calendar.seasons.last().map(|season| season.name.clone());
    for (champion, last) in champions.iter().zip(last.iter().cycle()) {
        tx.add_title(home, champion.member, None, last).await?;
    }
    tx.add_season(home, calendar.seasons.len() + 1, &Season { name: name.clone(), started_at: now }).await?;
    tx.commit().await?;
    Ok(Audience::Channel.reply(SeasonBegun { name, last, champions }))
}
