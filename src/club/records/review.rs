//! Where a finished game was won and lost, with proof and estimate kept apart.

use std::sync::Arc;

use super::Wanted;
use crate::club::talk::view::text_board;
use crate::club::talk::{Result, refuse, wording};
use crate::club::{Club, Request, View};
use crate::engine::{Budget, Mistake, Outlook, Review};
use crate::render::{self, Chart, Picture, Point, Theme, Verdict};
use crate::rules::Color;
use crate::store::{Ending, Match};

impl Club {
    pub(in crate::club) async fn review(self: &Arc<Self>, request: &Request, wanted: Wanted) -> Result {
        let mut db = self.store.read().await?;
        let game = wanted.find(&mut db, request).await?;
        if game.outcome().is_none() {
            return refuse(format!("Game {} is still being played. It can be reviewed once it is over.", game.number));
        }
        if game.game.moves().len() <= 2 {
            return refuse(format!("Game {} ended before the first jump, so there is nothing to review.", game.number));
        }
        let theme = db.preferences(request.who.user).await?.theme();
        let club = Arc::clone(self);
        Ok(wanted.audience().awaits(async move {
            // Both players often ask at once: the second waits for the first one's analysis.
            let _turn = club.reviewing[game.id.0 as usize % club.reviewing.len()].lock().await;
            let cached = club.store.read().await?.review(game.id).await?;
            let (id, fresh) = (game.id, cached.is_none());
            let study = club.workshop.study(move |effort| {
                let review = cached.unwrap_or_else(|| Review::of(&game.game, Budget::Time(effort.review_time)));
                (report(&game, &review, theme), review)
            });
            let (view, review) = study.await?;
            if fresh {
                let mut tx = club.store.jot().await?;
                tx.add_review(id, &review).await?;
                club.commit(tx).await?;
            }
            Ok(view)
        }))
    }
}

/// Moves are numbered in pairs, as in the game record.
fn numbered(game: &Match, ply: usize) -> String {
    format!("{}'s move {}, `{}`", Color::after(ply), ply / 2 + 1, game.game.moves()[ply])
}

fn report(game: &Match, review: &Review, theme: Theme) -> View {
    let end = game.game.moves().len();
    let chance = |ply, color| review.outlook(ply, color).map_or(0.5, Outlook::chance);
    let loser = match game.outcome().map(|outcome| outcome.ending) {
        Some(Ending::Won { winner, .. }) => !winner,
        _ if chance(end, Color::Dark) < 0.5 => Color::Dark,
        _ => Color::Light,
    };
    let mistake = review.mistake(&game.game, loser);

    let mut lines: Vec<String> = Color::BOTH.map(|color| wording::side(game, color)).into();
    lines.push(match review.settled() {
        Some((0, winner)) => format!("\n**Proved:** {winner} could force a win from the very start."),
        Some((ply, winner)) => {
            format!("\n**Proved:** after {}, {winner} could force a win, and never let it go.", numbered(game, ply - 1))
        }
        None => format!(
            "\n**Estimate:** nothing was proved. At the end, {loser} had about a {:.0}% chance.",
            100.0 * chance(end, loser)
        ),
    });
    let lost_on_the_board = chance(end, loser) < 0.5;
    lines.push(match mistake {
        Some(Mistake { ply, better, proved: true, .. }) => {
            let verb = if lost_on_the_board { "lost the game" } else { "let a win slip" };
            format!("**Proved:** {}, {verb}. `{better}` wins against any defence.", numbered(game, ply))
        }
        Some(Mistake { ply, better, .. }) => format!(
            "**Estimate:** {}, cost the most: its chances fell from {:.0}% to {:.0}%. `{better}` looks better.",
            numbered(game, ply),
            100.0 * chance(ply, loser),
            100.0 * chance(ply + 1, loser)
        ),
        None => format!("No single move by {loser} stands out as the mistake."),
    });

    let view = View::card(format!("Review of game {}", game.number), lines.join("\n"));
    let alt = "A chart of dark's chances through the game: solid where proved, dotted where estimated.";
    let view = view.picture("chances.png", chart(review, mistake).png(), alt);
    let Some((Mistake { played, better, .. }, position)) =
        mistake.and_then(|mistake| Some((mistake, game.game.positions().nth(mistake.ply)?)))
    else {
        return view;
    };
    let picture = Picture::new(position).theme(theme);
    let captions = [format!("Played {played}"), format!("Better {better}")];
    let boards = [
        (picture.proposing(played, Verdict::Bad), &*captions[0]),
        (picture.proposing(better, Verdict::Good), &*captions[1]),
    ];
    let alt = format!("{}. {}. {}", captions[0], captions[1], render::description(&position));
    View { stand_in: text_board(&position), ..view }.picture("mistake.png", render::side_by_side(boards), alt)
}

fn chart(review: &Review, mistake: Option<Mistake>) -> Chart {
    let outlooks = (0..review.notes.len()).filter_map(|ply| review.outlook(ply, Color::Dark));
    Chart {
        title: "Dotted: estimate. Solid: proved.".to_owned(),
        points: outlooks.map(|outlook| Point { value: outlook.chance(), certain: outlook.is_proved() }).collect(),
        points_a_step: 2,
        levels: [(0.0, "Light"), (0.5, "Even"), (1.0, "Dark")].map(|(value, label)| (value, label.to_owned())).into(),
        marked: mistake.map(|mistake| mistake.ply + 1),
    }
}
