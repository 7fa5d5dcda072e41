//! Games against the computer.

use konane::engine::{Budget, search};
use konane::store::ServerId;

use crate::fake::Message;
use crate::scene::*;

/// Plays game `number` out for Kai, who taps each move.
async fn play_out(scene: &Scene, number: i64) -> Message {
    while scene.board().buttons().contains(&"Resign") {
        let game =
            scene.bot().club().store().read().await.unwrap().game_numbered(ServerId(SERVER as i64), number).await;
        let advice = search(game.unwrap().unwrap().game.position(), Budget::Nodes(1_000_000), 0).unwrap();
        scene.tap(KAI, &scene.board(), &advice.best.to_string()).await;
    }
    scene.board()
}

#[tokio::test]
async fn a_win_over_the_computer_is_on_the_profile_but_not_the_leaderboard() {
    let scene = Scene::new().await;
    scene.run(KAI, "computer level:6 size:4 color:light").await.privately("**Manō** the shark, level 6");
    play_out(&scene, 1).await.says(&format!("{} wins!", mention(KAI))).lacks("Ratings");
    scene.run(KAI, "leaderboard").await.says("No games have counted");
    scene.run(KAI, "profile").await.says("Best computer beaten unaided: Level 6 Manō");

    scene.tap(KAI, &scene.board(), "Rematch").await.privately("You are ⚫ dark");
    assert!(play_out(&scene, 2).await.says("Manō").says("**Kai** has no jump left").mentioned.is_empty());
    assert_eq!(scene.boards().len(), 2);
}

#[tokio::test]
async fn every_level_answers_on_the_smallest_and_largest_boards_with_both_openings() {
    let scene = Scene::new().await;
    for level in 1..=6 {
        for terms in ["size:4 opening:traditional", "size:20 opening:free"] {
            scene.run(STARS, &format!("computer level:{level} color:light {terms}")).await;
            let removal = scene.suggestions(STARS, "move move:").await.remove(0);
            scene.say(STARS, removal.as_str().unwrap()).await[0].says("taking").says("your turn to jump");
            scene.resign(STARS).await;
        }
    }
}

#[tokio::test]
async fn challenging_the_bot_starts_a_game_at_once_and_games_vary() {
    let scene = Scene::new().await;
    let mut removals = std::collections::HashSet::new();
    for number in 1..=4 {
        scene.run(KAI, "challenge opponent:@Kōnane color:light").await.privately("level 1");
        scene.run(KAI, "computer level:2").await.privately("You are still playing");
        removals.insert(scene.moves(number).await);
        scene.resign(KAI).await;
    }
    assert!(removals.len() > 1);
}

#[tokio::test]
async fn hints_and_takebacks_are_free_against_the_computer_only() {
    let mut scene = Scene::new().await;
    scene.run(KAI, "computer size:4 color:light").await;
    let hint = scene.tap(KAI, &scene.board(), "Hint").await;
    let text = hint.privately("It wins against any defence").text();
    assert_eq!(hint.files.len(), 1);
    scene.say(KAI, text.lines().next().unwrap().trim_start_matches("Try ")).await;
    assert_eq!(scene.moves(1).await.len(), 3);
    scene.run(KAI, "takeback").await.privately("takes back");
    assert_eq!(scene.moves(1).await.len(), 1);
    play_out(&scene, 1).await.says(&format!("{} wins!", mention(KAI)));
    scene.run(KAI, "profile").await.lacks("Best computer");

    scene.channel = ANNEX;
    scene.midgame("").await;
    scene.run(KAI, "hint").await.privately("only for games against the computer");
}

#[tokio::test]
async fn the_computers_turn_survives_a_restart() {
    let mut scene = Scene::new().await;
    scene.run(KAI, "computer level:3 color:dark").await;
    // Without this, the computer's move is saved before the bot can be stopped.
    scene.sql("CREATE TRIGGER stall BEFORE UPDATE ON games WHEN NEW.revision = 2 BEGIN SELECT RAISE(ABORT, 'not now'); END").await;
    scene.discord().say(CHANNEL, KAI, "d4");
    while scene.moves(1).await.is_empty() {
        tokio::task::yield_now().await;
    }
    scene.stop().await;
    scene.sql("DROP TRIGGER stall").await;
    scene.start().await;
    scene.board().says("(after `d4`)").says("your turn to jump");
    assert_eq!((scene.moves(1).await.len(), scene.boards().len()), (2, 1));
}

#[tokio::test]
async fn a_game_against_the_computer_steps_aside_for_a_member() {
    let scene = Scene::new().await;
    scene.run(KAI, "computer color:dark").await;
    scene.say(KAI, "d4").await;
    scene.begin(KAI, LANI, "size:4").await;
    let aside = scene.boards().into_iter().find(|board| board.buttons() == ["Resume"]).unwrap();
    scene.tap(KAI, aside.says("set aside"), "Resume").await.privately("You are still playing");

    scene.play([KAI, LANI], &SHORT_GAME).await;
    scene.tap(KAI, &aside, "Resume").await.privately("Back to game 1");
    scene.board().says("(after `d4`)");
    assert_eq!(scene.boards().len(), 2);
}
