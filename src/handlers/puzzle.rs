//! Puzzles, solved in private against the best defence.

use std::sync::Arc;

use super::reply::{Audience, Result, refuse};
use super::{App, start};
use crate::commands::Request;
use crate::engine::{Difficulty, Motif};
use crate::model::{Attempt, AttemptId, IllegalMove, Recipe, Verdict};
use crate::rules::{Move, Size, Typed};
use crate::views::puzzle::{
    DailyIsDone, Progress, Question, Refuted, Revealed, SharedSolve, Solved,
};
use crate::views::{Refusal, Render};

/// Which puzzle to open.
#[derive(Clone, Copy)]
pub enum Wanted {
    Daily,
    /// The member's puzzle rating picks what is left out.
    New(Option<Difficulty>, Option<Size>, Option<Motif>),
}

pub async fn open(app: &Arc<App>, request: &Request, wanted: Wanted) -> Result {
    let mut db = app.store.read().await?;
    let now = app.now();
    let seed = app.seed();
    let today = db.zone(request.home).await?.day(now).number;
    let record = db.puzzle_record(request.who.user).await?;
    let (day, recipe, seed, known) = match wanted {
        Wanted::Daily if record.has_solved_daily(today, now) => {
            return Ok(Audience::private(request).reply(DailyIsDone {
                streak: record.streak_on(today, now),
            }));
        }
        Wanted::Daily => (
            Some(today),
            Recipe::daily(today),
            today.cast_unsigned(),
            db.daily_puzzle(today).await?,
        ),
        Wanted::New(difficulty, size, motif) => (
            None,
            Recipe::suiting(record.rating(), difficulty, size, motif)
                .ok_or(Refusal::NoSuchPuzzleSize)?,
            seed,
            None,
        ),
    };
    drop(db);
    let ticket = app.workers.admit(request.who.user)?;
    let mut tx = app.store.write().await?;
    let member = start::asker(&mut tx, request).await?.member;
    tx.commit().await?;
    let app = Arc::clone(app);
    let request = request.clone();
    Ok(Audience::private(&request).queue(ticket, async move {
        let (mut position, motif) = match known {
            Some(position) => (position, None),
            None => app.workers.analyse(move |_| recipe.generate(seed)).await?,
        };
        let mut tx = app.store.write().await?;
        // The asker may have been forgotten while the puzzle was being made.
        if tx.member(request.who.user).await? != Some(member) {
            return refuse(Refusal::PuzzleClosed);
        }
        if let Some(day) = day {
            position = tx.set_daily_puzzle(day, position).await?;
        }
        let attempt =
            tx.puzzle_record(request.who.user)
                .await?
                .begin(recipe.difficulty, day, position);
        let id = tx.set_attempt(request.home, member, &attempt).await?;
        tx.commit().await?;
        let theme = if day.is_none() { motif } else { None };
        ask(&app, &request, id, attempt, Progress::Fresh(theme)).await
    }))
}

/// The asker's open puzzle, if it is the one that a control shows. Without `shown`, any will do.
async fn find(
    app: &App,
    request: &Request,
    shown: Option<AttemptId>,
) -> Result<(AttemptId, Attempt)> {
    let open = app
        .store
        .read()
        .await?
        .attempt(request.home, request.who.user)
        .await?;
    Ok(open
        .filter(|&(id, _)| shown.is_none_or(|shown| shown == id))
        .ok_or(Refusal::PuzzleClosed)?)
}

pub async fn solve(
    app: &Arc<App>,
    request: &Request,
    shown: Option<AttemptId>,
    typed: Option<Typed>,
) -> Result {
    let (id, attempt) = find(app, request, shown).await?;
    let position = *attempt.position();
    let typed = typed.ok_or_else(|| Refusal::UnreadableMove(position.legal_moves()))?;
    let legal = typed
        .to_move()
        .and_then(|play| Ok((play, position.play(play)?)));
    let (play, after) = legal
        .map_err(|rule| Refusal::Illegal(IllegalMove::new(rule, typed.origin(), &position)))?;
    let ticket = app.workers.admit(request.who.user)?;
    let app = Arc::clone(app);
    let request = request.clone();
    Ok(Audience::private(&request).queue(ticket, async move {
        let verdict = app.workers.think(move |_| Verdict::on(&after)).await?;
        follow(&app, &request, id, attempt, play, verdict).await
    }))
}

