use super::App;
use super::reply::{Audience, Result, refuse};
use crate::commands::{Person, Request};
use crate::model::{Calendar, HeadToHead, Home, Ranking};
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
    let met = match db.member(request.who.user).await? {
        Some(asker) if asker != member => db.head_to_head(member, asker, home).await?,
        _ => HeadToHead::default(),
    };
    let head_to_head = (met.games() > 0).then(|| (met, request.who.name.clone()));
    let puzzles = db.puzzle_record(person.user).await?;
    let standing = db.standing(home, all_time, member).await?;
    let charted = if standing.is_some() {
        home
    } else {
        Home::Global
    };
    let in_servers = if home.is_direct() {
        db.record_in_servers(member).await?
    } else {
        HeadToHead::default()
    };
    let profile = Profile {
        in_servers,
        name: person.name,
        standing,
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
        history: db.rating_history(member, charted, CHARTED_GAMES).await?,
    };
    // A chart takes a while to draw and to upload.
    Ok(if profile.has_chart() {
        Audience::Channel.queue(app.workers.admit(request.who.user)?, async { Ok(profile) })
    } else {
        Audience::Channel.reply(profile)
    })
}
