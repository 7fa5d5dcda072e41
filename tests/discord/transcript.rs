//! The fake's journal as a person would read it, for snapshots.
//!
//! Members' deeds stand at the margin, with what the bot did about them indented below. `┃` marks an embed, `▾` a
//! menu and `#3` a message. Nothing here depends on message ids, on a few milliseconds, or on which task was first.

use serde_json::Value;

use crate::fake::{Entry, Event, Journal, Member, Message};
use crate::scene::{CHANNEL, EVERYONE, SHOUT, STARS};

const SILENT: u64 = 1 << 12;
const LONGEST_EXCERPT: usize = 44;

#[derive(Clone, Copy, PartialEq)]
pub enum Boards {
    Whole,
    /// Only said to be there, for when chance decides what is on them.
    Folded,
}

struct Writer<'a> {
    journal: &'a Journal,
    boards: Boards,
    lines: Vec<String>,
    /// The messages shown so far that something later may refer to.
    numbered: Vec<u64>,

    channel: u64,
}

pub fn write(journal: &Journal, boards: Boards) -> String {
    let mut writer = Writer {
        journal,
        boards,
        lines: Vec::new(),
        numbered: Vec::new(),

        channel: CHANNEL,
    };
    for step in journal.entries.chunk_by(|_, next| rank(&next.event) > 0) {
        writer.step(step);
    }
    writer.lines.join("\n")
}

/// The bot does several things at once, so within a step they are told in this order.
fn rank(event: &Event) -> u8 {
    match event {
        Event::Did(..) | Event::Passed(_) | Event::Note(..) => 0,
        Event::Edited(_) | Event::Suggested(_) => 1,
        Event::Posted(message) if message.from_interaction => 1,
        Event::Posted(message) if !message.is_board() => 2,
        Event::OpenedThread(..) => 3,
        Event::Posted(_) => 4,
        Event::Deleted(_) => 5,
    }
}

impl<'a> Writer<'a> {
    fn step(&mut self, step: &'a [Entry]) {
        let mut entries: Vec<_> = step.iter().collect();
        entries.sort_by_cached_key(|entry| {
            let tie = match &entry.event {
                Event::Posted(message) | Event::Edited(message) => message.text(),
                Event::Deleted(id) => self.name(*id),
                _ => String::new(),
            };
            (rank(&entry.event), entry.channel, tie)
        });
        // A slow answer is posted as "thinking" and then edited, and is told once.
        let has = |wanted: &dyn Fn(&Event) -> bool| step.iter().any(|entry| wanted(&entry.event));
        let posted = |id| has(&|event| matches!(event, Event::Posted(message) if message.id == id));
        let edited = |id| has(&|event| matches!(event, Event::Edited(message) if message.id == id));
        if self.lines.last().is_some_and(|line| line.starts_with(' ')) {
            self.lines.push(String::new());
        }
        for Entry { at, channel, event } in entries {
            self.go_to(*channel);
            match event {
                Event::Did(member, deed, target) => {
                    let target = target
                        .map(|id| format!(" {}", self.name(id)))
                        .unwrap_or_default();
                    self.lines
                        .push(format!("{} {}{target}", alias(*member), with_names(deed)));
                }
                Event::Passed(span) => self
                    .lines
                    .push(format!("({} later)", humantime::format_duration(*span))),
                Event::Note(note, None) => self.lines.push(format!("({note})")),
                Event::Note(note, Some(message)) => self.message(note, message, *at, Boards::Whole),
                Event::Posted(message) if edited(message.id) => {}
                Event::Posted(message) => {
                    self.message(&self.verb(message), message, *at, self.boards)
                }
                Event::Edited(message) if posted(message.id) => {
                    self.message(
                        &format!("thinks, then {}", self.verb(message)),
                        message,
                        *at,
                        self.boards,
                    );
                }
                Event::Edited(message) if message.is_board() && self.boards == Boards::Folded => {
                    self.lines
                        .push(format!("    edits {} into a board", self.name(message.id)));
                }
                Event::Edited(message) => {
                    let verb = format!("edits {}", self.name(message.id));
                    self.body(&verb, message, *at);
                }
                Event::Deleted(id) => self.lines.push(format!("    deletes {}", self.name(*id))),
                Event::Suggested(choices) => {
                    let choice =
                        |choice: &Value| format!("{} = {}", text(&choice["name"]), choice["value"]);
                    self.lines.push(format!(
                        "    suggests: {}",
                        abridged(items(choices).map(choice).collect(), 10)
                    ));
                }
                Event::OpenedThread(id, name) => {
                    let anchor = if self.journal.messages.contains_key(id) {
                        format!(" on {}", self.name(*id))
                    } else {
                        String::new()
                    };
                    self.lines
                        .push(format!("    opens a thread{anchor}: {name}"));
                }
            }
        }
    }

