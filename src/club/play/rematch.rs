//! The same players and terms again, with colours swapped.

use std::sync::Arc;

use super::challenge::Proposal;
use super::{seat_in, shown_game, terms};
use crate::club::talk::control::Response;
use crate::club::talk::{Result, refuse};
use crate::club::{Audience, Club, Request};
use crate::store::{GameId, Seat, Writer};

const HAD_ONE: &str = "That game has already had its rematch.";

impl Club {
    pub(in crate::club) async fn rematch(self: &Arc<Self>, request: &Request, id: GameId) -> Result {
        let mut tx = self.store.write().await?;
        let game = shown_game(&mut tx, request, id).await?;
        let color = seat_in(&game, request)?;
        if game.outcome().is_none() {
            return refuse("That game isn't over yet.");
        }
        if game.rematched {
            return refuse(HAD_ONE);
        }
        let opponent = match &game.seats[!color] {
            Seat::Computer(level) => {
                Self::mark_rematched(&mut tx, id).await?;
                return self.face_computer(tx, request, *level, game.terms(), !color).await;
            }
            Seat::Member(player) if player.user.is_none() => return refuse("Your opponent has left the club."),
            Seat::Member(player) => player.clone(),
        };
        match tx.open_rematch(id, self.now()).await? {
            // Both asked, so both agree.
            Some(offer) if offer.author.member == opponent.member => {
                Ok(Audience::Channel.sees(self.accept(tx, request, offer, Response::Accept).await?))
            }
            Some(_) => refuse("You have already offered a rematch. It is up to your opponent now."),
            None => {
                terms::check_place(request, &tx.settings(request.server).await?)?;
                let proposal = Proposal {
                    opponent: Some(opponent),
                    terms: game.terms(),
                    color: Some(!color),
                    rematch_of: Some(id),
                };
                self.propose(tx, request, proposal).await
            }
        }
    }

    pub(super) async fn mark_rematched(tx: &mut Writer, id: GameId) -> Result<()> {
        let mut game = tx.game(id).await?.filter(|game| !game.rematched).ok_or(HAD_ONE)?;
        game.rematched = true;
        Ok(game.save(tx).await?)
    }
}
