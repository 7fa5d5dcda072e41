//! What one member can take from everyone else.

use crate::fake::{Member, Message};
use crate::scene::*;

fn guest(number: u64) -> Member {
    Member::new(200 + number, "Guest")
}

/// Commands that arrive together: the answers that were deferred, and those given at once.
async fn burst(
    scene: &Scene,
    requests: impl IntoIterator<Item = (Member, String)>,
) -> [Vec<Message>; 2] {
    let ids: Vec<_> = scene
        .happen(|state| {
            requests
                .into_iter()
                .map(|(who, line)| state.command(CHANNEL, who, &line, &[]))
                .collect()
        })
        .await;
    let discord = scene.discord();
    [true, false].map(|deferred| {
        let ids = ids
            .iter()
            .filter(|id| (discord.interactions[id].callback == Some(5)) == deferred);
        ids.map(|&id| discord.answer(id).flatten().expect("no answer"))
            .collect()
    })
}

/// Game 1 is over, and too open to be proved, so its review takes all the time that it is given.
pub async fn with_a_slow_review() -> Scene {
    let mut scene = Scene::unstarted().await;
    scene.effort.review_time = 2 * SECOND;
    scene.start().await;
    scene.midgame("").await;
    scene.resign(LANI).await;
    scene
}

#[tokio::test]
async fn a_member_has_at_most_twenty_running_games_in_a_server() {
    let mut scene = Scene::new().await;
    let card = scene.run(LANI, "challenge color:dark").await;
    scene.run(MANAGER, "admin settings threads:true").await;
    for _ in 0..20 {
        scene
            .run(KAI, "computer size:4 color:dark")
            .await
            .says("begins");
    }
    let last_thread = scene.last_posted().channel;
    scene
        .run(KAI, "computer")
        .await
        .privately("20")
        .lacks("begins");
    scene
        .tap(KAI, &card, "Accept")
        .await
        .privately("20")
        .lacks("begins");
    assert_eq!(scene.discord().count_requests("/threads"), 20);
    scene.run(NOA, "computer").await.says("begins");
    scene.channel = ABROAD;
    scene.run(KAI, "computer").await.says("begins");

    scene.channel = last_thread;
    scene.resign(KAI).await;
    scene.channel = CHANNEL;
    scene.tap(KAI, &card, "Accept").await.says("begins");
}

#[tokio::test]
async fn a_member_starts_at_most_sixty_games_an_hour() {
    let scene = Scene::new().await;
    for _ in 0..60 {
        scene
            .run(KAI, "computer size:4 color:dark")
            .await
            .says("begins");
        scene.run(KAI, "abort").await;
    }
    scene
        .run(KAI, "computer")
        .await
        .privately("60")
        .lacks("begins");
    scene.wait(HOUR).await;
    scene.run(KAI, "computer").await.says("begins");
}

#[tokio::test]
async fn one_members_flood_of_slow_requests_is_refused_at_once_and_costs_others_nothing() {
    let scene = with_a_slow_review().await;
    // A second game gives Lani's profile a chart, which is slow work too.
    scene.midgame("").await;
    scene.resign(LANI).await;
    let flood = std::iter::repeat_n((KAI, "review".to_owned()), 40);
    let [deferred, refused] = burst(&scene, flood.chain([(LANI, "profile".to_owned())])).await;
    let count = |text| {
        deferred
            .iter()
            .filter(|answer| answer.text().contains(text))
            .count()
    };
    assert_eq!(
        (count("Review of game 2"), count("Profile"), refused.len()),
        (3, 1, 37)
    );
    assert!(refused.iter().all(|answer| answer.private_to.is_some()));
    scene.run(KAI, "replay").await.says("Replay of game 2");
}

#[tokio::test]
async fn the_queue_of_slow_requests_has_an_end() {
    let scene = with_a_slow_review().await;
    let [deferred, refused] = burst(
        &scene,
        (0..30).map(|number| (guest(number), "review game:1".to_owned())),
    )
    .await;
    assert_eq!((deferred.len(), refused.len()), (24, 6));
    assert!(
        deferred
            .iter()
            .all(|answer| answer.text().contains("Review of game 1"))
    );
}

#[tokio::test]
async fn a_hint_that_is_refused_as_busy_is_no_help() {
    let scene = with_a_slow_review().await;
    scene.run(KAI, "computer color:dark").await;
    for _ in 0..3 {
        let review = scene.discord().command(CHANNEL, KAI, "review game:1", &[]);
        scene
            .fake
            .until("the deferral", |state| state.interactions[&review].callback)
            .await;
    }
    let assisted = "SELECT '' || assisted FROM games WHERE number = 2";
    let [hints, _] = burst(&scene, [(KAI, "hint".to_owned())]).await;
    assert!(hints.is_empty());
    assert_eq!(scene.sql(assisted).await, ["0"]);
    scene.run(KAI, "hint").await.says("Try ");
    assert_eq!(scene.sql(assisted).await, ["1"]);
}

#[tokio::test]
async fn a_review_says_the_same_under_load_as_on_a_quiet_machine() {
    let scene = Scene::new().await;
    for _ in 0..12 {
        scene.midgame("").await;
        scene.resign(LANI).await;
    }
    let [reviews, _] = burst(
        &scene,
        (1..=12).map(|game| (guest(game), format!("review game:{game}"))),
    )
    .await;
    assert_eq!(reviews.len(), 12);
    scene.midgame("").await;
    scene.resign(LANI).await;
    scene.run(KAI, "review").await;
    let kept =
        "SELECT count(*) || ' reviews, ' || count(DISTINCT notes) || ' opinion' FROM reviews";
    assert_eq!(scene.sql(kept).await, ["13 reviews, 1 opinion"]);
}

#[tokio::test]
async fn a_clock_too_long_to_add_up_is_refused() {
    let scene = Scene::new().await;
    for clock in [
        "18446744073709551615s 1000ms",
        "18446744073709551615s 1000000000ns",
    ] {
        scene
            .run(KAI, &format!("challenge clock:{clock}"))
            .await
            .privately("14d");
        assert!(
            scene
                .suggestions(KAI, &format!("challenge clock:{clock}"))
                .await
                .iter()
                .all(|value| value != clock)
        );
    }
}

#[tokio::test]
async fn being_forgotten_does_not_reset_the_daily_limits() {
    let mut scene = Scene::new().await;
    scene.beat(NOA, MANAGER).await;
    for _ in 0..20 {
        // Open challenges, since asking one member so often is limited too.
        scene.fake.begin(CHANNEL, [KAI, LANI], "size:8").await;
        scene
            .play([KAI, LANI], &["d4", "e4", "b4-d4", "e6-e4"])
            .await;
        scene.resign(LANI).await;
        scene
            .tap(LANI, &scene.run(LANI, "forget-me").await, "Erase my data")
            .await;
    }
    let profile = scene.run(KAI, "profile").await.says("3 won, 0 lost").text();
    scene.stop().await;
    scene.sql("UPDATE servers SET recount = 1").await;
    scene.start().await;
    assert_eq!(scene.run(KAI, "profile").await.text(), profile);
    scene.beat(KAI, NOA).await.says("? (+");
}
