//! A server's zone, its seasons and its daily post. The scene begins on a Wednesday at 06:00 UTC.

use insta::assert_snapshot;

use crate::puzzles::solve;
use crate::scene::*;

#[tokio::test]
async fn periods_turn_at_local_midnight_and_a_new_zone_recounts_them() {
    let scene = Scene::new().await;
    // Monday in UTC, but still Sunday in Hawaiʻi.
    scene.wait(5 * DAY).await;
    scene.beat(KAI, LANI).await;
    scene.wait(5 * HOUR).await;
    scene.beat(NOA, LANI).await;
    scene
        .run(KAI, "leaderboard period:week")
        .await
        .says("**Kai** · 1 won");
    assert_eq!(
        scene
            .suggestions(MANAGER, "admin settings timezone:honol")
            .await,
        ["Pacific/Honolulu"]
    );
    scene
        .run(MANAGER, "admin settings timezone:Hawaii time")
        .await
        .privately("don't know that time zone");
    scene
        .run(MANAGER, "admin settings timezone:honolulu")
        .await
        .says("Pacific/Honolulu");
    scene
        .run(NOA, "leaderboard period:week")
        .await
        .says("**Noa** · 1 won")
        .lacks("Kai");
    scene.run(NOA, "leaderboard").await.says("**Kai** · 1 won");
}

#[tokio::test]
async fn changing_the_zone_doubles_neither_a_streak_nor_a_daily_limit() {
    let scene = Scene::new().await;
    solve(&scene, KAI, scene.run(KAI, "puzzle").await)
        .await
        .says("1 day");
    for _ in 0..3 {
        scene.beat(KAI, LANI).await.says("? (+");
    }
    scene.wait(5 * HOUR).await;
    scene
        .run(MANAGER, "admin settings timezone:Pacific/Kiritimati")
        .await;
    scene
        .run(KAI, "puzzle")
        .await
        .says("You have solved today's");
    scene.beat(KAI, LANI).await.says("ratings stay");
    scene.wait(14 * HOUR).await;
    solve(&scene, KAI, scene.run(KAI, "puzzle").await)
        .await
        .says("2 days");

    // It is 01:00 UTC, an hour before midnight in this zone.
    scene
        .run(MANAGER, "admin settings timezone:America/Noronha")
        .await;
    for _ in 0..3 {
        scene.beat(KAI, NOA).await.says("? (+");
    }
    scene.wait(2 * HOUR).await;
    scene.beat(KAI, NOA).await.says("ratings stay");
}

#[tokio::test]
async fn a_season_has_fresh_standings_and_crowns_the_last_ones_winner() {
    let scene = Scene::new().await;
    scene.run(KAI, "leaderboard period:season").await;
    scene.run(KAI, "admin season name:Mine").await;
    scene.beat(NOA, LANI).await;
    scene.run(MANAGER, "admin season name:Makahiki").await;
    scene.beat(KAI, LANI).await;
    scene.run(MANAGER, "admin season name:makahiki").await;
    scene.run(MANAGER, "admin season name:Spring").await;
    scene.beat(LANI, KAI).await;
    scene
        .briefly(
            "game 1 is struck, and all is recounted",
            scene.run(MANAGER, "admin void game:1"),
        )
        .await;
    for line in [
        "leaderboard period:season",
        "leaderboard period:season season:Makahiki",
        "profile",
    ] {
        scene.run(KAI, line).await;
    }
    assert_snapshot!(scene.transcript());
}

#[tokio::test]
async fn the_daily_puzzle_is_posted_once_a_local_day_with_yesterdays_solvers() {
    let mut scene = Scene::new().await;
    let posts = |scene: &Scene| {
        scene
            .discord()
            .visible(ANNEX)
            .filter(|it| !it.from_interaction)
            .cloned()
            .collect::<Vec<_>>()
    };
    scene
        .run(
            MANAGER,
            "admin settings timezone:Pacific/Honolulu daily-puzzle:21",
        )
        .await;
    scene.wait(SECOND).await;
    let first = posts(&scene).remove(0);
    let puzzle = scene
        .tap(KAI, first.says("2025-01-14"), "Today's puzzle")
        .await;
    assert_eq!(puzzle.alt(), first.alt());
    solve(&scene, KAI, puzzle).await;

    scene.restart().await;
    scene.run(MANAGER, "admin settings daily-puzzle:21").await;
    scene.wait(3 * HOUR).await;
    assert_eq!(posts(&scene).len(), 1);
    scene.wait(2 * HOUR).await;
    posts(&scene)[1]
        .says("2025-01-15")
        .says("solved by **Kai**");
    scene
        .run(MANAGER, "admin settings stop-daily-puzzle:true")
        .await;
    scene.wait(DAY).await;
    assert_eq!(posts(&scene).len(), 2);
}

#[tokio::test]
async fn what_has_two_readings_is_asked_about_and_suggestions_show_each() {
    let scene = Scene::new().await;
    scene
        .run(MANAGER, "admin settings timezone:IST")
        .await
        .privately("`Europe/Dublin`");
    scene
        .run(MANAGER, "admin settings timezone:GMT-10")
        .await
        .says("`UTC-10`, where it is now 2025-01-14 20:00");
    assert_eq!(
        scene
            .suggestions(MANAGER, "admin settings timezone:são p")
            .await,
        ["America/Sao_Paulo"]
    );

    let readings = ["Fri 2025-01-17 07:00", "Fri 2025-01-17 19:00"];
    assert_eq!(
        scene
            .suggestions(MODERATOR, "tournament create starts:friday 7")
            .await,
        readings
    );
    let question = scene
        .run(
            MODERATOR,
            "tournament create name:Pō Kōnane starts:friday 7",
        )
        .await;
    question.privately(readings[0]).says(readings[1]);
    scene
        .run(
            MODERATOR,
            "tournament create name:Pō Kōnane starts:Fri 2025-01-17 19.00",
        )
        .await
        .says("<t:1737176400:F>");
    assert_eq!(
        scene
            .suggestions(KAI, "tournament show tournament:po kon")
            .await,
        ["1"]
    );
}

#[tokio::test]
async fn a_moderator_is_offered_the_servers_games_by_number_and_by_player() {
    let scene = Scene::new().await;
    scene.beat(KAI, LANI).await;
    scene.beat(NOA, LANI).await;
    for (typed, games) in [
        ("", &["2", "1"][..]),
        ("ｋａｉ", &["1"]),
        ("lan", &["2", "1"]),
        ("2", &["2"]),
    ] {
        assert_eq!(
            scene
                .suggestions(MANAGER, &format!("admin void game:{typed}"))
                .await,
            games
        );
    }
}
