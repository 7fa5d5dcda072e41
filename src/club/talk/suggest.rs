//! Autocomplete.

use super::request::Request;
use super::wording;
use crate::club::Club;
use crate::club::play::terms;
use crate::rules::{Color, Size};
use crate::store;

const MOST: usize = 25;
const SIZES: [&str; 10] = ["8x8", "6x6", "7x6", "9x8", "10x10", "11x8", "15x12", "14x17", "13x20", "18x18"];
const CLOCKS: [&str; 9] = ["1d", "15s", "1m", "5m", "1h", "8h", "3d", "7d", "14d"];

impl Club {
    /// Labels and values for an option that is being typed.
    pub async fn suggest(&self, request: &Request, option: &str, typed: &str) -> Vec<(String, String)> {
        let all = match option {
            "size" => Ok(presets(&SIZES, typed, |text| {
                text.parse::<Size>().ok().map(|size| (size.to_string(), format!("{size:#}")))
            })),
            "clock" => Ok(presets(&CLOCKS, typed, |text| {
                terms::clock(text)
                    .ok()
                    .map(|clock| (format!("{} a move", wording::span(clock)), text.trim().to_owned()))
            })),
            "move" => self.legal_moves(request, typed).await,
            "game" => self.own_games(request, typed).await,
            _ => Ok(Vec::new()),
        };
        let mut suggestions = all.inspect_err(|error| tracing::warn!(%error, "no suggestions")).unwrap_or_default();
        suggestions.truncate(MOST);
        suggestions
    }

    async fn legal_moves(&self, request: &Request, typed: &str) -> store::Result<Vec<(String, String)>> {
        let game = self.store.read().await?.game_of(request.who.user, request.channel).await?;
        let own_turn = game.filter(|game| game.color_of(request.who.user) == Some(game.to_move()));
        let bare = |text: &str| text.to_lowercase().replace(|character: char| !character.is_ascii_alphanumeric(), "");
        let moves = own_turn.map(|game| game.game.position().legal_moves()).unwrap_or_default();
        let matching = moves.into_iter().filter(|play| bare(&play.to_string()).starts_with(&bare(typed)));
        Ok(matching.map(|play| (wording::move_label(play), play.to_string())).collect())
    }

    async fn own_games(&self, request: &Request, typed: &str) -> store::Result<Vec<(String, String)>> {
        let mut db = self.store.read().await?;
        let mut games = match db.member(request.who.user).await? {
            Some(member) => db.games_of(member, request.server, 0, MOST as u32).await?,
            None => Vec::new(),
        };
        games.retain(|game| game.number.to_string().starts_with(typed.trim()));
        if let Some(number) = typed.trim().parse().ok().filter(|&number| games.iter().all(|game| game.number != number))
        {
            games.splice(0..0, db.game_numbered(request.server, number).await?);
        }
        let suggestion = |game: store::Match| {
            let [dark, light] = Color::BOTH.map(|color| wording::bare_name(&game.seats[color]));
            (format!("{}: {dark} v {light}, {}", game.number, game.started_at.date()), game.number.to_string())
        };
        Ok(games.into_iter().map(suggestion).collect())
    }
}

/// What was typed, if it makes sense, and then the presets that begin with it.
fn presets(
    presets: &[&str],
    typed: &str,
    describe: impl Fn(&str) -> Option<(String, String)>,
) -> Vec<(String, String)> {
    let own = describe(typed);
    let others = presets.iter().filter(|preset| preset.starts_with(typed.trim())).filter_map(|preset| describe(preset));
    own.clone().into_iter().chain(others.filter(|other| Some(other) != own.as_ref())).collect()
}
