//! Taking the course. Its controls say where the learner is, so nothing is stored.

use super::course::{COURSE, Lesson, Mark};
use super::{diagram, diagram_after};
use crate::club::talk::control::Control;
use crate::club::talk::{Result, wording};
use crate::club::{Club, Request, Style, View};
use crate::render::{Picture, Verdict};
use crate::rules::Typed;

const NO_SUCH_LESSON: &str = "There is no such lesson. `/learn` starts the course.";

impl Club {
    pub(in crate::club) async fn lesson(&self, request: &Request, number: usize) -> Result {
        let lesson = COURSE.get(number).ok_or(NO_SUCH_LESSON)?;
        let picture = Picture::new(diagram(lesson.position)).without_rings();
        self.show_lesson(request, question(number, lesson, lesson.question), picture).await
    }

    pub(in crate::club) async fn mark_answer(&self, request: &Request, number: usize, choice: usize) -> Result {
        let lesson = COURSE.get(number).ok_or(NO_SUCH_LESSON)?;
        let (text, mark) = lesson.choices.get(choice).ok_or(NO_SUCH_LESSON)?;
        let position = diagram(lesson.position);
        let retry = |why: &str| question(number, lesson, &format!("❌ **Not `{text}`.** {why}\n\n{}", lesson.question));
        let (view, picture) = match mark {
            Mark::Right(praise) => {
                let (after, play) = diagram_after(lesson.position, text);
                let view = View::card(title(number, lesson), format!("✅ **Yes, `{text}`.** {praise}"));
                let view = match COURSE.get(number + 1) {
                    Some(_) => view.buttons([(Control::Lesson(number + 1), "Next lesson", Style::Main)]),
                    None => View { body: view.body + "\n\nThat is the whole game. Ready for your first?", ..view }
                        .buttons([(Control::FirstGame, "Play level 1", Style::Main)]),
                };
                (view, Picture::new(after).last_move(Some(play)))
            }
            Mark::Wrong(why) => {
                (retry(why), Picture::new(position).proposing(diagram_after(lesson.position, text).1, Verdict::Bad))
            }
            Mark::Illegal => {
                let broken =
                    Typed::read(text).and_then(|typed| typed.to_move().and_then(|play| position.play(play)).err());
                (retry(&broken.map(wording::sentence).unwrap_or_default()), Picture::new(position))
            }
        };
        self.show_lesson(request, view, picture.without_rings()).await
    }

    async fn show_lesson(&self, request: &Request, view: View, picture: Picture) -> Result {
        let preferences = self.store.read().await?.preferences(request.who.user).await?;
        Ok(request.privately().sees(view.board(picture, preferences)))
    }
}

fn title(number: usize, lesson: &Lesson) -> String {
    format!("Lesson {} of {}: {}", number + 1, COURSE.len(), lesson.title)
}

fn question(number: usize, lesson: &Lesson, text: &str) -> View {
    let choices = lesson
        .choices
        .iter()
        .enumerate()
        .map(|(index, (choice, _))| (Control::Answer(number, index), *choice, Style::Plain));
    View::card(title(number, lesson), text).buttons(choices)
}
