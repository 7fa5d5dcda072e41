//! `/tournament`. These only note what was asked for: the scheduler does all that follows.

mod find;
pub mod lifecycle;
pub mod results;

pub use find::Wanted;

use super::reply::{Audience, Result, refuse, require};
use super::{App, start};
use crate::commands::{
    Control, MomentText, Person, PersonKind, Request, Title, TournamentAction, moment,
};
use crate::model::tournament::{
    Announcements, Edit, Format, Plan, Repeat, Schedule, Stage, Start, Tournament, TournamentError,
};
use crate::model::{TermsChoice, Time, TournamentId, UserId, Zone};
use crate::store::Transaction;
use crate::views::Refusal;
use crate::views::tournament::{ConfirmCancel, Crosstable, Live, Noted};
use crate::wording::Permission;

pub struct Wish {
    pub name: Title,
    pub format: Format,
    pub terms: TermsChoice,
    pub starts: Option<MomentText>,
    pub repeat: Option<Repeat>,
    pub rounds: Option<i64>,
    pub over_the_board: bool,
}

pub async fn press(
    app: &App,
    request: &Request,
    id: TournamentId,
    action: TournamentAction,
    choice: &str,
) -> Result {
    let wanted = Wanted::Shown(id);
    match action {
        TournamentAction::Join => join(app, request, wanted).await,
        TournamentAction::Leave => leave(app, request, wanted).await,
        TournamentAction::Show(_) => show(app, request, wanted).await,
        TournamentAction::Start => start(app, request, wanted).await,
        TournamentAction::Cancel => cancel(app, request, wanted, false).await,
        TournamentAction::ConfirmCancel => cancel(app, request, wanted, true).await,
        TournamentAction::Add(user) => add_known(app, request, wanted, user).await,
        TournamentAction::Withdraw(user) => withdraw(app, request, wanted, user).await,
        TournamentAction::Result(winner, loser) => {
            results::set(app, request, wanted, winner, loser).await
        }
        TournamentAction::Enter(call) => results::enter(app, request, id, call, choice).await,
    }
}

pub async fn create(app: &App, request: &Request, wish: Wish) -> Result {
    require(request.manages_messages, Permission::ManageMessages)?;
    let mut tx = app.store.write().await?;
    let now = app.now();
    let settings = start::check_place(&mut tx, request).await?;
    let listed = tx.tournaments(request.home).await?;
    if listed.iter().filter(|it| !it.is_over()).count() >= Tournament::MOST_AT_ONCE {
        return Err(TournamentError::TooMany.into());
    }
    let zone = settings.zone.unwrap_or_default();
    let mut plan = Plan {
        home: request.home,
        channel: request.channel,
        parent: request.parent,
        organiser: start::asker(&mut tx, request).await?.member,
        name: wish.name.0,
        format: wish.format,
        terms: wish.terms.or(settings.default_terms).complete(),
        schedule: Schedule::new(
            read_start(wish.starts, now, &zone, request)?,
            wish.repeat,
            now,
        ),
        rounds: None,
        over_the_board: wish.over_the_board,
    };
    if let Some(rounds) = wish.rounds {
        plan.set_rounds(rounds, 0)?;
    }
    let threads = request.can_have_threads && request.lacking.to_post_in_threads.is_none();
    let tournament = lifecycle::open(&mut tx, plan, threads, now).await?;
    tx.commit().await?;
    Ok(Audience::Asker.reply((Noted::Created(zone), tournament)))
}

/// `starts` takes the place of the edit's own start.
pub async fn edit(
    app: &App,
    request: &Request,
    wanted: Wanted,
    edit: Edit,
    starts: Option<MomentText>,
) -> Result {
    let mut tx = app.store.write().await?;
    let now = app.now();
    let mut tournament = wanted.find_to_manage(&mut tx, request, None, now).await?;
    let zone = tx.zone(request.home).await?;
    let start = read_start(starts, now, &zone, request)?;
    let announcements = tournament.edit(Edit { start, ..edit }, now)?;
    save(app, request, tx, tournament, announcements, Noted::Edited).await
}

fn read_start(
    text: Option<MomentText>,
    now: Time,
    zone: &Zone,
    request: &Request,
) -> Result<Option<Start>> {
    let Some(MomentText(text)) = text else {
        return Ok(None);
    };
    let starts = moment::readings(&text, now, zone, request.language);
    match starts[..] {
        [] => refuse(Refusal::BadMoment(zone.clone())),
        [start] => Ok(Some(start)),
        _ => refuse(Refusal::WhichMoment(starts, zone.clone())),
    }
}

async fn join(app: &App, request: &Request, wanted: Wanted) -> Result {
    let mut tx = app.store.write().await?;
    let mut tournament = wanted.find(&mut tx, request, None, app.now()).await?;
    let player = start::asker(&mut tx, request).await?;
    start::check_not_banned(&mut tx, request.home, &player).await?;
    let announcements = tournament.join(player)?;
    save(app, request, tx, tournament, announcements, Noted::Joined).await
}

