//! What a player is told of their own greeting, or gift of time.

use std::time::Duration;

use super::{Render, View, names};
use crate::model::{Player, Pov};
use crate::wording::{Language, fl};

pub struct GreetingSent(pub Player);

pub struct TimeGiven(pub Pov, pub Duration);

impl Render for GreetingSent {
    fn render(&self, language: Language) -> View {
        View::say(fl!(
            language,
            "greeting-sent",
            name = names::player(&self.0, language)
        ))
    }
}

impl Render for TimeGiven {
    fn render(&self, language: Language) -> View {
        let name = names::seat(&self.0, self.0.to_move(), language);
        View::say(fl!(
            language,
            "time-given",
            name = name,
            time = language.duration(self.1)
        ))
    }
}
