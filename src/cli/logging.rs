use std::io::IsTerminal;

use tracing::Level;
use tracing_subscriber::filter::{FilterExt, Targets};
use tracing_subscriber::prelude::*;
use tracing_subscriber::{EnvFilter, fmt};

use crate::discord::CloseCodes;

/// Logs to standard error. Below warnings, the libraries log tokens and chat, so no filter lets those through.
pub fn start(filter: Option<&str>, close_codes: &CloseCodes) {
    let wanted = EnvFilter::builder().parse_lossy(filter.unwrap_or("info"));
    let safe = Targets::new()
        .with_default(Level::WARN)
        .with_target("konane", Level::TRACE)
        .with_target("serenity::gateway::ws", Level::ERROR);
    let log = fmt::layer()
        .with_writer(std::io::stderr)
        .with_ansi(std::io::stderr().is_terminal())
        .log_internal_errors(false);
    tracing_subscriber::registry()
        .with(log.with_filter(wanted.and(safe)))
        .with(close_codes.layer())
        .init();
}
