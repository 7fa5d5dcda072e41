//! The Fluent catalogue in `locales/`, and the rich [`Text`] that its messages become.
//!
//! `fl!(language, "message-id", name = value)` fails the build if the message or an argument is not in the catalogue.

mod language;
mod phrases;
mod text;

use std::collections::HashMap;

use fluent_bundle::{FluentArgs, FluentValue};
pub use i18n_embed_fl::fl;

pub use language::Language;
pub use phrases::Permission;
pub use text::{Span, Text};

use crate::rules::{Move, Pit, Size};

/// A value for a message.
pub enum Argument {
    /// Chooses a plural form, or is shown.
    Number(f64),
    /// Chooses a variant.
    Key(&'static str),
    Text(Text),
}

/// The methods that `fl!` calls.
impl Language {
    pub fn get(self, id: &str) -> Text {
        self.format(id, None, HashMap::new())
    }

    pub fn get_attr(self, id: &str, attribute: &str) -> Text {
        self.format(id, Some(attribute), HashMap::new())
    }

    pub fn get_args_concrete(self, id: &str, arguments: HashMap<&str, Argument>) -> Text {
        self.format(id, None, arguments)
    }

    /// Text arguments go through Fluent as placeholders, so that nothing in them is ever taken for markup.
    fn format(self, id: &str, attribute: Option<&str>, arguments: HashMap<&str, Argument>) -> Text {
        let bundle = self.bundle();
        let mut values = FluentArgs::new();
        let mut texts = Vec::new();
        for (name, argument) in arguments {
            let value: FluentValue = match argument {
                Argument::Number(number) => number.into(),
                Argument::Key(key) => key.into(),
                Argument::Text(text) => {
                    texts.push(text);
                    text::placeholder(texts.len() - 1).to_string().into()
                }
            };
            values.set(name, value);
        }
        let pattern = bundle.get_message(id).and_then(|message| match attribute {
            Some(attribute) => Some(message.get_attribute(attribute)?.value()),
            None => message.value(),
        });
        let mut errors = Vec::new();
        let message = bundle.format_pattern(
            pattern.expect("fl! checked the message"),
            Some(&values),
            &mut errors,
        );
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        Text::from_message(&message, &texts)
    }
}

impl From<Text> for Argument {
    fn from(text: Text) -> Self {
        Self::Text(text)
    }
}

impl From<&'static str> for Argument {
    fn from(key: &'static str) -> Self {
        Self::Key(key)
    }
}

macro_rules! arguments {
    (numbers: $($number:ty),*; notation: $($notation:ty),*) => {
        $(impl From<$number> for Argument {
            fn from(number: $number) -> Self {
                Self::Number(number as f64)
            }
        })*
        $(impl From<$notation> for Argument {
            fn from(value: $notation) -> Self {
                Self::Text(Text::words(value))
            }
        })*
    };
}
arguments!(numbers: u8, u32, u64, usize, i64; notation: Move, Pit, Size);
