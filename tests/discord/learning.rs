//! Help, rules, lessons and puzzles.

use insta::assert_snapshot;
use konane::engine::Solver;
use konane::rules::Position;

use crate::fake::{Member, Message};
use crate::scene::*;
use crate::transcript::text;

/// A puzzle whose every answer is forced, so that no engine could play it differently.
const FORCED: &str = "ox..../....../...xo./....../....../xo.... d";

#[tokio::test]
async fn help_lists_every_command() {
    let scene = Scene::new().await;
    let help = scene.run(KAI, "help").await;
    for command in scene.discord().commands.iter().filter(|command| command["name"] != "help") {
        help.says(&format!("`/{}", text(&command["name"])));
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
    let card = scene.briefly("Lani challenges anyone", scene.run(LANI, "challenge")).await;
    let mut lesson = scene.tap(KAI, &card, "Learn to play").await;
    assert_eq!(scene.briefly("/learn shows Noa the same", scene.run(NOA, "learn")).await.text(), lesson.text());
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

/// The puzzle that Kai or Lani opened last.
async fn open_position(scene: &Scene) -> Position {
    scene.sql("SELECT position FROM attempts ORDER BY id DESC").await[0].parse().unwrap()
}

async fn solve(scene: &Scene, member: Member, mut puzzle: Message) -> Message {
    while !puzzle.choices().is_empty() {
        let winning = Solver::new().solve(&open_position(scene).await).unwrap().winning_move.unwrap();
        puzzle = scene.tap(member, &puzzle, &winning.to_string()).await;
    }
    puzzle.privately("Solved!").clone()
}

#[tokio::test]
async fn a_puzzle_refutes_every_move_but_one() {
    let mut scene = Scene::new().await;
    for difficulty in ["easy", "medium", "hard"] {
        let first = scene.run(KAI, &format!("puzzle difficulty:{difficulty}")).await;
        let winning = Solver::new().winning_moves(&open_position(&scene).await).unwrap();
        assert_eq!(winning.len(), 1);
        let mut puzzle = first.privately(difficulty).says("Exactly one move wins").clone();
        for wrong in first.choices().into_iter().filter(|choice| *choice != winning[0].to_string()) {
            puzzle = scene.tap(KAI, &puzzle, wrong).await.says(&format!("`{wrong}` loses")).clone();
        }
        scene.tap(KAI, &first, &winning[0].to_string()).await.says("has moved on");
        scene.restart().await;
        solve(&scene, KAI, puzzle).await.lacks("streak");
    }
    scene.run(KAI, "profile").await.says("Puzzles: 3 solved");
}

#[tokio::test]
async fn a_puzzle_is_played_out_against_the_best_defence() {
    let scene = Scene::new().await;
    let today = scene.discord().now() / DAY.as_millis() as i64;
    scene.sql(&format!("INSERT INTO daily_puzzles VALUES ({today}, '{FORCED}'), ({today} + 1, '{FORCED}')")).await;
    let first = scene.run(KAI, "puzzle").await;
    let mut puzzle = first.clone();
    for play in ["a1-c1", "d4-f4", "a1-c1"] {
        puzzle = scene.tap(KAI, &puzzle, play).await;
    }
    scene.tap(KAI, &first, "d4-f4").await;
    scene.run(KAI, "puzzle").await;
    scene.wait(DAY).await;
    let again = async { solve(&scene, KAI, scene.run(KAI, "puzzle").await).await };
    scene.show("congratulates", &scene.briefly("Kai solves the next one", again).await);
    scene.run(KAI, "profile").await;
    assert_snapshot!(scene.transcript());
}

#[tokio::test]
async fn showing_the_answer_closes_the_puzzle() {
    let scene = Scene::new().await;
    let puzzle = scene.briefly("Kai opens an easy puzzle", scene.run(KAI, "puzzle difficulty:easy")).await;
    scene.sql(&format!("UPDATE attempts SET position = '{FORCED}'")).await;
    let menu = text(&puzzle.controls().next().unwrap()["custom_id"]);
    scene.forge(KAI, &puzzle, menu, Some("a1-a3")).await;
    let puzzle = scene.forge(KAI, &puzzle, menu, Some("a1-c1")).await;
    let shown = scene.tap(KAI, &puzzle, "Show me").await;
    scene.tap(KAI, &puzzle, "d4-f4").await;
    assert_snapshot!(scene.transcript());
    scene.tap(KAI, &shown, "New hard").await.privately("Puzzle · hard");
}

#[tokio::test]
async fn the_daily_puzzle_is_the_same_everywhere_and_builds_a_streak() {
    let mut scene = Scene::new().await;
    let lanis = scene.run(LANI, "puzzle").await;
    scene.channel = ABROAD;
    for (days_later, streak) in [(0, "1 day"), (1, "2 days"), (2, "1 day")] {
        scene.wait(days_later * DAY).await;
        let puzzle = scene.run(KAI, "puzzle").await;
        assert_eq!(puzzle.says("Puzzle of the day").alt() == lanis.alt(), days_later == 0);
        assert!(puzzle.buttons().is_empty(), "its answer has to be earned");
        solve(&scene, KAI, puzzle).await.says(&format!("streak is {streak}"));
        scene.run(KAI, "puzzle").await.privately("You have solved today's");
    }
}
