use super::rating;
use crate::club::talk::control::Control;
use crate::club::talk::{Result, wording};
use crate::club::{Args, Audience, Club, Request, Style, View};
use crate::store::{Period, Ranking, Standing};

const PAGE: u32 = 10;

impl Club {
    pub(in crate::club) async fn leaderboard_command(&self, request: &Request, args: &Args) -> Result {
        let by = if args.text("by").as_deref() == Some("rating") { Ranking::Rating } else { Ranking::Wins };
        let period = match args.text("period").as_deref() {
            Some("week") => Period::Week,
            Some("month") => Period::Month,
            _ => Period::All,
        };
        Ok(Audience::Channel.sees(self.leaderboard(request, by, period, 0).await?))
    }

    pub(in crate::club) async fn leaderboard(
        &self,
        request: &Request,
        by: Ranking,
        period: Period,
        page: u32,
    ) -> Result<View> {
        let (server, key) = (request.server, period.key(self.now()));
        let mut db = self.store.read().await?;
        let pages = db.ranked_count(server, &key).await?.div_ceil(PAGE).max(1);
        let page = page.min(pages - 1);
        let rows = db.ranked(server, &key, by, page * PAGE, PAGE).await?;
        let member = db.member(request.who.user).await?;

        let entry = |place: u32, name: &str, standing: &Standing, own: bool| {
            let record = match by {
                Ranking::Wins => rating::tally(standing),
                Ranking::Rating => {
                    format!("{} · {}", rating::shown(standing), wording::count(standing.wins + standing.losses, "game"))
                }
            };
            // The escaped dot stops Markdown from numbering the list its own way.
            format!("{place}\\. {} · {record}{}", wording::bold(name), if own { " ◀" } else { "" })
        };
        let places = (page * PAGE + 1..).zip(&rows);
        let mut lines: Vec<_> =
            places.map(|(place, row)| entry(place, &row.name, &row.standing, Some(row.member) == member)).collect();
        if rows.is_empty() {
            let when = if period == Period::All { "yet".to_owned() } else { label(period).to_lowercase() };
            lines.push(format!("No games have counted {when}. Be the first with `/challenge`!"));
        } else if rows.iter().all(|row| Some(row.member) != member) {
            let own = match member {
                Some(member) => db.rank(server, &key, by, member).await?,
                None => None,
            };
            lines.push(match own {
                Some((place, standing)) => format!("\n{}", entry(place, &request.who.name, &standing, true)),
                None => format!("\n{} is not ranked here.", wording::bold(&request.who.name)),
            });
        }
        if by == Ranking::Rating && !rows.is_empty() {
            lines.push("-# ? marks a provisional rating, ranked last until more games settle it.".to_owned());
        }
        if pages > 1 {
            lines.push(format!("-# Page {} of {pages}", page + 1));
        }

        let (measure, other, switch) = match by {
            Ranking::Wins => ("wins", Ranking::Rating, "By rating"),
            Ranking::Rating => ("rating", Ranking::Wins, "By wins"),
        };
        let periods = Period::ALL
            .into_iter()
            .filter(|&other| other != period)
            .map(|other| (Control::Leaderboard(by, other, 0), label(other)));
        let views = [(Control::Leaderboard(other, period, 0), switch)].into_iter().chain(periods);
        let turns = [(page.checked_sub(1), "Previous"), (Some(page + 1).filter(|&next| next < pages), "Next")];
        Ok(View::card(format!("Leaderboard by {measure} · {}", label(period)), lines.join("\n"))
            .buttons(
                turns
                    .into_iter()
                    .filter_map(|(page, label)| Some((Control::Leaderboard(by, period, page?), label, Style::Main))),
            )
            .buttons(views.map(|(control, label)| (control, label, Style::Plain))))
    }
}

const fn label(period: Period) -> &'static str {
    match period {
        Period::All => "All time",
        Period::Month => "This month",
        Period::Week => "This week",
    }
}
