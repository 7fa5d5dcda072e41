//! What the bot shows. Each reply is a typed value that a language turns into rich text, pictures and controls.

pub mod abuse;
pub mod admin;
pub mod analysis;
pub mod board;
mod board_controls;
pub mod challenge;
pub mod computer;
mod course;
pub mod courtesies;
mod ending;
pub mod export;
pub mod findings;
pub mod games;
pub mod help;
pub mod leaderboard;
pub mod lesson;
pub mod move_controls;
pub mod moves;
mod names;
mod notation;
pub mod notice;
pub mod offers;
mod position;
pub mod preferences;
pub mod profile;
pub mod puzzle;
mod reasons;
mod refusal;
pub mod rehearsal;
pub mod replay;
pub mod review;
pub mod rules;
pub mod seek;
pub mod server_export;
mod spreadsheet;
pub mod suggestions;
pub mod tournament;
mod view;
pub mod which_game;

use tokio::sync::Semaphore;
use tokio::task::JoinError;

pub use refusal::Refusal;
pub use view::{Button, File, Menu, NoPictures, Row, Style, View};

use crate::wording::Language;

pub trait Render: Send + Sync + 'static {
    fn render(&self, language: Language) -> View;

    /// For a handler that has replies of more than one type.
    fn boxed(self) -> Box<dyn Render>
    where
        Self: Sized,
    {
        Box::new(self)
    }
}

impl Render for Box<dyn Render> {
    fn render(&self, language: Language) -> View {
        self.as_ref().render(language)
    }
}

/// Renders off the async threads, where drawing a picture would hold up every other game.
pub struct Renderer(Semaphore);

impl Default for Renderer {
    /// One thread draws many times what Discord lets a bot post.
    fn default() -> Self {
        Self(Semaphore::new(1))
    }
}

impl Renderer {
    pub async fn render(&self, reply: impl Render, language: Language) -> Result<View, JoinError> {
        let _permit = self.0.acquire().await;
        tokio::task::spawn_blocking(move || reply.render(language)).await
    }
}
