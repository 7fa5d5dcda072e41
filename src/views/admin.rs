//! Replies to moderators.

use super::{Render, View, names};
use crate::model::{Player, Settings};
use crate::wording::{Language, Text, fl};

pub enum Moderated {
    Ended { number: i64 },
    Annulled { number: i64 },
    Hidden(Player),
    Shown(Player),
}

pub struct SettingsPanel(pub Settings);

impl Render for Moderated {
    fn render(&self, language: Language) -> View {
        View::say(match *self {
            Self::Ended { number } => fl!(language, "admin-ended", number = number),
            Self::Annulled { number } => fl!(language, "admin-annulled", number = number),
            Self::Hidden(ref player) => fl!(language, "admin-hidden", name = names::player(player, language)),
            Self::Shown(ref player) => fl!(language, "admin-shown", name = names::player(player, language)),
        })
    }
}

impl Render for SettingsPanel {
    fn render(&self, language: Language) -> View {
        let Settings { ref channels, threads, keep_boards, default_terms } = self.0;
        let lines = [
            match channels.is_empty() {
                true => fl!(language, "settings-any-channel"),
                false => fl!(language, "settings-channels", channels = names::channels(channels)),
            },
            if threads { fl!(language, "settings-threads") } else { fl!(language, "settings-no-threads") },
            if keep_boards { fl!(language, "settings-boards-kept") } else { fl!(language, "settings-boards-deleted") },
            fl!(language, "settings-default", terms = language.terms(default_terms.complete())),
            fl!(language, "settings-note").small(),
        ];
        View::card(fl!(language, "settings-title"), Text::lines(lines))
    }
}