/// The player's name is saved first, since a question about the tournament can carry only their id.
pub async fn add(app: &App, request: &Request, wanted: Wanted, person: Person) -> Result {
    if person.kind != PersonKind::Human {
        return refuse(Refusal::OpponentIsBot);
    }
    if request.manages_messages {
        let mut tx = app.store.write().await?;
        tx.upsert_player(request.home, person.user, &person.name)
            .await?;
        tx.set_username(person.user, person.username.as_deref())
            .await?;
        tx.commit().await?;
    }
    add_named(app, request, wanted, person.user, person.name).await
}

async fn add_known(app: &App, request: &Request, wanted: Wanted, user: UserId) -> Result {
    let name = app.store.read().await?.name_in(request.home, user).await?;
    add_named(
        app,
        request,
        wanted,
        user,
        name.ok_or(Refusal::UnknownControl)?,
    )
    .await
}

async fn add_named(
    app: &App,
    request: &Request,
    wanted: Wanted,
    user: UserId,
    name: String,
) -> Result {
    let mut tx = app.store.write().await?;
    let action = Some(TournamentAction::Add(user));
    let mut tournament = wanted
        .find_to_manage(&mut tx, request, action, app.now())
        .await?;
    let player = tx.upsert_player(request.home, user, &name).await?;
    start::check_not_banned(&mut tx, request.home, &player).await?;
    let announcements = tournament.add(player)?;
    save(
        app,
        request,
        tx,
        tournament,
        announcements,
        Noted::Added(name),
    )
    .await
}

/// Only before the start, so that a tap on an old card resigns no game.
async fn leave(app: &App, request: &Request, wanted: Wanted) -> Result {
    let mut tx = app.store.write().await?;
    let mut tournament = wanted.find(&mut tx, request, None, app.now()).await?;
    if tournament.stage() != Stage::Open {
        return Err(TournamentError::NotOpen.into());
    }
    let announcements = tournament.withdraw(request.who.user)?;
    let noted = Noted::Withdrawn(request.who.name.clone());
    save(app, request, tx, tournament, announcements, noted).await
}

/// To withdraw is to resign, so that it is no way out of a lost game. An organiser can withdraw someone else.
pub async fn withdraw(app: &App, request: &Request, wanted: Wanted, user: UserId) -> Result {
    let mut tx = app.store.write().await?;
    let now = app.now();
    let action = Some(TournamentAction::Withdraw(user));
    let is_own = user == request.who.user;
    let mut tournament = if is_own {
        wanted.find(&mut tx, request, action, now).await?
    } else {
        wanted.find_to_manage(&mut tx, request, action, now).await?
    };
    let announcements = tournament.withdraw(user)?;
    for id in tournament.awaited_games() {
        if is_own
            && let Some(mut game) = tx.game(id).await?.filter(|game| game.is_running())
            && let Some(color) = game.color_of(user)
        {
            let next = game.resign(color);
            super::results::save(&mut tx, &mut game, next, now).await?;
        }
    }
    let name = tx.name_in(request.home, user).await?.unwrap_or_default();
    save(
        app,
        request,
        tx,
        tournament,
        announcements,
        Noted::Withdrawn(name),
    )
    .await
}

pub async fn start(app: &App, request: &Request, wanted: Wanted) -> Result {
    let mut tx = app.store.write().await?;
    let action = Some(TournamentAction::Start);
    let mut tournament = wanted
        .find_to_manage(&mut tx, request, action, app.now())
        .await?;
    lifecycle::begin(&mut tx, &mut tournament, app.now()).await??;
    save(app, request, tx, tournament, Vec::new(), Noted::Started).await
}

pub async fn cancel(app: &App, request: &Request, wanted: Wanted, is_confirmed: bool) -> Result {
    let mut tx = app.store.write().await?;
    let action = Some(TournamentAction::Cancel);
    let mut tournament = wanted
        .find_to_manage(&mut tx, request, action, app.now())
        .await?;
    if tournament.stage() == Stage::Running && !is_confirmed {
        return Ok(Audience::private(request).reply(ConfirmCancel(tournament)));
    }
    let announcements = tournament.cancel()?;
    save(
        app,
        request,
        tx,
        tournament,
        announcements,
        Noted::Cancelled,
    )
    .await
}

/// A button answers privately.
pub async fn show(app: &App, request: &Request, wanted: Wanted) -> Result {
    let audience = if matches!(wanted, Wanted::Shown(_)) {
        Audience::Asker
    } else {
        Audience::Channel
    };
    let action = TournamentAction::Show(0);
    let mut db = app.store.read().await?;
    let tournament = wanted
        .find(&mut db, request, Some(action), app.now())
        .await?;
    let zone = db.zone(request.home).await?;
    let mut running = db.games_under(tournament.plan().channel).await?;
    running.retain(|game| game.tournament() == Some(tournament.id()));
    let show = Control::Tournament(tournament.id(), action);
    Ok(match tournament.progress().round {
        0 if audience == Audience::Channel || tournament.players().is_empty() => {
            audience.reply(Live { tournament, show })
        }
        _ => audience.queue(app.workers.admit(request.who.user)?, async {
            Ok(Crosstable {
                tournament,
                zone,
                running,
            })
        }),
    })
}

async fn save(
    app: &App,
    request: &Request,
    mut tx: Transaction,
    tournament: Tournament,
    announcements: Announcements,
    noted: Noted,
) -> Result {
    lifecycle::save(&mut tx, &tournament, announcements, app.now()).await?;
    tx.commit().await?;
    Ok(Audience::private(request).reply((noted, tournament)))
}
