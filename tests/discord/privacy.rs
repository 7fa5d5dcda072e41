//! A member's own data and preferences, a departed server's data, and controls that are not what they seem.

use insta::assert_snapshot;
use sqlx::Executor;

use crate::scene::*;

/// Whether the database's files hold Shout's name, and their id.
fn traces(scene: &Scene) -> [bool; 2] {
    let files = std::fs::read_dir(scene.folder.path())
        .unwrap()
        .map(|file| file.unwrap().path());
    let files: Vec<_> = files.map(|file| std::fs::read(file).unwrap()).collect();
    [SHOUT.name.as_bytes(), &SHOUT.id.to_be_bytes()].map(|bytes| {
        files
            .iter()
            .any(|file| file.windows(bytes.len()).any(|window| window == bytes))
    })
}

#[tokio::test]
async fn forget_me_erases_the_name_and_id_from_the_disk_and_opponents_keep_their_records() {
    let scene = Scene::new().await;
    scene.beat(KAI, SHOUT).await;
    scene
        .briefly("Shout opens a puzzle", scene.run(SHOUT, "puzzle"))
        .await;
    scene
        .briefly("Shout challenges anyone", scene.run(SHOUT, "challenge"))
        .await;
    scene.begin(SHOUT, LANI, "").await;

    let question = scene.run(SHOUT, "forget-me").await;
    scene.tap(SHOUT, &question, "Keep it").await;
    assert_eq!(traces(&scene), [true, true]);
    scene.tap(SHOUT, &question, "Erase my data").await;
    assert_eq!(traces(&scene), [false, false]);

    scene.run(KAI, "leaderboard").await;
    scene.run(KAI, "games").await;
    scene.tap(KAI, &scene.boards()[0], "Rematch").await;
    scene.run(SHOUT, "profile").await;
    scene.tap(SHOUT, &question, "Erase my data").await;
    assert_snapshot!(scene.transcript());
}

#[tokio::test]
async fn a_servers_data_goes_thirty_days_after_removal_even_one_that_the_bot_slept_through() {
    for heard in [true, false] {
        let mut scene = Scene::new().await;
        scene.beat(KAI, LANI).await;
        scene.midgame("").await;
        scene.channel = ABROAD;
        scene.beat(KAI, NOA).await;
        if heard {
            scene.happen(|state| state.kick(SERVER)).await;
        } else {
            scene.stop().await;
            scene.discord().kick(SERVER);
            scene.start().await;
        }
        scene.wait(29 * DAY).await;
        assert_eq!(scene.sql("SELECT '' || count(*) FROM games").await, ["3"]);
        scene.wait(2 * DAY).await;
        assert_eq!(scene.sql("SELECT '' || server_id FROM games").await, ["11"]);
        assert_eq!(
            scene
                .sql("SELECT '' || user_id FROM members WHERE user_id NOT NULL ORDER BY 1")
                .await,
            ["101", "103"]
        );
    }
}

#[tokio::test]
async fn an_outage_of_any_length_erases_nothing() {
    let scene = Scene::new().await;
    scene.beat(KAI, LANI).await;
    scene.happen(|state| state.outage(SERVER)).await;
    scene.wait(40 * DAY).await;
    scene.happen(|state| state.invite(SERVER)).await;
    scene.run(KAI, "leaderboard").await.says("**Kai** · 1 won");
}

#[tokio::test]
async fn forged_and_foreign_controls_change_and_reveal_nothing() {
    let mut scene = Scene::new().await;
    scene.midgame("").await;
    let card = scene
        .briefly("Noa challenges anyone", scene.run(NOA, "challenge"))
        .await;
    let puzzle = scene
        .briefly(
            "Kai opens a puzzle",
            scene.run(KAI, "puzzle difficulty:easy"),
        )
        .await;
    let mut real = Vec::new();
    for message in [scene.board(), card, puzzle] {
        // One button stands for all the moves.
        let ids = message.control_ids().flat_map(|id| id.split('|').next());
        real.extend(ids.map(str::to_owned));
    }
    real.dedup();
    let real = real.into_iter();
    let made_up = [
        "",
        "resign",
        "{}",
        "'; DROP TABLE games; --",
        r#"{"game":[1,4,"confirm_resign"]}"#,
        r#"{"game":[1,4,{"agree":"abort"}]}"#,
        r#"{"game":[1,4,"replay"]}"#,
        r#"{"game":[-1,99999999999999999999,"review"]}"#,
        r#"{"games":[102,4294967295]}"#,
        r#"{"leaderboard":["wins","all",4294967295]}"#,
        r#"{"answer":[0,99]}"#,
        r#"{"lesson":99}"#,
        r#"{"rules":99}"#,
        r#"{"puzzle":"@everyone"}"#,
        r#"{"forget":102}"#,
    ];
    scene.channel = ABROAD;
    let carrier = scene
        .briefly(
            "in another server, Kai opens the help",
            scene.run(KAI, "help"),
        )
        .await;
    let dump = "SELECT moves || revision || state FROM games UNION ALL SELECT coalesce(answer, 'open') FROM challenges
        UNION ALL SELECT position FROM attempts UNION ALL SELECT '' || user_id FROM members";
    let before = scene.sql(dump).await;
    for id in real.chain(made_up.map(str::to_owned)) {
        scene
            .forge(KAI, &carrier, &id, Some("g5-e5"))
            .await
            .privately("")
            .lacks("Lani")
            .lacks("Noa");
    }
    assert_eq!(scene.sql(dump).await, before);
    assert_snapshot!(scene.transcript());
}

