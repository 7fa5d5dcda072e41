//! Rich text as plain text.

use std::time::Duration;

use crate::model::Time;
use crate::wording::{Language, Span, Text, fl};

pub fn plain(text: &Text, now: Time, language: Language) -> String {
    let span = |span: &Span| match span {
        Span::Words(words) | Span::Verbatim(words) | Span::Block(words) => words.clone(),
        Span::Bold(text) | Span::Code(text) | Span::Small(text) => plain(text, now, language),
        Span::Mention { name: text, .. } | Span::Link { label: text, .. } => text.to_string(),
        Span::Channel(_) => fl!(language, "terminal-channel").to_string(),
        Span::Relative(time) => relative(*time, now, language).to_string(),
    };
    text.spans().iter().map(span).collect()
}

fn relative(time: Time, now: Time, language: Language) -> Text {
    // The extra second keeps a deadline that has only just been set from being rounded down.
    let ahead = (time.0 - now.0) / 1_000 + 1;
    let seconds = ahead.unsigned_abs().max(1);
    let unit = [86_400, 3_600, 60].into_iter().find(|&unit| seconds >= unit).unwrap_or(1);
    let duration = language.duration(Duration::from_secs(seconds / unit * unit));
    if ahead > 1 {
        fl!(language, "terminal-in", duration = duration)
    } else {
        fl!(language, "terminal-ago", duration = duration)
    }
}
