//! The analysis board, records that come in, and games from a position.

use insta::assert_snapshot;
use konane::engine::Level;
use konane::rules::{Game, Opening};

use crate::scene::*;

/// Dark wins only by `d4-f4`, and every answer is forced.
const ENDING: &str = "ox..../....../...xo./....../....../xo.... d";

#[tokio::test]
async fn a_game_is_stepped_through_varied_and_returned_to_across_a_restart() {
    let mut scene = Scene::new().await;
    let mut page = scene
        .tap(NOA, &scene.beat(KAI, LANI).await, "Analyse")
        .await;
    for label in [
        "Back",
        "Start",
        "Next",
        "b1",
        "Back to the game",
        "5",
        "End",
    ] {
        page = scene.tap(NOA, &page, label).await;
        if label == "b1" {
            scene.restart().await;
        }
    }
    assert_snapshot!(scene.transcript());
}

#[tokio::test]
async fn the_engine_says_what_is_proved_and_a_shared_position_can_be_played_by_anyone() {
    let scene = Scene::new().await;
    let page = scene.run(KAI, &format!("analysis position:{ENDING}")).await;
    let page = scene.tap(KAI, &page, "Engine").await;
    let page = scene.tap(KAI, &page, "a1-c1").await;
    let page = scene.tap(KAI, &page, "Back").await;
    let shared = scene.tap(KAI, &page, "Share").await;
    let copy = scene.tap(LANI, &shared, "Analyse").await;
    scene.tap(LANI, &copy, "Play from here").await;
    scene.say(LANI, "a1-c1").await;
    scene.tap(LANI, &scene.board(), "Take back").await;
    scene.say(LANI, "d4-f4").await;
    scene.say(LANI, "a1-c1").await;
    scene.run(LANI, "export").await;
    scene.run(LANI, "profile").await.lacks("Best computer");
    assert_snapshot!(scene.transcript());
}

#[tokio::test]
async fn an_export_is_read_back_with_its_lines_joined() {
    let scene = Scene::new().await;
    let board = scene.beat(KAI, LANI).await;
    let export = String::from_utf8(
        scene
            .run(KAI, "export")
            .await
            .files
            .remove(0)
            .bytes
            .to_vec(),
    )
    .unwrap();
    for joint in [" ", ""] {
        let pasted = export
            .replace("]\n", &format!("]{joint}"))
            .replace('\n', " ");
        assert_eq!(
            scene
                .run(NOA, &format!("analysis record:{pasted}"))
                .await
                .alt(),
            board.alt()
        );
    }
}

#[tokio::test]
async fn what_cannot_be_read_is_refused_with_the_move_and_the_rule() {
    let scene = Scene::new().await;
    for options in [
        "record:d4 e4 b4-d4 e6-d5",
        "record:d4 e4 resigns @everyone",
        "position:oxox/xoxo/o.o/xoxo l",
        "position:6x6 game:1",
        "game:7",
        "record:e4 d4 g4-e4",
    ] {
        scene.run(KAI, &format!("analysis {options}")).await;
    }
    scene
        .run(KAI, "computer position:..../..../..../x... l")
        .await;
    scene
        .run(KAI, &format!("challenge size:8 position:{ENDING}"))
        .await;
    assert_snapshot!(scene.transcript());
}

#[tokio::test]
async fn a_game_from_a_position_never_counts_and_has_every_record() {
    let scene = Scene::new().await;
    let light_to_move = "ox..../....../.....x/....../....../xo.... l";
    let card = scene
        .run(
            KAI,
            &format!("challenge opponent:@Lani color:dark position:{light_to_move}"),
        )
        .await;
    scene.tap(LANI, &card, "Accept").await;
    scene.say(LANI, "a6-c6").await;
    scene.say(KAI, "a1-c1").await;
    for command in ["leaderboard", "replay", "review", "export"] {
        scene.run(KAI, command).await;
    }
    assert_snapshot!(scene.transcript());
}

