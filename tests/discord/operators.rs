//! An operator's first day, and their worst.

use std::path::Path;
use std::process::Command;

use serde_json::json;
use tempfile::TempDir;

use crate::binary::{assert_has, leaderboard, output, play, run, stage};
use crate::fake::process::{Process, konane};
use crate::fake::{Fake, Hangup, TOKEN, Trouble};
use crate::scene::*;

pub fn with(fake: &Fake, folder: &Path, settings: &[(&str, &str)]) -> Command {
    let mut command = konane(fake, folder);
    command
        .env("DISCORD_TOKEN", TOKEN)
        .envs(settings.iter().copied());
    command
}

pub async fn connect(fake: &Fake, folder: &Path, settings: &[(&str, &str)]) -> Process {
    fake.state().gateway.hang_up(Hangup::ForGood);
    let bot = Process::spawn(&mut with(fake, folder, settings));
    fake.until("the bot to connect", |state| {
        state.gateway.is_connected().then_some(())
    })
    .await;
    bot
}

/// The line of the doctor's report on `subject`.
#[track_caller]
pub fn finding<'a>(report: &'a str, subject: &str) -> &'a str {
    let line = report
        .lines()
        .find(|line| line.contains(&format!(" {subject}:")));
    line.unwrap_or_else(|| panic!("nothing on {subject} in:\n{report}"))
}

#[tokio::test]
async fn the_firewall_does_not_stop_a_start() {
    for trouble in [Trouble::Code(403, 40_333), Trouble::Html(403)] {
        let (fake, folder) = stage().await;
        fake.state().fail("GET", trouble, 1);
        fake.state().fail("PUT", trouble, 1);
        let _bot = Process::connect(&fake, folder.path()).await;
        leaderboard(&fake).await.says("No games");
    }
}

#[tokio::test]
async fn an_activitys_entry_point_is_kept() {
    let (fake, folder) = stage().await;
    fake.state().commands = vec![json!({
        "id": "7", "application_id": "1000", "version": "1", "type": 4, "name": "launch", "description": "Launch an activity", "handler": 2,
    })];
    for settings in [&[][..], &[("DISCORD_GUILD_ID", "10")]] {
        let _bot = connect(&fake, folder.path(), settings).await;
        leaderboard(&fake).await.says("No games");
        assert!(
            fake.state()
                .commands
                .iter()
                .any(|command| command["type"] == 4 && command["handler"] == 2)
        );
    }
    fake.until("only the entry point to be left", |state| {
        (state.commands.len() == 1).then_some(())
    })
    .await;
}

#[tokio::test]
async fn commands_are_listed_once_whatever_was_registered_before() {
    let (fake, folder) = stage().await;
    for server in [None, Some(SERVER), Some(SERVER + 1), None] {
        let id = server.map(|id| id.to_string()).unwrap_or_default();
        let _bot = connect(&fake, folder.path(), &[("DISCORD_GUILD_ID", &id)]).await;
        fake.until(&format!("commands in {server:?} alone"), |state| {
            let servers = state
                .server_commands
                .iter()
                .filter(|(_, list)| !list.is_empty())
                .map(|(&id, _)| Some(id));
            servers
                .chain((!state.commands.is_empty()).then_some(None))
                .eq([server])
                .then_some(())
        })
        .await;
    }
}

#[tokio::test]
async fn where_only_the_commands_are_installed_a_game_gives_the_invite_link() {
    let mut scene = Scene::unstarted().await;
    scene.discord().servers.remove(&SERVER);
    scene.start().await;
    for line in ["challenge", "computer"] {
        scene
            .run(KAI, line)
            .await
            .privately("oauth2/authorize?client_id=1000")
            .lacks("View Channel");
    }
    scene.happen(|state| state.invite(SERVER)).await;
    scene.run(KAI, "computer").await.says("begins");
}

#[tokio::test]
async fn the_doctor_checks_how_the_bot_is_installed() {
    for (public, code_grant, scopes, advice) in [
        (true, false, &["applications.commands"][..], "Installation"),
        (true, true, &["applications.commands", "bot"], "Code Grant"),
        (
            false,
            false,
            &["applications.commands", "bot"],
            "Public Bot",
        ),
    ] {
        let (fake, folder) = stage().await;
        fake.state().public = public;
        fake.state().code_grant = code_grant;
        fake.state().install_scopes = scopes.to_vec();
        let (_, report) = run(&fake, &folder, &["doctor"]).await;
        assert_has(finding(&report, "Install"), advice);
        assert!(
            !public || !finding(&report, "Install").starts_with("ok"),
            "{report}"
        );
    }
}

