//! Delivering what belongs to no game: a tournament's posts, a season's champion, the daily puzzle and edits of cards.

use super::report::Sent;
use super::sender::{Attempt, CLOCK_ERROR, Sender};
use super::{Failure, Undelivered};
use crate::commands::{Control, TournamentAction};
use crate::model::tournament::{Stage, Tournament};
use crate::model::{
    Announcement, ChallengeError, ChannelTask, Contest, Home, MemberId, MessageId, RoleId, SeekId,
    TournamentId, UnclearMove,
};
use crate::store::Onlooker;
use crate::views::admin::{NewSeasonChampion, RoleRefused};
use crate::views::puzzle::DailyPost;
use crate::views::seek::SeekCard;
use crate::views::tournament::{Call, Final, Live, Reminder, thread_names};
use crate::views::which_game::WhichGame;
use crate::views::{Refusal, Render};

struct Delivery<'a> {
    sender: &'a Sender,
    task: &'a ChannelTask,
    attempt: Attempt<'a>,
}

pub async fn deliver(
    sender: &Sender,
    task: &ChannelTask,
    attempt: Attempt<'_>,
) -> Result<Sent, Failure> {
    let delivery = Delivery {
        sender,
        task,
        attempt,
    };
    match task.announcement {
        Announcement::DailyPuzzle(day) => delivery.daily_puzzle(day).await,
        Announcement::NewSeasonChampion(number) => delivery.season_champion(number).await,
        Announcement::CardExpired(card) => delivery.close_card(card, ChallengeError::Expired).await,
        Announcement::CardWithdrawn(card) => {
            delivery.close_card(card, ChallengeError::Closed).await
        }
        Announcement::UnclearMove(unclear) => delivery.unclear_move(unclear).await,
        Announcement::SeekCard(id) => delivery.seek_card(id).await,
        Announcement::Archive => {
            sender.transport.archive(task.channel).await?;
            Ok(Sent::Nothing)
        }
        Announcement::GiveRole(member, role) => delivery.set_role(member, role, true).await,
        Announcement::TakeRole(member, role) => delivery.set_role(member, role, false).await,
        Announcement::RoleRefused => Ok(Sent::Message(
            sender
                .post(
                    task.home,
                    task.channel,
                    RoleRefused.boxed(),
                    &attempt.queued.nonce,
                )
                .await?,
        )),
        Announcement::Standings(id)
        | Announcement::Refresh(id)
        | Announcement::Call(id, _)
        | Announcement::EditCall(id, ..)
        | Announcement::Reminder(id)
        | Announcement::Pairing(id, _)
        | Announcement::Final(id)
        | Announcement::NewChampion(id) => delivery.tournament(id).await,
    }
}

