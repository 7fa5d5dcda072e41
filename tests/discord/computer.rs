//! Games against the computer. No snapshot here shows a move of its choosing.

use insta::{assert_snapshot, with_settings};
use konane::engine::{Budget, search};
use konane::rules::{Game, Opening};

use crate::fake::Message;
use crate::scene::*;

/// Hides the moves, and all that follows from them.
const CHOICES: [(&str, &str); 4] = [
    (r"(🖼 board.png|▾ [^:]+): .*", "$1: {…}"),
    (r"\b[a-t]\d+(-[a-t]\d+)?\b", "{move}"),
    (r"taking \d+", "taking {n}"),
    (r"\d+%", "{n}%"),
];

/// Plays game `number`, on 4×4, out for Kai, who taps each move.
async fn play_out(scene: &Scene, number: i64) {
    let play = async {
        while scene.board().buttons().contains(&"Resign") {
            let mut game = Game::new("4".parse().unwrap(), Opening::Free);
            for play in scene.moves(number).await {
                game.play(play.parse().unwrap()).unwrap();
            }
            let advice = search(game.position(), Budget::Nodes(1_000_000), 0).unwrap();
            scene
                .tap(KAI, &scene.board(), &advice.best.to_string())
                .await;
        }
    };
    scene
        .briefly("Kai plays the game out perfectly", play)
        .await;
}

#[tokio::test]
async fn a_win_over_the_computer_is_on_the_profile_but_not_the_leaderboard() {
    let scene = Scene::new().await;
    scene.run(KAI, "computer level:6 size:4 color:light").await;
    play_out(&scene, 1).await;
    scene.look();
    scene.run(KAI, "leaderboard").await;
    scene.run(KAI, "profile").await;

    scene.tap(KAI, &scene.board(), "Rematch").await;
    play_out(&scene, 2).await;
    scene.look();
    assert_eq!(scene.boards().len(), 2);
    with_settings!({ filters => CHOICES }, { assert_snapshot!(scene.transcript()); });
}

#[tokio::test]
async fn every_level_is_introduced_by_name() {
    let scene = Scene::new().await;
    for level in 1..=6 {
        scene
            .run(KAI, &format!("computer level:{level} color:dark"))
            .await;
        scene.run(KAI, "abort").await;
    }
    assert_snapshot!(scene.transcript_without_boards());
}

#[tokio::test]
async fn every_level_answers_on_the_smallest_and_largest_boards_with_both_openings() {
    let scene = Scene::new().await;
    for level in 1..=6 {
        for terms in ["size:4 opening:traditional", "size:20 opening:free"] {
            scene
                .run(
                    STARS,
                    &format!("computer level:{level} color:light {terms}"),
                )
                .await;
            let removal = scene.suggestions(STARS, "move move:").await.remove(0);
            scene.say(STARS, removal.as_str().unwrap()).await[0]
                .says("(after `")
                .says("your turn to jump");
            scene.resign(STARS).await;
        }
    }
}

#[tokio::test]
async fn challenging_the_bot_starts_a_game_at_once_and_games_vary() {
    let scene = Scene::new().await;
    let mut removals = std::collections::HashSet::new();
    for number in 1..=4 {
        scene
            .run(KAI, "challenge opponent:@Kōnane color:light")
            .await
            .privately("level 1");
        scene
            .run(KAI, "computer level:2")
            .await
            .privately("You are still playing");
        removals.insert(scene.moves(number).await);
        scene.resign(KAI).await;
    }
    assert!(removals.len() > 1);
}

#[tokio::test]
async fn hints_and_takebacks_are_free_against_the_computer_only() {
    let mut scene = Scene::new().await;
    scene.run(KAI, "computer size:4 color:light").await;
    let hint = scene
        .briefly("Kai takes a hint", scene.tap(KAI, &scene.board(), "Hint"))
        .await
        .text();
    scene
        .play(
            [KAI; 2],
            &[hint
                .lines()
                .next()
                .unwrap()
                .trim_matches('*')
                .trim_start_matches("Try ")],
        )
        .await;
    assert_eq!(scene.moves(1).await.len(), 3);
    scene.tap(KAI, &scene.board(), "Take back").await;
    assert_eq!(scene.moves(1).await.len(), 1);
    play_out(&scene, 1).await;
    scene.board().says(&format!("{} wins!", mention(KAI)));
    scene.run(KAI, "profile").await;

    scene.channel = ANNEX;
    scene.midgame("").await;
    scene.run(KAI, "hint").await;
    with_settings!({ filters => CHOICES }, { assert_snapshot!(scene.transcript_without_boards()); });
}

