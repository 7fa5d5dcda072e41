use std::sync::Arc;

use super::rating;
use crate::club::talk::{Result, wording};
use crate::club::{Audience, Club, Person, Request, View};
use crate::render::{Chart, Point};
use crate::store::{Period, Ranking, RatingChange, Time};

const CHARTED_GAMES: u32 = 100;

impl Club {
    pub(in crate::club) async fn profile(self: &Arc<Self>, request: &Request, person: Person) -> Result {
        let (server, name) = (request.server, wording::bold(&person.name));
        let mut db = self.store.read().await?;
        let member = db.member(person.user).await?.ok_or_else(|| format!("{name} hasn't played here yet."))?;
        let all = Period::All.key(self.now());

        let mut lines = vec![name];
        match db.standing(server, &all, member).await? {
            Some(standing) => {
                let place = db
                    .rank(server, &all, Ranking::Rating, member)
                    .await?
                    .map(|(place, _)| format!(", number {place} here"));
                let provisional = if standing.is_provisional() { " (provisional)" } else { "" };
                lines.push(format!("Rating: {:.0}{provisional}{}", standing.rating.rating, place.unwrap_or_default()));
                lines.push(format!("Record: {}", rating::tally(&standing)));
                lines.push(format!(
                    "Streak: {} {}",
                    standing.streak.abs(),
                    if standing.streak > 0 { "won" } else { "lost" }
                ));
            }
            None => lines.push("No games against members have counted here yet.".to_owned()),
        }
        if let Some(viewer) = db.member(request.who.user).await?.filter(|&viewer| viewer != member) {
            let record = db.between(member, viewer, server, Time(0)).await?;
            lines.push(format!(
                "Against {}: {} won, {} lost",
                wording::bold(&request.who.name),
                record.wins,
                record.losses
            ));
        }
        if let Some(level) = db.best_level(member, server).await? {
            lines.push(format!("Best computer beaten unaided: {level}"));
        }
        let puzzling = db.puzzling(person.user).await?;
        if puzzling.solved > 0 {
            lines.push(format!(
                "Puzzles: {} solved, daily streak {}",
                puzzling.solved,
                puzzling.streak_on(self.now().day())
            ));
        }

        let view = View::card("Profile", lines.join("\n"));
        let history = db.rating_history(member, server, CHARTED_GAMES).await?;
        let Some((chart, alt)) = chart(&history) else { return Ok(Audience::Channel.sees(view)) };
        let club = Arc::clone(self);
        Ok(Audience::Channel.awaits(async move {
            Ok(view.picture("rating.png", club.workshop.study(move |_| chart.png()).await?, alt))
        }))
    }
}

/// The chart and its description.
fn chart(history: &[RatingChange]) -> Option<(Chart, String)> {
    let (first, last) = (history.first()?.before, history.last()?.after);
    let values: Vec<f32> =
        [first].into_iter().chain(history.iter().map(|change| change.after)).map(|rating| rating as f32).collect();
    let low = (values.iter().copied().fold(f32::MAX, f32::min) / 100.0).floor() * 100.0;
    let high = (values.iter().copied().fold(f32::MIN, f32::max) / 100.0).floor() * 100.0 + 100.0;
    let title = format!("Rating over {}", wording::count(history.len(), "game"));
    let alt = format!("{title}: from {first:.0} to {last:.0}.");
    let levels = [low, f32::midpoint(low, high), high].map(|level| (level, format!("{level:.0}"))).into();
    let points = values.into_iter().map(|value| Point { value, certain: true }).collect();
    Some((Chart { title, points, points_a_step: 1, levels, marked: None }, alt))
}
