//! Autocomplete.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::{App, find, looks, study};
use crate::commands::{GameNumber, Request, Suggest, moment, read_clock};
use crate::model::{Pov, Zone, fold, normalise};
use crate::store::{Reader, Result};

use crate::views::suggestions::Suggestion;
use crate::wording::Language;

const MOST: usize = 25;
const SIZES: [&str; 10] = [
    "8x8", "6x6", "7x6", "9x8", "10x10", "11x8", "15x12", "14x17", "13x20", "18x18",
];
const CLOCKS: [&str; 12] = [
    "1d", "5+3", "10+5", "3d+1d", "15s", "1m", "5m", "1h", "8h", "3d", "7d", "14d",
];
const STARTS: [&str; 4] = ["in 1h", "tomorrow 7pm", "friday 7pm", "saturday noon"];
/// Members whose games are looked up for one part of a name.
const MOST_NAMESAKES: usize = 5;
const ZONES: [&str; 7] = [
    "Pacific/Honolulu",
    "America/Los_Angeles",
    "America/New_York",
    "America/Sao_Paulo",
    "Europe/Berlin",
    "Asia/Tokyo",
    "UTC",
];

pub async fn suggest(app: &App, request: &Request, what: Suggest, typed: &str) -> Vec<Suggestion> {
    let typed = &*normalise(typed.trim());
    let all = match what {
        Suggest::Sizes => Ok(presets(&SIZES, typed, |text| {
            text.parse().ok().map(Suggestion::Size)
        })),
        Suggest::Clocks => Ok(presets(&CLOCKS, typed, |text| {
            Some(Suggestion::Clock(
                read_clock(text, request.language).ok()?,
                text.to_owned(),
            ))
        })),
        Suggest::Moves => legal_moves(app, request, typed).await,
        Suggest::Games => own_games(app, request, typed).await,
        Suggest::Tournaments => tournaments(app, request)
            .await
            .map(|all| containing(all, typed)),
        Suggest::Seasons => seasons(app, request)
            .await
            .map(|all| containing(all, typed)),
        Suggest::Zones => Ok(zones(app, typed)),
        Suggest::Starts => starts(app, request, typed).await,
        Suggest::ServerGames => server_games(app, request, typed).await,
    };
    let mut suggestions = all
        .inspect_err(|error| tracing::warn!(%error, "no suggestions"))
        .unwrap_or_default();
    suggestions.truncate(MOST);
    suggestions
}

/// What was typed, if it makes sense, and then the presets that begin with it.
fn presets(
    presets: &[&str],
    typed: &str,
    read: impl Fn(&str) -> Option<Suggestion>,
) -> Vec<Suggestion> {
    let own = read(typed).map(|own| own.value());
    let others = presets
        .iter()
        .filter(|&&preset| preset.starts_with(typed) && Some(preset) != own.as_deref());
    read(typed)
        .into_iter()
        .chain(others.filter_map(|preset| read(preset)))
        .collect()
}

async fn legal_moves(app: &App, request: &Request, typed: &str) -> Result<Vec<Suggestion>> {
    let mut db = app.store.read().await?;
    let user = request.who.user;
    let games = db.own_games_in(user, request.channel).await?;
    let mut moves = Vec::new();
    for game in games
        .iter()
        .filter(|game| game.color_of(user) == Some(game.to_move()))
    {
        moves.extend(game.position().legal_moves());
    }
    if games.is_empty() || request.home.is_direct() {
        moves.extend(
            study::legal_moves(&mut db, request.home, user)
                .await?
                .unwrap_or_default(),
        );
    }
    drop(db);
    let mut seen = BTreeSet::new();
    moves.retain(|&play| seen.insert(play));
    for game in &games {
        looks::note(app, request, game).await?;
    }
    let bare = |text: &str| {
        text.to_lowercase()
            .replace(|character: char| !character.is_ascii_alphanumeric(), "")
    };
    Ok(moves
        .into_iter()
        .filter(|play| bare(&play.to_string()).starts_with(&bare(typed)))
        .map(Suggestion::Move)
        .collect())
}

