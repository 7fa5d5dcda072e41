//! What a handler returns.

use std::pin::Pin;

use crate::commands::Request;
use crate::model::tournament::TournamentError;
use crate::runtime::{Ticket, WorkerError};
use crate::store;
use crate::views::{Refusal, Render, View};
use crate::wording::{Language, Permission};

pub struct Reply {
    pub audience: Audience,
    pub body: Body,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    Channel,
    Asker,
    /// Takes the place of the message whose control was used.
    InPlace,
}

pub enum Body {
    Ready(Box<dyn Render>),
    /// The front end shows that the bot is thinking, and then this.
    Deferred(Pin<Box<dyn Future<Output = Box<dyn Render>> + Send>>),
    /// The control did its job, and the next board says the rest.
    Nothing,
}

/// Why a request changed nothing.
pub enum Error {
    Refused(Refusal),
    Store(store::Error),
}

pub type Result<T = Reply> = std::result::Result<T, Error>;

pub fn refuse<T>(refusal: Refusal) -> Result<T> {
    Err(Error::Refused(refusal))
}

/// Checked on every use, because a server can override Discord's own command permissions.
pub fn require(held: bool, permission: Permission) -> Result<()> {
    if held {
        Ok(())
    } else {
        refuse(Refusal::NeedsPermission(permission))
    }
}

impl Audience {
    /// For the asker alone: a private message turns its own page, and anything else gets a new one.
    pub const fn private(request: &Request) -> Self {
        if request.in_private {
            Self::InPlace
        } else {
            Self::Asker
        }
    }

    pub const fn language(self, request: &Request) -> Language {
        match self {
            Self::Asker => request.language,
            Self::InPlace if request.in_private => request.language,
            Self::Channel | Self::InPlace => request.public_language,
        }
    }

    pub fn reply(self, reply: impl Render) -> Reply {
        Reply {
            audience: self,
            body: Body::Ready(Box::new(reply)),
        }
    }

    /// Defers heavy work, which keeps its place in the queue until it has been drawn.
    pub(super) fn queue(
        self,
        ticket: Ticket,
        work: impl Future<Output = Result<impl Render>> + Send + 'static,
    ) -> Reply {
        self.defer(async move {
            Ok(Queued {
                reply: work.await?,
                _ticket: ticket,
            })
        })
    }

    pub(super) fn defer(
        self,
        work: impl Future<Output = Result<impl Render>> + Send + 'static,
    ) -> Reply {
        let reply = async {
            match work.await {
                Ok(reply) => reply.boxed(),
                Err(error) => error.into_refusal().boxed(),
            }
        };
        Reply {
            audience: self,
            body: Body::Deferred(Box::pin(reply)),
        }
    }
}

struct Queued<R> {
    reply: R,
    _ticket: Ticket,
}

impl<R: Render> Render for Queued<R> {
    fn render(&self, language: Language) -> View {
        self.reply.render(language)
    }
}

impl Error {
    pub fn into_refusal(self) -> Refusal {
        match self {
            Self::Refused(refusal) => refusal,
            Self::Store(error) => {
                tracing::error!(%error, "a request could not be saved");
                Refusal::NotSaved
            }
        }
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<store::Error> for Error {
    fn from(error: store::Error) -> Self {
        Self::Store(error)
    }
}

impl From<WorkerError> for Error {
    fn from(error: WorkerError) -> Self {
        Self::Refused(match error {
            WorkerError::Busy => Refusal::Busy,
            WorkerError::MemberBusy => Refusal::MemberBusy,
            WorkerError::Failed => Refusal::WorkerFailed,
        })
    }
}

impl From<TournamentError> for Error {
    fn from(error: TournamentError) -> Self {
        Self::Refused(Refusal::Tournament(error))
    }
}
