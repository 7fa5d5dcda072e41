//! From `/challenge` to the first board.

use crate::scene::*;

#[tokio::test]
async fn picking_a_hand_starts_a_game_whose_first_board_says_what_to_do() {
    let scene = Scene::new().await;
    let card = scene.run(KAI, "challenge opponent:@Lani").await;
    card.says("**Kai** challenges you").says("8×8 board, free opening, 1 day a move").says("Expires <t:");
    assert_eq!(card.buttons(), ["Left hand", "Right hand", "Decline", "Cancel", "Learn to play"]);
    assert_eq!(card.pinged, only(LANI));

    let revealed = scene.tap(LANI, &card, "Left hand").await;
    revealed.says("**Lani** picked the left hand, and it held");
    assert_eq!((revealed.id, revealed.buttons().len()), (card.id, 0));

    let dark = if revealed.text().contains("held ⚫ dark") { LANI } else { KAI };
    let board = scene.board();
    board.says("Game 1 · 8×8").says("take **any one** of your dark stones").says("Type it here, like `e1`");
    assert_eq!(board.mentioned, only(dark));
    assert!(board.files[0].bytes.starts_with(b"\x89PNG"));
    assert!(board.alt().contains("Every pit is full"));
}

#[tokio::test]
async fn the_same_hand_holds_either_colour() {
    let scene = Scene::new().await;
    let mut dark = 0;
    for _ in 0..12 {
        let card = scene.run(KAI, "challenge size:4").await;
        dark += u32::from(scene.tap(LANI, &card, "Right hand").await.text().contains("held ⚫ dark"));
        scene.resign(KAI).await;
    }
    assert!((1..12).contains(&dark), "dark came up {dark} times");
}

#[tokio::test]
async fn an_open_challenge_is_for_anyone_but_its_author() {
    let scene = Scene::new().await;
    let card = scene.run(KAI, "challenge size:14 × 17 opening:traditional color:light clock:90m").await;
    card.says("challenges anyone").says("14×17 board, traditional opening, 90 minutes a move");
    assert_eq!(card.buttons(), ["Accept", "Cancel", "Learn to play"]);
    assert!(card.mentioned.is_empty());

    scene.tap(KAI, &card, "Accept").await.privately("your own challenge");
    scene.tap(NOA, &card, "Cancel").await.privately("Only **Kai** can cancel");
    scene.tap(NOA, &card, "Accept").await.says("**Noa** accepted, and plays ⚫ dark");
    scene.tap(LANI, &card, "Accept").await.privately("already been accepted");
    scene.board().says("from a corner or the centre");
}

#[tokio::test]
async fn a_named_challenge_can_be_declined_or_cancelled_but_not_taken() {
    let scene = Scene::new().await;
    let card = scene.run(KAI, "challenge opponent:@Lani").await;
    scene.tap(NOA, &card, "Left hand").await.privately("This challenge is for **Lani**");
    scene.tap(NOA, &card, "Decline").await.privately("This challenge is for **Lani**");
    scene.tap(LANI, &card, "Decline").await.says("**Lani** declined");
    scene.tap(LANI, &card, "Left hand").await.privately("no longer open");

    let card = scene.run(KAI, "challenge opponent:@Lani").await;
    scene.tap(KAI, &card, "Cancel").await.says("**Kai** cancelled");
    assert!(scene.boards().is_empty());
}

#[tokio::test]
async fn a_challenge_expires_sooner_when_its_clock_is_quick() {
    let scene = Scene::new().await;
    let (quick, slow) = (scene.run(KAI, "challenge clock:1m").await, scene.run(KAI, "challenge").await);
    let forgotten = scene.run(NOA, "challenge").await;
    scene.wait(16 * MINUTE).await;
    scene.tap(LANI, &quick, "Left hand").await.says("has expired");
    scene.tap(LANI, &slow, "Left hand").await.says("begins");
    scene.wait(3 * DAY).await;
    scene.tap(MANAGER, &forgotten, "Left hand").await.says("has expired");
}

