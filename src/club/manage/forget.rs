//! Erasing a member.

use std::sync::Arc;

use crate::club::talk::Result;
use crate::club::talk::control::Control;
use crate::club::{Audience, Club, Reply, Request, Style, View};
use crate::store::{Task, Victory};

impl Club {
    pub(in crate::club) fn offer_forgetting(request: &Request) -> Reply {
        let line = "This erases your name, id, standings, preferences and puzzle streak in **every server**, and resigns any game \
            you are playing. Your opponents keep their results, against a “Former member”. It cannot be undone.";
        Audience::Asker.sees(View::say(line).buttons([
            (Control::Forget(request.who.user), "Erase my data", Style::Danger),
            (Control::Dismiss, "Keep it", Style::Plain),
        ]))
    }

    pub(in crate::club) async fn forget(self: &Arc<Self>, request: &Request) -> Result {
        let mut tx = self.store.write().await?;
        let member = tx.member(request.who.user).await?.ok_or("I hold nothing about you.")?;
        for mut game in tx.open_games(member).await? {
            // Notices still on their way may hold the name.
            for errand in tx.errands(game.id).await? {
                if matches!(errand.task, Task::Notice { .. }) {
                    tx.strike_off(&errand).await?;
                }
            }
            if let Some(color) = game.color_of(request.who.user) {
                self.win(&mut tx, &mut game, !color, Victory::Resignation).await?;
            }
        }
        tx.forget(member).await?;
        self.commit(tx).await?;
        if let Err(error) = self.store.checkpoint().await {
            tracing::warn!(%error, "erased rows stay in the write-ahead log until it is next emptied");
        }
        Ok(request
            .privately()
            .hears("Done: I no longer know who you are. Messages already in channels stay there. A hui hou!"))
    }
}
