//! What an operator learns when Discord refuses something.

use tempfile::TempDir;

use crate::binary::{assert_has, leaderboard, play, run, stage};
use crate::fake::process::Process;
use crate::fake::{Fake, Hangup, PATIENCE, TOKEN, Trouble, permission};
use crate::operators::{connect, finding};
use crate::scene::*;

pub async fn logged(fake: &Fake, bot: &Process, text: &str) {
    fake.until(text, |_| bot.log().contains(text).then_some(()))
        .await;
}

#[tokio::test]
async fn a_refusal_is_logged_once_with_its_request_and_discords_own_errors() {
    let (fake, folder) = stage().await;
    let bot = Process::connect(&fake, folder.path()).await;
    fake.state()
        .fail("POST /channels", Trouble::Upload(400, 50_035), 99);
    play(&fake, &SHORT_GAME).await;
    fake.state()
        .fail("/callback", Trouble::Code(400, 50_035), 1);
    fake.state().command(CHANNEL, KAI, "help", &[]);
    logged(&fake, &bot, "/…/callback failed").await;

    let log = bot.log();
    let refusals: Vec<_> = log.lines().filter(|line| line.contains("50035")).collect();
    assert_eq!(refusals.len(), 2, "{log}");
    assert_has(refusals[0], "POST /channels/20/messages");
    assert_has(
        refusals[0],
        r#"{"attachments":{"0":{"_errors":[{"code":"BASE_TYPE_INVALID""#,
    );
    assert!(!log.contains(TOKEN) && !log.contains("secret"), "{log}");
}

#[tokio::test]
async fn a_banned_address_is_explained_and_the_doctor_does_not_wait_for_it() {
    let (fake, folder) = stage().await;
    fake.state().fail("GET", Trouble::RetryAfter(82_721), 2);
    let (code, report) = run(&fake, &folder, &["doctor"]).await;
    assert_has(finding(&report, "Network"), "22h 58m 41s");
    assert_has(finding(&report, "Network"), "shared host");
    assert_eq!(code, Some(1));

    let bot = Process::start(&fake, folder.path());
    logged(&fake, &bot, "22h 58m 41s").await;
    assert_has(&bot.log(), "shared host");
}

#[tokio::test]
async fn commands_that_have_not_changed_are_not_registered_again() {
    for server in ["", "10"] {
        let (fake, folder) = stage().await;
        for _ in 0..2 {
            connect(&fake, folder.path(), &[("DISCORD_GUILD_ID", server)]).await;
        }
        assert_eq!(fake.state().count_requests("PUT"), 1);
    }
}

#[tokio::test]
async fn a_refused_registration_leaves_the_old_commands_working() {
    for trouble in [
        Trouble::Code(400, 30_034),
        Trouble::Code(400, 50_035),
        Trouble::RetryAfter(82_721),
    ] {
        let (fake, folder) = stage().await;
        Process::connect(&fake, folder.path()).await;
        fake.state().commands[0]["options"][0]["description"] = "As it once was".into();
        fake.state().fail("PUT", trouble, 1);
        let bot = Process::connect(&fake, folder.path()).await;
        leaderboard(&fake).await.says("No games");
        assert_has(&bot.log(), "could not be registered");
        assert!(!bot.log().contains("DISCORD_GUILD_ID"));
    }
}

#[tokio::test]
async fn a_refused_registration_is_tried_again() {
    let mut scene = Scene::unstarted().await;
    scene.discord().fail("PUT", Trouble::Code(400, 30_034), 1);
    scene.start().await;
    assert!(scene.discord().commands.is_empty());
    scene.skip(MINUTE).await;
    scene
        .fake
        .until("the commands", |state| state.commands.first().map(drop))
        .await;
}

#[tokio::test]
async fn a_log_level_that_does_not_exist_silences_nothing() {
    let (fake, folder) = stage().await;
    let bot = connect(&fake, folder.path(), &[("RUST_LOG", "verbose")]).await;
    play(&fake, &SHORT_GAME).await;
    assert_has(&bot.log(), "no log level");
    assert_has(&bot.log(), concat!("konane ", env!("CARGO_PKG_VERSION")));
    assert_has(&bot.log(), "game=1 id=1 winner=dark by=\"jump\"\n");
}

