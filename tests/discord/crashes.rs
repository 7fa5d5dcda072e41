//! SIGKILL at random moments. `KONANE_KILLS` sets how many times, and `KONANE_SEED` which moments.

use std::time::{Duration, Instant};

use fastrand::Rng;
use konane::rules::{Game, Opening};
use konane::store::{Location, ServerId};
use tempfile::TempDir;

use crate::fake::process::Process;
use crate::fake::{Fake, Hangup, Member, State};
use crate::scene::SERVER;

/// Two players who answer every board at once, whether or not the bot is there to hear it.
struct Table {
    channel: u64,
    players: [Member; 2],
    number: i64,
    game: Game,
}

impl Table {
    /// Whether the channel shows this board for the moves typed so far.
    fn is_current(&self, text: &str) -> bool {
        let last = self.game.last_move().map_or("your turn".to_owned(), |play| format!("Last move: `{play}`"));
        text.contains(&format!("Game {} ·", self.number)) && text.contains(&last)
    }

    fn is_over(&self) -> bool {
        self.game.position().winner().is_some()
    }

    fn step(&mut self, state: &mut State, rng: &mut Rng) {
        if state.boards(self.channel).last().is_some_and(|board| self.is_current(&board.text()))
            && let Some(play) = rng.choice(self.game.position().legal_moves())
        {
            state.say(self.channel, self.players[self.game.moves().len() % 2], &play.to_string());
            self.game.play(play).unwrap();
        }
    }

    fn has_one_current_board(&self, state: &State) -> bool {
        matches!(&state.boards(self.channel)[..], [board] if self.is_current(&board.text()))
    }
}

fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |value| value.parse().unwrap())
}

#[tokio::test(flavor = "multi_thread")]
async fn no_kill_loses_or_repeats_a_move_a_win_or_a_board() {
    const RUNNING: usize = 4;
    let (kills, mut rng) = (setting("KONANE_KILLS", 12), Rng::with_seed(setting("KONANE_SEED", 1)));
    let (fake, folder) = (Fake::start(None).await, TempDir::new().unwrap());
    let mut channels = 100..100 + kills * RUNNING as u64;
    channels.clone().for_each(|channel| fake.state().add_channel(SERVER, channel));
    fake.state().lag = Duration::from_millis(8);
    let mut tables: Vec<Table> = Vec::new();

    for kill in 0..=kills {
        // A short gap is within the life of a nonce, and a long one is not.
        fake.state().remembers_nonces = rng.bool();
        let bot = Process::connect(&fake, folder.path()).await;
        // Every other kill comes while the bot is still recovering from the last.
        if kill % 2 == 0 || kill == kills {
            for table in &tables {
                let what = format!("one current board of game {} after kill {kill}", table.number);
                fake.until(&what, |state| table.has_one_current_board(state).then_some(())).await;
            }
            while kill < kills && tables.iter().filter(|table| !table.is_over()).count() < RUNNING {
                let channel = channels.next().unwrap();
                let players = [1_000, 2_000].map(|base| Member::new(base * 1_000 + channel, "Player"));
                fake.begin(channel, players, "size:5").await;
                let game = Game::new("5".parse().unwrap(), Opening::Free);
                tables.push(Table { channel, players, number: tables.len() as i64 + 1, game });
            }
        }
        let until = Instant::now() + Duration::from_micros(rng.u64(..120_000));
        while kill < kills && Instant::now() < until {
            tables
                .iter_mut()
                .filter(|table| !table.is_over())
                .for_each(|table| table.step(&mut fake.state(), &mut rng));
            tokio::time::sleep(Duration::from_millis(1)).await;
        }
        drop(bot);
        fake.state().gateway.hang_up(Hangup::ForGood);
        // A request that was on its way still lands, as it would at Discord.
        tokio::time::sleep(Duration::from_millis(20)).await;
    }

    let store = Location::file(&folder.path().join("konane.db")).open().await.unwrap();
    let (mut db, server) = (store.read().await.unwrap(), ServerId(SERVER as i64));
    for table in &tables {
        let stored = db.game_numbered(server, table.number).await.unwrap().unwrap();
        assert_eq!((stored.game.moves(), stored.is_running()), (table.game.moves(), !table.is_over()));
    }
    let standings = db.all_standings(server).await.unwrap();
    let wins: u32 =
        standings.iter().filter(|((period, _), _)| period == "all").map(|(_, standing)| standing.wins).sum();
    assert_eq!(wins as usize, tables.iter().filter(|table| table.is_over()).count());
    assert!(fake.state().posted.iter().all(|message| message.is_board()), "a move was refused");
    let moves: usize = tables.iter().map(|table| table.game.moves().len()).sum();
    println!("{kills} kills in {} games of {moves} moves, with {wins} wins", tables.len());
}
