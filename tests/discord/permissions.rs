//! Missing permissions are named, and never stop a game for good.

use crate::fake::State;
use crate::fake::permission::{ATTACH, EMBED, HISTORY, INVITED, SEND, SEND_IN_THREADS, VIEW};
use crate::scene::*;

fn lacking(permission: u64) -> impl FnOnce(&mut State) {
    move |state| state.update_channel(CHANNEL, |channel| channel.permissions = INVITED & !permission)
}

#[tokio::test]
async fn without_pictures_a_whole_game_is_played_on_a_text_board() {
    for (permission, name) in [(ATTACH, "Attach Files"), (EMBED, "Embed Links")] {
        let scene = Scene::new().await;
        scene.happen(lacking(permission)).await;
        let last = scene.beat(KAI, LANI).await;
        assert!(last.says("wins!").says(&format!("I lack **{name}**")).says("   a b c d").files.is_empty());
        scene.run(KAI, "rules").await.says(name).says("```");
    }
}

#[tokio::test]
async fn pictures_stop_and_start_with_the_permission_in_the_middle_of_a_game() {
    for (permission, strips_embeds) in [(ATTACH, false), (EMBED, false), (EMBED, true)] {
        let scene = Scene::new().await;
        scene.discord().strips_embeds = strips_embeds;
        scene.midgame("").await;
        scene.happen(lacking(permission)).await;
        scene.play([KAI, LANI], &["g5-e5"]).await;
        scene.board().says("Attach Files or Embed Links").says("```");

        scene.happen(lacking(0)).await;
        scene.play([LANI, KAI], &["c6-e6"]).await;
        assert_eq!((scene.boards().len(), scene.board().files.len()), (1, 1));
    }
}

#[tokio::test]
async fn the_largest_text_board_with_the_longest_names_is_whole() {
    let scene = Scene::new().await;
    scene.happen(lacking(ATTACH | EMBED)).await;
    scene.begin(STARS, SHOUT, "size:20").await;
    scene.play([STARS, SHOUT], &["j10", "k10", "h10-j10"]).await;
    scene.board().says(" r s t\n```").lacks("…");
    scene.run(STARS, "board text:true").await.says("Legal moves").lacks("…");
    scene.run(STARS, "help").await.says("/admin void").lacks("…");
}

#[tokio::test]
async fn where_the_bot_cannot_post_a_challenge_says_so_up_front() {
    let scene = Scene::new().await;
    for (permission, name) in [(SEND, "Send Messages"), (VIEW, "View Channel")] {
        scene.happen(lacking(permission)).await;
        scene.run(KAI, "challenge").await.privately(&format!("I lack **{name}**"));
        scene.run(KAI, "computer").await.privately(&format!("I lack **{name}**"));
    }
    scene.discord().channel(CHANNEL).parent = Some(ANNEX);
    scene.happen(lacking(SEND_IN_THREADS)).await;
    scene.run(KAI, "challenge").await.privately("Send Messages in Threads");
    scene.happen(lacking(SEND)).await;
    scene.begin(KAI, LANI, "").await;
}

#[tokio::test]
async fn a_board_that_cannot_be_posted_waits_three_days_for_the_permission() {
    let scene = Scene::new().await;
    scene.midgame("clock:1m").await;
    scene.happen(lacking(SEND)).await;
    scene.say(KAI, "g5-e5").await;
    scene.wait(2 * DAY).await;
    scene.run(LANI, "board").await.privately("Last move: `g5-e5`").says("I lack **Send Messages**");
    scene.happen(lacking(0)).await;
    scene.board().says("Last move: `g5-e5`");

    scene.happen(lacking(SEND)).await;
    scene.say(LANI, "c6-e6").await;
    scene.wait(3 * DAY + MINUTE).await;
    scene.run(KAI, "games").await.says("· void");
}

#[tokio::test]
async fn without_history_refusals_still_arrive_and_clocks_still_run() {
    let scene = Scene::new().await;
    scene.happen(lacking(HISTORY)).await;
    scene.midgame("clock:1m").await;
    scene.say(KAI, "a1-a2").await[0].says("never slide");
    scene.wait(2 * MINUTE).await;
    scene.board().says("ran out of time");
}

#[tokio::test]
async fn a_move_whose_board_cannot_be_posted_names_the_permission() {
    let scene = Scene::new().await;
    scene.midgame("").await;
    scene.happen(lacking(SEND)).await;
    scene.tap(KAI, &scene.board(), "g5-e5").await.privately("You played `g5-e5`").says("I lack **Send Messages**");
}

#[tokio::test]
async fn no_game_starts_in_a_thread_where_the_bot_could_not_post() {
    let scene = Scene::new().await;
    scene.run(MANAGER, "admin settings threads:true").await;
    scene.happen(lacking(SEND_IN_THREADS)).await;
    scene.run(KAI, "challenge").await.privately("I lack **Send Messages in Threads**");
}
