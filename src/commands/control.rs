//! Buttons and menus. Each id holds all that is needed to act on it, so it works after a restart.

use serde::{Deserialize, Serialize};

use crate::engine::Difficulty;
use crate::model::{
    AnalysisId, AttemptId, ChallengeId, GameId, Greeting, Match, Message, OfferKind, Period,
    Preference, Ranking, ReportId, Response, SeekId, Step, TermsChoice, Time, TournamentId, UserId,
};
use crate::rules::Position;

/// No control's JSON holds this character.
const BEFORE_CHOICE: char = '|';

/// Ids are this enum as JSON, and stay on posted messages for good: add variants, never change one.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Control {
    Challenge(ChallengeId, Response),
    /// A game, the revision at which the control was made, and what it does.
    Game(GameId, i64, Action),
    Leaderboard(Ranking, Period, u32),
    Games(UserId, u32),
    Rules(usize),
    Lesson(usize),
    /// A lesson and one of its choices.
    Answer(usize, usize),
    FirstGame,
    /// A new puzzle.
    Puzzle(#[serde(with = "StoredDifficulty")] Difficulty),
    Solve(AttemptId),
    Reveal(AttemptId),
    Prefer(Preference, bool),
    Forget(UserId),
    Dismiss,
    Analysis(AnalysisId, AnalysisAction),
    /// Opens an analysis board of one's own.
    Explore(#[serde(with = "super::packed")] Position),
    /// The puzzle of the day.
    DailyPuzzle,
    /// A mistake of the member's that is due to come back, or else one that suits their puzzle rating.
    NextPuzzle,
    Retry(AttemptId),
    /// The solve that brought the member's count to this.
    ShareSolve(u32),
    Tournament(TournamentId, TournamentAction),
    /// Under the post of that day's puzzle. It opens today's.
    PuzzleOf(i64),
    ServerGames(u32),
    /// A part of the server's export, and the game that the last part ended with.
    Export(u32, i64),
    Help(usize),
    GlobalLeaderboard(Ranking, Period, u32),
    CancelSeek(SeekId),
    Computer,
    /// A season's leaderboard, under the post that names its champion. The second number only tells such posts apart.
    Season(usize, i64),
    /// Backs out of that member's resignation.
    KeepPlaying(UserId),
    /// Agrees to what crosses servers, and seeks a game on these terms.
    Seek(#[serde(with = "super::sought")] TermsChoice),
    /// The operator's, of a report's subject. The time tells it from a report that took its id after a restore.
    Ban(ReportId, Time),
    /// Its choice is a move for the open lesson or puzzle, which could have been meant for a game.
    Study,
    /// The most pressing of the member's other games that wait for them.
    NextGame(GameId),
    Lobby,
    TakeSeek(SeekId),
    /// Agrees to what crosses servers, and takes up that seek.
    AgreeToTake(SeekId),
    /// Opens an analysis board without the engine.
    Question(#[serde(with = "super::packed")] Position),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TournamentAction {
    Join,
    Leave,
    /// The number only tells a tournament's messages apart.
    Show(i64),
    /// These five are commands that had to ask which tournament was meant.
    Start,
    Cancel,
    Add(UserId),
    Withdraw(UserId),
    /// The winner, and the loser if one was named.
    Result(UserId, Option<UserId>),
    ConfirmCancel,
    /// A result under the call with this number. Its choice is the winner's and the loser's seeds.
    Enter(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum AnalysisAction {
    Step(Step),
    /// A menu of the moves in the line.
    GoTo,
    /// The move that is chosen.
    Move,
    /// Opens the part that is chosen, when the moves are too many to show.
    Browse,
    Engine(bool),
    Share,
    Play,
    /// Shares the position as a question.
    Ask,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// The move that is chosen. The number says nothing.
    Move(usize),
    /// Opens the part that is chosen, when the moves are too many to show.
    Browse,
    Resign,
    ConfirmResign,
    #[serde(rename = "ask")]
    Offer(OfferKind),
    Agree(OfferKind),
    Decline(OfferKind),
    Hint,
    Resume,
    Rematch,
    Replay,
    Review,
    /// An analysis board, after this many moves.
    Analyse(usize),
    /// Practice on the mistakes of the side that moves after this many moves, from its first.
    #[serde(rename = "try_again")]
    Practise(usize),
    NextLevel,
    TakeBackLoss,
    CheckIn,
    AcceptRematch,
    Block,
    ConfirmBlock,
    /// The one that the game counted for.
    Leaderboard,
    /// Confirms that member's resignation. Others may be able to see the question.
    ResignAs(UserId),
    /// Opens the choice between blocking and reporting the player in the other server.
    Report,
    ConfirmReport,
    /// A moderator's: bans and hides the player from the other server in this one.
    KeepOut,
    /// The move that is chosen, in answer to the question which game it was for.
    Pick,
    /// What `/board` does, with or without `text`.
    Board(bool),
    /// `Resign`, on a message that is not to be taken for a board.
    GiveUp,
    Greet(Greeting),
    GiveTime,
    /// `Move` and `Browse`, on a private board of a game in another channel.
    MoveElsewhere,
    BrowseElsewhere,
    /// Explains the slip that is chosen.
    ReviewMove,
    ShareReview,
    /// Practice on the mistake after this many moves.
    NextMistake(usize),
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Difficulty", rename_all = "snake_case")]
enum StoredDifficulty {
    Easy,
    Medium,
    Hard,
}

impl Control {
    pub const fn on(game: &Match, action: Action) -> Self {
        Self::Game(game.id(), game.revision(), action)
    }

    /// The revision that the message shows, if it is one of the game's boards. Each has one of these buttons.
    pub fn board_revision(message: &Message, game: GameId) -> Option<i64> {
        message
            .controls
            .iter()
            .find_map(|id| match Self::read(id)? {
                Self::Game(id, revision, Action::Resign | Action::Resume | Action::Rematch)
                    if id == game =>
                {
                    Some(revision)
                }
                _ => None,
            })
    }

    /// The game that the message which `message` replies to is about, if it is about just one.
    pub fn quoted_game(message: &Message) -> Option<GameId> {
        let mut games = message
            .quoted_controls
            .iter()
            .flatten()
            .filter_map(|id| match Self::read(id)? {
                Self::Game(game, ..) => Some(game),
                _ => None,
            });
        let first = games.next()?;
        games.all(|game| game == first).then_some(first)
    }

    pub fn id(self) -> String {
        serde_json::to_string(&self).expect("a control is plain data")
    }

    /// The id of a button that stands for one choice of this control's menu.
    pub fn id_with(self, choice: &str) -> String {
        format!("{}{BEFORE_CHOICE}{choice}", self.id())
    }

    pub fn read(id: &str) -> Option<Self> {
        serde_json::from_str(id.split(BEFORE_CHOICE).next()?).ok()
    }

    pub fn choice_in(id: &str) -> Option<&str> {
        id.split_once(BEFORE_CHOICE).map(|(_, choice)| choice)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each kind of id as releases have posted it. Lines are only ever added.
    const POSTED: &str = include_str!("../../tests/data/controls.txt");

    #[test]
    fn every_id_ever_posted_is_still_read_and_written_the_same() {
        for id in POSTED.lines() {
            assert_eq!(Control::read(id).map(Control::id).as_deref(), Some(id));
        }
        let resign = Control::Game(GameId(7), 3, Action::Resign);
        assert_eq!(Control::read(r#"{"game":[7,3,"resign"]}"#), Some(resign));
    }

    #[test]
    fn a_button_carries_its_choice() {
        let id = r#"{"game":[7,3,{"move":0}]}|c4-c6"#;
        let play = Control::Game(GameId(7), 3, Action::Move(0));
        assert_eq!(play.id_with("c4-c6"), id);
        assert_eq!(Control::read(id), Some(play));
        assert_eq!(Control::choice_in(id), Some("c4-c6"));
        assert!(!POSTED.contains(BEFORE_CHOICE));
    }
}
