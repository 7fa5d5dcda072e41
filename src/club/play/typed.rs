//! Moves typed in the channel. Anything else is chat, and is neither answered, stored nor logged.

use std::sync::Arc;

use super::turn::not_your_turn;
use crate::club::talk::wording;
use crate::club::{Club, Message, View};
use crate::rules::{Color, Typed};
use crate::store::{self, ChannelId, Match, Task, Writer};

/// Replies to one player's refused moves in one turn.
const MOST_REFUSALS: u8 = 8;

impl Club {
    /// Takes in a message: new, repeated or edited.
    pub async fn hear(self: &Arc<Self>, channel: ChannelId, message: &Message) {
        let Err(error) = self.consider(channel, message).await else { return };
        tracing::error!(%error, %channel, "a typed move could not be saved");
        self.falter();
        // This cannot be owed, since the database is what failed. Reading usually still works.
        let game = async { self.store.read().await?.game_of(message.author, channel).await }.await;
        let typed = Typed::read(&message.text);
        if game.is_ok_and(|game| game.zip(typed).is_some_and(|(game, typed)| own_move(&game, message, &typed))) {
            let apology = View { reply_to: Some(message.id), ..View::say(wording::NOT_SAVED) };
            if let Err(error) = self.courier.post(channel, &apology, &format!("n{}", message.changed)).await {
                tracing::warn!(%error, %channel, "could not say that a move was not saved");
            }
        }
    }

    pub(in crate::club) async fn consider(
        self: &Arc<Self>,
        channel: ChannelId,
        message: &Message,
    ) -> store::Result<()> {
        let Some(typed) = Typed::read(&message.text).filter(|_| self.notes().busy.contains(&channel)) else {
            return Ok(());
        };
        self.saw(message.changed);
        let mut tx = self.store.write_in(channel).await?;
        let Some(mut game) = tx.game_of(message.author, channel).await? else { return Ok(()) };
        let Some(color) = game.color_of(message.author).filter(|_| message.id > game.turn.after) else { return Ok(()) };
        let position = *game.game.position();

        if own_move(&game, message, &typed) {
            match typed.to_move().and_then(|play| game.advance(play, message.changed, self.now())) {
                Ok(()) => self.hand_over(&mut tx, &mut game).await?,
                Err(illegal) => {
                    refuse(&mut tx, &mut game, color, message, wording::teach(&position, typed.origin(), &illegal))
                        .await?
                }
            }
            if let Some(name) = &message.name {
                Self::rename(&mut tx, &game, message.author, name).await?;
            }
        } else if color != game.to_move() && (!typed.is_lone_pit() || game.game.moves().is_empty()) {
            let latest = game.turn.early.as_ref().is_none_or(|(sent, _)| *sent <= message.id);
            if let Some(play) = typed.to_move().ok().filter(|_| latest) {
                game.turn.early = Some((message.id, play.to_string()));
                game.save(&mut tx).await?;
            }
            if !typed.is_lone_pit() {
                let reason = not_your_turn(&game);
                refuse(&mut tx, &mut game, color, message, reason).await?;
            }
        }
        self.commit(tx).await
    }
}

/// Whether the message is an attempt at this turn's move, by the player whose turn it is.
fn own_move(game: &Match, message: &Message, typed: &Typed) -> bool {
    message.id > game.turn.after
        && game.color_of(message.author) == Some(game.to_move())
        && (!typed.is_lone_pit() || game.game.position().is_removal())
}

async fn refuse(
    tx: &mut Writer,
    game: &mut Match,
    color: Color,
    message: &Message,
    reason: String,
) -> store::Result<()> {
    let refusals = &mut game.turn.refusals[color as usize];
    if message.changed <= game.turn.answered || *refusals >= MOST_REFUSALS {
        return Ok(());
    }
    *refusals += 1;
    let text = match *refusals {
        MOST_REFUSALS => format!(
            "{reason}\nThat is {MOST_REFUSALS} this turn, so I'll stay quiet about any more. A legal move still plays."
        ),
        _ => reason,
    };
    game.turn.answered = message.changed;
    game.save(tx).await?;
    tx.owe(game, &Task::Notice { text, reply_to: Some(message.id) }).await
}
