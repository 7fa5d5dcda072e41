//! What the outbox's report on a post means for the game or the tournament that it was owed for.

use std::time::Duration;

use crate::handlers::{self, App, tournament::lifecycle};
use crate::model::retry::next_try;
use crate::model::{
    Announcement, ChannelId, ChannelTask, GameTask, Job, MessageId, Next, Notice, Obstacle,
    Outdated, Pov, Queued, Task, Time, TournamentId,
};
use crate::outbox::{Report, Sent, Undelivered};
use crate::store::{Result, Transaction};

/// A daily puzzle that is later than this would come close to the next.
const LATEST_DAILY_PUZZLE: Duration = Duration::from_hours(12);

pub async fn record(app: &App, queued: &Queued, report: &Report) -> Result<()> {
    let mut tx = match (&report.outcome, &queued.task) {
        // A post that a power cut takes off the record is found again.
        (Ok(Sent::Nothing | Sent::Message(_) | Sent::Board { .. }), Task::Game(_)) => {
            app.store.write_unsynced().await?
        }
        _ => app.write_after_refund().await?,
    };
    let now = app.now();
    let refused_at = queued.refused_at.unwrap_or(now);
    let retry_at = match &report.outcome {
        Err(why) if is_worth_a_retry(&queued.task, why, now) => next_try(refused_at, now),
        _ => None,
    };
    match retry_at {
        Some(at) => tx.defer_job(queued.id, refused_at, at).await?,
        None => tx.finish_job(queued.id).await?,
    }
    match &queued.task {
        Task::Game(task) => record_for_game(app, &mut tx, task, report).await?,
        Task::Channel(task) => record_for_channel(&mut tx, task, report, now).await?,
        Task::AbuseReport(id) => match &report.outcome {
            Ok(_) => tx.note_report_delivered(*id).await?,
            Err(_) => {
                tracing::warn!(
                    "A member's report could not be sent to the application's owner: `konane status` lists it."
                )
            }
        },
    }
    tx.commit().await?;

    if let Task::Game(GameTask {
        place,
        job: Job::PostBoard,
        ..
    }) = queued.task
    {
        app.note_board_try(place, report.outcome.is_ok());
    }
    Ok(())
}

/// A refused board is not among these, since its place has its own retries.
fn is_worth_a_retry(task: &Task, why: &Undelivered, now: Time) -> bool {
    let is_still_wanted = match task {
        Task::Game(task) => {
            matches!(&task.job, Job::PostNotice(notice) if notice.is_from_opponent())
        }
        Task::Channel(task) => match task.announcement {
            // The game starts all the same, and its own limits on waiting apply.
            Announcement::Pairing(..) | Announcement::Call(..) | Announcement::EditCall(..) => {
                false
            }
            Announcement::Archive | Announcement::GiveRole(..) | Announcement::TakeRole(..) => {
                false
            }
            Announcement::SeekCard(_) | Announcement::UnclearMove(_) => false,
            Announcement::DailyPuzzle(_) => now < task.queued_at + LATEST_DAILY_PUZZLE,
            _ => true,
        },
        Task::AbuseReport(_) => true,
    };
    is_still_wanted && matches!(why, Undelivered::Forbidden | Undelivered::Temporary(_))
}

async fn record_for_game(
    app: &App,
    tx: &mut Transaction,
    task: &GameTask,
    report: &Report,
) -> Result<()> {
    let Some(mut pov) = tx.game_at(task.place).await? else {
        return Ok(());
    };
    let now = app.now();
    let is_current = task.revision == pov.revision() && !pov.place.is_vacated;
    if is_current && let (Ok(_), Some(since)) = (&report.outcome, report.held_up_since) {
        pov.excuse_delay(&task.job, since, now);
    }

    let next = match report.outcome {
        Ok(Sent::Nothing) => return Ok(()),
        Ok(Sent::Message(notice)) => {
            tx.delete_later(&pov, notice, Outdated::After(task.revision))
                .await?;
            Next::NOTHING
        }
        Ok(Sent::Thread(thread)) => {
            pov.place.move_to_thread(thread);
            tx.save_venue(&pov).await?;
            Next::NOTHING
        }
        Ok(Sent::Board { message: board, .. }) if pov.place.is_vacated => {
            return tx.delete_now(pov.channel(), board, Some(pov.id())).await;
        }
        Ok(Sent::Board {
            message: board,
            shown,
            loudness,
        }) => {
            replace_board(tx, &mut pov, board, task.revision).await?;
            if is_current {
                archive_if_done(tx, &pov, now).await?;
            }
            let next = if is_current {
                pov.board_posted(shown, loudness, now)
            } else {
                Next::NOTHING
            };
            // A cleaning bot can delete a board before it is on record.
            if is_current && next == Next::NOTHING && app.outbox.deletions.was_by_others(board) {
                pov.board_deleted(now)
            } else {
                next
            }
        }
        Err(ref why) => {
            let home = pov.place.venue.home;
            tracing::warn!(server = %home, channel = %pov.channel(), game = pov.number(), %why, "could not post");
            if is_current {
                after_refusal(&mut pov, &task.job, why, now)
            } else {
                Next::NOTHING
            }
        }
    };
    handlers::save(tx, &mut pov, next, now).await?;
    Ok(())
}