async fn own_games(app: &App, request: &Request, typed: &str) -> Result<Vec<Suggestion>> {
    let mut db = app.store.read().await?;
    let mut games = Vec::new();
    if let Some(member) = db.member(request.who.user).await? {
        for game in db.games_of(member, request.home, 0, MOST as u32).await? {
            games.push((
                find::number_of(&mut db, request, member, &game).await?,
                game,
            ));
        }
    }
    games.retain(|(number, _)| number.to_string().starts_with(typed));
    if let Ok(wanted) = typed.parse::<i64>().map(GameNumber::from)
        && games.iter().all(|(number, _)| *number != wanted)
        && let Some(game) = find::numbered(&mut db, request, wanted).await?
    {
        games.insert(0, (wanted, game));
    }
    dated(&mut db, request, games).await
}

/// By their number, or by a player's name.
async fn server_games(app: &App, request: &Request, typed: &str) -> Result<Vec<Suggestion>> {
    let mut db = app.store.read().await?;
    let home = request.home;
    let mut games = Vec::new();
    if let Ok(number) = typed.trim_start_matches('#').parse() {
        games.extend(db.game_numbered(home, number).await?);
    }
    if typed.is_empty() {
        games = db.games_on(home, 0, MOST as u32).await?;
    } else {
        let wanted = fold(typed.trim_start_matches('@'));
        let players = db.names_in(home).await?.into_iter();
        for (member, _) in players
            .filter(|(_, name)| fold(name).contains(&wanted))
            .take(MOST_NAMESAKES)
        {
            games.extend(db.games_of(member, home, 0, MOST as u32).await?);
        }
    }
    games.retain(|game| game.home() == home && game.level().is_none());
    games.sort_by_key(|game| (game.number().to_string() != typed, Reverse(game.number())));
    games.dedup_by_key(|game| game.id());
    let numbered = games.into_iter().map(|game| (game.number().into(), game));
    dated(&mut db, request, numbered.collect()).await
}

async fn dated(
    db: &mut Reader,
    request: &Request,
    games: Vec<(GameNumber, Pov)>,
) -> Result<Vec<Suggestion>> {
    let zone = db.zone(request.home).await?;
    let suggestion = |(number, pov): (_, Pov)| {
        let date = zone.local(pov.header().started_at).date();
        Suggestion::Game {
            number,
            game: pov.game.into(),
            date,
        }
    };
    Ok(games.into_iter().map(suggestion).collect())
}

fn containing(mut all: Vec<Suggestion>, typed: &str) -> Vec<Suggestion> {
    let typed = fold(typed);
    all.retain(|suggestion| fold(&suggestion.label(Language::default())).contains(&typed));
    all
}

/// How what was typed is read, and then the places whose names hold it.
fn zones(app: &App, typed: &str) -> Vec<Suggestion> {
    let mut zones = Zone::readings(typed);
    let part = fold(typed).replace(' ', "_");
    let names: Vec<_> = match typed {
        "" => ZONES.map(str::to_owned).into(),
        _ => Zone::names()
            .filter(|name| fold(name).contains(&part))
            .take(MOST)
            .collect(),
    };
    for zone in names.iter().filter_map(|name| Zone::named(name)) {
        if !zones.contains(&zone) {
            zones.push(zone);
        }
    }
    zones
        .into_iter()
        .map(|zone| Suggestion::Zone(zone, app.now()))
        .collect()
}

async fn starts(app: &App, request: &Request, typed: &str) -> Result<Vec<Suggestion>> {
    let zone = app.store.read().await?.zone(request.home).await?;
    let texts = if typed.is_empty() {
        &STARTS[..]
    } else {
        &[typed]
    };
    let starts = texts
        .iter()
        .flat_map(|text| moment::readings(text, app.now(), &zone, request.language));
    Ok(starts
        .map(|start| Suggestion::Start(start, zone.clone()))
        .collect())
}

async fn tournaments(app: &App, request: &Request) -> Result<Vec<Suggestion>> {
    let listed = app.store.read().await?.tournaments(request.home).await?;
    Ok(listed
        .into_iter()
        .map(|it| Suggestion::Tournament(it.number, it.name))
        .collect())
}

async fn seasons(app: &App, request: &Request) -> Result<Vec<Suggestion>> {
    let calendar = app.store.read().await?.calendar(request.home).await?;
    Ok(calendar
        .seasons
        .into_iter()
        .rev()
        .map(|season| Suggestion::Season(season.name))
        .collect())
}
