//! What the bot keeps track of, and how it may change. Nothing here does I/O, waits or speaks a language.

mod analysis;
mod challenge;
mod ids;
mod job;
mod matches;
pub mod meetings;
mod member;
mod message;
mod notated;
mod puzzle;
pub mod rating;
mod settings;
mod standing;
pub mod teaching;
mod terms;
mod time;

pub use analysis::{AnalysisBoard, Step};
pub use challenge::{Answer, Challenge, ChallengeError, Proposal, RecentChallenges, Response};
pub use ids::{AnalysisId, AttemptId, ChallengeId, ChannelId, GameId, JobId, MemberId, MessageId, ServerId, UserId};
pub use job::{IllegalMove, Job, Jobs, Notice, QueuedJob, Rejection};
pub use matches::{
    Agreement, Ending, Header, Match, NewMatch, Next, OfferError, OfferKind, Outcome, Seat, State, Status, Tally,
    Timer, Victory, Void, Win,
};
pub use member::{Loudness, Player, Preference, Preferences};
pub use message::Message;
pub use puzzle::{Attempt, PuzzleRecord, Recipe, Solve, Verdict};
pub use settings::{Settings, SettingsError};
pub use standing::{HeadToHead, Period, Ranked, Ranking, RatingChange, Standing, StandingKey};
pub use terms::{Terms, TermsChoice, TimeControl};
pub use time::Time;
