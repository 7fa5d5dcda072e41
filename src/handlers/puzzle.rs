//! Puzzles, solved in private against the best defence.

use std::sync::Arc;

use super::reply::{Audience, Result, refuse};
use super::{App, start};
use crate::commands::Request;
use crate::engine::{Difficulty, Puzzle};
use crate::model::{Attempt, AttemptId, MemberId, Verdict};
use crate::rules::{Move, Position};
use crate::views::puzzle::{DailyIsDone, Progress, Question, Revealed, Solved};
use crate::views::{Refusal, Render};

const DAILY: Difficulty = Difficulty::Medium;

/// A new puzzle of this difficulty, or else today's.
pub async fn open(app: &Arc<App>, request: &Request, difficulty: Option<Difficulty>) -> Result {
    let (today, seed) = (app.now().day(), app.seed());
    let mut db = app.store.read().await?;
    let record = db.puzzle_record(request.who.user).await?;
    if difficulty.is_none() && record.has_solved_daily(today) {
        return Ok(Audience::private(request).reply(DailyIsDone { streak: record.streak_on(today) }));
    }
    let (day, difficulty, seed, known) = match difficulty {
        Some(difficulty) => (None, difficulty, seed, None),
        None => (Some(today), DAILY, today.cast_unsigned(), db.daily_puzzle(today).await?),
    };
    drop(db);
    let ticket = app.workers.admit(request.who.user)?;
    let mut tx = app.store.write().await?;
    let member = start::asker(&mut tx, request).await?.member;
    tx.commit().await?;
    let (app, request) = (Arc::clone(app), request.clone());
    Ok(Audience::private(&request).queue(ticket, async move {
        let position = match known {
            Some(position) => position,
            None => app.workers.analyse(move |_| Puzzle::generate(difficulty, seed).position).await?,
        };
        pose(&app, &request, member, Attempt { difficulty, day, position }, Progress::Fresh).await
    }))
}

pub async fn solve(app: &Arc<App>, request: &Request, id: AttemptId, choice: &str) -> Result {
    let attempt =
        app.store.read().await?.attempt(id, request.server, request.who.user).await?.ok_or(Refusal::PuzzleClosed)?;
    let legal = choice.parse().ok().and_then(|play| Some((play, attempt.position.play(play).ok()?)));
    let (play, after) = legal.ok_or(Refusal::NotAPuzzleMove)?;
    let member = app.store.read().await?.member(request.who.user).await?.ok_or(Refusal::PuzzleClosed)?;
    let ticket = app.workers.admit(request.who.user)?;
    let (app, request) = (Arc::clone(app), request.clone());
    Ok(Audience::private(&request).queue(ticket, async move {
        let (attempt, progress) = match app.workers.think(move |_| Verdict::on(&after)).await? {
            Verdict::Loses { refutation } => (attempt, Progress::Wrong { play, refutation }),
            Verdict::KeepsTheWin { defence, position } => {
                (Attempt { position, ..attempt }, Progress::Right { play, defence })
            }
            Verdict::Solves => return Ok(finish(&app, &request, id, attempt, (play, after)).await?.boxed()),
        };
        Ok(pose(&app, &request, member, attempt, progress).await?.boxed())
    }))
}

/// Gives the answer, and with it the puzzle. The daily one has to be earned.
pub async fn reveal(app: &Arc<App>, request: &Request, id: AttemptId) -> Result {
    let mut tx = app.store.write().await?;
    let attempt = tx.attempt(id, request.server, request.who.user).await?;
    let attempt = attempt.filter(|attempt| attempt.day.is_none()).ok_or(Refusal::PuzzleClosed)?;
    let preferences = tx.preferences(request.who.user).await?;
    let ticket = app.workers.admit(request.who.user)?;
    tx.close_attempt(id).await?;
    tx.commit().await?;
    let app = Arc::clone(app);
    Ok(Audience::private(request).queue(ticket, async move {
        let solution = app.workers.think(move |_| attempt.solution()).await?.ok_or(Refusal::PuzzleClosed)?;
        Ok(Revealed { attempt, solution, preferences })
    }))
}

/// Makes `attempt` the asker's open puzzle, unless they were forgotten while it was being made.
async fn pose(
    app: &App,
    request: &Request,
    member: MemberId,
    attempt: Attempt,
    progress: Progress,
) -> Result<Question> {
    let moves_to_win = app.workers.think(move |_| attempt.moves_to_win()).await?;
    let mut tx = app.store.write().await?;
    if tx.member(request.who.user).await? != Some(member) {
        return refuse(Refusal::PuzzleClosed);
    }
    let player = start::asker(&mut tx, request).await?;
    if let Some(day) = attempt.day {
        tx.set_daily_puzzle(day, &attempt.position).await?;
    }
    let id = tx.set_attempt(request.server, player.member, &attempt).await?;
    tx.commit().await?;
    Ok(Question { id, attempt, progress, moves_to_win, preferences: player.preferences })
}

async fn finish(
    app: &App,
    request: &Request,
    id: AttemptId,
    attempt: Attempt,
    (last_move, position): (Move, Position),
) -> Result<Solved> {
    let mut tx = app.store.write().await?;
    if !tx.close_attempt(id).await? {
        return refuse(Refusal::PuzzleClosed);
    }
    let player = start::asker(&mut tx, request).await?;
    let mut record = tx.puzzle_record(request.who.user).await?;
    let streak = record.add(&attempt);
    tx.set_puzzle_record(player.member, record).await?;
    tx.commit().await?;
    Ok(Solved { attempt, last_move, position, count: record.solved(), streak, preferences: player.preferences })
}
