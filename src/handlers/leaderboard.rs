use super::App;
use super::reply::Result;
use crate::commands::Request;
use crate::model::{Period, Ranked, Ranking};
use crate::views::leaderboard::{Asker, Leaderboard};

const PAGE: u32 = 10;

pub async fn page(app: &App, request: &Request, by: Ranking, period: Period, page: u32) -> Result<Leaderboard> {
    let (server, key, name) = (request.server, period.key(app.now()), request.who.name.clone());
    let mut db = app.store.read().await?;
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
    Ok(Leaderboard { by, period, page, pages, rows, asker, now: app.now() })
}
