//! Puzzles, solved against the best defence, and what a member has made of them.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use skillratings::glicko2::Glicko2Rating;

use super::rating::rate;
use super::{Day, Time};
use crate::engine::{Difficulty, Motif, Puzzle, Solver, moves_to_win, stubbornest};
use crate::rules::{Game, Move, Position, Size};

/// Beyond the length of any puzzle, even one that is won the slow way.
const HORIZON: u8 = 12;
/// A newcomer's puzzle rating, which picks an easy puzzle.
const FIRST_RATING: Glicko2Rating = Glicko2Rating {
    rating: 1_000.0,
    deviation: 250.0,
    volatility: 0.06,
};

/// The kind of puzzle to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    pub difficulty: Difficulty,
    pub size: Size,
    pub motif: Option<Motif>,
}

/// The puzzle that a member has open.
#[derive(Clone, Debug)]
pub struct Attempt {
    pub difficulty: Difficulty,
    /// Set for a puzzle of the day.
    pub day: Option<i64>,
    /// From the puzzle's position to where the member has got to; always their move.
    pub game: Game,
    /// Wrong moves so far.
    pub mistakes: u32,
}

/// What becomes of a move in a puzzle.
#[derive(Clone, Copy, Debug)]
pub enum Verdict {
    Loses { refutation: Move },
    KeepsTheWin { defence: Move },
    Solves,
}

impl Recipe {
    /// The sides of the boards that puzzles are set on.
    pub const SIDES: [usize; 3] = [6, 7, 8];

    /// The kind whose rating is nearest to `rating`, among those with the difficulty and size that were asked for.
    pub fn suiting(
        rating: f64,
        difficulty: Option<Difficulty>,
        size: Option<Size>,
        motif: Option<Motif>,
    ) -> Option<Self> {
        let sizes = Self::SIDES
            .into_iter()
            .filter_map(|side| Size::new(side, side).ok());
        let all = sizes.flat_map(|size| {
            Difficulty::ALL.map(|difficulty| Self {
                difficulty,
                size,
                motif,
            })
        });
        all.filter(|recipe| {
            difficulty.is_none_or(|it| it == recipe.difficulty)
                && size.is_none_or(|it| it == recipe.size)
        })
        .min_by_key(|recipe| (puzzle_rating(recipe.difficulty, recipe.size) - rating).abs() as u32)
    }

    /// The same for everyone on `day`: medium, on each size and with each idea in turn.
    pub fn daily(day: i64) -> Self {
        let side = Self::SIDES[day.rem_euclid(3) as usize];
        let motif = Motif::ALL.get(day.rem_euclid(4) as usize).copied();
        Self {
            difficulty: Difficulty::Medium,
            size: Size::new(side, side).unwrap_or_default(),
            motif,
        }
    }

    /// The puzzle, and its motif, which is dropped if no puzzle can be found that shows it.
    pub fn generate(self, seed: u64) -> (Position, Option<Motif>) {
        Puzzle::generate_on(self.size, self.difficulty, self.motif, seed).map_or_else(
            || (Puzzle::generate(self.difficulty, seed).position, None),
            |puzzle| (puzzle.position, self.motif),
        )
    }
}

/// A fixed scale, not a measurement: longer wins and larger boards count for more.
fn puzzle_rating(difficulty: Difficulty, size: Size) -> f64 {
    1_000.0 + 450.0 * f64::from(difficulty as u8) + 150.0 * (f64::from(size.files()) - 6.0)
}

impl Attempt {
    pub const fn position(&self) -> &Position {
        self.game.position()
    }

    /// The quickest win from the puzzle's start, against the most stubborn defence.
    pub fn solution(&self) -> Game {
        let mut game = Game::starting_from(*self.game.start());
        while let Some(play) =
            quickest_win(game.position()).or_else(|| stubbornest(game.position(), HORIZON))
        {
            game.play(play).ok();
        }
        game
    }

    pub fn moves_to_win(&self) -> u8 {
        moves_to_win(self.position(), HORIZON).unwrap_or(HORIZON)
    }

    /// The ideas in the first move, once that has been found.
    pub fn motifs(&self) -> impl Iterator<Item = Motif> {
        let answer = self.game.moves().first();
        Motif::ALL.into_iter().filter(move |motif| {
            answer.is_some_and(|&answer| motif.is_shown_by(self.game.start(), answer))
        })
    }
}

impl Verdict {
    /// Judges a move by the position `after` it.
    pub fn on(after: &Position) -> Self {
        match quickest_win(after) {
            Some(refutation) => Self::Loses { refutation },
            None => stubbornest(after, HORIZON)
                .map_or(Self::Solves, |defence| Self::KeepsTheWin { defence }),
        }
    }
}

