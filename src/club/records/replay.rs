use std::sync::Arc;

use super::Wanted;
use crate::club::talk::{Result, refuse, wording};
use crate::club::{Club, Request, View};
use crate::render;
use crate::rules::Color;

impl Club {
    pub(in crate::club) async fn replay(self: &Arc<Self>, request: &Request, wanted: Wanted) -> Result {
        let mut db = self.store.read().await?;
        let game = wanted.find(&mut db, request).await?;
        if game.game.moves().is_empty() {
            return refuse(format!("Game {} has no moves to replay.", game.number));
        }
        let theme = db.preferences(request.who.user).await?.theme();
        let moves = wording::count(game.game.moves().len(), "move");
        let sides = Color::BOTH.map(|color| wording::side(&game, color)).join("\n");
        let view = View::card(format!("Replay of game {} · {moves}", game.number), sides);
        let alt = format!("An animation of the {moves} of game {}. The export command lists them.", game.number);
        let club = Arc::clone(self);
        Ok(wanted.audience().awaits(async move {
            let gif = club.workshop.study(move |_| render::replay(&game.game, theme)).await?;
            Ok(view.picture("replay.gif", gif, alt))
        }))
    }
}
