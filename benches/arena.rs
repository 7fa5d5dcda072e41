//! Plays matches from paired openings and reports the score with its error bar.
//!
//! `cargo bench --bench arena -- engine:100 baseline:100`
//!
//! | Player | Is |
//! |---|---|
//! | `engine:MS` | the engine, at this many milliseconds a move |
//! | `level:N` | a computer level |
//! | `baseline:MS` | plain alpha-beta that counts movable stones |
//! | `beginner` | leaves the opponent the fewest moves, and looks no further |
//! | `program:MS:COMMAND` | any program that reads lines of `POSITION MS` and answers each with a move |

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use clap::Parser;
use fastrand::Rng;
use konane::engine::{Budget, Level, search};
use konane::rules::{Color, Move, Opening, Position, Size};

#[derive(Parser)]
struct Options {
    /// Two or more players; each meets the next
    #[arg(default_values = ["engine:100", "baseline:100"])]
    players: Vec<String>,
    #[arg(long, default_value_t = 200)]
    games: u64,
    #[arg(long, default_value = "8x8")]
    size: Size,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[arg(long, hide = true)]
    bench: bool,
}

enum Player {
    Engine(Duration),
    Level(Level),
    Baseline(Duration),
    Beginner,
    Program(Duration, Child),
}

fn main() -> Result<()> {
    let options = Options::parse();
    for pair in options.players.windows(2) {
        let mut players = [Player::new(&pair[0])?, Player::new(&pair[1])?];
        let mut rng = Rng::with_seed(options.seed);
        let mut wins = 0;
        for opening in openings(options.size, &mut rng)
            .iter()
            .cycle()
            .take(options.games as usize / 2)
        {
            for side in Color::BOTH {
                wins += u32::from(play(*opening, &mut players, side, &mut rng)? == side);
            }
        }
        let games = options.games / 2 * 2;
        let (low, high) = wilson(f64::from(wins), games as f64);
        let score = 100.0 * f64::from(wins) / games as f64;
        println!(
            "{} against {}: {wins} of {games}, {score:.1}% (95%: {low:.1} to {high:.1})",
            pair[0], pair[1]
        );
    }
    Ok(())
}

/// Every pair of removals, shuffled.
fn openings(size: Size, rng: &mut Rng) -> Vec<Position> {
    let after = |position: Position| {
        position
            .successors()
            .map(|(_, next)| next)
            .collect::<Vec<_>>()
    };
    let mut openings: Vec<_> = after(Position::new(size, Opening::Free))
        .into_iter()
        .flat_map(after)
        .collect();
    rng.shuffle(&mut openings);
    openings
}

/// The winner, with the first player on `side`.
fn play(
    mut position: Position,
    players: &mut [Player; 2],
    side: Color,
    rng: &mut Rng,
) -> Result<Color> {
    loop {
        if let Some(winner) = position.winner() {
            return Ok(winner);
        }
        let play = players[usize::from(position.turn() != side)]
            .choose(&position, rng)?
            .context("no move was chosen")?;
        position = position
            .play(play)
            .with_context(|| format!("{play} in {position}"))?;
    }
}

/// The 95% Wilson interval, in percent.
fn wilson(wins: f64, games: f64) -> (f64, f64) {
    const Z: f64 = 1.96;
    let centre = (wins + Z * Z / 2.0) / (games + Z * Z);
    let radius = Z / (games + Z * Z) * (wins * (games - wins) / games + Z * Z / 4.0).sqrt();
    (100.0 * (centre - radius), 100.0 * (centre + radius))
}

impl Player {
    fn new(name: &str) -> Result<Self> {
        let time = |ms: &str| ms.parse().map(Duration::from_millis);
        Ok(match *name.splitn(3, ':').collect::<Vec<_>>() {
            ["engine", ms] => Self::Engine(time(ms)?),
            ["level", number] => {
                Self::Level(Level::new(number.parse()?).context("levels are 1 to 6")?)
            }
            ["baseline", ms] => Self::Baseline(time(ms)?),
            ["beginner"] => Self::Beginner,
            ["program", ms, command] => {
                let child = Command::new("sh")
                    .args(["-c", command])
                    .stdin(Stdio::piped())
                    .stdout(Stdio::piped())
                    .spawn()?;
                Self::Program(time(ms)?, child)
            }
            _ => bail!("{name} is no player: see the top of benches/arena.rs"),
        })
    }

    fn choose(&mut self, position: &Position, rng: &mut Rng) -> Result<Option<Move>> {
        Ok(match self {
            Self::Engine(time) => {
                search(position, Budget::Time(*time), rng.u64(..)).map(|advice| advice.best)
            }
            Self::Level(level) => level.choose(position, Level::FULL_TIME, rng.u64(..)),
            Self::Baseline(time) => baseline(position, Instant::now() + *time),
            Self::Beginner => position
                .successors()
                .min_by_key(|(_, next)| (next.legal_moves().len(), rng.u32(..)))
                .map(|(play, _)| play),
            Self::Program(time, child) => {
                writeln!(
                    child.stdin.as_mut().context("no input")?,
                    "{position} {}",
                    time.as_millis()
                )?;
                let mut answer = String::new();
                BufReader::new(child.stdout.as_mut().context("no output")?)
                    .read_line(&mut answer)?;
                Some(
                    answer
                        .parse()
                        .with_context(|| format!("the program answered {answer:?}"))?,
                )
            }
        })
    }
}

/// The best move of the deepest search that finishes in time.
fn baseline(position: &Position, deadline: Instant) -> Option<Move> {
    let depths = 1..=position.size().area();
    let deepest = depths
        .map_while(|depth| alpha_beta(position, depth, -1_000, 1_000, deadline))
        .last();
    deepest
        .and_then(|(_, best)| best)
        .or(position.legal_moves().first().copied())
}

fn alpha_beta(
    position: &Position,
    depth: usize,
    mut alpha: i32,
    beta: i32,
    deadline: Instant,
) -> Option<(i32, Option<Move>)> {
    if depth == 0 {
        let movable = |color| {
            position
                .stones(color)
                .filter(|&pit| position.jumps_from(pit).next().is_some())
                .count() as i32
        };
        return Some((movable(position.turn()) - movable(!position.turn()), None));
    }
    let mut best = None;
    for (play, next) in position.successors() {
        let score = -alpha_beta(&next, depth - 1, -beta, -alpha, deadline)?.0;
        if score > alpha {
            alpha = score;
            best = Some(play);
        }
        if alpha >= beta {
            break;
        }
    }
    (Instant::now() < deadline).then_some((alpha, best))
}
