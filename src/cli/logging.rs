use std::io::IsTerminal;

use tracing::Level;
use tracing_subscriber::filter::{Directive, FilterExt, LevelFilter, Targets};
use tracing_subscriber::prelude::*;
use tracing_subscriber::{EnvFilter, fmt};

use crate::discord::CloseCodes;

/// Logs to standard error. Below warnings, the libraries log tokens and chat, so no filter lets those through.
pub fn start(filter: Option<&str>, close_codes: &CloseCodes) {
    let (understood, unknown): (Vec<_>, Vec<_>) = filter
        .unwrap_or_default()
        .split(',')
        .map(str::trim)
        .filter(|directive| !directive.is_empty())
        .partition(|directive| is_understood(directive));
    // What the filter does not name stays at the default.
    let wanted = EnvFilter::builder().parse_lossy(format!("info,{}", understood.join(",")));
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
    if !unknown.is_empty() {
        tracing::warn!(
            "RUST_LOG holds something that is no log level, which is ignored: use error, warn, info or debug"
        );
    }
}

/// A bare word that is no level would be taken for the one module to log.
fn is_understood(directive: &str) -> bool {
    let is_module = directive.starts_with("konane") || directive.contains('=');
    directive.parse::<LevelFilter>().is_ok() || is_module && directive.parse::<Directive>().is_ok()
}
