//! Taking the course. Its controls say where the learner is, so nothing is stored.

use super::Style::{Main, Plain};
use super::course::{LESSONS, Mark, diagram, diagram_after};
use super::{Render, View, position};
use crate::commands::Control;
use crate::model::Preferences;
use crate::render::{Picture, Verdict};
use crate::rules::Typed;
use crate::wording::{Language, Text, fl};

pub struct LessonPage {
    index: usize,
    /// The choice that was just made.
    answer: Option<&'static (&'static str, Mark)>,
    preferences: Preferences,
}

impl LessonPage {
    pub fn new(index: usize, choice: Option<usize>, preferences: Preferences) -> Option<Self> {
        let choices = LESSONS.get(index)?.choices;
        let answer = choice.map_or(Some(None), |choice| choices.get(choice).map(Some))?;
        Some(Self { index, answer, preferences })
    }

    fn card(&self, body: Text, language: Language) -> View {
        let title = (LESSONS[self.index].title)(language);
        View::card(fl!(language, "lesson-title", number = (self.index + 1), count = LESSONS.len(), title = title), body)
    }

    fn question(&self, correction: Text, language: Language) -> View {
        let lesson = &LESSONS[self.index];
        let choices = (0..).zip(lesson.choices);
        self.card(Text::paragraphs([correction, (lesson.question)(language)]), language).buttons(
            choices.map(|(index, (text, _))| Plain.button(Control::Answer(self.index, index), Text::words(text))),
        )
    }

    fn passed(&self, praise: Text, language: Language) -> View {
        match LESSONS.get(self.index + 1) {
            Some(_) => self
                .card(praise, language)
                .buttons([Main.button(Control::Lesson(self.index + 1), fl!(language, "button-next-lesson"))]),
            None => self
                .card(Text::paragraphs([praise, fl!(language, "course-finished")]), language)
                .buttons([Main.button(Control::FirstGame, fl!(language, "button-first-game"))]),
        }
    }
}

impl Render for LessonPage {
    fn render(&self, language: Language) -> View {
        let notation = LESSONS[self.index].position;
        let start = diagram(notation);
        let retry = |text: &str, why: Text| {
            self.question(fl!(language, "lesson-wrong", play = Text::words(text), why = why), language)
        };
        let (view, picture) = match self.answer {
            None => (self.question(Text::default(), language), Picture::new(start)),
            Some((text, Mark::Right(why))) => {
                let (after, play) = diagram_after(notation, text);
                let praise = fl!(language, "lesson-right", play = play, why = why(language));
                (self.passed(praise, language), Picture::new(after).last_move(Some(play)))
            }
            Some((text, Mark::Wrong(why))) => (
                retry(text, why(language)),
                Picture::new(start).proposing(diagram_after(notation, text).1, Verdict::Bad),
            ),
            Some((text, Mark::Illegal)) => {
                let rule = Typed::read(text).and_then(|typed| typed.to_move().and_then(|play| start.play(play)).err());
                let rule = rule.map(|rule| capitalised(&position::broken_rule(&rule, language))).unwrap_or_default();
                (retry(text, fl!(language, "lesson-illegal", rule = rule)), Picture::new(start))
            }
        };
        view.board(picture.without_rings(), self.preferences, language)
    }
}

fn capitalised(clause: &Text) -> Text {
    let clause = clause.to_string();
    let mut characters = clause.chars();
    Text::words(characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).collect::<String>())
}
