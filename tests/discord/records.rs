//! Profiles, lists of games, replays, records and reviews.

use insta::assert_snapshot;
use konane::engine::Level;
use konane::rules::{Game, Opening};
use serde_json::json;

use crate::fake::Member;
use crate::scene::*;

#[tokio::test]
async fn a_profile_has_the_record_the_streak_the_chart_and_the_head_to_head() {
    let scene = Scene::new().await;
    scene.run(KAI, "profile player:@Lani").await;
    for (winner, loser) in [(LANI, KAI), (KAI, LANI), (KAI, NOA)] {
        scene.beat(winner, loser).await;
    }
    scene.run(LANI, "profile player:@Kai").await;
    scene.run(NOA, "profile").await;
    assert_snapshot!(scene.transcript());
}

#[tokio::test]
async fn games_lists_the_running_ones_first_and_pages_through_the_rest() {
    let mut scene = Scene::new().await;
    scene.begin(KAI, LANI, "").await;
    let running = scene.board();
    scene.channel = ANNEX;
    for _ in 0..9 {
        scene.beat(LANI, KAI).await;
    }
    let page = scene.run(KAI, "games").await;
    scene
        .tap(KAI, page.says(&running.id.to_string()), "Older")
        .await;

    scene.suggestions(KAI, "replay game:1").await;
    scene.suggestions(NOA, "replay game:2").await;
    scene.channel = ABROAD;
    scene.run(KAI, "games").await;
    scene.run(KAI, "export game:1").await;
    assert_snapshot!(scene.transcript_without_boards());
}

#[tokio::test]
async fn lists_and_records_say_how_each_game_ended() {
    let scene = Scene::new().await;
    scene.midgame("").await;
    scene.resign(KAI).await;
    scene.midgame("clock:1m").await;
    scene
        .briefly("Kai runs out of time", scene.wait(2 * MINUTE))
        .await;
    scene.begin(KAI, LANI, "size:5x4 opening:traditional").await;
    scene.resign(LANI).await;
    scene.midgame("").await;
    for line in [
        "games",
        "games player:@Kai",
        "replay game:3",
        "review game:3",
    ] {
        scene.run(LANI, line).await;
    }
    for number in 1..=4 {
        scene.run(LANI, &format!("export game:{number}")).await;
    }
    assert_snapshot!(scene.transcript_without_boards());
}

#[tokio::test]
async fn a_record_is_tag_lines_and_numbered_moves_whatever_the_names() {
    const QUOTER: Member = Member::new(KAI.id, "K\"]\n[ai\\");
    let scene = Scene::new().await;
    scene
        .briefly(
            "a member with a quote, a line break and a backslash in their name wins",
            scene.beat(QUOTER, LANI),
        )
        .await;
    let file = scene.run(LANI, "export").await.files.remove(0);
    assert!(file.bytes.ends_with(b"\n1-0\n"));
    assert_snapshot!(scene.transcript());
}

#[tokio::test]
async fn a_replay_is_public_by_command_and_private_by_button() {
    let scene = Scene::new().await;
    let board = scene.beat(KAI, LANI).await;
    let replay = scene.run(NOA, "replay game:1").await;
    assert!(replay.files[0].bytes.starts_with(b"GIF89a"));
    assert_eq!(
        scene.tap(NOA, &board, "Replay").await.files[0].bytes,
        replay.files[0].bytes
    );
    scene.run(NOA, "replay").await;

    scene.begin(NOA, LANI, "").await;
    scene.play([NOA, LANI], &["d4"]).await;
    scene.run(NOA, "replay").await;
    assert_snapshot!(scene.transcript());
}

#[tokio::test]
async fn a_review_thinks_visibly_proves_the_losing_move_and_is_kept() {
    let mut scene = Scene::new().await;
    let review = scene
        .tap(LANI, &scene.beat(KAI, LANI).await, "Review")
        .await;
    review
        .privately("You threw away")
        .says("wins against any defence")
        .lacks("Estimate");
    assert_eq!(
        review
            .files
            .iter()
            .map(|file| &file.name)
            .collect::<Vec<_>>(),
        ["board.png", "safe-jumps.png", "chances.png"]
    );

    assert!(
        scene
            .discord()
            .interactions
            .values()
            .any(|interaction| interaction.callback == Some(5))
    );

    scene.restart().await;
    assert_eq!(scene.run(LANI, "review").await.text(), review.text());
    scene
        .sql("UPDATE reviews SET notes = json_set(notes, '$[7][0]', json('{\"chance\":0.25}'))")
        .await;
    scene.run(KAI, "review").await.says("about a 25% chance");
}

