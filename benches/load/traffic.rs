//! Typing and tapping moves, and timing each until its board has reached the fake.

use std::collections::{HashMap, VecDeque};
use std::fmt;
use std::time::{Duration, Instant};

use tokio::sync::mpsc::{self, UnboundedReceiver};

use crate::fake::Fake;
use crate::seed::{self, Table};

/// Computer games are in channels below those of the tables.
pub const COMPUTER_CHANNELS: std::ops::Range<u64> = 50_000..50_050;

#[derive(Default)]
pub struct Times(pub Vec<Duration>);

impl fmt::Display for Times {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut times = self.0.clone();
        times.sort();
        let [median, late, worst] = [50, 99, 100]
            .map(|percent| times[(times.len() - 1) * percent / 100].as_secs_f64() * 1e3);
        write!(
            f,
            "median {median:.1} ms, 99th percentile {late:.1} ms, worst {worst:.1} ms, of {}",
            times.len()
        )
    }
}

#[derive(Default)]
pub struct Comparison {
    typed: Times,
    tapped: Times,
    taps: u32,
    /// The tapped moves' requests that count towards Discord's rate limits.
    limited: usize,
}

impl fmt::Display for Comparison {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let jumps = self.tapped.0.len() as f64;
        writeln!(f, "Tap to board: {}", self.tapped)?;
        writeln!(f, "  typed moves in between: {}", self.typed)?;
        writeln!(f, "  taps for a jump: {:.2}", f64::from(self.taps) / jumps)?;
        write!(
            f,
            "  rate-limited requests for a tapped jump: {:.2}",
            self.limited as f64 / jumps
        )
    }
}

pub struct Traffic {
    fake: Fake,
    tables: VecDeque<Table>,
    waiting: HashMap<u64, (Table, Instant)>,
    boards: UnboundedReceiver<(u64, Instant)>,
    /// Whether the computer's boards are answered, and how many have been.
    pub computer_moves: Option<u32>,
}

impl Traffic {
    pub fn new(fake: &Fake, tables: Vec<Table>) -> Self {
        let (listener, boards) = mpsc::unbounded_channel();
        fake.state().listener = Some(listener);
        Self {
            fake: fake.clone(),
            tables: tables.into(),
            waiting: HashMap::new(),
            boards,
            computer_moves: None,
        }
    }

    fn type_one(&mut self) {
        while let Some(mut table) = self.tables.pop_front() {
            let typed = Instant::now();
            if table.play(&self.fake).is_some() {
                self.waiting.insert(table.channel, (table, typed));
                return;
            }
        }
    }

    async fn next_board(&mut self) -> Duration {
        loop {
            let (channel, at) = self
                .boards
                .recv()
                .await
                .expect("the fake outlives the traffic");
            match self.waiting.remove(&channel) {
                Some((table, typed)) => {
                    self.tables.push_back(table);
                    return at - typed;
                }
                None => self.answer_computer(channel),
            }
        }
    }

    fn answer_computer(&mut self, channel: u64) {
        if !COMPUTER_CHANNELS.contains(&channel) {
            return;
        }
        let Some(moves) = &mut self.computer_moves else {
            return;
        };
        *moves += 1;
        let mut state = self.fake.state();
        let player = seed::member(channel);
        match state
            .boards(channel)
            .last()
            .and_then(|board| fastrand::choice(board.moves()))
        {
            Some(play) => state.say(channel, player, play),
            None => state.command(channel, player, "computer level:6", &[]),
        };
    }

    /// Types at a fixed rate, however late the boards are.
    pub async fn steady(&mut self, per_second: u32, seconds: u32) -> Times {
        let mut ticks = tokio::time::interval(Duration::from_secs(1) / per_second);
        let mut times = Vec::new();
        let mut left = per_second * seconds;
        while left > 0 || !self.waiting.is_empty() {
            tokio::select! {
                _ = ticks.tick(), if left > 0 => {
                    left -= 1;
                    self.type_one();
                }
                time = self.next_board() => times.push(time),
            }
        }
        Times(times)
    }

    /// At each of `tables` quiet tables, four typed jumps and four tapped ones in turn, one at a time.
    pub async fn typed_and_tapped(&mut self, tables: usize) -> Comparison {
        let mut comparison = Comparison::default();
        for _ in 0..tables {
            let ready = self.tables.iter().position(|table| table.has_jumps(10));
            let mut table = self.tables.remove(ready.expect("games are left")).unwrap();
            // The first two give both players a board with buttons, and show that they are watching.
            for step in 0..10 {
                let is_tapped = step >= 2 && step % 2 == 1;
                let before = self.limited_requests();
                let sent = Instant::now();
                if is_tapped {
                    comparison.taps += table.tap(&self.fake).expect("a board");
                } else {
                    table.play(&self.fake);
                }
                self.waiting.insert(table.channel, (table, sent));
                let time = self.next_board().await;
                table = self.tables.pop_back().expect("it has just come back");
                tokio::time::sleep(Duration::from_millis(25)).await;
                if is_tapped {
                    comparison.tapped.0.push(time);
                    comparison.limited += self.limited_requests() - before;
                } else if step >= 2 {
                    comparison.typed.0.push(time);
                }
            }
            self.tables.push_back(table);
        }
        comparison
    }

    fn limited_requests(&self) -> usize {
        let state = self.fake.state();
        let requests = state.requests.iter();
        requests
            .filter(|(_, line, _)| line.contains("/channels/"))
            .count()
    }

    /// Moves a second, with a new one typed as each board arrives.
    pub async fn flat_out(&mut self, at_once: usize, span: Duration) -> f64 {
        let started = Instant::now();
        let mut moves = 0;
        (0..at_once).for_each(|_| self.type_one());
        while !self.waiting.is_empty() {
            self.next_board().await;
            moves += 1;
            if started.elapsed() < span {
                self.type_one();
            }
        }
        f64::from(moves) / started.elapsed().as_secs_f64()
    }
}
