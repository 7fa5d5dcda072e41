//! Which tournament a request is about. Where two could be meant, it asks.

use std::time::Duration;

use crate::commands::{Lookup, Request, TournamentAction};
use crate::handlers::reply::{Result, refuse, require};
use crate::model::tournament::{Stage, Tournament, TournamentError};
use crate::model::{Time, TournamentId};
use crate::store::{Access, Db, ListedTournament};
use crate::views::Refusal;
use crate::wording::Permission;

/// For this long after its end a tournament is tonight's, and so is one for this long before its start.
const NIGHT: Duration = Duration::from_hours(24);

pub enum Wanted {
    /// By its number or its name, or else the one in this channel.
    Named(Option<Lookup>),
    Shown(TournamentId),
}

impl Wanted {
    /// `action` is what is to be done to it, if a button can do that.
    pub(super) async fn find(
        self,
        db: &mut Db<impl Access>,
        request: &Request,
        action: Option<TournamentAction>,
        now: Time,
    ) -> Result<Tournament> {
        let id = match self {
            Self::Shown(id) => id,
            Self::Named(lookup) => {
                let candidates = candidates(db, request, lookup).await?;
                let fallback = candidates.first().ok_or(TournamentError::NotFound)?.id;
                let fitting = fitting(db, candidates, action, now).await?;
                match &fitting[..] {
                    // The action then says why it does not fit.
                    [] => fallback,
                    [only] => only.id,
                    _ => {
                        let choices = fitting.into_iter().map(|it| (it.id, it.number, it.name));
                        return refuse(Refusal::WhichTournament(choices.collect(), action));
                    }
                }
            }
        };
        let tournament = db.tournament(id).await?;
        Ok(tournament
            .filter(|it| it.plan().home == request.home)
            .ok_or(TournamentError::NotFound)?)
    }

    /// For its organiser, or for any moderator.
    pub(super) async fn find_to_manage(
        self,
        db: &mut Db<impl Access>,
        request: &Request,
        action: Option<TournamentAction>,
        now: Time,
    ) -> Result<Tournament> {
        let tournament = self.find(db, request, action, now).await?;
        let is_organiser = db.member(request.who.user).await? == Some(tournament.plan().organiser);
        require(
            is_organiser || request.manages_messages,
            Permission::ManageMessages,
        )?;
        Ok(tournament)
    }
}

/// Those of that name or number, or else that of this thread's game, or else this channel's.
async fn candidates(
    db: &mut Db<impl Access>,
    request: &Request,
    lookup: Option<Lookup>,
) -> Result<Vec<ListedTournament>> {
    let mut listed = db.tournaments(request.home).await?;
    if let Some(lookup) = lookup {
        listed.retain(|it| lookup.means(it.number, &it.name));
        return Ok(listed);
    }
    listed.retain(|it| it.channel == request.channel || Some(it.channel) == request.parent);
    if listed.iter().all(|it| it.channel != request.channel)
        && let Some(game) = db.latest_in(request.home, request.channel).await?
        && let Some(id) = game.tournament()
    {
        listed.retain(|it| it.id == id);
    }
    Ok(listed)
}

async fn fitting(
    db: &mut Db<impl Access>,
    mut listed: Vec<ListedTournament>,
    action: Option<TournamentAction>,
    now: Time,
) -> Result<Vec<ListedTournament>> {
    let just_played = listed
        .iter()
        .filter(|it| it.stage == Stage::Finished)
        .max_by_key(|it| it.last_active)
        .cloned();
    listed.retain(|it| !it.is_over());
    match action {
        Some(TournamentAction::Start) => listed.retain(|it| it.stage == Stage::Open),
        Some(TournamentAction::Show(_)) if just_played.is_some() => {
            // A series opens its next edition at once, but people mean the night that they have just had.
            let is_far_off = |it: &ListedTournament| {
                it.stage == Stage::Open && it.edition > 1 && it.starts_at > now + NIGHT
            };
            if listed.is_empty() || listed.iter().any(is_far_off) {
                listed.retain(|it| !is_far_off(it));
                listed.extend(just_played);
            }
        }
        Some(TournamentAction::Result(..)) => {
            listed.retain(|it| it.stage == Stage::Running);
            let is_meant =
                just_played.filter(|it| listed.is_empty() || now < it.last_active + NIGHT);
            listed.extend(is_meant);
        }
        _ => {}
    }
    let Some(TournamentAction::Result(user, _) | TournamentAction::Withdraw(user)) = action else {
        return Ok(listed);
    };
    let mut entered = Vec::new();
    for it in listed {
        if db
            .tournament(it.id)
            .await?
            .is_some_and(|tournament| tournament.seed_of(user).is_some())
        {
            entered.push(it);
        }
    }
    Ok(entered)
}