#[tokio::test]
async fn the_puzzle_of_the_day_is_refused_where_it_could_not_be_posted() {
    let scene = Scene::new().await;
    let line = format!("admin settings daily-puzzle:{ANNEX}");
    scene.discord().channel(ANNEX).forum = true;
    scene
        .run(MANAGER, &line)
        .await
        .privately("I can't post in <#21>");
    scene.discord().channel(ANNEX).forum = false;
    for channel in [ANNEX, CHANNEL] {
        scene.discord().channel(channel).permissions &= !permission::SEND;
        let line = format!("admin settings daily-puzzle:{channel}");
        scene.run(MANAGER, &line).await.privately("I can't post in");
    }
    assert!(scene.sql("SELECT settings FROM servers").await.is_empty());

    scene.discord().channel(ANNEX).permissions = permission::INVITED;
    scene
        .run(MANAGER, &line)
        .await
        .privately("<#21>")
        .lacks("can't");
    assert_eq!(scene.discord().visible(ANNEX).count(), 0);
}

pub async fn status_until(fake: &Fake, folder: &TempDir, text: &str) -> (Option<i32>, String) {
    let started = std::time::Instant::now();
    loop {
        let (code, report) = run(fake, folder, &["status"]).await;
        if report.contains(text) {
            return (code, report);
        }
        assert!(started.elapsed() < PATIENCE, "no {text:?} in:\n{report}");
        tokio::time::sleep(SECOND / 10).await;
    }
}

#[tokio::test]
async fn the_status_follows_the_bot_from_before_its_start_to_after_its_death() {
    let (fake, folder) = stage().await;
    assert_eq!(status_until(&fake, &folder, "not running").await.0, Some(1));
    let bot = Process::connect(&fake, folder.path()).await;
    play(&fake, &SHORT_GAME).await;
    play(&fake, &SHORT_GAME[..2]).await;
    let (code, report) = status_until(&fake, &folder, "running and connected").await;
    assert_eq!(code, Some(0));
    assert_has(&report, concat!("Version: ", env!("CARGO_PKG_VERSION")));
    assert_has(
        &report,
        "Servers: 2\nRunning games: 1\nPlayers in the last week: 2\n",
    );

    fake.state().channel(CHANNEL).permissions &= !permission::SEND;
    fake.state().say(CHANNEL, KAI, SHORT_GAME[2]);
    assert_eq!(
        status_until(&fake, &folder, "Stuck posts: 1").await.0,
        Some(0)
    );

    fake.state().gateway.hung_handshakes = 9;
    fake.state().gateway.hang_up(Hangup::ForGood);
    assert_eq!(
        status_until(&fake, &folder, "running, but not connected")
            .await
            .0,
        Some(1)
    );
    drop(bot);
    assert_eq!(status_until(&fake, &folder, "not running").await.0, Some(1));
}

#[tokio::test]
async fn a_bot_that_waits_to_sign_in_is_not_connected_because_the_last_one_was() {
    let (fake, folder) = stage().await;
    let bot = Process::connect(&fake, folder.path()).await;
    status_until(&fake, &folder, "running and connected").await;
    drop(bot);
    fake.state().fail("GET", Trouble::RetryAfter(82_721), 1);
    let bot = Process::start(&fake, folder.path());
    logged(&fake, &bot, "22h").await;
    let (code, report) = run(&fake, &folder, &["status"]).await;
    assert_has(&report, "running, but not connected");
    assert_eq!(code, Some(1));
}

#[tokio::test]
async fn the_doctor_rehearses_a_turn_and_leaves_nothing_behind() {
    let (fake, folder) = stage().await;
    for channel in ["20", "<#20>", "https://discord.com/channels/10/20/555"] {
        let (code, report) = run(&fake, &folder, &["doctor", "--channel", channel]).await;
        for step in ["Post", "Edit", "History", "Delete"] {
            assert_has(&report, &format!("ok      {step}: Discord"));
        }
        assert_has(finding(&report, "Post"), "pictures: 1");
        assert_eq!((code, fake.state().visible(CHANNEL).count()), (Some(0), 0));
    }
    fake.assert_no_violations();
}

#[tokio::test]
async fn a_rehearsal_names_the_step_that_fails_and_its_cause() {
    let (fake, folder) = stage().await;
    let problem = async |channel, step| {
        let (code, report) = run(&fake, &folder, &["doctor", "--channel", channel]).await;
        assert_eq!((code, fake.state().visible(CHANNEL).count()), (Some(1), 0));
        assert!(finding(&report, step).starts_with("PROBLEM"), "{report}");
        finding(&report, step).to_owned()
    };
    assert_has(&problem("10", "Post").await, "Copy Link");
    fake.state().fail("PATCH", Trouble::Upload(400, 50_035), 1);
    assert_has(&problem("20", "Edit").await, "BASE_TYPE_INVALID");
    fake.state().channel(CHANNEL).permissions &= !permission::HISTORY;
    assert_has(&problem("20", "History").await, "Read Message History");
    fake.state().channel(CHANNEL).permissions &= !permission::ATTACH;
    assert_has(&problem("20", "Post").await, "Attach Files");
}
