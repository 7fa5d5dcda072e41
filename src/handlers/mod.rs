//! What members can do, a file for each. A handler takes a typed command, and loads, changes and saves the model.
//! It returns a typed reply or a refusal. [`dispatch`] is the index.

mod abuse;
mod analysis;
mod app;
pub mod attendance;
pub mod bans;
mod board;
pub mod catch_up;
mod challenge;
pub mod chat;
mod computer;
mod dispatch;

mod export;
mod fair_play;
mod find;
mod forget;
mod games;
mod hint;
mod languages;
mod leaderboard;
mod learn;
mod looks;
mod meant;
mod moderation;
mod moves;
mod new_game;
mod offers;
mod preferences;
mod profile;
mod puzzle;
mod rematch;
mod reply;
mod resign;
mod results;
mod review;
mod season;
mod seek;
mod settings;
mod start;
mod stranded;
mod study;
mod suggest;
pub mod titles;
pub mod tournament;
mod typed_command;
mod typed_move;

pub use app::App;
pub use challenge::card_posted;
pub use dispatch::{command, control, known_name};
pub use languages::localise;
pub use new_game::{Where, game_in_the_way, start_game};
pub use reply::{Audience, Body, Reply};
pub use results::{repost_board, save};
pub use suggest::suggest;
