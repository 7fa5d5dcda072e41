//! Challenges: making one, and answering it by picking a hand.

use std::sync::Arc;
use std::time::Duration;

use super::terms;
use crate::club::talk::control::{Control, Response};
use crate::club::talk::{Result, refuse, wording};
use crate::club::{Args, Audience, Club, Kind, Loudness, Request, Style, View};
use crate::rules::{ByColor, Color};
use crate::store::{Answer, Challenge, ChallengeId, GameId, Player, Seat, Terms, Writer};

const HOUR: Duration = Duration::from_hours(1);
/// Whoever asks for a quick game will not be there for it tomorrow.
const QUICK_EXPIRY: Duration = Duration::from_mins(15);
const SLOW_EXPIRY: Duration = Duration::from_hours(24);
const MOST_OPEN: u32 = 10;
const MOST_UNACCEPTED_AN_HOUR: u32 = 5;
const EXPIRED: &str = "This challenge has expired. `/challenge` makes a new one.";

/// What a challenge proposes.
pub(super) struct Proposal {
    pub opponent: Option<Player>,
    pub terms: Terms,
    pub color: Option<Color>,
    pub rematch_of: Option<GameId>,
}

impl Club {
    pub(in crate::club) async fn challenge(self: &Arc<Self>, request: &Request, args: &Args) -> Result {
        let named = args.member("opponent");
        match &named {
            Some(person) if person.kind == Kind::ThisBot => return self.computer(request, args).await,
            Some(person) if person.kind == Kind::OtherBot => {
                return refuse("Other bots don't play kōnane, but I do: `/computer`.");
            }
            Some(person) if person.user == request.who.user => {
                return refuse(
                    "You can't challenge yourself. Leave out `opponent` to challenge anyone, or try `/computer`.",
                );
            }
            _ => {}
        }
        let mut tx = self.store.write().await?;
        let settings = tx.settings(request.server).await?;
        terms::check_place(request, &settings)?;
        let opponent = match named {
            Some(person) => Some(tx.enrol(request.server, person.user, &person.name).await?),
            None => None,
        };
        let proposal =
            Proposal { opponent, terms: terms::read(args, &settings)?, color: terms::color(args)?, rematch_of: None };
        self.propose(tx, request, proposal).await
    }

    pub(super) async fn propose(self: &Arc<Self>, mut tx: Writer, request: &Request, proposal: Proposal) -> Result {
        let Proposal { opponent, terms, color, rematch_of } = proposal;
        if let Some(opponent) = opponent.as_ref().filter(|opponent| opponent.preferences.no_challenges) {
            return refuse(format!("{} isn't taking challenges.", wording::player_name(opponent)));
        }
        let now = self.now();
        let author = tx.enrol(request.server, request.who.user, &request.who.name).await?;
        let target = opponent.as_ref().map(|opponent| opponent.member);
        match tx.challenges_by((author.member, request.server), target, now - HOUR, now).await? {
            (MOST_OPEN.., _) => {
                return refuse(format!(
                    "You already have {MOST_OPEN} open challenges. Cancel one, or wait for an answer."
                ));
            }
            (_, MOST_UNACCEPTED_AN_HOUR..) => {
                return refuse(format!(
                    "You have asked them {MOST_UNACCEPTED_AN_HOUR} times this hour. Give them time to answer."
                ));
            }
            _ => {}
        }
        let mut challenge = Challenge {
            id: ChallengeId::default(),
            server: request.server,
            channel: request.channel,
            author,
            opponent,
            terms,
            color,
            rematch_of,
            expires_at: now + if terms.clock < HOUR { QUICK_EXPIRY } else { SLOW_EXPIRY },
            answer: None,
        };
        tx.add_challenge(&mut challenge, now).await?;
        self.commit(tx).await?;
        Ok(Audience::Channel.sees(card(&challenge)))
    }

