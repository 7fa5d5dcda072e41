//! Moderation and server settings.

use insta::assert_snapshot;

use crate::fake::permission::{CREATE_THREADS, INVITED};
use crate::scene::*;

#[tokio::test]
async fn every_admin_command_checks_its_own_permission() {
    let scene = Scene::new().await;
    scene.beat(KAI, LANI).await;
    for member in [KAI, MANAGER] {
        scene.run(member, "admin end player:@Kai").await;
    }
    for line in [
        "settings threads:true",
        "channel channel:21 allowed:true",
        "hide player:@Kai",
        "void game:1",
    ] {
        for member in [KAI, MODERATOR] {
            scene.run(member, &format!("admin {line}")).await;
        }
    }
    scene.run(MANAGER, "admin settings").await;
    scene.run(NOA, "leaderboard").await;
    assert_snapshot!(scene.transcript());
}

#[tokio::test]
async fn a_moderator_ends_a_members_game_in_this_channel_only() {
    let mut scene = Scene::new().await;
    scene.midgame("").await;
    for channel in [ANNEX, CHANNEL] {
        scene.channel = channel;
        scene.run(MODERATOR, "admin end player:@Lani").await;
    }
    scene.run(KAI, "leaderboard").await;
    assert_snapshot!(scene.transcript());
}

#[tokio::test]
async fn games_start_only_in_allowed_channels_and_their_threads() {
    let mut scene = Scene::new().await;
    let card = scene
        .briefly("Kai challenges anyone", scene.run(KAI, "challenge"))
        .await;
    scene
        .run(MANAGER, "admin channel channel:21 allowed:true")
        .await;
    for line in ["challenge", "computer"] {
        scene.run(KAI, line).await;
    }
    scene.tap(LANI, &card, "Left hand").await;

    scene.note("this is now a thread of channel 21");
    scene.discord().channel(CHANNEL).parent = Some(ANNEX);
    scene.begin(KAI, LANI, "").await;
    scene.channel = ABROAD;
    scene.begin(KAI, LANI, "").await;
    scene.channel = ANNEX;
    for _ in 0..2 {
        scene
            .run(MANAGER, "admin channel channel:21 allowed:false")
            .await;
    }

    scene
        .run(MANAGER, "admin channel channel:20 allowed:true")
        .await;
    scene.note("channel 20 is deleted");
    scene.happen(|state| state.delete_channel(CHANNEL)).await;
    scene.run(MANAGER, "admin channel allowed:true").await;
    assert_snapshot!(scene.transcript());
}

#[tokio::test]
async fn the_list_of_allowed_channels_has_an_end() {
    let scene = Scene::new().await;
    let allow = async |channels: std::ops::Range<u64>| {
        for channel in channels {
            scene.discord().add_channel(SERVER, channel);
            scene
                .run(
                    MANAGER,
                    &format!("admin channel channel:{channel} allowed:true"),
                )
                .await;
        }
    };
    scene
        .briefly("49 channels are allowed", allow(30..79))
        .await;
    allow(79..81).await;
    assert_snapshot!(scene.transcript());
}

#[tokio::test]
async fn defaults_survive_a_restart_and_give_way_to_options() {
    let mut scene = Scene::new().await;
    scene
        .run(
            MANAGER,
            "admin settings size:14 × 17 opening:traditional clock:5m",
        )
        .await;
    scene.run(MANAGER, "admin settings size:3 clock:1h").await;
    scene.restart().await;
    scene.run(KAI, "challenge").await;
    scene.run(KAI, "challenge size:6 clock:1h").await;
    assert_snapshot!(scene.transcript());
}

#[tokio::test]
async fn old_boards_can_be_kept() {
    let scene = Scene::new().await;
    scene.run(MANAGER, "admin settings keep-boards:true").await;
    scene.beat(KAI, LANI).await;
    assert_eq!(scene.boards().len(), SHORT_GAME.len() + 1);
    assert_snapshot!(scene.transcript());
}

