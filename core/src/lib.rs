//! Kōnane without the bot. The `konane` crate exports these three modules as its public API.
//!
//! They are a crate of their own so that tests can optimise them, and leave the far larger bot quick to compile.
#![deny(unsafe_code)]

pub mod engine;
pub mod render;
pub mod rules;

/// Nothing behind the project's locks can be left half changed, so a poisoned one is still good.
#[doc(hidden)]
pub fn lock<T>(mutex: &std::sync::Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex
        .lock()
        .unwrap_or_else(std::sync::PoisonError::into_inner)
}
