//! Rich text in Discord's Markdown.

use crate::wording::{Span, Text};

pub fn markdown(text: &Text) -> String {
    text.spans().iter().map(span).collect()
}

fn span(span: &Span) -> String {
    match span {
        Span::Words(words) => words.clone(),
        Span::Verbatim(text) => escape(text),
        Span::Bold(text) => format!("**{}**", markdown(text)),
        Span::Code(text) => format!("`{text}`"),
        Span::Small(text) => format!("-# {}", markdown(text)),
        Span::Block(lines) => format!("```\n{lines}\n```"),
        Span::Mention { user, .. } => format!("<@{user}>"),
        Span::Channel(channel) => format!("<#{channel}>"),
        Span::Relative(time) => format!("<t:{}:R>", time.0.div_euclid(1_000)),
        Span::Link { label, server, channel, message } => {
            let message = message.map(|message| format!("/{message}")).unwrap_or_default();
            format!("[{}](https://discord.com/channels/{server}/{channel}{message})", markdown(label))
        }
    }
}

fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for character in text.chars() {
        match character {
            '@' => escaped.push_str("@\u{200B}"),
            '\\' | '*' | '_' | '~' | '`' | '|' | '<' | '>' | '[' | ']' | '#' | '-' | ':' | '.' => {
                escaped.extend(['\\', character]);
            }
            _ => escaped.push(character),
        }
    }
    escaped
}
