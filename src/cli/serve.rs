//! Running the bot.

use anyhow::Result;
use tokio_util::sync::CancellationToken;

use super::config::Config;
use super::logging;
use crate::discord::{Bot, CloseCodes};
use crate::runtime::Environment;
use crate::store::Provenance;

pub async fn serve(config: Config) -> Result<()> {
    let connection = config.connection()?;
    let database = config.database()?;
    let close_codes = CloseCodes::default();
    logging::start(config.log_filter(), &close_codes);
    tracing::info!("konane {}", env!("CARGO_PKG_VERSION"));
    let stop = stop_signal()?;

    let store = database.open().await?;
    tracing::info!(
        "{} {}",
        if store.provenance() == Provenance::New {
            "Created a new database at"
        } else {
            "Using the database at"
        },
        database.path().display()
    );
    if let Some(bot) = stop
        .run_until_cancelled(Bot::new(connection, store, Environment::default()))
        .await
    {
        bot?.run(&close_codes, stop.cancelled()).await?;
    }
    tracing::info!("stopped");
    Ok(())
}

/// Cancelled by Ctrl-C or SIGTERM.
fn stop_signal() -> std::io::Result<CancellationToken> {
    #[cfg(unix)]
    let signals = {
        use tokio::signal::unix::{SignalKind, signal};
        (
            signal(SignalKind::interrupt())?,
            signal(SignalKind::terminate())?,
        )
    };
    #[cfg(windows)]
    let signals = (
        tokio::signal::windows::ctrl_c()?,
        tokio::signal::windows::ctrl_close()?,
    );
    let (mut interrupt, mut terminate) = signals;

    let stop = CancellationToken::new();
    let guard = stop.clone().drop_guard();
    tokio::spawn(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
        drop(guard);
    });
    Ok(stop)
}
