//! Help, rules and lessons.

use insta::assert_snapshot;

use crate::scene::*;
use crate::transcript::text;

#[tokio::test]
async fn help_is_one_screen_with_every_command_a_tap_away() {
    let scene = Scene::new().await;
    let help = scene.run(KAI, "help").await;
    let mut page = help.clone();
    let mut pages = String::new();
    for section in &help.buttons()[2..] {
        page = scene.tap(KAI, &page, section).await;
        pages += &page.text();
    }
    for command in &scene.discord().commands {
        assert!(
            pages.contains(&format!("`/{}", text(&command["name"]))),
            "{command}"
        );
    }
    scene.tap(KAI, &help, "Play the computer").await;
    assert_snapshot!(scene.transcript_without_boards());
}

#[tokio::test]
async fn the_rules_turn_their_own_pages_and_lead_to_the_lessons() {
    let scene = Scene::new().await;
    let mut page = scene.run(KAI, "rules").await;
    for label in ["Jumping", "Winning", "Back", "Winning", "Try the lessons"] {
        page = scene.tap(KAI, &page, label).await;
    }
    assert_snapshot!(scene.transcript());
}

#[tokio::test]
async fn the_course_explains_each_wrong_answer_and_ends_in_a_first_game() {
    let mut scene = Scene::new().await;
    let card = scene
        .briefly("Lani challenges anyone", scene.run(LANI, "challenge"))
        .await;
    let mut lesson = scene.tap(KAI, &card, "Learn to play").await;
    assert_eq!(
        scene
            .briefly("/learn shows Noa the same", scene.run(NOA, "learn"))
            .await
            .text(),
        lesson.text()
    );
    for labels in [
        &["b3", "a2", "b2", "Next lesson"][..],
        &["a1-b2", "a3-b3", "b4-b2", "d2-b2", "Next lesson"],
        &["a1-c1", "a1-c1-c3", "a1-e1", "Next lesson"],
        &["a1-e1", "d4-f4", "Next lesson"],
        &["a1-e1", "a1-c1", "Next lesson"],
        &["a1-c1", "d4-f4", "Play level 1"],
    ] {
        for &label in labels {
            lesson = scene.tap(KAI, &lesson, label).await;
            if label == "d2-b2" {
                scene.restart().await;
            }
        }
    }
    assert_snapshot!(scene.transcript());
}

#[tokio::test]
async fn the_strategy_course_explains_each_answer() {
    let scene = Scene::new().await;
    let mut lesson = scene.run(KAI, "learn course:strategy").await;
    for label in [
        &["a1-c1", "d2-f2", "d2-d4", "Next lesson"][..],
        &["a1-c1", "b6-b4", "Next lesson"],
        &["c1-c3", "c1-e1", "Next lesson"],
        &["d6-d4", "d6-f6", "Next lesson"],
        &["c5-e5", "f8-h8", "Next lesson"],
        &["a3-c3", "b6-d6", "Next lesson"],
        &["d6-d2", "c3-e3", "Next lesson"],
        &["b2-b4", "c1-e1"],
    ]
    .concat()
    {
        lesson = scene.tap(KAI, &lesson, label).await;
    }
    assert_snapshot!(scene.transcript());
}

#[tokio::test]
async fn move_answers_an_open_lesson_unless_there_is_a_game() {
    let scene = Scene::new().await;
    scene.run(KAI, "learn").await;
    assert_eq!(scene.suggestions(KAI, "move move:a").await, ["a1", "a3"]);
    scene.run(KAI, "move move:b3").await.privately("Not `b3`");
    scene.run(KAI, "move move:D4").await.privately("Yes, `d4`");
    scene
        .run(KAI, "move move:d4")
        .await
        .privately("You have no game");

    scene.run(KAI, "learn").await;
    scene.begin(KAI, LANI, "").await;
    scene.run(KAI, "move move:d4").await.privately("You played");
}

#[tokio::test]
async fn a_first_game_is_on_the_side_that_can_force_a_win() {
    let scene = Scene::new().await;
    scene
        .tap(KAI, &scene.run(KAI, "help").await, "Play the computer")
        .await
        .says("You are ⚪ light");
    scene.board().says("6×6");
}
