//! `/admin export`: a server's results, in parts that each fit one message and little memory.

use std::sync::Arc;

use super::App;
use super::reply::{Audience, Result, require};
use crate::commands::Request;
use crate::model::{Calendar, Home, Period, Ranking};
use crate::store::Scope;
use crate::views::server_export::ServerExport;
use crate::wording::Permission;

const BATCH: u32 = 200;
const STANDINGS_BATCH: u32 = 2_000;

/// Part `part`, from 1, which begins after the game with the number `after`.
pub fn part(app: &Arc<App>, request: &Request, part: u32, after: i64) -> Result {
    require(request.manages_server, Permission::ManageServer)?;
    let ticket = app.workers.admit(request.who.user)?;
    let app = Arc::clone(app);
    let home = request.home;
    let language = request.language;
    Ok(Audience::Asker.queue(ticket, async move {
        let calendar = app.store.read().await?.calendar(home).await?;
        let usernames = app
            .store
            .read()
            .await?
            .usernames_in(home)
            .await?
            .into_iter()
            .collect();
        let mut export = ServerExport::new(part, after, calendar.zone.clone(), usernames);
        if part == 1 {
            add_standings(&app, home, &calendar, &mut export).await?;
        }
        while export.has_room() {
            let games = app
                .store
                .read()
                .await?
                .games_after(home, export.last_game(), BATCH)
                .await?;
            export = app
                .workers
                .analyse(move |_| export.with_games(&games, language))
                .await?;
        }
        Ok(export)
    }))
}

/// All time, and then the seasons from the latest back, for as long as there is room.
async fn add_standings(
    app: &App,
    home: Home,
    calendar: &Calendar,
    export: &mut ServerExport,
) -> Result<()> {
    let seasons = calendar
        .seasons
        .iter()
        .enumerate()
        .rev()
        .map(|(index, season)| (Period::Season(index + 1), &*season.name));
    for (period, name) in [(Period::All, Calendar::ALL_TIME)]
        .into_iter()
        .chain(seasons)
        .collect::<Vec<_>>()
    {
        let key = calendar.key(period, app.now());
        let mut skip = 0;
        while export.has_room() {
            let rows = app
                .store
                .read()
                .await?
                .ranked(
                    Scope::of(home),
                    &key,
                    Ranking::Wins,
                    skip,
                    STANDINGS_BATCH,
                    app.now(),
                )
                .await?;
            export.add_standings(name, &rows, app.now());
            skip += STANDINGS_BATCH;
            if rows.len() < STANDINGS_BATCH as usize {
                break;
            }
        }
    }
    Ok(())
}
