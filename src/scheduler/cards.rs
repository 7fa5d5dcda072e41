//! Taking the buttons off challenges that have expired.

use std::sync::Arc;

use crate::handlers::App;
use crate::model::ChallengeError;
use crate::outbox::Failure;
use crate::views::Refusal;

pub async fn close_expired(app: Arc<App>) {
    app.tasks.retry("closing a challenge", Failure::is_temporary, || close_all(&app)).await;
}

async fn close_all(app: &App) -> Result<(), Failure> {
    while !app.tasks.is_stopping() {
        let Some((id, home, channel, card)) = app.store.read().await?.expired_card(app.now()).await? else { break };
        match app
            .outbox
            .edit_now(channel, card, Refusal::Challenge(ChallengeError::Expired), app.outbox.language(home).await)
            .await
        {
            Err(why) if why.is_temporary() => return Err(why.into()),
            _ => {}
        }
        let mut tx = app.store.write_unsynced().await?;
        tx.set_card(id, None).await?;
        tx.commit().await?;
    }
    Ok(())
}
