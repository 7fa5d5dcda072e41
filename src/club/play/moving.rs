//! Moves made with `/move` or a menu.

use std::sync::Arc;

use super::turn::require_turn;
use super::{Which, menu};
use crate::club::talk::control::{Action, Control};
use crate::club::talk::{Result, refuse, wording};
use crate::club::{Audience, Body, Club, Reply, Request, View};
use crate::rules::Typed;

impl Club {
    pub(in crate::club) async fn make_move(self: &Arc<Self>, request: &Request, which: Which, text: &str) -> Result {
        let mut tx = self.store.write().await?;
        let (mut game, color) = which.find(&mut tx, request).await?;
        require_turn(&game, color)?;
        if request.id <= game.turn.after {
            return refuse("That move was sent before this turn began, so it was not played.");
        }
        let position = *game.game.position();
        // A phone sometimes sends a suggestion's label instead of its value.
        let Some(typed) = Typed::read(text.split(", takes").next().unwrap_or(text)) else {
            return refuse(format!(
                "I can't read that as a move. You can play {}.",
                wording::move_list(&position.legal_moves(), 6)
            ));
        };
        let played = typed.to_move().and_then(|play| game.advance(play, request.id, self.now()).map(|()| play));
        let play = played.map_err(|illegal| wording::teach(&position, typed.origin(), &illegal))?;
        Self::rename(&mut tx, &game, request.who.user, &request.who.name).await?;
        self.hand_over(&mut tx, &mut game).await?;
        self.commit(tx).await?;
        if let Some(permission) = request.lacking.to_post {
            return Ok(request.privately().hears(format!(
                "You played `{play}`, but I can't post the board: I lack **{permission}** here. \
                Until a moderator grants it, `/board` shows each of you the game."
            )));
        }
        Ok(match which {
            Which::Shown(..) if !request.in_private => Reply { audience: Audience::InPlace, body: Body::Nothing },
            _ => request.privately().hears(format!("You played `{play}`.")),
        })
    }

    /// Opens one part of a list of moves that is too long for the board.
    pub(in crate::club) async fn browse(&self, request: &Request, which: Which, part: &str) -> Result {
        let (game, color) = which.find(&mut self.store.read().await?, request).await?;
        require_turn(&game, color)?;
        let moves = game.game.position().legal_moves();
        let part = part
            .parse()
            .ok()
            .and_then(|part| moves.chunks(menu::LENGTH).nth(part))
            .ok_or("That menu has no such part.")?;
        let row = menu::of_moves(Control::on(&game, Action::Move(0)), "Pick your move", part);
        Ok(Audience::Asker.sees(View { rows: vec![row], ..View::say(menu::range(part)) }))
    }
}
