use super::App;
use super::reply::{Result, refuse};
use crate::commands::Request;
use crate::model::{Period, Ranked, Ranking};
use crate::views::Refusal;
use crate::views::leaderboard::{Asker, Leaderboard};

const PAGE: u32 = 10;

/// A `season` by name takes the place of `period`.
pub async fn page(
    app: &App,
    request: &Request,
    by: Ranking,
    period: Period,
    season: Option<&str>,
    page: u32,
) -> Result<Leaderboard> {
    let (mut db, server, name) = (app.store.read().await?, request.server, request.who.name.clone());
    let calendar = db.calendar(server).await?;
    let period = match (period, season) {
        (_, Some(season)) => Period::Season(calendar.season_called(season).ok_or(Refusal::NoSuchSeason)?),
        (Period::Season(_), _) if calendar.seasons.is_empty() => return refuse(Refusal::NoSuchSeason),
        (Period::Season(number), _) if calendar.season(number).is_none() => Period::Season(calendar.seasons.len()),
        _ => period,
    };
    let key = calendar.key(period, app.now());
    let pages = db.ranked_count(server, &key).await?.div_ceil(PAGE).max(1);
    let page = page.min(pages - 1);
    let rows = db.ranked(server, &key, by, page * PAGE, PAGE, app.now()).await?;
    let asker = match db.member(request.who.user).await? {
        Some(member) if rows.iter().any(|row| row.member == member) => Asker::OnThisPage(member),
        Some(member) => match db.rank(server, &key, by, member).await? {
            Some((place, standing)) => Asker::Elsewhere(Ranked { place, member, name, standing }),
            None => Asker::Unranked { name },
        },
        None => Asker::Unranked { name },
    };
    Ok(Leaderboard { by, period, page, pages, rows, asker, calendar, now: app.now() })
}
