//! The languages, and their catalogues.

use std::sync::OnceLock;

use fluent_bundle::FluentResource;
use fluent_bundle::concurrent::FluentBundle;

const ENGLISH: &str = include_str!("../../locales/en/konane.ftl");
const TERMINAL: &str = include_str!("../../locales/en/terminal.ftl");
/// Each one's code and catalogue.
const TRANSLATIONS: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/translations.rs"));
const OWN: usize = 2;

/// English, the terminal's English, or a translation.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Language(usize);

impl Language {
    pub const ENGLISH: Self = Self(0);
    /// Without talk of channels and servers.
    pub const TERMINAL: Self = Self(1);

    /// Those that can be chosen.
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::ENGLISH]
            .into_iter()
            .chain((OWN..OWN + TRANSLATIONS.len()).map(Self))
    }

    /// By a code such as `pt-BR`. Without one for that region, the language's own will do.
    pub fn of_locale(locale: &str) -> Option<Self> {
        let find =
            |code: &str| Self::all().find(|language| language.code().eq_ignore_ascii_case(code));
        find(locale).or_else(|| find(locale.split_once('-')?.0))
    }

    pub fn code(self) -> &'static str {
        self.catalogue().0
    }

    /// Its code, and the messages that take the place of the English ones.
    fn catalogue(self) -> (&'static str, &'static str) {
        [("en", ""), ("en", TERMINAL)]
            .get(self.0)
            .copied()
            .unwrap_or_else(|| TRANSLATIONS[self.0 - OWN])
    }

    /// A message that a translation lacks, or that is not valid Fluent, stays English.
    pub(super) fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; OWN + TRANSLATIONS.len()] =
            [const { OnceLock::new() }; _];
        BUNDLES[self.0].get_or_init(|| {
            let (code, own) = self.catalogue();
            let mut bundle = FluentBundle::new_concurrent(vec![code.parse().unwrap_or_default()]);
            // Discord shows the isolation marks on some phones, and names are stripped of direction marks anyway.
            bundle.set_use_isolating(false);
            for source in [ENGLISH, own] {
                bundle.add_resource_overriding(
                    FluentResource::try_new(source.to_owned()).unwrap_or_else(|(valid, _)| valid),
                );
            }
            bundle
        })
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use super::*;

    /// Each message and attribute, with the arguments that it takes and what it holds as code.
    fn outline(source: &str) -> BTreeMap<String, BTreeSet<&str>> {
        let mut outline = BTreeMap::<_, BTreeSet<_>>::new();
        let mut message = "";
        let mut key = String::new();
        for line in source
            .lines()
            .filter(|line| !line.starts_with('#') && !line.is_empty())
        {
            match line.split_once(" =").map(|(name, _)| name) {
                Some(name) if !name.starts_with(' ') => (message, key) = (name, name.to_owned()),
                Some(name) if name.trim().starts_with('.') => {
                    key = format!("{message}{}", name.trim())
                }
                _ => {}
            }
            let arguments = line.split('$').skip(1).filter_map(|rest| {
                rest.split(|letter: char| !letter.is_ascii_alphabetic())
                    .next()
            });
            // A start is typed in each language's own words.
            let code = line
                .split('`')
                .skip(1)
                .step_by(2)
                .filter(|_| key != "bad-moment");
            outline
                .entry(key.clone())
                .or_default()
                .extend(arguments.chain(code));
        }
        outline
    }

    #[test]
    fn every_language_has_the_same_messages_with_the_same_arguments() {
        assert!(TRANSLATIONS.len() >= 5);
        let english = outline(ENGLISH);
        for &(code, source) in TRANSLATIONS {
            assert_eq!(
                FluentResource::try_new(source.to_owned())
                    .err()
                    .map(|(_, errors)| errors),
                None,
                "{code}"
            );
            let translated = outline(source);
            let differing = english
                .keys()
                .chain(translated.keys())
                .filter(|&key| english.get(key) != translated.get(key));
            assert_eq!(differing.collect::<Vec<_>>(), [""; 0], "{code}");
        }
    }

    #[test]
    fn a_region_falls_back_to_its_language() {
        let codes = ["es-419", "es-ES", "pt-BR", "en-GB", "nl"]
            .map(|locale| Language::of_locale(locale).map(Language::code));
        assert_eq!(
            codes,
            [Some("es"), Some("es"), Some("pt-BR"), Some("en"), None]
        );
    }
}
