//! The real program, as an operator meets it.

use std::process::{Command, Output};

use tempfile::TempDir;

use crate::fake::process::{Process, konane};
use crate::fake::{Fake, Hangup, Message, TOKEN, Trouble};
use crate::scene::*;

pub async fn stage() -> (Fake, TempDir) {
    let fake = Fake::start(None).await;
    furnish(&fake);
    (fake, TempDir::new().unwrap())
}

pub async fn output(mut command: Command) -> (Option<i32>, String) {
    let Output {
        status,
        stdout,
        stderr,
    } = tokio::task::spawn_blocking(move || command.output().unwrap())
        .await
        .unwrap();
    (
        status.code(),
        String::from_utf8([stdout, stderr].concat()).unwrap(),
    )
}

pub async fn run(fake: &Fake, folder: &TempDir, arguments: &[&str]) -> (Option<i32>, String) {
    let mut command = konane(fake, folder.path());
    command.env("DISCORD_TOKEN", TOKEN).args(arguments);
    output(command).await
}

pub async fn leaderboard(fake: &Fake) -> Message {
    let id = fake.state().command(CHANNEL, KAI, "leaderboard", &[]);
    fake.answer(id).await.unwrap()
}

async fn board_saying(fake: &Fake, text: &str) {
    fake.until(text, |state| {
        state
            .boards(CHANNEL)
            .pop()
            .filter(|board| board.text().contains(text))
    })
    .await;
}

pub async fn play(fake: &Fake, moves: &[&str]) {
    fake.begin(CHANNEL, [KAI, LANI], "size:4").await;
    for (player, play) in [KAI, LANI].into_iter().cycle().zip(moves) {
        fake.state().say(CHANNEL, player, play);
        board_saying(fake, &format!("Last move: `{play}`")).await;
    }
}

#[track_caller]
pub fn assert_has(text: &str, expected: &str) {
    assert!(text.contains(expected), "expected {expected:?} in:\n{text}");
}

#[tokio::test]
async fn a_first_run_plays_a_whole_game_and_logs_neither_tokens_nor_chat() {
    let (fake, folder) = stage().await;
    std::fs::write(
        folder.path().join(".env"),
        format!("DISCORD_TOKEN={TOKEN}\nRUST_LOG=trace\n"),
    )
    .unwrap();
    let bot = Process::spawn(&mut konane(&fake, folder.path()));
    fake.until("the bot to connect", |state| {
        state.gateway.is_connected().then_some(())
    })
    .await;
    fake.state().say(CHANNEL, KAI, "some private chat");
    play(&fake, &SHORT_GAME).await;
    fake.state().fail("/callback", Trouble::Status(502), 1);
    leaderboard(&fake).await.says("**Kai** · 1 won");

    let log = bot.log();
    assert_has(&log, "Created a new database at");
    assert_has(
        &log,
        "https://discord.com/oauth2/authorize?client_id=1000&scope=bot%20applications.commands&permissions=309237763072",
    );
    assert_has(&log, "game ended");
    assert!(
        [TOKEN, "secret", "private chat"]
            .iter()
            .all(|private| !log.contains(private)),
        "{log}"
    );
}

#[tokio::test]
async fn dot_env_works_however_an_editor_saved_it() {
    let (fake, folder) = stage().await;
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(bytes).collect::<Vec<_>>()
    };
    let windows = format!("\u{FEFF}# ʻiliʻili\r\nDISCORD_TOKEN={TOKEN}\r\n");
    let lines = [
        format!("DISCORD_TOKEN = \"{TOKEN}\" "),
        format!("export DISCORD_TOKEN='Bot {TOKEN}'"),
        format!("DISCORD_TOKEN={TOKEN} # it's mine"),
        format!("DISCORD_TOKEN=\n\nDISCORD_TOKEN=“{TOKEN}”"),
        format!("\u{FEFF}DISCORD_TOKEN={TOKEN}"),
    ];
    let encoded = [
        utf16(&windows, u16::to_le_bytes),
        utf16(&windows, u16::to_be_bytes),
        windows.into_bytes(),
    ];
    for file in lines.map(String::into_bytes).into_iter().chain(encoded) {
        std::fs::write(folder.path().join(".env"), &file).unwrap();
        let mut doctor = konane(&fake, folder.path());
        doctor.arg("doctor");
        assert_has(&output(doctor).await.1, "ok      Token");
    }
}

#[tokio::test]
async fn a_wrong_setting_is_explained_and_not_worth_a_restart() {
    let (fake, folder) = stage().await;
    for (name, value, advice) in [
        ("DISCORD_TOKEN", "", "choose Reset Token and copy it"),
        (
            "DISCORD_TOKEN",
            "MTAwMA.revoked.token",
            "Discord rejected the token",
        ),
        ("DISCORD_TOKEN", "two words", "copy it again"),
        ("DISCORD_GUILD_ID", "My Server", "Copy Server ID"),
        ("DISCORD_API_URL", "127.0.0.1", "http or https address"),
        (
            "DATABASE_URL",
            "postgres://127.0.0.1/konane",
            "must name an SQLite file",
        ),
    ] {
        let mut command = konane(&fake, folder.path());
        command.env("DISCORD_TOKEN", TOKEN).env(name, value);
        let (code, text) = output(command).await;
        assert_has(&text, advice);
        assert_eq!((code, text.contains("revoked")), (Some(78), false));
    }
    assert_eq!(fake.state().gateway.identifies, 0);
}

#[tokio::test]
async fn commands_can_be_registered_in_one_server() {
    let (fake, folder) = stage().await;
    let _bot = Process::spawn(
        konane(&fake, folder.path())
            .env("DISCORD_TOKEN", TOKEN)
            .env("DISCORD_GUILD_ID", "10"),
    );
    fake.until("the bot to connect", |state| {
        state.gateway.is_connected().then_some(())
    })
    .await;
    leaderboard(&fake).await.says("No games");
    assert!(fake.state().commands.is_empty());
}

