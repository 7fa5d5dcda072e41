//! The leaderboard and ratings.

use insta::assert_snapshot;

use crate::fake::Member;
use crate::scene::*;

#[tokio::test]
async fn the_final_board_shows_the_change_of_rating() {
    let scene = Scene::new().await;
    for _ in 0..4 {
        scene.beat(KAI, LANI).await;
        scene.look();
    }
    scene.beat(LANI, KAI).await.lacks("? (+");
    scene.run(KAI, "leaderboard").await;
    scene.wait(DAY).await;
    scene.beat(KAI, LANI).await;
    scene.look();
    assert_snapshot!(scene.transcript());
}

#[tokio::test]
async fn the_leaderboard_is_paged_and_always_shows_your_own_rank() {
    let scene = Scene::new().await;
    let games = async {
        for guest in (200..211).map(|id| Member::new(id, "Guest")) {
            let card = scene.run(guest, "challenge size:4 color:dark").await;
            scene.tap(LANI, &card, "Accept").await;
            scene.play([guest, LANI], &SHORT_GAME).await;
        }
    };
    scene.briefly("eleven guests beat Lani", games).await;
    let first = scene.run(LANI, "leaderboard").await;
    let second = scene.tap(KAI, &first, "Next").await;
    scene.tap(LANI, &second, "By rating").await;
    assert_snapshot!(scene.transcript());
}

#[tokio::test]
async fn periods_are_this_week_this_month_and_all_time_and_servers_are_apart() {
    let mut scene = Scene::new().await;
    // 15 January, Wednesday 5 February, and the Monday after.
    scene.beat(KAI, LANI).await;
    for days in [21, 5] {
        scene.wait(days * DAY).await;
        scene.beat(KAI, LANI).await;
    }
    for channel in [CHANNEL, ABROAD] {
        scene.channel = channel;
        for period in ["week", "month", "all"] {
            scene
                .run(KAI, &format!("leaderboard period:{period}"))
                .await;
        }
    }
    assert_snapshot!(scene.transcript());
}

#[tokio::test]
async fn a_provisional_rating_is_marked_and_ranked_last() {
    let scene = Scene::new().await;
    let games = async {
        for _ in 0..8 {
            scene.beat(KAI, LANI).await;
            scene.beat(LANI, KAI).await;
            scene.wait(DAY).await;
        }
    };
    scene
        .briefly("Kai and Lani each win a game a day for eight days", games)
        .await;
    scene.beat(NOA, MANAGER).await;
    scene.run(KAI, "leaderboard by:rating").await;
    scene.run(KAI, "profile").await;
    assert_snapshot!(scene.transcript());
}

#[tokio::test]
async fn equal_records_share_a_place() {
    let scene = Scene::new().await;
    scene.beat(KAI, LANI).await;
    scene.beat(NOA, MANAGER).await;
    for line in ["leaderboard", "leaderboard by:rating"] {
        let table = scene.run(KAI, line).await;
        for (place, member) in [(1, KAI), (1, NOA), (3, LANI), (3, MANAGER)] {
            table.says(&format!("{place}\\. **{}**", member.name));
        }
    }
    scene.run(NOA, "profile").await.lacks("number 2");
}

#[tokio::test]
async fn a_members_own_leaderboard_has_their_new_name() {
    let scene = Scene::new().await;
    scene.beat(KAI, LANI).await;
    scene
        .run(
            Member {
                name: "Makani",
                ..KAI
            },
            "leaderboard",
        )
        .await
        .says("**Makani**")
        .lacks("**Kai**");
}

#[tokio::test]
async fn an_absent_leader_becomes_provisional() {
    let scene = Scene::new().await;
    for _ in 0..8 {
        scene.beat(KAI, LANI).await;
        scene.beat(LANI, KAI).await;
        scene.wait(DAY).await;
    }
    scene
        .run(NOA, "leaderboard by:rating")
        .await
        .says("16 games")
        .lacks("? ·");
    scene.wait(3 * 365 * DAY).await;
    scene
        .run(NOA, "leaderboard by:rating")
        .await
        .says("? · 16 games");
}

#[tokio::test]
async fn empty_facts_are_left_out() {
    let scene = Scene::new().await;
    scene.beat(KAI, LANI).await;
    scene.beat(NOA, MANAGER).await;
    let profile = scene.run(NOA, "profile player:@Kai").await;
    assert!(profile.files.is_empty());
    assert!(!profile.text().contains("Against"));
    scene
        .run(LANI, "profile player:@Kai")
        .await
        .says("Against **Lani**: 1 won, 0 lost");
    let leaderboard = scene.run(MODERATOR, "leaderboard").await;
    assert!(!leaderboard.says("Kai").text().contains("Moderator"));

    scene.beat(KAI, LANI).await;
    assert_eq!(scene.run(KAI, "profile").await.files.len(), 1);
}

#[tokio::test]
async fn the_final_board_leads_on_to_the_leaderboard() {
    let scene = Scene::new().await;
    scene
        .beat(KAI, LANI)
        .await
        .says("⚫ **Kai** (dark) · 1662? (+162)\n⚪ **Lani** (light) · 1338? (-162)");
    scene
        .beat(KAI, LANI)
        .await
        .says("Score so far: **Kai** 2–0 **Lani**")
        .says("**Kai** is number 1 on the leaderboard, with 2 wins.");
    let board = scene.beat(LANI, KAI).await;
    board
        .says("Score so far: **Lani** 1–2 **Kai**")
        .says("**Lani** is number 2 on the leaderboard, with 1 win.");
    scene
        .tap(NOA, &board, "Leaderboard")
        .await
        .privately("**Kai** · 2 won, 1 lost");

    scene.run(MANAGER, "admin hide player:@Noa").await;
    scene.beat(NOA, KAI).await.says("1–0").lacks("number");
    scene.midgame("rated:false").await;
    let friendly = scene.resign(KAI).await;
    assert!(!friendly.lacks("Score").buttons().contains(&"Leaderboard"));
}
