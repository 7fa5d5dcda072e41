//! Running a tournament. Each step is one transaction, so a crash can neither pair a round twice nor lose a result.

use std::sync::Arc;
use std::time::Duration;

use crate::handlers::{App, tournament::begin};
use crate::model::tournament::{Ready, Stage, Tournament};
use crate::model::{NewMatch, Seat, Time, TournamentId, Venue, Void};
use crate::rules::{ByColor, Color};
use crate::store::{Result, Transaction};

/// Few enough that a move waiting behind the transaction is not noticeably late.
const GAMES_A_STEP: usize = 8;
/// How often a player with another game in the channel is looked at.
const BUSY_INTERVAL: Duration = Duration::from_secs(20);

pub async fn run(app: Arc<App>, id: TournamentId) {
    app.tasks.retry("a tournament", |_| true, || step(&app, id)).await;
}

/// A step that changes anything is followed by another.
async fn step(app: &App, id: TournamentId) -> Result<()> {
    let (mut tx, now) = (app.store.write().await?, app.now());
    let Some(mut tournament) = tx.tournament(id).await? else { return Ok(()) };
    let (before, mut announcements) = (tournament.clone(), Vec::new());
    tournament.drop_forgotten();
    for game in tx.ended_tournament_games(id, &tournament.games()).await? {
        tournament.record(&game);
    }
    if tournament.is_due_to_start(now) && begin(&mut tx, &mut tournament, now).await?.is_err() {
        announcements = tournament.call_off_for_too_few();
    }
    announcements.extend(tournament.advance());
    for mut game in tx.other_tournament_games(id, &tournament.games()).await? {
        let jobs = game.void(Void::Tournament, now);
        tx.save_match(&game, jobs).await?;
    }
    start_games(app, &mut tx, &mut tournament, now).await?;

    if tournament.is_over() && !before.is_over() {
        let zone = tx.zone(tournament.plan().home).await?;
        if let Some(plan) = tournament.next_edition(&zone, now) {
            let threads = plan.parent.is_none();
            tx.add_tournament(plan, threads, now).await?;
        }
    }
    if tournament.progress() == before.progress() {
        let waits = (!tournament.ready().is_empty()).then(|| now + BUSY_INTERVAL);
        let starts = (tournament.stage() == Stage::Open).then_some(tournament.plan().schedule.starts_at);
        tx.rest_tournament(id, waits.or(starts)).await?;
    } else {
        tx.save_tournament(&tournament, tournament.with_refresh(announcements, &before), now).await?;
    }
    tx.commit().await
}

/// A game against the computer makes way. One with a member has to be waited for.
async fn start_games(app: &App, tx: &mut Transaction, tournament: &mut Tournament, now: Time) -> Result<()> {
    let (plan, mut started) = (tournament.plan().clone(), 0);
    for (index, Ready { channel, called, .. }) in tournament.ready() {
        let Some(players) = tournament.players_of(index).filter(|_| started < GAMES_A_STEP) else { break };
        let (seats, games) =
            (ByColor::from_fn(|color| Seat::Member(players[color].clone())), tx.games_in(channel).await?);
        let own = ByColor::from_fn(|color| {
            games.iter().find(|game| {
                players[color].user.and_then(|user| game.color_of(user)).is_some_and(|side| game.plays_here(side))
            })
        });
        let busy = ByColor::from_fn(|color| own[color].is_some_and(|game| game.level().is_none()));
        if busy.dark || busy.light {
            tournament.wait_for(index, busy, tx.tournament_uptime(tournament.id(), now).await?);
            continue;
        }
        for mut game in Color::BOTH.into_iter().filter_map(|color| own[color].cloned()) {
            let jobs = game.set_aside();
            tx.save_match(&game, jobs).await?;
        }
        let in_thread = channel != plan.channel;
        // The moves of the game that was waited for are none of this one's.
        let earlier = if in_thread { None } else { tx.latest_in(plan.home, channel).await? };
        let venue =
            Venue { home: plan.home, channel, parent: if in_thread { Some(plan.channel) } else { plan.parent } };
        let new = NewMatch {
            venues: ByColor { dark: venue, light: venue },
            seats,
            terms: plan.terms,
            at: now,
            after: called
                .max(app.latest_request())
                .max(earlier.map(|game| game.turn_began_after()).unwrap_or_default()),
            present: None,
            in_own_thread: false,
            tournament: Some(tournament.id()),
        };
        tournament.game_started(index, tx.start_match(new).await?.id());
        started += 1;
    }
    Ok(())
}
