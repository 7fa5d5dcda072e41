//! A member's own settings, which follow them to every server.

use std::sync::Arc;

use crate::club::talk::Result;
use crate::club::talk::control::{Control, Preference};
use crate::club::{Club, Request, Style, View};
use crate::store::Preferences;

impl Club {
    pub(in crate::club) async fn preferences(
        self: &Arc<Self>,
        request: &Request,
        change: Option<(Preference, bool)>,
    ) -> Result {
        let Some((preference, on)) = change else {
            return Ok(request.privately().sees(panel(self.store.read().await?.preferences(request.who.user).await?)));
        };
        let mut tx = self.store.write().await?;
        let mut player = tx.enrol(request.server, request.who.user, &request.who.name).await?;
        match preference {
            Preference::Challenges => player.preferences.no_challenges = !on,
            Preference::Pings => player.preferences.no_pings = !on,
            Preference::TextBoards => player.preferences.text_boards = on,
            Preference::HighContrast => player.preferences.high_contrast = on,
        }
        tx.set_preferences(player.member, player.preferences).await?;
        self.commit(tx).await?;
        Ok(request.privately().sees(panel(player.preferences)))
    }
}

fn panel(preferences: Preferences) -> View {
    let switches = [
        (Preference::Challenges, !preferences.no_challenges, "Challenges", "others may challenge you by name"),
        (Preference::Pings, !preferences.no_pings, "Turn pings", "on your turn, and before your time runs out"),
        (
            Preference::TextBoards,
            preferences.text_boards,
            "Text boards",
            "each board also in words, for screen readers",
        ),
        (Preference::HighContrast, preferences.high_contrast, "High contrast", "plain black and white stones on blue"),
    ];
    let lines = switches.map(|(_, _, name, meaning)| format!("**{name}:** {meaning}.")).join("\n");
    let button = |(preference, on, name, _): (_, bool, _, _)| {
        (
            Control::Prefer(preference, !on),
            format!("{name}: {}", if on { "on" } else { "off" }),
            if on { Style::Main } else { Style::Plain },
        )
    };
    View::card("Your preferences", lines + "\n-# Tap to switch. Your opponent sees the same board as you.")
        .buttons(switches.map(button))
}