#[tokio::test]
async fn without_the_intent_the_bot_starts_and_logs_how_to_switch_it_on() {
    for flag in [false, true] {
        let (fake, folder) = stage().await;
        fake.state().content_intent = false;
        fake.state().content_flag = flag;
        let bot = Process::connect(&fake, folder.path()).await;
        leaderboard(&fake).await.says("No games");
        assert_has(&bot.log(), "turn on Message Content Intent");
    }
}

#[tokio::test]
async fn a_fatal_close_code_ends_the_program_with_its_cause() {
    // serenity takes 15 seconds to report each, so they wait together.
    let mut cases = tokio::task::JoinSet::new();
    for (code, cause, identifies) in [
        (4004, "rejected the token", 1),
        (4010, "4010", 1),
        (4011, "4011", 1),
        (4012, "4012", 1),
        (4013, "4013", 1),
        (4014, "4014", 2),
    ] {
        cases.spawn(async move {
            let (fake, folder) = stage().await;
            fake.state().gateway.reject_with = Some(code);
            let mut bot = Process::start(&fake, folder.path());
            assert_eq!(bot.exit(&fake).await.code(), Some(78));
            assert_has(bot.log().lines().last().unwrap(), cause);
            assert_eq!(fake.state().gateway.identifies, identifies, "{code}");
        });
    }
    cases.join_all().await;
}

#[cfg(unix)]
#[tokio::test]
async fn a_signal_lets_the_board_in_hand_arrive() {
    for signal in ["TERM", "INT"] {
        let (fake, folder) = stage().await;
        let mut bot = Process::connect(&fake, folder.path()).await;
        play(&fake, &SHORT_GAME[..2]).await;
        fake.state().lag = MINUTE / 200;
        fake.state().say(CHANNEL, KAI, SHORT_GAME[2]);
        board_saying(&fake, "Last move: `a3-a1`").await;
        bot.signal(signal);
        assert!(bot.exit(&fake).await.success());
        assert_eq!(
            fake.state().boards(CHANNEL).len(),
            1,
            "the old board was cleared"
        );
    }
}

#[cfg(unix)]
#[tokio::test]
async fn a_signal_stops_a_bot_that_is_cut_off() {
    let (fake, folder) = stage().await;
    let mut bot = Process::connect(&fake, folder.path()).await;
    fake.state().gateway.hang_up(Hangup::ForGood);
    fake.state().gateway.mute = true;
    bot.signal("TERM");
    assert!(bot.exit(&fake).await.success());

    fake.state().fail("GET", Trouble::Hang, 1);
    let mut bot = Process::start(&fake, folder.path());
    fake.until("the sign-in to hang", |state| {
        (state.faults[0].times == 0).then_some(())
    })
    .await;
    bot.signal("INT");
    assert!(bot.exit(&fake).await.success());
}

#[tokio::test]
async fn a_second_process_on_the_same_database_is_refused() {
    let (fake, folder) = stage().await;
    let _first = Process::connect(&fake, folder.path()).await;
    let (code, text) = run(&fake, &folder, &[]).await;
    assert_has(&text, "another konane is already using");
    assert_eq!((code, fake.state().gateway.identifies), (Some(1), 1));
}

#[tokio::test]
async fn the_doctor_reports_before_during_and_after() {
    let (fake, folder) = stage().await;
    let (code, report) = run(&fake, &folder, &["doctor"]).await;
    assert_has(&report, "will be registered when the bot next starts");
    assert_has(&report, "Invite link: https://");
    assert_has(&report, "note    Bot: it is not running");
    assert_eq!(
        (code, folder.path().read_dir().unwrap().count()),
        (Some(0), 0)
    );

    let bot = Process::connect(&fake, folder.path()).await;
    crate::diagnosis::status_until(&fake, &folder, "running and connected").await;
    let (_, report) = run(&fake, &folder, &["doctor"]).await;
    for subject in [
        "Database", "Bot", "Token", "Intent", "Commands", "Install", "Gateway",
    ] {
        assert_has(&report, &format!("ok      {subject}:"));
    }

    drop(bot);
    std::fs::remove_file(folder.path().join("konane.db-wal")).ok();
    std::fs::write(
        folder.path().join("konane.db"),
        "not a database, but long enough to look like one",
    )
    .unwrap();
    let (code, report) = run(&fake, &folder, &["doctor"]).await;
    assert_has(&report, "PROBLEM Database");
    assert_eq!(code, Some(1));
}

#[tokio::test]
async fn a_backup_of_a_live_database_restores_and_catches_up() {
    let (fake, folder) = stage().await;
    assert_has(
        &run(&fake, &folder, &["backup", "copy.db"]).await.1,
        "there is no database",
    );
    let bot = Process::connect(&fake, folder.path()).await;
    play(&fake, &SHORT_GAME).await;
    play(&fake, &SHORT_GAME[..6]).await;
    assert_eq!(run(&fake, &folder, &["backup", "copy.db"]).await.0, Some(0));
    assert_has(
        &run(&fake, &folder, &["backup", "copy.db"]).await.1,
        "already exists",
    );
    drop(bot);

    let elsewhere = TempDir::new().unwrap();
    std::fs::copy(
        folder.path().join("copy.db"),
        elsewhere.path().join("konane.db"),
    )
    .unwrap();
    fake.state().say(CHANNEL, KAI, SHORT_GAME[6]);
    let _bot = Process::connect(&fake, elsewhere.path()).await;
    board_saying(&fake, "wins!").await;
    leaderboard(&fake).await.says("**Kai** · 2 won");
}