#[tokio::test]
async fn impossible_challenges_are_refused_with_the_reason() {
    let scene = Scene::new().await;
    for (options, reason) in [
        ("opponent:@Kai", "can't challenge yourself"),
        ("opponent:@Other", "Other bots don't play"),
        ("size:3x21", "4 to 20 files and 4 to 20 ranks, not 3×21"),
        ("size:@everyone", "A size is files × ranks"),
        ("size:99999999999999999999999", "A size is files × ranks"),
        ("clock:14s", "from `15s` to `14d`"),
        ("clock:15d", "from `15s` to `14d`"),
        ("clock:99999999999999999999y", "from `15s` to `14d`"),
    ] {
        scene.run(KAI, &format!("challenge {options}")).await.privately(reason);
    }
}

#[tokio::test]
async fn sizes_and_clocks_are_suggested() {
    let scene = Scene::new().await;
    assert_eq!(scene.suggestions(KAI, "challenge size:").await[..2], ["8x8", "6x6"]);
    assert_eq!(scene.suggestions(KAI, "challenge size:14").await, ["14x14", "14x17"]);
    assert_eq!(scene.suggestions(KAI, "challenge clock:45m").await, ["45m"]);
    assert!(scene.suggestions(KAI, "challenge clock:soon").await.is_empty());
}

#[tokio::test]
async fn a_busy_player_cannot_accept_and_the_card_stays_open() {
    let mut scene = Scene::new().await;
    let card = scene.run(NOA, "challenge opponent:@Kai").await;
    scene.begin(KAI, LANI, "").await;
    let link = format!("https://discord.com/channels/{SERVER}/{CHANNEL}/{}", scene.board().id);
    scene.tap(KAI, &card, "Left hand").await.privately("**Kai** is still playing").says(&link);

    scene.channel = ANNEX;
    scene.begin(KAI, NOA, "").await;
    scene.channel = CHANNEL;
    scene.resign(LANI).await;
    scene.tap(KAI, &card, "Left hand").await.says("Game 3");
}

#[tokio::test]
async fn of_two_accepts_at_one_instant_exactly_one_takes_effect() {
    let scene = Scene::new().await;
    let card = scene.run(KAI, "challenge").await;
    let answers = scene.tap_together(&card, [(LANI, "Left hand"), (NOA, "Right hand")]).await;
    assert_eq!(answers.iter().filter(|answer| answer.text().contains("begins")).count(), 1);
    assert_eq!(answers.iter().filter(|answer| answer.text().contains("already been accepted")).count(), 1);
    assert_eq!(scene.boards().len(), 1);
}

#[tokio::test]
async fn a_card_and_a_board_still_work_after_a_restart() {
    let mut scene = Scene::new().await;
    let card = scene.run(KAI, "challenge color:dark").await;
    scene.restart().await;
    scene.tap(LANI, &card, "Accept").await.says("begins");
    scene.restart().await;
    scene.tap(KAI, &scene.board(), "d4").await;
    scene.board().says("`d4` removed");
    assert_eq!(scene.boards().len(), 1);
}

#[tokio::test]
async fn pestering_one_member_and_flooding_a_server_are_limited() {
    let scene = Scene::new().await;
    for _ in 0..5 {
        let card = scene.run(KAI, "challenge opponent:@Lani").await;
        scene.tap(KAI, &card, "Cancel").await;
    }
    scene.run(KAI, "challenge opponent:@Lani").await.privately("5 times this hour");
    scene.wait(HOUR).await;
    scene.run(KAI, "challenge opponent:@Lani").await.says("challenges you");
    for _ in 1..10 {
        scene.run(KAI, "challenge").await.says("challenges anyone");
    }
    scene.run(KAI, "challenge").await.privately("already have 10 open challenges");
}
