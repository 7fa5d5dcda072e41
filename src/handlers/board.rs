//! `/board`: a player's board comes back to the bottom of the channel. Anyone else sees one in private.
//!
//! It also brings here a game whose own place can no longer be reached.

use std::sync::Arc;
use std::time::Duration;

use super::reply::{Audience, Result, refuse};
use super::{App, looks, new_game, results, start};
use crate::commands::Request;
use crate::model::{ChannelId, Home, Loudness, MessageId, Place, Pov};
use crate::store::Transaction;
use crate::views::board::{Board, BoardIsComing, PrivateBoard, Reason};
use crate::views::{Refusal, Render};

/// How long a player waits for the channel's board before being shown one in private.
const LONGEST_WAIT: Duration = Duration::from_secs(3);

pub async fn show(app: &Arc<App>, request: &Request, as_text: bool) -> Result {
    if request.lacking.to_post.is_none() {
        let mut tx = app.store.write().await?;
        let own = tx.game_of(request.who.user, request.channel).await?;
        let brought = match &own {
            Some(pov) if pov.level().is_none() => None,
            _ => bring_stranded_game(app, &mut tx, request).await?,
        };
        let is_brought = brought.is_some();
        if let Some((pov, old_board)) = brought.or(own.map(|pov| (pov, None)))
            && (is_brought || !as_text)
        {
            let delivery = app.watch_board(pov.place_id());
            results::repost_board(&mut tx, &pov).await?;
            tx.commit().await?;
            app.outbox.deletions.start(old_board.into_iter().collect());
            if !as_text {
                let app = Arc::clone(app);
                let request = request.clone();
                return Ok(Audience::Asker.defer(async move {
                    Ok(match tokio::time::timeout(LONGEST_WAIT, delivery).await {
                        Ok(true) if !pov.boards_keep_vanishing() => BoardIsComing {
                            number: pov.number(),
                        }
                        .boxed(),
                        _ => private(&app, &request, false, Reason::Undelivered)
                            .await?
                            .boxed(),
                    })
                }));
            }
        }
    }
    let reason = request.lacking.to_post.map_or(Reason::Asked, Reason::Lacks);
    Ok(Audience::Asker.reply(private(app, request, as_text, reason).await?))
}

type OldBoard = Option<(ChannelId, MessageId)>;

/// Gives the asker a place here in the most pressing of their games whose own place is cut off.
async fn bring_stranded_game(
    app: &App,
    tx: &mut Transaction,
    request: &Request,
) -> Result<Option<(Pov, OldBoard)>> {
    let Some(member) = tx.member(request.who.user).await? else {
        return Ok(None);
    };
    let mut stranded = tx.open_games(member).await?;
    stranded.retain(|pov| pov.place.is_apart() && pov.is_cut_off());
    let most_pressing = stranded
        .into_iter()
        .min_by_key(|pov| (!pov.is_turn_here(), pov.clock().deadline()));
    let Some(Pov { game, place: old }) = most_pressing else {
        return Ok(None);
    };

    let settings = start::check_place(tx, request).await?;
    let places: Vec<_> = tx
        .povs(game.id())
        .await?
        .into_iter()
        .map(|pov| pov.place)
        .collect();
    let home_allows_it = match game.home() {
        _ if request.home.is_direct() || request.home == old.venue.home => true,
        Home::Global => !settings.no_lobby,
        // The names that the players have in their server stay there.
        home => home == request.home,
    };
    let is_opponents = places
        .iter()
        .any(|place| !place.is_vacated && place.venue.channel == request.channel);
    if !home_allows_it || is_opponents {
        return refuse(Refusal::CannotBringHere);
    }

    let player = start::asker(tx, request).await?;
    new_game::make_room(tx, &player, request.channel, app.now()).await?;
    let number = match places.iter().find(|place| place.venue.home == request.home) {
        Some(known) => known.number,
        None => tx.next_number(request.home).await?,
    };
    let ordinal = places
        .iter()
        .map(|place| place.ordinal + 1)
        .max()
        .unwrap_or_default();
    let pov = Pov {
        game,
        place: Place::new(ordinal, old.side, request.venue(), number),
    };
    tx.vacate(pov.id(), old.ordinal).await?;
    tx.add_place(pov.id(), &pov.place).await?;

    tx.save_delivery(&pov).await?;
    let old_board = old.board.map(|board| (old.venue.channel, board));
    if let Some((channel, board)) = old_board {
        tx.delete_now(channel, board).await?;
    }
    Ok(Some((pov, old_board)))
}

async fn private(
    app: &App,
    request: &Request,
    as_text: bool,
    reason: Reason,
) -> Result<PrivateBoard> {
    let mut db = app.store.read().await?;
    let (game, others, reason) = match db.game_of(request.who.user, request.channel).await? {
        Some(game) => (game, Vec::new(), reason),
        None => {
            let game = db
                .latest_in(request.home, request.channel)
                .await?
                .ok_or(Refusal::NoGameInChannel)?;
            let mut others = db.games_in(request.channel).await?;
            others.retain(|other| other.id() != game.id());
            (game, others, Reason::Spectating)
        }
    };
    let preferences = db.preferences(request.who.user).await?;
    drop(db);
    let looked = looks::note(app, request, &game).await?;
    let game = looked
        .filter(|pov| pov.place_id() == game.place_id())
        .unwrap_or(game);
    let board = Board {
        game,
        loudness: Loudness::MUTED,
        now: app.now(),
        reads_chat: app.transport.reads_chat(),
    };
    Ok(PrivateBoard {
        board,
        preferences,
        as_text,
        reason,
        others,
    })
}