#[tokio::test]
async fn the_doctor_tries_the_gateway_without_identifying() {
    let (fake, folder) = stage().await;
    assert!(finding(&run(&fake, &folder, &["doctor"]).await.1, "Gateway").starts_with("ok"));
    fake.state().gateway_url = format!("ws://{}/no-websocket-here", fake.address);
    let (code, report) = run(&fake, &folder, &["doctor"]).await;
    assert!(
        finding(&report, "Gateway").starts_with("PROBLEM"),
        "{report}"
    );
    assert_eq!((code, fake.state().gateway.identifies), (Some(1), 0));
}

#[tokio::test]
async fn the_doctor_does_not_blame_the_token_for_the_network() {
    let (fake, folder) = stage().await;
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    tokio::spawn(async move { while listener.accept().await.is_ok() {} });
    let mut doctor = with(&fake, folder.path(), &[("DISCORD_API_URL", &url)]);
    doctor.arg("doctor");
    let (code, report) = output(doctor).await;
    assert!(
        finding(&report, "Network").starts_with("PROBLEM") && !report.contains("PROBLEM Token"),
        "{report}"
    );
    assert_eq!(code, Some(1));
}

#[tokio::test]
async fn the_doctor_does_not_call_an_empty_file_sound() {
    let (fake, folder) = stage().await;
    std::fs::write(folder.path().join("konane.db"), "").unwrap();
    assert_has(
        &run(&fake, &folder, &["doctor"]).await.1,
        "PROBLEM Database",
    );
}

#[cfg(unix)]
#[tokio::test]
async fn a_database_url_may_hold_a_tilde_or_a_comment() {
    for (url, meant, literal) in [
        ("sqlite://~/konane.db", "home/konane.db", "~/konane.db"),
        (
            "sqlite://konane.db # our games",
            "konane.db",
            "konane.db # our games",
        ),
    ] {
        let (fake, folder) = stage().await;
        let [home, meant, literal] = ["home", meant, literal].map(|name| folder.path().join(name));
        std::fs::create_dir(&home).unwrap();
        let settings = [("DATABASE_URL", url), ("HOME", home.to_str().unwrap())];
        let mut bot = connect(&fake, folder.path(), &settings).await;
        play(&fake, &SHORT_GAME).await;
        bot.signal("TERM");
        bot.exit(&fake).await;
        assert!(
            meant.exists() && !literal.exists() && !folder.path().join("~").exists(),
            "{url}"
        );
    }
}

#[tokio::test]
async fn a_truncated_database_is_called_damaged() {
    let (fake, folder) = stage().await;
    let bot = Process::connect(&fake, folder.path()).await;
    play(&fake, &SHORT_GAME).await;
    run(&fake, &folder, &["backup", "copy.db"]).await;
    drop(bot);
    let whole = std::fs::read(folder.path().join("copy.db")).unwrap();
    for length in [50, 4_096, whole.len() / 2] {
        let elsewhere = TempDir::new().unwrap();
        std::fs::write(elsewhere.path().join("konane.db"), &whole[..length]).unwrap();
        let mut bot = Process::start(&fake, elsewhere.path());
        assert_eq!(bot.exit(&fake).await.code(), Some(78), "{}", bot.log());
        assert_has(&bot.log(), "damaged");
        assert_has(&bot.log(), "backup");
    }
}

/// Takes `steps`, and then puts the database back as it was before them.
async fn lose<T>(scene: &mut Scene, steps: impl AsyncFnOnce(&Scene) -> T) -> T {
    let backup = scene.folder.path().join("backup.db");
    scene
        .sql(&format!("VACUUM INTO '{}'", backup.display()))
        .await;
    let result = steps(scene).await;
    scene.stop().await;
    for name in ["konane.db-wal", "konane.db-shm"] {
        std::fs::remove_file(scene.folder.path().join(name)).ok();
    }
    std::fs::rename(backup, scene.database()).unwrap();
    scene.start().await;
    result
}

#[tokio::test]
async fn after_a_restore_a_game_has_one_board() {
    for typed in [true, false] {
        let mut scene = Scene::new().await;
        scene.small_midgame("").await;
        lose(&mut scene, async |scene| match typed {
            true => scene.play([KAI, LANI], &["a1-a3", "c2-a2"]).await,
            false => drop(scene.tap(KAI, &scene.board(), "a1-a3").await),
        })
        .await;
        assert_eq!(scene.boards().len(), 1, "typed: {typed}");
        scene.board().says(&format!(
            "Last move: `{}`",
            scene.moves(1).await.last().unwrap()
        ));
    }
}

#[tokio::test]
async fn after_a_restore_an_old_button_does_not_show_another_pairs_game() {
    let mut scene = Scene::new().await;
    let lost = lose(&mut scene, async |scene| scene.beat(KAI, LANI).await).await;
    let new = scene.beat(NOA, MANAGER).await;
    for label in ["Replay", "Review", "Rematch"] {
        assert!(
            scene
                .tap(KAI, &lost, label)
                .await
                .privately("")
                .lacks("Noa")
                .files
                .is_empty()
        );
    }
    scene.tap(KAI, &new, "Replay").await.says("Noa");
}
