pub mod commands;
pub mod control;
pub mod courier;
mod dispatch;
pub mod request;
mod suggest;
pub mod view;
pub mod wording;

use crate::store;

/// Why a request changed nothing.
pub enum Refusal {
    /// What to tell the member, privately.
    Because(String),
    Store(store::Error),
}

impl From<store::Error> for Refusal {
    fn from(error: store::Error) -> Self {
        Self::Store(error)
    }
}

impl From<String> for Refusal {
    fn from(reason: String) -> Self {
        Self::Because(reason)
    }
}

impl From<&str> for Refusal {
    fn from(reason: &str) -> Self {
        Self::Because(reason.to_owned())
    }
}

pub type Result<T = view::Reply> = std::result::Result<T, Refusal>;

pub fn refuse<T>(reason: impl Into<Refusal>) -> Result<T> {
    Err(reason.into())
}

impl Refusal {
    fn into_view(self) -> view::View {
        view::View::say(match self {
            Self::Because(reason) => reason,
            Self::Store(error) => {
                tracing::error!(%error, "a request could not be saved");
                wording::NOT_SAVED.to_owned()
            }
        })
    }
}
