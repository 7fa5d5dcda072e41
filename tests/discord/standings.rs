//! The leaderboard and ratings.

use crate::fake::Member;
use crate::scene::*;

#[tokio::test]
async fn the_final_board_shows_the_change_of_rating() {
    let scene = Scene::new().await;
    scene.beat(KAI, LANI).await.says("Ratings: ⚫ 1662 (+162) · ⚪ 1338 (-162)");
    scene.beat(KAI, LANI).await;
    scene.beat(KAI, LANI).await.says("Ratings:");
    scene.beat(KAI, LANI).await.says("only 3 games a day between the same two players are rated");
    scene.beat(LANI, KAI).await.lacks("Ratings:");
    scene.run(KAI, "leaderboard").await.says("**Kai** · 4 won, 1 lost (80%)");
    scene.wait(DAY).await;
    scene.beat(KAI, LANI).await.says("Ratings:");
}

#[tokio::test]
async fn the_leaderboard_is_paged_and_always_shows_your_own_rank() {
    let scene = Scene::new().await;
    let guests: Vec<_> = (200..211).map(|id| Member::new(id, "Guest")).collect();
    for &guest in &guests {
        let card = scene.run(guest, "challenge size:4 color:dark").await;
        scene.tap(LANI, &card, "Accept").await;
        scene.play([guest, LANI], &SHORT_GAME).await;
    }
    let first = scene.run(LANI, "leaderboard").await;
    first
        .says("10\\. **Guest** · 1 won")
        .lacks("11\\.")
        .says("12\\. **Lani** · 0 won, 11 lost (0%) ◀")
        .says("Page 1 of 2");
    let second = scene.tap(KAI, &first, "Next").await;
    second.says("11\\. **Guest**").says("**Kai** is not ranked here");
    scene.tap(LANI, &second, "By rating").await.says("Leaderboard by rating");
}

#[tokio::test]
async fn periods_are_this_week_this_month_and_all_time_and_servers_are_apart() {
    let mut scene = Scene::new().await;
    // 15 January, Wednesday 5 February, and the Monday after.
    for days in [0, 21, 5] {
        scene.wait(days * DAY).await;
        scene.beat(KAI, LANI).await;
    }
    for (period, wins) in [("week", 1), ("month", 2), ("all", 3)] {
        scene.run(KAI, &format!("leaderboard period:{period}")).await.says(&format!("**Kai** · {wins} won"));
    }
    scene.channel = ABROAD;
    scene.run(KAI, "leaderboard").await.says("No games have counted");
}

#[tokio::test]
async fn a_provisional_rating_is_marked_and_ranked_last() {
    let scene = Scene::new().await;
    for _ in 0..8 {
        scene.beat(KAI, LANI).await;
        scene.beat(LANI, KAI).await;
        scene.wait(DAY).await;
    }
    scene.beat(NOA, MANAGER).await;
    let board = scene.run(KAI, "leaderboard by:rating").await;
    board.says("1\\. **Lani** · 15").says("2\\. **Kai** · 14").says("3\\. **Noa** · 1662? · 1 game");
}
