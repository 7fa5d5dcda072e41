//! Puzzles, solved in private against the best defence.

use std::sync::Arc;

use crate::club::play::menu;
use crate::club::talk::control::Control;
use crate::club::talk::{Result, wording};
use crate::club::{Club, Request, Style, View};
use crate::engine::{Difficulty, Puzzle, Solver, moves_to_win, stubbornest};
use crate::render::{Picture, Verdict};
use crate::rules::{Move, Position};
use crate::store::{Attempt, AttemptId};

const DAILY: Difficulty = Difficulty::Medium;
/// Beyond the length of any puzzle, even one that is won the slow way.
const HORIZON: u8 = 12;
const CLOSED: &str = "That puzzle has moved on, or another took its place. `/puzzle` opens one.";

enum Step {
    /// With the answer that shows it.
    Loses(Move),
    Solves,
    /// With the defence.
    Continues(Move, Position),
}

impl Club {
    /// A new puzzle of the named difficulty, or else today's.
    pub(in crate::club) async fn puzzle(self: &Arc<Self>, request: &Request, difficulty: Option<&str>) -> Result {
        let difficulty = difficulty
            .map(|name| Difficulty::named(name).ok_or("The difficulties are easy, medium and hard."))
            .transpose()?;
        let (today, seed) = (self.now().day(), self.seed());
        let mut db = self.store.read().await?;
        let puzzling = db.puzzling(request.who.user).await?;
        if difficulty.is_none() && puzzling.last_day == today {
            let line = format!(
                "You have solved today's puzzle: your streak is {}. Another?",
                wording::count(puzzling.streak, "day")
            );
            return Ok(request.privately().sees(more_puzzles(View::say(line))));
        }
        let (day, difficulty, seed, known) = match difficulty {
            Some(difficulty) => (None, difficulty, seed, None),
            None => (Some(today), DAILY, today.cast_unsigned(), db.daily_puzzle(today).await?),
        };
        let (club, request) = (Arc::clone(self), request.clone());
        Ok(request.privately().awaits(async move {
            let position = match known {
                Some(position) => position,
                None => club.workshop.study(move |_| Puzzle::generate(difficulty, seed).position).await?,
            };
            let text = format!(
                "You are {} {}. **Exactly one move wins.** Find it!",
                wording::stone(position.turn()),
                position.turn()
            );
            club.pose(&request, Attempt { difficulty, day, position }, text, Picture::new(position)).await
        }))
    }

    /// Stores the attempt and shows it.
    async fn pose(
        self: &Arc<Self>,
        request: &Request,
        attempt: Attempt,
        text: String,
        picture: Picture,
    ) -> Result<View> {
        let length = self.workshop.think(move |_| moves_to_win(&attempt.position, HORIZON)).await?.unwrap_or(HORIZON);
        let mut tx = self.store.write().await?;
        let player = tx.enrol(request.server, request.who.user, &request.who.name).await?;
        if let Some(day) = attempt.day {
            tx.set_daily_puzzle(day, &attempt.position).await?;
        }
        let id = tx.set_attempt(request.server, player.member, &attempt).await?;
        self.commit(tx).await?;

        let body = format!("{text}\nWith best play you win in {}.", wording::count(length, "move"));
        let moves = attempt.position.legal_moves();
        let rows = vec![menu::of_moves(Control::Solve(id), "Pick your jump", &moves[..moves.len().min(menu::LENGTH)])];
        let reveal = attempt.day.is_none().then_some((Control::Reveal(id), "Show me", Style::Plain));
        Ok(View { rows, ..View::card(title(&attempt), body) }.board(picture, player.preferences).buttons(reveal))
    }

