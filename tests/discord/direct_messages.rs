//! Playing and studying in a direct message with the bot.

use insta::assert_snapshot;

use crate::scene::*;

const ENDING: &str = "ox..../....../...xo./....../....../xo.... d";

/// Without the privileged intent.
async fn kais_direct_message() -> Scene {
    let mut scene = Scene::unstarted().await;
    scene.discord().content_intent = false;
    scene.discord().content_flag = false;
    scene.start().await;
    let channel = scene.discord().open_direct_message(KAI);
    scene.channel = channel;
    scene
}

#[tokio::test]
async fn a_game_and_a_lesson_are_typed_and_what_needs_a_server_says_so() {
    let mut scene = kais_direct_message().await;
    scene.say(KAI, "hello").await;
    for command in scene.discord().commands.iter() {
        let needs_server =
            ["challenge", "admin", "tournament"].contains(&command["name"].as_str().unwrap());
        assert_eq!(command["contexts"] == serde_json::json!([0]), needs_server);
    }
    // A client may still have the list of an earlier version.
    for command in &mut scene.discord().commands {
        command["contexts"] = serde_json::json!([0, 1]);
    }
    for line in [
        "challenge",
        "admin settings",
        "tournament show",
        "leaderboard",
        "learn",
    ] {
        scene.run(KAI, line).await;
    }
    scene.say(KAI, "b2").await;
    scene.run(KAI, &format!("computer position:{ENDING}")).await;
    scene.stop().await;
    scene.discord().say(scene.channel, KAI, "d4-f4");
    scene.discord().advance(20 * DAY);
    scene.start().await;
    scene.say(KAI, "a1-c1").await;
    scene.run(KAI, "games").await;
    assert_snapshot!(scene.transcript());
    scene
        .tap(KAI, &scene.run(KAI, "analysis game:1").await, "Back")
        .await
        .says("dark to move");
}

#[tokio::test]
async fn a_member_sees_their_own_games_from_every_server_and_nobody_elses() {
    let mut scene = kais_direct_message().await;
    let direct = std::mem::replace(&mut scene.channel, CHANNEL);
    scene.begin(KAI, LANI, "size:4").await;
    for (player, play) in [KAI, LANI].into_iter().cycle().zip(SHORT_GAME) {
        scene.run(player, &format!("move move:{play}")).await;
    }
    scene.channel = direct;
    scene.run(KAI, "games").await.says("**Lani** · won");
    scene
        .tap(KAI, &scene.run(KAI, "review game:1").await, "Analyse")
        .await
        .says("4×4");
    scene.run(KAI, "games player:@Lani").await.lacks("Kai");
}

#[tokio::test]
async fn closed_messages_stop_the_clock_until_they_open_again() {
    let scene = kais_direct_message().await;
    scene.discord().channel(scene.channel).locked = true;
    scene.run(KAI, "computer color:dark").await;
    scene
        .run(KAI, "board")
        .await
        .privately("can't post in our direct messages");
    scene.discord().channel(scene.channel).locked = false;
    scene.wait(MINUTE).await;
    scene.board().says("your turn");
}

#[tokio::test]
async fn forgetting_leaves_no_trace_of_the_direct_message() {
    let scene = kais_direct_message().await;
    scene.run(KAI, "computer color:dark").await;
    scene.say(KAI, "d4").await;
    scene.run_agreeing(KAI, "seek").await;
    scene
        .tap(KAI, &scene.run(KAI, "forget-me").await, "Erase my data")
        .await
        .says("Done");
    for table in [
        "servers WHERE id != 0",
        "games",
        "places",
        "deletions",
        "jobs",
        "seeks",
        "players",
    ] {
        assert_eq!(
            scene.sql(&format!("SELECT 'a row' FROM {table}")).await,
            [""; 0],
            "{table}"
        );
    }
}

#[tokio::test]
async fn a_board_from_before_forgetting_does_not_act_on_the_next_game_of_its_number() {
    let scene = kais_direct_message().await;
    scene.run(KAI, "computer color:dark").await;
    let old = scene.board();
    scene
        .tap(KAI, &scene.run(KAI, "forget-me").await, "Erase my data")
        .await
        .says("Done");
    scene.run(KAI, "computer color:dark").await;
    old.says("Game 1 ·");
    scene.board().says("Game 1 ·");
    scene
        .tap(KAI, &old, old.moves()[0])
        .await
        .privately("can't find that game");
    assert_eq!(scene.sql("SELECT moves FROM games").await, [""]);
}
