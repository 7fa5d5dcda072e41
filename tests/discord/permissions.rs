//! Missing permissions are named, and never stop a game for good.

use insta::assert_snapshot;

use crate::fake::permission::{ATTACH, EMBED, HISTORY, INVITED, SEND, SEND_IN_THREADS, VIEW};
use crate::scene::*;

/// Leaves the bot every permission but these.
async fn withhold(scene: &Scene, permissions: u64) {
    let names = [
        (VIEW, "view"),
        (SEND, "send"),
        (SEND_IN_THREADS, "send in threads"),
        (ATTACH, "attach"),
        (EMBED, "embed"),
        (HISTORY, "read history"),
    ];
    let names: Vec<_> = names
        .iter()
        .filter(|(bit, _)| permissions & bit != 0)
        .map(|&(_, name)| name)
        .collect();
    scene.note(&match permissions {
        0 => "the bot has its permissions back".to_owned(),
        _ => format!("the bot may not {}", names.join(" or ")),
    });
    scene
        .happen(|state| {
            state.update_channel(CHANNEL, |channel| {
                channel.permissions = INVITED & !permissions
            })
        })
        .await;
}

#[tokio::test]
async fn without_pictures_a_whole_game_is_played_on_a_text_board() {
    let scene = Scene::new().await;
    for (permissions, line) in [
        (ATTACH, "learn"),
        (EMBED, "export"),
        (ATTACH | EMBED, "replay"),
    ] {
        withhold(&scene, permissions).await;
        scene.beat(KAI, LANI).await;
        scene.look();
        scene.run(KAI, line).await;
    }
    assert_snapshot!(scene.transcript());
}

#[tokio::test]
async fn pictures_stop_and_start_with_the_permission_in_the_middle_of_a_game() {
    let scene = Scene::new().await;
    scene.midgame("").await;
    scene
        .briefly(
            "the bot may no longer show pictures",
            withhold(&scene, ATTACH),
        )
        .await;
    scene.play([KAI, LANI], &["g5-e5"]).await;
    scene.look();

    withhold(&scene, 0).await;
    scene.say(LANI, "c6-e6").await;
    assert_eq!(scene.boards().len(), 1);
    assert_snapshot!(scene.transcript());
}

#[tokio::test]
async fn without_embed_links_nothing_is_lost_but_the_cards() {
    for strips_embeds in [false, true] {
        let scene = Scene::new().await;
        scene.discord().strips_embeds = strips_embeds;
        scene.midgame("").await;
        scene
            .run(MODERATOR, "tournament create name:Cup size:4 starts:in 1h")
            .await;
        let card = scene.last_posted();
        for player in [NOA, MANAGER, MODERATOR] {
            scene.tap(player, &card, "Join").await;
        }
        withhold(&scene, EMBED).await;
        scene.wait(HOUR).await;
        let standings = scene
            .discord()
            .visible(CHANNEL)
            .rfind(|message| message.buttons().contains(&"Crosstable"))
            .cloned();
        assert!(standings.unwrap().content().contains("Cup"));

        scene.play([KAI, LANI], &["g5-e5"]).await;
        assert_eq!(scene.board().files.len(), 1);
        let replay = scene.run(KAI, "replay game:1").await;
        assert!(replay.content().contains("Replay") && replay.files.len() == 1);
    }
}

#[tokio::test]
async fn the_largest_text_board_with_the_longest_names_is_whole() {
    let scene = Scene::new().await;
    withhold(&scene, ATTACH | EMBED).await;
    scene.begin(STARS, SHOUT, "size:20").await;
    scene.play([STARS, SHOUT], &["j10", "k10", "h10-j10"]).await;
    scene.look();
    assert_snapshot!(scene.transcript());
    scene
        .run(STARS, "board text:true")
        .await
        .says("Legal moves")
        .lacks("…");
    scene.run(STARS, "help").await.says("/challenge").lacks("…");
}

#[tokio::test]
async fn where_the_bot_cannot_post_a_challenge_says_so_up_front() {
    let scene = Scene::new().await;
    for permission in [SEND, VIEW] {
        withhold(&scene, permission).await;
        scene.run(KAI, "challenge").await;
        scene.run(KAI, "computer").await;
    }
    scene.note("this is now a thread");
    scene.discord().channel(CHANNEL).parent = Some(ANNEX);
    withhold(&scene, SEND_IN_THREADS).await;
    scene.run(KAI, "challenge").await;
    withhold(&scene, SEND).await;
    scene.begin(KAI, LANI, "").await;
    assert_snapshot!(scene.transcript());
}

#[tokio::test]
async fn a_board_that_cannot_be_posted_waits_three_days_for_the_permission() {
    let scene = Scene::new().await;
    scene.midgame("clock:1m").await;
    withhold(&scene, SEND).await;
    scene.say(KAI, "g5-e5").await;
    scene.wait(2 * DAY).await;
    scene.run(LANI, "board").await;
    withhold(&scene, 0).await;

    withhold(&scene, SEND).await;
    scene.say(LANI, "c6-e6").await;
    scene.wait(3 * DAY + MINUTE).await;
    scene.run(KAI, "board").await;
    assert_snapshot!(scene.transcript());
}

#[tokio::test]
async fn without_history_refusals_still_arrive_and_clocks_still_run() {
    let scene = Scene::new().await;
    withhold(&scene, HISTORY).await;
    scene.midgame("clock:1m").await;
    scene.say(KAI, "a1-a2").await;
    scene.wait(2 * MINUTE).await;
    assert_snapshot!(scene.transcript());
}

#[tokio::test]
async fn a_move_whose_board_cannot_be_posted_names_the_permission() {
    let scene = Scene::new().await;
    scene.midgame("").await;
    withhold(&scene, SEND).await;
    scene.tap(KAI, &scene.board(), "g5-e5").await;
    assert_snapshot!(scene.transcript());
}

#[tokio::test]
async fn no_game_starts_in_a_thread_where_the_bot_could_not_post() {
    let scene = Scene::new().await;
    scene
        .briefly(
            "threads are on",
            scene.run(MANAGER, "admin settings threads:true"),
        )
        .await;
    withhold(&scene, SEND_IN_THREADS).await;
    scene.run(KAI, "challenge").await;
    assert_snapshot!(scene.transcript());
}
