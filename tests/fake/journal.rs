//! What happened in the fake Discord, in the order in which it happened.

use std::collections::BTreeMap;
use std::time::Duration;

use serde_json::Value;

use super::{Member, Message, State};

#[derive(Default)]
pub struct Journal {
    pub entries: Vec<Entry>,
    /// Every message as it first read, even if it is gone or its entry was cut.
    pub messages: BTreeMap<u64, Message>,
    /// Every thread's name.
    pub threads: BTreeMap<u64, String>,
}

pub struct Entry {
    pub at: i64,
    pub channel: Option<u64>,
    pub event: Event,
}

pub enum Event {
    /// A member's deed in words, and the message with which those words end.
    Did(Member, String, Option<u64>),
    Passed(Duration),
    /// The test's own words, and a message that it draws attention to.
    Note(String, Option<Message>),
    // The rest are the bot's.
    Posted(Message),
    Edited(Message),
    Deleted(u64),
    Suggested(Value),
    OpenedThread(u64, String),
}

impl State {
    pub fn record(&mut self, channel: Option<u64>, event: Event) {
        let at = self.now();
        if let Some(journal) = &mut self.journal {
            if let Event::Edited(message) = &event
                && journal
                    .messages
                    .get(&message.id)
                    .is_some_and(|first| first.content() == "thinking")
            {
                journal.messages.insert(message.id, message.clone());
            }
            if let Event::OpenedThread(id, name) = &event {
                journal.threads.insert(*id, name.clone());
            }
            journal.entries.push(Entry { at, channel, event });
        }
    }

    pub(super) fn record_message(&mut self, message: &Message) {
        let Some(journal) = &mut self.journal else {
            return;
        };
        journal.messages.insert(message.id, message.clone());
        let event = match message.author {
            Member::THE_BOT => Event::Posted(message.clone()),
            member => Event::Did(member, format!("types: {}", message.content()), None),
        };
        self.record(Some(message.channel), event);
    }
}