    pub(in crate::club) async fn respond(
        self: &Arc<Self>,
        request: &Request,
        id: ChallengeId,
        response: Response,
    ) -> Result {
        let mut tx = self.store.write().await?;
        let challenge = tx.challenge(id, request.channel).await?.ok_or(EXPIRED)?;
        match challenge.answer {
            Some(Answer::Accepted) => return refuse("This challenge has already been accepted."),
            Some(Answer::Declined | Answer::Cancelled) => return refuse("This challenge is no longer open."),
            None if challenge.expires_at <= self.now() => return Ok(Audience::InPlace.hears(EXPIRED)),
            None => {}
        }
        let author = wording::player_name(&challenge.author);
        let is = |player: &Player| player.user == Some(request.who.user);
        let (answer, line) = match (response, &challenge.opponent) {
            (Response::Cancel | Response::Decline, _) if is(&challenge.author) => {
                (Answer::Cancelled, format!("{author} cancelled the challenge."))
            }
            _ if is(&challenge.author) => return refuse("This is your own challenge: someone else has to accept it."),
            (_, Some(opponent)) if !is(opponent) => {
                return refuse(format!(
                    "This challenge is for {}. Make your own with `/challenge`.",
                    wording::player_name(opponent)
                ));
            }
            (Response::Cancel | Response::Decline, Some(_)) => (
                Answer::Declined,
                format!("{} declined the challenge from {author}.", wording::bold(&request.who.name)),
            ),
            (Response::Cancel | Response::Decline, None) => {
                return refuse(format!("Only {author} can cancel this challenge."));
            }
            _ => return Ok(Audience::InPlace.sees(self.accept(tx, request, challenge, response).await?)),
        };
        tx.answer_challenge(id, answer).await?;
        self.commit(tx).await?;
        Ok(Audience::InPlace.hears(line))
    }

    pub(super) async fn accept(
        self: &Arc<Self>,
        mut tx: Writer,
        request: &Request,
        challenge: Challenge,
        hand: Response,
    ) -> Result<View> {
        let settings = tx.settings(request.server).await?;
        terms::check_place(request, &settings)?;
        let picker = tx.enrol(request.server, request.who.user, &request.who.name).await?;
        for player in [&picker, &challenge.author] {
            self.make_room(&mut tx, player, request.channel).await?;
        }
        if let Some(earlier) = challenge.rematch_of {
            Self::mark_rematched(&mut tx, earlier).await?;
        }
        let in_left_hand = Color::after(self.seed() as usize);
        let (color, act) = match (challenge.color, hand) {
            (Some(authors), _) => (!authors, "accepted, and plays"),
            (None, Response::LeftHand) => (in_left_hand, "picked the left hand, and it held"),
            (None, _) => (!in_left_hand, "picked the right hand, and it held"),
        };
        let opening_line = format!("{} {act} {} {color}.", wording::player_name(&picker), wording::stone(color));
        let seats = ByColor::seating(color, Seat::Member(picker), Seat::Member(challenge.author));
        tx.answer_challenge(challenge.id, Answer::Accepted).await?;
        let game = self.start(&mut tx, request, seats, challenge.terms, &settings).await?;
        self.commit(tx).await?;
        let rival = wording::side(&game, !color);
        Ok(View::say(format!("{opening_line} Game {} against {rival} begins!", game.number)))
    }
}

fn card(challenge: &Challenge) -> View {
    let author = wording::player_name(&challenge.author);
    let game = if challenge.rematch_of.is_some() { "a rematch" } else { "a game of kōnane" };
    let call = match &challenge.opponent {
        Some(opponent) => format!("{}, {author} challenges you to {game}!", wording::mention(opponent)),
        None => format!("{author} challenges anyone to {game}!"),
    };
    let (colors, yes) = match challenge.color {
        Some(color) => (
            format!("{author} plays {} {color}.", wording::stone(color)),
            vec![(Response::Accept, "Accept", Style::Main)],
        ),
        None => (
            "One fist hides a dark stone and the other a light one. Pick a hand to accept: that is your colour."
                .to_owned(),
            vec![(Response::LeftHand, "Left hand", Style::Main), (Response::RightHand, "Right hand", Style::Main)],
        ),
    };
    let no = challenge.opponent.iter().map(|_| (Response::Decline, "Decline", Style::Plain)).chain([(
        Response::Cancel,
        "Cancel",
        Style::Plain,
    )]);
    let line = format!(
        "{call}\n{}.\n{colors}\n-# Expires {}",
        wording::terms(challenge.terms),
        wording::relative(challenge.expires_at)
    );
    let mention = challenge.opponent.as_ref().and_then(|opponent| opponent.user).map(|user| (user, Loudness::Ping));
    let button = |(response, label, style)| (Control::Challenge(challenge.id, response), label, style);
    View { mention, ..View::say(line) }.buttons(yes.into_iter().map(button)).buttons(no.map(button).chain([(
        Control::Lesson(0),
        "Learn to play",
        Style::Plain,
    )]))
}
