//! Taking the buttons off challenges that have expired.

use std::sync::Arc;

use crate::handlers::App;
use crate::model::Announcement;
use crate::store::Result;

pub async fn close_expired(app: Arc<App>) {
    app.tasks
        .retry("closing challenges", |_| true, || queue_edits(&app))
        .await;
}

async fn queue_edits(app: &App) -> Result<()> {
    let mut tx = app.store.write_unsynced().await?;
    for card in tx.expired_cards(app.now()).await? {
        tx.queue_announcement(
            card.home,
            card.channel,
            Announcement::CardExpired(card.message),
            app.now(),
        )
        .await?;
        tx.set_card(card.challenge, None).await?;
    }
    tx.commit().await
}