fn quickest_win(position: &Position) -> Option<Move> {
    let turns_left = |play: Move| {
        let after = position.play(play).ok()?;
        let defended = after.play(stubbornest(&after, HORIZON)?).ok()?;
        moves_to_win(&defended, HORIZON).or(Some(HORIZON))
    };
    Solver::new()
        .memory(256 << 10)
        .winning_moves(position)?
        .into_iter()
        .min_by_key(|&play| turns_left(play))
}

/// What a member has solved.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct PuzzleRecord {
    solved: u32,
    /// Of those, the ones without a wrong move.
    clean: u32,
    /// The last day whose puzzle was solved, and how many days in a row ended there.
    last_day: i64,
    streak: u32,
    /// When that day ends where it was solved. No other zone begins the next one sooner.
    last_day_ends: Time,
    /// The rating, its deviation and its volatility, once a puzzle has counted.
    rating: Option<[f64; 3]>,
    /// A day, and the wrong moves in its puzzle. Opening that again does not wipe them.
    daily_mistakes: (i64, u32),
    /// The last day whose solution was shown, which then builds no streak.
    revealed_day: Option<i64>,
    /// The last solve, until it is shared.
    unshared: Option<Solve>,
}

/// How a puzzle was solved, with nothing of its answer.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Solve {
    pub day: Option<i64>,
    pub moves: usize,
    pub mistakes: u32,
    /// Set if this solve lengthened it.
    pub streak: Option<u32>,
}

impl PuzzleRecord {
    pub const fn solved(self) -> u32 {
        self.solved
    }

    pub const fn clean(self) -> u32 {
        self.clean
    }

    pub fn rating(self) -> f64 {
        self.glicko().rating
    }

    fn glicko(self) -> Glicko2Rating {
        self.rating
            .map_or(FIRST_RATING, |[rating, deviation, volatility]| {
                Glicko2Rating {
                    rating,
                    deviation,
                    volatility,
                }
            })
    }

    pub fn has_solved_daily(self, day: i64, now: Time) -> bool {
        self.last_day >= day || now < self.last_day_ends
    }

    /// A streak lives on until a whole day's puzzle is missed.
    pub fn streak_on(self, day: i64, now: Time) -> u32 {
        if day - self.last_day <= 1 || now < self.last_day_ends + Duration::from_hours(24) {
            self.streak
        } else {
            0
        }
    }

    pub fn begin(self, difficulty: Difficulty, day: Option<i64>, position: Position) -> Attempt {
        let mistakes = if day == Some(self.daily_mistakes.0) {
            self.daily_mistakes.1
        } else {
            0
        };
        Attempt {
            difficulty,
            day,
            game: Game::starting_from(position),
            mistakes,
        }
    }

    /// Only the first wrong move in a puzzle costs rating.
    pub fn miss(&mut self, attempt: &mut Attempt) {
        if attempt.mistakes == 0 {
            self.rate(attempt, false);
        }
        attempt.mistakes = attempt.mistakes.saturating_add(1);
        self.daily_mistakes = attempt
            .day
            .map_or(self.daily_mistakes, |day| (day, attempt.mistakes));
    }

    pub fn give_up(&mut self, attempt: &mut Attempt) {
        self.miss(attempt);
        self.revealed_day = attempt.day.or(self.revealed_day);
    }

    pub fn add(&mut self, attempt: &Attempt, today: Day, now: Time) -> Solve {
        self.solved += 1;
        if attempt.mistakes == 0 {
            self.clean += 1;
            self.rate(attempt, true);
        }
        let streak = attempt
            .day
            .filter(|&day| !self.has_solved_daily(day, now) && Some(day) != self.revealed_day)
            .map(|day| {
                self.streak = self.streak_on(day, now) + 1;
                self.last_day = day;
                self.last_day_ends = if day == today.number { today.ends } else { now };
                self.streak
            });
        let moves = attempt.game.moves().len().div_ceil(2);
        *self.unshared.insert(Solve {
            day: attempt.day,
            moves,
            mistakes: attempt.mistakes,
            streak,
        })
    }

    /// The solve that made the count `solved`, if it is the last and has not been shared.
    pub fn share(&mut self, solved: u32) -> Option<Solve> {
        self.unshared.take_if(|_| self.solved == solved)
    }

    fn rate(&mut self, attempt: &Attempt, won: bool) {
        let rating = puzzle_rating(attempt.difficulty, attempt.position().size());
        let after = rate(
            self.glicko(),
            &[(
                Glicko2Rating {
                    rating,
                    deviation: 100.0,
                    ..FIRST_RATING
                },
                won,
            )],
        );
        self.rating = Some([after.rating, after.deviation, after.volatility]);
    }
}
