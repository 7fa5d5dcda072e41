//! Help, rules, lessons and puzzles.

use konane::club::COMMANDS;
use konane::engine::Solver;
use konane::rules::Position;

use crate::fake::{Member, Message};
use crate::scene::*;

#[tokio::test]
async fn help_lists_every_command() {
    let scene = Scene::new().await;
    let help = scene.run(KAI, "help").await;
    for command in COMMANDS.iter().filter(|command| command.name != "help") {
        help.privately(&format!("`/{}`", command.name));
    }
}

#[tokio::test]
async fn the_rules_turn_their_own_pages_and_lead_to_the_lessons() {
    let scene = Scene::new().await;
    let mut page = scene.run(KAI, "rules").await;
    for (label, text) in
        [("Jumping", "`a3-e3`"), ("Back", "papamū"), ("Jumping", "never turns"), ("Winning", "Kamehameha")]
    {
        let next = scene.tap(KAI, &page, label).await;
        assert_eq!((next.privately(text).id, next.files.len()), (page.id, 1));
        assert!(next.alt().contains("6×6"), "{}", next.alt());
        page = next;
    }
    assert!(page.alt().contains("light has no jump"), "{}", page.alt());
    scene.tap(KAI, &page, "Try the lessons").await.says("Lesson 1 of 6");
}

#[tokio::test]
async fn the_course_explains_each_wrong_answer_and_ends_in_a_first_game() {
    let mut scene = Scene::new().await;
    let card = scene.run(LANI, "challenge").await;
    let mut lesson = scene.tap(KAI, &card, "Learn to play").await;
    for (wrong, why, right, onward) in [
        ("b3", "is light, not yours", "b2", "Next lesson"),
        ("a1-b2", "no diagonal jumps", "d2-b2", "Next lesson"),
        ("a1-c1-c3", "cannot turn", "a1-e1", "Next lesson"),
        ("a1-e1", "Then you have no jump", "d4-f4", "Next lesson"),
        ("a1-e1", "spends both jumps", "a1-c1", "Next lesson"),
        ("a1-c1", "would have kept", "d4-f4", "Play level 1"),
    ] {
        let again = scene.tap(KAI, &lesson, wrong).await;
        let done = scene.tap(KAI, again.privately("❌").says(why), right).await;
        if right == "d2-b2" {
            scene.restart().await;
        }
        lesson = scene.tap(KAI, done.privately("✅"), onward).await;
    }
    lesson.says("level 1");
    scene.board().says("6×6").says("your turn to remove");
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
async fn showing_the_answer_closes_the_puzzle() {
    let scene = Scene::new().await;
    let puzzle = scene.run(KAI, "puzzle difficulty:easy").await;
    let answer = Solver::new().winning_moves(&open_position(&scene).await).unwrap()[0].to_string();
    let shown = scene.tap(KAI, &puzzle, "Show me").await;
    scene.tap(KAI, &puzzle, &answer).await.says("has moved on");
    scene.tap(KAI, shown.says(&format!("`{answer}` wins")), "New hard").await.privately("Puzzle · hard");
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