#[tokio::test]
async fn the_engine_gives_no_help_with_a_running_game_by_number_position_or_mirror_image() {
    const REFUSAL: &str = "no help";
    let mut scene = Scene::new().await;
    scene.small_midgame("").await;
    let moves = "6x6 c3 d3 a3-c3 f3-d3";
    for (member, channel, source) in [
        (NOA, CHANNEL, "game:1".to_owned()),
        (NOA, ANNEX, format!("record:{moves}")),
        (NOA, ANNEX, "record:6x6 c3 c4 c1-c3 c6-c4".to_owned()),
        (KAI, ABROAD, format!("position:{moves} a1-a3")),
        (KAI, CHANNEL, format!("record:{moves} a1-a3 c2-a2")),
        (LANI, CHANNEL, format!("record:{moves} a1-a3 c2-a2 c3-e3")),
    ] {
        scene.channel = channel;
        let page = scene.run(member, &format!("analysis {source}")).await;
        let page = scene
            .tap(member, &page, "Engine")
            .await
            .says(REFUSAL)
            .lacks("Best line")
            .clone();
        scene
            .tap(member, &page, "Play from here")
            .await
            .says(REFUSAL);
    }
    scene
        .run(KAI, &format!("computer level:6 position:{moves}"))
        .await
        .says(REFUSAL);

    scene.channel = CHANNEL;
    let page = scene.run(NOA, "analysis game:1").await;
    scene.resign(KAI).await;
    scene.tap(NOA, &page, "Engine").await.says("Best line");
}

#[tokio::test]
async fn a_member_keeps_ten_boards_of_their_own_until_forgotten() {
    let scene = Scene::new().await;
    let first = scene.run(KAI, "analysis").await;
    let next = first
        .controls()
        .find(|control| control["label"] == "Next")
        .unwrap()["custom_id"]
        .as_str()
        .unwrap();
    scene
        .forge(LANI, &scene.run(LANI, "help").await, next, None)
        .await
        .says("closed");
    for _ in 0..10 {
        scene.run(KAI, "analysis").await;
    }
    scene.tap(KAI, &first, "Next").await.says("closed");
    let count = "SELECT format('%d', count(*)) FROM analyses";
    assert_eq!(scene.sql(count).await, ["10"]);
    scene
        .tap(KAI, &scene.run(KAI, "forget-me").await, "Erase my data")
        .await;
    assert_eq!(scene.sql(count).await, ["0"]);
}

#[tokio::test]
async fn every_move_of_the_largest_board_is_within_reach() {
    let scene = Scene::new().await;
    let page = scene
        .tap(KAI, &scene.run(KAI, "analysis position:20x20").await, "s–t")
        .await;
    let page = scene.tap(KAI, &page, "t20").await;
    let shared = scene
        .tap(KAI, &scene.tap(KAI, &page, "Engine").await, "Share")
        .await;
    scene.tap(LANI, &shared, "Analyse").await.says("20×20");

    let mut game = Game::new("20".parse().unwrap(), Opening::Free);
    while let Some(play) = Level::ALL[0].choose(game.position(), Level::FULL_TIME, 1) {
        game.play(play).unwrap();
    }
    let mut page = scene
        .run(KAI, &format!("analysis record:{}", game.move_list()))
        .await;
    let target = 101;
    while !page.choices().contains(&target.to_string().as_str()) {
        let plies = page
            .choices()
            .into_iter()
            .filter_map(|choice| choice.parse::<usize>().ok());
        let nearest = plies.min_by_key(|ply| ply.abs_diff(target)).unwrap();
        let before = page.alt().to_owned();
        page = scene.tap(KAI, &page, &nearest.to_string()).await;
        assert_ne!(page.alt(), before, "each tap gets nearer");
    }
    scene.tap(KAI, &page, "101").await.says("move 51");
}

#[tokio::test]
async fn a_win_over_the_computer_offers_the_next_level() {
    let scene = Scene::new().await;
    scene
        .run(KAI, &format!("computer level:2 position:{ENDING}"))
        .await;
    scene.say(KAI, "d4-f4").await;
    scene.say(KAI, "a1-c1").await;
    scene
        .tap(KAI, &scene.board(), "Play level 3")
        .await
        .says("level 3");
}
