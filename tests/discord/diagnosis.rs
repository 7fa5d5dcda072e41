//! What an operator learns when Discord refuses something.

use crate::binary::{assert_has, leaderboard, play, run, stage};
use crate::fake::process::Process;
use crate::fake::{Fake, TOKEN, Trouble, permission};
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
    assert_has(&bot.log(), "game=1 winner=dark by=\"jump\"\n");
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