async fn replace_board(
    tx: &mut Transaction,
    pov: &mut Pov,
    board: MessageId,
    revision: i64,
) -> Result<()> {
    if let Some(old) = pov.place.board.replace(board)
        && old != board
        && !tx.settings(pov.place.venue.home).await?.keep_boards
    {
        tx.delete_later(pov, old, Outdated::ByNextBoard).await?;
    }
    tx.outdate_messages(pov, revision).await
}

/// A tournament's thread is put away once the final board is up.
async fn archive_if_done(tx: &mut Transaction, pov: &Pov, now: Time) -> Result<()> {
    if pov.outcome().is_some()
        && let Some(id) = pov.tournament()
        && let Some(tournament) = tx.tournament(id).await?
        && tournament.plan().channel != pov.channel()
        && tx.games_in(pov.channel()).await?.is_empty()
    {
        tx.queue_announcement(pov.home(), pov.channel(), Announcement::Archive, now)
            .await?;
    }
    Ok(())
}

fn after_refusal(pov: &mut Pov, job: &Job, why: &Undelivered, now: Time) -> Next {
    match job {
        _ if *why == Undelivered::Gone => pov.cut_off(Obstacle::Gone, now),
        Job::OpenThread => pov.here(Notice::NoThread).into(),
        Job::PostBoard => pov.cut_off(Obstacle::BoardRefused, now),
        _ if pov.waits_for(job) => pov.cut_off(Obstacle::NoAccess, now),
        _ => Next::NOTHING,
    }
}

async fn record_for_channel(
    tx: &mut Transaction,
    task: &ChannelTask,
    report: &Report,
    now: Time,
) -> Result<()> {
    if let Err(why) = &report.outcome {
        tracing::warn!(server = %task.home, channel = %task.channel, %why, "could not post an announcement");
    }
    match (task.announcement, &report.outcome) {
        (announcement, Err(Undelivered::Gone)) => {
            if let Some(id) = announcement.tournament() {
                lifecycle::cancel(tx, id, now).await?;
            }
        }
        (Announcement::Standings(id) | Announcement::Refresh(id), &Ok(Sent::Message(message))) => {
            return replace_live_message(tx, id, task.channel, message).await;
        }
        (Announcement::SeekCard(id), &Ok(Sent::Message(card))) => {
            let is_wanted = tx.set_seek_card(id, card).await?;
            if !is_wanted {
                tx.delete_now(task.channel, card, None).await?;
            }
        }
        (Announcement::Pairing(id, index), outcome) => {
            let thread = match *outcome {
                Ok(Sent::Thread(thread)) => Some(thread),
                _ => None,
            };
            if let Some(mut tournament) = tx.tournament(id).await? {
                let announcements = tournament.seat(index, thread);
                lifecycle::save(tx, &tournament, announcements, now).await?;
            }
        }
        (Announcement::Call(id, number), outcome) => {
            let message = match *outcome {
                Ok(Sent::Message(message)) => message,
                _ => MessageId::default(),
            };
            if let Some(mut tournament) = tx.tournament(id).await? {
                tournament.called(number, message);
                lifecycle::save(tx, &tournament, Vec::new(), now).await?;
            }
        }
        (Announcement::GiveRole(..) | Announcement::TakeRole(..), Err(_)) => {
            tx.queue_announcement(task.home, task.channel, Announcement::RoleRefused, now)
                .await?;
        }
        _ => {}
    }
    Ok(())
}

async fn replace_live_message(
    tx: &mut Transaction,
    id: TournamentId,
    channel: ChannelId,
    message: MessageId,
) -> Result<()> {
    let old = tx
        .tournament_message(id)
        .await?
        .filter(|&old| old != message);
    tx.set_tournament_message(id, message).await?;
    if let Some(old) = old {
        tx.delete_now(channel, old, None).await?;
    }
    Ok(())
}
