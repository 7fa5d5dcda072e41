//! The lesson or puzzle that a member has open, which a move can answer.

use crate::model::{Home, Preferences, UserId};
use crate::rules::Move;
use crate::store::{Access, Db, Result};
use crate::views::lesson::LessonPage;

/// `None` if they have neither.
pub async fn legal_moves(
    db: &mut Db<impl Access>,
    home: Home,
    user: UserId,
) -> Result<Option<Vec<Move>>> {
    if let Some(lesson) = db.open_lesson(user).await? {
        return Ok(LessonPage::new(lesson, Preferences::default()).map(|page| page.legal_moves()));
    }
    let attempt = db.attempt(home, user).await?;
    Ok(attempt.map(|(_, attempt)| attempt.position().legal_moves()))
}
