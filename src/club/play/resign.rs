use std::sync::Arc;

use super::Which;
use crate::club::talk::Result;
use crate::club::talk::control::{Action, Control};
use crate::club::talk::wording;
use crate::club::{Audience, Club, Request, Style, View};
use crate::store::Victory;

impl Club {
    pub(in crate::club) async fn offer_resignation(&self, request: &Request, which: Which) -> Result {
        let (game, color) = which.find(&mut self.store.read().await?, request).await?;
        let cost = match game.game.both_have_jumped() {
            true => format!("{} will win.", wording::name(&game.seats[!color])),
            false => "You haven't both jumped yet, so it will be void and count for nobody.".to_owned(),
        };
        Ok(Audience::Asker.sees(View::say(format!("Resign game {}? {cost}", game.number)).buttons([
            (Control::on(&game, Action::ConfirmResign), "Yes, resign", Style::Danger),
            (Control::Dismiss, "Keep playing", Style::Plain),
        ])))
    }

    pub(in crate::club) async fn resign(self: &Arc<Self>, request: &Request, which: Which) -> Result {
        let mut tx = self.store.write().await?;
        let (mut game, color) = which.find(&mut tx, request).await?;
        self.win(&mut tx, &mut game, !color, Victory::Resignation).await?;
        self.commit(tx).await?;
        Ok(request.privately().hears(format!("You resigned game {}.", game.number)))
    }
}
