//! Rich text in Discord's Markdown.

use crate::model::Home;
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
        Span::Role(role) => format!("<@&{role}>"),
        Span::Relative(time) => format!("<t:{}:R>", time.0.div_euclid(1_000)),
        Span::Date(time) => format!("<t:{}:F>", time.0.div_euclid(1_000)),
        // The brackets keep a preview of the page away.
        Span::Address(url) => format!("<{url}>"),
        Span::Link {
            label,
            home,
            channel,
            message,
        } => {
            let message = message
                .map(|message| format!("/{message}"))
                .unwrap_or_default();
            let server = match home {
                Home::Server(server) => server.to_string(),
                Home::Direct(_) | Home::Global => "@me".to_owned(),
            };
            format!(
                "[{}](https://discord.com/channels/{server}/{channel}{message})",
                markdown(label)
            )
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::wording::{Language, fl};

    #[test]
    fn no_name_changes_the_message_around_it() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..500 {
            let name: String = (0..rng.usize(1..12))
                .filter_map(|_| rng.choice(['*', '`', '{', '$', '\u{E000}', 'a']))
                .collect();
            let message = fl!(
                Language::default(),
                "offer-declined",
                name = Text::name(&name).bold()
            );
            let escaped = name.replace('*', "\\*").replace('`', "\\`");
            assert_eq!(
                markdown(&message),
                format!("**{escaped}** would rather play on.")
            );
        }
    }
}
