//! Takebacks and aborts. A member has to agree; the computer always does.

use std::sync::Arc;

use super::Which;
use crate::club::talk::control::{Action, Control};
use crate::club::talk::{Result, refuse, wording};
use crate::club::{Audience, Club, Loudness, Request, Style, View};
use crate::rules::Color;
use crate::store::{Match, Offer, Plea, Void, Writer};

impl Club {
    pub(in crate::club) async fn ask(self: &Arc<Self>, request: &Request, which: Which, plea: Plea) -> Result {
        let mut tx = self.store.write().await?;
        let (mut game, color) = which.find(&mut tx, request).await?;
        let wish = match plea {
            Plea::Takeback => format!("take back `{}`", game.game.moves()[last_move_of(&game, color)?]),
            Plea::Abort => format!("call off game {}, so that it counts for nobody", game.number),
        };
        let (Some(asker), Some(opponent)) = (game.seats[color].player().cloned(), game.seats[!color].player().cloned())
        else {
            game.assisted = true;
            return Ok(Audience::Asker.hears(self.grant(tx, request, game, color, plea).await?));
        };
        let made_by = |member| game.turn.offers.iter().find(|offer| offer.plea == plea && offer.by == member);
        if plea == Plea::Abort && made_by(opponent.member).is_some_and(|offer| !offer.declined) {
            return Ok(Audience::Channel.hears(self.grant(tx, request, game, !color, plea).await?));
        }
        if made_by(asker.member).is_some() {
            return refuse("You have already asked. You can ask again after the next move.");
        }
        game.turn.offers.push(Offer { plea, by: asker.member, declined: false });
        game.save(&mut tx).await?;
        self.commit(tx).await?;
        let line = format!("{}, {} asks to {wish}.", wording::mention(&opponent), wording::player_name(&asker));
        let loudness = if opponent.preferences.no_pings { Loudness::Mute } else { Loudness::Ping };
        Ok(Audience::Channel.sees(
            View { mention: opponent.user.map(|user| (user, loudness)), ..View::say(line) }.buttons([
                (Control::on(&game, Action::Agree(plea)), "Agree", Style::Main),
                (Control::on(&game, Action::Decline(plea)), "Play on", Style::Plain),
            ]),
        ))
    }

    pub(in crate::club) async fn answer_plea(
        self: &Arc<Self>,
        request: &Request,
        which: Which,
        plea: Plea,
        agreed: bool,
    ) -> Result {
        let mut tx = self.store.write().await?;
        let (mut game, color) = which.find(&mut tx, request).await?;
        let asker = game.seats[!color].player().map(|player| player.member);
        let open = |offer: &&mut Offer| offer.plea == plea && Some(offer.by) == asker && !offer.declined;
        let offer = game.turn.offers.iter_mut().find(open).ok_or("There is no request waiting for your answer.")?;
        if agreed {
            return Ok(Audience::InPlace.hears(self.grant(tx, request, game, !color, plea).await?));
        }
        offer.declined = true;
        game.save(&mut tx).await?;
        self.commit(tx).await?;
        Ok(Audience::InPlace.hears(format!("{} would rather play on.", wording::name(&game.seats[color]))))
    }

    /// Gives `asker` their wish, and says so.
    async fn grant(
        self: &Arc<Self>,
        mut tx: Writer,
        request: &Request,
        mut game: Match,
        asker: Color,
        plea: Plea,
    ) -> Result<String> {
        let done = match plea {
            Plea::Abort => {
                self.void(&mut tx, &mut game, Void::Aborted).await?;
                format!("Game {} is called off.", game.number)
            }
            Plea::Takeback => {
                let ply = last_move_of(&game, asker)?;
                let done = format!("{} takes back `{}`.", wording::name(&game.seats[asker]), game.game.moves()[ply]);
                game.game.rewind(ply);
                game.begin_turn(request.id);
                game.turn.acted_at[asker as usize] = self.now();
                self.hand_over(&mut tx, &mut game).await?;
                done
            }
        };
        self.commit(tx).await?;
        Ok(done)
    }
}

fn last_move_of(game: &Match, color: Color) -> Result<usize> {
    Ok((0..game.game.moves().len())
        .rfind(|&ply| Color::after(ply) == color)
        .ok_or("You have no move to take back yet.")?)
}
