//! Challenges: making one, and answering it by picking a hand.

use super::new_game::{Where, game_in_the_way, start_game};
use super::reply::{Audience, Result, refuse};
use super::start::Wish;
use super::{App, computer, start};
use crate::commands::{Person, PersonKind, Request};
use crate::model::{
    Answer, Challenge, ChallengeError, ChallengeId, GameId, MessageId, NewMatch, Origin, Player,
    Proposal, Response, Seat,
};
use crate::rules::{ByColor, Color};
use crate::store::{self, Scope, Transaction};
use crate::views::Refusal;
use crate::views::challenge::{Accepted, Cancelled, Card, Declined};

pub async fn make(app: &App, request: &Request, opponent: Option<Person>, wish: Wish) -> Result {
    match &opponent {
        Some(person) if person.kind == PersonKind::ThisBot => {
            return computer::start(app, request, None, wish).await;
        }
        Some(person) if person.kind == PersonKind::OtherBot => {
            return refuse(Refusal::OpponentIsBot);
        }
        Some(person) if person.user == request.who.user => return refuse(Refusal::OpponentIsSelf),
        _ => {}
    }
    let mut tx = app.store.write().await?;
    let settings = start::check_place(&mut tx, request).await?;
    let shown = start::where_asked(request, &settings)?;
    let terms = wish.terms(&settings)?;
    let opponent = match opponent {
        Some(person) => Some(
            tx.upsert_player(request.home, person.user, &person.name)
                .await?,
        ),
        None => None,
    };
    let author = start::asker(&mut tx, request).await?;
    if matches!(shown, Where::Channel(_)) {
        check_nobody_is_busy(&mut tx, request, &author, opponent.as_ref()).await?;
    }
    start::check_limits(&mut tx, request.home, &author, app.now()).await?;
    let proposal = Proposal {
        home: request.home,
        channel: request.channel,
        author,
        opponent,
        terms,
        color: wish.color,
        rematch_of: None,
    };
    let challenge = propose(app, &mut tx, proposal).await?;
    let card = Card {
        mirrored: wish.mirrored(),
        ..card(app, &mut tx, challenge).await?
    };
    tx.commit().await?;
    Ok(Audience::Channel.reply(card))
}

pub async fn card(app: &App, tx: &mut Transaction, challenge: Challenge) -> store::Result<Card> {
    let proposal = challenge.proposal();
    let mut ratings = [None; 2];
    for (rating, player) in ratings
        .iter_mut()
        .zip([&proposal.author].into_iter().chain(&proposal.opponent))
    {
        *rating = tx
            .rating(Scope::of(proposal.home), player.member, app.now())
            .await?;
    }
    Ok(Card {
        challenge,
        mirrored: false,
        ratings,
    })
}

/// A card that could not be accepted is not worth posting.
async fn check_nobody_is_busy(
    tx: &mut Transaction,
    request: &Request,
    author: &Player,
    opponent: Option<&Player>,
) -> Result<()> {
    if let Some(game) = game_in_the_way(tx, author, request.venue()).await? {
        return refuse(Refusal::StillPlaying(game.into()));
    }
    if let Some(opponent) = opponent
        && let Some(game) = game_in_the_way(tx, opponent, request.venue()).await?
    {
        return refuse(Refusal::OpponentIsBusy(opponent.clone(), game.into()));
    }
    Ok(())
}

pub async fn propose(app: &App, tx: &mut Transaction, proposal: Proposal) -> Result<Challenge> {
    for player in [&proposal.author].into_iter().chain(&proposal.opponent) {
        start::check_not_banned(tx, proposal.home, player).await?;
    }
    let now = app.now();
    let expires_at = proposal
        .check(&tx.recent_challenges(&proposal, now).await?, now)
        .map_err(Refusal::Challenge)?;
    Ok(tx.add_challenge(proposal, now, expires_at).await?)
}

/// Remembers where a challenge's buttons are, so that they can be taken off when it expires.
pub async fn card_posted(app: &App, id: ChallengeId, card: MessageId) -> store::Result<()> {
    let mut tx = app.store.write_unsynced().await?;
    tx.set_card(id, Some(card)).await?;
    tx.commit().await
}

pub async fn respond(app: &App, request: &Request, id: ChallengeId, response: Response) -> Result {
    let mut tx = app.store.write().await?;
    let mut challenge = tx
        .challenge(id, request.channel, request.source)
        .await?
        .ok_or(Refusal::Challenge(ChallengeError::Expired))?;
    let author = challenge.proposal().author.clone();
    let reply = match challenge.respond(request.who.user, response, app.now()) {
        Ok(Answer::Accepted) => {
            Audience::InPlace.reply(accept(app, &mut tx, request, &challenge, response).await?)
        }
        Ok(Answer::Declined) => Audience::InPlace.reply(Declined {
            author,
            by: request.who.name.clone(),
        }),
        Ok(Answer::Cancelled) => Audience::InPlace.reply(Cancelled { author }),
        Err(error @ ChallengeError::Expired) => {
            // The card still has its buttons, and now the scheduler knows where to take them off.
            tx.set_card(id, request.source).await?;
            tx.commit().await?;
            return refuse(Refusal::Challenge(error));
        }
        Err(error) => return refuse(Refusal::Challenge(error)),
    };
    tx.save_challenge(&challenge).await?;
    tx.commit().await?;
    Ok(reply)
}

/// Starts the game of a challenge that the asker has accepted.
pub async fn accept(
    app: &App,
    tx: &mut Transaction,
    request: &Request,
    challenge: &Challenge,
    response: Response,
) -> Result<Accepted> {
    let settings = start::check_place(tx, request).await?;
    let accepter = start::asker(tx, request).await?;
    let proposal = challenge.proposal();
    for player in [&accepter, &proposal.author] {
        start::check_not_banned(tx, proposal.home, player).await?;
    }
    let color = challenge.accepters_color(response, Color::after(app.seed() as usize));
    let mut new = NewMatch {
        seats: ByColor::seating(
            color,
            Seat::Member(accepter.clone()),
            Seat::Member(proposal.author.clone()),
        ),
        terms: proposal.terms,
        origin: Origin::Challenge,
        at: app.now(),
        after: request.id,
        asker: Some(color),
    };
    // In the game that a rematch follows, its author had the colour that the accepter has now.
    let earlier = match proposal.rematch_of {
        Some(id) => {
            mark_rematched(tx, id).await?;
            tx.game_for(id, color).await?
        }
        None => None,
    };
    let shown = match earlier.filter(|earlier| earlier.place.is_apart()) {
        Some(earlier) => {
            // Each keeps their own place.
            new.seats = ByColor::from_fn(|color| earlier.seat(!color).clone());
            new.origin = Origin::Seek;
            Where::Own(ByColor::seating(
                color,
                request.venue(),
                earlier.place.venue,
            ))
        }
        None => {
            for player in [&accepter, &proposal.author] {
                if let Some(game) = game_in_the_way(tx, player, request.venue()).await? {
                    return refuse(Refusal::PlayerIsBusy(player.clone(), game.into()));
                }
                start::check_limits(tx, request.home, player, app.now()).await?;
            }
            start::where_asked(request, &settings)?
        }
    };
    Ok(Accepted {
        game: start_game(tx, new, shown).await?,
        color,
        response,
    })
}

pub async fn mark_rematched(tx: &mut Transaction, id: GameId) -> Result<()> {
    let mut game = tx
        .game(id)
        .await?
        .filter(|game| !game.status().rematched)
        .ok_or(Refusal::AlreadyRematched)?;
    game.mark_rematched();
    Ok(tx.save_match(&game).await?)
}
