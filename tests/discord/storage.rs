//! A database that cannot be opened, or will not take a write.

use insta::assert_snapshot;
use konane::store::{Location, OpenError};
use sqlx::Executor;

use crate::scene::*;

#[tokio::test]
async fn a_database_from_a_newer_version_or_another_program_is_refused_untouched() {
    let mut scene = Scene::new().await;
    scene.beat(KAI, LANI).await;
    scene.stop().await;
    let refusal = async || {
        let before = std::fs::read(scene.database()).unwrap();
        let error = Location::file(&scene.database())
            .open()
            .await
            .err()
            .unwrap();
        assert!(
            std::fs::read(scene.database()).unwrap() == before,
            "the file was changed"
        );
        error
    };
    scene
        .sql("INSERT INTO _sqlx_migrations VALUES (999, 'future', '', TRUE, x'00', 0)")
        .await;
    assert!(matches!(refusal().await, OpenError::Newer(_)));
    scene.sql("DROP TABLE _sqlx_migrations").await;
    assert!(matches!(refusal().await, OpenError::Foreign(_)));
}

#[tokio::test]
async fn a_locked_database_plays_nothing_and_says_so() {
    let scene = Scene::new().await;
    scene.midgame("").await;
    let mut other = scene.open_database().await;
    other.execute("BEGIN IMMEDIATE").await.unwrap();
    scene.say(KAI, "g5-e5").await;
    scene.run(KAI, "move move:g5-e5").await;
    assert_snapshot!(scene.transcript());
    other.execute("ROLLBACK").await.unwrap();

    assert_eq!(scene.moves(1).await.len(), 4);
    scene.play([KAI, LANI], &["g5-e5"]).await;
}

#[tokio::test]
async fn a_write_that_fails_halfway_leaves_neither_the_win_nor_the_move() {
    let scene = Scene::new().await;
    scene.begin(KAI, LANI, "size:4").await;
    scene.play([KAI, LANI], &SHORT_GAME[..6]).await;
    // SQLite rolls back by itself when the disk is full.
    scene.sql("CREATE TRIGGER no_room BEFORE INSERT ON jobs BEGIN SELECT RAISE(ROLLBACK, 'disk is full'); END").await;
    scene.say(KAI, SHORT_GAME[6]).await[0].says("**not played**");
    scene
        .run(KAI, "leaderboard")
        .await
        .says("No games have counted");

    scene.sql("DROP TRIGGER no_room").await;
    scene.play([KAI, LANI], &SHORT_GAME[6..]).await;
    scene.run(KAI, "leaderboard").await.says("**Kai** · 1 won");
}

#[tokio::test]
async fn a_move_that_was_called_not_played_is_not_played_later_from_history() {
    let mut scene = Scene::new().await;
    scene.midgame("").await;
    scene.sql("CREATE TRIGGER no_room BEFORE INSERT ON jobs BEGIN SELECT RAISE(ROLLBACK, 'disk is full'); END").await;
    scene.say(KAI, "g5-e5").await[0].says("**not played**");
    scene.sql("DROP TRIGGER no_room").await;
    scene.restart().await;
    assert_eq!(scene.moves(1).await.len(), 4);
    scene.play([KAI, LANI], &["g5-e5"]).await;
}

#[tokio::test]
async fn time_during_which_nothing_could_be_saved_is_charged_to_nobody() {
    let scene = Scene::new().await;
    scene.midgame("clock:1m").await;
    let mut other = scene.open_database().await;
    other.execute("BEGIN IMMEDIATE").await.unwrap();
    scene.say(KAI, "g5-e5").await[0].says("**not played**");
    scene.discord().advance(HOUR);
    other.execute("ROLLBACK").await.unwrap();
    scene.wait(MINUTE / 2).await;
    scene.play([KAI, LANI], &["g5-e5"]).await;
}
