use super::reply::{Audience, Result, refuse};
use super::{App, find};
use crate::commands::{Reach, Request};
use crate::model::{GameId, Home, Period, Ranked, Ranking};
use crate::store::Scope;
use crate::views::Refusal;
use crate::views::leaderboard::{Asker, Leaderboard};

const PAGE: u32 = 10;

/// Which standings to show.
pub struct Wanted<'a> {
    pub reach: Option<Reach>,
    pub by: Ranking,
    pub period: Period,
    /// By name. It takes the place of `period`.
    pub season: Option<&'a str>,
}

/// The one that a game counted for, to whoever taps its final board.
pub async fn of_game(app: &App, request: &Request, id: GameId) -> Result {
    let game = find::shown(&mut app.store.read().await?, request, id).await?;
    let wanted = Wanted {
        reach: (game.home() == Home::Global).then_some(Reach::Global),
        by: Ranking::Wins,
        period: Period::All,
        season: None,
    };
    Ok(Audience::Asker.reply(page(app, request, wanted, 0).await?))
}

/// A direct message has no standings of its own.
pub async fn page(
    app: &App,
    request: &Request,
    Wanted {
        reach,
        by,
        period,
        season,
    }: Wanted<'_>,
    page: u32,
) -> Result<Leaderboard> {
    let is_global = match reach {
        Some(Reach::Server) if request.home.is_direct() => return refuse(Refusal::ServersOnly),
        _ => reach == Some(Reach::Global) || request.home.is_direct(),
    };
    let scope = Scope {
        home: if is_global {
            Home::Global
        } else {
            request.home
        },
        viewer: request.home,
    };
    let mut db = app.store.read().await?;
    let name = request.who.name.clone();
    let calendar = db.calendar(scope.home).await?;
    let period = match (period, season) {
        (_, Some(season)) => Period::Season(
            calendar
                .season_called(season)
                .ok_or(Refusal::NoSuchSeason)?,
        ),
        (Period::Season(_), _) if calendar.seasons.is_empty() => {
            return refuse(Refusal::NoSuchSeason);
        }
        (Period::Season(number), _) if calendar.season(number).is_none() => {
            Period::Season(calendar.seasons.len())
        }
        _ => period,
    };
    let key = calendar.key(period, app.now());
    let pages = db.ranked_count(scope, &key).await?.div_ceil(PAGE).max(1);
    let page = page.min(pages - 1);
    let rows = db
        .ranked(scope, &key, by, page * PAGE, PAGE, app.now())
        .await?;
    let asker = match db.member(request.who.user).await? {
        Some(member) if rows.iter().any(|row| row.member == member) => Asker::OnThisPage(member),
        Some(member) => match db.rank(scope, &key, by, member).await? {
            Some((place, standing)) => Asker::Elsewhere(Ranked {
                place,
                member,
                name,
                standing,
            }),
            None => Asker::Unranked,
        },
        None => Asker::Unranked,
    };
    Ok(Leaderboard {
        is_global,
        by,
        period,
        page,
        pages,
        rows,
        asker,
        calendar,
        now: app.now(),
    })
}