/// Saves what a move led to, unless the puzzle has moved on meanwhile.
async fn follow(
    app: &App,
    request: &Request,
    id: AttemptId,
    mut attempt: Attempt,
    play: Move,
    verdict: Verdict,
) -> Result<Box<dyn Render>> {
    let mut tx = app.store.write().await?;
    if !tx.close_attempt(id).await? {
        return refuse(Refusal::PuzzleClosed);
    }
    let player = start::asker(&mut tx, request).await?;
    let before = tx.puzzle_record(request.who.user).await?;
    let preferences = player.preferences;
    let mut record = before;
    let reply = match verdict {
        Verdict::Loses { refutation } => {
            record.miss(&mut attempt);
            let id = tx
                .set_attempt(request.home, player.member, &attempt)
                .await?;
            Refuted {
                id,
                attempt,
                play,
                refutation,
                preferences,
            }
            .boxed()
        }
        Verdict::KeepsTheWin { defence } => {
            attempt
                .game
                .play(play)
                .and_then(|()| attempt.game.play(defence))
                .or(Err(Refusal::PuzzleClosed))?;
            let id = tx
                .set_attempt(request.home, player.member, &attempt)
                .await?;
            tx.commit().await?;
            return Ok(
                ask(app, request, id, attempt, Progress::Right { play, defence })
                    .await?
                    .boxed(),
            );
        }
        Verdict::Solves => {
            attempt.game.play(play).or(Err(Refusal::PuzzleClosed))?;
            let today = tx.zone(request.home).await?.day(app.now());
            let solve = record.add(&attempt, today, app.now());
            if let Some((day, _)) = solve.day.zip(solve.streak) {
                tx.add_daily_solve(request.home, day, player.member).await?;
            }
            Solved {
                attempt,
                solve,
                next_at: today.ends,
                before,
                record,
                preferences,
            }
            .boxed()
        }
    };
    tx.set_puzzle_record(player.member, record).await?;
    tx.commit().await?;
    Ok(reply)
}

async fn ask(
    app: &App,
    request: &Request,
    id: AttemptId,
    attempt: Attempt,
    progress: Progress,
) -> Result<Question> {
    let preferences = app
        .store
        .read()
        .await?
        .preferences(request.who.user)
        .await?;
    let question = move |_| Question {
        id,
        moves_to_win: attempt.moves_to_win(),
        attempt,
        progress,
        preferences,
    };
    Ok(app.workers.think(question).await?)
}

/// Back to the question, after a look at why a move was wrong.
pub async fn retry(app: &Arc<App>, request: &Request, shown: AttemptId) -> Result {
    let (id, attempt) = find(app, request, Some(shown)).await?;
    let ticket = app.workers.admit(request.who.user)?;
    let app = Arc::clone(app);
    let request = request.clone();
    Ok(Audience::private(&request).queue(ticket, async move {
        ask(&app, &request, id, attempt, Progress::Again).await
    }))
}

/// Gives the whole solution, and with it the puzzle.
pub async fn reveal(app: &Arc<App>, request: &Request, shown: AttemptId) -> Result {
    let (id, mut attempt) = find(app, request, Some(shown)).await?;
    let ticket = app.workers.admit(request.who.user)?;
    let mut tx = app.store.write().await?;
    if !tx.close_attempt(id).await? {
        return refuse(Refusal::PuzzleClosed);
    }
    let player = start::asker(&mut tx, request).await?;
    let mut record = tx.puzzle_record(request.who.user).await?;
    record.give_up(&mut attempt);
    tx.set_puzzle_record(player.member, record).await?;
    tx.commit().await?;
    let app = Arc::clone(app);
    Ok(Audience::private(request).queue(ticket, async move {
        let solved = move |_| {
            Revealed::animate(
                Attempt {
                    game: attempt.solution(),
                    ..attempt
                },
                player.preferences,
            )
        };
        Ok(app.workers.analyse(solved).await?)
    }))
}

pub async fn share(app: &App, request: &Request, solved: u32) -> Result {
    let mut tx = app.store.write().await?;
    let mut record = tx.puzzle_record(request.who.user).await?;
    let solve = record.share(solved).ok_or(Refusal::NothingToShare)?;
    let player = start::asker(&mut tx, request).await?;
    tx.set_puzzle_record(player.member, record).await?;
    tx.commit().await?;
    Ok(Audience::Channel.reply(SharedSolve { player, solve }))
}
