//! Challenges: making one, and answering it by picking a hand.

use super::reply::{Audience, Result, refuse};
use super::start::Wish;
use super::{App, computer, start};
use crate::commands::{Person, PersonKind, Request};
use crate::model::{Answer, Challenge, ChallengeError, ChallengeId, GameId, MessageId, Proposal, Response, Seat};
use crate::rules::{ByColor, Color};
use crate::store::{self, Transaction};
use crate::views::Refusal;
use crate::views::challenge::{Accepted, Cancelled, Card, Declined};

pub async fn make(app: &App, request: &Request, opponent: Option<Person>, wish: Wish) -> Result {
    match &opponent {
        Some(person) if person.kind == PersonKind::ThisBot => {
            return computer::start(app, request, None, wish).await;
        }
        Some(person) if person.kind == PersonKind::OtherBot => return refuse(Refusal::OpponentIsBot),
        Some(person) if person.user == request.who.user => return refuse(Refusal::OpponentIsSelf),
        _ => {}
    }
    let mut tx = app.store.write().await?;
    let terms = wish.terms(&start::check_place(&mut tx, request).await?)?;
    let opponent = match opponent {
        Some(person) => Some(tx.upsert_player(request.home, person.user, &person.name).await?),
        None => None,
    };
    let author = start::asker(&mut tx, request).await?;
    start::check_limits(&mut tx, request.home, &author, app.now()).await?;
    let (home, channel) = (request.home, request.channel);
    propose(
        app,
        tx,
        Proposal { home, channel, author, opponent, terms, color: wish.color, rematch_of: None },
        wish.mirrored(),
    )
    .await
}

pub async fn propose(app: &App, mut tx: Transaction, proposal: Proposal, mirrored: bool) -> Result {
    let now = app.now();
    let expires_at = proposal.check(&tx.recent_challenges(&proposal, now).await?, now).map_err(Refusal::Challenge)?;
    let challenge = tx.add_challenge(proposal, now, expires_at).await?;
    tx.commit().await?;
    Ok(Audience::Channel.reply(Card { challenge, mirrored }))
}

/// Remembers where a challenge's buttons are, so that they can be taken off when it expires.
pub async fn card_posted(app: &App, id: ChallengeId, card: MessageId) -> store::Result<()> {
    let mut tx = app.store.write_unsynced().await?;
    tx.set_card(id, Some(card)).await?;
    tx.commit().await
}

pub async fn respond(app: &App, request: &Request, id: ChallengeId, response: Response) -> Result {
    let mut tx = app.store.write().await?;
    let mut challenge =
        tx.challenge(id, request.channel, request.source).await?.ok_or(Refusal::Challenge(ChallengeError::Expired))?;
    let author = challenge.proposal().author.clone();
    let reply = match challenge.respond(request.who.user, response, app.now()) {
        Ok(Answer::Accepted) => Audience::InPlace.reply(begin(app, &mut tx, request, &challenge, response).await?),
        Ok(Answer::Declined) => Audience::InPlace.reply(Declined { author, by: request.who.name.clone() }),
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
pub async fn begin(
    app: &App,
    tx: &mut Transaction,
    request: &Request,
    challenge: &Challenge,
    response: Response,
) -> Result<Accepted> {
    let settings = start::check_place(tx, request).await?;
    let (accepter, proposal) = (start::asker(tx, request).await?, challenge.proposal());
    for player in [&accepter, &proposal.author] {
        start::make_room(tx, player, request.channel).await?;
        start::check_limits(tx, request.home, player, app.now()).await?;
    }
    if let Some(earlier) = proposal.rematch_of {
        mark_rematched(tx, earlier).await?;
    }
    let color = challenge.accepters_color(response, Color::after(app.seed() as usize));
    let seats = ByColor::seating(color, Seat::Member(accepter), Seat::Member(proposal.author.clone()));
    let game = tx.start_match(start::new_match(request, &settings, seats, color, proposal.terms, app.now())).await?;
    Ok(Accepted { game, color, response })
}

pub async fn mark_rematched(tx: &mut Transaction, id: GameId) -> Result<()> {
    let mut game = tx.game(id).await?.ok_or(Refusal::AlreadyRematched)?;
    let jobs = game.mark_rematched().ok_or(Refusal::AlreadyRematched)?;
    Ok(tx.save_match(&game, jobs).await?)
}