#[tokio::test]
async fn each_game_can_have_its_own_thread() {
    let mut scene = Scene::new().await;
    scene.run(MANAGER, "admin settings threads:true").await;
    scene.begin(STARS, SHOUT, "size:4").await;
    let card = scene
        .briefly(
            "Stars challenges anyone",
            scene.run(STARS, "challenge size:4 color:dark"),
        )
        .await;
    scene.tap(SHOUT, &card, "Accept").await;
    assert!(scene.boards().is_empty());
    scene.channel = scene.last_posted().channel;
    scene.restart().await;
    scene.play([STARS, SHOUT], &SHORT_GAME).await;

    let card = scene.tap(SHOUT, &scene.board(), "Rematch").await;
    scene.tap(STARS, &card, "Accept").await;
    assert_snapshot!(scene.transcript_without_boards());
}

#[tokio::test]
async fn a_game_that_cannot_have_a_thread_stays_in_its_channel_and_says_why() {
    let scene = Scene::new().await;
    scene
        .briefly(
            "threads are on, but the bot may not make any",
            scene.run(MANAGER, "admin settings threads:true"),
        )
        .await;
    scene.discord().channel(CHANNEL).permissions = INVITED & !CREATE_THREADS;
    let card = scene.run(KAI, "challenge size:4 color:dark").await;
    scene.tap(LANI, &card, "Accept").await;
    scene.play([KAI, LANI], &SHORT_GAME).await;
    assert_snapshot!(scene.transcript_without_boards());
}

#[tokio::test]
async fn a_hidden_member_leaves_the_standings_and_can_come_back() {
    let scene = Scene::new().await;
    scene.beat(KAI, LANI).await;
    scene.run(MANAGER, "admin hide player:@Kai").await;
    for line in [
        "leaderboard",
        "leaderboard by:rating period:week",
        "profile player:@Kai",
    ] {
        scene.run(LANI, line).await;
    }
    scene
        .run(MANAGER, "admin hide player:@Kai hidden:false")
        .await;
    scene.run(LANI, "leaderboard").await;
    assert_snapshot!(scene.transcript());
}

#[tokio::test]
async fn voiding_a_result_leaves_the_standings_as_if_it_had_never_been() {
    let scene = Scene::new().await;
    let without = Scene::new().await;
    scene.beat(NOA, KAI).await;
    for scene in [&scene, &without] {
        scene.beat(KAI, LANI).await;
        scene.beat(LANI, KAI).await;
        scene.beat(KAI, LANI).await;
    }
    scene.run(MANAGER, "admin void game:1").await;
    for line in [
        "leaderboard",
        "leaderboard by:rating",
        "leaderboard period:week",
        "profile",
    ] {
        assert_eq!(
            scene.run(KAI, line).await.text(),
            without.run(KAI, line).await.text()
        );
    }
}

#[tokio::test]
async fn only_a_result_that_counts_can_be_voided_and_its_records_say_so() {
    let scene = Scene::new().await;
    scene.beat(KAI, LANI).await;
    for line in [
        "admin void game:1",
        "admin void game:1",
        "admin void game:9",
        "board",
        "export game:1",
    ] {
        scene.run(MANAGER, line).await;
    }
    scene.midgame("").await;
    scene.run(MANAGER, "admin void game:2").await;
    scene.run(KAI, "games").await;
    assert_snapshot!(scene.transcript());
}

#[tokio::test]
async fn voiding_one_of_four_forfeits_lets_the_fourth_count() {
    let scene = Scene::new().await;
    for loser in [LANI, LANI, LANI, KAI] {
        scene.midgame("").await;
        scene.resign(loser).await;
    }
    scene
        .run(KAI, "leaderboard")
        .await
        .says("**Kai** · 3 won, 0 lost");
    scene.run(MANAGER, "admin void game:1").await;
    scene
        .run(KAI, "leaderboard")
        .await
        .says("**Kai** · 2 won, 1 lost");
}