#[tokio::test]
async fn a_hint_says_how_sure_it_is() {
    let mut scene = Scene::unstarted().await;
    for (story, terms, plies, proved) in [
        ("Kai is about to win", "size:4 color:dark", 6, true),
        ("Kai is about to lose", "size:4 color:light", 5, true),
        (
            "a large game has just begun",
            "size:12 color:dark",
            0,
            false,
        ),
    ] {
        // A search stops at a proof, so ample time costs nothing where there is one.
        scene.effort.move_time = if proved { MINUTE } else { MINUTE / 1_000 };
        scene.start().await;
        let ask = async {
            scene.run(KAI, &format!("computer {terms}")).await;
            let moves = SHORT_GAME[..plies].join(" ");
            scene
                .sql(&format!(
                    "UPDATE games SET moves = '{moves}' WHERE state = 'running'"
                ))
                .await;
            let hint = scene.run(KAI, "hint").await;
            scene.resign(KAI).await;
            hint
        };
        scene.show("hints", scene.briefly(story, ask).await.privately(""));
        scene.stop().await;
    }
    with_settings!({ filters => CHOICES }, { assert_snapshot!(scene.transcript()); });
}

#[tokio::test]
async fn the_board_says_when_the_computer_is_thinking() {
    let scene = Scene::new().await;
    scene.run(KAI, "computer size:4 color:dark").await;
    scene.run(KAI, "computer level:2").await;
    scene
        .briefly(
            "Kai has removed a1",
            scene.sql("UPDATE games SET moves = 'a1'"),
        )
        .await;
    scene.run(NOA, "board").await;
    scene.run(KAI, "hint").await;
    assert_snapshot!(scene.transcript());
}

#[tokio::test]
async fn the_computers_turn_survives_a_restart() {
    let mut scene = Scene::new().await;
    scene.run(KAI, "computer level:3 color:dark").await;
    // Without this, the computer's move is saved before the bot can be stopped.
    scene.sql("CREATE TRIGGER stall BEFORE UPDATE ON games WHEN NEW.revision = 2 BEGIN SELECT RAISE(ABORT, 'not now'); END").await;
    scene.discord().say(CHANNEL, KAI, "d4");
    scene.fake.round_trip().await;
    scene.stop().await;
    scene.sql("DROP TRIGGER stall").await;
    scene.start().await;
    scene.board().says("(after `d4`)").says("your turn to jump");
    assert_eq!((scene.moves(1).await.len(), scene.boards().len()), (2, 1));
}

#[tokio::test]
async fn a_game_against_the_computer_steps_aside_for_a_member() {
    let scene = Scene::new().await;
    scene
        .briefly(
            "Kai plays the computer",
            scene.run(KAI, "computer color:dark"),
        )
        .await;
    scene.play([KAI; 2], &["d4"]).await;
    let live = scene.board();
    scene.begin(KAI, LANI, "size:4").await;
    let aside = scene
        .boards()
        .into_iter()
        .find(|board| board.buttons() == ["Resume"])
        .unwrap();
    scene.show("has taken its board's place", &aside);
    scene.tap(KAI, &live, "Hint").await;
    scene.tap(KAI, &aside, "Resume").await;
    scene.run(KAI, "games").await;

    scene.play([KAI, LANI], &SHORT_GAME).await;
    scene.tap(KAI, &aside, "Resume").await;
    scene.board().says("(after `d4`)");
    assert_eq!(scene.boards().len(), 2);
    scene.tap(KAI, &aside, "Resume").await;

    scene.beat(KAI, LANI).await;
    scene.run(KAI, "computer").await;
    assert_snapshot!(scene.transcript_without_boards());
}

#[tokio::test]
async fn the_computer_stops_following_its_players_own_rated_game() {
    for (options, follows) in [("", false), ("rated:false", true)] {
        let mut scene = Scene::new().await;
        scene.channel = ANNEX;
        scene.run(KAI, "computer level:6 color:dark size:6").await;
        scene.channel = CHANNEL;
        scene.small_midgame(options).await;

        // The computer's own choices cannot be steered, so it is given the same opening.
        scene
            .sql("UPDATE games SET moves = 'c3 d3 a3-c3 f3-d3' WHERE number = 1")
            .await;
        scene.play([KAI, LANI], &["a1-a3"]).await;
        scene.channel = ANNEX;
        let answers = scene.say(KAI, "a1-a3").await;
        assert_eq!(scene.moves(1).await.len(), 5 + usize::from(follows));
        let explains = |message: &Message| message.text().contains("my move would be advice");
        assert_eq!(answers.iter().any(explains), !follows);
    }
}