#[tokio::test]
async fn neither_consent_nor_a_rematch_can_be_forged() {
    let scene = Scene::new().await;
    scene.midgame("").await;
    let request = scene.run(KAI, "abort").await;
    scene.tap(KAI, &request, "Agree").await;
    for id in [
        r#"{"game":[1,4,{"agree":"takeback"}]}"#,
        r#"{"game":[1,4,"rematch"]}"#,
    ] {
        scene.forge(LANI, &request, id, None).await;
    }
    assert_eq!(scene.moves(1).await.len(), 4);
    assert_snapshot!(scene.transcript());
}

#[tokio::test]
async fn a_member_can_turn_off_challenges_and_pings() {
    let mut scene = Scene::new().await;
    scene.midgame("").await;
    let panel = scene.run(LANI, "preferences").await;
    let panel = scene.tap(LANI, &panel, "Challenges: on").await;
    let panel = scene.tap(LANI, &panel, "Turn pings: on").await;
    scene.restart().await;
    scene.channel = ANNEX;
    scene.run(NOA, "challenge opponent:@Lani").await;
    scene.channel = CHANNEL;

    scene.wait(HOUR).await;
    scene.say(KAI, "g5-e5").await;
    scene.run(KAI, "takeback").await;
    scene.wait(23 * HOUR).await;

    scene.tap(LANI, &panel, "Challenges: off").await;
    scene.channel = ANNEX;
    scene.run(NOA, "challenge opponent:@Lani").await;
    assert_snapshot!(scene.transcript());
}

#[tokio::test]
async fn text_boards_and_high_contrast_follow_the_member_onto_the_largest_board() {
    let scene = Scene::new().await;
    scene.begin(STARS, SHOUT, "size:20").await;
    let plain = scene.board();
    let panel = scene.run(SHOUT, "preferences").await;
    scene.tap(SHOUT, &panel, "Text boards: off").await;
    scene.tap(SHOUT, &panel, "High contrast: off").await;
    scene.run(STARS, "board").await;
    assert_ne!(
        plain.lacks("```").files[0].bytes,
        scene.board().files[0].bytes
    );
    assert_snapshot!(scene.transcript());
}

#[tokio::test]
async fn an_erasure_that_a_reader_holds_up_is_finished_later_even_after_a_restart() {
    for restart in [false, true] {
        let mut scene = Scene::new().await;
        scene.beat(KAI, SHOUT).await;
        let question = scene.run(SHOUT, "forget-me").await;
        let mut reader = scene.open_database().await;
        reader
            .execute("BEGIN; SELECT count(*) FROM members")
            .await
            .unwrap();
        scene.tap(SHOUT, &question, "Erase my data").await;
        if restart {
            scene.stop().await;
        }
        // The reader stays open, since the last connection to close would tidy up by itself.
        reader.execute("ROLLBACK").await.unwrap();
        assert_eq!(traces(&scene), [true, true]);
        if restart {
            scene.start().await;
        }
        scene.wait(30 * SECOND).await;
        assert_eq!(traces(&scene), [false, false], "restart: {restart}");
    }
}

#[tokio::test]
async fn a_puzzle_that_was_queued_does_not_bring_a_forgotten_member_back() {
    let scene = crate::limits::with_a_slow_review().await;
    scene.beat(KAI, SHOUT).await;
    let question = scene.run(SHOUT, "forget-me").await;
    for (member, line) in [(KAI, "review game:1"), (SHOUT, "puzzle difficulty:hard")] {
        let asked = scene.discord().command(CHANNEL, member, line, &[]);
        scene
            .fake
            .until("the deferral", |state| state.interactions[&asked].callback)
            .await;
    }
    scene.tap(SHOUT, &question, "Erase my data").await;
    scene.wait(30 * SECOND).await;
    assert_eq!(traces(&scene), [false, false]);
}
