//! `/tournament`. These only note what was asked for: the scheduler does all that follows.

pub mod lifecycle;

use super::reply::{Audience, Result, refuse, require};
use super::{App, results, start};
use crate::commands::{
    Control, Lookup, MomentText, Person, Request, Title, TournamentAction, moment,
};
use crate::model::tournament::{
    Announcements, Format, Plan, Repeat, Ruling, Schedule, Stage, Start, Tournament,
    TournamentError,
};
use crate::model::{Ending, Next, Tally, TermsChoice, Time, TournamentId, Void, Zone};
use crate::store::{self, Access, Db, Transaction};
use crate::views::Refusal;
use crate::views::tournament::{Crosstable, Live, Noted, ResultSet};
use crate::wording::Permission;

/// Which tournament a request is about.
pub enum Wanted {
    /// By its number or its name, or else the one in this channel.
    Named(Option<Lookup>),
    Shown(TournamentId),
}

pub struct Wish {
    pub name: Title,
    pub format: Format,
    pub terms: TermsChoice,
    pub starts: Option<MomentText>,
    pub repeat: Option<Repeat>,
}

impl Wanted {
    async fn find(self, db: &mut Db<impl Access>, request: &Request) -> Result<Tournament> {
        let id = match self {
            Self::Shown(id) => Some(id),
            Self::Named(Some(lookup)) => {
                let listed = db.tournaments(request.home).await?;
                listed
                    .iter()
                    .find(|it| lookup.means(it.number, &it.name))
                    .map(|it| it.id)
            }
            Self::Named(None) => here(db, request).await?,
        };
        let tournament = db.tournament(id.ok_or(TournamentError::NotFound)?).await?;
        Ok(tournament
            .filter(|it| it.plan().home == request.home)
            .ok_or(TournamentError::NotFound)?)
    }

    /// For its organiser, or for any moderator.
    async fn find_to_manage(self, tx: &mut Transaction, request: &Request) -> Result<Tournament> {
        let tournament = self.find(tx, request).await?;
        let is_organiser = tx.member(request.who.user).await? == Some(tournament.plan().organiser);
        require(
            is_organiser || request.manages_messages,
            Permission::ManageMessages,
        )?;
        Ok(tournament)
    }
}

/// That of this thread's game, or else this channel's latest. With several under way, a guess could not be undone.
async fn here(db: &mut Db<impl Access>, request: &Request) -> store::Result<Option<TournamentId>> {
    let mut listed = db.tournaments(request.home).await?;
    listed.retain(|it| it.channel == request.channel || Some(it.channel) == request.parent);
    if listed.iter().all(|it| it.channel != request.channel)
        && let Some(id) = db
            .latest_in(request.home, request.channel)
            .await?
            .and_then(|game| game.tournament())
    {
        return Ok(Some(id));
    }
    let is_ambiguous = listed.get(1).is_some_and(|second| !second.is_over);
    Ok(if is_ambiguous {
        None
    } else {
        listed.first().map(|it| it.id)
    })
}

pub async fn create(app: &App, request: &Request, wish: Wish) -> Result {
    require(request.manages_messages, Permission::ManageMessages)?;
    let mut tx = app.store.write().await?;
    let now = app.now();
    let settings = start::check_place(&mut tx, request).await?;
    if tx
        .tournaments(request.home)
        .await?
        .iter()
        .filter(|it| !it.is_over)
        .count()
        >= Tournament::MOST_AT_ONCE
    {
        return Err(TournamentError::TooMany.into());
    }
    let zone = settings.zone.unwrap_or_default();
    let starts = wish
        .starts
        .map(|text| read_start(&text, now, &zone, request).map(|start| start.at));
    let plan = Plan {
        home: request.home,
        channel: request.channel,
        parent: request.parent,
        organiser: start::asker(&mut tx, request).await?.member,
        name: wish.name.0,
        format: wish.format,
        terms: wish.terms.or(settings.default_terms).complete(),
        schedule: Schedule::new(starts.transpose()?, wish.repeat, now),
    };
    let threads = request.can_have_threads && request.lacking.to_post_in_threads.is_none();
    let tournament = lifecycle::open(&mut tx, plan, threads, now).await?;
    tx.commit().await?;
    Ok(Audience::Asker.reply((Noted::Created(zone), tournament)))
}

fn read_start(text: &MomentText, now: Time, zone: &Zone, request: &Request) -> Result<Start> {
    let starts = moment::readings(&text.0, now, zone, request.language);
    match starts[..] {
        [] => refuse(Refusal::BadMoment(zone.clone())),
        [start] => Ok(start),
        _ => refuse(Refusal::WhichMoment(starts, zone.clone())),
    }
}

pub async fn join(app: &App, request: &Request, id: TournamentId) -> Result {
    let mut tx = app.store.write().await?;
    let mut tournament = Wanted::Shown(id).find(&mut tx, request).await?;
    let player = start::asker(&mut tx, request).await?;
    start::check_not_banned(&mut tx, request.home, &player).await?;
    let announcements = tournament.join(player)?;
    save(app, tx, tournament, announcements, Noted::Joined).await
}