#[tokio::test]
async fn a_review_judges_both_sides_and_speaks_to_a_player() {
    let scene = Scene::new().await;
    let board = scene.beat(KAI, LANI).await;
    for reader in [KAI, NOA] {
        scene.tap(reader, &board, "Review").await;
    }
    assert_snapshot!(scene.transcript());
}

/// The analyses are made up and stored, so that the words do not depend on the engine.
#[tokio::test]
async fn a_review_keeps_proof_and_estimate_apart() {
    let scene = Scene::new().await;
    scene.midgame("").await;
    scene.run(KAI, "review").await;
    scene.resign(LANI).await;
    let won = json!("won");
    let lost = json!("lost");
    let chance = |chance: f64| json!({ "chance": chance });
    for (story, outlooks) in [
        ("dark was always winning", [&won, &lost, &won, &lost, &won]),
        ("light threw a win away", [&lost, &won, &lost, &won, &won]),
        (
            "light threw a win away and got it back",
            [&lost, &won, &won, &won, &lost],
        ),
        (
            "nothing is proved",
            [
                &chance(0.5),
                &chance(0.5),
                &chance(0.5),
                &chance(0.5),
                &chance(0.75),
            ],
        ),
        (
            "only the loss after light's move is proved",
            [&chance(0.5), &chance(0.5), &chance(0.5), &chance(0.5), &won],
        ),
        (
            "only the win before light's move is proved",
            [&chance(0.5), &chance(0.5), &lost, &won, &chance(0.75)],
        ),
    ] {
        let best = [Some("d4"), Some("d5"), Some("b4-d4"), Some("g4-e4"), None];
        let notes = json!(outlooks.into_iter().zip(best).collect::<Vec<_>>());
        scene
            .briefly(
                story,
                scene.sql(&format!("REPLACE INTO reviews VALUES (1, '{notes}', 3)")),
            )
            .await;
        scene.run(KAI, "review").await;
    }
    assert_snapshot!(scene.transcript());
}

#[tokio::test]
async fn the_largest_game_between_the_longest_names_has_every_record() {
    let mut game = Game::new("20".parse().unwrap(), Opening::Free);
    while let Some(play) = Level::ALL[1].choose(game.position(), Level::FULL_TIME, 1) {
        game.play(play).unwrap();
    }
    let last = game.last_move().unwrap();
    let scene = Scene::new().await;
    scene.begin(STARS, SHOUT, "size:20").await;
    game.rewind(game.moves().len() - 1);
    scene
        .sql(&format!("UPDATE games SET moves = '{}'", game.move_list()))
        .await;
    let board = scene
        .say([STARS, SHOUT][game.moves().len() % 2], &last.to_string())
        .await
        .remove(0);

    let [one, other] = scene
        .tap_together(&board, [(STARS, "Review"), (SHOUT, "Review")])
        .await;
    let kept = scene.tap(STARS, &board, "Review").await;
    assert_eq!(
        (one.text(), other.files.len()),
        (kept.text(), 3),
        "there is one analysis"
    );
    for (button, files) in [("Replay", 1), ("Review", 2)] {
        assert_eq!(
            scene
                .tap(KAI, board.says("wins!"), button)
                .await
                .lacks("…")
                .files
                .len(),
            files
        );
    }
    for command in ["export", "profile", "games", "leaderboard by:rating"] {
        assert!(
            scene
                .run(SHOUT, command)
                .await
                .lacks("…")
                .lacks("@everyone")
                .mentioned
                .is_empty()
        );
    }
}

#[tokio::test]
async fn a_games_label_is_as_good_as_its_number() {
    let scene = Scene::new().await;
    scene.beat(KAI, LANI).await;
    scene.beat(NOA, MANAGER).await;
    let asked = scene
        .happen(|state| state.autocomplete(CHANNEL, KAI, "export game:"))
        .await;
    let choice = scene.discord().interactions[&asked].choices[0].clone();
    for text in [&choice["name"], &choice["value"]].map(|text| text.as_str().unwrap()) {
        scene
            .run(NOA, &format!("export game:{text}"))
            .await
            .says("game 1");
    }
    assert!(
        scene
            .run(NOA, "export game:soon")
            .await
            .privately("")
            .files
            .is_empty()
    );
}
