//! What the bot keeps track of, and how it may change. Nothing here does I/O, waits or speaks a language.

mod analysis;
mod announcement;
mod calendar;
mod challenge;
mod home;
mod ids;
mod job;
mod matches;
pub mod meetings;
mod member;
mod message;
mod moment;
mod notated;
mod puzzle;
pub mod rating;
mod seek;
mod settings;
mod standing;
pub mod teaching;
mod terms;
mod time;
mod time_control;
pub mod tournament;

pub use analysis::{AnalysisBoard, Step};
pub use announcement::{Announcement, QueuedAnnouncement};
pub use calendar::{Calendar, Day, Period, Season, Zone};
pub use challenge::{Answer, Challenge, ChallengeError, Proposal, RecentChallenges, Response};
pub use home::Home;
pub use ids::{
    AnalysisId, AttemptId, ChallengeId, ChannelId, GameId, JobId, MemberId, MessageId, SeekId, ServerId, TournamentId,
    UserId,
};
pub use job::{IllegalMove, Job, Jobs, Notice, QueuedJob, Rejection, To};
pub use matches::{
    Agreement, Ending, Header, Match, NewMatch, Next, OfferError, OfferKind, Outcome, Place, PlaceId, Seat, State,
    Status, Tally, Timer, Venue, Victory, Void, Win,
};
pub use member::{Loudness, Player, Preference, Preferences};
pub use message::Message;
pub use moment::read_moment;
pub use puzzle::{Attempt, PuzzleRecord, Recipe, Solve, Verdict};
pub use seek::Seek;
pub use settings::{Settings, SettingsError};
pub use standing::{HeadToHead, Ranked, Ranking, RatingChange, Standing};
pub use terms::{Terms, TermsChoice};
pub use time::Time;
pub use time_control::TimeControl;
