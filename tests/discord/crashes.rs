//! SIGKILL at random moments. `KONANE_KILLS` sets how many times, and `KONANE_SEED` which moments.

use std::time::{Duration, Instant};

use fastrand::Rng;
use konane::rules::{Game, Opening};
use sqlx::ConnectOptions;
use sqlx::sqlite::SqliteConnectOptions;
use tempfile::TempDir;

use crate::fake::process::Process;
use crate::fake::{Fake, Hangup, Member, Message, State};
use crate::scene::SERVER;

/// The kind of callback that answers with a message.
const REFUSAL: u64 = 4;

/// Two players who answer every board at once, whether or not the bot is there to hear it.
struct Table {
    channel: u64,
    players: [Member; 2],
    number: i64,
    game: Game,
    /// In a hundred moves, how many are tapped and not typed.
    taps: u8,
    /// The tap that is to play the last move, until a board shows that move.
    tap: Option<Tap>,
}

struct Tap {
    interaction: u64,
    board: Message,
    /// How many kills had come before it.
    kills: u64,
}

impl Table {
    /// Whether the channel shows this board for the moves typed so far.
    fn is_current(&self, text: &str) -> bool {
        let last = last_move(&self.game);
        text.contains(&format!("Game {} ·", self.number)) && text.contains(&last)
    }

    fn is_over(&self) -> bool {
        self.game.position().winner().is_some()
    }

    fn step(&mut self, state: &mut State, rng: &mut Rng, kills: u64) {
        self.tap_again_if_it_failed(state, kills);
        if let Some(board) = state.boards(self.channel).pop()
            && self.is_current(&board.text())
            && let Some(play) = rng.choice(self.game.position().legal_moves())
        {
            let player = self.players[self.game.moves().len() % 2];
            self.tap = None;
            if rng.u8(..100) < self.taps {
                let interaction = state.tap(player, &board, &play.to_string());
                self.tap = Some(Tap {
                    interaction,
                    board,
                    kills,
                });
            } else {
                state.say(self.channel, player, &play.to_string());
            }
            self.game.play(play).unwrap();
        }
    }

    /// Unlike a message, a tap is lost with the bot, and its player sees that. One that was accepted is never repeated.
    fn tap_again_if_it_failed(&mut self, state: &mut State, kills: u64) {
        let Some(tap) = &mut self.tap else {
            return;
        };
        let has_failed = match state.interactions[&tap.interaction].callback {
            None => tap.kills < kills,
            Some(callback) => callback == REFUSAL,
        };
        let is_shown = state
            .boards(self.channel)
            .iter()
            .any(|board| board.text().contains(&last_move(&self.game)));
        if has_failed && !is_shown {
            let player = self.players[(self.game.moves().len() - 1) % 2];
            let play = self.game.last_move().unwrap().to_string();
            tap.interaction = state.tap(player, &tap.board, &play);
            tap.kills = kills;
        }
    }

    fn has_one_current_board(&self, state: &State) -> bool {
        matches!(&state.boards(self.channel)[..], [board] if self.is_current(&board.text()))
    }
}

/// What the board of this position says.
fn last_move(game: &Game) -> String {
    game.last_move().map_or("your turn".to_owned(), |play| {
        format!("Last move: `{play}`")
    })
}

pub fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |value| value.parse().unwrap())
}

