//! Many members, commands, faults and kills. `KONANE_STEPS` sets how many, and `KONANE_SEED` which.

use std::path::Path;
use std::time::{Duration, Instant};

use fastrand::Rng;
use sqlx::sqlite::{SqliteConnectOptions, SqliteConnection};
use sqlx::{ConnectOptions, Executor};
use tempfile::TempDir;

use crate::binary::play;
use crate::crashes::setting;
use crate::fake::process::Process;
use crate::fake::{Fake, Hangup, Member, Message, PATIENCE, State, Trouble, permission};
use crate::scene::{CHANNEL, SERVER, SHORT_GAME};
use crate::tables;

const CHANNELS: std::ops::Range<u64> = CHANNEL..CHANNEL + 4;
const MEMBERS: std::ops::Range<u64> = 200..208;
const NAMES: [&str; 8] = ["Ahe", "Eha", "Ika", "Oli", "Ulu", "Hoku", "Koa", "Lei"];
const COMMANDS: &str = "challenge size:4 color:dark,challenge size:4,challenge size:5 color:light,computer size:4,\
    board,hint,takeback,abort,resign,leaderboard,profile,games,replay,export,puzzle difficulty:easy,analysis,forget-me,seek size:4,seek size:4,seek,\
    tournament create name:Cup size:4,tournament create name:Open size:4 format:swiss clock:1d+1h,\
    tournament create name:Shield size:4 format:knockout,tournament start,tournament start,tournament withdraw,tournament show,\
    tournament create name:Hall format:swiss over-the-board:true,tournament edit rounds:4,tournament cancel";

const TROUBLES: [Trouble; 7] = [
    Trouble::Status(500),
    Trouble::Status(429),
    Trouble::LostReply,
    Trouble::Code(403, 40_333),
    Trouble::Code(403, 50_013),
    Trouble::Html(502),
    Trouble::Upload(400, 20_009),
];

fn member(id: u64) -> Member {
    Member {
        permissions: permission::MANAGE_SERVER | permission::MANAGE_MESSAGES,
        ..Member::new(id, NAMES[(id % 8) as usize])
    }
}

/// The member whom a board addresses.
fn addressee(board: &Message) -> Option<Member> {
    board
        .content()
        .strip_prefix("<@")?
        .split_once('>')?
        .0
        .parse()
        .ok()
        .map(member)
}

/// Unless the command is not offered there.
fn run(state: &mut State, channel: u64, member: Member, line: &str, known: &[Member]) {
    let needs_server = ["challenge", "tournament", "admin"]
        .iter()
        .any(|name| line.starts_with(name));
    if !needs_server || state.channel(channel).recipient.is_none() {
        state.command(channel, member, line, known);
    }
}

fn act(state: &mut State, rng: &mut Rng) {
    let threads = state.channels.iter().filter(|&(&id, channel)| {
        channel.parent.is_some() && state.boards(id).iter().any(|it| !it.moves().is_empty())
    });
    let thread = if rng.bool() {
        rng.choice(threads.map(|(&id, _)| id).collect::<Vec<_>>())
    } else {
        None
    };
    let channel = thread.unwrap_or(rng.u64(CHANNELS));
    let anyone = Member {
        decorated: rng.bool(),
        ..member(rng.u64(MEMBERS))
    };
    let channel = if rng.u8(..4) == 0 {
        state.open_direct_message(anyone)
    } else {
        channel
    };
    let boards: Vec<_> = state
        .boards(channel)
        .into_iter()
        .filter(|board| !board.moves().is_empty())
        .collect();
    let board = rng.choice(&boards);
    let turn = board.and_then(|board| Some((board, addressee(board)?, rng.choice(board.moves())?)));
    match (rng.u8(..100), turn) {
        (0..12, Some((_, player, play))) => _ = state.say(channel, player, play),
        (12..18, Some((board, player, play))) => _ = state.reply(player, board, play),
        (18..20, Some((_, player, play))) => {
            let word = rng.choice([&play[..2], "undo", "resign"]).unwrap();
            state.say(channel, player, word);
        }
        (20..45, Some((board, player, play))) => _ = state.tap(player, board, play),
        (45..50, Some((_, player, play))) => {
            _ = state.command(channel, player, &format!("move move:{play}"), &[])
        }
        (50..53, Some((_, player, _))) => _ = state.say(channel, player, "a1-b2"),
        (53..55, Some((board, ..))) => _ = state.delete(channel, board.id),
        (55..57, _) => {
            let trouble = TROUBLES[rng.usize(..TROUBLES.len())];

            let routes = [
                format!("/channels/{channel}/"),
                "/callback".to_owned(),
                "@original".to_owned(),
            ];
            state.fail(&rng.choice(routes).unwrap(), trouble, rng.u32(1..3));
        }
        (57..61, _) => {
            let [one, other] = [rng.u64(MEMBERS), rng.u64(MEMBERS)];
            let line = match rng.u8(..12) {
                9..11 => format!("tournament add player:{one}"),
                11 => format!("admin end player:{one}"),
                8 => format!("admin ban player:{one} banned:{}", rng.u8(..4) == 0),
                0..3 => format!("admin void game:{}", rng.u8(1..10)),
                3 => format!("admin void game:{} undo:true", rng.u8(1..10)),
                4 => format!("admin season name:Season {}", rng.u16(..)),
                5 => format!("tournament result winner:{one}"),
                _ => format!("tournament result winner:{one} loser:{other}"),
            };
            run(state, channel, anyone, &line, &[member(one), member(other)]);
        }
        (61..70, _) => {
            let commands: Vec<_> = COMMANDS.split(',').collect();
            run(state, channel, anyone, rng.choice(commands).unwrap(), &[]);
        }
        (70..80, _) => {
            let card = state
                .visible(channel)
                .find(|message| message.buttons().contains(&"Join"))
                .cloned();
            card.map(|card| state.tap(anyone, &card, "Join"));
        }
        (0..12, None) => run(state, channel, anyone, "challenge size:4 color:dark", &[]),
        _ => {
            let recent = state
                .channel(channel)
                .messages
                .values()
                .rev()
                .filter(|it| !it.buttons().is_empty())
                .take(5);
            let Some(message) = rng.choice(recent.cloned().collect::<Vec<_>>()) else {
                return;
            };
            // The first button is the one that carries things on.
            let label = if rng.u8(..4) > 0 {
                message.buttons()[0]
            } else {
                rng.choice(message.buttons()).unwrap()
            };
            state.tap(message.private_to.map_or(anyone, member), &message, label);
        }
    }
}

