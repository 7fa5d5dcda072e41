//! The one path that every game and every move takes.

use crate::club::talk::{Result, refuse, wording};
use crate::club::{Club, Request};
use crate::rules::{ByColor, Illegal, Move};
use crate::store::{
    self, ChannelId, Match, MessageId, Player, Seat, Settings, State, Task, Terms, Time, Timer, Turn, Victory, Writer,
};

impl Match {
    pub(in crate::club) async fn save(&self, tx: &mut Writer) -> store::Result<()> {
        tx.save_turn(self, self.wake_at()).await
    }

    /// Makes all earlier controls stale, and all messages up to `request` too early.
    pub(in crate::club) fn begin_turn(&mut self, request: MessageId) {
        self.revision += 1;
        self.timer = Timer::Waiting;
        self.turn = Turn { after: request.max(self.turn.after), acted_at: self.turn.acted_at, ..Turn::default() };
    }

    /// Plays for the side to move, and then the opponent's answer if that reached us first.
    pub(super) fn advance(&mut self, play: Move, request: MessageId, now: Time) -> std::result::Result<(), Illegal> {
        let mover = self.to_move();
        self.game.play(play)?;
        self.turn.acted_at[mover as usize] = now;
        let early = self.turn.early.take().filter(|(sent, _)| *sent > request);
        self.begin_turn(request);
        if let Some((sent, answer)) = early.and_then(|(sent, text)| Some((sent, text.parse().ok()?))) {
            self.advance(answer, sent, now).ok();
        }
        Ok(())
    }
}

impl Club {
    pub(super) async fn start(
        &self,
        tx: &mut Writer,
        request: &Request,
        seats: ByColor<Seat>,
        terms: Terms,
        settings: &Settings,
    ) -> store::Result<Match> {
        let now = self.now();
        let mut game = tx.create_game((request.server, request.channel), seats, terms, now).await?;
        game.turn.after = request.id;
        if let Some(color) = game.color_of(request.who.user) {
            game.turn.acted_at[color as usize] = now;
        }
        if settings.threads && request.parent.is_none() {
            tx.owe(&game, &Task::Thread).await?;
        }
        self.hand_over(tx, &mut game).await?;
        tracing::info!(server = %game.server, game = game.number, size = %terms.size, level = game.level().map(|level| level.number()), "game started");
        Ok(game)
    }

    /// Saves a new turn with what it calls for: the end, the computer's move, or a board.
    pub(super) async fn hand_over(&self, tx: &mut Writer, game: &mut Match) -> store::Result<()> {
        if let Some(winner) = game.game.position().winner() {
            return self.win(tx, game, winner, Victory::LastJump).await;
        }
        self.notes().busy.insert(game.channel);
        game.save(tx).await?;
        let task = if game.seats[game.to_move()].player().is_some() { Task::Board } else { Task::Think };
        tx.owe(game, &task).await
    }

    /// A member plays one game in a channel. One against the computer steps aside; another is a refusal.
    pub(super) async fn make_room(&self, tx: &mut Writer, player: &Player, channel: ChannelId) -> Result<()> {
        let Some(user) = player.user else { return Ok(()) };
        let Some(mut game) = tx.game_of(user, channel).await? else { return Ok(()) };
        if game.level().is_none() {
            let (name, link) = (wording::player_name(player), wording::link(&game));
            return refuse(format!(
                "{name} is still playing {link} in this channel. The challenge stays open until that is over."
            ));
        }
        game.begin_turn(game.turn.after);
        game.state = State::Aside;
        game.save(tx).await?;
        tx.save_state(&game).await?;
        Ok(tx.owe(&game, &Task::Board).await?)
    }

    /// Keeps the name on the boards and the leaderboard up to date.
    pub(super) async fn rename(tx: &mut Writer, game: &Match, user: store::UserId, name: &str) -> store::Result<()> {
        if game.players().any(|player| player.user == Some(user) && player.name.as_deref() != Some(name)) {
            tx.enrol(game.server, user, name).await?;
        }
        Ok(())
    }
}

pub(super) fn not_your_turn(game: &Match) -> String {
    format!("It isn't your turn yet: {} is to move.", wording::side(game, game.to_move()))
}

pub(super) fn require_turn(game: &Match, color: crate::rules::Color) -> Result<()> {
    if game.to_move() == color { Ok(()) } else { refuse(not_your_turn(game)) }
}