/// Only before the start, so that a tap on an old card resigns no game.
pub async fn leave(app: &App, request: &Request, id: TournamentId) -> Result {
    let mut tx = app.store.write().await?;
    let mut tournament = Wanted::Shown(id).find(&mut tx, request).await?;
    if tournament.stage() != Stage::Open {
        return Err(TournamentError::NotOpen.into());
    }
    let announcements = tournament.withdraw(request.who.user)?;
    save(
        app,
        tx,
        tournament,
        announcements,
        Noted::Withdrawn(request.who.name.clone()),
    )
    .await
}

/// To withdraw is to resign, so that it is no way out of a lost game. An organiser can withdraw someone else.
pub async fn withdraw(
    app: &App,
    request: &Request,
    wanted: Wanted,
    other: Option<Person>,
) -> Result {
    let mut tx = app.store.write().await?;
    let other = other.filter(|other| other.user != request.who.user);
    let mut tournament = match other {
        Some(_) => wanted.find_to_manage(&mut tx, request).await?,
        None => wanted.find(&mut tx, request).await?,
    };
    let announcements = tournament.withdraw(other.as_ref().unwrap_or(&request.who).user)?;
    let to_resign = if other.is_none() {
        tournament.awaited_games()
    } else {
        Vec::new()
    };
    for id in to_resign {
        if let Some(mut game) = tx.game(id).await?.filter(|game| game.is_running())
            && let Some(color) = game.color_of(request.who.user)
        {
            let next = game.resign(color);
            results::save(&mut tx, &mut game, next, app.now()).await?;
        }
    }
    save(
        app,
        tx,
        tournament,
        announcements,
        Noted::Withdrawn(other.unwrap_or_else(|| request.who.clone()).name),
    )
    .await
}

pub async fn start(app: &App, request: &Request, wanted: Wanted) -> Result {
    let mut tx = app.store.write().await?;
    let mut tournament = wanted.find_to_manage(&mut tx, request).await?;
    lifecycle::begin(&mut tx, &mut tournament, app.now()).await??;
    save(app, tx, tournament, Vec::new(), Noted::Started).await
}

pub async fn cancel(app: &App, request: &Request, wanted: Wanted) -> Result {
    let mut tx = app.store.write().await?;
    let mut tournament = wanted.find_to_manage(&mut tx, request).await?;
    let announcements = tournament.cancel()?;
    save(app, tx, tournament, announcements, Noted::Cancelled).await
}

pub async fn set_result(
    app: &App,
    request: &Request,
    wanted: Wanted,
    winner: Person,
    loser: Option<Person>,
) -> Result {
    let mut tx = app.store.write().await?;
    let mut tournament = wanted.find_to_manage(&mut tx, request).await?;
    if tournament.plan().channel != request.channel
        && Some(tournament.plan().channel) != request.parent
    {
        return refuse(Refusal::ResultElsewhere(tournament.plan().channel));
    }
    let seed = |person: Person| {
        tournament
            .seed_of(person.user)
            .ok_or(TournamentError::NotEntered)
    };
    let winner = seed(winner)?;
    let loser = loser.map(seed).transpose()?;
    let Ruling {
        loser,
        game,
        announcements,
    } = tournament.set_result(winner, loser)?;
    let mut struck = None;
    if let Some((id, color)) = game
        && let Some(mut game) = tx.game(id).await?
    {
        if let Some(Ending::Won(_, Tally::Annulled)) = game.ending() {
            struck = Some(game.number());
        }
        if game.outcome().is_none() {
            results::save(&mut tx, &mut game, Next::Void(Void::Tournament), app.now()).await?;
        } else if game.overrule(color) {
            results::save_correction(&mut tx, &game, request.channel, app.now()).await?;
        }
    }
    lifecycle::save(&mut tx, &tournament, announcements, app.now()).await?;
    tx.commit().await?;
    Ok(Audience::Channel.reply(ResultSet {
        tournament,
        winner,
        loser,
        by: request.who.name.clone(),
        struck,
    }))
}

/// A button answers privately.
pub async fn show(app: &App, request: &Request, wanted: Wanted) -> Result {
    let audience = if matches!(wanted, Wanted::Shown(_)) {
        Audience::Asker
    } else {
        Audience::Channel
    };
    let tournament = wanted.find(&mut app.store.read().await?, request).await?;
    let show = Control::Tournament(tournament.id(), TournamentAction::Show(0));
    Ok(match tournament.progress().round {
        0 if audience == Audience::Channel || tournament.players().is_empty() => {
            audience.reply(Live { tournament, show })
        }
        _ => audience.queue(app.workers.admit(request.who.user)?, async {
            Ok(Crosstable(tournament))
        }),
    })
}

async fn save(
    app: &App,
    mut tx: Transaction,
    tournament: Tournament,
    announcements: Announcements,
    noted: Noted,
) -> Result {
    lifecycle::save(&mut tx, &tournament, announcements, app.now()).await?;
    tx.commit().await?;
    Ok(Audience::Asker.reply((noted, tournament)))
}
