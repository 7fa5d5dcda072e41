use super::App;
use super::reply::{Audience, Result, refuse};
use crate::commands::{Person, Request};
use crate::model::{Calendar, Home, Ranking};
use crate::store::Scope;
use crate::views::Refusal;
use crate::views::profile::Profile;

const CHARTED_GAMES: u32 = 100;

pub async fn show(app: &App, request: &Request, person: Person) -> Result {
    let home = request.home;
    let all_time = Calendar::ALL_TIME;
    if home.is_direct() && person.user != request.who.user {
        return refuse(Refusal::ServersOnly);
    }
    let mut db = app.store.read().await?;
    let member = db
        .member(person.user)
        .await?
        .ok_or_else(|| Refusal::HasNotPlayed(person.name.clone()))?;
    let head_to_head = match db
        .member(request.who.user)
        .await?
        .filter(|&asker| asker != member)
    {
        Some(asker) => Some((
            db.head_to_head(member, asker, home).await?,
            request.who.name.clone(),
        )),
        None => None,
    };
    let puzzles = db.puzzle_record(person.user).await?;
    let profile = Profile {
        name: person.name,
        standing: db.standing(home, all_time, member).await?,
        place: db
            .rank(Scope::of(home), all_time, Ranking::Rating, member)
            .await?
            .map(|(place, _)| place),
        head_to_head,
        global: db.standing(Home::Global, all_time, member).await?,
        best_level: db.best_level(member, home).await?,
        puzzles_solved: puzzles.solved(),
        puzzle_rating: puzzles.rating(),
        puzzle_streak: puzzles.streak_on(db.zone(home).await?.day(app.now()).number, app.now()),
        titles: db.titles(home, member).await?,
        now: app.now(),
        history: db.rating_history(member, home, CHARTED_GAMES).await?,
    };
    // A chart takes a while to draw and to upload.
    Ok(if profile.history.is_empty() {
        Audience::Channel.reply(profile)
    } else {
        Audience::Channel.queue(app.workers.admit(request.who.user)?, async { Ok(profile) })
    })
}
