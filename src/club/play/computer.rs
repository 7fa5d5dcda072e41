//! Games against the computer.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use super::turn::require_turn;
use super::{Which, seat_in, shown_game, terms};
use crate::club::talk::{Result, refuse, wording};
use crate::club::{Args, Audience, Club, Request, Value, View};
use crate::engine::{Budget, Level, Outlook, search};
use crate::render::{Picture, Verdict};
use crate::rules::{ByColor, Color};
use crate::store::{self, Errand, GameId, Match, MessageId, Seat, State, Terms, Writer};

impl Club {
    pub(in crate::club) async fn computer(self: &Arc<Self>, request: &Request, args: &Args) -> Result {
        let mut tx = self.store.write().await?;
        if let Some(member) = tx.member(request.who.user).await?.filter(|_| args.0.is_empty()) {
            let aside = |game: &Match| game.state == State::Aside && game.channel == request.channel;
            if let Some(game) = tx.open_games(member).await?.into_iter().rfind(aside) {
                return self.pick_up(tx, request, game).await;
            }
        }
        let level = u8::try_from(args.number("level").unwrap_or(1))
            .ok()
            .and_then(Level::new)
            .ok_or("The levels are 1 to 6.")?;
        let terms = Terms { clock: terms::LONGEST_CLOCK, ..terms::read(args, &tx.settings(request.server).await?)? };
        let color = terms::color(args)?.unwrap_or_else(|| Color::after(self.seed() as usize));
        self.face_computer(tx, request, level, terms, color).await
    }

    /// Where the lessons lead: the gentlest level, on a board that takes a few minutes.
    pub(in crate::club) async fn first_game(self: &Arc<Self>, request: &Request) -> Result {
        let options = [("size", "6x6"), ("opening", "free"), ("color", "dark")];
        self.computer(
            request,
            &Args(options.map(|(name, text)| (name.to_owned(), Value::Text(text.to_owned()))).into()),
        )
        .await
    }

    pub(super) async fn face_computer(
        self: &Arc<Self>,
        mut tx: Writer,
        request: &Request,
        level: Level,
        terms: Terms,
        color: Color,
    ) -> Result {
        let settings = tx.settings(request.server).await?;
        terms::check_place(request, &settings)?;
        require_free(&mut tx, request).await?;
        let player = tx.enrol(request.server, request.who.user, &request.who.name).await?;
        let seats = ByColor::seating(color, Seat::Member(player), Seat::Computer(level));
        let game = self.start(&mut tx, request, seats, terms, &settings).await?;
        self.commit(tx).await?;
        Ok(Audience::Asker.hears(format!(
            "Game {} begins. You are {} {color} against **{}** the {}, level {}. Ask for hints and takebacks freely; only a win without them goes on your profile.",
            game.number,
            wording::stone(color),
            level.name(),
            level.meaning(),
            level.number()
        )))
    }

    pub(in crate::club) async fn resume(self: &Arc<Self>, request: &Request, id: GameId) -> Result {
        let mut tx = self.store.write().await?;
        let game = shown_game(&mut tx, request, id).await?;
        seat_in(&game, request)?;
        if game.state != State::Aside || game.channel != request.channel {
            return refuse("That game is not set aside here.");
        }
        self.pick_up(tx, request, game).await
    }

    async fn pick_up(self: &Arc<Self>, mut tx: Writer, request: &Request, mut game: Match) -> Result {
        require_free(&mut tx, request).await?;
        game.state = State::Running;
        game.begin_turn(request.id);
        game.turn.acted_at = [self.now(); 2];
        tx.save_state(&game).await?;
        self.hand_over(&mut tx, &mut game).await?;
        self.commit(tx).await?;
        Ok(Audience::Asker.hears(format!("Back to game {}.", game.number)))
    }

    /// Makes the computer's move, unless the game changed while it thought.
    pub(in crate::club) async fn think(self: &Arc<Self>, game: &Match, errand: &Errand) -> store::Result<()> {
        let (position, seed) = (*game.game.position(), self.seed());
        let level = game.level().unwrap_or(Level::ALL[0]);
        let thought = self.workshop.think(move |time| level.choose(&position, time, seed));
        let Some(choice) = self.closing.run_until_cancelled(thought).await else { return Ok(()) };
        let choice = choice.ok().flatten().or_else(|| position.legal_moves().first().copied());

        let mut tx = self.store.write().await?;
        tx.strike_off(errand).await?;
        // Whatever was typed before this moment was typed in the computer's turn.
        let latest = MessageId(self.latest.load(Relaxed));
        if let Some(mut game) = tx.game(game.id).await?.filter(|game| game.revision == errand.revision)
            && choice.is_some_and(|play| game.advance(play, latest, self.now()).is_ok())
        {
            self.hand_over(&mut tx, &mut game).await?;
        }
        self.commit(tx).await
    }

    pub(in crate::club) async fn hint(self: &Arc<Self>, request: &Request, which: Which) -> Result {
        let mut tx = self.store.write().await?;
        let (mut game, color) = which.find(&mut tx, request).await?;
        if game.level().is_none() {
            return refuse(
                "Hints are only for games against the computer. Afterwards, `/review` shows where this one turned.",
            );
        }
        require_turn(&game, color)?;
        game.assisted = true;
        game.save(&mut tx).await?;
        self.commit(tx).await?;
        let (club, position) = (Arc::clone(self), *game.game.position());
        Ok(Audience::Asker.awaits(async move {
            let advice =
                club.workshop.study(move |effort| search(&position, Budget::Time(effort.move_time / 2), 0)).await?;
            let advice = advice.ok_or("There is no move left to suggest.")?;
            let outlook = match advice.outlook {
                Outlook::Won => "It wins against any defence.".to_owned(),
                Outlook::Lost => "Perfect play beats every move here, but this is the hardest to answer.".to_owned(),
                Outlook::Chance(chance) => format!("With good play I estimate your chances at {:.0}%.", 100.0 * chance),
            };
            let view = View::card(format!("Try {}", advice.best), outlook);
            Ok(view.board(Picture::new(position).proposing(advice.best, Verdict::Good), game.preferences()))
        }))
    }
}

async fn require_free(tx: &mut Writer, request: &Request) -> Result<()> {
    match tx.game_of(request.who.user, request.channel).await? {
        Some(game) => refuse(format!(
            "You are still playing {} in this channel. Finish it or `/resign` first.",
            wording::link(&game)
        )),
        None => Ok(()),
    }
}
