//! Resigning, taking back, calling off and playing again.

use insta::assert_snapshot;

use crate::scene::*;

#[tokio::test]
async fn resigning_asks_first() {
    let scene = Scene::new().await;
    scene.midgame("").await;
    let question = scene.tap(LANI, &scene.board(), "Resign").await;
    scene.tap(LANI, &question, "Keep playing").await;
    let question = scene.run(LANI, "resign").await;
    scene.tap(LANI, &question, "Yes, resign").await;
    scene.run(LANI, "resign").await;
    scene.run(KAI, "leaderboard").await;
    assert_snapshot!(scene.transcript());
}

#[tokio::test]
async fn resigning_before_both_have_jumped_is_free() {
    let scene = Scene::new().await;
    scene.begin(KAI, LANI, "").await;
    scene.play([KAI, LANI], &["d4", "e4", "b4-d4"]).await;
    scene
        .tap(LANI, &scene.run(LANI, "resign").await, "Yes, resign")
        .await;
    scene.run(KAI, "leaderboard").await;
    assert_snapshot!(scene.transcript());
}

#[tokio::test]
async fn only_three_forfeits_a_day_count_between_one_pair() {
    let scene = Scene::new().await;
    for loser in [LANI, KAI, LANI, LANI] {
        scene.midgame("").await;
        scene.resign(loser).await;
    }
    scene.look();
    scene.beat(KAI, LANI).await.lacks("did not count");
    scene.wait(DAY).await;
    scene.midgame("").await;
    scene.resign(LANI).await.lacks("did not count");
    scene.run(KAI, "leaderboard").await;
    assert_snapshot!(scene.transcript());
}

#[tokio::test]
async fn a_takeback_needs_consent() {
    let scene = Scene::new().await;
    scene.begin(KAI, LANI, "").await;
    scene.run(KAI, "takeback").await;
    scene
        .play([KAI, LANI], &["d4", "e4", "b4-d4", "e6-e4"])
        .await;

    let offer = scene.run(LANI, "takeback").await;
    for (member, label) in [
        (LANI, "Agree"),
        (NOA, "Agree"),
        (KAI, "Play on"),
        (KAI, "Agree"),
    ] {
        scene.tap(member, &offer, label).await;
    }
    scene.run(LANI, "takeback").await;

    scene
        .tap(LANI, &scene.run(KAI, "takeback").await, "Agree")
        .await;
    assert_eq!(scene.moves(1).await, ["d4", "e4"]);
    assert_snapshot!(scene.transcript());
}

#[tokio::test]
async fn consent_comes_too_late_once_the_game_has_moved_on() {
    let scene = Scene::new().await;
    scene.midgame("").await;
    let offers = [
        scene.run(LANI, "takeback").await,
        scene.run(LANI, "abort").await,
    ];
    scene.play([KAI, LANI], &["g5-e5"]).await;
    scene
        .tap(LANI, &scene.run(KAI, "takeback").await, "Agree")
        .await;
    // The position is the same again, but the controls are not.
    for offer in &offers {
        scene.tap(KAI, offer, "Agree").await;
    }
    assert_eq!(scene.moves(1).await.len(), 4);
    assert_snapshot!(scene.transcript_without_boards());
}

#[tokio::test]
async fn an_agreed_abort_counts_for_nobody() {
    let scene = Scene::new().await;
    scene.midgame("").await;
    scene
        .tap(KAI, &scene.run(LANI, "abort").await, "Agree")
        .await;
    scene.midgame("").await;
    scene.run(KAI, "abort").await;
    scene.run(LANI, "abort").await;
    scene.run(KAI, "leaderboard").await;
    assert_snapshot!(scene.transcript());
}

#[tokio::test]
async fn a_rematch_swaps_colours_once_the_other_accepts() {
    let scene = Scene::new().await;
    scene.beat(KAI, LANI).await;
    let last = scene.look();
    scene.tap(NOA, &last, "Rematch").await;
    let card = scene.tap(KAI, &last, "Rematch").await;
    scene.tap(KAI, &last, "Rematch").await;
    scene.tap(LANI, &card, "Accept").await;
    scene.tap(LANI, &last, "Rematch").await;
    assert_snapshot!(scene.transcript());
}

#[tokio::test]
async fn two_rematches_at_one_instant_make_one_game() {
    let scene = Scene::new().await;
    let last = scene.beat(KAI, LANI).await;
    scene
        .tap_together(&last, [(KAI, "Rematch"), (LANI, "Rematch")])
        .await;
    assert_eq!(scene.boards().len(), 2);
    scene.board().says("Game 2").says("⚫ **Lani** (dark)");
}

#[tokio::test]
async fn the_final_board_names_the_winner_first_and_pings_only_who_is_absent() {
    let scene = Scene::new().await;
    assert!(scene.beat(KAI, LANI).await.pinged.is_empty());

    scene.begin(KAI, LANI, "size:4").await;
    scene.play([KAI, LANI], &SHORT_GAME[..6]).await;
    scene.wait(HOUR).await;
    let board = scene.say(KAI, SHORT_GAME[6]).await.remove(0);
    assert!(
        board
            .says(&mention(LANI))
            .content()
            .starts_with(&mention(KAI))
    );
    assert_eq!(board.pinged, only(LANI));

    scene
        .tap(
            LANI,
            &scene.run(LANI, "preferences").await,
            "Turn pings: on",
        )
        .await;
    scene.midgame("").await;
    scene.play([KAI, LANI], &["g5-e5"]).await;
    scene.wait(2 * DAY).await;
    assert_eq!(scene.board().says("ran out of time").pinged, only(KAI));
}

#[tokio::test]
async fn the_board_has_buttons_to_ask_for_a_takeback_and_an_abort() {
    let scene = Scene::new().await;
    scene.midgame("").await;
    scene
        .tap(NOA, &scene.board(), "Abort")
        .await
        .privately("That game is between");
    let asked = scene.tap(LANI, &scene.board(), "Take back").await;
    scene
        .tap(KAI, asked.says("asks to take back `e6-e4`"), "Agree")
        .await;
    assert_eq!(scene.moves(1).await.len(), 3);

    let asked = scene.tap(KAI, &scene.board(), "Abort").await;
    scene.board().says("your turn");
    scene.tap(LANI, &asked, "Agree").await;
    scene.board().says("both players agreed to call it off");
}