#[tokio::test(flavor = "multi_thread")]
async fn no_kill_loses_or_repeats_a_move_a_win_or_a_board() {
    const RUNNING: usize = 4;
    let kills = setting("KONANE_KILLS", 12);
    let mut rng = Rng::with_seed(setting("KONANE_SEED", 1));
    let fake = Fake::start(None).await;
    let folder = TempDir::new().unwrap();
    let mut channels = 100..100 + kills * RUNNING as u64;
    channels
        .clone()
        .for_each(|channel| fake.state().add_channel(SERVER, channel));
    fake.state().lag = Duration::from_millis(8);
    let mut tables: Vec<Table> = Vec::new();

    for kill in 0..=kills {
        // A short gap is within the life of a nonce, and a long one is not.
        fake.state().remembers_nonces = rng.bool();
        let bot = Process::connect(&fake, folder.path()).await;
        // Every other kill comes while the bot is still recovering from the last.
        if kill % 2 == 0 || kill == kills {
            for table in &mut tables {
                let what = format!(
                    "one current board of game {} after kill {kill}",
                    table.number
                );
                fake.until(&what, |state| {
                    table.tap_again_if_it_failed(state, kill);
                    table.has_one_current_board(state).then_some(())
                })
                .await;
            }
            while kill < kills && tables.iter().filter(|table| !table.is_over()).count() < RUNNING {
                let channel = channels.next().unwrap();
                let players =
                    [1_000, 2_000].map(|base| Member::new(base * 1_000 + channel, "Player"));
                fake.begin(channel, players, "size:5").await;
                let game = Game::new("5".parse().unwrap(), Opening::Free);
                tables.push(Table {
                    channel,
                    players,
                    number: tables.len() as i64 + 1,
                    game,
                    taps: [0, 100, 60, 100][tables.len() % RUNNING],
                    tap: None,
                });
            }
        }
        let until = Instant::now() + Duration::from_micros(rng.u64(..120_000));
        while kill < kills && Instant::now() < until {
            tables
                .iter_mut()
                .filter(|table| !table.is_over())
                .for_each(|table| table.step(&mut fake.state(), &mut rng, kill));
            tokio::time::sleep(Duration::from_millis(1)).await;
        }
        drop(bot);
        fake.state().gateway.hang_up(Hangup::ForGood);
        // A request that was on its way still lands, as it would at Discord.
        tokio::time::sleep(Duration::from_millis(20)).await;
    }

    let mut db = SqliteConnectOptions::new()
        .filename(folder.path().join("konane.db"))
        .connect()
        .await
        .unwrap();
    let stored = sqlx::query_as("SELECT moves, state = 'running' FROM games ORDER BY number");
    let stored: Vec<(String, bool)> = stored.fetch_all(&mut db).await.unwrap();
    assert_eq!(
        stored,
        tables
            .iter()
            .map(|table| (table.game.move_list(), !table.is_over()))
            .collect::<Vec<_>>()
    );
    let wins =
        sqlx::query_scalar("SELECT coalesce(sum(wins), 0) FROM standings WHERE period = 'all'");
    let wins: i64 = wins.fetch_one(&mut db).await.unwrap();
    assert_eq!(
        wins as usize,
        tables.iter().filter(|table| table.is_over()).count()
    );
    assert!(
        fake.state().posted.iter().all(|message| message.is_board()),
        "a move was refused"
    );
    let edits = fake
        .state()
        .interactions
        .values()
        .filter(|it| it.callback == Some(7))
        .count();
    // Accepting each challenge changes its card.
    assert!(edits > tables.len(), "no board was changed in place");
    let moves: usize = tables.iter().map(|table| table.game.moves().len()).sum();
    println!(
        "{kills} kills in {} games of {moves} moves, with {wins} wins",
        tables.len()
    );
}

/// Every move is typed as a reply, and all the games are alike, so that one that strayed would be legal.
#[tokio::test(flavor = "multi_thread")]
async fn no_kill_plays_a_direct_messages_move_in_another_of_its_games() {
    const GAMES: i64 = 3;
    let kills = setting("KONANE_KILLS", 12);
    let mut rng = Rng::with_seed(setting("KONANE_SEED", 1));
    let fake = Fake::start(None).await;
    let folder = TempDir::new().unwrap();
    let players = [Member::new(201, "One"), Member::new(202, "Two")];
    let sides = players.map(|player| (player, fake.state().open_direct_message(player)));
    fake.state().lag = Duration::from_millis(8);

    let mut bot = Process::connect(&fake, folder.path()).await;
    for (player, channel) in (0..GAMES).flat_map(|_| sides) {
        let asked = fake.state().command(channel, player, "seek size:6", &[]);
        let answer = fake.answer(asked).await.unwrap();
        if answer.buttons().contains(&"Continue") {
            let agreed = fake.state().tap(player, &answer, "Continue");
            fake.answer(agreed).await;
        }
    }

    let mut games: Vec<_> = (1..=GAMES)
        .map(|id| (id, Game::new("6".parse().unwrap(), Opening::Free)))
        .collect();
    let current = |state: &State, channel, (id, game): &(i64, Game)| {
        let last = game
            .last_move()
            .map_or("move 1".to_owned(), |_| last_move(game));
        let boards = state.boards(channel).into_iter();
        boards
            .filter(|board| board.is_about(*id))
            .map(|board| board.text().contains(&last).then_some(board))
            .collect::<Vec<_>>()
    };
    for _ in 0..kills {
        let until = Instant::now() + Duration::from_millis(rng.u64(..400));
        while Instant::now() < until {
            for game in &mut games {
                for (player, channel) in sides {
                    let board = current(&fake.state(), channel, game).pop().flatten();
                    if let Some(board) = board
                        && let Some(play) = rng.choice(board.moves())
                    {
                        fake.state().reply(player, &board, play);
                        game.1.play(play.parse().unwrap()).unwrap();
                    }
                }
            }
            tokio::time::sleep(Duration::from_millis(1)).await;
        }
        drop(bot);
        fake.state().gateway.hang_up(Hangup::ForGood);
        tokio::time::sleep(Duration::from_millis(20)).await;
        bot = Process::connect(&fake, folder.path()).await;
    }

    for game in &games {
        for (_, channel) in sides {
            let has_one = |state: &mut State| {
                matches!(current(state, channel, game)[..], [Some(_)]).then_some(())
            };
            fake.until("one current board", has_one).await;
        }
    }
    let mut db = SqliteConnectOptions::new()
        .filename(folder.path().join("konane.db"))
        .connect()
        .await
        .unwrap();
    let stored: Vec<String> = sqlx::query_scalar("SELECT moves FROM games ORDER BY id")
        .fetch_all(&mut db)
        .await
        .unwrap();
    assert_eq!(
        stored,
        games
            .iter()
            .map(|(_, game)| game.move_list())
            .collect::<Vec<_>>()
    );
    assert!(stored.iter().any(|moves| !moves.is_empty()));
}
