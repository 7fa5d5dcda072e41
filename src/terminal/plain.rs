//! Rich text and boards as a terminal shows them. Where it has no colours, they are stripped on the way out.

use std::time::Duration;

use anstyle::{Ansi256Color, AnsiColor, Style};

use crate::model::{Time, Zone};
use crate::render::{Mark, Picture, Verdict, marked_text_board};
use crate::rules::Color;
use crate::wording::{Language, Span, Text, fl};

const WOOD: Ansi256Color = Ansi256Color(137);

fn styled(style: Style, text: &str) -> String {
    format!("{style}{text}{style:#}")
}

pub fn plain(text: &Text, now: Time, language: Language) -> String {
    let span = |span: &Span| match span {
        Span::Words(words) | Span::Verbatim(words) | Span::Block(words) => words.clone(),
        Span::Bold(text) => styled(Style::new().bold(), &plain(text, now, language)),
        Span::Code(text) => styled(AnsiColor::Cyan.on_default(), &plain(text, now, language)),
        Span::Small(text) => styled(Style::new().dimmed(), &plain(text, now, language)),
        Span::Mention { name: text, .. } | Span::Link { label: text, .. } => text.to_string(),
        Span::Channel(_) => fl!(language, "terminal-channel").to_string(),
        Span::Role(role) => role.to_string(),
        Span::Address(url) => url.clone(),
        Span::Date(time) => Zone::default()
            .local(*time)
            .strftime("%F %R UTC")
            .to_string(),
        Span::Relative(time) => relative(*time, now, language).to_string(),
    };
    text.spans().iter().map(span).collect()
}

/// Brackets carry the marks, so that they survive without colour.
pub fn board(picture: &Picture) -> String {
    marked_text_board(picture, |stone, mark| {
        let (symbol, ink) = match (stone, mark) {
            (Some(Color::Dark), _) => ('x', 16),
            (Some(Color::Light), _) => ('o', 231),
            (None, Some(Mark::Captured)) => ('*', 124),
            (None, _) => ('.', 94),
        };
        let (open, close, ground) = match mark {
            Some(Mark::Movable) => ('(', ')', Ansi256Color(32)),
            Some(Mark::Moved | Mark::Captured) => ('[', ']', Ansi256Color(178)),
            Some(Mark::Proposed(Verdict::Good)) => ('<', '>', Ansi256Color(34)),
            Some(Mark::Proposed(Verdict::Bad)) => ('!', '!', Ansi256Color(160)),
            _ => (' ', ' ', WOOD),
        };
        styled(
            Ansi256Color(ink).on(ground).bold(),
            &format!("{open}{symbol}{close}"),
        )
    })
}

fn relative(time: Time, now: Time, language: Language) -> Text {
    // The extra second keeps a deadline that has only just been set from being rounded down.
    let ahead = (time.0 - now.0) / 1_000 + 1;
    let seconds = ahead.unsigned_abs().max(1);
    let unit = [86_400, 3_600, 60]
        .into_iter()
        .find(|&unit| seconds >= unit)
        .unwrap_or(1);
    let duration = language.duration(Duration::from_secs(seconds / unit * unit));
    if ahead > 1 {
        fl!(language, "terminal-in", duration = duration)
    } else {
        fl!(language, "terminal-ago", duration = duration)
    }
}
