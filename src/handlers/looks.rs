//! A player who is shown their position in private has seen it, so their clock runs.

use super::{App, results};
use crate::commands::Request;
use crate::model::Pov;
use crate::store::Result;

/// Returns the game as the asker's own place now sees it, if the look started their clock.
pub async fn note(app: &App, request: &Request, shown: &Pov) -> Result<Option<Pov>> {
    let user = request.who.user;
    if !shown.is_running() || shown.color_of(user) != Some(shown.to_move()) {
        return Ok(None);
    }
    let mut tx = app.store.write_unsynced().await?;
    let found = tx.game_for(shown.id(), shown.to_move()).await?;
    let Some(mut pov) = found.filter(|pov| pov.revision() == shown.revision()) else {
        return Ok(None);
    };
    let Some(next) = pov.look(user, request.id, app.now()) else {
        return Ok(None);
    };
    results::save(&mut tx, &mut pov, next, app.now()).await?;
    tx.commit().await?;
    Ok(Some(pov))
}