    fn go_to(&mut self, channel: Option<u64>) {
        if let Some(channel) = channel.filter(|&channel| channel != self.channel) {
            self.channel = channel;
            self.lines.push(match self.journal.threads.get(&channel) {
                Some(name) => format!("── in thread “{name}” ──"),

                None if channel > 7_000_000 => "── in a direct message ──".to_owned(),
                None => format!("── in channel {channel} ──"),
            });
        }
    }

    /// A message's number, or its first words if it was never shown.
    fn name(&self, id: u64) -> String {
        if let Some(index) = self.numbered.iter().position(|&other| other == id) {
            return format!("#{}", index + 1);
        }
        match self.journal.messages.get(&id) {
            None => "an unknown message".to_owned(),
            Some(message) if message.is_board() && self.boards == Boards::Folded => {
                "a board".to_owned()
            }
            Some(message) => {
                let line = with_names(message.text().lines().next().unwrap_or_default());
                let excerpt: String = line.chars().take(LONGEST_EXCERPT).collect();
                format!("“{excerpt}{}”", if excerpt == line { "" } else { "…" })
            }
        }
    }

    fn verb(&self, message: &Message) -> String {
        let target = message.body["message_reference"]["message_id"].as_str();
        match target {
            Some(id) => format!("replies to {}", self.name(id.parse().unwrap())),
            None if message.private_to.is_some() => "answers privately".to_owned(),
            None if message.from_interaction => "answers".to_owned(),
            None => "posts".to_owned(),
        }
    }

    fn message(&mut self, verb: &str, message: &Message, at: i64, boards: Boards) {
        let mut verb = verb.to_owned();
        if message.private_to.is_none() || message.controls().next().is_some() {
            if !self.numbered.contains(&message.id) {
                self.numbered.push(message.id);
            }
            verb = format!("{} {verb}", self.name(message.id));
        }
        if boards == Boards::Folded && message.is_board() {
            return self.lines.push(format!("    {verb} a board"));
        }
        let silent = message.body["flags"].as_u64().unwrap_or_default() & SILENT != 0;
        let who = |ids: &[String]| {
            ids.iter()
                .map(|id| with_names(&format!("<@{id}>")))
                .collect::<Vec<_>>()
                .join(" ")
        };
        match () {
            () if !message.pinged.is_empty() => {
                verb += &format!(", pinging {}", who(&message.pinged))
            }
            () if !message.mentioned.is_empty() => {
                verb += &format!(", silently mentioning {}", who(&message.mentioned))
            }
            () if !silent && !message.from_interaction => verb += ", with a notification",
            () => {}
        }
        self.body(&verb, message, at);
    }

    fn body(&mut self, heading: &str, message: &Message, at: i64) {
        let mut text = with_times(&with_names(&contents(message).join("\n")), at);
        for &id in self.journal.messages.keys() {
            if text.contains(&id.to_string()) {
                text = text.replace(&id.to_string(), &format!("{{{}}}", self.name(id)));
            }
        }
        for (id, name) in &self.journal.threads {
            text = text.replace(&id.to_string(), &format!("{{{name}}}"));
        }
        if text.contains('\n') {
            self.lines.push(format!("    {heading}:"));
            self.lines.extend(
                text.lines()
                    .map(|line| format!("        {line}").trim_end().to_owned()),
            );
        } else {
            self.lines.push(format!("    {heading}: {text}"));
        }
    }
}