impl Delivery<'_> {
    async fn daily_puzzle(&self, day: i64) -> Result<Sent, Failure> {
        let mut db = self.sender.store.read().await?;
        let Some(position) = db.daily_puzzle(day).await? else {
            return Ok(Sent::Nothing);
        };
        let solvers = db.daily_solvers(self.task.home, day - 1).await?;
        drop(db);
        self.post_once(
            DailyPost {
                day,
                position,
                solvers,
            }
            .boxed(),
            Control::PuzzleOf(day),
        )
        .await
        .map(Sent::Message)
    }

    async fn season_champion(&self, number: usize) -> Result<Sent, Failure> {
        let mut db = self.sender.store.read().await?;
        let calendar = db.calendar(self.task.home).await?;
        let Some(season) = calendar.season(number) else {
            return Ok(Sent::Nothing);
        };
        let champions = db
            .champions(self.task.home, Contest::Season(number))
            .await?;
        drop(db);
        let show = Control::Season(number, self.attempt.queued.id.0);
        let champions = champions.into_iter().map(|(_, name)| name).collect();
        let post = NewSeasonChampion {
            season: season.name.clone(),
            champions,
            show,
        };
        self.post_once(post.boxed(), show).await.map(Sent::Message)
    }

    async fn unclear_move(&self, unclear: UnclearMove) -> Result<Sent, Failure> {
        let ChannelTask { home, channel, .. } = *self.task;
        let mut games = self.sender.store.read().await?.games_in(channel).await?;
        games.retain(|game| {
            unclear
                .play
                .is_some_and(|play| game.could_take(play.0, unclear.message))
        });
        let question = WhichGame {
            reply_to: Some(unclear.message),
            ..WhichGame::for_move(games, unclear.play.map(|play| play.0), unclear.fits_study)
        };
        Ok(Sent::Message(
            self.sender
                .post(home, channel, question.boxed(), &self.attempt.queued.nonce)
                .await?,
        ))
    }

    async fn seek_card(&self, id: SeekId) -> Result<Sent, Failure> {
        let ChannelTask {
            home,
            channel,
            queued_at,
            ..
        } = *self.task;
        let now = self.sender.now();
        let anyone = Onlooker {
            member: None,
            home,
            lobby: false,
        };
        let seek = self
            .sender
            .store
            .read()
            .await?
            .listed_seek(anyone, now, id)
            .await?;
        let marker = Control::TakeSeek(id);
        let card = match seek {
            Some(seek) => Some(
                self.post_once(SeekCard { seek, now }.boxed(), marker)
                    .await?,
            ),
            // One that was posted after all has to be found to be deleted.
            None if self.attempt.in_doubt => self.sender.find(channel, marker, queued_at).await?,
            None => None,
        };
        Ok(card.map_or(Sent::Nothing, Sent::Message))
    }

    async fn close_card(&self, card: MessageId, why: ChallengeError) -> Result<Sent, Failure> {
        self.sender
            .edit(
                self.task.home,
                self.task.channel,
                card,
                Refusal::Challenge(why),
            )
            .await?;
        Ok(Sent::Nothing)
    }

    async fn tournament(&self, id: TournamentId) -> Result<Sent, Failure> {
        let mut db = self.sender.store.read().await?;
        let Some(tournament) = db.tournament(id).await? else {
            return Ok(Sent::Nothing);
        };
        let live_message = db.tournament_message(id).await?;
        let zone = db.zone(self.task.home).await?;
        drop(db);
        let show = Control::Tournament(id, TournamentAction::Show(self.attempt.queued.id.0));
        let post = match (self.task.announcement, live_message) {
            (Announcement::Pairing(_, index), _) => {
                return self.open_table(&tournament, index).await;
            }
            (Announcement::EditCall(_, number, message), _) => {
                let call = Call {
                    tournament,
                    number,
                    show,
                };
                self.sender
                    .edit(self.task.home, self.task.channel, message, call)
                    .await?;
                return Ok(Sent::Nothing);
            }
            (Announcement::Call(_, number), _)
                if tournament.is_over() || tournament.in_call(number).next().is_none() =>
            {
                return Ok(Sent::Nothing);
            }
            (Announcement::Call(_, number), _) => Call {
                tournament,
                number,
                show,
            }
            .boxed(),
            (Announcement::Reminder(_), _)
                if tournament.stage() != Stage::Open || tournament.players().is_empty() =>
            {
                return Ok(Sent::Nothing);
            }
            (Announcement::Reminder(_), _) => Reminder { tournament, show }.boxed(),
            (Announcement::Final(_), _) if !tournament.is_over() => return Ok(Sent::Nothing),
            (Announcement::Final(_), _) => Final {
                tournament,
                zone,
                show,
                is_correction: false,
            }
            .boxed(),
            (Announcement::NewChampion(_), _) => Final {
                tournament,
                zone,
                show,
                is_correction: true,
            }
            .boxed(),
            (Announcement::Refresh(_), Some(message)) => {
                let live = Live {
                    tournament: tournament.clone(),
                    show,
                };
                if self
                    .sender
                    .edit(self.task.home, self.task.channel, message, live)
                    .await
                    .is_ok()
                {
                    return Ok(Sent::Nothing);
                }
                // The old message may be deleted, or past its limit of edits.
                Live { tournament, show }.boxed()
            }
            _ => Live { tournament, show }.boxed(),
        };
        self.post_once(post, show).await.map(Sent::Message)
    }

    async fn open_table(&self, tournament: &Tournament, index: usize) -> Result<Sent, Failure> {
        let Home::Server(server) = self.task.home else {
            return Ok(Sent::Nothing);
        };
        if !tournament.needs_thread(index) {
            return Ok(Sent::Nothing);
        }
        let since = self
            .attempt
            .in_doubt
            .then(|| self.task.queued_at - CLOCK_ERROR);
        let open = async |name: String| {
            self.sender
                .transport
                .open_table(server, self.task.channel, &name, since)
                .await
        };
        let [named, plain] = thread_names(
            tournament,
            index,
            self.sender.language(self.task.home).await,
        );
        let thread = match open(named).await {
            // A server's AutoMod may refuse a player's name.
            Err(Undelivered::Refused(_)) => open(plain).await,
            thread => thread,
        };
        Ok(Sent::Thread(thread?))
    }

    async fn set_role(
        &self,
        member: MemberId,
        role: RoleId,
        is_held: bool,
    ) -> Result<Sent, Failure> {
        let user = self.sender.store.read().await?.user(member).await?;
        if let (Home::Server(server), Some(user)) = (self.task.home, user) {
            self.sender
                .transport
                .set_role(server, user, role, is_held)
                .await?;
        }
        Ok(Sent::Nothing)
    }

    /// `marker` is a control that only this message has.
    async fn post_once(
        &self,
        post: Box<dyn Render>,
        marker: Control,
    ) -> Result<MessageId, Failure> {
        let ChannelTask {
            home,
            channel,
            queued_at,
            ..
        } = *self.task;
        if self.attempt.in_doubt
            && let Some(found) = self.sender.find(channel, marker, queued_at).await?
        {
            return Ok(found);
        }
        Ok(self
            .sender
            .post(home, channel, post, &self.attempt.queued.nonce)
            .await?)
    }
}
