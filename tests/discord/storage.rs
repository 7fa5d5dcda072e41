//! Upgrading the database, and a database that will not take a write.

use konane::store::{Location, OpenError};
use sqlx::migrate::Migrator;
use sqlx::{Connection, Executor};

use crate::scene::*;

async fn migrations() -> Migrator {
    Migrator::new(std::path::Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/migrations"))).await.unwrap()
}

#[tokio::test]
async fn a_database_of_the_first_format_is_upgraded_whole_and_its_games_are_rated() {
    let mut scene = Scene::unstarted().await;
    let mut old = scene.open_database().await;
    Migrator::with_migrations(migrations().await.iter().take(1).cloned().collect()).run(&mut old).await.unwrap();
    old.execute(include_str!("../data/format-1.sql")).await.unwrap();
    old.close().await.unwrap();

    scene.start().await;
    scene.run(KAI, "leaderboard").await.says("**Kai** · 1 won, 0 lost");
    scene.run(KAI, "leaderboard by:rating period:week").await.says("**Kai** · 1662?").says("**Lani** · 1338?");
    scene.play([KAI, LANI], &["g5-e5"]).await;
    scene.board().says("Game 2");
    assert_eq!(scene.sql("SELECT description FROM _sqlx_migrations").await.len(), migrations().await.iter().count());
}

#[tokio::test]
async fn a_database_from_a_newer_version_or_another_program_is_refused_untouched() {
    let mut scene = Scene::new().await;
    scene.beat(KAI, LANI).await;
    scene.stop().await;
    let refusal = async || {
        let before = std::fs::read(scene.database()).unwrap();
        let error = Location::file(&scene.database()).open().await.err().unwrap();
        assert!(std::fs::read(scene.database()).unwrap() == before, "the file was changed");
        error
    };
    scene.sql("INSERT INTO _sqlx_migrations VALUES (999, 'future', '', TRUE, x'00', 0)").await;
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
    scene.say(KAI, "g5-e5").await[0].says("**not played**").says("Try again");
    scene.run(KAI, "move move:g5-e5").await.privately("**not played**");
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
    scene
        .sql("CREATE TRIGGER no_room BEFORE INSERT ON errands BEGIN SELECT RAISE(ROLLBACK, 'disk is full'); END")
        .await;
    scene.say(KAI, SHORT_GAME[6]).await[0].says("**not played**");
    scene.run(KAI, "leaderboard").await.says("No games have counted");

    scene.sql("DROP TRIGGER no_room").await;
    scene.play([KAI, LANI], &SHORT_GAME[6..]).await;
    scene.run(KAI, "leaderboard").await.says("**Kai** · 1 won");
}

#[tokio::test]
async fn a_move_that_was_called_not_played_is_not_played_later_from_history() {
    let mut scene = Scene::new().await;
    scene.midgame("").await;
    scene
        .sql("CREATE TRIGGER no_room BEFORE INSERT ON errands BEGIN SELECT RAISE(ROLLBACK, 'disk is full'); END")
        .await;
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