/// All that a message holds, from top to bottom.
fn contents(message: &Message) -> Vec<String> {
    let mut lines: Vec<_> = message.content().lines().map(str::to_owned).collect();
    let mut files: Vec<_> = message.files.iter().collect();
    for embed in items(&message.body["embeds"]) {
        lines.extend(embed["title"].as_str().map(|title| format!("┃ ## {title}")));
        lines.extend(
            text(&embed["description"])
                .lines()
                .map(|line| format!("┃ {line}")),
        );
        for file in files.extract_if(.., |file| {
            embed["image"]["url"] == format!("attachment://{}", file.name)
        }) {
            lines.push(format!(
                "┃ 🖼 {}: {}",
                file.name,
                file.alt.as_deref().unwrap_or_default()
            ));
        }
    }
    for file in files {
        lines.push(match &file.alt {
            Some(alt) => format!("🖼 {}: {alt}", file.name),
            None => format!("📎 {}", file.name),
        });
        lines.extend(
            str::from_utf8(&file.bytes)
                .unwrap_or_default()
                .lines()
                .map(|line| format!("  {line}")),
        );
    }
    for row in items(&message.body["components"]) {
        lines.push(
            items(&row["components"])
                .map(control)
                .collect::<Vec<_>>()
                .join(" "),
        );
    }
    lines
}

fn control(control: &Value) -> String {
    let label = |item: &Value| text(&item["label"]).to_owned();
    match control["style"].as_u64() {
        Some(1) => format!("[{} (primary)]", label(control)),
        Some(2) => format!("[{}]", label(control)),
        Some(4) => format!("[{} (danger)]", label(control)),
        Some(style) => format!("[{} (style {style})]", label(control)),
        None => {
            let choices = items(&control["options"]).map(label).collect();
            format!(
                "▾ {}: {}",
                text(&control["placeholder"]),
                abridged(choices, 3)
            )
        }
    }
}

fn abridged(items: Vec<String>, most: usize) -> String {
    match &items[..] {
        [] => "nothing".to_owned(),
        [first, between @ .., last] if items.len() > most => {
            format!("{first} | ({} more) | {last}", between.len())
        }
        _ => items.join(" | "),
    }
}

pub fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

/// What the transcript itself calls a member, since two of the names are there to be awkward.
pub fn alias(member: Member) -> &'static str {
    match member {
        STARS => "Stars",
        SHOUT => "Shout",
        _ => member.name,
    }
}

/// Names for the ids in mentions and in commands' options.
pub fn with_names(text: &str) -> String {
    EVERYONE.iter().fold(text.to_owned(), |text, &member| {
        let id = member.id;
        let name = alias(member);
        text.replace(&format!("<@{id}>"), &format!("<@{name}>"))
            .replace(&format!("opponent:{id}"), &format!("opponent:@{name}"))
            .replace(&format!("player:{id}"), &format!("player:@{name}"))
    })
}

/// Timestamps as distances from `now`, rounded because every message moves the fake's clock a little.
fn with_times(text: &str, now: i64) -> String {
    let mut pieces = text.split("<t:");
    let first = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(first, |text, piece| {
        let (seconds, rest) = piece.split_once(':').unwrap();
        let ahead = seconds.parse::<i64>().unwrap() - now / 1_000;
        let unit = if ahead.abs() < 100 { 5 } else { 60 };
        let span = std::time::Duration::from_secs((ahead.unsigned_abs() + unit / 2) / unit * unit);
        match humantime::format_duration(span) {
            _ if span.is_zero() => format!("{text}<t:now:{rest}"),
            span if ahead > 0 => format!("{text}<t:in {span}:{rest}"),
            span => format!("{text}<t:{span} ago:{rest}"),
        }
    })
}
