//! Discord's close codes 4010 to 4012 mean "never try again", but serenity 0.12 only logs them and tries for ever.
//! So they are read from its log.

use std::fmt::Debug;
use std::sync::{Arc, OnceLock};

use tracing::field::Field;
use tracing::{Event, Level, Subscriber};
use tracing_subscriber::filter::Targets;
use tracing_subscriber::layer::{Context, Layer};
use tracing_subscriber::registry::LookupSpan;

/// What serenity logs, and what it means.
const SIGNS: [(&str, &str); 3] = [
    ("Sent invalid shard data", "4010, invalid shard"),
    ("Shard has too many guilds", "4011, more shards required"),
    (
        "Unknown unclean close 4012",
        "4012, gateway version no longer supported",
    ),
];

#[derive(Clone, Default)]
pub struct CloseCodes(Arc<OnceLock<&'static str>>);

impl CloseCodes {
    /// The layer to add to the process's log subscriber.
    pub fn layer<S: Subscriber + for<'a> LookupSpan<'a>>(&self) -> impl Layer<S> + use<S> {
        self.clone()
            .with_filter(Targets::new().with_target("serenity::gateway::shard", Level::WARN))
    }

    pub(super) fn fatal(&self) -> Option<&'static str> {
        self.0.get().copied()
    }
}

impl<S: Subscriber> Layer<S> for CloseCodes {
    fn on_event(&self, event: &Event<'_>, _: Context<'_, S>) {
        event.record(&mut |_: &Field, value: &dyn Debug| {
            let message = format!("{value:?}");
            if let Some((_, meaning)) = SIGNS.iter().find(|(sign, _)| message.contains(sign)) {
                self.0.get_or_init(|| meaning);
            }
        });
    }
}
