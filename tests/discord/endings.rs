//! Resigning, taking back, calling off and playing again.

use crate::scene::*;

#[tokio::test]
async fn resigning_asks_first() {
    let scene = Scene::new().await;
    scene.midgame("").await;
    let question = scene.tap(LANI, &scene.board(), "Resign").await;
    question.privately("Resign game 1? **Kai** will win.");
    scene.tap(LANI, &question, "Keep playing").await.privately("Nothing has changed");
    scene.board().says("your turn");

    let last = scene.resign(LANI).await;
    last.says(&format!("{} wins! **Lani** resigned.", mention(KAI)));
    scene.run(LANI, "resign").await.privately("You have no game");
    scene.run(KAI, "leaderboard").await.says("**Kai** · 1 won");
}

#[tokio::test]
async fn resigning_before_both_have_jumped_is_free() {
    let scene = Scene::new().await;
    scene.begin(KAI, LANI, "").await;
    scene.play([KAI, LANI], &["d4", "e4", "b4-d4"]).await;
    scene.run(LANI, "resign").await.privately("void");
    scene.resign(LANI).await.says("Game 1 is void").says("It counts for nobody");
    scene.run(KAI, "leaderboard").await.says("No games have counted yet");
}

#[tokio::test]
async fn only_three_forfeits_a_day_count_between_one_pair() {
    let scene = Scene::new().await;
    for loser in [LANI, KAI, LANI] {
        scene.midgame("").await;
        scene.resign(loser).await.lacks("did not count");
    }
    scene.midgame("").await;
    scene.resign(LANI).await.says("This did not count: only 3 forfeits a day");
    scene.beat(KAI, LANI).await.lacks("did not count");
    scene.wait(DAY).await;
    scene.midgame("").await;
    scene.resign(LANI).await.lacks("did not count");
    scene.run(KAI, "leaderboard").await.says("**Kai** · 4 won, 1 lost");
}

#[tokio::test]
async fn a_takeback_needs_consent() {
    let scene = Scene::new().await;
    scene.begin(KAI, LANI, "").await;
    scene.run(KAI, "takeback").await.privately("no move to take back");
    scene.play([KAI, LANI], &["d4", "e4", "b4-d4", "e6-e4"]).await;

    let plea = scene.run(LANI, "takeback").await;
    assert_eq!(plea.says("**Lani** asks to take back `e6-e4`").pinged, only(KAI));
    scene.tap(LANI, &plea, "Agree").await.privately("no request waiting for your answer");
    scene.tap(NOA, &plea, "Agree").await.privately("That game is between");
    scene.tap(KAI, &plea, "Play on").await.says("**Kai** would rather play on");
    scene.tap(KAI, &plea, "Agree").await.privately("no request waiting");
    scene.run(LANI, "takeback").await.privately("You have already asked");

    let plea = scene.run(KAI, "takeback").await;
    scene.tap(LANI, &plea, "Agree").await.says("**Kai** takes back `b4-d4`");
    assert_eq!(scene.board().mentioned, only(KAI));
    assert_eq!(scene.moves(1).await, ["d4", "e4"]);
}

#[tokio::test]
async fn consent_comes_too_late_once_the_game_has_moved_on() {
    let scene = Scene::new().await;
    scene.midgame("").await;
    let pleas = [scene.run(LANI, "takeback").await, scene.run(LANI, "abort").await];
    scene.play([KAI, LANI], &["g5-e5"]).await;
    scene.tap(LANI, &scene.run(KAI, "takeback").await, "Agree").await;
    // The position is the same again, but the controls are not.
    for plea in &pleas {
        scene.tap(KAI, plea, "Agree").await.privately("The game has moved on");
    }
    assert_eq!(scene.moves(1).await.len(), 4);
}

#[tokio::test]
async fn an_agreed_abort_counts_for_nobody() {
    let scene = Scene::new().await;
    scene.midgame("").await;
    scene.tap(KAI, &scene.run(LANI, "abort").await, "Agree").await.says("Game 1 is called off");
    scene.board().says("both players agreed to call it off");

    scene.midgame("").await;
    scene.run(KAI, "abort").await;
    scene.run(LANI, "abort").await.says("Game 2 is called off");
    scene.run(KAI, "leaderboard").await.says("No games have counted yet");
}

#[tokio::test]
async fn a_rematch_swaps_colours_once_the_other_accepts() {
    let scene = Scene::new().await;
    let last = scene.beat(KAI, LANI).await;
    scene.tap(NOA, &last, "Rematch").await.privately("That game is between");
    let card = scene.tap(KAI, &last, "Rematch").await;
    card.says("challenges you to a rematch").says("4×4").says("**Kai** plays ⚪ light");
    scene.tap(KAI, &last, "Rematch").await.privately("already offered");
    assert_eq!(scene.boards().len(), 1);

    scene.tap(LANI, &card, "Accept").await;
    scene.board().says("Game 2 · 4×4").says("⚫ **Lani** (dark)");
    scene.tap(LANI, &last, "Rematch").await.privately("already had its rematch");
    assert_eq!(scene.boards().len(), 2, "the final board stays");
}

#[tokio::test]
async fn two_rematches_at_one_instant_make_one_game() {
    let scene = Scene::new().await;
    let last = scene.beat(KAI, LANI).await;
    scene.tap_together(&last, [(KAI, "Rematch"), (LANI, "Rematch")]).await;
    assert_eq!(scene.boards().len(), 2);
    scene.board().says("Game 2").says("⚫ **Lani** (dark)");
}
