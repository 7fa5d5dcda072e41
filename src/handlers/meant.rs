//! What a move in a direct message is meant for, since that holds all of its member's games. It is never guessed.

use super::study;
use crate::commands::Control;
use crate::model::{Announcement, Message, MessageId, Notated, Pov, Time, UnclearMove};
use crate::rules::{Move, Typed};
use crate::store::{Result, Transaction};

pub enum Meant {
    Game(Box<Pov>),
    /// The open lesson or puzzle.
    Study,
    /// These games could take it, which may be none.
    Unclear {
        games: Vec<Pov>,
        fits_study: bool,
    },
}

/// `study` has the legal moves of the open lesson or puzzle. A move that is legal nowhere goes where it can be explained.
pub fn by_legality(
    mut games: Vec<Pov>,
    study: Option<Vec<Move>>,
    play: Option<Move>,
    sent: MessageId,
) -> Meant {
    let fits = |game: &Pov| play.is_some_and(|play| game.could_take(play, sent));
    let fits_study = play
        .zip(study.as_ref())
        .is_some_and(|(play, legal)| legal.contains(&play));
    let is_legal = games.iter().any(fits);

    if is_legal {
        games.retain(fits);
    } else if fits_study || study.is_some() && !games.iter().any(Pov::is_turn_here) {
        return Meant::Study;
    } else if games.len() > 1 {
        games.retain(Pov::is_turn_here);
    }

    match games.len() {
        1 if !fits_study => Meant::Game(Box::new(games.remove(0))),
        _ if is_legal => Meant::Unclear { games, fits_study },
        _ => Meant::Unclear {
            games: Vec::new(),
            fits_study,
        },
    }
}

/// Decides once for each version of a message, and has an unclear one answered. `None` if it has been dealt with.
pub async fn by_message(
    tx: &mut Transaction,
    games: Vec<Pov>,
    message: &Message,
    typed: &Typed,
    now: Time,
) -> Result<Option<Meant>> {
    let Some(oldest) = games.iter().min_by_key(|game| game.turn_began_after()) else {
        return Ok(None);
    };
    let venue = oldest.place.venue;
    let oldest_turn = oldest.turn_began_after();
    let with_id = |games: Vec<Pov>, id| {
        let game = games.into_iter().find(|game| game.id() == id)?;
        Some(Meant::Game(Box::new(game)))
    };
    match tx.typed_move(venue.home, message.id).await? {
        Some((_, Some(game))) => return Ok(with_id(games, game)),
        Some((changed, None)) if changed >= message.changed => return Ok(None),
        _ if message.id <= oldest_turn => return Ok(None),
        _ => {}
    }

    let play = typed.to_move().ok();
    let meant = match Control::quoted_game(message) {
        Some(id) => with_id(games, id).unwrap_or(Meant::Unclear {
            games: Vec::new(),
            fits_study: false,
        }),

        None => {
            let study = study::legal_moves(tx, venue.home, message.author).await?;
            // The board that it replies to may have been another game's, and have been replaced since.
            let is_in_doubt = message.quoted_controls.is_some() && games.len() > 1;
            match by_legality(games, study, play, message.id) {
                Meant::Game(game) if is_in_doubt => Meant::Unclear {
                    games: vec![*game],
                    fits_study: false,
                },
                meant => meant,
            }
        }
    };

    let mut game = None;
    match &meant {
        Meant::Game(pov) => game = Some(pov.id()),
        Meant::Study => {}
        Meant::Unclear { games, fits_study } => {
            let unclear = UnclearMove {
                message: message.id,
                play: play.filter(|_| !games.is_empty()).map(Notated),
                fits_study: *fits_study,
            };
            tx.queue_announcement(
                venue.home,
                venue.channel,
                Announcement::UnclearMove(unclear),
                now,
            )
            .await?;
        }
    }
    tx.note_typed_move(venue.home, message, game, oldest_turn)
        .await?;
    Ok(Some(meant))
}
