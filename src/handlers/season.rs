//! `/admin season`.

use super::reply::{Audience, Result, refuse, require};
use super::{App, titles};
use crate::commands::{Request, Title};
use crate::model::{Calendar, Contest, Period, Season};
use crate::store::Scope;
use crate::views::Refusal;
use crate::views::admin::{SeasonBegun, SeasonRenamed};
use crate::wording::Permission;

/// Crowns whoever won the most in the season before.
pub async fn begin(
    app: &App,
    request: &Request,
    Title(name): Title,
    rename: Option<bool>,
) -> Result {
    require(request.manages_server, Permission::ManageServer)?;
    let mut tx = app.store.write().await?;
    let home = request.home;
    let now = app.now();
    let calendar = tx.calendar(home).await?;
    let present = calendar.seasons.len();
    // A season in which nobody has played has nothing to end, so a second name is a correction of the first.
    let is_unplayed = present > 0
        && tx
            .ranked_count(Scope::of(home), &calendar.key(Period::Season(present), now))
            .await?
            == 0;
    let renames = rename.unwrap_or(is_unplayed);
    if calendar
        .season_named(&name)
        .is_some_and(|number| !renames || number != present)
    {
        return refuse(Refusal::SeasonNameTaken);
    }
    if renames {
        let old = calendar
            .seasons
            .last()
            .ok_or(Refusal::NoSuchSeason)?
            .name
            .clone();
        tx.rename_season(home, present, &name).await?;
        tx.commit().await?;
        return Ok(Audience::Channel.reply(SeasonRenamed { old, name }));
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
        titles::pass_role(
            &mut tx,
            home,
            request.channel,
            Contest::Season(present),
            true,
            now,
        )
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