    pub(in crate::club) async fn solve(self: &Arc<Self>, request: &Request, id: AttemptId, choice: &str) -> Result {
        let attempt = self.store.read().await?.attempt(id, request.server, request.who.user).await?.ok_or(CLOSED)?;
        let legal = choice.parse().ok().and_then(|play| Some((play, attempt.position.play(play).ok()?)));
        let (play, after) = legal.ok_or("That is not a move in this puzzle.")?;
        let (club, request) = (Arc::clone(self), request.clone());
        Ok(request.privately().awaits(async move {
            match club.workshop.think(move |_| judge(&after)).await? {
                Step::Loses(answer) => {
                    let text = format!(
                        "❌ **`{play}` loses**: {} answers `{answer}` and gets the last jump. Try another.",
                        after.turn()
                    );
                    club.pose(&request, attempt, text, Picture::new(attempt.position)).await
                }
                Step::Continues(defence, position) => {
                    let text = format!("✅ **`{play}` keeps the win.** The best defence is `{defence}`. Go on!");
                    club.pose(
                        &request,
                        Attempt { position, ..attempt },
                        text,
                        Picture::new(position).last_move(Some(defence)),
                    )
                    .await
                }
                Step::Solves => {
                    club.congratulate(&request, id, &attempt, Picture::new(after).last_move(Some(play))).await
                }
            }
        }))
    }

    async fn congratulate(
        self: &Arc<Self>,
        request: &Request,
        id: AttemptId,
        attempt: &Attempt,
        picture: Picture,
    ) -> Result<View> {
        let mut tx = self.store.write().await?;
        tx.close_attempt(id).await?.then_some(()).ok_or(CLOSED)?;
        let player = tx.enrol(request.server, request.who.user, &request.who.name).await?;
        let mut puzzling = tx.puzzling(request.who.user).await?;
        puzzling.solved += 1;
        let mut text =
            format!("🎉 **Solved!** You made the last jump. That is {}.", wording::count(puzzling.solved, "puzzle"));
        if let Some(day) = attempt.day.filter(|&day| day > puzzling.last_day) {
            (puzzling.streak, puzzling.last_day) = (puzzling.streak_on(day) + 1, day);
            text += &format!(
                "\nYour streak is {}. The next daily puzzle comes at midnight UTC.",
                wording::count(puzzling.streak, "day")
            );
        }
        tx.set_puzzling(player.member, puzzling).await?;
        self.commit(tx).await?;
        Ok(more_puzzles(View::card(title(attempt), text).board(picture, player.preferences)))
    }

    /// Gives the answer, and with it the puzzle. The daily one has to be earned.
    pub(in crate::club) async fn reveal(self: &Arc<Self>, request: &Request, id: AttemptId) -> Result {
        let mut tx = self.store.write().await?;
        let attempt = tx
            .attempt(id, request.server, request.who.user)
            .await?
            .filter(|attempt| attempt.day.is_none())
            .ok_or(CLOSED)?;
        let preferences = tx.preferences(request.who.user).await?;
        tx.close_attempt(id).await?;
        self.commit(tx).await?;
        let club = Arc::clone(self);
        Ok(request.privately().awaits(async move {
            let answer = club.workshop.think(move |_| winning_move(&attempt.position)).await?.ok_or(CLOSED)?;
            let picture = Picture::new(attempt.position).proposing(answer, Verdict::Good);
            Ok(more_puzzles(View::card(title(&attempt), format!("`{answer}` wins.")).board(picture, preferences)))
        }))
    }
}

fn winning_move(position: &Position) -> Option<Move> {
    Solver::new().memory(256 << 10).solve(position)?.winning_move
}

/// What becomes of the solver's move, given the position after it.
fn judge(after: &Position) -> Step {
    if let Some(answer) = winning_move(after) {
        return Step::Loses(answer);
    }
    match stubbornest(after, HORIZON).and_then(|defence| Some((defence, after.play(defence).ok()?))) {
        Some((defence, position)) => Step::Continues(defence, position),
        None => Step::Solves,
    }
}

fn title(attempt: &Attempt) -> String {
    format!("{} · {}", if attempt.day.is_some() { "Puzzle of the day" } else { "Puzzle" }, attempt.difficulty.name())
}

fn more_puzzles(view: View) -> View {
    view.buttons(Difficulty::ALL.map(|difficulty| {
        (Control::Puzzle(difficulty.name().to_owned()), format!("New {}", difficulty.name()), Style::Plain)
    }))
}
