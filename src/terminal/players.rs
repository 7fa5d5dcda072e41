//! The terminal is one channel of one server, whose members are whatever names are typed.

use crate::commands::{Person, PersonKind};
use crate::model::{ChannelId, ServerId, UserId};

pub const SERVER: ServerId = ServerId(1);
pub const CHANNEL: ChannelId = ChannelId(1);
const LONGEST_NAME: usize = 32;

pub fn person(user: UserId, name: &str) -> Person {
    Person {
        user,
        name: name.to_owned(),
        display_name: name.to_owned(),
        username: None,
        kind: PersonKind::Human,
    }
}

pub fn one() -> Person {
    person(UserId(1), "One")
}

fn two() -> Person {
    person(UserId(2), "Two")
}

/// A name is one word of letters. It gives the same id in every sitting.
pub fn named(name: &str) -> Option<Person> {
    let name = name.trim_start_matches('@').to_lowercase();
    match name.as_str() {
        "one" | "1" => Some(one()),
        "two" | "2" => Some(two()),
        "computer" => Some(Person {
            kind: PersonKind::ThisBot,
            ..person(UserId(3), "")
        }),
        _ if name.chars().count() > LONGEST_NAME || !name.chars().all(char::is_alphabetic) => None,
        _ => {
            let id = name.chars().fold(0_i64, |id, letter| {
                id.wrapping_mul(1_000_003).wrapping_add(letter as i64)
            });
            let mut letters = name.chars();
            Some(person(
                UserId(id),
                &letters
                    .next()?
                    .to_uppercase()
                    .chain(letters)
                    .collect::<String>(),
            ))
        }
    }
}

pub fn other(user: UserId) -> Person {
    if user == one().user { two() } else { one() }
}
