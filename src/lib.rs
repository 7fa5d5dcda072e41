//! Kōnane, the Hawaiian jumping game: its [`rules`], an [`engine`] that plays and solves it, and a way to [`render`] it.
//!
//! Those three modules are the public API. The hidden ones make up the `konane` program, and may change in any release.

#![deny(unsafe_code)]

pub mod engine;
pub mod render;
pub mod rules;

#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod club;
#[doc(hidden)]
pub mod discord;
#[doc(hidden)]
pub mod store;
#[doc(hidden)]
pub mod terminal;

/// Nothing behind the crate's locks can be left half changed, so a poisoned one is still good.
fn lock<T>(mutex: &std::sync::Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}
