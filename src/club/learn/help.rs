use std::sync::atomic::Ordering::Relaxed;

use crate::club::talk::control::Control;
use crate::club::{Audience, COMMANDS, Club, Reply, Style, View};

/// The command that begins each section of the table.
const SECTIONS: [(&str, &str); 6] = [
    ("learn", "New here?"),
    ("challenge", "Start a game"),
    ("move", "During a game"),
    ("puzzle", "Between games"),
    ("preferences", "For you"),
    ("admin end", "For moderators"),
];

impl Club {
    pub(in crate::club) fn help(&self) -> Reply {
        let mut body = "Kōnane is the Hawaiian jumping game: whoever makes the last jump wins.\n".to_owned();
        body += match self.reads_chat.load(Relaxed) {
            true => "To move, type it in the channel, like `d2-d4`, or pick it from the menu under the board.",
            false => {
                "Plain typing is off. To move, use the menu under the board, `/move`, or @mention me with it, like `d2-d4`."
            }
        };
        for command in COMMANDS.iter().filter(|command| command.name != "help") {
            if let Some((_, section)) = SECTIONS.iter().find(|(first, _)| *first == command.name) {
                body += &format!("\n\n**{section}**");
            }
            body += &format!("\n`/{}` {}", command.name, command.about);
        }
        let buttons = [
            (Control::Lesson(0), "Learn to play", Style::Main),
            (Control::FirstGame, "Play the computer", Style::Plain),
        ];
        Audience::Asker.sees(View::card("Kōnane", body).buttons(buttons))
    }
}
