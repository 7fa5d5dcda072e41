//! `/admin season`.

use super::reply::{Audience, Result, refuse, require};
use super::{App, titles};
use crate::commands::{Request, Title};
use crate::model::{Calendar, Season};

use crate::views::Refusal;
use crate::views::admin::SeasonBegun;
use crate::wording::Permission;

/// Crowns whoever won the most in the season before.
pub async fn begin(app: &App, request: &Request, Title(name): Title) -> Result {
    require(request.manages_server, Permission::ManageServer)?;
    let mut tx = app.store.write().await?;
    let home = request.home;
    let now = app.now();
    let calendar = tx.calendar(home).await?;
    if calendar.season_named(&name).is_some() {
        return refuse(Refusal::SeasonNameTaken);
    }
    if calendar.seasons.len() >= Calendar::MOST_SEASONS {
        return refuse(Refusal::TooManySeasons);
    }
    let last = calendar.seasons.last().map(|season| season.name.clone());
    let mut champions = Vec::new();
    if last.is_some() {
        champions = titles::crown_season(&mut tx, home, calendar.seasons.len(), now)
            .await?
            .0;
        tx.set_season_channel(home, calendar.seasons.len(), request.channel)
            .await?;
    }
    tx.add_season(
        home,
        calendar.seasons.len() + 1,
        &Season {
            name: name.clone(),
            started_at: now,
        },
    )
    .await?;
    // A recount that is under way does not know of the new season.
    tx.note_new_result(home).await?;
    tx.commit().await?;
    Ok(Audience::Channel.reply(SeasonBegun {
        name,
        last,
        champions,
    }))
}
