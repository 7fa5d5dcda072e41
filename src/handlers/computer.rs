//! Starting and resuming games against the computer.

use super::reply::{Audience, Result, refuse};
use super::{App, find, start};
use crate::commands::Request;
use crate::engine::Level;
use crate::model::{GameId, Match, Seat, State, Terms, TermsChoice, TimeControl};
use crate::rules::{ByColor, Color, Opening, Size};
use crate::store::Transaction;
use crate::views::Refusal;
use crate::views::computer::{Resumed, Started};

/// `/computer` without options picks up a game that was set aside here.
pub async fn resume_or_start(app: &App, request: &Request) -> Result {
    let mut db = app.store.read().await?;
    let open = match db.member(request.who.user).await? {
        Some(member) => db.open_games(member).await?,
        None => Vec::new(),
    };
    drop(db);
    match open.iter().rfind(|game| is_set_aside_here(game, request)) {
        Some(game) => resume(app, request, game.id()).await,
        None => start(app, request, None, TermsChoice::default(), None).await,
    }
}

pub async fn start(
    app: &App,
    request: &Request,
    level: Option<Level>,
    choice: TermsChoice,
    color: Option<Color>,
) -> Result {
    let mut tx = app.store.write().await?;
    let choice = TermsChoice { time_control: Some(TimeControl::LONGEST), ..choice };
    let terms = choice.or(tx.settings(request.server).await?.default_terms).complete();
    let color = color.unwrap_or_else(|| Color::after(app.seed() as usize));
    begin(app, tx, request, level.unwrap_or(Level::ALL[0]), terms, color).await
}

/// Where the lessons lead: the gentlest level, on a board that takes a few minutes.
pub async fn first_game(app: &App, request: &Request) -> Result {
    let choice = TermsChoice { size: Size::new(6, 6).ok(), opening: Some(Opening::Free), time_control: None };
    start(app, request, None, choice, Some(Color::Dark)).await
}

pub async fn begin(
    app: &App,
    mut tx: Transaction,
    request: &Request,
    level: Level,
    terms: Terms,
    color: Color,
) -> Result {
    let settings = start::check_place(&mut tx, request).await?;
    require_no_game(&mut tx, request).await?;
    let player = start::asker(&mut tx, request).await?;
    start::check_limits(&mut tx, request, &player, app.now()).await?;
    let seats = ByColor::seating(color, Seat::Member(player), Seat::Computer(level));
    let game = tx.start_match(start::new_match(request, &settings, seats, color, terms, app.now())).await?;
    tx.commit().await?;
    Ok(Audience::Asker.reply(Started { number: game.number(), color, level }))
}

pub async fn resume(app: &App, request: &Request, id: GameId) -> Result {
    let mut tx = app.store.write().await?;
    let mut game = find::shown(&mut tx, request, id).await?;
    find::askers_color(&game, request)?;
    let here = game.channel() == request.channel;
    let jobs = game.resume(request.id, app.now()).filter(|_| here).ok_or(Refusal::NotSetAsideHere)?;
    require_no_game(&mut tx, request).await?;
    let player = start::asker(&mut tx, request).await?;
    start::check_limits(&mut tx, request, &player, app.now()).await?;
    tx.save_match(&game, jobs).await?;
    tx.commit().await?;
    Ok(Audience::Asker.reply(Resumed { number: game.number() }))
}

fn is_set_aside_here(game: &Match, request: &Request) -> bool {
    game.state() == State::SetAside && game.channel() == request.channel
}

async fn require_no_game(tx: &mut Transaction, request: &Request) -> Result<()> {
    match tx.game_of(request.who.user, request.channel).await? {
        Some(game) => refuse(Refusal::StillPlaying(game.into())),
        None => Ok(()),
    }
}
