//! Kōnane, the Hawaiian jumping game: its [`rules`], an [`engine`] that plays and solves it, and a way to [`render`] it.
//!
//! Those three modules are the public API. The others make up the `konane` program, and may change in any release.

#![deny(unsafe_code)]

#[doc(inline)]
pub use konane_core::{engine, render, rules};

#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod discord;
#[doc(hidden)]
pub mod model;
#[doc(hidden)]
pub mod runtime;
#[doc(hidden)]
pub mod store;

mod commands;
mod handlers;
mod outbox;
mod scheduler;
mod terminal;
mod views;
mod wording;

use konane_core::lock;