/// Chance alone seldom gets three to join and then someone to start it.
async fn start_a_tournament(fake: &Fake, channel: u64, options: &str) {
    let organiser = member(MEMBERS.start);
    fake.state().command(
        channel,
        organiser,
        &format!("tournament create size:4 {options}"),
        &[],
    );
    let find_card = |state: &mut State| {
        state
            .visible(channel)
            .find(|it| it.buttons().contains(&"Join"))
            .cloned()
    };
    let card = fake.until("the card", find_card).await;
    for id in MEMBERS.take(4) {
        let tap = fake.state().tap(member(id), &card, "Join");
        fake.answer(tap).await;
    }
    fake.state()
        .command(channel, organiser, "tournament start", &[]);
}

async fn kill_and_start(fake: &Fake, folder: &Path, bot: Process) -> Process {
    drop(bot);
    fake.state().gateway.hang_up(Hangup::ForGood);
    // A request that was on its way still lands, as it would at Discord.
    tokio::time::sleep(Duration::from_millis(20)).await;
    Process::connect(fake, folder).await
}

/// What the bot still owes, and the running games that lack their one true board in a place.
async fn faults(fake: &Fake, db: &mut SqliteConnection) -> Vec<String> {
    let owed = "SELECT 'the job ' || task FROM jobs UNION ALL SELECT 'a recount' FROM servers WHERE recount
                UNION ALL SELECT 'a deletion in ' || channel_id FROM deletions WHERE is_due
        UNION ALL SELECT 'a step of tournament ' || id FROM tournaments WHERE wake_at = 0";
    let mut faults: Vec<String> = sqlx::query_scalar(owed).fetch_all(&mut *db).await.unwrap();
    let running = "SELECT id, channel_id, moves, board_id,
            coalesce(side = iif((length(moves) - length(replace(moves, ' ', '')) + (moves != '')) % 2, 'light', 'dark'), TRUE)
         FROM games JOIN places ON game_id = id WHERE state = 'running' AND is_open";
    let running: Vec<(i64, i64, String, Option<i64>, bool)> =
        sqlx::query_as(running).fetch_all(db).await.unwrap();
    for (game, channel, moves, live, is_turn_here) in running {
        let mut boards = fake.state().boards(channel as u64);
        // Not by its number, which begins again in a direct message after `/forget-me`.
        boards.retain(|board| board.is_about(game));
        let last = moves
            .split_whitespace()
            .last()
            .map_or("move 1".to_owned(), |play| format!("Last move: `{play}`"));
        let is_right = match &boards[..] {
            [board] => Some(board.id as i64) == live && board.text().contains(&last),
            // A waiting player's deleted board comes back with their turn.
            others => others.is_empty() && !is_turn_here,
        };
        if !is_right {
            let boards: Vec<_> = boards
                .iter()
                .map(|board| (board.id, board.text()))
                .collect();
            faults.push(format!(
                "game {game}, after {moves:?} and with the board {live:?}, has {boards:#?}"
            ));
        }
    }
    faults
}

