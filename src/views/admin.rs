//! Replies to moderators.

use super::Style::Plain;
use super::{Render, View, names};
use crate::commands::Control;
use crate::model::{Player, Ranked, Settings, Time};
use crate::wording::{Language, Permission, Span, Text, fl};

pub enum Moderated {
    Ended { number: i64 },
    Resigned { number: i64 },
    Annulled { number: i64 },
    Reinstated { number: i64 },
    Hidden(Player),
    Shown(Player),
    Banned(Player),
    Unbanned(Player),
}

pub struct SettingsPanel {
    pub settings: Settings,
    pub now: Time,
    pub lacks_manage_roles: bool,
}

pub struct SeasonRenamed {
    pub old: String,
    pub name: String,
}

impl Render for SeasonRenamed {
    fn render(&self, language: Language) -> View {
        View::say(fl!(
            language,
            "season-renamed",
            old = Text::title(&self.old).bold(),
            name = Text::title(&self.name).bold()
        ))
    }
}

pub struct RoleRefused;

impl Render for RoleRefused {
    fn render(&self, language: Language) -> View {
        View::say(fl!(
            language,
            "role-refused",
            permission = language.permission(Permission::ManageRoles)
        ))
    }
}

/// As many as fit a message.
const MOST_CHAMPIONS_NAMED: usize = 20;

/// Posted to learn whether the puzzle of the day could be.
pub struct PuzzleChannelTrial;

impl Render for PuzzleChannelTrial {
    fn render(&self, language: Language) -> View {
        View::say(fl!(language, "puzzle-channel-trial"))
    }
}

impl Render for Moderated {
    fn render(&self, language: Language) -> View {
        View::say(match *self {
            Self::Ended { number } => fl!(language, "admin-ended", number = number),
            Self::Resigned { number } => fl!(language, "admin-resigned", number = number),
            Self::Annulled { number } => fl!(language, "admin-annulled", number = number),
            Self::Reinstated { number } => fl!(language, "admin-reinstated", number = number),
            Self::Banned(ref player) => fl!(
                language,
                "admin-banned",
                name = names::player(player, language)
            ),
            Self::Unbanned(ref player) => fl!(
                language,
                "admin-unbanned",
                name = names::player(player, language)
            ),
            Self::Hidden(ref player) => fl!(
                language,
                "admin-hidden",
                name = names::player(player, language)
            ),
            Self::Shown(ref player) => fl!(
                language,
                "admin-shown",
                name = names::player(player, language)
            ),
        })
    }
}

impl Render for SettingsPanel {
    fn render(&self, language: Language) -> View {
        let Settings {
            ref channels,
            threads,
            keep_boards,
            default_terms,
            ref zone,
            daily_puzzle,
            no_lobby,
            champion_role,
            ..
        } = self.settings;
        let zone = zone.clone().unwrap_or_default();
        let chosen = self
            .settings
            .language
            .as_deref()
            .and_then(Language::of_locale)
            .map(|chosen| fl!(chosen, "language-name"));
        let lines = [
            match channels.is_empty() {
                true => fl!(language, "settings-any-channel"),
                false => fl!(
                    language,
                    "settings-channels",
                    channels = names::channels(channels)
                ),
            },
            if threads {
                fl!(language, "settings-threads")
            } else {
                fl!(language, "settings-no-threads")
            },
            if keep_boards {
                fl!(language, "settings-boards-kept")
            } else {
                fl!(language, "settings-boards-deleted")
            },
            fl!(
                language,
                "settings-default",
                terms = language.terms(default_terms.complete())
            ),
            fl!(
                language,
                "settings-zone",
                zone = Text::words(zone.name()).code(),
                time = Text::words(zone.local(self.now).strftime("%Y-%m-%d %H:%M"))
            ),
            match daily_puzzle {
                Some(channel) => fl!(
                    language,
                    "settings-daily-puzzle",
                    channel = names::channels(&[channel])
                ),
                None => fl!(language, "settings-no-daily-puzzle"),
            },
            if no_lobby {
                fl!(language, "settings-no-lobby")
            } else {
                fl!(language, "settings-lobby")
            },
            fl!(
                language,
                "settings-language",
                name = chosen.unwrap_or_else(|| fl!(language, "language-automatic"))
            ),
            match champion_role {
                Some(role) => fl!(
                    language,
                    "settings-champion-role",
                    role = Text::from(Span::Role(role))
                ),
                None => Text::default(),
            },
            if champion_role.is_some() && self.lacks_manage_roles {
                RoleRefused.render(language).line
            } else {
                Text::default()
            },
            fl!(language, "settings-note").small(),
        ];
        View::card(fl!(language, "settings-title"), Text::lines(lines))
    }
}

pub struct SeasonBegun {
    pub name: String,
    /// The season that has ended, and who won it.
    pub last: Option<String>,
    pub champions: Vec<Ranked>,
}

impl Render for SeasonBegun {
    fn render(&self, language: Language) -> View {
        let winners = names::some(
            self.champions
                .iter()
                .map(|champion| Text::name(&champion.name).bold()),
            MOST_CHAMPIONS_NAMED,
            language,
        );
        let crowning = self.last.as_ref().map(|last| {
            fl!(
                language,
                "tournament-won",
                count = self.champions.len(),
                winners = winners,
                name = Text::title(last).bold()
            )
        });
        View::say(Text::lines(crowning.into_iter().chain([fl!(
            language,
            "season-begins",
            name = Text::title(&self.name).bold()
        )])))
    }
}

pub struct NewSeasonChampion {
    pub season: String,
    /// Their names.
    pub champions: Vec<String>,
    pub show: Control,
}

impl Render for NewSeasonChampion {
    fn render(&self, language: Language) -> View {
        let winners = names::some(
            self.champions
                .iter()
                .map(|champion| Text::name(champion).bold()),
            MOST_CHAMPIONS_NAMED,
            language,
        );
        let name = Text::title(&self.season).bold();
        let crowning = fl!(
            language,
            "tournament-won",
            count = self.champions.len(),
            winners = winners,
            name = name
        );
        View::say(Text::lines([fl!(language, "title-changed"), crowning]))
            .buttons([Plain.button(self.show, fl!(language, "button-leaderboard"))])
    }
}
