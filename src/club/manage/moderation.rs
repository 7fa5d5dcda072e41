//! Ending games, striking results and hiding members.

use std::sync::Arc;

use super::require;
use crate::club::records::no_such_game;
use crate::club::talk::{Result, refuse, wording};
use crate::club::{Audience, Club, Person, Request};
use crate::store::{Ending, Outcome, State, Tally, Void};

impl Club {
    pub(in crate::club) async fn end_for(self: &Arc<Self>, request: &Request, player: &Person) -> Result {
        require(request.moderates, "Manage Messages")?;
        let mut tx = self.store.write().await?;
        let game = tx.game_of(player.user, request.channel).await?;
        let mut game = game.ok_or_else(|| format!("{} has no game in this channel.", wording::bold(&player.name)))?;
        self.void(&mut tx, &mut game, Void::Moderator).await?;
        self.commit(tx).await?;
        Ok(Audience::Asker.hears(format!("Game {} is ended, and counts for nobody.", game.number)))
    }

    pub(in crate::club) async fn annul(self: &Arc<Self>, request: &Request, number: i64) -> Result {
        require(request.manages, "Manage Server")?;
        let mut tx = self.store.write().await?;
        let mut game = tx.game_numbered(request.server, number).await?.ok_or_else(|| no_such_game(number))?;
        match &mut game.state {
            State::Over(Outcome { ending: Ending::Won { tally: tally @ Tally::Counted, .. }, ratings, .. }) => {
                (*tally, *ratings) = (Tally::Annulled, None);
            }
            State::Over(_) => return refuse(format!("Game {number} is not in the standings.")),
            _ => return refuse(format!("Game {number} is still being played. `/admin end` in its channel stops it.")),
        }
        tx.save_state(&game).await?;
        tx.touch_results(request.server, true).await?;
        self.commit(tx).await?;
        tracing::info!(server = %request.server, game = number, "result struck");
        self.recount();
        Ok(Audience::Asker
            .hears(format!("Game {number} no longer counts. Standings and ratings will follow in a moment.")))
    }

    pub(in crate::club) async fn hide(self: &Arc<Self>, request: &Request, person: &Person, hidden: bool) -> Result {
        require(request.manages, "Manage Server")?;
        let mut tx = self.store.write().await?;
        let player = tx.enrol(request.server, person.user, &person.name).await?;
        tx.set_hidden(request.server, player.member, hidden).await?;
        self.commit(tx).await?;
        let state = if hidden {
            "hidden from the standings. Their games still count for their opponents"
        } else {
            "shown in the standings"
        };
        Ok(Audience::Asker.hears(format!("{} is {state}.", wording::player_name(&player))))
    }
}