async fn come_to_rest(fake: &Fake, db: &mut SqliteConnection) {
    let started = Instant::now();
    while let faults @ [_, ..] = &faults(fake, db).await[..] {
        assert!(started.elapsed() < PATIENCE, "{}", faults.join("\n"));
        tokio::time::sleep(Duration::from_millis(20)).await;
    }
}

/// How many games have a move: in tournaments, and between servers.
async fn games_seen(db: &mut SqliteConnection) -> (u32, u32) {
    let sql = "SELECT count(tournament_id), count(*) FILTER (WHERE server_id = 0) FROM games WHERE moves != ''";
    sqlx::query_as(sql).fetch_one(db).await.unwrap()
}

async fn standings(db: &mut SqliteConnection) -> Vec<String> {
    let rows =
        "SELECT json_array(server_id, period, member_id, wins, losses, streak, round(rating, 6), round(deviation, 6), provisional)
        FROM standings ORDER BY 1";
    sqlx::query_scalar(rows).fetch_all(db).await.unwrap()
}

#[tokio::test(flavor = "multi_thread")]
async fn whatever_happens_every_game_has_its_board_and_every_table_agrees_with_the_results() {
    let steps = setting("KONANE_STEPS", 1_200);
    let mut rng = Rng::with_seed(setting("KONANE_SEED", 1));
    let fake = Fake::start(None).await;
    let folder = TempDir::new().unwrap();
    CHANNELS.for_each(|channel| fake.state().add_channel(SERVER + channel % 2, channel));
    MEMBERS.for_each(|id| _ = fake.state().open_direct_message(member(id)));
    fake.state().lag = Duration::from_millis(4);
    let mut bot = Process::connect(&fake, folder.path()).await;
    // One result for certain, however slow the machine is.
    play(&fake, &SHORT_GAME).await;
    start_a_tournament(&fake, CHANNEL + 1, "name:League").await;
    start_a_tournament(&fake, CHANNEL + 2, "name:Vase format:knockout").await;
    start_a_tournament(
        &fake,
        CHANNEL + 3,
        "name:Library rounds:5 over-the-board:true",
    )
    .await;
    let direct = fake.state().open_direct_message(member(MEMBERS.start));
    for _ in 0..3 {
        let asked = fake
            .state()
            .command(direct, member(MEMBERS.start), "computer size:6", &[]);
        fake.answer(asked).await;
    }
    let mut db = SqliteConnectOptions::new()
        .filename(folder.path().join("konane.db"))
        .connect()
        .await
        .unwrap();
    for step in 0..10 * steps {
        // A slow machine gets less done in a step.
        if step >= steps && matches!(games_seen(&mut db).await, (1.., 1..)) {
            break;
        }
        act(&mut fake.state(), &mut rng);
        tokio::time::sleep(Duration::from_millis(rng.u64(..12))).await;
        if rng.u8(..200) == 0 {
            assert!(!bot.log().contains("panicked"), "{}", bot.log());
            bot = kill_and_start(&fake, folder.path(), bot).await;
        }
    }
    assert!(!bot.log().contains("panicked"), "{}", bot.log());

    // A deletion that a kill kept from the bot is found once the channel has news.
    fake.state().faults.clear();
    let channels: Vec<_> = fake
        .state()
        .channels
        .iter()
        .filter(|(_, it)| it.recipient.is_none())
        .map(|(&id, _)| id)
        .collect();
    channels
        .into_iter()
        .for_each(|channel| _ = fake.state().say(channel, member(MEMBERS.start), "hello"));
    for id in MEMBERS {
        let direct = fake.state().open_direct_message(member(id));
        fake.state().say(direct, member(id), "hello");
    }
    let bot = kill_and_start(&fake, folder.path(), bot).await;

    db.execute("UPDATE jobs SET retry_at = 0 WHERE retry_at NOT NULL")
        .await
        .unwrap();
    come_to_rest(&fake, &mut db).await;
    tables::assert_agree_with_results(&fake, &mut db).await;
    drop(bot);

    // Without a gateway, no move that is still unread can change the standings during the recount.
    fake.state().gateway.hang_up(Hangup::ForGood);
    fake.state().gateway.mute = true;
    let before = standings(&mut db).await;
    db.execute("UPDATE servers SET recount = 1").await.unwrap();
    let _bot = Process::start(&fake, folder.path());
    let recounted = async {
        while db
            .fetch_optional("SELECT 1 FROM servers WHERE recount")
            .await
            .unwrap()
            .is_some()
        {
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
    };
    tokio::time::timeout(PATIENCE, recounted)
        .await
        .expect("the recount never finished");
    assert_eq!(standings(&mut db).await, before);
    fake.assert_no_violations();
    let (paired, global) = games_seen(&mut db).await;
    println!(
        "{paired} games in tournaments, {global} between servers, {} standings",
        before.len()
    );
    assert!(
        paired > 0 && global > 0,
        "the test has not seen what it is for"
    );
}
